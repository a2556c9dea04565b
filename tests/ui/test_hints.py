"""The coach beside a game: hints, warnings, and the offer of lessons."""

from case import WindowTest, main

# White gives a man on e3 and takes two.
SHOT = "W:Wa5,b4,c1,d2,g1,h2,h4:Bb8,c7,d4,e5,f4,f6,h6"
# After c3-d4 the man is simply taken.
LOOSE = "W:Wa1,c3,g1,h2:Bb8,c5,d8,h8"


class Hints(WindowTest):
    def test_piece_then_move_then_noted(self):
        app = self.app
        app.set_game(SHOT, level=2)
        app.start()
        app.listen()
        move = "d2-e3"

        def read_wood():
            """A square has its name before it is painted."""
            red, _, blue = color = app.color_of(move[3:])
            return red > blue + 40 and color

        target = app.until(read_wood, "the board to be painted")
        rim = app.color_of(move[:2], 0.45)

        app.press("Hint")
        app.sees(f"Try the Piece on {move[:2]}")
        app.hears("It is a shot: give 1 piece and take 2.")
        app.sees_no(move)
        app.until(lambda: app.color_of(move[:2], 0.45) != rim, "a ring")
        self.assertEqual(app.color_of(move[3:]), target)

        app.keys("ctrl+h")
        app.sees(f"Try {move}")
        app.until(lambda: app.color_of(move[3:]) != target, "an arrow")
        app.has_saved("Hints", "1")

        app.click(move[:2], move[3:])
        app.sees_no("Try ")
        app.quit()
        app.start()
        app.press("Hint")
        app.has_saved("Hints", "2")

    def test_warning_offers_the_move_back(self):
        app = self.app
        app.set_game(LOOSE, level=1)
        app.set_settings(window_size="(370, 690)", show_move_hint="false")
        app.start()
        app.find_place("Play")
        place = app.locate_still(app.squares["a1"])

        app.click("c3", "d4")
        app.sees("This leaves the piece on d4 hanging: Black takes it with c5:e3.")
        app.until(lambda: (color := app.color_of("d4"))[0] > 2 * color[1], "a red arrow")
        self.assertEqual(app.locate(app.squares["a1"]), place)
        app.shows("Wa1,d4,g1,h2:Bb8,c5,d8,h8")
        app.has_saved("Moves", "c3-d4")
        app.press("Undo")
        app.shows(LOOSE[2:])
        app.has_saved("TakeBacks", "1")

        app.click("c3", "d4")
        app.sees("Careful!")
        app.keys("alt+p")
        app.has_saved("Moves", "c3-d4 c5:e3")
        app.shows("Wa1,g1,h2:Bb8,d8,e3,h8")
        app.sees("Your Move")

        app.activate("resign")
        app.answer("Resign")
        app.sees("The game turned on move 1, when c3-d4 left a piece to be taken.")
        app.press("Try from There")
        app.sees("Last time you played c3-d4 here.")
        app.shows(LOOSE[2:])

    def test_a_newcomer_is_offered_help_until_the_first_move(self):
        app = self.app
        app.start()
        app.sees("Learn to Play")
        app.find("Know checkers? Three things differ", "button")
        app.click("c3", "d4")
        app.sees_no("Learn to Play")
        app.sees_no("Know checkers?")
        app.quit()
        app.set_game("W:We5,g1:Ba7,d4", level=1)
        app.start()
        app.sees("men capture backward too")
        app.sees("Russian draughts")
        app.sees_no("Learn to Play")


if __name__ == "__main__":
    main()
