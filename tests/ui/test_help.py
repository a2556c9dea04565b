"""The rules page, and F1 with and without a viewer. SHASHKI_BUILD_DIR names the build folder."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from case import WindowTest, main

BUILD_DIR = os.environ["SHASHKI_BUILD_DIR"]
FIRST_TITLE = "The board and the goal"
LAST_PARAGRAPH = "Players can also agree to a draw at any time."
N_RULE_FIGURES = 16


def configured_data_dir() -> Path:
    listing = Path(BUILD_DIR, "meson-info/intro-buildoptions.json").read_text()
    options = {option["name"]: option["value"] for option in json.loads(listing)}
    return Path(options["prefix"], options["datadir"])


class HelpTest(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.data_home = Path(self.app.environment["XDG_DATA_HOME"])
        self.help = self.data_home / "help"

        # The system's data without its programs and their help, so that no real viewer is found.
        self.system = self.app.home / "system"
        self.system.mkdir()
        for folder in (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":"):
            for name in ("glib-2.0", "icons", "mime"):
                if Path(folder, name).is_dir():
                    view = Path(tempfile.mkdtemp(dir=self.system))
                    (view / name).symlink_to(Path(folder, name))
        self.app.environment["XDG_DATA_DIRS"] = ":".join(map(str, self.system.iterdir()))

    def install_help(self, data_dir: Path) -> None:
        stage = self.app.home / "stage"
        options = ["--no-rebuild", "--quiet", "--tags=doc", f"--destdir={stage}"]
        subprocess.run(["meson", "install", "-C", BUILD_DIR, *options], check=True)
        data_dir.mkdir(exist_ok=True)
        shutil.move(f"{stage}{configured_data_dir()}/help", data_dir)

    def need_no_installed_help(self) -> None:
        if (configured_data_dir() / "help/C/shashki").exists():
            self.skipTest("the help is installed under the configured prefix")

    def open_rules(self, title: str = FIRST_TITLE) -> None:
        self.app.start()
        self.app.open_with("F1", title)

    def count_figures(self) -> int:
        rows = [node for node in self.app.nodes() if node.role == "list item"]
        return sum(row.children[0].role == "image" for row in rows)

    def wait_for_focus_on(self, text: str) -> None:
        def is_there() -> bool:
            return self.app.focus().startswith(text)

        self.app.until(is_there, f"the focus on “{text}”")

    def test_rules_without_a_viewer(self) -> None:
        self.install_help(self.data_home)
        self.open_rules()
        self.app.sees("The Turkish strike")
        self.app.sees("Here White can capture forward with d4:b6, or backward with d4:f2. You can")
        self.app.sees("A white man on d4, with arrows to c5 and e5.")
        self.app.sees_no("Keep your back row")
        self.assertEqual(self.count_figures(), N_RULE_FIGURES)

    def test_rules_by_keyboard_on_a_phone(self) -> None:
        self.install_help(self.data_home)
        self.app.set_settings(window_size="(360, 600)")
        self.app.start()
        room = self.app.window_box()[2]
        self.app.activate("rules")
        self.app.sees(FIRST_TITLE)
        self.assertLessEqual(self.app.window_box()[2], room)

        self.app.has_focus(f"1. {FIRST_TITLE}")
        self.app.keys("Down", "Down", "Return")
        self.app.has_focus("Kings")
        title = self.app.find("Kings", "list item")
        self.app.until(lambda: 0 < title.box[1] < 100, "the section to come to the top")
        self.app.press("Contents")
        self.app.has_focus(f"1. {FIRST_TITLE}")
        self.app.keys("Return")
        self.app.has_focus(FIRST_TITLE)
        self.app.keys("Down")
        self.wait_for_focus_on("Two players, White and Black")
        self.app.keys("End")
        self.wait_for_focus_on(LAST_PARAGRAPH)
        last = self.app.find(LAST_PARAGRAPH)
        self.app.until(lambda: 0 < last.box[1] < 600, "the end to scroll into view")

        self.app.keys("alt+Left")
        self.app.sees_no(FIRST_TITLE)

    def test_rules_in_russian(self) -> None:
        self.install_help(self.data_home)
        self.app.environment["LANGUAGE"] = "ru_RU"
        (self.help / "ru/shashki/rules-kings.page").unlink()
        self.open_rules("Доска и цель игры")
        self.app.sees("Турецкий удар")
        self.app.sees("Белая простая на d4, стрелки ведут на c5 и e5.")
        # Only the page that has no translation is in English.
        self.app.sees("A king also captures from a distance")
        self.assertEqual(self.count_figures(), N_RULE_FIGURES)
        self.assertTrue((self.help / "ru/shashki/figures/start.png").is_file())

    def test_rules_in_a_language_with_a_region(self) -> None:
        self.install_help(self.data_home)
        self.app.environment["LANGUAGE"] = "pt_BR.UTF-8"
        self.open_rules("O tabuleiro e o objetivo")
        self.app.sees("O golpe turco")
        self.assertEqual(self.count_figures(), N_RULE_FIGURES)

    def test_viewer_is_launched_from_the_menu(self) -> None:
        record = self.app.home / "record"
        self.install_help(self.data_home)
        self.app.set_link_handler("help", f'echo "$1 $XDG_DATA_DIRS" > {record}', self.app.home)
        self.app.start()
        self.app.use_menu("Main Menu", "h")
        self.app.until(lambda: record.exists() and record.read_text(), "the viewer")

        address, data_dirs = record.read_text().split()
        self.assertEqual(address, "help:shashki")
        self.assertIn(str(self.data_home), data_dirs.split(":"))
        self.app.click("c3", "d4")
        self.app.sees("c3, empty")
        self.app.sees_no(FIRST_TITLE)

    def test_rules_when_the_viewer_cannot_start(self) -> None:
        self.install_help(self.data_home)
        self.app.set_link_handler("help", "true", self.app.home / "no-such-folder")
        self.open_rules()

    def test_damaged_figure_leaves_its_description(self) -> None:
        self.install_help(self.data_home)
        (self.help / "C/shashki/figures/start.png").write_text("not a picture")
        self.open_rules()
        self.assertEqual(self.count_figures(), N_RULE_FIGURES - 1)
        self.app.sees("The starting position.")

    def test_damaged_page_is_reported(self) -> None:
        self.install_help(self.data_home)
        (self.help / "C/shashki/rules-men.page").write_text("<page><p>Cut <em>short")
        self.app.start()
        self.app.keys("F1")
        self.app.sees("Help Could Not Be Read")
        self.app.sees("rules-men.page")

    def test_help_in_a_system_folder(self) -> None:
        self.need_no_installed_help()
        self.install_help(next(self.system.iterdir()))
        self.open_rules()

    def test_missing_help_is_reported_and_leaves_the_rules(self) -> None:
        self.need_no_installed_help()
        self.app.start()
        self.app.activate("rules")
        self.app.sees(LAST_PARAGRAPH)
        self.app.keys("F1")
        self.app.sees("Help Is Not Installed")


if __name__ == "__main__":
    main()
