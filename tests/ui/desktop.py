"""A private X desktop with a window manager and an accessibility bus."""

import contextlib
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

ACCESSIBILITY = "/usr/share/dbus-1/services/org.a11y.Bus.service"
BUS = """<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><servicedir>.</servicedir>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""
# In seconds.
LONGEST_COMPUTATION = 300


def wait_for(condition, what, seconds=30, is_computing=lambda: False):
    """Polls until the condition gives something true, and returns that. The seconds start again
    while the other side computes: how long that takes depends on the machine and the sanitizers."""
    start = patient_since = time.monotonic()
    while not (value := condition()):
        now = time.monotonic()
        if now - start < LONGEST_COMPUTATION and is_computing():
            patient_since = now
        if now - patient_since > seconds:
            raise AssertionError(f"Gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.03)
    return value


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def bus_command(parent, *services):
    """For a session bus that can start these services alone. One that started the computer's own
    portal would keep the name from the mock."""
    config = Path(tempfile.mkdtemp(dir=parent), "bus.conf")
    config.write_text(BUS)
    for service in services:
        shutil.copy(service, config.parent)
    return ["dbus-daemon", "--config-file", config, "--print-address"]


def _start(stack, command, announces=False):
    process = subprocess.Popen(
        command,
        stdout=subprocess.PIPE if announces else subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    stack.callback(process.wait)
    stack.callback(process.terminate)
    return process.stdout.readline().strip() if announces else None


@contextlib.contextmanager
def private_desktop(all_services=False):
    """Points this process's environment at the new desktop."""
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        for name in list(os.environ):
            if name.startswith(("WAYLAND_", "GTK_", "GDK_", "AT_SPI", "LC_", "NO_AT", "XAUTH")):
                del os.environ[name]
        os.environ.pop("G_DEBUG", None)
        os.environ.update(XDG_RUNTIME_DIR=folder, XDG_CURRENT_DESKTOP="none", LANG="C.UTF-8")
        os.environ.update(LANGUAGE="", GSETTINGS_BACKEND="keyfile", XDG_CONFIG_HOME=folder)

        server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"]
        os.environ["DISPLAY"] = ":" + _start(stack, server, announces=True)
        usual = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        bus = usual if all_services else bus_command(folder, ACCESSIBILITY)
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = _start(stack, bus, announces=True)
        _start(stack, ["openbox", "--sm-disable"])
        desktops = ["xprop", "-root", "_NET_NUMBER_OF_DESKTOPS"]
        wait_for(lambda: "=" in output_of(*desktops), "the window manager")
        yield
