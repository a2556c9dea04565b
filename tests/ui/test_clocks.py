"""Timed games and tournament draws."""

import re
import time

from case import WindowTest, main


def clock(white, black, times):
    return (
        "[Clock]\nBase=60000\nIncrement=0\n"
        f"WhiteRemaining={white}\nBlackRemaining={black}\nTimes={times}\n"
    )


class Clocks(WindowTest):
    def readings(self):
        """The far player's clock, then the near one's."""
        return [text for text in self.app.texts() if re.fullmatch(r"\d+:\d\d(\.\d)?", text)]

    def test_choosing_a_timed_tournament_game(self):
        app = self.app
        app.start()
        self.assertEqual(self.readings(), [])
        app.open_with("ctrl+n", "Two Players")
        app.press("Two Players")
        app.keys("alt+d")
        for row, summary in (("Clock", "3 min + 2 s ·"), ("Draw Rules", "Tournament draws")):
            app.choose_next(row)
            app.sees(summary)
        app.answer("Start")
        app.has_saved("DrawRules", "tournament")

        time.sleep(1.2)
        self.assertEqual(self.readings(), ["3:00", "3:00"])
        app.click("c3", "d4")
        app.until(lambda: self.readings()[0].startswith("2:"), "Black's clock to run")
        self.assertEqual(self.readings()[1], "3:00")

        app.keys("ctrl+p")
        app.sees("Paused")
        stopped = self.readings()
        app.click("b6", "a5")
        time.sleep(1.2)
        self.assertEqual((self.readings(), app.saved("Moves")), (stopped, "c3-d4"))

    def test_closing_pauses_the_game(self):
        app = self.app
        app.set_game(moves="c3-d4", extra=clock(60000, 55500, "60000"))
        app.start()
        app.sees("Paused")
        self.assertEqual(self.readings(), ["0:55", "1:00"])
        app.tabs_to("White, Player 1, 1:00", "Paused", "Resume")
        app.press("Resume")
        app.until(lambda: self.readings()[0] < "0:54", "Black's clock to run")
        app.keys("ctrl+w")
        app.wait_for_exit()

        left = int(app.saved("BlackRemaining"))
        self.assertLess(left, 54000)
        app.start()
        app.sees("Paused")
        self.assertEqual(self.readings(), [f"0:{left // 1000}", "1:00"])

    def test_no_clock_runs_behind_another_page(self):
        app = self.app
        app.set_settings(clock_minutes="uint32 5", side="'black'", level="uint32 8")
        app.start()
        app.activate("library")
        app.until(lambda: app.saved("Moves"), "the computer's first move")
        app.go_to("Play")
        app.sees("Paused")

    def test_no_clock_runs_behind_new_game(self):
        app = self.app
        app.set_settings(clock_minutes="uint32 5", side="'black'")
        app.start()
        app.until(lambda: app.saved("Moves"), "the computer's first move")
        app.open_with("ctrl+n", "Two Players")
        app.answer("Cancel", board=False)
        app.sees("Paused")

    def test_running_out_of_time(self):
        app = self.app
        app.set_game(moves="c3-d4 b6-a5", level=2, extra=clock(700, 59000, "60000 59000"))
        app.start()
        app.press("Resume")
        app.sees("White ran out of time")
        app.sees("Computer Wins")
        app.press("Rematch")
        app.sees("Your Move")
        self.assertEqual(self.readings()[0], "1:00")

    def test_a_draw_offer_lapses_with_the_flag(self):
        app = self.app
        app.set_game(moves="c3-d4 b6-a5", extra=clock(10000, 59000, "60000 59000"))
        saved = app.save_file.read_text()
        app.write(app.save_file, saved.replace("[Second Player]", "[Second Player]\nName=<Olya>"))
        app.start()
        app.activate("pause")
        app.activate("offer-draw")
        app.sees("Player 1 Offers a Draw")
        app.sees("<Olya> Wins")
        app.sees_no("Offers a Draw")

    def test_tournament_count(self):
        app = self.app
        moves = "c1-d2 b8-a7 d2-e1 a7-g1 e1-h4 g1-h2 h4-g5 h2-b8"
        app.set_game("W:WKc1,Ka3:BKb8", moves, extra="DrawRules=tournament\n")
        app.start()
        app.sees("Draw in 1 move, unless a piece is taken or crowned")
        app.click("g5", "h6", "b8", "a7")
        app.sees("A lone king held out for 5 moves")


if __name__ == "__main__":
    main()
