"""A program that is left alone sleeps, whatever it shows."""

import time
from pathlib import Path

from case import WindowTest, main

# Longer than a clock's tick, so that no timer in the program can fall between two looks.
QUIET_SECONDS = 1.1
LONG_SILENCE_SECONDS = 22


class IdleTest(WindowTest):
    def falls_asleep(self, what):
        def slept():
            before = self.app.wake_ups()
            time.sleep(QUIET_SECONDS)
            return self.app.wake_ups() == before

        self.app.until(slept, f"the program to sleep on “{what}”")

    def sleeps_on(self, text):
        self.app.sees(text)
        self.falls_asleep(text)


class Sounds(IdleTest):
    def test_a_stream_is_kept_and_sleeps(self):
        app = self.app
        for name in ("GTK_MEDIA", "GTK_EXE_PREFIX"):
            del app.environment[name]
        # Without a sound card GStreamer warns, and plays to nowhere.
        app.environment["G_DEBUG"] = "fatal-criticals"
        app.set_game()
        app.start()
        app.click("c3", "d4")
        self.sleeps_on("Black to Move")
        if not (players := self.player_threads()):
            self.skipTest("GTK has no media backend")

        time.sleep(LONG_SILENCE_SECONDS)
        app.click("b6", "a5")
        self.sleeps_on("White to Move")
        self.assertEqual(self.player_threads(), players)

    def player_threads(self):
        names = Path(f"/proc/{self.app.process.pid}/task").glob("*/comm")
        return {path.parent.name for path in names if path.read_text().startswith("GstPlay")}


if __name__ == "__main__":
    main()
