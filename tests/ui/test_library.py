"""Finding the games that were played, and what they earned."""

import sqlite3
from contextlib import closing

from case import WindowTest, main
from desktop import output_of, wait_for
from driver import xdotool

# A game after which White can take the last piece.
LONG_MOVES = (
    "g3-f4 h6-g5 f4:h6 f6-g5 h6:f4 e7-f6 c3-d4 b6-a5 b2-c3 d8-e7 d4-c5 d6:b4 a3:c5 f6-g5 "
    "f4:h6 e7-f6 c1-b2 f6-e5 b2-a3 f8-e7 h6:f8:d6:g3 a5-b4 c3:a5 h8-g7 d2-c3 c7-b6 a5:c7 "
    "b8:d6:b4:d2:f4 g3:e5:h8 a7-b6 h8-f6 b6-c5 f6-b2 c5-d4"
)


class Library(WindowTest):
    def test_finished_and_abandoned_games_are_kept(self):
        app = self.app
        app.set_game("W:Wc3:Bd4")
        app.start()
        app.keys("ctrl+l")
        app.sees("No Games Yet")
        app.go_to("Play")
        app.click("c3", "e5")
        app.open_with("ctrl+n", "Two Players")
        app.press("Two Players")
        app.press("Black")
        app.answer("Start")
        app.click("a3", "b4")
        app.open_with("ctrl+n", "Start")
        app.press("Start")
        app.answer("Abandon", board=False)
        app.has_saved("Moves", "")
        app.quit()

        app.start()
        app.keys("ctrl+l")
        app.sees("2 games")
        app.sees("Player 2 – Player 1")
        app.type("1-0")
        app.sees_no("Player 2 – Player 1")
        app.keys("Return")
        app.sees("Starting Position")
        app.find_board()
        app.shows("Wc3:Bd4")

    def test_a_long_list_fills_to_its_end(self):
        app = self.app
        source = app.home / "in.pdn"
        source.write_text("".join(f'[White "No. {n}"] 1. c3-d4 *\n' for n in range(1, 221)))
        app.start(source, board=False)
        app.sees("No. 1 – Black")
        x, y = app.locate(app.find("220 games"))
        xdotool("mousemove", x - 100, y + 100)

        def scrolls_to_the_end():
            xdotool("click", "--repeat", 150, "--delay", 2, 5)
            return "No. 220 – Black" in app.texts()

        wait_for(scrolls_to_the_end, "the last game", seconds=300)

    def test_import_delete_undo_and_export(self):
        app = self.app
        app.allow_toolkit_leaks()
        source, target = app.home / "in.pdn", app.home / "out.pdn"
        source.write_text('[White "First"] 1. c3-d4 *\n[White "Second"] 1. a3-b4 *\n')
        app.start(source, board=False)
        app.sees("Second – Black")
        app.press("Add All to Library")
        app.is_told("2 games added")

        app.keys("ctrl+l")
        app.press("Delete")
        # A notice stays for as long as the pointer is on it.
        xdotool("mousemove", *app.locate_still(app.find("Undo", "button")))
        app.sees_no("First – Black")
        app.press("Undo")
        app.sees("First – Black")

        app.until(lambda: app.focus() == "Delete" or app.keys("Tab"), "the focus to reach a game")
        app.keys("Delete")
        app.find("1 game")
        app.keys("ctrl+z")
        app.find("2 games")

        for left in ("1 game", "No Games Yet"):
            app.find("Delete", "button").do_action()
            app.find(left)
        app.keys("ctrl+z")
        app.find("1 game")
        app.keys("ctrl+z")
        app.find("2 games")

        app.use_menu("Library Menu", "e")
        app.choose_file(target)
        app.until(lambda: target.exists() and target.read_text(), "the exported games")
        self.assertRegex(target.read_text(), r"(?s)First.*c3-d4.*Second.*a3-b4")

    def test_undo_passes_over_a_deletion_that_failed(self):
        app = self.app
        app.write(source := app.home / "in.pdn", '[White "One"] 1. cd4 *\n[White "Two"] 1. ab4 *')
        app.start(source, board=False)
        app.press("Add All to Library")
        app.is_told("2 games added")
        app.keys("ctrl+l")
        app.find("Delete", "button").do_action()
        app.find("1 game")

        with closing(sqlite3.connect(app.data / "library.sqlite", timeout=30)) as database:
            database.execute(
                "CREATE TRIGGER refuse BEFORE UPDATE ON games WHEN new.deleted"
                " BEGIN SELECT raise(FAIL, 'Refused'); END"
            )
        app.find("Delete", "button").do_action()
        app.is_told("Game could not be deleted")
        app.keys("ctrl+z")
        app.find("2 games")

    def test_a_list_by_screen_reader(self):
        app = self.app
        app.write(source := app.home / "in.pdn", '[White "First"] 1. c3-d4 *\n1. a3-b4 *\n')
        app.start(source, board=False)
        app.sees("2 games")
        result = app.find("Unfinished", "label")

        def blue_of(file):
            """On the fourth rank of the first board, which ends 12 pixels before its words."""
            x = app.corner(result)[0] - 12 - 60 + 8 * "abcdefgh".index(file)
            crop = f"1x1+{x}+{app.locate(result)[1] + 3}"
            blue = ["-format", "%[fx:b]", "info:"]
            return float(output_of("import", "-window", "root", "-crop", crop, *blue))

        app.until(lambda: blue_of("d") > 0.6 > blue_of("f"), "a white man on d4")
        app.listen()
        app.tabs_to("Filter", "First – Black, Unfinished, 1 move", "Review", "Back")
        app.keys("shift+Tab", "shift+Tab")
        app.type("z")
        app.hears("0 games")
        app.keys("ctrl+l")
        app.has_focus("No Games Yet")

    def test_a_win_pays_once(self):
        app = self.app
        app.set_game(moves=LONG_MOVES, level=3)
        app.start()
        app.sees_no("cand")
        app.click("b2", "e5")
        app.sees("+6 candies, 6 in your purse")
        app.keys("ctrl+z")
        app.sees_no("cand")
        app.click("b2", "f6")
        app.sees("You Win!")
        app.activate("statistics")
        app.sees("Won 1, drawn 0, lost 0")
        app.find("6 candies")

    def test_a_long_notice_wraps_in_a_narrow_window(self):
        app = self.app
        app.write(app.data / "library.sqlite", "Not a library at all, but a long enough text.")
        app.set_game("W:Wc3:Bd4")
        app.set_settings(window_size="(360, 600)")
        app.start()
        app.click("c3", "e5")
        notice = app.find("Game could not be kept in the library", "label")
        app.until(lambda: notice.last_line.endswith("library"), "the notice’s end")
        self.assertNotIn("Game", notice.last_line)

    def test_a_damaged_library_does_not_stop_play(self):
        app = self.app
        library = app.data / "library.sqlite"
        app.write(library, "Not a library at all, but a long enough text.")
        app.set_game("W:Wc3:Bd4")
        app.start()
        app.click("c3", "e5")
        app.sees("Game could not be kept in the library")
        app.activate("rematch")
        app.has_saved("FirstPlayerSide", "black")
        app.keys("ctrl+l")
        app.sees("is damaged, and has been left as it is")
        self.assertEqual(library.read_text(), "Not a library at all, but a long enough text.")


if __name__ == "__main__":
    main()
