"""The installed Flatpak. build-aux/test-flatpak runs this."""

import configparser
import hashlib
import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path
from urllib.request import ProxyHandler, build_opener
from xml.etree import ElementTree

import portals
from case import WindowTest, main
from desktop import output_of, wait_for
from driver import APP_ID, App, xdotool
from installed import Installed, is_running
from players import read_qr_code

# What flatpak/build wrote.
OUTPUT = Path(os.environ["SHASHKI_OUTPUT"])
HOMEPAGE = os.environ["SHASHKI_HOMEPAGE"]
MAX_BYTES = 50_000_000
GAME = '[White "Иванов"] [Black "Petrov"] 1. c3-d4 {Центр} b6-a5 *\n'


def flatpak(*arguments):
    result = subprocess.run(["flatpak", *arguments], capture_output=True, text=True)
    assert result.returncode == 0, f"flatpak {arguments} failed:\n{result.stdout}{result.stderr}"
    return result.stdout.strip()


def info(what):
    return flatpak("info", f"--show-{what}", APP_ID)


def download(address):
    with build_opener(ProxyHandler({})).open(address) as answer:
        return answer.read()


class SandboxedApp(App):
    def __init__(self, home):
        super().__init__(Path(home, ".var/app", APP_ID))
        self.environment["HOME"] = str(home)
        # GTK needs its modules to print.
        del self.environment["GTK_EXE_PREFIX"]
        # Warnings are fatal for the game alone, not for flatpak.
        strictness = "--env=G_DEBUG=" + self.environment.pop("G_DEBUG")
        self.command = ["flatpak", "run", "--die-with-parent", strictness, APP_ID]

    def quit(self):
        """A signal would reach only the sandbox's keeper."""
        self.ask_to_quit()
        self.wait_for_exit()
        wait_for(lambda: not is_running(), "the program to leave the bus")

    def run_inside(self, program, *arguments):
        command = ["flatpak", "run", f"--command={program}", APP_ID, *arguments]
        environment = os.environ | self.environment
        return subprocess.run(command, env=environment, capture_output=True, text=True)


class SandboxTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.home = self.app.home
        self.app = SandboxedApp(self.home)


class Package(unittest.TestCase):
    def setUp(self):
        self.manifest = json.loads((OUTPUT / f"source/{APP_ID}.json").read_text())
        self.share = Path(info("location"), "files/share")

    def test_size(self):
        bundle, installed = (OUTPUT / f"{APP_ID}.flatpak").stat().st_size, int(info("size"))
        print(f"# The bundle is {bundle / 1e6:.1f} MB, and {installed / 1e6:.1f} MB installed")
        self.assertLess(bundle, MAX_BYTES)
        self.assertLess(installed, MAX_BYTES)

    def test_finished_manifest(self):
        self.assertEqual(self.manifest["id"], APP_ID)
        self.assertEqual(self.manifest["runtime"], "org.gnome.Platform")
        *libraries, (own,) = (module["sources"] for module in self.manifest["modules"])
        for (source,) in libraries:
            self.assertRegex(source["url"], "^https://")
            self.assertTrue(source.keys() & {"sha256", "commit"}, f"{source} is not pinned")

        (archive,) = OUTPUT.glob("source/*.tar.*")
        place = {"url": HOMEPAGE + archive.name} if HOMEPAGE else {"path": archive.name}
        checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
        self.assertEqual(own, {"type": "archive", "sha256": checksum} | place)

    def test_each_module_has_its_licence(self):
        for module in self.manifest["modules"]:
            licence = self.share / "licenses" / APP_ID / module["name"] / "COPYING"
            self.assertIn("general public license", licence.read_text().lower())

    def test_screenshots_are_where_the_metainfo_says(self):
        metainfo = ElementTree.parse(self.share / f"metainfo/{APP_ID}.metainfo.xml")
        served = [download(image.text) for image in metainfo.iter("image")]
        pictures = Path(__file__).parents[2].glob("data/screenshots/*") if HOMEPAGE else []
        self.assertTrue(sorted(served) == sorted(file.read_bytes() for file in pictures))

    def test_permissions(self):
        granted = configparser.ConfigParser()
        granted.read_string(info("permissions"))
        self.assertEqual(granted.sections(), ["Context"])
        context = {key: set(value.split(";")) - {""} for key, value in granted["Context"].items()}
        # Flatpak lists x11 along with its fallback.
        context["sockets"].discard("x11")
        sockets = {"wayland", "fallback-x11", "pulseaudio"}
        shared = {"ipc", "network"}
        self.assertEqual(context, {"shared": shared, "sockets": sockets, "devices": {"dri"}})


class Portals(SandboxTest):
    """The desktop's real portals, and files that the sandbox cannot reach without them."""

    def setUp(self):
        super().setUp()
        self.app.set_toolkit(animations=False)
        # The portal names files by the desktop's runtime folder. The sandbox knows only the usual
        # one, under /run/user, and the private desktop has another.
        link = 'mkdir -p "$0" && ln -sfn "$XDG_RUNTIME_DIR/doc" "$0/doc" && exec shashki "$@"'
        self.app.command[2:2] = ["--command=sh", "--file-forwarding"]
        self.app.command += ["-c", link, os.environ["XDG_RUNTIME_DIR"]]
        self.app.write(path := self.home / "Мои партии" / "club night.pdn", GAME)
        self.file, self.folder = path, path.parent

    def test_opening_and_saving(self):
        app = self.app
        self.assertIn("No such file", app.run_inside("cat", self.file).stderr)
        app.start()
        app.keys("ctrl+o")
        portals.choose_file(app, "Open Games", self.file)
        app.sees("Иванов – Petrov")

        app.open_with("ctrl+i", "Event")
        app.type("Renamed")
        app.answer("Done", board=False)
        app.keys("ctrl+s")
        app.is_told("Saved to “club night.pdn”")
        self.assertRegex(self.file.read_text(), r'(?s)"Renamed".*c3-d4 {Центр}')

        app.keys("ctrl+shift+s")
        portals.choose_file(app, "Save Game", copy := self.folder / "copy.pdn")
        app.is_told("Saved to “copy.pdn”")
        self.assertEqual(copy.read_text(), self.file.read_text())
        self.assertCountEqual(self.folder.iterdir(), [self.file, copy])

    def test_printing(self):
        app = self.app
        # As the exported desktop file hands a file over.
        app.start("@@u", self.file.as_uri(), "@@", board=False)
        app.sees("Иванов – Petrov")
        app.use_menu("Game Menu", "t")
        app.press("Save as PDF…")
        portals.choose_file(app, "Save as PDF", saved := self.folder / "game.pdf")
        app.is_told("File saved")

        app.use_menu("Game Menu", "t")
        app.press("Print…")
        for pdf in saved, portals.print_to_file(app):
            self.assertRegex(output_of("pdftotext", pdf, "-"), r"(?s)Иванов.*c3-d4 Центр.*b6-a5")


class Sandbox(Installed, SandboxTest):
    def test_five_piece_tables(self):
        app = self.app
        survey = app.run_inside("shashki-cli", "tables", "--check")
        self.assertEqual(survey.stdout.split()[:3], ["complete", "44", "44"], survey.stderr)
        probe = app.run_inside("shashki-cli", "probe", "W:WKc1,c3,Kd6:Ba3,Kf2")
        self.assertEqual(probe.stdout, "win\t29\n", probe.stderr)

        app.start()
        app.open_with("ctrl+comma", "Perfect Endings")
        app.sees("Ready for five pieces")
        self.assertEqual(list(app.data.glob("tables/**/*.table")), [])

    def test_hosting(self):
        app = self.app
        app.start()
        app.activate("play-online")
        app.press("Invite")
        app.find("Copy Link", "button")
        link = app.until(lambda: read_qr_code(app), "a QR code that can be read")
        app.has_saved("Table", link.split("#")[1])
        self.assertIn(b"<html", download(link))

        app.keys("Escape")
        app.sees_no("Copy Link")
        app.press("Leave Table")
        app.answer("Close Table")

    def read_help(self, language, contents, first_rule):
        app = self.app
        app.environment["LANG"] = language
        # Yelp would inherit it, and Yelp's warnings are not the game's.
        app.command.remove("--env=G_DEBUG=fatal-warnings")
        app.start()
        app.keys("F1")

        def viewer_shows(text):
            """Copies the page, which is not in Yelp's accessibility tree here."""
            window = output_of("xdotool", "getactivewindow")
            if "yelp" in output_of("xprop", "-id", window, "WM_CLASS"):
                app.keys("ctrl+a", "ctrl+c")
                # Or xclip falls back to Latin-1 when it asks while the copy is being made.
                paste = ["xclip", "-out", "-selection", "clipboard", "-target", "UTF8_STRING"]
                return text in output_of("timeout", "2", *paste)

        def wooden_pixels():
            app.screenshot(picture := app.home / "help.png")
            pixels = subprocess.check_output(["convert", picture, "-depth", "8", "rgb:-"])
            return sum(red > blue + 40 for red, blue in zip(pixels[::3], pixels[2::3]))

        app.until(lambda: viewer_shows(contents), f"“{contents}” in Yelp")
        self.assertLess(wooden_pixels(), 20_000)
        app.keys("Tab", "Return")
        app.until(lambda: viewer_shows(first_rule), f"“{first_rule}” in Yelp")
        # A click on the empty side of the page ends the selection, which tints the diagram.
        left, top, width, height = app.window_box()
        xdotool("mousemove", left + width * 3 // 4, top + height // 2, "click", 1)
        app.until(lambda: wooden_pixels() > 20_000, "the board in the diagram")

    def test_help_in_english(self):
        self.read_help("en_US.UTF-8", "The Turkish strike", "Two players, White and Black")

    def test_help_in_russian(self):
        self.read_help("ru_RU.UTF-8", "Турецкий удар", "Двое игроков, белые и чёрные")

    def test_wayland(self):
        socket = Path(os.environ["XDG_RUNTIME_DIR"], "wayland-test")
        weston = subprocess.Popen(
            ["weston", "--no-config", "--backend=headless-backend.so", f"--socket={socket.name}"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(weston.wait)
        self.addCleanup(weston.terminate)
        wait_for(socket.exists, "the compositor")

        app = self.app
        app.environment.update(WAYLAND_DISPLAY=socket.name, DISPLAY="")
        app.set_game("W:Wh6,a1:Bg7,c5,d2")
        app.start()
        app.squares["h6"].do_action()
        app.squares["e1"].do_action()
        app.shows("Wa1,Ke1:B")
        app.sees("White Wins")
        app.has_saved("Moves", "h6:f8:b4:e1")
        app.quit()

        app.start()
        app.sees("White Wins")


class Update(SandboxTest):
    """The last class by name, so that the others test what was built."""

    def publish_next_release(self):
        """The same build with one more file, which saves compiling again."""
        installed, tree = Path(info("location")), self.home / "next"
        repository = OUTPUT / "site/repo"
        shutil.copytree(installed / "files", tree / "files", symlinks=True)
        shutil.copy(installed / "metadata", tree)
        (tree / "files/release").write_text("next")

        signing = [f"--gpg-sign={os.environ['SHASHKI_GPG_KEY']}"] if HOMEPAGE else []
        flatpak("build-finish", tree)
        flatpak("build-export", *signing, repository, tree, info("ref").split("/")[-1])
        if not HOMEPAGE:
            # Such a bundle names no repository.
            address = f"--url={repository.as_uri()}"
            flatpak("remote-modify", "--user", "--enable", address, info("origin"))

    def test_update_keeps_games_and_settings(self):
        app = self.app
        app.set_game("W:Wc3:Bd4")
        app.start()
        app.click("c3", "e5")
        app.open_with("ctrl+n", "Two Players")
        app.press("Two Players")
        app.answer("Start")
        app.click("a3", "b4")
        app.has_saved("Moves", "a3-b4")
        app.until(lambda: "b4" in app.pieces(), "the move on the board")
        pieces, flipped = app.pieces(), app.is_flipped()
        app.activate("flip-board")
        app.until(lambda: app.is_flipped() != flipped, "the board to turn")
        app.quit()

        self.publish_next_release()
        self.assertIn("No such file", app.run_inside("cat", "/app/release").stderr)
        flatpak("update", "--user", "--noninteractive", APP_ID)
        self.assertEqual(app.run_inside("cat", "/app/release").stdout, "next")

        app.start()
        app.shows(pieces)
        self.assertNotEqual(app.is_flipped(), flipped)
        app.keys("ctrl+l")
        app.sees("1 game")


if __name__ == "__main__":
    main(portals.desktop)
