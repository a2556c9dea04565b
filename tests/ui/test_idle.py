"""A program that is left alone sleeps, whatever it shows."""

import time
from pathlib import Path

from case import WindowTest, main

GAME = '[White "First"] [Black "Second"] 1. c3-d4 {A note} b6-a5 *\n'
# Longer than a clock's tick, so that no timer in the program can fall between two looks.
QUIET_SECONDS = 1.1
LONG_SILENCE_SECONDS = 22


class IdleTest(WindowTest):
    def falls_asleep(self, what):
        def slept():
            before = self.app.wake_ups()
            time.sleep(QUIET_SECONDS)
            return self.app.wake_ups() == before

        self.app.until(slept, f"the program to sleep on “{what}”")

    def sleeps_on(self, text):
        self.app.sees(text)
        self.falls_asleep(text)


class Pages(IdleTest):
    def open_file(self, text):
        self.app.write(path := self.app.home / "games.pdn", text)
        self.app.start(path, board=False)

    def test_the_game_and_the_library(self):
        app = self.app
        app.set_game("W:Wc3:Bd4")
        app.start()
        self.sleeps_on("White to Move")
        app.activate("library")
        self.sleeps_on("No Games Yet")
        app.activate("back")
        app.find_board()
        app.keys("c", "3", "e", "5")
        self.sleeps_on("Rematch")
        app.activate("library")
        self.sleeps_on("1 game")
        app.activate("show-game")
        self.sleeps_on("Rematch")

    def test_a_file_and_its_games(self):
        app = self.app
        self.open_file(2 * GAME)
        self.sleeps_on("2 games")
        app.keys("Return")
        self.sleeps_on("Starting Position")
        app.activate("review")
        app.wait_for_review()
        self.falls_asleep("the review")

    def test_editors_and_exercises(self):
        self.app.start()
        for action, text in (
            ("enter-game", "Type a Move"),
            ("edit-position", "Choose a piece"),
            ("learn", "Next Lesson"),
            ("lessons", "Hint"),
            ("statistics", "0 puzzles solved"),
            ("go-to-puzzles", "Start a Streak"),
            ("puzzles", "to move and win."),
        ):
            self.app.activate(action)
            self.sleeps_on(text)

    def test_dialogs(self):
        app = self.app
        app.start()
        for action, window, text in (
            ("new-game", True, "Two Players"),
            ("join", True, "Invite link"),
            ("preferences", False, "Perfect Endings"),
        ):
            app.activate(action, window)
            self.sleeps_on(text)
            shown = app.find(text)
            app.keys("Escape")
            app.until(lambda: shown not in list(app.nodes()), "the dialog to close")
        self.falls_asleep("the game")


class Sounds(IdleTest):
    def test_a_stream_is_kept_and_sleeps(self):
        app = self.app
        for name in ("GTK_MEDIA", "GTK_EXE_PREFIX"):
            del app.environment[name]
        # Without a sound card GStreamer warns, and plays to nowhere.
        app.environment["G_DEBUG"] = "fatal-criticals"
        app.allow_toolkit_leaks()
        app.set_game()
        app.start()
        app.click("c3", "d4")
        self.sleeps_on("Black to Move")
        if not (players := self.player_threads()):
            self.skipTest("GTK has no media backend")

        time.sleep(LONG_SILENCE_SECONDS)
        app.click("b6", "a5")
        self.sleeps_on("White to Move")
        self.assertEqual(self.player_threads(), players)

    def player_threads(self):
        names = Path(f"/proc/{self.app.process.pid}/task").glob("*/comm")
        return {path.parent.name for path in names if path.read_text().startswith("GstPlay")}


if __name__ == "__main__":
    main()
