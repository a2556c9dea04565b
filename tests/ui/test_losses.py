"""Work survives kills, sleep, a second copy and careless saving. The model's tests have the many
cases; these show that the window is wired to it."""

import os
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

import portal
from case import WindowTest, main
from desktop import output_of
from test_clocks import clock
from test_records import after

FIRST = '[White "Иванов"]\r\n1.cd4   ba5 {как  есть} 1-0\r\n\r\n'.encode("cp1251")
SECOND = b'[White "Second"]\r\n1.ab4 *\r\n\r\n'
THIRD = b'[White "Third"]\r\n1.gh4 hg5 0-1\r\n'

# Nothing older than this may be lost.
SECONDS_AT_RISK = 2


class Losses(WindowTest):
    def use_collection(self):
        """The file chooser then picks it, for opening and for saving."""
        path = self.app.home / "club.pdn"
        path.write_bytes(FIRST + SECOND + THIRD)
        self.enterContext(portal.serving(path, path))
        self.app.allow_toolkit_leaks()
        self.app.environment["GDK_DEBUG"] += ",portals"
        return path

    def library(self):
        with closing(sqlite3.connect(self.app.data / "library.sqlite", timeout=30)) as database:
            query = "SELECT pdn FROM texts JOIN games USING (id) WHERE NOT deleted"
            return [text for (text,) in database.execute(query)]

    def enter_game(self, moves):
        self.app.activate("enter-game")
        self.app.sees("Make the next move")
        self.app.find_board()
        self.app.type(moves + " ")
        self.app.sees_no("Starting Position")

    def comment(self, text):
        self.app.open_with("ctrl+m", "Done")
        self.app.type(text)

    def test_a_kill_in_the_middle_of_a_comment(self):
        app = self.app
        app.start()
        self.enter_game("cd4 ba5")
        self.comment("Half a thou")
        time.sleep(SECONDS_AT_RISK)
        app.kill()

        app.start()
        app.is_told("1 unsaved game was recovered")
        app.press("Open")
        app.find("Half a thou", "label")
        app.find_board()
        app.shows(after("c3-d4", "b6-a5"))

        app.keys("ctrl+w")
        app.sees("Save Changes?")
        app.press("Save to Library")
        app.wait_for_exit()
        self.assertIn("b6-a5 {Half a thou}", *self.library())
        self.assertEqual(list((app.data / "drafts").iterdir()), [])

    def test_escape_keeps_a_comment(self):
        app = self.app
        app.start()
        self.enter_game("cd4")
        self.comment("Central")
        app.keys("Escape")
        app.sees_no("Interesting Move")
        app.find("Central", "label")

        app.press("Undo")
        app.sees_no("Central")
        app.press("Redo")
        app.find("Central", "label")

    def test_a_comment_that_is_too_long_to_edit_is_kept_whole(self):
        app = self.app
        words = "word " * 7999
        app.write(path := app.home / "long.pdn", f"1. cd4 {{{words}end}} ba5 {{{words * 2}}} *")
        app.start(path, board=False)
        app.sees("Starting Position")
        app.keys("End", "ctrl+m")
        app.is_told("This comment is too long to be edited here")

        app.keys("Left")
        self.comment("123")
        app.sees("Too Much Text")
        app.keys("Escape")
        app.sees_no("Too Much Text")
        app.answer("Done", board=False)
        app.keys("ctrl+s")
        app.is_told("Saved to “long.pdn”")
        self.assertEqual(path.read_text().count("word"), 3 * 7999)
        self.assertIn("end12}", path.read_text())

    def test_the_unread_rest_of_a_stored_game_is_not_dropped_unasked(self):
        app = self.app
        app.start()
        self.enter_game("cd4 ba5")
        app.keys("ctrl+s")
        app.is_told("Saved to the library")
        app.quit()
        with closing(sqlite3.connect(app.data / "library.sqlite")) as database, database:
            database.execute("UPDATE texts SET pdn = '1. c3-d4 a1-h8 2. g3-h4 {Rest} *'")

        app.start()
        app.activate("library")
        app.find("1 game")
        app.keys("ctrl+f", "Return")
        app.find_board()
        self.comment("New")
        app.answer("Done", board=False)
        app.keys("ctrl+s")
        app.sees("Leave Out the Rest?")
        app.answer("Cancel", board=False)
        self.assertIn("{Rest}", *self.library())

    def test_a_game_is_saved_back_into_its_collection(self):
        app = self.app
        path = self.use_collection()
        app.start(path, board=False)
        app.sees("3 games")
        app.type("second")
        app.keys("Return")
        app.sees("Starting Position")
        self.comment("New")
        app.answer("Done", board=False)
        app.keys("ctrl+s")
        app.is_told("Saved to “club.pdn”")
        self.assertRegex(path.read_bytes().removeprefix(FIRST), rb'(?s)^\[GameType.*Second.*{New}')
        self.assertTrue(path.read_bytes().endswith(THIRD))

        # The list has the file as it is now.
        app.press("Back")
        app.until(lambda: app.is_enabled("Add All to Library"), "the list")
        app.has_focus("Search")
        app.keys("Return")
        app.find("New", "label")

    def test_a_game_that_changed_on_disk_is_saved_as_a_copy(self):
        app = self.app
        path = self.use_collection()
        app.start(path, board=False)
        app.sees("3 games")
        app.keys("Return")
        app.sees("Starting Position")
        self.comment("Mine")
        app.answer("Done", board=False)
        path.write_bytes(SECOND + THIRD)

        app.activate("back")
        app.sees("Save Changes?")
        app.activate("back")
        app.press("Save to File")
        app.sees("This game has changed in the file")
        app.sees_no("Replace")
        app.sees_no("Save Changes?")
        app.press("Save Copy")
        app.until(lambda: b"{Mine}" in path.read_bytes(), "the copy")
        self.assertTrue(path.read_bytes().startswith(SECOND + THIRD))

    def test_quitting_asks_while_the_game_cannot_be_saved(self):
        app = self.app
        app.start()
        app.save_file.mkdir()
        app.click("c3", "d4")
        app.sees("Game could not be saved")
        app.keys("ctrl+w")
        app.sees("Quit Without Saving?")
        app.answer("Cancel")

        app.save_file.rmdir()
        app.until(lambda: (app.saved("Moves") or "").startswith("c3-d4"), "the game to be saved")

    def test_games_are_added_to_a_collection(self):
        app = self.app
        path = self.use_collection()
        app.set_game("W:Wc3:Bd4")
        app.start()
        app.activate("save-as")
        app.sees("The file holds 3 games")
        app.answer("Cancel")
        self.assertEqual(path.read_bytes(), FIRST + SECOND + THIRD)

        app.click("c3", "e5")
        app.sees("White Wins")
        app.activate("add-to-file")
        app.is_told("Saved to “club.pdn”")

        app.keys("ctrl+l")
        app.sees("1 game")
        app.use_menu("Library Menu", "e")
        app.sees("The file holds 4 games")
        app.press("Add")
        app.is_told("1 game exported")
        self.assertEqual(path.read_bytes().removeprefix(FIRST + SECOND + THIRD).count(b"c3:e5"), 2)
        self.assertTrue(path.read_bytes().startswith(FIRST + SECOND + THIRD))

    def test_undo_and_redo_keep_the_library_as_it_is(self):
        app = self.app
        app.set_game("W:Wc3:Bd4")
        app.start()
        app.click("c3", "e5")
        app.sees("White Wins")
        app.keys("ctrl+l")
        app.sees("1 game")
        app.keys("Return")
        app.sees("Starting Position")
        self.comment("Mine")
        app.answer("Done", board=False)
        app.keys("ctrl+s")
        app.is_told("Saved to the library")

        app.activate("show-game")
        app.activate("undo")
        app.activate("redo")
        app.quit()
        self.assertIn("{Mine}", *self.library())

    def test_a_game_that_ends_while_the_library_is_busy(self):
        app = self.app
        app.set_game("W:Wc3:Bd4")
        app.start()
        app.keys("ctrl+l")
        app.sees("No Games Yet")
        app.go_to("Play")

        # As a long import would hold it.
        with closing(sqlite3.connect(app.data / "library.sqlite")) as database:
            database.execute("BEGIN IMMEDIATE")
            app.click("c3", "e5")
            app.sees("White Wins")
            app.activate("rematch")
            app.has_saved("Moves", "")
            app.kill()

        app.start()
        app.keys("ctrl+l")
        app.find("1 game")

    def test_discard_acts_on_the_page_that_was_asked_about(self):
        app = self.app
        app.start()
        self.enter_game("cd4")
        app.shows(after("c3-d4"))
        app.activate("back")
        app.sees("Save Changes?")
        app.activate("library")
        app.answer("Discard", board=False)

        app.sees("No Games Yet")
        app.activate("back")
        app.sees("Your Move")

    def test_a_slow_answer_does_not_reach_a_page_that_is_gone(self):
        app = self.app
        app.start()
        app.activate("library")
        app.sees("No Games Yet")

        with closing(sqlite3.connect(app.data / "library.sqlite")) as database:
            database.execute("BEGIN EXCLUSIVE")
            for action in ("puzzles", "back", "back", "back"):
                app.activate(action)

        # Its answer comes after theirs.
        app.activate("statistics")
        app.sees("0 puzzles solved")
        app.sees_no("to move and win")

    def test_a_second_copy_keeps_off_the_profile(self):
        app = self.app
        app.set_game(moves="c3-d4")
        app.start()
        alone = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "GTK_A11Y": "none"}

        with subprocess.Popen(app.command, env=os.environ | app.environment | alone) as second:
            try:
                title = "xdotool", "getactivewindow", "getwindowname"
                app.until(lambda: output_of(*title) == "Shashki Is Already Open", "the refusal")
                app.keys("Return")
                self.assertEqual(second.wait(60), 0)
            finally:
                second.kill()
        self.assertEqual(app.saved("Moves"), "c3-d4")

    def test_sleep_costs_no_time(self):
        app = self.app
        app.set_game(moves="c3-d4", extra=clock(60000, 4000, "60000"))
        app.start()
        app.activate("pause")
        app.process.send_signal(signal.SIGSTOP)
        time.sleep(4)
        app.process.send_signal(signal.SIGCONT)

        app.activate("pause")
        app.sees("Paused")
        app.until(lambda: 0 < int(app.saved("BlackRemaining")) <= 4000, "the time to be saved")
        self.assertEqual(app.saved("Declared"), "nothing")


if __name__ == "__main__":
    main()
