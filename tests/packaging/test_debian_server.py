"""The server's Debian package, under the systemd whose process is SHASHKI_INIT.
build-aux/test-packages runs this as root, on that system's network, just after installing."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import websocket

from case import main
from desktop import wait_for
from telegram_mock import TOKEN, Telegram, user

INIT = os.environ["SHASHKI_INIT"]
ROOT = Path(f"/proc/{INIT}/root")
SOURCES = Path(__file__).resolve().parent.parent.parent
UNIT = "shashki-server.service"
STORE = ROOT / "var/lib/private/shashki-server/tables.sqlite"
# 127.0.0.1:8064, as the kernel lists it on a little-endian machine.
LOOPBACK = "0100007F:1F80"


def inside(*command):
    way_in = ["nsenter", "--target", INIT, "--mount", "--pid", "--root", "--wd"]
    environment = {"PATH": "/usr/sbin:/usr/bin", "DEBIAN_FRONTEND": "noninteractive"}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run([*way_in, *command], env=environment, text=True, **streams)
    assert done.returncode == 0, f"{' '.join(command)} failed:\n{done.stdout}"
    return done.stdout.strip()


def show(name):
    return inside("systemctl", "show", "--value", "--property", name, UNIT)


def listening():
    tables = [Path("/proc/self/net", name) for name in ("tcp", "tcp6")]
    rows = [row.split() for each in tables if each.exists() for row in each.read_text().split("\n")]
    return [row[1] for row in rows if row[3:4] == ["0A"]]


def wait_for_the_server():
    wait_for(lambda: LOOPBACK in listening(), lambda: inside("journalctl", "--unit", UNIT))


def start():
    inside("systemctl", "enable", "--now", UNIT)
    # Or the tests would together reach systemd's limit of five starts in ten seconds.
    inside("systemctl", "reset-failed", UNIT)
    wait_for_the_server()


class Visitor:
    def __init__(self, test, kind, **members):
        self.socket = websocket.create_connection("ws://127.0.0.1:8064/ws", timeout=30)
        test.addCleanup(self.socket.shutdown)
        self.send(kind, version=1, **members)
        welcome = self.read(lambda message: message["type"] == "welcome")
        self.seat = {"table": welcome["table"], "key": welcome["key"]}

    def send(self, kind, **members):
        self.socket.send(json.dumps({"type": kind, **members}))

    def read(self, is_wanted):
        while True:
            message = json.loads(self.socket.recv())
            assert message["type"] != "error", message
            self.send("ack", seq=message["seq"])
            if is_wanted(message):
                return message

    def state_after(self, plies):
        def is_wanted(message):
            return message.get("phase") in ("playing", "over") and len(message["moves"]) == plies

        return self.read(is_wanted)


def play(players, plies):
    """Each takes the first legal move. Gives the state in which the game ended, if it did."""
    for ply in plies:
        mover = players[ply % 2]
        if (state := mover.state_after(ply))["phase"] == "over":
            return state
        mover.send("move", game=1, ply=ply, route=state["routes"][0]["route"])


class Service(unittest.TestCase):
    """The tests run in the order of their names, and the first sees the fresh installation."""

    def test_1_off_until_enabled(self):
        self.assertEqual((show("UnitFileState"), show("ActiveState")), ("disabled", "inactive"))
        self.assertEqual(listening(), [])
        start()
        self.assertEqual(listening(), [LOOPBACK])
        with build_opener(ProxyHandler({})).open("http://127.0.0.1:8064/") as page:
            self.assertIn(b"<html", page.read())

    def test_2_confined(self):
        self.assertEqual(inside("systemd-analyze", "verify", "--man=no", UNIT), "")
        path = show("FragmentPath")
        report = inside("systemd-analyze", "security", "--offline=yes", "--threshold=15", path)
        print("#", report[report.index("Overall") :])

        start()
        process = f"/proc/{show('MainPID')}"
        lines = inside("cat", f"{process}/status").splitlines()
        status = {line.split()[0]: line.split()[-1] for line in lines}
        self.assertNotEqual(status["Uid:"], "0")
        self.assertEqual((int(status["CapBnd:"], 16), status["Seccomp:"]), (0, "2"))
        mounts = [line.split() for line in inside("cat", f"{process}/mountinfo").splitlines()]
        options = {mount[4]: mount[5].split(",") for mount in mounts}
        self.assertIn("ro", options["/"])
        self.assertEqual(STORE.stat().st_mode & 0o077, 0)

    def test_3_game_goes_on_over_an_upgrade(self):
        start()
        terms = {"side": "white", "base": 0, "increment": 0, "draws": "standard"}
        white = Visitor(self, "create", name="White", **terms)
        black = Visitor(self, "join", table=white.seat["table"])
        black.send("sit", name="Black")
        play([white, black], range(6))
        white.state_after(6)

        before = show("MainPID")
        inside("dpkg", "--install", os.environ["SHASHKI_PACKAGE"])
        self.assertNotIn(show("MainPID"), ("0", before))
        self.assertEqual(show("UnitFileState"), "enabled")
        wait_for_the_server()
        players = [Visitor(self, "join", **player.seat) for player in (white, black)]
        self.assertIsNotNone(play(players, range(6, 200)))

        # Any complaint of the server's, or of a library that the sandbox hinders, would be here.
        log = inside("journalctl", "--output=cat", "--identifier=shashki-server")
        self.assertEqual(set(log.splitlines()), {"http://127.0.0.1:8064/"})

    def test_4_released_tables(self):
        start()
        inside("systemctl", "stop", UNIT)
        shutil.copyfile(SOURCES / "tests/store/released/tables.sqlite", STORE)
        table, key = "d6af6fd75ecb2b123fae51ebdc728bc6", "059522eb82845ddedf2979a03dfdd36d"

        start()
        black = Visitor(self, "join", table=table, key=key)
        self.assertEqual(black.state_after(3)["white"]["name"], "Анна")
        black.send("move", game=1, ply=3, route="c7:a5")
        black.state_after(4)

    def test_5_bot_as_its_manual_sets_it_up(self):
        telegram = Telegram()
        self.addCleanup(telegram.close)
        manual = (SOURCES / "docs/telegram.md").read_text()
        settings = re.search("```ini\n(.*?)\n```", manual, re.DOTALL)[1]
        token = ROOT / re.search("LoadCredential=telegram:/(.*)", settings)[1]
        token.touch(0o600)
        token.write_text(TOKEN)
        self.addCleanup(token.unlink)
        (folder := ROOT / f"etc/systemd/system/{UNIT}.d").mkdir()
        self.addCleanup(inside, "systemctl", "daemon-reload")
        self.addCleanup(shutil.rmtree, folder)
        (folder / "override.conf").write_text(f"{settings} --telegram-api {telegram.base}\n")

        inside("systemctl", "daemon-reload")
        inside("systemctl", "restart", UNIT)
        telegram.say(user(1, "Host"), "/play")
        wait_for(lambda: telegram.messages, lambda: inside("journalctl", "--unit", UNIT))

    def test_6_removing_stops_it_and_keeps_the_tables(self):
        start()
        inside("dpkg", "--remove", "shashki-server")
        self.assertEqual(listening(), [])
        self.assertTrue(STORE.exists())


if __name__ == "__main__":
    main(contextlib.nullcontext)
