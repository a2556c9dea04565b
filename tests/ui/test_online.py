"""Online games between real windows, and against a browser, on this machine's own addresses."""

import contextlib
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import unittest
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from case import main
from desktop import output_of
from players import PlayersTest, read_qr_code
from test_analysis import LINE_NAME

sys.path.append(str(Path(__file__).resolve().parent.parent / "web"))

import browser  # noqa: E402

# Black wins. Its fifth move could also have gone on from e3 to c5.
GAME = """
    g3-f4 b6-c5 h2-g3 c7-b6 g1-h2 f6-g5 a3-b4 c5:a3 e3-d4 g5:e3:g1 e1-f2 g1:e3:c5 d2-e3 c5:f2:h4
    h2-g3 h4:e1:b4 c1-d2 a3:c1:g5 a1-b2 d6-e5 b2-c3 b4:d2
""".split()
BRANCH = GAME.index("g5:e3:g1")
HOSTILE = '<b>_A & "B"\\ %s</i>'


def query(app, statement):
    if not (path := app.data / "library.sqlite").exists():
        return []
    with contextlib.closing(sqlite3.connect(path, timeout=30)) as library:
        with contextlib.suppress(sqlite3.OperationalError):
            return [row[0] for row in library.execute(statement)]


def keeps(app, *results):
    def read():
        return query(app, "SELECT result FROM games ORDER BY id")

    app.until(lambda: read() == list(results), lambda: f"{results}, not {read()}")


def has_lines(app):
    return any(LINE_NAME.match(node.name) and node.box[2] > 0 for node in app.nodes())


def play(white, black, start, stop=len(GAME)):
    for ply in range(start, stop):
        mover, other = (black, white) if ply % 2 else (white, black)
        mover.play(GAME[ply])
        other.has_moves(GAME[: ply + 1])


class Online(PlayersTest):
    def seat_two(self, **settings):
        host, guest = self.start_player(**settings), self.start_player()
        guest.listen()
        guest.join(host.invite())
        host.sees_no("Copy Link")
        host.sees("Your Move")
        self.assertNotIn("You are watching", " ".join(guest.heard))
        return host, guest

    def test_whole_game_with_crashes_and_a_rematch(self):
        self.selects_text = True
        host, guest = self.start_player(first_name="'Host'"), self.start_player()
        self.assertEqual(host.sockets("-a"), [])
        host.open_with("ctrl+n", "Online")
        host.press("Online")
        host.sees("This Network")
        host.press("Invite")
        host.find("Copy Link", "button")
        host.sees("Keep Shashki open")
        link = host.link()
        self.assertNotIn(link, host.texts())
        self.assertEqual(host.sockets("-l"), [urlsplit(link).netloc])
        self.assertEqual(host.save_file.stat().st_mode & 0o077, 0)
        host.keys("Return")
        host.is_told("Link copied")

        guest.keys("ctrl+v")
        guest.sees(link)
        self.assertEqual(guest.sockets("-a"), [])
        guest.keys("Return")
        guest.sees("Host invites you to play Black")
        guest.type(HOSTILE)
        guest.keys("Return")
        host.sees_no("Copy Link")
        host.find(HOSTILE, "label")
        self.assertTrue(guest.is_flipped())
        self.assertFalse({"Undo", "Hint", "Pause"} & set(host.texts()))

        play(host, guest, 0, BRANCH)
        guest.kill()
        host.sees("Your friend is away")
        guest.start()
        host.sees_no("away")
        guest.sees("Your Move")
        guest.click("g5", "e3")
        guest.sees("Keep jumping")
        guest.click("g1")
        host.has_moves(GAME[: BRANCH + 1])

        host.kill()
        guest.sees("Reconnecting…")
        host.start()
        self.assertEqual(host.link(), link)
        guest.sees("Your Friend’s Move")
        play(host, guest, BRANCH + 1)
        host.sees("Your Friend Wins")
        host.sees("+5 candies, 5 in your purse")
        guest.sees("+15 candies, 15 in your purse")

        guest.quit()
        guest.start()
        host.choose("Rematch")
        guest.sees("Your friend wants a rematch")
        guest.choose("Rematch")
        guest.play("c3-d4")
        host.has_moves(["c3-d4"])
        self.assertTrue(host.is_flipped())
        self.assertEqual((host.saved("HalfPoints"), guest.saved("HalfPoints")), ("0", "2"))

        host.choose("Leave Table")
        host.sees("Resign and Leave?")
        host.choose("Leave")
        guest.sees("You Win!")
        guest.sees("The table is closed")
        host.until(lambda: host.sockets("-l") == [], "the host to stop listening")
        for app, purse in ((host, 5), (guest, 15)):
            keeps(app, "0-1", "1-0")
            self.assertEqual(query(app, "SELECT sum(candies) FROM payouts"), [purse])
        self.assertIn(r'[Black "<b>_A & \"B\"\\ %s</i>"]', query(host, "SELECT pdn FROM texts")[0])

    def test_draw_offers_and_a_watcher(self):
        host, guest = self.seat_two(clock_minutes="uint32 45")
        play(host, guest, 0, 2)
        self.assertTrue(host.can("resign"))
        for action in ("undo", "pause", "hint"):
            self.assertFalse(host.can(action), action)
        watcher = self.start_player()
        watcher.look_up(host.link())
        watcher.sees("Both seats are taken")
        watcher.sees("45 min")
        watcher.choose("Watch")
        watcher.has_moves(GAME[:2])
        host.sees("1 person is watching")
        self.assertFalse(watcher.can("resign"))
        self.assertFalse(watcher.can("analyze"))
        for square in ("c3", "b4"):
            watcher.squares[square].do_action()

        host.activate("offer-draw")
        guest.choose("Decline")
        host.sees("The draw offer was declined")
        self.assertFalse(host.can("offer-draw"))
        play(host, guest, 2, 3)
        guest.until(lambda: guest.can("offer-draw"), "a draw to be on offer")
        guest.activate("offer-draw")
        guest.sees("You have offered a draw")
        host.choose("Accept")
        watcher.sees("The players agreed to a draw")
        watcher.has_moves(GAME[:3])
        for app in (host, guest, watcher):
            keeps(app, "1/2-1/2")
        self.assertEqual(query(watcher, "SELECT level FROM results"), [0])

        watcher.choose("Leave Table")
        watcher.find("Undo", "button")
        guest.choose("Rematch")
        host.sees("Your friend wants a rematch")
        guest.choose("Leave Table")
        host.sees("The table is closed")
        self.assertEqual(host.sockets("-l"), [])

    def test_no_engine_help_and_a_seat_that_was_not_saved(self):
        host, guest = self.add_player(), self.start_player()
        # With this many pages, GLib outgrows its table of quarks and drops the old one.
        host.allow_toolkit_leaks()
        host.start()
        guest.join(host.invite(), "Only Watch")
        guest.has_saved("Phase", "waiting")
        before_sitting = guest.save_file.read_text()
        host.keys("Escape")
        host.sees_no("Copy Link")
        host.activate("analyze")
        host.until(lambda: has_lines(host), "the engine's lines")

        guest.choose("Sit Down")
        host.until(lambda: not host.can("analyze"), "the game to start")
        host.activate("show-pile")
        host.find("Analyze", "button")
        self.assertFalse(host.is_enabled("Analyze") or has_lines(host))

        guest.kill()
        guest.save_file.write_text(before_sitting)
        guest.start()
        host.activate("show-game")
        play(host, guest, 0, 2)
        for app in (host, guest):
            self.assertFalse(app.can("analyze") or app.can("review"))

        # Reading a set works out the solutions that it lacks.
        guest.write(path := guest.home / "set.pdn", '[Exercise "win"] [FEN "W:Wc3,h2:Be5"] *')
        subprocess.run([*guest.command, path], env=os.environ | guest.environment, check=True)
        guest.is_told("Exercises cannot be read from a file during an online game")
        guest.activate("show-game")

        guest.activate("leave-table")
        guest.choose("Leave")
        host.sees("You Win!")
        self.assertTrue(host.can("analyze") and host.can("review"))
        host.activate("show-pile")
        host.choose("Analyze")
        host.until(lambda: has_lines(host), "the engine's lines")

    def test_quitting_and_a_port_that_is_taken(self):
        self.selects_text = True
        host, guest = self.seat_two()
        play(host, guest, 0, 1)
        address = urlsplit(host.link())
        host.keys("ctrl+q")
        host.sees("Your friend cannot play until you open Shashki again")
        host.choose("Quit")
        host.wait_for_exit()

        family = socket.AF_INET6 if ":" in address.hostname else socket.AF_INET
        with socket.create_server((address.hostname, address.port), family=family):
            host.start()
            host.sees("Link Unreachable")
        guest.play(GAME[1])
        host.has_moves(GAME[:2])

        # A new table takes the place of the old one, whose game is resigned.
        old_link = host.link()
        host.activate("play-online")
        host.choose("Invite")
        host.choose("Leave")
        guest.sees("You Win!")
        host.until(lambda: host.link() != old_link, "a new link")
        keeps(host, "0-1")
        guest.look_up(old_link)
        guest.sees("This game has been closed or has expired")

    def test_invitation(self):
        host = self.add_player()
        host.environment["ADW_DEBUG_COLOR_SCHEME"] = "prefer-dark"
        host.set_game(moves="c3-d4 b6-a5")
        host.start()
        host.activate("play-online")
        host.choose("Invite")
        host.choose("Abandon")
        link = host.link()
        keeps(host, "*")
        host.find("Copy Link", "button")
        host.keys("Escape")
        host.sees_no("Copy Link")
        host.look_up(link)
        host.sees("You are at this table already")
        host.keys("ctrl+a")
        host.type("hello")
        host.keys("Return")
        host.sees("This is not a link")
        host.choose("Cancel")

        host.kill()
        host.start()
        host.sees("Waiting for Your Friend")
        host.choose("Invite Link")
        host.find("Copy Link", "button")
        host.keys("alt+d")
        host.sees(link)
        host.sees(f"let TCP port {urlsplit(link).port} through your firewall")
        if not shutil.which("zbarimg") or "QR code of the invite link" not in host.texts():
            self.skipTest("the QR code needs libqrencode and zbar-tools")
        host.until(lambda: read_qr_code(host) == link, "a QR code that can be read")

    def test_opening_and_closing_a_table(self):
        host = self.start_player()
        host.write(blocker := host.data / "online", "A file in the folder's place")
        host.activate("play-online")
        host.choose("Invite")
        host.sees("Could Not Open a Table")
        self.assertEqual(host.sockets("-a"), [])
        host.keys("Escape")
        host.sees_no("Could Not Open a Table")
        blocker.unlink()
        host.choose("Invite")
        host.find("Copy Link", "button")
        host.keys("Escape")
        host.sees_no("Copy Link")
        host.activate("new-game")
        host.choose("Start")
        host.choose("Close Table")
        host.until(lambda: host.sockets("-a") == [], "the host to stop listening")
        host.has_saved("Venue", None)

    def test_the_question_about_closing_goes_when_the_friend_sits_down(self):
        host, guest = self.start_player(), self.start_player()
        link = host.invite()
        host.keys("Escape")
        host.sees_no("Copy Link")
        host.activate("leave-table")
        host.sees("Close the Table?")
        guest.join(link)
        host.sees_no("Close the Table?")
        play(host, guest, 0, 1)

    def test_hosting_over_ipv6(self):
        listed = output_of("ip", "-oneline", "-6", "address", "show", "up", "scope", "global")
        if not listed:
            self.skipTest("needs an IPv6 address")
        address = listed.split()[3].partition("/")[0]
        host, guest = self.seat_two(online_place=repr(address))
        self.assertTrue(host.link().startswith(f"http://[{address}]:"))
        play(host, guest, 0, 2)
        if not browser.MISSING:
            with browser.Browser() as watcher:
                watcher.open(host.link())
                watcher.wait_for_moves(GAME[:2])

    def offers_to_host(self, note, set_up=":"):
        """On a network of its own, which the shell command sets up."""
        alone = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
        alone += ["--cap-add", "CAP_NET_ADMIN", "sh", "-c", f'{set_up} && exec "$@"', "sh"]
        if not shutil.which("bwrap") or subprocess.run([*alone, "true"]).returncode != 0:
            self.skipTest("needs a network of its own from bubblewrap")
        host = self.add_player()
        host.command = alone + host.command
        host.start()
        host.activate("play-online")
        host.sees(note)
        host.ask_to_quit()
        host.wait_for_exit()

    def test_no_network(self):
        self.offers_to_host("There is no network")

    def test_only_a_private_address_is_chosen_unasked(self):
        cable = "ip link add eth0 up type veth peer name eth1 && ip link set eth1 up"
        for address, note in (("192.168.0.5", "same network"), ("203.0.113.5", "Shashki server")):
            self.offers_to_host(note, f"{cable} && ip address add {address}/24 dev eth0")

    def test_through_a_server(self):
        self.selects_text = True
        server, base = self.start_server()
        host = self.add_player(online_place="'server'")
        opened = host.home / "opened"
        host.set_link_handler("https", f'printf %s "$1" > {opened}', host.home)
        host.start()
        host.activate("play-online")
        host.sees("There is no public one")
        host.keys("alt+a")
        host.type("ftp://x")
        host.keys("Return")
        host.sees("The address must start with http:// or https://")
        host.keys("ctrl+a")
        host.type(base)
        self.assertEqual(host.sockets("-a"), [])
        host.keys("Return")
        host.find("Copy Link", "button")
        host.has_setting(base)

        link = host.link()
        self.assertTrue(link.startswith(base))
        self.assertEqual(host.sockets("-l"), [])
        host.keys("alt+s")
        host.sees("Share to Telegram")
        host.keys("t")
        shared = urlsplit(host.until(lambda: output_of("cat", opened), "the link handler"))
        self.assertEqual(shared[:3], ("https", "t.me", "/share/url"))
        self.assertEqual(parse_qs(shared.query)["url"], [link])

        guest = self.start_player()
        guest.join(link)
        play(host, guest, 0, 2)
        server.kill()
        host.sees("Reconnecting…")
        server, _ = self.start_server(urlsplit(base).netloc)
        play(host, guest, 2, 4)

        # The table is lost with the server's data, and the game is kept as far as it went.
        server.kill()
        server.wait()
        shutil.rmtree(self.folder / "server")
        server, _ = self.start_server(urlsplit(base).netloc)
        guest.sees("This game has been closed or has expired")
        guest.has_saved("Phase", "closed")
        guest.choose("Leave Table")
        keeps(guest, "*")

        host.sees("Table Closed")
        server.kill()
        host.activate("play-online")
        host.choose("Invite")
        host.sees("The host cannot be reached")

    @unittest.skipIf(browser.MISSING, browser.MISSING)
    def test_against_a_browser(self):
        host = self.start_player(first_name=repr(HOSTILE))
        with browser.Browser() as guest:
            guest.has_moves = guest.wait_for_moves
            guest.open(host.invite())
            guest.sit_down("Guest")
            host.find("Guest", "label")
            self.assertIn(HOSTILE, guest.page_text())
            play(host, guest, 0, BRANCH)
            guest.reload()
            play(host, guest, BRANCH, BRANCH + 2)
            host.kill()
            host.start()
            play(host, guest, BRANCH + 2)
            host.sees("Your Friend Wins")

            guest.press("Rematch")
            host.sees("Your friend wants a rematch")
            host.choose("Rematch")
            play(guest, host, 0, 2)
            guest.resign()
            host.sees("You Win!")
            keeps(host, "0-1", "0-1")


if __name__ == "__main__":
    main()
