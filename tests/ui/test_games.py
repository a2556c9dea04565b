"""Whole games, and what can be done to one."""

import re
import time

from case import WindowTest, main
from desktop import output_of
from driver import START, cli, xdotool

AFTER_C3_D4 = START[2:].replace("c3,d2", "d2,d4")


class Games(WindowTest):
    def play(self, move, by_dragging=False):
        squares = re.split("[-:]", move)
        if by_dragging:
            for start, end in zip(squares, squares[1:]):
                self.app.drag(start, end)
        else:
            self.app.click(*squares)

    def wait_for_reply(self, plies):
        """True if the game goes on."""

        def read():
            texts = self.app.texts()
            replied = len((self.app.saved("Moves") or "").split()) >= plies and "Your Move" in texts
            return "over" if "Rematch" in texts else replied

        return self.app.until(read, "the computer's reply") != "over"

    def test_whole_game_against_the_computer(self):
        app = self.app
        app.set_settings(level="uint32 1", warn_me="false")
        app.start()
        app.sees("Choose a piece and then where it should go")
        self.assertFalse(app.is_flipped())
        self.assertFalse(app.is_enabled("Undo"))

        plies = 0
        while plies == 0 or self.wait_for_reply(plies):
            move = cli("best", "W:" + app.pieces(), "--level", "7").split()[0]
            self.play(move, by_dragging=plies % 4 == 0)
            app.until(lambda: (app.saved("Moves") or "").split()[plies:][:1] == [move], move)
            plies += 2

        # Played from bare positions, a won ending is now and then drawn.
        self.assertTrue({"You Win!", "Draw"} & set(app.texts()))
        app.sees_no("Choose a piece")
        app.press("Rematch")
        app.has_saved("FirstPlayerSide", "black")
        self.wait_for_reply(1)
        self.assertTrue(app.is_flipped())

    def test_two_player_game(self):
        app = self.app
        app.start()
        app.open_with("ctrl+n", "Two Players")
        app.press("Two Players")
        app.press("Player 1’s name (optional)", "")
        app.type("<b>A & B")
        app.answer("Start")
        app.sees("<b>A & B to Move")

        # White plays well, and Black takes its first legal move.
        moves = []
        while legal := cli("moves", fen := "WB"[len(moves) % 2] + ":" + app.pieces()):
            moves.append((legal if len(moves) % 2 else cli("best", fen, "--level", "7")).split()[0])
            self.play(moves[-1])
            app.has_saved("Moves", " ".join(moves))
            if not app.can("resign"):
                break

        score = "1" if "<b>A & B Wins" in app.texts() else "½"
        app.press("Rematch")
        app.shows(START[2:])
        texts = app.texts()
        self.assertEqual(texts[texts.index("<b>A & B") + 1], "Black")
        self.assertIn(f"Points: {score} in 1 game", texts[texts.index("<b>A & B") :][:5])
        self.assertTrue(app.is_flipped())

    def test_match_me_then_odds_from_here(self):
        app = self.app
        app.set_settings(window_size="(360, 640)", running_scores="[('', '', 3, 2)]")
        app.start()
        app.open_with("ctrl+n", "Match Me")
        self.assertLessEqual(app.window_box()[2], 370)
        app.sees("Not played yet")
        app.press("Match Me")
        app.sees("Grows stronger when you win")
        app.answer("Start")
        app.has_saved("MatchMe", "250;100;0;")
        app.click("c3", "d4")
        self.wait_for_reply(2)
        moves = app.saved("Moves")

        app.activate("play-from-here")
        app.sees("counts for no record")
        app.press("Start")
        app.answer("Abandon", board=False)
        app.has_saved("Given", "2")
        app.sees_no("counts for no record")
        self.assertEqual(app.saved("Moves"), moves)

        app.activate("new-game")
        app.has_focus("Start")
        app.press("Two Players")
        app.sees("Player 1: 1½, Player 2: 1")
        app.press("From Zero")
        app.sees("Player 1: 0, Player 2: 0")
        app.keys("alt+i")
        app.choose_next("Men Removed")
        app.sees("Player 1 starts without 1 man")
        app.answer("Start")
        app.shows(START[2:].replace("a1,", ""))
        app.has_saved("MenRemoved", "1")
        self.assertEqual(app.saved("HalfPoints"), "0")

    def test_playing_black(self):
        app = self.app
        app.set_settings(warn_me="false")
        app.start()
        app.open_with("ctrl+n", "Random")
        app.press("Black")
        app.answer("Start")
        self.wait_for_reply(1)
        self.assertTrue(app.is_flipped())
        self.assertFalse(app.is_enabled("Undo"))

        before = app.pieces()
        self.play(cli("moves", "B:" + before).split()[0], by_dragging=True)
        self.wait_for_reply(3)
        app.press("Undo")
        app.shows(before)
        self.assertFalse(app.is_enabled("Undo"))

        # The choice is remembered.
        app.quit()
        app.save_file.unlink()
        app.start()
        self.assertTrue(app.is_flipped())

    def test_undo_while_the_computer_thinks(self):
        app = self.app
        app.set_game(level=8)
        app.start()
        app.keys("c", "3", "d", "4", "ctrl+z")
        app.has_saved("Undone", "1")
        time.sleep(2)
        self.assertEqual(app.pieces(), START[2:])
        self.assertEqual(app.saved("Moves"), "c3-d4")

        app.keys("ctrl+shift+z")
        self.wait_for_reply(2)
        self.assertEqual(app.saved("Undone"), "0")

    def test_kill_and_resume(self):
        app = self.app
        app.set_game()
        app.start()
        app.type("c3d4b6a5")
        app.keys("ctrl+z")
        app.has_saved("Undone", "1")
        app.kill()

        app.start()
        app.shows(AFTER_C3_D4)
        app.sees("Black to Move")
        app.keys("ctrl+shift+z")
        app.sees("b6-a5")
        app.keys("ctrl+z", "ctrl+z")
        app.shows(START[2:])

    def test_closing_while_the_computer_thinks(self):
        app = self.app
        app.set_game(level=8)
        app.start()
        app.keys("c", "3", "d", "4", "ctrl+w")
        app.wait_for_exit()
        self.assertEqual(app.saved("Moves"), "c3-d4")

        app.start()
        self.wait_for_reply(2)

    def test_damaged_game_is_set_aside(self):
        app = self.app
        app.set_game(moves="c3-c4")
        damaged = app.save_file.read_text()
        app.start()
        app.shows(START[2:])
        app.sees("Last game could not be restored")
        app.press("Details")
        app.sees("“c3-c4” is not a legal move")
        self.assertEqual((app.data / "current-game.ini.unreadable-1").read_text(), damaged)

    def test_new_game_asks_before_abandoning(self):
        app = self.app
        app.set_game(moves="c3-d4")
        app.start()
        app.open_with("ctrl+n", "Start")
        app.press("Start")
        app.sees("Abandon the Current Game?")
        self.assertEqual(app.pieces(), AFTER_C3_D4)
        app.answer("Abandon")
        app.shows(START[2:])

    def test_resigning(self):
        app = self.app
        app.set_game(moves="c3-d4")
        app.start()
        app.activate("resign-as-white")
        app.sees("Resign as White?")
        app.answer("Cancel")
        app.activate("resign")
        app.sees("Resign as Black?")
        app.answer("Resign")
        app.sees("White Wins")
        app.sees("Black resigned")
        app.press("Undo")
        app.sees("White to Move")

    def test_draw_offer_between_two_players(self):
        app = self.app
        app.set_game(moves="c3-d4")
        app.start()
        app.activate("offer-draw")
        app.sees("Black Offers a Draw")
        app.answer("Decline")
        app.sees("The draw offer was declined")
        app.activate("offer-draw-as-white")
        app.sees("Does Black accept?")
        app.answer("Accept")
        app.sees("White offered a draw, and Black accepted")

    def test_draw_offer_to_the_computer(self):
        app = self.app
        app.set_game("W:W21-32:B1-8", level=3)
        app.start()
        app.activate("offer-draw")
        app.sees("The players agreed to a draw")

    def test_count_towards_the_draw(self):
        white = "c1 d2 e1 h4 g5 h6 f8 a3 b4 a5 d8 h4 e7 f8 h6 d2".split()
        black = "b8 a7 g1 h2 b8 a7 g1 h2 b8 a7 g1 h2 b8 a7 g1 h2".split()
        moves = [f"{side[i]}-{side[i + 1]}" for i in range(15) for side in (white, black)]
        app = self.app
        app.set_game("W:WKc1:BKb8", " ".join(moves[:26]))
        app.start()
        app.sees("Draw in 2 moves")
        for move in moves[26:]:
            self.play(move)
        app.sees("Only kings moved for 15 moves")

    def test_resizing_while_a_dialog_closes(self):
        app = self.app
        app.start()
        window = output_of("xdotool", "getactivewindow")
        for width in (400, 820, 400):
            app.open_with("ctrl+n", "Two Players")
            xdotool("key", "--delay", 0, "Escape", "sleep", 0.03, "windowsize", window, width, 600)
            app.sees_no("Two Players")
            app.until(lambda: app.window_box()[2] == width, "the new size")


if __name__ == "__main__":
    main()
