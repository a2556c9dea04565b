"""The three browser engines, each with a way to be as small as a phone and to be touched."""

import os
import re
import shutil
import subprocess
from pathlib import Path

try:
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service as ChromeService
    from selenium.webdriver.firefox.service import Service as FirefoxService
except ImportError:
    webdriver = None

CHROMIUM_FLAGS = """
    --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server
""".split()


class Engine:
    # Under a name, plain http is not a secure context, just as on a home network.
    host_name = "shashki.test"

    @classmethod
    def missing(cls):
        """Why it cannot be driven here, or None."""
        if not webdriver or not all(map(shutil.which, cls.programs)):
            return f"needs python3-selenium, {' and '.join(cls.programs)}"

    def point(self, kind, steps):
        """Each step is pointerDown, pointerMove or pointerUp, with its x and y."""
        actions = []
        for phase, x, y in steps:
            if phase != "pointerUp":
                actions.append({"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0})
            if phase != "pointerMove":
                actions.append({"type": phase, "button": 0})
        source = {"type": "pointer", "id": kind, "parameters": {"pointerType": kind}}
        self.driver.execute("actions", {"actions": [source | {"actions": actions}]})

    def watch_page(self):
        """Stands in for the console, which only Chromium's driver can read."""
        self.driver.execute_script(
            "window.problems = []; for (const type of"
            " ['error', 'unhandledrejection', 'securitypolicyviolation']) addEventListener(type,"
            " (e) => problems.push(String(e.message ?? e.reason ?? e.blockedURI)))"
        )

    def problems(self):
        return self.driver.execute_script("return window.problems?.splice(0) ?? []")

    def reset(self):
        pass

    def quit(self):
        self.driver.quit()


class Chromium(Engine):
    programs = ["chromium", "chromedriver"]

    def __init__(self, *flags, downloads):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in [*CHROMIUM_FLAGS, *flags, *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        service = ChromeService(shutil.which("chromedriver"))
        self.driver = webdriver.Chrome(service=service, options=options)
        self.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=downloads)

    def devtools(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def set_screen(self, width, height, touch):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": touch}
        self.devtools("Emulation.setDeviceMetricsOverride", **metrics)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=touch)

    def set_media(self, scheme="light", motion=False):
        features = {
            "prefers-color-scheme": scheme,
            "prefers-reduced-motion": "no-preference" if motion else "reduce",
        }
        self.devtools(
            "Emulation.setEmulatedMedia",
            features=[{"name": name, "value": value} for name, value in features.items()],
        )

    def set_languages(self, languages):
        agent = self.driver.execute_script("return navigator.userAgent")
        self.devtools("Emulation.setUserAgentOverride", userAgent=agent, acceptLanguage=languages)

    def point(self, kind, steps):
        if kind != "touch":
            return super().point(kind, steps)
        names = {"pointerDown": "touchStart", "pointerMove": "touchMove", "pointerUp": "touchEnd"}
        for phase, x, y in steps:
            touching = [] if phase == "pointerUp" else [{"x": x, "y": y}]
            self.devtools("Input.dispatchTouchEvent", type=names[phase], touchPoints=touching)

    def watch_page(self):
        pass

    def problems(self):
        """Apart from a host being down."""
        return [
            entry["message"]
            for entry in self.driver.get_log("browser")
            if entry["level"] in ("WARNING", "SEVERE")
            and not re.search("WebSocket connection to .* failed", entry["message"])
        ]

    def reset(self):
        self.set_media()
        self.set_languages("en-US")


class Firefox(Engine):
    programs = ["firefox-esr", "geckodriver"]

    def __init__(self, downloads):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.add_argument("-headless")
        for name, value in {
            "browser.download.alwaysOpenPanel": False,
            "browser.download.dir": downloads,
            "browser.download.folderList": 2,
            "dom.w3c_touch_events.enabled": 1,
            "network.dns.localDomains": self.host_name,
            "network.proxy.type": 0,
            # Or it waits longer and longer before it tries a host that has been down.
            "network.websocket.delay-failed-reconnects": False,
            "ui.prefersReducedMotion": 1,
            "ui.useOverlayScrollbars": 1,
        }.items():
            options.set_preference(name, value)
        service = FirefoxService(
            shutil.which("geckodriver"),
            service_args=["--allow-system-access"],
            log_path=os.devnull,
            # Warnings are fatal for our programs, but Firefox warns of a missing accessibility bus.
            env=os.environ | {"G_DEBUG": ""},
        )
        self.driver = webdriver.Firefox(service=service, options=options)
        self.driver.set_window_size(1200, 1200)

    def set_screen(self, width, height, touch):
        """Its window cannot be as narrow as a phone, but the view in it can."""
        with self.driver.context(self.driver.CONTEXT_CHROME):
            self.driver.execute_script(
                "const {style} = gBrowser.selectedBrowser;"
                "style.minWidth = style.maxWidth = `${arguments[0]}px`;"
                "style.minHeight = style.maxHeight = `${arguments[1]}px`",
                width,
                height,
            )


class WebKit(Engine):
    """It needs a display."""

    programs = ["WebKitWebDriver", "Xvfb"]
    host_name = "127.0.0.1"

    @classmethod
    def missing(cls):
        probe = ["/usr/bin/python3", "-c", "import gi; gi.require_version('WebKit2', '4.1')"]
        if subprocess.run(probe, capture_output=True).returncode != 0:
            return "needs gir1.2-webkit2-4.1"
        return super().missing()

    def __init__(self, downloads):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(Path(__file__).with_name("webkit_phone.py"))
        options.add_argument(downloads)
        options.set_capability("browserName", "phone")
        self.driver = webdriver.WebKitGTK(options=options, service_log_path=os.devnull)

    def set_screen(self, width, height, touch):
        self.driver.set_window_size(width, height)

    def point(self, kind, steps):
        """WebKitGTK turns a finger's taps into pointer events, but never its drags."""
        if kind != "touch" or any(phase == "pointerMove" for phase, _, _ in steps):
            return super().point("mouse", steps)
        self.driver.execute_script(
            "return (async () => { for (const step of arguments[0]) {"
            "  const type = step[0] === 'pointerDown' ? 'touchstart' : 'pointerup';"
            "  const done = new Promise((end) => addEventListener(type, end, {capture: true}));"
            "  webkit.messageHandlers.finger.postMessage(step); await done } })()",
            steps,
        )


ENGINES = {"chromium": Chromium, "firefox": Firefox, "webkit": WebKit}
