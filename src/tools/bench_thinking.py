#!/usr/bin/python3
"""How promptly the window's main loop answers while the computer thinks.

Usage: xvfb-run dbus-run-session bench_thinking.py PROGRAM [APPLICATION_ID]
Redo sets the computer thinking and Undo stops it. Level 1 only waits, so it is the baseline.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gi.repository import Gio, GLib  # type: ignore

ROUNDS = 20

# Less than the pause before the computer's quickest reply.
THINKING_SECONDS = 0.5

GAME = """[Shashki]
Version=1
[First Player]
Kind=person
HalfPoints=0
[Second Player]
Kind=computer
Level={level}
HalfPoints=0
[Game]
Start=W:Wa3,c1,c3,d2,d4,e1,e3,g1,h2,h4:Ba5,a7,b6,b8,d6,d8,e7,f6,f8,h6
Moves=h2-g3
Undone=1
FirstPlayerSide=white
Declared=nothing
"""


def call(app_id: str, method: str, arguments: GLib.Variant) -> float:
    """Returns the milliseconds until the main loop answered."""
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    path = f"/{app_id.replace('.', '/')}/window/1"
    flags = Gio.DBusCallFlags.NO_AUTO_START
    started = time.monotonic()
    bus.call_sync(app_id, path, "org.gtk.Actions", method, arguments, None, flags, -1)
    return 1000 * (time.monotonic() - started)


def measure(app_id: str) -> list[float]:
    delays = []
    for _ in range(ROUNDS):
        call(app_id, "Activate", GLib.Variant("(sava{sv})", ("redo", [], {})))
        end = time.monotonic() + THINKING_SECONDS
        while time.monotonic() < end:
            delays.append(call(app_id, "Describe", GLib.Variant("(s)", ("undo",))))
            time.sleep(0.005)
        call(app_id, "Activate", GLib.Variant("(sava{sv})", ("undo", [], {})))
        time.sleep(0.3)
    return sorted(delays)


def report(program: str, app_id: str, level: int) -> None:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "shashki").mkdir()
        Path(home, "shashki", "current-game.ini").write_text(GAME.format(level=level))
        environment = os.environ | {"XDG_DATA_HOME": home, "GSETTINGS_BACKEND": "memory"}
        before = os.times().children_user
        with subprocess.Popen([program], env=environment, stderr=subprocess.DEVNULL) as process:
            time.sleep(3)
            try:
                delays = measure(app_id)
            finally:
                process.terminate()

    print(
        f"level {level}",
        f"median {delays[len(delays) // 2]:.1f} ms",
        f"99th percentile {delays[len(delays) * 99 // 100]:.1f} ms",
        f"slowest {delays[-1]:.1f} ms",
        f"processor time {os.times().children_user - before:.1f} s",
        sep="\t",
    )


if __name__ == "__main__":
    for each_level in (1, 8):
        report(sys.argv[1], (sys.argv[2:] or ["io.github.shashki.Shashki"])[0], each_level)
