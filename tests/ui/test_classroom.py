"""A trainer's jobs: making a set, having it solved, and printing it."""

import csv

from case import WindowTest, main
from desktop import output_of
from driver import START

SET = """
[Exercise "win"] [FEN "W:Wc3,h2:Be5"] {Catch the <b>man} 1. h2-g3 e5-d4 2. c3:e5 {Well done} *
[Exercise "win"] [FEN "W:Wc3:Bb4,d4,f6"] 1. c3:g7 *
[Exercise "win"] [FEN "W:Wa1,c1,e3:Bd4,f4"] 1. e3:c5 *
"""


class Classroom(WindowTest):
    def setUp(self):
        super().setUp()
        self.app.allow_toolkit_leaks()
        self.app.set_toolkit(animations=False)

    def read_pdf(self, path):
        self.app.is_told("File saved")
        return output_of("pdftotext", path, "-")

    def test_a_pupil_solves_and_the_trainer_sees_it_at_360(self):
        app = self.app
        app.set_settings(window_size="(360, 640)")
        app.write(path := app.home / "Урок 1.pdn", SET)
        app.start(path, board=False)
        app.sees("3 exercises")
        app.has_focus("Solve")
        app.keys("Return")
        app.locate_still(app.find("Without a Name"))
        app.type("=Masha")
        app.keys("Return")
        app.sees("White to move and win. Catch the <b>man")
        app.find_board()
        app.type("h2g3")
        app.sees("Keep Going")
        app.type("c3e5")
        app.sees("Well done")
        app.keys("Return")
        app.sees("Exercise 2 of 3")
        app.type("c3a5")
        app.sees("Not Quite")
        app.press("Solution")
        app.sees("1. c3:g7")
        app.press("Next Exercise")
        app.sees("Exercise 3 of 3")
        app.type("e3g5")
        app.sees("That Works Too")
        app.press("Try Again")
        app.type("e3c5")
        app.sees("Solved!")
        app.press("Done")
        app.sees("=Masha: 2 of 3 solved")

        app.use_menu("Set Menu", "r")
        app.sees("Solved at the first try: 1, 3\nNot solved: 2")
        app.keys("alt+e")
        app.choose_file(results := app.home / "results.csv")
        app.is_told("File saved")
        rows = list(csv.reader(results.read_text("utf-8-sig").splitlines()))
        self.assertEqual(rows[1][:5], ["'=Masha", "2", "0", "1", "0"])

        app.press("Back")
        app.use_menu("Set Menu", "c", clicks=False)
        app.sees("There is a second solution: 1. e3:g5.")

    def test_a_set_from_puzzles_and_a_game_is_printed(self):
        app = self.app
        app.write(path := app.home / "game.pdn", '[White "Иванов"] 1. cd4 {Центр} fe5 2. d:f6 *')
        app.start(path, board=False)
        app.sees("Иванов")
        app.keys("ctrl+p")
        app.press("Save as PDF…")
        app.choose_file(pdf := app.home / "game.pdf")
        self.assertRegex(self.read_pdf(pdf), r"(?s)Иванов.*c3-d4 Центр.*After 2. d4:f6")

        app.keys("Right", "Right")
        app.use_menu("Game Menu", "x")
        app.locate_still(app.find("Add", "button"))
        app.type("Class")
        app.keys("Return")
        app.is_told("1 exercise added")

        app.activate("exercise-sets")
        app.press("Class")
        app.sees("1 exercise")
        app.use_menu("Set Menu", "p")
        app.answer("Add", board=False)
        app.sees("7 exercises")
        app.use_menu("Set Menu", "i", clicks=False)
        app.press("Save as PDF…")
        app.announced.clear()
        app.choose_file(pdf := app.home / "class.pdf")
        app.until(pdf.exists, "the worksheet")
        self.assertRegex(self.read_pdf(pdf), r"(?s)7. \w+ to move and win.*Answers: Class.*d4:f6")

        app.use_menu("Set Menu", "n", clicks=False)
        app.locate_still(app.find("Cancel", "button"))
        app.find("Name", "text").set_content("Week 2")
        app.answer("Rename", board=False)
        app.until((app.data / "sets/Week 2.pdn").exists, "the set's new name")
        app.use_menu("Set Menu", "d", clicks=False)
        app.answer("Delete", board=False)
        app.sees("New Set…")
        self.assertEqual(list((app.data / "sets").iterdir()), [])


class Solutions(WindowTest):
    def enter_second_solution(self):
        app = self.app
        app.set_toolkit(animations=False)
        app.write(path := app.home / "Juniors.pdn", SET.splitlines()[-1])
        app.start(path, board=False)
        app.sees("1 exercise")
        app.use_menu("Set Menu", "c")
        app.sees("There is a second solution")
        app.find("Edit", "button").do_action()
        app.sees("Exercise 1")
        app.find_board()
        app.click("e3", "g5")

    def test_a_second_solution_is_added_beside_the_first(self):
        app = self.app
        self.enter_second_solution()
        app.keys("ctrl+s")
        saved = app.data / "sets/Juniors.pdn"
        app.until(lambda: "e3:g5" in saved.read_text(), "the second solution")
        app.press("Back")
        app.sees("1. e3:c5\n1 other move is accepted too.")
        app.sees("Every solution works")

    def test_an_exercise_is_added_though_the_window_closes_at_once(self):
        app = self.app
        app.set_toolkit(animations=False)
        app.write(path := app.home / "game.pdn", '[White "Ivanov"] 1. cd4 fe5 *')
        app.start(path, board=False)
        app.sees("Ivanov")
        app.use_menu("Game Menu", "x")
        app.locate_still(add := app.find("Add", "button"))
        app.find("New set’s name", "text").set_content("Class")
        add.do_action()
        app.has_setting("exercise-set='Class'")
        app.ask_to_quit()
        app.wait_for_exit()
        self.assertIn("[Exercise", (app.data / "sets/Class.pdn").read_text())

    def test_finding_solutions_is_not_stopped_unasked(self):
        app = self.app
        app.set_toolkit(animations=False)
        openings = (START.replace(f"{gone},", "") for gone in ("a1", "a3", "b2", "c1", "c3", "d2"))
        unsolved = "".join(f'[Exercise "win"] [FEN "{fen}"] *\n' for fen in openings)
        app.write(path := app.home / "Long.pdn", unsolved * 30)
        app.start(path, board=False)
        app.sees("Finding Solutions")
        app.go_to("Play")
        app.ask_to_quit()
        app.sees("Stop Finding Solutions?")
        app.press("Stop")
        app.wait_for_exit()

    def test_an_open_edit_follows_its_set_to_a_new_name(self):
        app = self.app
        self.enter_second_solution()
        app.sees("• Exercise 1")

        app.go_to("Puzzles")
        app.press("Back")
        app.use_menu("Set Menu", "n", clicks=False)
        app.locate_still(app.find("Cancel", "button"))
        app.find("Name", "text").set_content("Seniors")
        app.answer("Rename", board=False)
        app.sees("Seniors")

        app.go_to("Games")
        app.sees("• Exercise 1")
        app.keys("ctrl+s")
        saved = app.data / "sets/Seniors.pdn"
        app.until(lambda: "e3:g5" in saved.read_text(), "the edit in the renamed set")
        self.assertEqual(list(saved.parent.iterdir()), [saved])


if __name__ == "__main__":
    main()
