"""Reviewing a game, and finding its mistakes."""

import functools
import re

from case import WindowTest, main
from driver import cli, xdotool
from test_analysis import shows_arrow

START = "W:Wa1,b2,c1,c5,d2,e1,e3,f2,g1,g3,h2:Ba5,a7,b8,c7,d8,e7,f8,g5,g7,h6,h8"
MOVES = "c5-b6 a7:c5 b2-c3 c5-d4 c3:e5".split()
VERDICTS = {
    "forced": "Forced",
    "best": "Best Move",
    "good": "Good Move",
    "inaccuracy": "Inaccuracy",
    "mistake": "Mistake",
    "blunder": "Blunder",
}
MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def write_game(tags="", moves=MOVES):
    return f'{tags} [FEN "{START}"] {" ".join(moves)} *\n'


def after(n_plies):
    return cli("check", "-", text=write_game(moves=MOVES[:n_plies])).split("\t")[3][2:]


@functools.cache
def printed():
    """The command's lines as (ply, move, score, verdict, better move, explanation)."""
    rows = [line.split("\t") for line in cli("review", "-", text=write_game()).splitlines()]
    return [(int(ply), *rest) for ply, *rest in rows]


def mistakes():
    return [row for row in printed() if row[3] in ("mistake", "blunder")]


def title(row):
    ply, move, _, verdict, *_ = row
    return f"{(ply + 1) // 2}{'.' if ply % 2 else '…'} {move} · {VERDICTS[verdict]}"


class Review(WindowTest):
    def open(self, text):
        path = self.app.home / "game.pdn"
        path.write_text(text)
        self.app.start(path, board=False)

    def marks(self):
        listed = next(text for text in self.app.texts() if text.startswith("1.\t"))
        return re.findall(r"(\S+)\u202f\u202f([?!]+)", listed)

    def test_it_shows_what_the_command_prints(self):
        app = self.app
        self.open(write_game('[Hints "2"] [TakeBacks "1"]'))
        app.press("Review")
        self.app.wait_for_review()
        rows = printed()
        app.find("2 hints · 1 take-back")
        self.assertEqual(self.marks(), [(r[1], MARKS[r[3]]) for r in printed() if r[3] in MARKS])

        for side, own in (("White", rows[::2]), ("Black", rows[1::2])):
            counts = [sum(row[3] == verdict for row in own) for verdict in MARKS]
            pattern = r"{}’s accuracy: \d+%. Inaccuracies: {}, mistakes: {}, blunders: {}\."
            self.assertRegex("\n".join(app.texts()), pattern.format(side, *counts))

        app.keys("Home")
        for row in printed():
            app.keys("Right")
            app.find(title(row), "label")
            if row[3] in MARKS:
                reason = re.split(" What could follow:| The better line:", row[5])[0]
                app.find(f"{reason} Better was {row[4]}.", "label")
            else:
                app.sees_no("Better was")

        # The marks are no edit.
        app.press("Back")
        app.sees("Your Move")

    def test_finding_the_mistakes(self):
        app = self.app
        app.set_game(START, " ".join(MOVES))
        app.start()
        app.listen()
        app.keys("ctrl+g")
        app.sees("This counts as a hint")
        app.answer("Cancel")
        app.keys("ctrl+e")
        app.sees("Choose a piece")
        app.keys("ctrl+b")
        app.sees("This counts as a hint")
        app.answer("Cancel", board=False)
        app.activate("back")
        self.assertIsNone(app.saved("Hints"))
        app.activate("review")
        app.answer("Review", board=False)
        self.app.wait_for_review()
        app.hears(" · Blunder")
        app.has_saved("Hints", "1")

        app.keys("Home")
        for row in mistakes():
            app.keys("ctrl+Next")
            app.find(title(row), "label")
        self.assertFalse(app.is_enabled("Next Mistake"))
        app.press("Previous Mistake")
        app.find(title(mistakes()[-2]), "label")

        graph = app.find("Winning Chances")
        x, y = app.locate(graph)
        xdotool("mousemove", x - graph.box[2] // 2 + 3, y, "click", 1)
        app.find("Starting Position", "label")
        ply = mistakes()[0][0]
        across = round((graph.box[2] - 12) * (ply / len(MOVES) - 0.5))
        xdotool("mousemove", x + across, y, "click", 1)
        app.find(title(mistakes()[0]), "label")
        app.until(lambda: shows_arrow(app, mistakes()[0][4]), "the better move’s arrow")

        app.press("Show")
        app.until(lambda: app.pieces() not in (after(ply - 1), after(ply)), "the line to play")
        app.keys("Escape")
        app.find(title(mistakes()[0]), "label")
        app.shows(after(ply))

        app.press("Summary")
        app.press("Try Again")
        app.wait_for_menu()
        app.keys("w")
        app.sees_no("Winning Chances")
        app.find_board()
        app.shows(after(next(row[0] for row in mistakes() if row[0] % 2) - 1))

    def test_from_a_list_for_the_persons_side(self):
        app = self.app
        tags = '[White "Computer (Casual)"] [WhiteType "program"] [Black "Me"]'
        self.open(write_game(tags) + write_game())
        app.press("Add All to Library")
        app.is_told("2 games added")
        app.press("Review")
        self.app.wait_for_review()
        app.find(title(next(row for row in mistakes() if row[0] % 2 == 0)), "label")
        app.press("Try Again")
        app.sees_no("Winning Chances")
        app.find_board()
        app.shows(after(next(row[0] for row in mistakes() if row[0] % 2 == 0) - 1))

        app.keys("ctrl+l")
        app.find("2 games")
        app.type("casual")
        app.find("1 game")
        app.press("Review")
        self.app.wait_for_review()
        app.sees("Computer (Casual) – Me")

    def test_lines_are_stepped_through_and_added_to_the_game(self):
        app = self.app
        self.open(write_game())
        app.press("Review")
        app.wait_for_review()
        app.sees("The game was close before")
        app.press(title(mistakes()[0]))
        app.find("What could follow", "label")

        app.press("a7:c5", "")
        app.shows(after(2))
        app.keys("Left", "Left")
        app.shows(after(0))
        app.keys("Escape")
        app.shows(after(1))

        app.use_menu("Game Menu", "m")
        app.is_told("Review added")
        app.keys("ctrl+s")
        path = app.home / "game.pdn"
        annotated = cli("review", "-", "--pdn", text=write_game())
        app.until(lambda: path.read_text().strip() == annotated, path.read_text)

    def test_an_edit_outdates_the_later_verdicts(self):
        app = self.app
        self.open(write_game())
        app.press("Review")
        self.app.wait_for_review()
        marks = self.marks()
        app.keys("End", "ctrl+Prior")
        app.press("Edit")
        app.press("Delete This and Later Moves")
        app.until(lambda: 0 < len(self.marks()) < len(marks), "the later marks to go")
        app.press("Undo")
        app.until(lambda: self.marks() == marks, "the marks to come back")

        app.press("Start of the Game")
        app.click("e3", "d4")
        app.until(lambda: not self.marks(), "all the marks to go")
        app.press("Review")
        self.app.wait_for_review()
        app.keys("Home", "Right")
        app.sees("1. e3-d4 · ")

    def test_from_analysis_with_a_move_half_made(self):
        app = self.app
        self.open(write_game().replace("c5-b6", "23. c5-b6"))
        app.press("Review")
        app.wait_for_review()
        app.sees("before 25. c3:e5")
        app.press("Analyze")
        app.find_board()
        app.click("a7", "h4")
        app.keys("ctrl+g")
        app.sees("before 25. c3:e5")

    def test_cancel(self):
        app = self.app
        # Far longer than any computer can review while a button is pressed.
        shuffle = "c1-d2 b8-a7 d2-c1 a7-b8 "
        self.open(f'[FEN "W:WKc1,a1,a3,b2:BKb8,h8,h6,g7"] 1. {shuffle * 300}')
        app.press("Review")
        app.find("Reviewing the Game", "progress")
        app.keys("Right")
        app.find("1. c1-d2", "label")
        app.press("Cancel")
        app.sees_no("Reviewing the Game")
        app.sees_no("accuracy")


if __name__ == "__main__":
    main()
