"""The game's Debian package, on the system in SHASHKI_ROOT. build-aux/test-packages runs this."""

import contextlib
import os
import shlex
import shutil
import sqlite3
import subprocess
import tempfile
import time
from pathlib import Path

from case import WindowTest, main
from desktop import output_of, private_desktop, wait_for
from driver import APP_ID, App
from installed import Installed, is_running

ROOT = Path(os.environ["SHASHKI_ROOT"])
RELEASED = Path(__file__).resolve().parent.parent / "store/released"
# The display, the buses and the profile are all in the temporary folders.
INSIDE = [
    shutil.which("bwrap"),
    *("--ro-bind", str(ROOT), "/", "--dev", "/dev", "--proc", "/proc", "--chdir", "/"),
    *("--bind", "/tmp", "/tmp", "--bind", tempfile.gettempdir(), tempfile.gettempdir()),
    *("--setenv", "PATH", "/usr/bin:/usr/games", "--die-with-parent"),
]


class PackagedApp(App):
    def __init__(self, home):
        super().__init__(home)
        self.command = [*INSIDE, *self.command]
        self.environment["HOME"] = str(home)

    def use_defaults_of_the_toolkit(self):
        """It then loads its modules and tries OpenGL, and warns of the hardware that is missing."""
        for name in list(self.environment):
            if name.startswith(("GSK_", "GDK_", "GTK_", "GIO_")):
                del self.environment[name]
        self.environment["G_DEBUG"] = "fatal-criticals"

    def quit(self):
        """A signal would reach only bwrap."""
        self.ask_to_quit()
        self.wait_for_exit()
        wait_for(lambda: not is_running(), "the program to leave the bus")

    def cli(self, *arguments):
        command = [*INSIDE, "shashki-cli", *arguments]
        return subprocess.check_output(command, env=os.environ | self.environment, text=True)


class PackageTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.app = PackagedApp(self.app.home)


class Bare(Installed, PackageTest):
    def test_game_to_its_end(self):
        app = self.app
        app.use_defaults_of_the_toolkit()
        app.set_game("W:Wh6,a1:Bg7,c5,d2")
        app.start()

        def shows_wood():
            red, _, blue = app.color_of("d4")
            return red > blue + 40

        app.until(shows_wood, "the board's picture")
        app.click("h6", "e1")
        app.shows("Wa1,Ke1:B")
        app.sees("White Wins")

    def test_released_profile(self):
        app = self.app
        app.data.mkdir(parents=True)
        shutil.copyfile(RELEASED / "current-game.ini", app.save_file)
        shutil.copyfile(RELEASED / "library-with-tries.sqlite", app.data / "library.sqlite")
        shutil.copyfile(RELEASED / "rescued-game.pdn", app.data / f"game-{app.saved('Id')}.pdn")

        app.start()
        app.shows("WKe5,h2:B")
        app.keys("ctrl+l")
        for text in ("3 games", "Boris", "Анна"):
            app.sees(text)
        app.go_to("Play")
        app.open_with("ctrl+n", "Start")
        app.answer("Start")
        self.play_the_opening()
        app.quit()

        with contextlib.closing(sqlite3.connect(app.data / "library.sqlite")) as library:
            tries = library.execute("SELECT puzzle, solved FROM tries ORDER BY id").fetchall()
            win = library.execute("SELECT level, half_points FROM results WHERE uid = 'first'")
            self.assertEqual(tries, [("00033641", 1), ("00146e48", 0)])
            self.assertEqual(win.fetchall(), [(3, 2)])

    def test_tables_need_no_preparing(self):
        app = self.app
        for rules in ("russian", "giveaway", "brazilian", "english"):
            self.assertRegex(app.cli("tables", "--check", "--rules", rules), "^complete\t44\t")
        self.assertEqual(app.cli("probe", "W:WKc1,h6:BKa1,f6,Kg1"), "loss\t30\n")
        app.start()
        app.open_with("ctrl+comma", "Perfect Endings")
        app.sees("Ready for five pieces")

    def test_rules_without_a_help_viewer(self):
        self.app.start()
        self.app.keys("F1")
        self.app.sees("The Turkish strike")


class Recommended(PackageTest):
    def test_sound(self):
        app = self.app
        app.use_defaults_of_the_toolkit()
        app.environment["GST_DEBUG"] = "vorbisdec:6"
        app.set_game()
        app.start()
        app.click("c3", "d4")
        app.until(lambda: "vorbis_handle_data_packet" in app.log.read_text(), "a decoded sound")

    def test_help_viewer(self):
        app = self.app
        app.use_defaults_of_the_toolkit()
        # Yelp's criticals are not the game's.
        del app.environment["G_DEBUG"]
        # So that Yelp ends with the game.
        app.command.insert(1, "--unshare-pid")
        app.start()
        app.keys("F1")

        def shows_the_help():
            window = output_of("xdotool", "getactivewindow")
            if "yelp" in output_of("xprop", "-id", window, "WM_CLASS"):
                app.keys("ctrl+a", "ctrl+c")
                paste = ["xclip", "-out", "-selection", "clipboard", "-target", "UTF8_STRING"]
                return "The Turkish strike" in output_of("timeout", "2", *paste)

        app.until(lambda: shows_the_help() or time.sleep(0.5), "the help in Yelp", seconds=90)


@contextlib.contextmanager
def desktop_with_the_service():
    """The bus is outside the system, so it gets the package's service file with a way in."""
    service = f"dbus-1/services/{APP_ID}.service"
    text = (ROOT / "usr/share" / service).read_text()

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, service).parent.mkdir(parents=True)
        way_in = shlex.join(word for word in INSIDE if word != "--die-with-parent")
        Path(folder, service).write_text(text.replace("Exec=", f"Exec={way_in} "))
        os.environ["XDG_DATA_DIRS"] = f"{folder}:/usr/share"
        with private_desktop(all_services=True):
            yield


if __name__ == "__main__":
    main(desktop_with_the_service)
