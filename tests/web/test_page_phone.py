"""What thumbs, small screens and bad connections do to the page, and its sounds, steps and PDN."""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
import unittest
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from browser import ENGINE, wait_for
from engines import WebKit
from page_case import HOST_NAME, IN_CHROMIUM, LANGUAGES, PageTest, main
from test_page_game import GAME

SMALLEST = (320, 568)
PAGE_UP, ESCAPE = "\ue00e", "\ue00c"


class LossyProxy(BaseHTTPRequestHandler):
    """Passes on every file but the server's `lost` one."""

    def do_GET(self):
        if self.path == f"/{self.server.lost}":
            return self.send_error(502)
        if self.path == "/ws":
            return self.send_error(503)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{self.server.target}{self.path}") as answer:
            self.send_response(200)
            for name in "Content-Type", "Content-Security-Policy", "Cache-Control":
                self.send_header(name, answer.headers[name])
            self.end_headers()
            self.wfile.write(answer.read())

    def log_message(self, *_):
        pass


class PhoneTest(PageTest):
    def test_taps_are_touches(self):
        self.start_game()
        self.white.script("addEventListener('touchstart', (e) => (window.touched = e.isTrusted))")
        self.play(["c3-d4"])
        self.assertTrue(self.white.script("return window.touched"))

    def test_a_file_that_fails_to_load_is_explained_and_tried_again(self):
        proxy = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), LossyProxy))
        proxy.target = self.server.port
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        self.addCleanup(proxy.shutdown)
        visitor, table = self.visitor(), "#" + "7" * 32

        for proxy.lost in "main.js", "position.js", "style.css":
            visitor.open(f"http://{HOST_NAME}:{proxy.server_port}/{table}")
            visitor.wait_for_text("main", "The Page Did Not Load")
            proxy.lost = None
            visitor.press("Try Again")
            visitor.wait_for_text("#notice", "Connecting")
            self.assertEqual(visitor.script("return location.hash"), table)
        visitor.reset()

    def test_a_double_tap_acts_once(self):
        self.start_game()
        white, black = self.white, self.black

        white.touch("[value=c3]", times=2)
        self.assertEqual(white.marked("selected"), ["c3"])
        white.press("Flip Board", times=2)
        self.assertEqual(white.texts(".name"), ["Host", "Guest"])
        white.press("Flip Board")
        white.tap("c3")

        # The board lies beneath the dialog, with nothing but the friend's pieces to find there.
        white.press("Resign")
        cancel = white.locate(white.button("Cancel"))
        white.script("board.addEventListener('pointerdown', () => (window.reached = true))")
        white.stroke(cancel, times=2)
        self.assertEqual(white.texts("dialog"), [])
        self.assertTrue(white.script("return !!document.elementFromPoint(...arguments[0])"
                                     ".closest('#board')", cancel))
        self.assertIsNone(white.script("return window.reached"))

        self.play(GAME[:8])
        white.wait_for_turn()
        white.tap("h6")
        white.touch("[value=f8]", times=2)
        self.assertEqual(white.marked("selected"), ["f8"], "the jump must not be taken back")

        # Impatience on a slow network is no double tap, and does no harm either.
        self.server.process.send_signal(signal.SIGSTOP)
        black.press("Offer Draw")
        black.press("Offer Draw")
        self.server.process.send_signal(signal.SIGCONT)
        black.wait_for_status("You have offered a draw")
        white.tap("a3")
        black.wait_for_moves(GAME[:9])
        self.assertNotIn("That cannot be done now.", black.announcements())

    def test_cancel_that_crosses_with_sitting_down_is_one_story(self):
        host, guest = self.visitor(), self.visitor()
        hold = (
            "const {send} = WebSocket.prototype; window.held = [];"
            "WebSocket.prototype.send = function (text) { held.push(() => send.call(this, text)) }"
        )
        release = "held.forEach((send) => send())"

        def assert_cancelled():
            for visitor in host, guest:
                visitor.wait_for_text("#notice", "Game CanceledThis invitation is no longer open")
                self.assertEqual(visitor.text("#toast"), "")
                visitor.button("New Game")

        guest.open(host.start_game(self.server.base, side="black"))
        host.script(hold)
        host.press("Cancel")
        guest.sit_down()
        guest.play("c3-d4")
        guest.wait_for_moves(["c3-d4"])
        host.script(release)
        assert_cancelled()

        guest.open(host.start_game(self.server.base))
        guest.find("#sit")
        self.server.process.send_signal(signal.SIGSTOP)
        host.press("Cancel")
        guest.press("Sit Down")
        self.server.process.send_signal(signal.SIGCONT)
        assert_cancelled()

    def test_the_tab_that_makes_way_for_a_fifth_explains_itself(self):
        self.start_game()
        other = self.visitor()
        other.open(self.server.base)
        key = self.white.script("return Object.values(history.state)[0]")
        other.script(
            "const [table, key] = arguments; for (let i = 0; i < 4; i++) {"
            "  const tab = new WebSocket(`ws://${location.host}/ws`);"
            "  tab.onopen = () =>"
            "    tab.send(JSON.stringify({type: 'join', version: 1, table, key})) }",
            self.link[-32:],
            key,
        )
        self.white.wait_for_text("#notice", "Open in Other Tabs")
        self.white.press("Play Here")
        self.white.wait_for_turn()
        self.play(["c3-d4"])

    def test_a_finished_game_offers_the_next(self):
        self.start_game()
        self.black.resign()
        self.white.press("Rematch")
        self.white.wait_for_status("You have asked for a rematch")
        for player in self.white, self.black:
            player.press("New Game")
            player.find("#front")

    def test_stepping_back_through_the_moves(self):
        self.start_game()
        white, black = self.white, self.black
        positions = [white.pieces()]
        for move in GAME[:13]:
            self.play([move])
            positions.append(white.pieces())

        black.wait_for_turn()
        for position in positions[-2::-1]:
            black.keys(PAGE_UP)
            self.assertEqual(black.pieces(), position)
        black.wait_for_status("The starting position")
        black.press("Next Move", times=2)
        black.wait_for_status("The position after 1… h6-g5")
        black.touch("#moves [data-ply='9']")
        self.assertEqual(black.pieces(), positions[9])
        self.assertEqual(black.marked("trail"), ["a3", "f8", "h6"])
        black.tap("a7", "a7")
        self.assertEqual(black.pieces(), positions[13])
        black.keys(ESCAPE)

        white.press("Previous Move")
        white.press("Back to the Game")
        self.assertEqual(white.pieces(), positions[13])
        white.press("Previous Move")
        self.play(GAME[13:14])
        white.wait_for_turn()

    def test_saved_game_is_pdn_that_the_application_reads(self):
        self.start_game(names=('Ива "К" \\', ""), clock="3 min + 2 s")
        self.play(GAME[:11])
        self.black.resign()
        self.white.wait_for_status("You Win!")
        self.white.press("Save Game")
        self.white.press("Download")

        def find_file():
            saved = Path(self.white.saved.name).glob("shashki-*.pdn")
            return next((path for path in saved if path.stat().st_size), None)

        command = [os.environ["SHASHKI_CLI"], "convert", wait_for(find_file, "the download")]
        text = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        for tag in 'White "Ива \\"К\\" \\\\"', 'Result "1-0"', 'TimeControl "180+2"':
            self.assertIn(f"[{tag}]", text)
        ends = [(word[:2], word[-2:]) for word in text.split() if word[0] in "abcdefgh"]
        self.assertEqual(ends, [(move[:2], move[-2:]) for move in GAME[:11]])

    def test_sounds_until_they_are_muted(self):
        self.start_game()
        listen = (
            "const {start} = OscillatorNode.prototype; window.notes = [];"
            "OscillatorNode.prototype.start = function (when) {"
            "  notes.push(this.frequency.value); start.call(this, when) }"
        )
        self.black.script(listen)
        heard = []
        for move in GAME[:9]:
            self.play([move])
            self.black.wait_for_moves(self.white.moves())
            heard.append(tuple(self.black.script("return notes.splice(0)")))
        step, capture, crowning = heard[0], heard[4], heard[8]
        self.assertEqual(heard, [step] * 4 + [capture] * 3 + [step, crowning])
        self.assertEqual(len({step, capture, crowning, ()}), 4)

        self.black.press("Mute")
        self.black.reload()
        self.assertEqual(self.black.button("Mute").get_attribute("aria-pressed"), "true")
        self.black.script(listen)
        self.play(GAME[9:10])
        self.assertEqual(self.black.script("return notes"), [])
        self.black.press("Mute")
        self.white.resign()
        wait_for(lambda: self.black.script("return notes.length"), "the sound of the end")

    def test_invitation_leads_with_a_code_and_keeps_the_address_under_details(self):
        host = self.visitor()
        host.start_game(self.server.base)
        host.find("#qr-code")
        self.assertNotIn(HOST_NAME, host.page_text())
        self.assertEqual(host.texts("#link"), [])
        host.press("Details")
        host.find("#link")

        reaches = {
            "only on this computer": ["localhost", "127.0.0.1", "[::1]"],
            "same network": ["192.168.1.5", "172.31.0.1", "100.64.0.1", "[fd00::2]", "pi", "a.lan"],
            "anywhere": ["example.org", "172.32.0.1", "[2001:db8::1]", "10.example.org"],
        }
        for words, hosts in reaches.items():
            script = "return import('./waiting.js').then((m) => arguments[0].map(m.describeReach))"
            for sentence in host.script(script, hosts):
                self.assertIn(words, sentence)

    @unittest.skipIf(ENGINE is WebKit, "its driver can hang on a screenshot")
    @unittest.skipUnless(shutil.which("zbarimg"), "needs zbar-tools")
    def test_the_code_holds_the_link(self):
        host = self.visitor()
        link = host.start_game(self.server.base)
        host.locate(host.find("#qr-code"))
        picture = self.enterContext(tempfile.NamedTemporaryFile(suffix=".png"))
        host.driver.save_screenshot(picture.name)
        reader = ["zbarimg", "--quiet", "--raw", "--nodbus", picture.name]
        scanned = subprocess.run(reader, capture_output=True, text=True).stdout
        self.assertEqual(scanned.strip(), link)

    def test_nothing_overflows_on_the_smallest_phone(self):
        white, black = self.white, self.black = self.visitor(), self.visitor()

        def check(visitor, selector):
            visitor.find(selector)
            self.assertEqual(visitor.overflows(), [], (language, selector))

        for language in ["en", *LANGUAGES * IN_CHROMIUM]:
            for visitor in white, black:
                if IN_CHROMIUM:
                    visitor.engine.set_languages(language)
                visitor.open(self.server.base + "#gone")
                visitor.set_screen(SMALLEST)
            check(white, "#notice-action")
            white.touch("#notice-action")
            check(white, "#create")
            black.open(white.start_game(self.server.base, "Щ" * 40, clock="5"))
            white.touch("summary")
            check(white, "#link")
            check(black, "#sit")
            black.sit_down("W" * 40)
            self.play(GAME[:7])
            white.touch("#offer")
            check(black, "#accept")
            white.touch("#earlier")
            check(white, "#latest")
            for opener, closer in [
                ("#more .opens-rules", "#rules-close"),
                ("#save", "#save-close"),
                ("#resign", "#resign-confirm"),
            ]:
                white.touch(opener)
                check(white, closer)
                white.touch(closer)
            check(black, "#rematch")


if __name__ == "__main__":
    main()
