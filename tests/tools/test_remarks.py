"""What the coach says of generated games, by a checker that shares no code with it."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKER = Path(__file__).parents[2] / "src/tools/review/check_remarks.py"
TOOLS = Path(os.environ["SHASHKI_BUILD_DIR"], "src/tools")
BENCH = TOOLS / "review/shashki-bench-review"

# A true remark, and words that make it false.
HANGING = (
    "W:Wa1,c3,h2:Bb8,c5,h8\tc3-d4\tblunder\t0\t-90\t"
    "This leaves the piece on d4 hanging: Black takes it with c5:e3.\tc3-d4 c5:e3\ta1-b2"
)
LIES = [
    ("on d4", "on c3"),
    ("Black", "White"),
    ("h2:B", "f2:B"),
    ("c5:e3.", "c5:e3. Black ends the line 2 pieces up."),
    ("c5:e3.", "c5:e3. The ending is now lost."),
    ("c5:e3.", "c5:e3. It is a fine day."),
]


def check(remarks):
    return subprocess.run(
        [sys.executable, "-B", CHECKER], input=remarks, text=True, capture_output=True
    )


def test_the_checker_catches_lies():
    assert check(HANGING).returncode == 0
    for truth, lie in LIES:
        assert "faults\t0" not in check(HANGING.replace(truth, lie)).stdout, lie


def test_remarks_on_weak_games_are_true():
    with tempfile.NamedTemporaryFile() as games:
        maker = [TOOLS / "shashki-random-games", "--games", "40", "--levels", "5"]
        subprocess.run(maker, stdout=games, check=True)
        bench = [BENCH, "--remarks", "--nodes", "3000", games.name]
        result = check(subprocess.check_output(bench, text=True))
    assert result.returncode == 0, result.stdout + result.stderr
    counts = dict(line.split("\t") for line in result.stdout.splitlines())
    assert int(counts["about material"]) >= 200 and int(counts["kinds"]) >= 20, counts


def test_the_long_search_knows_who_wins_giveaway():
    tags = '[GameType "25"]\n[Variant "Giveaway"]\n[FEN "W:Wd4:Bb6,f6"]\n'
    with tempfile.TemporaryDirectory() as folder:
        # Either move wins, so neither is a blunder.
        games = Path(folder, "games.pdn")
        games.write_text(f"{tags}1. d4-c5 b6:d4 *\n{tags}1. d4-e5 f6:d4 *\n")
        bench = [BENCH, "--journal", Path(folder, "journal"), "--long-nodes", "1000", games]
        report = subprocess.check_output(bench, stderr=subprocess.STDOUT, text=True)
    assert "\ngood\t2\t0\t0\t0\n" in report, report


if __name__ == "__main__":
    print("1..3")
    for test in (
        test_the_checker_catches_lies,
        test_remarks_on_weak_games_are_true,
        test_the_long_search_knows_who_wins_giveaway,
    ):
        test()
        print("ok -", test.__name__)
