"""The page on a network that fails in silence."""

import os
import random
import threading
import time

from cutter import Cutter
from page_case import PageTest, main

MOVES = "a3-b4 h6-g5 b4-a5 g5-h4".split()
RUNS = int(os.environ.get("SHASHKI_CUTS", "2"))


class Cuts(PageTest):
    # Each run leaves a game under way.
    server_options = ["--max-tables-per-address", str(RUNS + 1)]

    def setUp(self):
        super().setUp()
        self.cutter = Cutter(self.server.port)
        self.addCleanup(self.cutter.close)
        self.unlucky, self.friend = self.visitor(), self.visitor()

    def tearDown(self):
        for visitor in self.visitors:
            self.assertEqual(visitor.engine.problems(), [])

    def seat(self, side):
        link = self.friend.start_game(self.server.base, side=side, clock="45 min")
        self.unlucky.open(link.replace(f":{self.server.port}/", f":{self.cutter.port}/"))
        self.unlucky.sit_down()
        self.friend.find("#board")

    def test_a_move_is_pending_until_it_has_been_sent_again(self):
        self.seat("black")
        self.unlucky.wait_for_turn()
        self.cutter.cut(3600)
        self.unlucky.play("c3-d4")
        self.unlucky.wait_for_status("Your move is not confirmed yet")
        self.assertEqual(self.unlucky.marked("pending"), ["d4"])
        self.assertEqual(self.friend.moves(), [])

        self.cutter.cut(0)
        for player in self.unlucky, self.friend:
            player.wait_for_moves(["c3-d4"])
        self.assertEqual(self.unlucky.marked("pending"), [])

    def test_no_move_is_lost_or_doubled(self):
        waits = []
        for run in range(RUNS):
            self.seat(["white", "black"][run % 2])
            players = [self.friend, self.unlucky][:: (-1) ** run]
            timer = threading.Timer(random.uniform(0, 0.4), self.cutter.cut, [3])
            timer.start()
            for ply, move in enumerate(MOVES):
                started = time.monotonic()
                players[ply % 2].play(move)
                self.friend.wait_for_moves(MOVES[: ply + 1])
                waits.append(time.monotonic() - started)
            self.unlucky.wait_for_moves(MOVES)
            self.assertEqual(self.unlucky.text("#toast"), "")
            timer.join()
            self.cutter.cut(0)
        held_up = sum(wait > 2 for wait in waits)
        print(f"# {held_up} moves were held up, and the slowest took {max(waits):.2f} s")


if __name__ == "__main__":
    main()
