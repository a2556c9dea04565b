"""Giveaway, Brazilian and English draughts, and tournament starts, through the window."""

from case import WindowTest, main

GIVEAWAY, BRAZILIAN, ENGLISH = 1, 2, 3


class RuleSetsTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.app.set_toolkit(animations=False)

    def test_english_game_from_the_dialog_to_the_library(self):
        app = self.app
        app.set_settings(opponent="'friend'", window_size="(820, 760)")
        app.start()
        app.open_with("ctrl+n", "Start")
        app.choose_next("Rules", ENGLISH)
        app.answer("Start")
        app.sees("Rules: English draughts")
        app.sees("Black to Move")
        app.sees_no("Know checkers?")

        app.listen()
        app.type("913")
        app.hears("Black moves from 9 to 13")
        app.type("2218")
        app.type("59")
        app.type("2419")
        app.keys("1", "Return", "5")
        app.has_saved("Moves", "b6-a5 c3-d4 a7-b6 g3-f4 b8-a7")
        app.sees("1, empty")

        app.quit()
        app.start()
        app.sees("English draughts")
        app.activate("resign-as-white")
        app.answer("Resign")
        app.sees("Black Wins")
        app.go_to("Games")
        app.sees("1–0 · Player 2 won")
        app.sees("English · ")

    def test_brazilian_refusal_and_rules(self):
        app = self.app
        app.set_game("W:Wa3,g3:Bb4,b8,f4,f6", extra="Rules=brazilian")
        app.start()
        app.click("a3")
        app.sees("the capture that takes the most pieces")
        app.click("g3", "g7")
        app.sees("g3xg7")
        app.press("Rules: Brazilian draughts")
        app.sees("A man is crowned where its move ends")
        app.choose_next("Rules", ENGLISH)
        app.sees("Kings step one square")

    def test_giveaway_hint_and_win(self):
        app = self.app
        app.set_game("W:Wc3:Be5,h8", level=2, extra="Rules=giveaway")
        app.start()
        app.keys("ctrl+h")
        app.sees("giving all your pieces away")
        app.click("c3", "d4")
        app.sees("You Win!")
        app.sees("White has no pieces left")

    def test_a_giveaway_newcomer_learns_giveaway_and_comes_back(self):
        app = self.app
        app.set_game(level=2, extra="Rules=giveaway")
        app.start()
        app.press("Learn to Play")
        app.sees("In giveaway, the aim is")
        app.press("Back")
        app.sees("Rules: Giveaway draughts")

    def test_micro_match_from_a_typed_ballot(self):
        app = self.app
        app.set_settings(start="'ballot'", micro_match="true", window_size="(820, 760)")
        app.start()
        app.open_with("ctrl+n", "Start")
        app.keys("alt+d", "alt+d")
        app.tabs_to("Tournament Start")
        app.keys("space")
        app.tabs_to("Start From")
        app.keys("Tab")
        app.type("xx-1x")
        # Not by Enter, which presses it a moment later, and would select what is typed next.
        app.press("Start")
        app.sees("no ballot of that number")
        app.keys("ctrl+a")
        app.type("xx-16")
        app.sees("Ballot XX-16")
        app.answer("Start")
        app.sees("Game 1 of 2 · Ballot XX-16")

        for button in "Second Game", "Rematch":
            app.activate("resign")
            app.answer("Resign")
            app.find(button, "button")
            if button != "Rematch":
                app.press(button)
                app.sees("Game 2 of 2 · Ballot XX-16")
        app.sees("The computer wins the micro-match 2–0")

    def test_an_opening_shows_its_moves(self):
        app = self.app
        app.set_settings(start="'opening'", start_opening="'Kol'", window_size="(820, 760)")
        app.start()
        app.open_with("ctrl+n", "Start")
        app.keys("alt+a")
        app.sees("1. c3-d4 b6-a5 2. d4-c5")
        app.answer("Cancel")

    def test_puzzles_follow_their_rules(self):
        app = self.app
        app.start()
        app.go_to("Puzzles")
        app.sees("Sacrifice once")
        app.choose_next("Rules", GIVEAWAY)
        app.sees("Make your opponent take every piece")
        app.sees_no("Sacrifice once")
        app.press("Rated Puzzles")
        app.sees("Giveaway. ")
        app.press("Solution")
        app.press("Back")
        app.sees("1 puzzle to try again")
        app.press("Rules", "combo")
        app.keys("Home", "Return")
        app.sees_no("1 puzzle to try again")

    def test_position_editor_changes_the_rules(self):
        app = self.app
        app.start()
        app.keys("ctrl+e")
        app.choose_next("Rules", ENGLISH)
        app.sees("32, white man")
        app.sees("Black to Move")
        app.keys("ctrl+z")
        app.sees("g1, white man")


if __name__ == "__main__":
    main()
