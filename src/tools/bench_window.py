#!/usr/bin/python3
"""Start-up time, memory and idle CPU of programs' windows, side by side.

Usage: xvfb-run -s "-screen 0 1280x900x24" dbus-run-session bench_window.py PROGRAM...
Needs python3-xlib and openbox. The options say what a start finds; otherwise its profile is empty.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

from Xlib import X, display  # type: ignore

RUNS = 15
SETTLE_SECONDS = 2
IDLE_SECONDS = 10


class Sample(NamedTuple):
    window_ms: float
    board_ms: float
    rss_mb: float
    pss_mb: float


def contrast(root: Any, x: int, y: int, width: int) -> int:
    """How far apart the lightest and darkest pixels of one row are."""
    greens = root.get_image(x, y, width, 1, X.ZPixmap, 0xFFFFFFFF).data[1::4]
    return int(max(greens) - min(greens))


def wait_for_board(root: Any, started: float) -> tuple[float, float]:
    """When the window first has pixels on the screen, and when its squares are among them."""
    width, height = 240, 900
    while root.get_image(640, height // 2, 1, 1, X.ZPixmap, 0xFFFFFFFF).data[1] == 0:
        time.sleep(0.002)
    window = time.monotonic()
    while contrast(root, 440, height // 2 + 50, width) < 30:
        time.sleep(0.002)
    return 1000 * (window - started), 1000 * (time.monotonic() - started)


def read_megabytes(pid: int, field: str) -> float:
    match = re.search(rf"^{field}: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)
    assert match
    return int(match[1]) / 1024


def read_work(pid: int) -> tuple[int, int]:
    """Nanoseconds on a CPU, and how many times any thread was woken."""
    rows = [path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/schedstat")]
    return sum(int(row[0]) for row in rows), sum(int(row[2]) for row in rows)


def report_idle(program: str, pid: int) -> None:
    # GLib's spare worker threads take this long to retire.
    time.sleep(20)
    before = read_work(pid)
    time.sleep(IDLE_SECONDS)
    nanoseconds, wakes = (after - start for after, start in zip(read_work(pid), before))
    print(f"{program}\tidle {nanoseconds / IDLE_SECONDS / 1e7:.3f}% CPU\t{wakes} wake-ups")


def measure(program: str, options: argparse.Namespace, root: Any, with_idle: bool) -> Sample:
    with tempfile.TemporaryDirectory() as home:
        if options.library:
            Path(home, "shashki").mkdir()
            shutil.copy(options.library, Path(home, "shashki", "library.sqlite"))
            os.sync()
        if options.settings:
            Path(home, "glib-2.0", "settings").mkdir(parents=True)
            shutil.copy(options.settings, Path(home, "glib-2.0", "settings", "keyfile"))
        profile = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA")}
        profile["XDG_CACHE_HOME"] = options.cache or home
        environment = os.environ | profile | {"GSETTINGS_BACKEND": "keyfile"}
        started = time.monotonic()
        with subprocess.Popen([program], env=environment, stderr=subprocess.DEVNULL) as process:
            times = wait_for_board(root, started)
            time.sleep(SETTLE_SECONDS)
            memory = read_megabytes(process.pid, "Rss"), read_megabytes(process.pid, "Pss")
            if with_idle:
                report_idle(program, process.pid)
            process.terminate()
        time.sleep(0.3)
        return Sample(*times, *memory)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="+", metavar="PROGRAM")
    parser.add_argument("--cache", metavar="FOLDER", help="keep the cache from start to start")
    parser.add_argument("--library", metavar="FILE", help="start with a copy of this library")
    parser.add_argument("--settings", metavar="FILE", help="start with a copy of this key file")
    options = parser.parse_args()
    samples: dict[str, list[Sample]] = {program: [] for program in options.programs}
    root = display.Display().screen().root
    with subprocess.Popen(["openbox", "--sm-disable"], stderr=subprocess.DEVNULL) as manager:
        time.sleep(1)
        # The first round warms the caches and is not counted.
        for run in range(RUNS + 1):
            for program, taken in samples.items():
                taken.append(measure(program, options, root, with_idle=run == RUNS))
        manager.terminate()

    for program, taken in samples.items():
        medians = map(statistics.median, zip(*taken[1:]))
        print(program, *(f"{n} {v:.1f}" for n, v in zip(Sample._fields, medians)), sep="\t")


if __name__ == "__main__":
    main()
