"""A club player's jobs: bringing in a game from a book, and preparing for an opponent."""

from case import WindowTest, main
from driver import cli
from test_records import after

CLUB = """
[White "<b>Ёлкин"] [Black "Petrov"] [Date "1990.05.01"] 1. cd4 ba5 2. dc5 {A wedge} d:b4 1-0
[White "Petrov"] [Black "Sidorov"] [Date "1995"] 1. ab4 ba5 2. gh4 fg5 3. h:f6 0-1
[White "Petrov"] [Black "Orlov"] 1. gh4 ba5 2. ab4 fg5 3. h:f6 1-0
[White "Orlov"] [Black "Petrova"] 1. gh4 fe5 1-1
"""


class Preparation(WindowTest):
    def setUp(self):
        super().setUp()
        self.app.set_toolkit(animations=False)

    def open_file(self, text, name="Club.pdn"):
        self.app.write(path := self.app.home / name, text)
        self.app.start(path, board=False)
        return path

    def test_pasted_text_is_summed_up(self):
        app = self.app
        app.allow_toolkit_leaks()
        app.set_game(fen="W:Wa3,c3:Bf6,h6", moves="c3-d4 h6-g5")
        app.start()
        app.keys("ctrl+c", "ctrl+v")
        app.until(lambda: "Read: a position, 1 move" in app.announced, lambda: str(app.announced))

    def test_a_wrong_move_is_chosen_and_the_rest_kept(self):
        app = self.app
        path = self.open_file("1. g3-f4 b6-a5. На борт. 2. h2-g4 a7-b6 3. g1-hh 1-0")
        app.sees("g4 is a light square")
        app.press("Correct…")
        app.has_focus("h2-g3")
        app.keys("Return")
        app.sees("“g1-hh” is not a move")
        app.has_focus("g1-h2")
        app.keys("Return")
        app.sees("Read: 3 moves, 1 comment")
        app.answer("Done", board=False)
        app.keys("ctrl+s")
        app.is_told("Saved to")
        self.assertEqual(cli("check", path).split("\t")[:3], ["1", "ok", "5"])
        self.assertIn("{На борт.}", path.read_text())

    def test_exploring_an_open_file(self):
        app = self.app
        self.open_file(CLUB)
        app.sees("4 games")
        app.use_menu("File Menu", "x")
        app.find_board()
        app.press("g3-h4, 2 games. White’s wins: 1, draws: 1, Black’s wins: 0")
        app.shows(after("g3-h4"))
        for move in ("b6", "a5"), ("a3", "b4"), ("f6", "g5"):
            app.click(*move)
        app.sees("h4:f6, 2 games. White’s wins: 1, draws: 0, Black’s wins: 1")
        app.press("Club")
        app.sees("No game has this position.")
        app.press("Library")
        app.press("Petrov – Sidorov, Black Wins, 1995 · 3 moves")
        app.sees("2… f6-g5")

    def test_a_players_rule_sets_are_counted_apart(self):
        app = self.app
        self.open_file(CLUB + '[White "Petrov"] [Black "Lima"] [GameType "26"] 1. cd4 1-0')
        app.has_focus("Search")
        app.keys("Tab", "ctrl+f")
        app.has_focus("Search")
        app.type("petr")
        app.press("Petrov · 4 games")
        app.sees("Brazilian. With White")
        app.press("Back")
        app.press("Filter")
        app.choose_next("Rules", 3)
        app.answer("Done", board=False)
        app.sees("Lima")
        app.sees_no("Sidorov")

    def test_preparing_for_an_opponent_at_360(self):
        app = self.app
        app.set_settings(window_size="(360, 640)")
        self.open_file(CLUB)
        app.press("Add All to Library")
        app.is_told("4 games added")
        app.press("Add All to Library")
        app.is_told("No new games to add · 4 already there")
        app.keys("ctrl+l")
        app.find("Library Menu")
        app.has_focus("Search")
        app.type("petr")
        app.press("Petrov · 3 games")
        app.sees("3 games · Wins: 1, draws: 0, losses: 2")
        app.find("Kol", "list item")
        app.press("Explore")
        app.sees("Petrov with White")
        app.sees("g3-h4, 1 game.")
        app.sees_no("c3-d4, 1 game.")

        app.press("Filter")
        app.press("Clear")
        app.find("Words in comments", "text").set_content("WEDG")
        app.answer("Done", board=False)
        app.sees("c3-d4, 1 game.")
        app.keys("ctrl+l")
        app.sees("“WEDG” in comments")
        app.sees("<b>Ёлкин – Petrov")
        app.sees_no("Sidorov")

        app.use_menu("Library Menu", "c")
        app.sees("Listed now: 1 game")
        app.find("New collection’s name", "text").set_content("<i>Notes")
        app.press("Add Listed Games to It")
        app.until(lambda: app.find("<i>Notes", "list item"), "the new collection")
        app.use_menu("Change the Collection", "m")
        app.sees("1 game is listed. It will leave the collection")
        app.answer("Cancel", board=False)
        app.press("Club", "list item")
        app.sees("Sidorov")


if __name__ == "__main__":
    main()
