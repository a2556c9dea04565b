#!/usr/bin/python3
"""Checks the coach's English sentences by playing their lines out and counting.

Usage: shashki-bench-review --remarks FILE | check_remarks.py
It goes by the words alone, shares no code with the coach, and fails on a sentence it does not know.
"""

import re
import sys
from collections import Counter
from collections.abc import Callable

from draughts import OTHER, Move, Position, read_square

PROVED = 28000
MAX_SACRIFICES = 3
PLACEHOLDERS = {
    "SIDE": "(White|Black)",
    "MOVE": r"([a-h][1-8](?:[-:][a-h][1-8])+)",
    "SQUARES": "([a-h][1-8](?:, [a-h][1-8])+)",
    "SQUARE": "([a-h][1-8])",
    "NUMBER": r"(\d+)",
}


class Line:
    def __init__(self, start: Position, text: str):
        self.positions = [start]
        self.moves: list[Move] = []
        for name in text.split():
            self.moves.append({str(move): move for move in self.end.moves()}[name])
            self.positions.append(self.end.after(self.moves[-1]))

    @property
    def end(self) -> Position:
        return self.positions[-1]

    def plies_of(self, side: str, name: str = "") -> list[int]:
        return [
            ply
            for ply, move in enumerate(self.moves)
            if self.positions[ply].turn == side and name in ("", str(move))
        ]

    def forced_play(self, ply: int) -> list[tuple[int, int, int]]:
        """Given, taken and the ply, at each calm spot for as long as the replies are captures."""
        given = taken = 0
        spots = []
        for later in range(ply, len(self.moves)):
            victims = len(self.moves[later].victims)
            if (later - ply) % 2 == 0:
                taken += victims
            elif victims:
                given += victims
            else:
                break
            if not self.positions[later + 1].captures():
                spots.append((given, taken, later + 1))
        return spots

    def gains(self, side: str) -> int:
        """At the end, over what the side had once any exchange at the start was over."""
        start = self.positions[0]
        return self.end.lead(side) - start.settle() * (1 if start.turn == side else -1)

    def takes_king(self, side: str, square: str) -> bool:
        return any(
            victim == read_square(square) and self.positions[ply].pieces[victim].king
            for ply in self.plies_of(side)
            for victim in self.moves[ply].victims
        )

    def crowns(self, side: str, square: str) -> bool:
        return any(
            move.ends_as_king
            and move.path[-1] == read_square(square)
            and not self.positions[ply].pieces[move.path[0]].king
            for ply in self.plies_of(side)
            for move in [self.moves[ply]]
        )

    def positions_after(self, side: str, name: str) -> list[Position]:
        return [self.positions[ply + 1] for ply in self.plies_of(side, name)]


class Remark:
    def __init__(self, row: str):
        fen, self.played, _, before, after, self.text, *lines = row.split("\t")
        self.start = Position.from_fen(fen)
        self.lines = [Line(self.start, line) for line in lines]
        sign = 1 if self.start.turn == "White" else -1
        self.before, self.after = sign * int(before), sign * int(after)

    @property
    def line(self) -> Line:
        return self.lines[0]


Check = Callable[..., bool]
CHECKS: list[tuple[re.Pattern[str], Check, bool]] = []


def claim(*patterns: str, material: bool = False) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        for pattern in patterns:
            for word, meaning in PLACEHOLDERS.items():
                pattern = pattern.replace(word, meaning)
            CHECKS.append((re.compile(pattern + r"\."), check, material))
        return check

    return register


def loses_piece(position: Position, move: Move, sacrifices: int = MAX_SACRIFICES) -> bool:
    after = position.after(move)
    return after.settle(after.turn, sacrifices) > position.lead(after.turn)


def has_no_safe_move(position: Position) -> bool:
    return all(loses_piece(position, move) for move in position.moves())


def trades(remark: Remark, side: str, move: str, given: int, taken: int) -> bool:
    return remark.line.gains(side) > 0 and any(
        spot[:2] == (given, taken) and taken > given
        for ply in remark.line.plies_of(side, move)
        for spot in remark.line.forced_play(ply)
    )


@claim("This leaves the piece on SQUARE hanging: SIDE takes it with MOVE", material=True)
def one_hangs(remark: Remark, square: str, side: str, move: str) -> bool:
    return remark.line.moves[1].victims == (read_square(square),) and hang(remark, "1", side, move)


@claim("This leaves NUMBER pieces hanging: SIDE takes them with MOVE", material=True)
def hang(remark: Remark, number: str, side: str, move: str) -> bool:
    return str(remark.line.moves[1]) == move and trades(remark, side, move, 0, int(number))


@claim(
    "The exchange goes wrong: after MOVE, SIDE takes NUMBER pieces and loses only NUMBER",
    material=True,
)
def exchange(remark: Remark, move: str, side: str, taken: str, given: str) -> bool:
    return trades(remark, side, move, int(given), int(taken))


@claim("SIDE gives NUMBER pieces?,? (?:starting )?with MOVE,? and takes NUMBER", material=True)
def shot(remark: Remark, side: str, given: str, move: str, taken: str) -> bool:
    return trades(remark, side, move, int(given), int(taken))


@claim(
    "SIDE gives NUMBER pieces?,? (?:starting )?with MOVE, takes NUMBER and gets a king on SQUARE",
    material=True,
)
def shot_to_king(remark: Remark, side: str, given: str, move: str, taken: str, square: str) -> bool:
    return remark.line.crowns(side, square) and any(
        spot[:2] == (int(given), int(taken))
        for ply in remark.line.plies_of(side, move)
        for spot in remark.line.forced_play(ply)
    )


@claim("This is the wrong capture: MOVE comes out NUMBER pieces? better", material=True)
def wrong_capture(remark: Remark, move: str, number: str) -> bool:
    better, played = remark.line, remark.lines[-1]
    side = remark.start.turn
    return (
        str(better.moves[0]) == move
        and better.end.lead(side) - played.end.lead(side) == int(number)
        and played.positions[1].settle() - better.positions[1].settle() == int(number)
    )


@claim("This gives up the king on SQUARE: SIDE wins it after MOVE", material=True)
def gives_up_king(remark: Remark, square: str, side: str, move: str) -> bool:
    return str(remark.line.moves[1]) == move and remark.line.takes_king(side, square)


@claim("Starting with MOVE, SIDE catches the king on SQUARE", material=True)
def catches_king(remark: Remark, move: str, side: str, square: str) -> bool:
    return bool(remark.line.plies_of(side, move)) and remark.line.takes_king(side, square)


@claim(
    "After MOVE SIDE attacks the piece on SQUARE, and every answer loses a piece", material=True
)
def attack(remark: Remark, move: str, side: str, square: str) -> bool:
    return remark.line.gains(side) > 0 and any(
        any(read_square(square) in threat.victims for threat in position.passed().captures())
        and has_no_safe_move(position)
        for position in remark.line.positions_after(side, move)
    )


@claim("After MOVE, every move of SIDE’s loses a piece", material=True)
def no_safe_moves(remark: Remark, move: str, side: str) -> bool:
    positions = remark.line.positions_after(OTHER[side], move)
    return remark.line.gains(OTHER[side]) > 0 and any(map(has_no_safe_move, positions))


@claim("After MOVE, SIDE cannot move at all")
def blockade(remark: Remark, move: str, side: str) -> bool:
    return any(not position.moves() for position in remark.line.positions_after(OTHER[side], move))


@claim("After MOVE, none of SIDE’s men on SQUARES can move without loss", material=True)
def bind(remark: Remark, move: str, side: str, squares: str) -> bool:
    men = set(map(read_square, squares.split(", ")))
    return any(
        all(position.pieces.get(man) == (side, False) for man in men)
        and all(loses_piece(position, step, 0) for step in position.moves() if step.path[0] in men)
        for position in remark.line.positions_after(OTHER[side], move)
    )


@claim("SIDE gets through to a king on SQUARE")
def breakthrough(remark: Remark, side: str, square: str) -> bool:
    return remark.line.crowns(side, square)


def sacrifices(line: Line, side: str, move: str) -> bool:
    return any(
        loses_piece(line.positions[ply], line.moves[ply], 0) for ply in line.plies_of(side, move)
    )


@claim("The key is SIDE’s sacrifice MOVE", material=True)
def key_sacrifice(remark: Remark, side: str, move: str) -> bool:
    return sacrifices(remark.line, side, move)


@claim("SIDE’s best defense is to give up a piece with MOVE", material=True)
def concession(remark: Remark, side: str, move: str) -> bool:
    return any(
        line.gains(OTHER[side]) > 0 and line.moves[ply + 1].victims != ()
        for line in remark.lines
        for ply in line.plies_of(side, move)
        if ply + 1 < len(line.moves)
    )


@claim("SIDE ends the line NUMBER pieces? up", material=True)
def count(remark: Remark, side: str, number: str) -> bool:
    return remark.line.end.lead(side) == int(number)


@claim("The line ends with as many pieces on each side", material=True)
def level(remark: Remark) -> bool:
    return remark.line.end.lead("White") == 0


@claim("It comes NUMBER moves? later")
def distance(remark: Remark, number: str) -> bool:
    return len(remark.line.moves) > 2 * int(number)


@claim("This misses .*")
def missed(remark: Remark) -> bool:
    return str(remark.line.moves[0]) != remark.played


@claim("This (?:allows|lets|leads to|walks into) .*")
def allowed(remark: Remark) -> bool:
    return str(remark.line.moves[0]) == remark.played


@claim("The ending was won, and the win is gone", "There was a forced win, and it is gone")
def win_is_gone(remark: Remark) -> bool:
    return remark.before > PROVED > remark.after


@claim("The ending was won, and is now lost", "The game was won, and is now lost by force")
def won_is_lost(remark: Remark) -> bool:
    return remark.before > PROVED and remark.after < -PROVED


@claim("The ending is now lost", "The game is now lost by force")
def now_lost(remark: Remark) -> bool:
    return remark.before > -PROVED > remark.after


@claim("A sound sacrifice, and clearly the strongest move", material=True)
def sound_sacrifice(remark: Remark) -> bool:
    return remark.before == remark.after and bool(remark.line.moves[1].victims)


@claim("Well found: any other move is a mistake")
def only_move(remark: Remark) -> bool:
    return remark.before == remark.after and len(remark.start.moves()) > 1


@claim("There is some compensation for it")
def compensation(remark: Remark) -> bool:
    return min(abs(remark.before), abs(remark.after)) < 100


@claim("No short line shows why this is weaker")
def no_reason(remark: Remark) -> bool:
    return len(remark.lines) == 2


def find_faults(remark: Remark, counts: Counter[str]) -> list[str]:
    faults = ["a line stops at a capture" for line in remark.lines if line.end.captures()]
    for sentence in re.findall(r"\S[^.]*\.", remark.text):
        for pattern, check, material in CHECKS:
            if match := pattern.fullmatch(sentence):
                counts["sentences"] += 1
                counts["about material"] += material
                counts["kinds"] += check.__name__ not in counts
                counts[check.__name__] += 1
                if not check(remark, *match.groups()):
                    faults.append(f"false: {sentence}")
                break
        else:
            faults.append(f"unknown: {sentence}")
    return faults


def main() -> int:
    counts: Counter[str] = Counter()
    for row in sys.stdin.read().splitlines():
        for fault in find_faults(Remark(row), counts):
            counts["faults"] += 1
            print(fault, row, sep="\t")
    for name in "sentences", "about material", "kinds", "faults":
        print(name, counts[name], sep="\t")
    return int(counts["faults"] > 0 or counts["sentences"] == 0)


if __name__ == "__main__":
    sys.exit(main())
