"""Runs the real program, reads it as a screen reader does, and uses it with real input."""

import contextlib
import os
import re
import subprocess
import time
from pathlib import Path

from gi.repository import GLib

import accessible
import leaks
from desktop import output_of, wait_for

APP_ID = os.environ.get("SHASHKI_APP_ID", "io.github.shashki.Shashki")
START = "W:Wa1,a3,b2,c1,c3,d2,e1,e3,f2,g1,g3,h2:Ba7,b6,b8,c7,d6,d8,e7,f6,f8,g7,h6,h8"
SQUARE_NAME = re.compile(r"[a-h][1-8], ")
PIECE_NAME = re.compile(r"[a-h][1-8], (white|black) (man|king)")


def with_letters(name):
    """Turns the name of a numbered square, as in “32, empty”, into “g1, empty”."""
    if not (match := re.match(r"(\d+)(, (empty|white|black).*)", name)):
        return name
    row, place = divmod(int(match[1]) - 1, 4)
    return f"{'abcdefgh'[2 * place + 1 - row % 2]}{8 - row}{match[2]}"


def cli(*arguments, text=None):
    command = [os.environ["SHASHKI_CLI"], *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True).stdout.strip()


def xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True)


def patiently(read):
    """A widget can vanish while it is being read; the caller then asks again."""
    try:
        return read()
    except GLib.Error:
        return None


class App:
    """One user's profile, in which the program can be started any number of times."""

    def __init__(self, home):
        self.home = Path(home)
        self.data = self.home / "data" / "shashki"
        self.save_file = self.data / "current-game.ini"
        self.settings_file = self.home / "config/glib-2.0/settings/keyfile"
        self.log = self.home / "log"
        self.command = [os.environ["SHASHKI_COMMAND"]]
        self.environment = {
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_CACHE_HOME": str(self.home / "cache"),
            "G_DEBUG": "fatal-warnings",
            "GSK_RENDERER": "cairo",
            "GDK_DEBUG": "gl-disable",
            "GDK_DISABLE": "gl,vulkan",
            "GTK_MEDIA": "none",
            "LSAN_OPTIONS": os.environ.get("LSAN_OPTIONS", "") + ":report_objects=1",
            # So that it finds no modules: GTK 4.8 and GLib 2.74 leak those that they do not use.
            "GTK_EXE_PREFIX": str(self.home),
            "GIO_MODULE_DIR": str(self.home / "modules"),
        }
        self.find_our_leaks = leaks.unexplained_by_size
        self.log_start = 0
        self.process = None
        self.root = None
        self.squares = {}
        self.heard = []
        self.announced = []
        self.set_toolkit()
        self.set_settings()

    def write(self, path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def set_settings(self, **values):
        """Values are GVariant text, and underscores in names stand for dashes. The window is small
        unless it is given a size, which is quicker to draw."""
        values = {"window_size": "(820, 560)"} | values
        lines = [f"{key.replace('_', '-')}={value}\n" for key, value in values.items()]
        self.write(self.settings_file, f"[{APP_ID.replace('.', '/')}]\n" + "".join(lines))

    def set_toolkit(self, animations=True, font_size=11):
        """The font and window buttons of a GNOME desktop. A blinking cursor would keep drawing."""
        self.write(
            self.home / "config/gtk-4.0/settings.ini",
            f"[Settings]\ngtk-font-name=Cantarell {font_size}\ngtk-decoration-layout=:close\n"
            f"gtk-cursor-blink=0\ngtk-enable-animations={int(animations)}\n",
        )

    def set_link_handler(self, scheme, script, folder):
        """The desktop runs the shell script in the folder, with the link as its argument."""
        self.write(program := self.home / "handler", f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        self.write(
            Path(self.environment["XDG_DATA_HOME"], "applications/handler.desktop"),
            f"[Desktop Entry]\nType=Application\nName=Handler\nExec={program} %u\nPath={folder}\n",
        )
        self.write(
            self.home / "config/mimeapps.list",
            f"[Default Applications]\nx-scheme-handler/{scheme}=handler.desktop\n",
        )

    def add_sanitizer_options(self, *options):
        known = (os.environ | self.environment).get("ASAN_OPTIONS", "")
        self.environment["ASAN_OPTIONS"] = ":".join([known, *options])

    def allow_toolkit_leaks(self):
        """GTK 4.8 leaks in its file chooser, its clipboard and on a drop. Any other leak still
        fails the test, which is slower for it under the sanitizers."""
        self.add_sanitizer_options(*leaks.OPTIONS)
        self.find_our_leaks = leaks.unexplained

    def allow_selection_leaks(self):
        """GTK 4.8 leaks when another program takes the clipboard or the selection. Sizes are enough
        to tell that, so the program keeps its speed."""
        self.find_our_leaks = leaks.unexplained_by_selection

    def set_game(self, fen=START, moves="", level=None, side="white", extra=""):
        """With no level, two people play."""
        opponent = f"Kind=computer\nLevel={level}" if level else "Kind=person"
        self.write(
            self.save_file,
            "[Shashki]\nVersion=1\n[First Player]\nKind=person\nHalfPoints=0\n"
            f"[Second Player]\n{opponent}\nHalfPoints=0\n[Game]\nStart={fen}\nMoves={moves}\n"
            f"Undone=0\nFirstPlayerSide={side}\nDeclared=nothing\n{extra}",
        )

    def start(self, *arguments, board=True):
        with self.log.open("a") as log:
            self.log_start = log.tell()
            environment = os.environ | self.environment
            self.process = subprocess.Popen(
                [*self.command, *arguments], env=environment, stdout=log, stderr=log
            )
        self.attach(board)

    def attach(self, board=True):
        """Finds the running program, whoever started it."""
        self.root = self.until(self._find_root, "the program on the accessibility bus")
        self.announced = accessible.listen()
        if "WAYLAND_DISPLAY" not in self.environment:
            self.until(lambda: output_of("xdotool", "getactivewindow"), "the window")
        if board:
            self.find_board()

    def _find_root(self):
        for application in accessible.applications():
            if patiently(lambda: application.children):
                return application

    def find_board(self):
        def read():
            named = accessible.names(self.nodes()).items()
            names = {node: with_letters(name) for node, name in named}
            found = {name[:2]: node for node, name in names.items() if SQUARE_NAME.match(name)}
            return len(found) == 32 and found["a1"].box[2] > 0 and found

        self.squares = self.until(read, "the board")

    def quit(self):
        self.process.terminate()
        self.wait_for_exit()

    def wait_for_exit(self):
        try:
            status = self.process.wait(60)
        finally:
            self.kill()
        report = self.log.read_bytes()[self.log_start :].decode(errors="replace")
        if "LeakSanitizer: detected memory leaks" in report:
            ours = self.find_our_leaks(report)
            assert not ours, "The program leaked:\n" + "\n".join(ours)
        else:
            assert status == 0, f"The program ended with {status}:\n{report}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process = None

    # Reading

    def until(self, condition, what, **patience):
        def check():
            died = self.process is not None and self.process.poll() is not None
            assert not died, f"The program died:\n{self.log.read_text()}"
            while GLib.MainContext.default().iteration(False):
                pass
            return patiently(condition)

        return wait_for(check, what, is_computing=self.is_computing, **patience)

    def nodes(self):
        """The front window's first, or the front dialog's where it is part of its window."""
        for window in reversed(self.root.children):
            if not self._has_newer_toolkit():
                yield from window.walk()
                continue
            nodes = list(window.walk())
            dialogs = [node for node in reversed(nodes) if "dialog" in node.role]
            yield from dict.fromkeys([node for each in dialogs for node in each.walk()] + nodes)

    def _has_newer_toolkit(self):
        return self.root.toolkit_version >= (4, 10)

    def texts(self):
        def read():
            names = accessible.names(self.nodes())
            return [text for node, name in names.items() for text in (name, node.content) if text]

        return self.until(read, "the window to hold still")

    def sees(self, text):
        self.until(
            lambda: any(text in shown for shown in self.texts()),
            lambda: f"“{text}” among {self.texts()}",
        )

    def is_told(self, text):
        """By a notice, which on a busy machine can be gone before the window has been read."""
        self.until(
            lambda: any(text in message for message in self.announced + self.texts()),
            lambda: f"“{text}” among {self.announced} or {self.texts()}",
        )

    def wait_for_review(self):
        """It looks seldom, since each look takes time from the review."""

        def is_over():
            return any("’s accuracy" in text for text in self.texts()) or time.sleep(0.3)

        self.until(is_over, "the review")
        self.find_board()

    def wait_for_menu(self):
        self.until(lambda: any(node.role == "menu item" for node in self.nodes()), "the menu")

    def sees_no(self, text):
        self.until(lambda: all(text not in shown for shown in self.texts()), f"“{text}” to go")

    def find(self, name, role=""):
        def read():
            candidates = accessible.names(node for node in self.nodes() if role in node.role)
            for node, its_name in candidates.items():
                if its_name == name and node.box[2] > 0:
                    return node

        return self.until(read, lambda: f"the {role} “{name}” among {self.texts()}")

    def focus(self):
        """The name of what has the focus."""
        return next((node.name for node in accessible.having("focused", self.nodes())), "")

    def has_focus(self, name):
        self.until(lambda: self.focus() == name, lambda: f"“{name}”, not “{self.focus()}”")

    def is_enabled(self, name):
        return self.find(name, "button").is_("sensitive")

    def pieces(self):
        """The board as the two lists of a FEN."""
        sides = {"white": [], "black": []}
        names = accessible.names(self.squares.values())
        for square in sorted(self.squares):
            if piece := PIECE_NAME.match(with_letters(names[self.squares[square]])):
                sides[piece[1]].append(("K" if piece[2] == "king" else "") + square)
        return f"W{','.join(sides['white'])}:B{','.join(sides['black'])}"

    def shows(self, pieces):
        self.until(lambda: self.pieces() == pieces, lambda: f"{pieces}, not {self.pieces()}")

    def saved(self, key):
        text = self.save_file.read_text() if self.save_file.exists() else ""
        match = re.search(f"^{key}=(.*)$", text, re.MULTILINE)
        return match and match[1]

    def has_saved(self, key, value):
        self.until(lambda: self.saved(key) == value, lambda: f"{value}, not {self.saved(key)}")

    def has_setting(self, text):
        self.until(lambda: text in self.settings_file.read_text(), f"{text} in the settings")

    def threads(self):
        return {path.name for path in Path(f"/proc/{self.process.pid}/task").iterdir()}

    def is_computing(self):
        """Whether a thread wants a processor, other than those that answer the test."""
        if self.process is None:
            return False
        for thread in self.threads() - {str(self.process.pid)}:
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):
                status = Path(f"/proc/{self.process.pid}/task/{thread}/stat").read_text()
                if ") R " in status and "(gdbus)" not in status:
                    return True
        return False

    def wake_ups(self):
        """How often the threads that are alive have been given a processor."""
        total = 0
        for thread in self.threads():
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):
                status = Path(f"/proc/{self.process.pid}/task/{thread}/status").read_text()
                total += sum(map(int, re.findall(r"ctxt_switches:\s+(\d+)", status)))
        return total

    def listen(self):
        self.heard = accessible.listen()

    def hears(self, text):
        self.until(
            lambda: any(text in message for message in self.heard),
            lambda: f"“{text}” among {self.heard}",
        )

    # Geometry

    def window_box(self):
        """No window is active for a moment after one has closed."""

        def read():
            window = output_of("xdotool", "getactivewindow")
            report = window and output_of("xwininfo", "-id", window)
            return re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", report)

        return [int(number) for number in wait_for(read, "an active window")]

    def locate(self, node):
        """The centre on the screen. GTK's own screen extents are wrong, and its window extents
        leave out the frame."""
        x, y, node_width, node_height = node.box
        frame = node
        while frame.parent != self.root:
            frame = frame.parent
            if self._has_newer_toolkit():
                across, down = frame.lost_padding
                x, y = x + across, y + down
        left, top, width, _ = self.window_box()
        frame_x, frame_y, frame_width, _ = frame.box
        margin = (width - frame_width) // 2
        return (
            left + margin + x - frame_x + node_width // 2,
            top + margin + y - frame_y + node_height // 2,
        )

    def corner(self, node):
        x, y = self.locate(node)
        return x - node.box[2] // 2, y - node.box[3] // 2

    def locate_still(self, node):
        """Waits for a dialog to slide into place."""

        def read():
            before = self.locate(node)
            time.sleep(0.15)
            return before == self.locate(node) and before

        return self.until(read, "the widget to come to rest")

    def is_flipped(self):
        return self.squares["a1"].box[1] < self.squares["h8"].box[1]

    def screenshot(self, path):
        left, top, width, height = self.window_box()
        crop = f"{width}x{height}+{left}+{top}"
        subprocess.run(["import", "-window", "root", "-crop", crop, "+repage", path], check=True)

    def color_of(self, square, across=0.0):
        """The pixel at a square's centre, or a fraction of the square to its right."""
        x, y = self.locate(self.squares[square])
        x += round(across * self.squares[square].box[2])
        command = ["import", "-window", "root", "-crop", f"1x1+{x}+{y}", "-depth", "8", "rgb:-"]
        return tuple(subprocess.run(command, capture_output=True, check=True).stdout)

    # Input

    def click(self, *squares):
        for square in squares:
            xdotool("mousemove", *self.locate(self.squares[square]), "click", "--delay", 0, 1)

    def drag(self, start, end):
        (x, y), (to_x, to_y) = self.locate(self.squares[start]), self.locate(self.squares[end])
        xdotool("mousemove", x, y, "mousedown", 1)
        for step in (1, 2, 3):
            xdotool("mousemove", x + (to_x - x) * step // 3, y + (to_y - y) * step // 3)
        xdotool("mouseup", 1)

    def press(self, name, role="button"):
        xdotool("mousemove", *self.locate_still(self.find(name, role)), "click", 1)

    def keys(self, *keys):
        xdotool("key", *keys)

    def tabs_to(self, *names):
        """Each is exactly one stop after the last."""
        for name in names:
            self.keys("Tab")
            self.has_focus(name)

    def type(self, text):
        xdotool("type", "--delay", 40, text)

    def open_with(self, keys, title):
        self.keys(keys)
        self.locate_still(self.find(title))

    def use_menu(self, button, *mnemonics, clicks=True):
        """By mnemonics, since GTK 4.18 gives menu items no names. On a busy machine, GTK 4.8
        can miss a click on a menu that was opened before; its action opens it too."""

        def focused_item():
            items = [node for node in self.nodes() if "menu item" in node.role]
            return next(iter(accessible.having("focused", items)), None)

        if clicks:
            self.press(button)
        else:
            self.find(button, "button").children[0].do_action()
        used = None
        for key in mnemonics:
            used = self.until(lambda: (item := focused_item()) != used and item, "the menu")
            self.keys(key)

    def find_place(self, place):
        """The header's tabs stay in the tree while the bar at the bottom stands in for them."""

        def read():
            tabs = accessible.names(node for node in self.nodes() if "tab" in node.role)
            return [tab for tab, name in tabs.items() if name == place and tab.box[2] > 0]

        return self.until(read, f"the place “{place}”")[-1]

    def go_to(self, place):
        xdotool("mousemove", *self.locate_still(self.find_place(place)), "click", 1)

    def answer(self, button, board=True):
        """Presses a button that closes its dialog."""
        node = self.find(button, "button")
        self.press(button)
        self.until(lambda: node not in list(self.nodes()), "the dialog to close")
        if board:
            self.locate_still(self.squares["a1"])

    def choose_next(self, row, steps=1):
        """Picks the second choice of a combo row, or a later one."""
        known = set(self.nodes())
        self.press(row, "combo")
        self.until(lambda: accessible.having("focused", set(self.nodes()) - known), "the choices")
        self.keys(*["Down"] * steps, "Return")

    def enter_file(self, path):
        """Names a file in GTK's own file chooser."""
        self.until(lambda: len(self.root.children) > 1, "the file chooser")
        self.locate_still(self.find("Cancel", "button"))
        self.keys("ctrl+l")

        def entered():
            """All at once: completion garbles a name that is typed, and GTK 4.18 then warns."""
            for node in self.nodes():
                if node.is_("focused") and node.role.startswith(("text", "entry")):
                    node.set_content(str(path))
            time.sleep(0.5)
            return str(path) in self.texts()

        self.until(entered, "the file's name to be entered")
        self.keys("Return")

    def choose_file(self, path):
        self.enter_file(path)
        self.until(lambda: len(self.root.children) == 1, "the file chooser to close")

    # Actions, used as a script would

    def _call_actions(self, window, method, *arguments):
        path = "/" + APP_ID.replace(".", "/") + ("/window/1" if window else "")
        bus = (os.environ | self.environment)["DBUS_SESSION_BUS_ADDRESS"]
        place = ["--address", bus, "--dest", APP_ID, "--object-path", path]
        call = ["--method", f"org.gtk.Actions.{method}", *arguments]
        return subprocess.check_output(["gdbus", "call", *place, *call], text=True)

    def activate(self, action, window=True):
        self._call_actions(window, "Activate", action, "[]", "{}")

    def can(self, action):
        return self._call_actions(True, "Describe", action).startswith("((true")

    def ask_to_quit(self):
        # The program may be gone before it answers.
        with contextlib.suppress(subprocess.CalledProcessError):
            self.activate("quit", window=False)
