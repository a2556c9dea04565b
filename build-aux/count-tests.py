#!/usr/bin/env python3
"""Usage: count-tests.py FAILED_STEPS BUILD_FOLDER...

Adds up the TAP results that Meson logged, after naming each failure with the end of its output. A
test that ran in several builds counts once, by its worst result. A failed step counts even if no
test did.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

BEST_FIRST = ["skipped", "passed", "failed"]
RESULT = re.compile(r"^(ok|not ok) \d+ (.*?)( # SKIP.*)?$", re.MULTILINE)
LINES_SHOWN = 15
LINE_LENGTH = 300


class Result(NamedTuple):
    name: str
    verdict: str
    output: str


def read_results(build_folder: Path) -> Iterator[Result]:
    log = build_folder / "meson-logs" / "testlog.json"
    for line in log.read_text().splitlines() if log.exists() else []:
        program = json.loads(line)
        output, start = program.get("stdout", ""), 0
        results = list(RESULT.finditer(output))
        for result in results:
            word, name, skip = result.groups()
            verdict = "failed" if word != "ok" else "skipped" if skip else "passed"
            yield Result(f"{program['name']} {name}", verdict, output[start : result.start()])
            start = result.end()
        if not results and program["result"] == "SKIP":
            yield Result(program["name"], "skipped", "")
        # A program that crashed may have printed no failure of its own.
        if program["result"] not in ("OK", "SKIP") and all(each[1] == "ok" for each in results):
            name = f"{program['name']} ({program['result']})"
            yield Result(name, "failed", output[start:] + program.get("stderr", ""))


def show_failure(result: Result) -> None:
    print(f"FAILED: {result.name}")
    for line in result.output.strip().splitlines()[-LINES_SHOWN:]:
        print(f"    {line[:LINE_LENGTH]}")


def main() -> None:
    failed_steps, *folders = sys.argv[1:]
    results = [result for folder in folders for result in read_results(Path(folder))]
    results.sort(key=lambda result: BEST_FIRST.index(result.verdict))
    worst = {result.name: result for result in results}.values()
    for result in worst:
        if result.verdict == "failed":
            show_failure(result)
    tally = Counter(result.verdict for result in worst)
    skipped = f", {tally['skipped']} skipped" if tally["skipped"] else ""
    print(f"{tally['passed']} passed, {max(tally['failed'], int(failed_steps))} failed{skipped}")


if __name__ == "__main__":
    main()
