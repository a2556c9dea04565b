"""The page apart from play: links, names, languages, layout and size."""

import json
import re
import socket

from browser import DESKTOP, PHONE, wait_for
from page_case import HOST_NAME, LANGUAGES, ROOT, PageTest, chromium_only, main

PROTOCOL = (ROOT / "docs/online-protocol.md").read_text("utf-8")
THEMES = ["wood", "gold", "high-contrast", "candy"]
SIZE_LIMIT = 150_000
CONTROL = "\ue009"


def route(text, *taken):
    return {"route": text, "squares": text.split(":"), "taken": taken, "crowned": None}


class VisitTest(PageTest):
    def call(self, module, source, *arguments):
        """Runs a function of one of the page's modules, `it`."""
        if not self.visitors:
            self.visitor().open(self.server.base)
        script = f"return import('./{module}').then((it) => {source})"
        return self.visitors[0].script(script, *arguments)

    def fetch(self, name, encoding="identity"):
        """The whole response, as it crosses the network."""
        with socket.create_connection(("127.0.0.1", self.server.port)) as connection:
            headers = f"Host: {HOST_NAME}:{self.server.port}\r\nConnection: close"
            headers += f"\r\nAccept-Encoding: {encoding}"
            connection.sendall(f"GET /{name} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
            response = connection.makefile("rb").read()
        self.assertRegex(response, b"^HTTP/1.1 200", name)
        return response

    def fetch_json(self, name):
        return json.loads(self.fetch(name).partition(b"\r\n\r\n")[2])

    def test_link_is_copied_without_a_secure_context_and_can_be_withdrawn(self):
        host, guest = self.visitor(), self.visitor()
        link = host.start_game(self.server.base, side="black")
        self.assertRegex(link, f"^{re.escape(self.server.base)}#[0-9a-f]{{32}}$")
        self.assertEqual(host.script("return isSecureContext"), HOST_NAME == "127.0.0.1")
        host.press("Copy Link")
        host.wait_for_text("#toast", "Link copied")
        host.reload()
        guest.open(link)
        guest.wait_for_text("#invitation", "You are invited to a game")
        guest.wait_for_text("#invitation", "You play White")

        host.press("Cancel")
        for visitor in host, guest:
            visitor.wait_for_text("#notice", "Game Canceled")
        host.press("New Game")
        host.find("#create-name").send_keys(CONTROL, "v")
        self.assertEqual(host.find("#create-name").get_property("value"), link[:40])

        for address in link, link[:-5]:
            guest.open(address)
            guest.wait_for_text("#notice", "No Game Here")
        guest.press("New Game")
        guest.find("#front")

    def test_absent_host_is_awaited_and_a_full_one_explained(self):
        first, second = self.visitor(), self.visitor()
        first.start_game(self.server.base)
        second.open(self.server.base)
        second.find("#create")
        self.server.kill()
        second.press("New Game")
        second.wait_for_text("#notice", "The host is not answering")

        self.server.start("--max-tables", "1")
        first.find("#withdraw")
        second.wait_for_text("#notice", "no room for another game")
        second.press("Try Again")
        second.find("#front")

    @chromium_only
    def test_host_that_takes_no_new_games_says_so(self):
        visitor = self.visitor()
        # Only an application answers so, and this stands in for one.
        self.before_each_page(
            visitor,
            "WebSocket.prototype.send = function () { setTimeout(() => this.onmessage?.({data:"
            """ '{"type":"error","seq":1,"code":"no-creating","fatal":true}'})) }""",
        )
        visitor.open(self.server.base)
        visitor.press("New Game")
        visitor.wait_for_text("#notice", "By Invitation Only")
        visitor.fill("#next-link", "hello")
        visitor.press("Open")
        visitor.wait_for_text("#toast", "not a whole invitation")
        link = self.visitor().start_game(self.server.base)
        visitor.fill("#next-link", f"Play me: {link}!")
        visitor.press("Open")
        wait_for(lambda: visitor.driver.current_url == link, "the link to open")

    @chromium_only
    def test_seat_survives_a_reload_without_storage(self):
        host, guest = self.visitor(), self.visitor()
        self.before_each_page(
            guest, "Object.defineProperty(window, 'localStorage', {get() { throw Error('no') }})"
        )
        guest.open(host.start_game(self.server.base, side="black"))
        guest.sit_down("Guest")
        guest.press("Gold")
        guest.reload()
        guest.play("c3-d4")
        host.wait_for_moves(["c3-d4"])

    def test_names_stay_text(self):
        names = ["<img src=x onerror=alert(1)>%s_$&", "</bdi><h1>&amp;\u202e" + "W" * 24]
        host, guest = self.visitor(), self.visitor()
        guest.open(host.start_game(self.server.base, names[0]))
        guest.wait_for_text("#invitation-title", f"\u2068{names[0]}\u2069 invites you")
        guest.sit_down(names[1])

        self.assertEqual(guest.text("#far .name"), names[0])
        self.assertIn("</bdi><h1>&amp;", guest.text("#near .name"))
        self.assertEqual(guest.texts(".name *, #invitation-title *"), [])
        self.assertEqual(guest.script("return document.documentElement.scrollWidth"), PHONE[0])

    @chromium_only
    def test_language_is_the_browsers(self):
        visitor = self.visitor()
        for languages, tag, title in [
            ("xx,ru-RU,en", "ru", "Русские шашки"),
            ("de-AT,en", "de", "Russische Dame"),
            ("es-419", "es", "Damas rusas"),
            ("uk,ru", "uk", "Російські шашки"),
            ("pt-BR,en", "pt-br", "Damas russas"),
            ("pt,en", "pt-br", "Damas russas"),
            ("pt-PT,en", "pt-br", "Damas russas"),
            ("en-GB,ru", "en", "Russian draughts"),
            ("xx", "en", "Russian draughts"),
        ]:
            visitor.engine.set_languages(languages)
            visitor.open(self.server.base)
            visitor.wait_for_text("#front-title", title)
            self.assertEqual(visitor.script("return document.documentElement.lang"), tag)

        visitor.engine.set_languages("ru")
        visitor.open(self.server.base)
        visitor.wait_for_text("#clock", "3 мин + 2 с")

        russian = self.fetch_json("language-ru.json")
        self.assertEqual(russian["theme\x04Wood"], "Дерево")
        self.assertEqual(visitor.text("#clock-label"), russian["Cloc_k"].replace("_", ""))
        self.assertNotIn("Library", russian)

    def test_every_code_and_ending_of_the_protocol_has_its_own_sentence(self):
        rows = re.findall(r"(?m)^\| (`.*`) \| (?:yes|no) \|", PROTOCOL)
        # The page answers too-slow by reconnecting.
        codes = sorted(set(re.findall("`(.*?)`", "".join(rows))) - {"too-slow"})
        endings = re.findall("`(.*?)`", re.search(r"(?m)^\| `ending` \|(.*)", PROTOCOL)[1])

        for names, describe in [
            (codes, "it.describeError(name)"),
            (endings, "it.describeEnding({ending: name, result: 'white'})"),
        ]:
            sentences = self.call("phrases.js", f"arguments[0].map((name) => {describe})", names)
            self.assertGreater(len(names), 10)
            self.assertEqual(len(set(sentences) - {""}), len(names))

    def test_entering_rare_captures(self):
        def enter(pieces, routes, squares):
            """The last refusal, and the move if it is complete."""
            return self.call(
                "entry.js",
                "{ const entry = new it.Entry(new Map(arguments[0]), 'white', arguments[1]);"
                "  const refusal = arguments[2].map((square) => entry.choose(square)).pop();"
                "  return [refusal, entry.complete && entry.route.route] }",
                list(pieces.items()),
                routes,
                squares.split(),
            )

        man, king = {"e1": "white-man"}, {"e1": "white-king"}
        two_ways = [route("e1:c3:e5", "d2", "d4"), route("e1:g3:e5", "f2", "f4")]
        loop = [route("e1:c3:e5:g3:e1", "d2", "d4", "f4", "f2")]

        self.assertIn("More than one capture", enter(man, two_ways, "e1 e5")[0])
        self.assertEqual(enter(man, two_ways, "e1 g3 e5"), ["", "e1:g3:e5"])
        self.assertIn("must be finished", enter(man, two_ways, "e1 g3 h4")[0])
        self.assertEqual(enter(man, loop, "e1 c3 e1"), ["", "e1:c3:e5:g3:e1"])
        self.assertIn("must land where", enter(king, [route("e1:b4:d6", "d2", "c5")], "e1 c3")[0])

    def test_board_and_status_fit_each_screen(self):
        self.start_game(clock="3 min + 2 s")
        for width, height in [(320, 568), PHONE, (640, 320), (640, 880), (800, 700), DESKTOP]:
            self.white.set_screen((width, height))
            for selector in "#far", "#board", "#near", "#status":
                box = self.white.find(selector).rect
                self.assertGreaterEqual(min(box["x"], box["y"]), 0, (selector, width))
                self.assertLessEqual(box["x"] + box["width"], width, (selector, width))
                self.assertLessEqual(box["y"] + box["height"], height, (selector, width))

    def test_theme_is_fetched_when_chosen_and_remembered(self):
        self.start_game()
        for theme in THEMES[1:]:
            wanted = {f"{self.server.base}{theme}-{name}.svg" for name in ("board", "black-king")}
            self.assertTrue(wanted.isdisjoint(self.white.downloads()))
            self.white.touch(f"input[data-theme={theme}]")
            wait_for(lambda: wanted <= set(self.white.downloads()), wanted)
        self.white.reload()
        self.white.wait_for_text("#theme-name", "Candy")

    @chromium_only
    def test_size_of_the_whole_page(self):
        """One language and every theme, counting headers."""
        self.start_game()
        loaded = {re.sub(".*/|#.*", "", address) for address in self.black.downloads()}
        pictures = ["board", "white-man", "white-king", "black-man", "black-king"]
        themes = {f"{theme}-{picture}.svg" for theme in THEMES for picture in pictures}

        def weigh(names):
            return sum(len(self.fetch(name, "gzip")) for name in names)

        total = weigh(loaded | themes | {"muted.svg"})
        total += max(weigh([f"language-{tag}.json"]) for tag in LANGUAGES)
        print(f"# {total} bytes")
        self.assertLess(total, SIZE_LIMIT)


if __name__ == "__main__":
    main()
