"""Several users' copies of the program on one desktop, and a server for them to meet at."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import accessible
from desktop import bus_command, output_of
from driver import App, patiently, xdotool


def start_service(test, *command):
    """Gives the process, and the address that it prints when it is ready."""
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, text=True, **streams)
    test.addCleanup(process.communicate)
    test.addCleanup(process.terminate)
    return process, process.stdout.readline().strip()


def accessibility_bus():
    place = ["--dest", "org.a11y.Bus", "--object-path", "/org/a11y/bus"]
    answer = output_of("gdbus", "call", "--session", *place, "--method", "org.a11y.Bus.GetAddress")
    return answer.split("'")[1]


def read_qr_code(app):
    app.screenshot(picture := app.home / "code.png")
    return output_of("zbarimg", "--quiet", "--raw", "--nodbus", picture)


class Player(App):
    """The program is unique on a session bus, so each has its own, and all share the
    accessibility bus."""

    def __init__(self, home, bus):
        super().__init__(home)
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus
        self.environment["AT_SPI_BUS_ADDRESS"] = accessibility_bus()
        self.set_toolkit(animations=False)
        self.others = []

    def start(self, *arguments, board=True):
        self.others = accessible.applications()
        super().start(*arguments, board=board)

    def _find_root(self):
        for application in accessible.applications():
            if application not in self.others and patiently(lambda: application.children):
                return application

    def window_box(self):
        self.front()
        return super().window_box()

    def keys(self, *keys):
        self.front()
        super().keys(*keys)

    def front(self):
        def read():
            pid = str(self.process.pid)
            if output_of("xdotool", "getactivewindow", "getwindowpid") == pid:
                return True
            for window in output_of("xdotool", "search", "--onlyvisible", "--pid", pid).split():
                output_of("xdotool", "windowactivate", window)

        self.until(read, "the window to come to the front")

    def choose(self, name):
        """Presses a button as a screen reader does, which needs no window to be raised."""
        self.until(lambda: self.is_enabled(name), f"“{name}” to be enabled")
        self.find(name, "button").do_action()

    def link(self):
        self.until(lambda: self.saved("Table"), "a table to be saved")
        return f"{self.saved('Address')}#{self.saved('Table')}"

    def sockets(self, *options):
        """The local addresses of its TCP and UDP sockets."""
        lines = output_of("ss", "-Htunp", *options).splitlines()
        return [line.split()[4] for line in lines if f"pid={self.process.pid}," in line]

    def invite(self):
        """With the choices in the settings. Leaves the invitation open, and gives its link."""
        self.activate("play-online")
        self.choose("Invite")
        self.find("Copy Link", "button")
        return self.link()

    def look_up(self, link):
        self.activate("join")
        self.locate_still(self.find("Next", "button"))
        xdotool("type", "--delay", 5, link)
        self.sees(link)
        self.choose("Next")

    def join(self, link, button="Sit Down"):
        self.look_up(link)
        self.choose(button)
        self.sees_no("Join a Game")

    def play(self, move):
        self.find("Your Move", "label")
        for square in re.split("[-:]", move):
            self.squares[square].do_action()

    def has_moves(self, moves):
        self.has_saved("Moves", " ".join(moves))


@unittest.skipUnless(shutil.which("ss"), "needs iproute2")
class PlayersTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder, ignore_errors=True)
        self.players = []
        self.selects_text = False

    def tearDown(self):
        # A clean exit shows that nothing warned, and lets the sanitizers report.
        for player in self.players:
            if player.process is not None:
                player.quit()

    def add_player(self, **settings):
        """One who has not started the program yet."""
        _, bus = start_service(self, *bus_command(self.folder))
        player = Player(tempfile.mkdtemp(dir=self.folder), bus)
        player.set_settings(**settings)
        if self.selects_text:
            player.allow_selection_leaks()
        self.players.append(player)
        self.addCleanup(lambda: player.process and player.kill())
        return player

    def start_player(self, **settings):
        player = self.add_player(**settings)
        player.start()
        return player

    def start_server(self, address="127.0.0.1:0"):
        program = os.environ["SHASHKI_SERVER"]
        return start_service(self, program, "--listen", address, "--data", self.folder / "server")
