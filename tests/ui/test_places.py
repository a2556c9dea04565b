"""The four places, and the first window."""

from case import WindowTest, main
from test_records import after


class Places(WindowTest):
    def test_each_place_is_as_it_was_left(self):
        app = self.app
        app.set_game(moves="a3-b4")
        app.start()
        app.activate("lessons")
        app.sees("Step 1 of 2")
        app.activate("enter-game")
        app.sees("Make the next move")
        app.type("cd4 ")
        app.sees("1. c3-d4")

        app.find_board()
        app.locate_still(app.squares["a1"])
        self.assertLess(app.find_place("Puzzles").box[1], app.squares["h8"].box[1])
        app.go_to("Puzzles")
        app.sees("Daily Puzzle")
        app.sees_no("1. c3-d4")
        app.keys("alt+3")
        app.sees("Step 1 of 2")
        app.keys("alt+1")
        app.sees("Black to Move")
        app.keys("alt+4")
        app.has_focus("Type a Move")
        app.find_board()
        app.shows(after("c3-d4"))

    def test_input_works_after_a_page_has_gone_with_its_menu_open(self):
        app = self.app
        app.start()
        app.activate("enter-game")
        app.has_focus("Type a Move")
        app.keys("F10")
        app.wait_for_menu()
        app.activate("back")
        app.sees_no("Type a Move")
        app.open_with("ctrl+n", "Two Players")

    def test_what_orca_needs_of_a_dialog_and_its_buttons(self):
        app = self.app
        app.start()
        if app.root.toolkit_version >= (4, 12):
            self.skipTest("newer GTK needs no help")
        app.open_with("ctrl+n", "Two Players")
        self.assertEqual(app.root.children[-1].role, "window")
        self.assertEqual(app.find("Computer", "button")._get("Name"), "Computer")
        app.answer("Cancel")

        app.activate("enter-game")
        self.assertEqual(app.find("Back", "button").labels, [])
        app.sees_no("GtkStackPage")
        app.type("cd4 ")
        app.sees("1. c3-d4")
        app.keys("alt+Left")
        app.find(
            "Save Changes? Changes to “White – Black” will be lost unless you save them.", "window"
        )

    def test_drafts_wait_in_games(self):
        app = self.app
        app.start()
        for move, shown in (("cd4 ", "1. c3-d4"), ("gh4 ba5 ", "1… b6-a5")):
            app.activate("enter-game")
            app.sees("Make the next move")
            app.type(move)
            app.sees(shown)
            app.keys("ctrl+l")
            app.sees("No Games Yet")

        def drafts():
            return [node for node in app.nodes() if node.name.startswith("Not saved yet")]

        app.until(lambda: len(drafts()) == 2, "two drafts")
        app.press("Not saved yet · 1… b6-a5", "label")
        app.sees("1… b6-a5")
        app.press("Back")
        app.answer("Discard", board=False)
        app.until(lambda: len(drafts()) == 1, "one draft")
        app.press("Not saved yet · 1. c3-d4", "label")
        app.sees("1. c3-d4")

    def test_the_places_are_at_the_bottom_of_a_narrow_window(self):
        app = self.app
        app.set_settings(window_size="(370, 600)")
        app.start()
        self.assertGreater(app.find_place("Learn").box[1], app.squares["a1"].box[1])
        app.go_to("Learn")
        app.sees("Easy Game")
        app.open_with("ctrl+n", "Two Players")
        app.answer("Cancel", board=False)
        app.keys("alt+Left")
        app.sees("Your Move")
        self.assertEqual(app.window_box()[2:], [370, 600])

    def test_large_text_leaves_the_header_clear(self):
        app = self.app
        app.set_toolkit(font_size=17)
        app.set_game(level=2, extra="Rules=giveaway")
        app.start()
        app.locate_still(app.squares["a1"])
        _, top, _, height = app.find("New Game", "button").box
        self.assertGreater(app.squares["h8"].box[1], top + height)
        self.assertGreater(app.find("Beginner", "label").box[1], top + height)

    def test_the_first_window_suits_the_screen(self):
        app = self.app
        app.settings_file.unlink()
        app.start()
        # The screen is 1280 by 900.
        self.assertEqual(app.window_box()[2:], [990, 720])
        self.assertLess(app.find_place("Learn").box[1], app.squares["h8"].box[1])


if __name__ == "__main__":
    main()
