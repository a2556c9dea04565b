"""Seeded random input to the real window. SHASHKI_MONKEY_STEPS and SHASHKI_MONKEY_SEED set the run.

The seed fixes the choices; what they land on also depends on the program's timing.
"""

import os
import random
import re
import shutil
import signal
import subprocess
import threading
import time
from collections import Counter, deque
from pathlib import Path

from gi.repository import Gio, GLib

import accessible
import portal
from case import WindowTest, main
from desktop import output_of
from driver import APP_ID, SQUARE_NAME, cli, patiently

STEPS = max(int(os.environ.get("SHASHKI_MONKEY_STEPS", 400)), 120)
SEED = int(os.environ.get("SHASHKI_MONKEY_SEED", 1))
# The strongest is interrupted in its thinking, and the weakest lets games come to their end.
LEVEL = 8 if SEED % 2 else 1
BURST = 20
STEPS_BETWEEN_INSPECTIONS = 40 if STEPS <= 1000 else 200
HANG_MILLISECONDS = 60_000
# What may be added from one third of the run to the next, twice running, without being a leak.
# The toolkit's caches fill fastest in the first 2,000 steps, and cairo's letters for much longer.
SLACK = {"heap kB": 3000 if STEPS >= 3000 else 6000, "threads": 1, "descriptors": 0}
# GTK 4.8's own, which do no harm.
TOOLKIT_WARNINGS = (
    # A press outlives a menu.
    "Broken accounting of active state",
    # On X11, an open menu's button is scrolled off the screen.
    "gdk_monitor_get_geometry: assertion 'GDK_IS_MONITOR",
    # The pointer leaves a widget that has gone, for a menu.
    "gtk_widget_compute_point: assertion 'GTK_IS_WIDGET (widget)'",
)

KEYS = """Left Right Up Down Return space Escape Escape Tab Tab shift+Tab Home End Prior Next Delete
    BackSpace a b c d e f g h 1 2 3 4 5 6 7 8 F1 F10 ctrl+h ctrl+h ctrl+r ctrl+p ctrl+n ctrl+s
    ctrl+shift+s ctrl+c ctrl+shift+c ctrl+v ctrl+i ctrl+comma""".split()
PAGES = """show-game show-game show-game show-pile back back library statistics open enter-game
    edit-position learn lessons rules differences go-to-puzzles puzzles
    analyze review play-from-here rematch
    retry next-level resign-as-black offer-draw-as-white""".split()
THEMES = ["wood", "candy", "gold", "high-contrast"]
BOX = r"(?:Absolute upper-left .|Width|Height): +(-?\d+)"
PRESSABLE = re.compile("button|list item|menu item|check|switch|combo")
GAMES = """1. c3-b4 f6-g5 2. g3-h4 d6-e5 {A gift} (2... g7-f6) 3. h4:d4 b6-a5 1-0
[FEN "W:Wa5,b2,g3,h6:Bc5,e5,f6,f8"] 1. a5-b6 c5:a7 0-1
1. c3-d4 c3-d4 *
"""


def keeps_growing(samples, slack):
    """The least of each third is compared, since work in progress only adds. Growing once is
    something's first use."""
    third = len(samples) // 3
    early, middle, late = (min(samples[-part * third :][:third]) for part in (3, 2, 1))
    return middle > early + slack and late > middle + slack


def confine(command, home):
    """Random input can type any address or name, so it gets no network and one folder."""
    shared = ["--ro-bind", "/", "/", "--dev", "/dev", "--bind", home, home]
    return ["bwrap", *shared, "--unshare-net", "--die-with-parent", *command]


class Monkey:
    def __init__(self, app):
        self.app = app
        self.random = random.Random(SEED)
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.done = Counter()
        self.latest = deque(maxlen=3 * BURST)
        app.window_box = lambda: self.box

    def call(self, method, parameters=None):
        path = f"/{APP_ID.replace('.', '/')}/window/1"
        return self.bus.call_sync(
            APP_ID, path, "org.gtk.Actions", method, parameters, None, 0, HANG_MILLISECONDS, None
        )

    def activate(self, action):
        self.call("Activate", GLib.Variant("(sava{sv})", (action, [], {})))

    def can(self, action):
        return self.call("Describe", GLib.Variant("(s)", (action,)))[0][0]

    def focus_topmost(self):
        topmost = output_of("xprop", "-root", "_NET_CLIENT_LIST_STACKING").split()[-1]
        box = re.findall(BOX, output_of("xwininfo", "-id", topmost))
        if not box:
            return False
        # A click may have gone past the window, to the desktop.
        output_of("xdotool", "windowactivate", topmost)
        self.box = list(map(int, box))
        return True

    def look(self):
        """Reading the window is slow, so a whole burst goes by one look, however stale."""
        if not self.focus_topmost():
            return False

        front = list(self.app.root.children[-1].walk())
        names = accessible.names(node for node in front if PRESSABLE.search(node.role))
        self.squares = {name[:2]: node for node, name in names.items() if SQUARE_NAME.match(name)}
        self.buttons = [node for node, name in names.items() if not SQUARE_NAME.match(name)]
        self.origin = self.app.corner(front[0])
        return True

    def xdotool(self, *arguments):
        self.latest.append(" ".join(map(str, arguments)))
        subprocess.run(["xdotool", *map(str, arguments)], capture_output=True)

    def somewhere(self):
        left, top, width, height = self.box
        return left + self.random.randrange(width), top + self.random.randrange(height)

    def place_of(self, node):
        x, y, width, height = node.box
        return self.origin[0] + x + width // 2, self.origin[1] + y + height // 2

    def click(self):
        self.xdotool("mousemove", *self.somewhere(), "click", "--delay", 0, 1)

    def press(self):
        if not self.buttons:
            return self.click()
        place = self.place_of(self.random.choice(self.buttons))
        self.xdotool("mousemove", *place, "click", "--delay", 0, 1)

    def carry(self, start, end):
        halfway = [(a + b) // 2 for a, b in zip(start, end)]
        way = ["mousemove", *halfway, "mousemove", *end]
        self.xdotool("mousemove", *start, "mousedown", 1, *way, "mouseup", 1)

    def drag(self):
        """From a square, since one from the header bar could carry the window off the screen."""
        if not self.squares:
            return self.click()
        start = self.place_of(self.squares[self.random.choice(sorted(self.squares))])
        self.carry(start, self.somewhere())

    def move(self):
        """A legal move of either side, by clicks or drags."""
        if len(self.squares) < 32:
            return self.key()
        self.app.squares = self.squares
        pieces = patiently(self.app.pieces)
        moves = cli("moves", f"{self.random.choice('WWB')}:{pieces}").split()
        route = re.split("[-:]", self.random.choice(moves)) if moves else []
        places = [self.place_of(self.squares[name]) for name in route if name in self.squares]
        if self.random.random() < 0.5:
            for start, end in zip(places, places[1:]):
                self.carry(start, end)
        else:
            for place in places:
                self.xdotool("mousemove", *place, "click", "--delay", 0, 1)

    def key(self):
        self.xdotool("key", "--delay", 0, self.random.choice(KEYS))

    def undo(self):
        self.xdotool("key", "--delay", 0, self.random.choice(["ctrl+z", "ctrl+z", "ctrl+shift+z"]))

    def set_size(self, width, height):
        """It also brings back a window that was dragged off the screen."""
        self.xdotool("getactivewindow", "windowmove", 10, 10, "windowsize", width, height)

    def resize(self):
        self.set_size(self.random.choice([360, 500, 820, 1100]), self.random.randrange(530, 850))

    def theme(self):
        text = self.app.settings_file.read_text()
        line = f"theme='{self.random.choice(THEMES)}'"
        GLib.file_set_contents(
            str(self.app.settings_file), re.sub("(?m)^theme=.*$", line, text).encode()
        )

    def page(self):
        action = self.random.choice(PAGES)
        self.latest.append(action)
        self.activate(action)

    def tour(self):
        """What is used for the first time takes memory that is no leak."""
        for action in sorted(set(PAGES)):
            self.activate(action)
            self.xdotool("sleep", 0.2, "key", "Escape")
        for keys in ("F1", "F10", "ctrl+n", "ctrl+comma"):
            self.xdotool("key", keys)
            self.call("List")
            self.xdotool("sleep", 0.2, "key", "Escape")

    def burst(self):
        weights = {
            self.move: 25,
            self.key: 22,
            self.press: 18,
            self.click: 12,
            self.page: 7,
            self.drag: 6,
            self.undo: 5,
            self.resize: 3,
            self.theme: 2,
        }
        self.app.until(self.look, "a window to look at")
        for step in self.random.choices(list(weights), list(weights.values()), k=BURST):
            step()
            self.done[step.__name__] += 1
        self.call("List")
        # Or most of the run would be spent in dialogs and menus.
        if self.random.random() < 0.6:
            self.xdotool("key", "--delay", 0, "Escape")

    @property
    def pid(self):
        driver = "org.freedesktop.DBus"
        name = GLib.Variant("(s)", (APP_ID,))
        method = "GetConnectionUnixProcessID"
        return self.bus.call_sync(driver, "/", driver, method, name, None, 0, -1, None)[0]

    def shows_the_saved_game(self):
        """Gets back to the game, whose moves must be legal and lead to what the board shows."""
        app = self.app
        self.focus_topmost()
        self.xdotool("key", "Escape")
        for action in ("show-game", "play-on"):
            self.activate(action)
        self.xdotool("key", "End")
        # The pictures' memory goes by the window's size.
        self.set_size(820, 560)
        time.sleep(0.3)
        if len(app.root.children) > 1 or not self.look() or len(self.squares) < 32:
            return False

        app.squares = self.squares
        moves = app.saved("Moves").split()
        played = " ".join(moves[: len(moves) - int(app.saved("Undone"))])
        verdict = cli("check", "-", text=f'[FEN "{app.saved("Start")}"] {played} *').split()
        assert verdict[1] == "ok", verdict
        return verdict[3][2:] == app.pieces()

    def goes_back_to_play(self):
        self.activate("back")
        if self.can("back"):
            time.sleep(0.4)
            self.focus_topmost()
            self.xdotool("key", "alt+d")
            time.sleep(0.2)
        return not self.can("back")

    def discards_the_pages(self):
        """Every place keeps its pages, and drafts, for as long as the user likes: no leak."""
        for place in ("puzzles", "learn", "games"):
            self.activate(f"go-to-{place}")
            self.app.until(self.goes_back_to_play, f"the pages of {place} to go", seconds=120)
        self.activate("show-unsaved")
        return not self.can("back")

    def takes_input(self):
        """A window that has gone deaf still obeys its actions, and would pass the other checks."""
        self.focus_topmost()
        self.xdotool("key", "Escape", "alt+2", "sleep", 0.1)
        if not self.can("back"):
            return False
        place = self.app.locate(self.app.find_place("Play"))
        self.xdotool("mousemove", *place, "click", 1)
        return not self.can("back")

    def measure(self):
        def heaps():
            return re.findall(r"Heap in use: (\d+)\n", self.app.log.read_text())

        n_known, process = len(heaps()), Path(f"/proc/{self.pid}")
        os.kill(self.pid, signal.SIGUSR1)
        (heap,) = self.app.until(lambda: heaps()[n_known:], "the size of the heap")
        return {
            "heap kB": int(heap) // 1000,
            "threads": len(os.listdir(process / "task")),
            "descriptors": len(os.listdir(process / "fd")),
        }


class Monkeying(WindowTest):
    def start(self):
        app = self.app
        if not shutil.which("bwrap") or subprocess.run(confine(["true"], app.home)).returncode:
            self.skipTest("bubblewrap does not work here")

        app.write(app.home / "games.pdn", GAMES)
        # Tables that are being made would take the processor, and count as growth.
        app.write(app.data / "tables", "")
        self.enterContext(portal.serving(app.home / "games.pdn", app.home / "saved"))
        threading.Thread(target=GLib.MainLoop().run, daemon=True).start()

        # Without a close button, any exit is a crash.
        toolkit = app.home / "config/gtk-4.0/settings.ini"
        toolkit.write_text(toolkit.read_text().replace(":close", ":"))
        # A maximized window could not be given the usual size before it is measured.
        toolkit.write_text(toolkit.read_text() + "gtk-titlebar-double-click=none\n")
        app.set_settings(theme="'wood'", level=f"uint32 {LEVEL}", warn_me="true")
        app.set_game(level=LEVEL)
        probe = "env", f"LD_PRELOAD={os.environ['SHASHKI_HEAP_PROBE']}"
        app.command = confine([*probe, *app.command], app.home)
        app.allow_toolkit_leaks()
        app.environment["G_DEBUG"] = ""
        app.environment["GDK_DEBUG"] += ",portals"
        app.add_sanitizer_options("quarantine_size_mb=32", "verify_asan_link_order=0")
        app.start()

    def check_log(self):
        # A menu that was on no monitor is given an impossible size, at once or when it next opens.
        before, cause, after = self.app.log.read_text().partition("GDK_IS_MONITOR")
        menu_size = r".*allocate GtkPopoverContent .*(\s+.*attempt to allocate.*)*"
        log = before + cause + re.sub(menu_size, "", after)
        # If the window is resized as a dialog opens, libadwaita 1.9 can paint the three parts of
        # its new sheet a frame early.
        log = re.sub(r".*snapshot AdwBin .*(\s+.*snapshot AdwGizmo .*){2}", "", log)
        warnings = re.findall(".*(?:WARNING|CRITICAL).*", log)
        ours = [line for line in warnings if not any(each in line for each in TOOLKIT_WARNINGS)]
        self.assertEqual(ours, [])

    def test_random_input(self):
        self.start()
        app, monkey, samples = self.app, Monkey(self.app), []
        monkey.tour()
        try:
            for step in range(BURST, STEPS + 1, BURST):
                monkey.burst()
                self.check_log()
                if step % STEPS_BETWEEN_INSPECTIONS == 0:
                    app.until(monkey.shows_the_saved_game, "the saved game", seconds=120)
                    app.until(monkey.discards_the_pages, "the other pages to go", seconds=120)
                    app.until(monkey.takes_input, "a key and a click to work", seconds=120)
                    samples.append(monkey.measure())
        except (AssertionError, GLib.Error) as error:
            story = f"At step {step}, after {list(monkey.latest)}:\n{app.log.read_text()}"
            raise AssertionError(story) from error

        os.kill(monkey.pid, signal.SIGTERM)
        app.wait_for_exit()
        self.check_log()

        print(f"# {dict(monkey.done)}")
        print(f"# {[app.log.read_text().count(each) for each in TOOLKIT_WARNINGS]} of GTK's own")
        amounts = {resource: [sample[resource] for sample in samples] for resource in SLACK}
        print(f"# {amounts}")
        growing = [name for name, slack in SLACK.items() if keeps_growing(amounts[name], slack)]
        self.assertEqual(growing, [], "These kept growing")


if __name__ == "__main__":
    main()
