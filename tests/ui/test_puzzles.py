"""Puzzles, and trying a game's mistakes again."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime, timezone
from pathlib import Path

from case import WindowTest, main
from driver import cli

ROWS = (Path(__file__).parents[2] / "data/puzzles/russian.tsv").read_text().splitlines()[1:]


def squares_of(move):
    return re.split("[-:]", move)


def ends_of(move):
    return move[:2], move[-2:]


class StillWindowTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.app.set_toolkit(animations=False)


class Puzzles(StillWindowTest):
    def read_lines(self):
        """The accepted lines of the puzzle that is being set, with the main one first."""
        self.app.sees("to move and win.")
        self.app.find_board()
        side = "W" if "White to move and win." in " ".join(self.app.texts()) else "B"
        self.fen = f"{side}:{self.app.pieces()}"
        self.assertEqual(self.app.is_flipped(), side == "B")
        (row,) = [row.split("\t") for row in ROWS if row.startswith(f"{self.fen}\t")]
        self.difficulty = row[1]
        return [line.split("|")[0].split() for line in row[4:]]

    def open_puzzles(self):
        self.app.start()
        self.app.listen()
        self.app.activate("puzzles")
        return self.read_lines()

    def play(self, line, enter):
        for ply in range(0, len(line), 2):
            self.app.heard.clear()
            enter(*squares_of(line[ply]))
            if ply + 1 < len(line):
                self.app.hears("Keep Going")

    def type_squares(self, *squares):
        self.app.keys(*"".join(squares))

    def find_wrong_move(self, line):
        return next(m for m in cli("moves", self.fen).split() if ends_of(m) != ends_of(line[0]))

    def has_heard_move_by(self, side):
        return any(message.startswith(side) for message in self.app.heard)

    def read_rating(self, direction):
        self.app.sees(f"Your rating is {direction}")
        return re.search(rf"{direction} \d+, to (\d+)", "\n".join(self.app.texts()))[1]

    def test_solving_by_pointer_raises_the_rating_for_good(self):
        self.play(self.open_puzzles()[-1], self.app.click)
        self.app.sees("Solved!")
        self.app.sees(f". Difficulty: {self.difficulty}")
        self.app.sees("Theme: ")
        rating, first = self.read_rating("up"), self.fen

        self.app.press("Next Puzzle")
        self.read_lines()
        self.assertNotEqual(self.fen, first)

        self.app.quit()
        self.app.start()
        self.app.keys("alt+2")
        self.app.sees(f"Your rating: {rating}, with 1 puzzle solved")
        self.app.sees("ratings are computed")
        self.app.activate("statistics")
        self.app.sees(f"Puzzle rating over time. Lowest 900, highest {rating}.")
        self.app.sees("0 of 21 lessons finished")

    def test_the_engine_waits_until_the_puzzle_is_solved(self):
        line = self.open_puzzles()[0]
        self.assertFalse(self.app.can("analyze") or self.app.can("play-from-here"))
        self.play(line, self.type_squares)
        self.app.sees("Solved!")
        self.assertTrue(self.app.can("analyze"))

    def test_wrong_move_by_keyboard_fails_once(self):
        self.app.set_settings(window_size="(360, 580)")
        line = self.open_puzzles()[0]
        start = self.app.pieces()
        wrong = self.find_wrong_move(line)
        opponent = "Black" if self.fen.startswith("W") else "White"

        for _ in range(2):
            self.app.heard.clear()
            self.type_squares(*squares_of(wrong))
            self.app.hears("Not Quite")
            self.app.until(lambda: self.has_heard_move_by(opponent), "the refutation")
            self.app.keys("Return")
            self.app.shows(start)
        self.play(line, self.type_squares)
        self.app.sees("Puzzle Finished")
        self.app.sees(f"Your rating: {self.read_rating('down')}")
        self.assertGreaterEqual(self.app.squares["a1"].box[2], 32)

        self.app.keys("Return")
        wrong = self.find_wrong_move(self.read_lines()[0])
        self.app.keys(*"".join(squares_of(wrong)), "alt+Left")
        self.app.sees("with 0 puzzles solved")

    def test_hint_counts_as_a_fail_and_the_moves_can_be_copied(self):
        line = self.open_puzzles()[0]
        self.app.press("Hint")
        self.app.sees(f"Move the Piece on {line[0][:2]}")
        self.app.press("Hint")
        self.app.sees(f"Play {line[0]}")
        self.play(line, self.app.click)
        self.app.sees("Your rating is down")

        pieces = self.app.pieces()
        self.app.keys("ctrl+c")
        self.app.is_told("Game copied")
        self.app.keys("ctrl+v")
        self.app.sees_no("Theme: ")
        self.app.find_board()
        self.app.keys("End")
        self.app.shows(pieces)

    def keep_far_from_midnight(self):
        """Puts the program in a time zone where it is about noon, and returns its day."""
        now = datetime.now(timezone.utc)
        self.app.environment["TZ"] = f"NOON{now.hour - 12:+}"
        return now.toordinal()

    def add_daily_try(self, day):
        self.run_sql("INSERT INTO tries VALUES (NULL, 'former', 0, ?, 900, ?, 0)", day, day)

    def run_sql(self, sql, *values):
        with closing(sqlite3.connect(self.app.data / "library.sqlite")) as library, library:
            library.execute(sql, values)

    def test_daily_puzzle_its_streak_and_a_theme(self):
        today = self.keep_far_from_midnight()
        self.app.start()
        self.app.listen()
        self.app.keys("alt+2")
        self.app.sees("Start a Streak")
        self.app.has_focus("Play Today’s Puzzle")
        self.app.keys("Return")
        line = self.read_lines()[0]

        self.app.keys("alt+s")
        self.app.hears("Day 1 of your streak")
        self.app.sees("Your rating is down")
        self.app.hears("from {} to {}".format(*ends_of(line[0])))
        self.app.find("More Puzzles", "button")

        self.add_daily_try(today - 2)
        self.app.press("Back")
        self.app.sees("Played today")
        self.app.sees("save your streak of 1 day")
        self.app.press("Yesterday’s Puzzle")
        self.assertNotEqual(self.read_lines()[0], line)
        self.app.keys("alt+s")
        self.app.sees("3 days in a row, your best yet!")

        self.app.press("Back")
        self.app.sees("3-Day Streak")
        self.app.sees_no("Yesterday’s Puzzle")
        self.app.tabs_to("Rules")
        self.app.keys("Tab")
        self.app.until(lambda: self.app.focus().startswith("3-Day Streak. Best: 3"), "the streak")
        self.app.tabs_to("Rated Puzzles", "Failed Puzzles", "Exercise Sets")
        self.app.tabs_to("Difficulty", "All Themes")
        self.app.keys("Right", "Return")
        self.read_lines()
        self.app.keys("alt+s")
        self.app.sees("Theme: Shot")
        self.app.has_setting("puzzle-theme='shot'")

    def test_a_difficulty_is_remembered_and_goes_with_a_theme(self):
        self.app.set_settings(puzzle_difficulty="'hard'", window_size="(820, 760)")
        self.app.start()
        self.app.keys("alt+2")
        self.app.sees("Puzzles rated 1500 to 1999")
        self.app.choose_next("Difficulty")
        self.app.has_setting("puzzle-difficulty='easy'")
        self.app.sees("None at this difficulty")
        self.assertFalse(self.app.is_enabled("Combination"))
        self.app.tabs_to("All Themes")
        self.app.keys("Return")
        self.read_lines()
        self.app.sees("Rated Puzzles: Easy")
        self.assertLess(int(self.difficulty), 1000)

    def test_a_failed_puzzle_is_solved_and_played_out(self):
        self.app.set_game(moves="c3-d4 b6-a5", level=1)
        self.app.start()
        self.app.listen()
        self.app.keys("alt+2")
        self.app.sees("with 0 puzzles solved")
        self.run_sql("INSERT INTO tries VALUES (NULL, '30a7b6b8', 0, 1, 800, 0, 0)")
        self.app.keys("alt+1", "alt+2")
        self.app.press("Failed Puzzles")
        self.app.until(lambda: self.app.focus().startswith("Difficulty: "), "its tile")
        self.app.keys("Return")
        self.play(self.read_lines()[0], self.type_squares)
        self.app.sees("You have 3 pieces each. Your king decides")

        self.app.press("Play Out")
        self.app.sees("Abandon the Current Game?")
        self.app.answer("Abandon")
        self.app.until(lambda: len(self.app.saved("Moves").split()) == 6, "the computer’s move")
        self.assertIn("c7-b8 e5-f4 b8:h2", self.app.saved("Moves"))

        self.app.keys("alt+2")
        self.app.press("Done")
        self.app.sees("No Failed Puzzles")
        self.app.has_focus("More Puzzles")
        self.app.keys("Return")
        self.app.sees("with 1 puzzle solved")
        self.app.has_focus("Rated Puzzles")

    def test_damaged_progress_is_reported_and_kept(self):
        path = self.app.data / "library.sqlite"
        self.app.write(path, "not a database " * 20)
        self.open_puzzles()
        self.app.sees("Puzzle progress cannot be kept")
        self.app.keys("alt+s")
        self.app.sees("Theme: ")
        self.assertEqual(path.read_text(), "not a database " * 20)


class TryAgain(StillWindowTest):
    """White misses a shot, and Black leaves a man hanging."""

    def retry(self, mnemonic):
        path = self.app.home / "game.pdn"
        path.write_text('[FEN "W:Wd4,e3,f2,h2:Bb6,d8,f6,h6"]\n1. e3-f4 h6-g5 *\n')
        self.app.start(path)
        self.app.activate("review")
        self.app.wait_for_review()
        self.app.press("Try Again")
        self.app.wait_for_menu()
        self.app.keys(mnemonic)
        self.app.sees("Find a better move")
        self.app.find_board()

    def test_both_sides_by_pointer(self):
        self.retry("a")
        self.app.sees("Mistake 1 of 2")
        self.app.click("e3", "f4")
        self.app.sees("That misses something stronger")
        self.app.sees_no("d4-e5")
        self.app.press("Try Again")
        self.app.click("d4", "e5")
        self.app.sees("That is the best move")
        self.app.shows("Wa7,f2,h2:Bd8,h6")

        self.app.press("Next Mistake")
        self.app.sees("The game went h6-g5")
        self.app.until(self.app.is_flipped, "Black’s side of the board")
        self.app.click("b6", "c5")
        self.app.sees("White takes it with d4:b6")
        self.app.shows("Wb6,f2,f4,h2:Bd8,f6,h6")
        self.app.press("Try Again")
        self.app.click("d8", "c7")
        self.app.sees("That is a good move. You corrected 2 of 2 mistakes.")
        self.app.press("Done")
        self.app.sees("accuracy")

    def test_one_side_by_keyboard_at_360(self):
        self.app.set_settings(window_size="(360, 720)")
        self.retry("w")
        self.app.sees("Mistake 1 of 1")
        self.app.keys("ctrl+h")
        self.app.sees("Move the Piece on d4")
        self.app.keys("alt+s")
        self.app.sees("The best move is d4-e5. White gives 1 piece with d4-e5 and takes 2.")
        self.app.sees("You corrected 0 of 1 mistake.")
        self.app.keys("Return")
        self.app.sees("accuracy")

    def test_leaving_while_a_move_is_judged(self):
        self.retry("b")
        self.app.keys("b", "6", "a", "5", "alt+Left")
        self.app.sees("accuracy")


if __name__ == "__main__":
    main()
