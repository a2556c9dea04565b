#!/usr/bin/env python3
"""Usage: count-tests.py FAILED_STEPS BUILD_FOLDER...

Adds up the TAP results that Meson logged. A test that ran in several builds counts once, by its
worst result. A failed step counts even if no test did.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

BEST_FIRST = ["skipped", "passed", "failed"]
RESULT = re.compile(r"^(ok|not ok) \d+ (.*?)( # SKIP.*)?$", re.MULTILINE)


def read_results(build_folder: Path) -> Iterator[tuple[str, str]]:
    """Each test's name and verdict."""
    log = build_folder / "meson-logs" / "testlog.json"
    for line in log.read_text().splitlines() if log.exists() else []:
        program = json.loads(line)
        results = RESULT.findall(program.get("stdout", ""))
        for word, name, skip in results:
            verdict = "failed" if word != "ok" else "skipped" if skip else "passed"
            yield f"{program['name']} {name}", verdict
        if not results and program["result"] == "SKIP":
            yield program["name"], "skipped"
        # A program that crashed may have printed no failure of its own.
        if program["result"] not in ("OK", "SKIP") and all(word == "ok" for word, _, _ in results):
            yield program["name"], "failed"


def main() -> None:
    failed_steps, *folders = sys.argv[1:]
    results = [result for folder in folders for result in read_results(Path(folder))]
    worst = dict(sorted(results, key=lambda result: BEST_FIRST.index(result[1])))
    tally = Counter(worst.values())
    skipped = f", {tally['skipped']} skipped" if tally["skipped"] else ""
    print(f"{tally['passed']} passed, {max(tally['failed'], int(failed_steps))} failed{skipped}")


if __name__ == "__main__":
    main()
