"""The base of the page's tests: a real shashki-server on loopback, and browsers to visit it."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import browser  # It also puts the window tests' modules on the path.
import case
import engines
from desktop import private_desktop

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = [path.stem.replace("_", "-").lower() for path in sorted(ROOT.glob("po/*.po"))]
SERVER = os.environ["SHASHKI_SERVER"]

HOST_NAME = browser.ENGINE.host_name
IN_CHROMIUM = browser.ENGINE is engines.Chromium
RESOLVER = f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE ::1"

chromium_only = unittest.skipUnless(IN_CHROMIUM, "needs Chromium's DevTools")

# A browser is slow to start, so the tests share them. Each server is a new origin, with no storage.
running = []


class Server:
    def __init__(self, folder, *options, log=None):
        self.folder = folder
        self.log = log
        self.port = 0
        self.start(*options)
        self.base = f"http://{HOST_NAME}:{self.port}/"

    def start(self, *options):
        command = [SERVER, "--listen", f"127.0.0.1:{self.port}", "--data", self.folder, *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self.log, text=True)
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])

    def stop(self):
        """A clean exit shows that nothing warned, and lets the sanitizers report."""
        self.process.terminate()
        self.process.communicate()
        assert self.process.returncode == 0, self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class PageTest(unittest.TestCase):
    server_options = []
    server_log = None

    def setUp(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        self.server = Server(folder, *self.server_options, log=self.server_log)
        self.addCleanup(self.server.kill)
        self.visitors = []

    def tearDown(self):
        for visitor in self.visitors:
            self.assertEqual(visitor.engine.problems(), [])
            for address in visitor.downloads():
                self.assertTrue(address.startswith(self.server.base), address)

    def visitor(self):
        if len(running) == len(self.visitors):
            running.append(browser.Browser(*[RESOLVER] * IN_CHROMIUM))
        self.visitors.append(running[len(self.visitors)])
        self.addCleanup(self.visitors[-1].reset)
        return self.visitors[-1]

    def before_each_page(self, visitor, source):
        devtools = visitor.engine.devtools
        script = devtools("Page.addScriptToEvaluateOnNewDocument", source=source)
        self.addCleanup(devtools, "Page.removeScriptToEvaluateOnNewDocument", **script)

    def start_game(self, names=("Host", "Guest"), **terms):
        """Seats `white` and `black`."""
        self.white, self.black = self.visitor(), self.visitor()
        self.link = self.white.start_game(self.server.base, names[0], **terms)
        self.black.open(self.link)
        self.black.sit_down(names[1])
        self.white.wait_for_turn()

    def play(self, moves):
        for move in moves:
            before = self.white.moves()
            [self.white, self.black][len(before) % 2].play(move)
            self.white.wait_for_moves([*before, move])


@contextlib.contextmanager
def shared_browsers():
    with private_desktop() if browser.ENGINE is engines.WebKit else contextlib.nullcontext():
        try:
            yield
        finally:
            for each in running:
                each.quit()


def main():
    if browser.MISSING:
        print(f"1..0 # SKIP {browser.MISSING}")
        sys.exit()
    case.main(shared_browsers)
