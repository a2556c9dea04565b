"""Making and removing the endgame tables in Preferences."""

import re

from case import WindowTest, main


class Tables(WindowTest):
    def open_preferences(self):
        self.app.open_with("ctrl+comma", "Perfect Endings")

    def test_making_goes_on_until_cancelled_or_quit(self):
        app = self.app
        app.start()
        self.open_preferences()
        app.find("Prepare", "button")
        app.keys("alt+r")
        app.find("Perfect Endings", "progress")
        app.until(lambda: re.search(r"[1-9]\d*% done", " ".join(app.texts())), "some progress")

        app.keys("Escape")
        app.sees_no("Perfect Endings")
        self.open_preferences()
        app.sees("% done")
        app.keys("alt+a")
        app.sees_no("% done")

        app.keys("alt+r")
        app.sees("% done")
        app.quit()
        self.assertEqual([p for p in (app.data / "tables").iterdir() if p.suffix != ".table"], [])

    def test_damage_is_shown_and_removed(self):
        app = self.app
        table = app.data / "tables" / "0m4k-0m1k.table"
        app.write(table, "Not a table")
        app.start()
        self.open_preferences()
        app.sees("Some files are damaged")
        app.sees("11 bytes")
        app.find("Repair", "button")
        app.keys("alt+v")
        app.sees("Remove the Prepared Endings?")
        self.assertTrue(table.exists())
        app.keys("alt+r")
        app.find("Prepare", "button")
        self.assertFalse(table.exists())

    def test_failure_is_explained(self):
        app = self.app
        app.write(app.data / "tables", "A file in the folder's place")
        app.start()
        self.open_preferences()
        app.find("Prepare", "button")
        app.keys("alt+r")
        app.sees("The tables could not be written")


if __name__ == "__main__":
    main()
