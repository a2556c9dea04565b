"""The analysis board: the engine's opinion, variations and comments."""

import re
import time
from pathlib import Path

from case import WindowTest, main
from desktop import output_of
from driver import xdotool
from test_records import after

GAME = '[White "First"] [Black "Second"] 1. c3-d4 b6-a5 2. d4-c5 d6:b4 3. a3:c5 1-0\n'
LINE_NAME = re.compile(r"[a-h][1-8][-:][a-h][1-8].*, ")
HASH_KILOBYTES = 32 * 1024


def shows_arrow(app, move):
    """Whether the board is blue halfway along a move of one hop."""
    (x, y), (to_x, to_y) = (app.locate(app.squares[square]) for square in (move[:2], move[3:]))
    crop = f"1x1+{(x + to_x) // 2}+{(y + to_y) // 2}"
    blueness = ["-format", "%[fx:b-r]", "info:"]
    return float(output_of("import", "-window", "root", "-crop", crop, *blueness)) > 0.2


class Analysis(WindowTest):
    def analyze(self, text):
        path = self.app.home / "game.pdn"
        path.write_text(text)
        self.app.start(path, board=False)
        self.app.press("Analyze")
        self.app.find("Comment", "button")
        self.app.find_board()
        self.app.locate_still(self.app.squares["a1"])

    def lines(self):
        return [n for n in self.app.nodes() if LINE_NAME.match(n.name)]

    def lists(self, moves):
        """Waits for the move list to hold this, however it is spaced."""
        self.app.until(
            lambda: any(moves in " ".join(text.split()) for text in self.app.texts()),
            lambda: f"“{moves}” among {self.app.texts()}",
        )

    def read_process(self, name):
        return Path(f"/proc/{self.app.process.pid}/{name}").read_text()

    def is_busy(self):
        def ticks():
            return sum(map(int, self.read_process("stat").rpartition(")")[2].split()[11:13]))

        before = ticks()
        time.sleep(0.4)
        return ticks() > before

    def has_hash_table(self):
        """Whether as much as the table's size is mapped, in use and backed by no file."""
        areas = re.findall(r"00:00 0 *\n(?:.*\n)*?Rss: +(\d+)", self.read_process("smaps"))
        return any(int(size) > HASH_KILOBYTES // 2 for size in areas)

    def test_from_the_move_shown_in_a_match(self):
        app = self.app
        app.set_game(moves="c3-d4 b6-a5 d4-c5 d6:b4 a3:c5 f6-g5")
        app.start()
        app.keys("Prior")
        app.sees("Looking Back")
        app.listen()
        app.keys("ctrl+b")
        app.answer("Analyze", board=False)
        app.find("Kol", "label")
        app.find_board()
        app.shows(after("c3-d4", "b6-a5", "d4-c5", "d6:b4", "a3:c5"))
        app.until(lambda: len(self.lines()) == 3, "three lines")
        app.hears("Best move: ")
        self.assertEqual(sum("Best move: " in message for message in app.heard), 1)

        app.keys("Home")
        app.sees_no("Kol")
        app.until(lambda: app.focus().startswith("1. ") or app.keys("shift+Tab"), "a line's focus")
        app.keys("Right", "Right")
        app.sees("Computer’s Line: 1… ")
        app.keys("Escape")
        app.sees("Starting Position")
        app.shows(after())
        self.assertEqual(len(app.saved("Moves").split()), 6)

    def test_a_position_from_the_editor(self):
        app = self.app
        app.set_game("W:Wa3,f2:Ba5")
        app.start()
        app.keys("ctrl+e")
        app.press("Analyze")
        app.find("White wins in 2", "label")
        app.find("White’s chances: 100%")
        app.find_board()
        best = self.lines()[0].name
        self.assertRegex(best, "f2-[eg]3 a5-b4 a3:c5, White wins in 2, 1 half-move to")
        app.find("Exact", "label")
        app.until(lambda: shows_arrow(app, best[:5]), "the best move’s arrow")

        app.click("a5")
        app.sees("your opponent’s")
        app.click("f2")
        app.sees_no("your opponent’s")

        # A move on a line that is being looked at keeps the line.
        app.press(f"1. {best[:5]}")
        app.sees("Computer’s Line")
        app.type("a5b4")
        app.find("White wins in 1", "label")
        self.lists(f"1. {best[:5]} a5-b4")
        app.press("Insert as Variation")
        app.sees("Black has no pieces left")
        app.until(lambda: not self.lines(), "the lines to go")

    def test_the_games_own_draw_rules(self):
        app = self.app
        position = '[FEN "W:Wa1,c1,Kb2:BKh6"]'
        self.analyze(f"{position} *")
        app.find("White wins", "label")
        app.quit()

        self.analyze(f'{position} [DrawRules "tournament"] *')
        app.until(lambda: any(re.fullmatch(r"\+[\d.]+", text) for text in app.texts()), "a score")
        app.sees_no("White wins")

    def test_variations_and_comments_are_saved(self):
        app = self.app
        app.allow_toolkit_leaks()
        self.analyze(GAME)
        self.assertFalse(app.is_enabled("Delete Variation"))
        app.click("g3", "h4", "f6", "e5")
        self.lists("1. c3-d4 (1. g3-h4 f6-e5) 1. … b6-a5")

        app.open_with("ctrl+m", "Interesting Move")
        app.type("<b>Bold & sharp")
        app.press("Interesting Move")
        app.answer("Done")
        self.lists("f6-e5!? <b>Bold & sharp)")

        # A finished game does not grow.
        app.press("Start of the Game")
        app.press("End of the Game")
        app.click("f6", "g5")
        self.lists("3. a3:c5 (3. a3:c5 f6-g5)")
        app.press("Delete Variation")
        app.sees_no("f6-g5)")
        app.press("Undo")
        self.lists("3. a3:c5 (3. a3:c5 f6-g5)")

        target = app.home / "analysis.pdn"
        app.keys("ctrl+shift+s")
        app.choose_file(target)
        app.until(lambda: target.exists() and target.read_text(), "the saved game")
        self.assertIn(
            "1. c3-d4 (1. g3-h4 f6-e5!? {<b>Bold & sharp}) 1... b6-a5 2. d4-c5 d6:b4 3. a3:c5 "
            "(3. a3:c5 f6-g5)",
            " ".join(target.read_text().split()),
        )

        app.keys("Home", "Next")
        app.type("f6g5")
        app.keys("ctrl+u")
        self.lists("1. … f6-g5 (1… b6-a5 2. d4-c5")

        # A pasted copy has no file, so it saves to the library.
        app.keys("ctrl+c", "ctrl+v")
        app.sees("Starting Position")
        app.keys("ctrl+s")
        app.is_told("Saved to the library")
        app.keys("ctrl+l")
        app.find("1 game")
        app.keys("Return")
        self.lists("1. c3-d4 (1. g3-h4 f6-e5!? <b>Bold & sharp) 1. … f6-g5 (1… b6-a5 2. d4-c5")

    def test_drawing(self):
        app = self.app
        app.set_settings(analysis_lines="uint32 1")
        self.analyze("{Start [%csl Yd4]} 1. c3-d4 *")
        app.until(lambda: len(self.lines()) == 1, "one line")
        app.sees_no("%csl")
        app.listen()

        start, end = (app.locate(app.squares[square]) for square in ("d4", "e5"))
        xdotool("keydown", "shift", "mousemove", *start, "mousedown", 3)
        xdotool("mousemove", *end, "mouseup", 3, "keyup", "shift")
        app.keys("ctrl+k")
        app.press("Blue", "")
        app.type("f4g5")
        app.hears("Blue arrow from f4 to g5")
        app.until(lambda: shows_arrow(app, "f4-g5"), "the arrow")
        app.click("h4")
        app.keys("Escape")
        app.type("c3d4")
        app.sees_no("Starting Position")

        app.keys("Home", "ctrl+shift+k", "ctrl+z", "ctrl+s")
        saved = "{[%csl Yd4,Bh4][%cal Rd4e5,Bf4g5] Start}"
        app.until(lambda: saved in (app.home / "game.pdn").read_text(), "the saved drawing")

    def test_the_engine_runs_only_in_sight(self):
        app = self.app
        app.set_toolkit(animations=False)
        # Or a sanitized build would hold on to what is freed.
        app.environment["ASAN_OPTIONS"] = "quarantine_size_mb=0"
        self.analyze(GAME)
        app.press("Think Without Limit")
        window = output_of("xdotool", "getactivewindow")
        ways = (
            (lambda: app.keys("alt+Home"), lambda: app.keys("alt+Right")),
            (lambda: xdotool("windowminimize", window), lambda: xdotool("windowactivate", window)),
            (lambda: app.press("Analyze"), lambda: app.press("Analyze")),
        )

        # A search that has run to its end keeps its memory, so this one cannot pass by waiting.
        for leave, come_back in ways:
            app.until(self.has_hash_table, "the engine to start")
            leave()
            app.until(lambda: not self.has_hash_table(), "the memory to be given back")
            app.until(lambda: not self.is_busy(), "the engine to stop")
            come_back()
        app.until(self.is_busy, "the engine to start again")


if __name__ == "__main__":
    main()
