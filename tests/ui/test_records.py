"""Opening, replaying, entering and exporting games and positions."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import accessible
import portal
from case import WindowTest, main
from driver import START, cli, xdotool

ANNOTATED = """[White "<i>First"] [Black "Второй"] [Event "Club & cup"]
1. c3-d4 {Takes the <b>center} b6-a5 (1... f6-g5 {A side line} 2. g3-h4) 2. d4-c5 d6:b4 1-0
"""
SEVERAL = ANNOTATED + '[White "Third"] 1. a3-b4 b6-a5 2. b4-b5 *\n[White "Fourth"] 1. g3-h4 *\n'


def after(*moves):
    """The pieces after some moves from the start."""
    return cli("check", "-", text=f"1. {' '.join(moves)} *").split("\t")[3][2:]


class Records(WindowTest):
    def write_file(self, text, encoding="utf-8"):
        path = self.app.home / "games.pdn"
        path.write_text(text, encoding=encoding)
        return path

    def wait_for_board(self, text):
        self.app.sees(text)
        self.app.find_board()

    def test_stepping_through_comments_and_variations(self):
        app = self.app
        app.set_game(moves="a3-b4")
        app.start(self.write_file(ANNOTATED, "cp1251"), board=False)
        self.wait_for_board("<i>First – Второй")
        app.keys("Right")
        app.shows(after("c3-d4"))
        app.find("Takes the <b>center", "label")
        app.listen()
        app.keys("Right", "Down")
        app.find("A side line", "label")
        app.hears("1… f6-g5. A side line. Other moves here: b6-a5")
        app.press("Next Move")
        app.shows(after("c3-d4", "f6-g5", "g3-h4"))
        app.keys("Home", "End")
        app.shows(after("c3-d4", "b6-a5", "d4-c5", "d6:b4"))

        left, top = app.corner(app.find("Moves"))
        xdotool("mousemove", left + 70, top + 18, "click", 1)
        app.shows(after("c3-d4"))

        app.go_to("Play")
        self.wait_for_board("Black to Move")
        app.shows(after("a3-b4"))
        app.go_to("Games")
        self.wait_for_board("Второй")
        app.shows(after("c3-d4"))

    def test_the_moves_open_from_a_button_at_360(self):
        app = self.app
        app.set_settings(window_size="(360, 600)")
        app.set_game(moves="c3-d4 b6-a5")
        app.start()
        hidden = set(app.nodes())
        app.press("Moves")

        def opened(text):
            fresh = (node for node in app.nodes() if node not in hidden)
            return next((node for node in fresh if text in node.name + node.content), None)

        app.until(lambda: opened("c3-d4"), "the moves")
        opened("Start of the Game").do_action()
        app.shows(START[2:])

    def test_a_file_of_several_games(self):
        app = self.app
        app.allow_toolkit_leaks()
        app.start()
        app.keys("ctrl+o")
        app.choose_file(self.write_file(SEVERAL, "utf-16"))
        app.sees("3 games")
        app.sees("1 game has an error")
        app.type("third")
        app.sees_no("Fourth")
        app.keys("Return")
        self.wait_for_board("The Game Breaks Off Here")
        app.sees("b4-b5")
        app.shows(after("a3-b4", "b6-a5"))
        app.keys("ctrl+shift+s")
        app.sees("Leave Out the Rest?")
        app.answer("Cancel")
        app.press("Back")
        app.sees("games.pdn")

    def test_a_file_that_cannot_be_read(self):
        app = self.app
        app.start(app.home / "absent.pdn", board=False)
        app.sees("Could Not Open")
        app.sees("No such file")

    def test_dropping_a_file(self):
        app = self.app
        app.allow_toolkit_leaks()
        app.start()
        x, y = app.locate(app.squares["d4"])
        script = Path(__file__).with_name("drag_source.py")
        source = [sys.executable, script, self.write_file(ANNOTATED)]
        with subprocess.Popen(source, stdout=subprocess.PIPE) as process:
            try:
                process.stdout.readline()
                xdotool("mousemove", 20, 20, "sleep", 0.3, "mousedown", 1)
                for step in range(1, 11):
                    xdotool("mousemove", 20 + (x - 20) * step // 10, y * step // 10, "sleep", 0.1)
                xdotool("mouseup", 1)
                app.sees("<i>First – Второй")
            finally:
                process.terminate()

    def test_looking_back_does_not_disturb_the_game(self):
        app = self.app
        app.set_game(moves="c3-d4 b6-a5", level=8)
        app.start()
        app.keys("g", "3", "h", "4", "Home", "Next")
        app.until(lambda: len(app.saved("Moves").split()) == 4, "the computer's reply")
        app.sees("Looking Back")
        app.shows(after("c3-d4"))
        app.press("Return")
        app.shows(after(*app.saved("Moves").split()))
        app.sees("Your Move")

    def test_copy_paste_and_play_from_here(self):
        app = self.app
        app.set_game(moves="c3-d4 b6-a5")
        app.start()
        app.keys("ctrl+c", "ctrl+v")
        self.wait_for_board("Player 1 – Player 2")
        app.keys("Right", "ctrl+shift+c", "ctrl+v")
        self.wait_for_board("Choose a piece")
        app.shows(after("c3-d4"))

        app.press("Play…")
        app.press("Start")
        app.answer("Abandon", board=False)
        self.wait_for_board("Your Move")
        app.has_saved("Start", "B:" + after("c3-d4"))
        self.assertEqual(app.saved("FirstPlayerSide"), "black")

    def test_entering_a_scoresheet(self):
        app = self.app
        app.allow_toolkit_leaks()
        app.start()
        app.activate("enter-game")
        self.wait_for_board("Make the next move")
        app.type("cd4 ba5 gh4 fg5 hg9")
        app.keys("Return")
        app.shows(after("c3-d4", "b6-a5", "g3-h4", "f6-g5"))
        app.until(lambda: "hg9" in app.texts(), "the bad move to stay in the entry")
        app.keys("ctrl+a", "BackSpace")
        app.click("h4", "f6")

        # A correction that the later moves survive, and one that they do not.
        app.press("Start of the Game")
        app.click("e3", "d4")
        app.press("End of the Game")
        app.shows(after("e3-d4", "b6-a5", "g3-h4", "f6-g5", "h4:f6"))
        app.press("Start of the Game")
        app.click("g3", "f4")
        app.is_told("3 later moves no longer fit")
        app.press("Undo")
        app.press("Redo")
        app.shows(after("g3-f4"))
        app.press("Undo")

        app.open_with("ctrl+i", "Event")
        app.until(lambda: accessible.having("focused", app.nodes()), "the entry to be spoken")
        app.type('A "quoted" name')
        app.choose_next("Result")
        app.answer("Done")
        app.press("Back")
        app.sees("Save Changes?")
        app.answer("Cancel")

        target = app.home / "entered.pdn"
        app.keys("ctrl+shift+s")
        app.choose_file(target)
        app.until(lambda: target.exists() and target.read_text(), "the saved game")
        self.assertIn('[White "A \\"quoted\\" name"]', target.read_text())
        self.assertIn('[Result "1-0"]', target.read_text())
        self.assertIn("1. e3-d4 b6-a5 2. g3-h4 f6-g5 3. h4:f6", target.read_text())
        app.press("Back")
        self.wait_for_board("Your Move")

    def test_position_editor(self):
        app = self.app
        app.allow_toolkit_leaks()
        app.start()
        app.keys("ctrl+e")
        self.wait_for_board("Choose a piece")
        app.shows(START[2:])
        app.click("d4")
        app.sees("White has more than 12 pieces")
        app.press("Clear")
        app.click("b8")
        app.sees("b8 stands on its crowning row")
        app.press("White King")
        app.click("b8")
        app.sees("Each side needs at least one piece")
        app.press("Black Man")
        app.listen()
        app.type("h6")
        app.hears("White to Move")
        app.press("Black’s Move")
        app.sees("Black to Move")
        app.shows("WKb8:Bh6")

        app.drag("h6", "f4")
        app.shows("WKb8:Bf4")
        app.drag("b8", "f4")
        app.shows("WKf4:Bb8")
        app.keys("shift+Return")
        app.hears("Choose where to put the piece on b8")
        app.type("h6")
        app.shows("WKf4:Bh6")
        app.keys("shift+Return", "Escape", "Return")
        app.shows("WKf4:B")
        app.keys("ctrl+z")
        app.shows("WKf4:Bh6")

        for kind, signature in (("png", b"\x89PNG"), ("svg", b"<?xml")):
            target = app.home / f"diagram.{kind}"
            app.activate(f"export-{kind}")
            app.choose_file(target)
            app.until(lambda: target.exists() and target.stat().st_size > 10000, "the diagram")
            self.assertTrue(target.read_bytes().startswith(signature))

        app.press("Back")
        app.sees("Save Changes?")
        app.answer("Discard", board=False)
        app.sees("Your Move")

    def test_unsaved_work_holds_up_logging_out(self):
        app = self.app
        desktop = self.enterContext(portal.serving(None, app.home / "saved.pdn"))
        logout = 1, "There are unsaved changes"

        def inhibitors_are(*expected):
            held = desktop.inhibitors.values()
            app.until(lambda: tuple(held) == expected, lambda: f"{expected}, not {held}")

        app.allow_toolkit_leaks()
        app.environment["GDK_DEBUG"] += ",portals"
        app.start()
        app.activate("enter-game")
        self.wait_for_board("Type a Move")
        app.click("c3", "d4")
        inhibitors_are(logout)
        app.activate("save-as")
        inhibitors_are()
        app.click("b6", "a5")
        inhibitors_are(logout)
        app.press("Back")
        app.answer("Discard", board=False)
        inhibitors_are()

    def raise_two_errors(self):
        """Returns the first notice's close button. A read of freed memory now crashes."""
        app = self.app
        desktop = self.enterContext(portal.serving(None, app.home / "missing/saved.pdn"))
        app.allow_toolkit_leaks()
        app.environment["GDK_DEBUG"] += ",portals"
        app.environment |= {"G_SLICE": "always-malloc", "MALLOC_PERTURB_": "85"}
        app.add_sanitizer_options("max_free_fill_size=256")
        app.start()
        # The same error twice has one notice, and another error a second.
        for attempt, folder in enumerate(("missing", "missing", "log"), 1):
            desktop.files["SaveFile"] = app.home / folder / "saved.pdn"
            app.activate("export-svg")
            app.until(lambda: desktop.files_chosen == attempt, "the portal to answer")
            app.locate_still(app.find("Details", "button"))
        return app.find("Details", "button").parent.children[-1]

    def test_hasty_clicks_on_a_row_of_errors(self):
        app = self.app
        x, y = app.locate_still(self.raise_two_errors())
        # Low on the button, which the next notice's reaches as it rises.
        xdotool("mousemove", x, y + 12, "click", "--repeat", 10, "--delay", 20, 1, "sleep", 1)
        app.click("c3", "d4")
        app.until(lambda: "d4" in app.pieces(), "the move")

    def test_closing_a_rising_notice_on_a_slow_machine(self):
        app, first = self.app, self.raise_two_errors()
        overlay = first.parent.parent

        def close_button_of_second():
            buttons = [notice.children[-1] for notice in overlay.children[1:]]
            return next((button for button in buttons if button != first), None)

        first.do_action()
        app.until(close_button_of_second, "the second notice").do_action()
        # GTK takes 250 ms to press a button. After a stall, the notice's rising and its fading
        # end in the same frame.
        time.sleep(0.3)
        app.process.send_signal(signal.SIGSTOP)
        time.sleep(0.6)
        app.process.send_signal(signal.SIGCONT)
        app.sees_no("Details")
        app.click("c3", "d4")
        app.until(lambda: "d4" in app.pieces(), "the move")


if __name__ == "__main__":
    main()
