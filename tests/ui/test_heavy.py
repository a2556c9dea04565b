"""Files that are costly to show. GTK's cost for a text grows faster than its paragraphs' lengths,
so those are what is counted."""

import re
import shutil
import signal
from pathlib import Path

import portal
from case import WindowTest, main
from driver import xdotool

LONGEST_PARAGRAPH = 4100
OMISSION = "The rest is too long to show."
MOVE = re.compile(r"[a-h][1-8]-[a-h][1-8]")
# Two kings that never meet, each with two squares to go to.
FEN = "W:WKb2:BKh6"
ROADS = ("a1", "b2", "c3"), ("h6", "g5", "f4")
LONG_GAME = """g3-h4 d6-e5 h2-g3 b6-a5 e3-f4 h6-g5 f4:h6 e5-d4 c3:e5 f6:d4 d2-e3 c7-b6 e3:c5
    b6:d4 b2-c3 d4:b2 a1:c3 b8-c7 c1-b2 e7-f6 c3-b4 a5:c3:a1 g1-h2 f6-e5 a3-b4 c7-d6
    f2-e3 d8-c7 e1-f2 f8-e7 h6:f8 e5-f4 g3:e5 a1:f6 h4-g5 f6:h4:e1:a5 e3-d4""".split()
NOISE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 800"><filter id="f">'
    '<feTurbulence baseFrequency=".02" numOctaves="6"/></filter>'
    + 60 * '<rect width="800" height="800" opacity=".1" filter="url(#f)"/>'
    + "</svg>"
)


def write_tree(size, kings=("b2", "h6"), side=0):
    """Of about that many moves, forking at each."""
    start = kings[side]
    ends = [square for square in ROADS[side] if square != start][:size]
    texts = []
    for end in ends:
        moved = (end, kings[1]) if side == 0 else (kings[0], end)
        texts.append((f"{start}-{end}", write_tree(size // len(ends) - 1, moved, 1 - side)))
    if not texts:
        return ""
    (move, rest), *others = texts
    return " ".join([move, *(f"({other} {line})" for other, line in others), rest])


class Records(WindowTest):
    def open(self, moves):
        """Gives the score sheet's text."""
        app = self.app
        app.write(path := app.home / "heavy.pdn", f'[FEN "{FEN}"] {moves} *')
        app.start(path, board=False)
        app.sees("Starting Position")
        app.find_board()
        return self.read_sheet()

    def read_sheet(self):
        sheet = self.app.find("Moves", "group")
        text = self.app.until(lambda: "".join(node.content for node in sheet.walk()), "the moves")
        self.assertLess(max(map(len, text.split("\n"))), LONGEST_PARAGRAPH)
        return text

    def test_a_tree_of_ten_thousand_moves(self):
        app, tree = self.app, write_tree(11000)
        moves = MOVE.findall(tree)
        self.assertGreater(len(moves), 8000)
        self.assertEqual(MOVE.findall(self.open(tree)), moves)
        app.keys("Right", "Down", "Right")
        app.shows("WKc3:BKg5")

        app.activate("analyze")
        app.find("Comment", "button")
        app.find_board()
        app.squares["c3"].do_action()
        app.squares["e1"].do_action()
        app.shows("WKe1:BKg5")
        self.assertEqual(len(MOVE.findall(self.read_sheet())), len(moves) + 1)

    def test_a_tree_too_large_to_list(self):
        text = self.open(write_tree(100_000))
        self.assertTrue(text.endswith(OMISSION))
        self.app.keys("Right", "Right")
        self.app.shows("WKa1:BKg5")

    def test_comments_of_ten_megabytes(self):
        words, solid = 600_000 * "Some words here. ", 5_000_000 * "я"
        text = self.open(f"b2-a1 {{{words}}} (b2-c3 {{{solid}}}) h6-g5")
        self.assertEqual(MOVE.findall(text), ["b2-a1", "b2-c3", "h6-g5"])
        self.assertEqual(text.count(OMISSION), 2)
        self.assertLess(len(text), 110_000)
        self.app.keys("Right", "ctrl+m")
        self.app.sees("too long to be edited here")
        self.app.keys("Right")
        self.app.shows("WKa1:BKg5")

    def test_a_long_comment_is_shown_whole(self):
        comment = " ".join(f"Sentence number {number}." for number in range(2000))
        lines = self.open(f"b2-a1 {{{comment}}}").split("\n")[1:]
        self.assertEqual(" ".join(lines), comment)
        self.assertTrue(all(line.endswith(".") for line in lines))


class BusyComputer(WindowTest):
    def test_a_click_behind_a_new_move_lands_where_it_was_aimed(self):
        app, moves = self.app, LONG_GAME
        app.set_toolkit(animations=False)
        app.set_game(moves=" ".join(moves[:-1]))
        app.start()
        sheet, latest = app.find("Moves", "group"), app.pieces()
        app.locate_still(sheet)
        left, top = app.corner(sheet)
        click = "mousemove", left + 70, top + 60, "click", 1
        xdotool(*click)
        aimed_at = app.until(lambda: app.pieces() != latest and app.pieces(), "an earlier move")
        app.keys("End")
        app.shows(latest)

        app.process.send_signal(signal.SIGSTOP)
        app.keys(*re.sub("[-:]", "", moves[-1]))
        xdotool(*click)
        app.process.send_signal(signal.SIGCONT)
        app.has_saved("Moves", " ".join(moves))
        app.sees("Looking Back")
        app.shows(aimed_at)


class Themes(WindowTest):
    def test_a_slow_theme_is_refused_everywhere(self):
        app, refusal = self.app, "board.svg: The picture takes too long to draw"
        shutil.copytree(Path(__file__).parents[2] / "data/themes/wood", app.data / "themes/noise")
        app.write(app.data / "themes/noise/board.svg", NOISE)
        app.set_settings(theme="'noise'")
        diagram = app.home / "diagram.png"
        desktop = self.enterContext(portal.serving(None, diagram))
        app.allow_toolkit_leaks()
        app.environment["GDK_DEBUG"] += ",portals"
        app.start()
        app.until(lambda: min(app.color_of("a1")) > 150 > max(app.color_of("d4")[1:]), "the board")

        app.press("Details")
        app.sees(refusal)
        app.keys("Escape")
        app.sees_no(refusal)

        app.activate("export-png")
        app.until(lambda: desktop.files_chosen and diagram.exists(), "the diagram")

        app.press("Theme")
        app.sees("High Contrast")
        app.sees(refusal)


if __name__ == "__main__":
    main()
