"""Entering moves by pointer, keyboard and screen reader, and how the board looks."""

import shutil
import subprocess
import time
from pathlib import Path

from case import WindowTest, main
from desktop import output_of
from driver import START, xdotool

BRANCHING = "W:WKd2,g1:Bc5,e3,e5,f6,h8"
THEMES = Path(__file__).parents[2] / "data/themes"
GREY = (117, 117, 117)
YELLOW = (255, 255, 0)


class Board(WindowTest):
    def waits_for_color(self, square, wanted, across=0.0):
        self.app.until(
            lambda: wanted(self.app.color_of(square, across)),
            lambda: f"another color on {square} than {self.app.color_of(square, across)}",
        )

    def add_theme(self, name, colors=""):
        folder = shutil.copytree(THEMES / "high-contrast", self.app.data / "themes" / name)
        (folder / "theme.ini").write_text(f"[Theme]\nVersion=1\nFrame=0.4\n[Colors]\n{colors}")
        return folder

    def test_branching_capture(self):
        app = self.app
        app.set_game(BRANCHING)
        app.start()
        app.click("g1")
        app.sees("Capturing is compulsory, and that piece has nothing to take")
        app.click("d2", "b4")
        app.sees("More than one capture ends there")

        for take_back in ("Escape", "ctrl+z"):
            app.drag("d2", "f4")
            app.shows("WKf4,g1:Bc5,e3,e5,f6,h8")
            app.keys(take_back)
            app.shows(BRANCHING[2:])

        app.click("d2", "g5", "e7")
        app.sees("Keep jumping")
        app.click("a3")
        app.shows("WKa3,g1:Be5,h8")
        app.sees("d2:g5:e7:a3")
        app.sees("3 pieces taken")

    def test_capture_that_ends_where_it_began(self):
        app = self.app
        app.set_game("W:Wc1:Bb2,b4,d2,d4,h8")
        app.start()
        app.click("c1", "e3", "c5", "a3", "c1")
        app.has_saved("Moves", "c1:e3:c5:a3:c1")

    def test_final_square_completes_a_capture(self):
        app = self.app
        app.set_toolkit(animations=False)
        app.set_game("W:Wh6:Bg7,c5,d2")
        app.start()
        app.drag("h6", "e1")
        app.shows("WKe1:B")
        app.sees("Black has no pieces left")

    def test_marks(self):
        app = self.app
        self.add_theme("marked", "Target=#ffff00\nRing=#ffff00")
        app.set_settings(theme="'marked'")
        app.set_game(BRANCHING)
        app.start()
        self.waits_for_color("d2", lambda color: color == YELLOW, across=0.45)
        self.waits_for_color("e3", lambda color: max(color) < 40)
        app.click("d2")
        self.waits_for_color("f4", lambda color: color == YELLOW)
        app.click("f4")
        self.waits_for_color("e3", lambda color: 50 < max(color) < 100)
        self.waits_for_color("d6", lambda color: color == YELLOW)

        app.open_with("ctrl+comma", "Show Possible Moves")
        app.press("Show Possible Moves", "list item")
        app.press("Show Required Captures", "list item")
        app.has_setting("show-rings=false")
        app.keys("Escape")
        app.sees_no("Show Possible Moves")
        self.waits_for_color("d6", lambda color: color == app.color_of("b6"))
        self.assertNotEqual(app.color_of("f4", 0.45), YELLOW)

    def test_arrows_and_enter(self):
        app = self.app
        app.set_game()
        app.start()
        app.keys("Right", "Return", "Up", "Return")
        app.has_saved("Moves", "e3-f4")
        app.listen()
        app.keys("ctrl+r")
        app.until(app.is_flipped, "the board to flip")
        app.hears("Black is at the bottom")
        app.keys("Down", "Down", "space", "Up", "space")
        app.has_saved("Moves", "e3-f4 f6-e5")

    def test_typing_with_a_russian_layout(self):
        app = self.app
        app.set_game()
        app.start()
        subprocess.run(["setxkbmap", "ru"], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"])
        time.sleep(0.5)
        # The keys marked C, 3, D and 4.
        app.keys(54, 12, 40, 13)
        app.has_saved("Moves", "c3-d4")

    def test_screen_reader(self):
        app = self.app
        app.set_game("W:Wh6,a1:Bg7,c5,d2")
        app.start()
        app.listen()
        self.assertEqual(app.squares["h6"].name, "h6, white man")
        self.assertEqual(app.squares["d4"].name, "d4, empty")
        app.squares["a1"].do_action()
        app.hears("Capturing is compulsory")
        app.squares["h6"].do_action()
        app.hears("The piece on h6 can go to f8")
        app.squares["e1"].do_action()
        app.hears("White jumps from h6 to e1, taking g7, c5, d2. The man is crowned. White Wins.")
        app.keys("ctrl+d")
        app.hears("White men: a1. White kings: e1. Black to Move")

    def test_turning_for_two_players(self):
        app = self.app
        app.set_settings(turn_board="true")
        app.set_game()
        app.start()
        app.click("c3", "d4")
        app.until(app.is_flipped, "the board to turn")
        app.keys("ctrl+z")
        app.until(lambda: not app.is_flipped(), "the board to turn back")

    def test_choosing_a_theme(self):
        app = self.app
        app.start()
        self.waits_for_color("d4", lambda color: color[0] > color[2] + 40)
        (self.add_theme("torn") / "board.svg").write_text("<svg")
        app.press("Theme")
        app.sees("The theme “torn” cannot be used. board.svg")
        app.keys("Right", "space")
        self.waits_for_color("d4", lambda color: color[2] > color[0] + 40)

        app.quit()
        app.start()
        self.waits_for_color("d4", lambda color: color[2] > color[0] + 40)

    def test_kept_pictures(self):
        def starts_with(wanted, is_kept=lambda: True):
            app.start()
            self.waits_for_color("d4", wanted)
            app.until(is_kept, "the pictures to be kept")
            app.quit()

        def find_boards():
            whole = (path for path in app.home.glob("cache/shashki/*/*") if "." not in path.name)
            return [path for path in whole if path.stat().st_size > 500_000]

        app = self.app
        theme = self.add_theme("mine")
        app.set_settings(theme="'mine'")
        starts_with(lambda color: color == GREY, find_boards)

        (board,) = find_boards()
        board.write_bytes(b"\x00\xff\xff\xff" * (board.stat().st_size // 4))
        starts_with(lambda color: color == YELLOW)

        board.write_bytes(board.read_bytes()[:-4])
        starts_with(lambda color: color == GREY)

        (old := board.with_name("old")).write_bytes(bytes(40_000_000))
        shutil.copy(THEMES / "wood/board.svg", theme)
        starts_with(lambda color: color[0] > color[2] + 40, lambda: not old.exists())

    def test_broken_theme_falls_back(self):
        app = self.app
        (self.add_theme("torn") / "white-king.svg").unlink()
        app.set_settings(theme="'torn'")
        app.start()
        self.waits_for_color("d4", lambda color: color[0] > color[2] + 40)
        app.press("Details")
        app.sees("white-king.svg is missing")

    def test_phone_size(self):
        app = self.app
        app.set_settings(show_move_hint="false")
        app.set_game(moves="c3-d4 b6-a5")
        app.start()
        xdotool("windowsize", output_of("xdotool", "getactivewindow"), 370, 690)
        app.until(lambda: app.find_place("Play").box[1] > 600, "the bar at the bottom")
        app.until(lambda: 34 <= app.squares["a1"].box[2] <= 40, "a board that fills the width")
        app.locate_still(app.squares["d4"])
        app.drag("d4", "c5")
        app.has_saved("Moves", "c3-d4 b6-a5 d4-c5")
        self.assertEqual(app.window_box()[2:], [370, 690])

    def test_maximized_window_comes_back(self):
        self.app.set_settings(window_maximized="true")
        self.app.start()
        self.app.until(lambda: self.app.window_box()[2] == 1280, "a maximized window")

    def test_the_keyboard_is_never_stranded(self):
        app = self.app
        app.set_game(moves="c3-d4 b6-a5")
        app.start()
        app.use_menu("Game Menu", "s", "c")
        app.is_told("Game copied")
        app.type("g3h4")
        app.has_saved("Moves", "c3-d4 b6-a5 g3-h4")

        app.keys("Home", "Tab")
        for wanted in ("Return", "New Game"):
            app.until(lambda: app.focus() == wanted or app.keys("Tab"), f"Tab to reach {wanted}")
            if wanted == "Return":
                app.keys("Return")
                app.until(lambda: app.focus().startswith("h4"), "the board to take the focus")

    def test_a_dialog_keeps_the_keyboard_when_the_page_changes(self):
        app = self.app
        app.start()
        app.open_with("ctrl+question", "Flip Board")
        app.activate("enter-game")
        app.sees("Type a Move")
        app.keys("Escape")
        app.sees_no("Type a Square")
        app.has_focus("Type a Move")

    def test_notices_in_quick_succession(self):
        app = self.app
        app.start()
        for keys in (["ctrl+c", "ctrl+shift+c"] * 2, ["Escape", "ctrl+c", "Escape"]):
            xdotool("key", "--delay", 30, *keys, "ctrl+shift+c")
            time.sleep(1)
            app.is_told("Position copied")
            app.sees_no("Game copied")

    def test_command_line(self):
        self.assertRegex(output_of(*self.app.command, "--version"), r"^shashki \d")
        self.assertIn("--version", output_of(*self.app.command, "--help"))
        refused = subprocess.run([*self.app.command, "--dance"], capture_output=True)
        self.assertEqual(refused.returncode, 2)

    def test_application_dialogs(self):
        app = self.app
        app.start()
        app.open_with("ctrl+question", "Flip Board")
        app.sees("Type a Square")
        app.keys("Escape")
        app.sees_no("Type a Square")
        app.activate("about", window=False)
        app.sees("The Shashki Project")
        self.assertEqual(app.pieces(), START[2:])


if __name__ == "__main__":
    main()
