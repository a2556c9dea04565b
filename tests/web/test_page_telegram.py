"""The Telegram bot and the page as its Mini App, against a mock of Telegram."""

import os
import re
import subprocess
import tempfile
import time
import unittest
import urllib.request
from pathlib import Path
from unittest import mock
from urllib.parse import quote

import bot_schema
from browser import wait_for
from page_case import SERVER, PageTest, main
from telegram_mock import BOT, GROUP, SECRET, TOKEN, Telegram, refusal, sign_launch, user

HOST = user(1, "Host", last_name="One", language_code="en")
GUEST = user(2, "Guest")
WEB_VIEW = (
    "window.events = []; window.TelegramWebviewProxy = {postEvent: (type) => events.push(type)}"
)


def plain(text):
    return re.sub("[\u2060\u2068\u2069]", "", text)


class BotTest(PageTest):
    def setUp(self):
        self.telegram = Telegram()
        self.addCleanup(self.telegram.close)
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # As an editor on Windows saves it.
        (folder / "token").write_text(f"\ufeff{TOKEN}\r\n", "utf-8")
        self.server_options = [
            f"--telegram-token-file={folder / 'token'}",
            f"--telegram-api={self.telegram.base}",
        ]
        self.server_log = self.enterContext(open(folder / "log", "a+"))
        super().setUp()

    def tearDown(self):
        super().tearDown()
        self.server.stop()
        self.assertEqual(self.telegram.faults, [])
        self.assertNotIn(SECRET, self.log())

    def log(self):
        return Path(self.server_log.name).read_text()

    def restart(self, *options):
        self.server.kill()
        self.server.start(*self.server_options, *options)

    def message(self, name, part):
        """Waits until it says that."""
        messages = self.telegram.messages
        wait_for(
            lambda: part in plain(messages.get(name, {}).get("text", "")),
            lambda: f"“{part}” in message {name} of {messages}",
        )
        return messages[name]

    def button_of(self, message):
        return message["reply_markup"]["inline_keyboard"][0][0]

    def open_app(self, visitor, person, message, **flaws):
        """As Telegram does when the message's button is pressed."""
        parameter = self.button_of(message)["url"].partition("startapp=")[2]
        launch = sign_launch(person, parameter, **flaws)
        self.open_launch(visitor, launch, parameter)

    def open_launch(self, visitor, launch, parameter=""):
        data = f"tgWebAppData={quote(launch, safe='')}&tgWebAppVersion=9.0"
        visitor.open(f"{self.server.base}?tgWebAppStartParam={parameter}#{data}")

    def invite(self, command="/play", person=HOST):
        number = len(self.telegram.messages) + 1
        self.telegram.say(person, command)
        return self.message(number, "invites you")

    def seat(self, invitation, guest_user=GUEST):
        """Sets `white` and `black`, and gives the creator's browser and the guest's."""
        host, guest = self.visitor(), self.visitor()
        self.before_each_page(guest, WEB_VIEW)
        self.open_app(guest, guest_user, invitation)
        guest.press("Sit Down")
        guest.find("#board")
        self.open_app(host, HOST, invitation)
        host.wait_for_status("Move")
        self.white, self.black = sorted((host, guest), key=lambda each: not each.marked("movable"))
        return host, guest

    def test_command_game_result_and_rematch(self):
        self.telegram.say(HOST, f"/play@{BOT} 3+2", is_topic_message=True, message_thread_id=9)
        words = "Host One invites you to a game\nRussian Draughts · 3 min + 2 s"
        invitation = self.message(1, words)
        self.assertEqual((invitation["chat_id"], invitation["message_thread_id"]), (GROUP["id"], 9))

        host, guest = self.seat(invitation)
        self.assertEqual(guest.texts(".name"), ["Host One", "Guest"])
        self.assertEqual(guest.texts(".clock"), ["3:00", "3:00"])
        self.assertIn("web_app_setup_swipe_behavior", guest.script("return events"))
        self.assertRegex(guest.driver.current_url, f"^{self.server.base}#[0-9a-f]{{32}}$")
        self.assertNotIn(guest.driver.current_url[-32:], str(self.telegram.requests))
        self.assertEqual(self.button_of(self.message(1, "⚪"))["text"], "Open the Board")
        self.play(["c3-d4"])
        guest.reload()
        guest.resign()
        result = self.message(2, "Host One wins")
        self.assertIn("resigned", result["text"])
        self.assertEqual(result["message_thread_id"], 9)
        guest.press("Back to the Chat")
        self.assertIn("web_app_close", guest.script("return events"))

        # Each comes back on another device, which has no key of its own.
        self.assertEqual(self.button_of(result)["text"], "Rematch")
        self.open_app(host, GUEST, result)
        self.message(2, "Guest wants a rematch")
        self.open_app(guest, HOST, result)
        guest.wait_for_status("Move")
        self.assertEqual(guest.texts(".name"), ["Guest", "Host One"])
        self.assertRegex(plain(self.message(3, "⚪")["text"]), "Host One  1 – 0|0 – 1  Host One")

    def test_inline_invitation_is_edited_into_the_result(self):
        russian = HOST | {"language_code": "ru"}
        names = [self.telegram.ask_inline(russian, text) for text in ("", "nonsense", "10 5")]
        wait_for(lambda: len(self.telegram.answers) == 3, "the answers")
        usual, fallback, typed = (self.telegram.answers[name] for name in names)
        self.assertEqual([len(usual), len(fallback)], [4, 4])
        self.assertEqual([each["description"] for each in typed], ["10 мин + 5 с"])

        name = self.telegram.choose(russian, typed[0])
        wait_for(lambda: not self.telegram.updates, "the choice to be taken")
        host, guest = self.seat(self.message(name, "Русские шашки"))
        self.assertEqual(host.texts(".clock"), ["10:00", "10:00"])
        self.black.resign()
        self.assertEqual(self.button_of(self.message(name, "сдались"))["text"], "Реванш")
        self.assertEqual(self.telegram.calls("sendMessage"), [])

    def test_language_is_found_whatever_the_region(self):
        titles = dict.fromkeys(["pt-br", "pt-BR", "pt", "pt-pt"], "Damas russas")
        titles |= {"es-419": "Damas rusas", "p": "Russian Draughts", "": "Russian Draughts"}

        for code, title in titles.items():
            name = self.telegram.ask_inline(HOST | {"language_code": code}, "3 2")
            wait_for(lambda name=name: name in self.telegram.answers, "the answer")
            self.assertEqual(self.telegram.answers[name][0]["title"], title, code)

    def test_only_a_genuine_launch_takes_a_seat(self):
        invitation, visitor = self.invite(), self.visitor()
        parameter = self.button_of(invitation)["url"][-32:]
        genuine = sign_launch(GUEST, parameter)
        for launch in [
            genuine.replace("Guest", "Ghost"),
            genuine.partition("&hash=")[0],
            genuine + "&user=" + quote('{"id":1,"first_name":"Ghost"}'),
            genuine + "%",
            sign_launch(GUEST, parameter, token="1:other"),
            sign_launch(GUEST, parameter, age=25 * 3600),
        ]:
            self.open_launch(visitor, launch)
            visitor.wait_for_text("#notice", "Telegram has not confirmed who you are")
            visitor.button("Back to the Chat")

        self.open_launch(visitor, sign_launch(GUEST, "0" * 32))
        visitor.wait_for_text("#notice", "No Game Here")
        visitor.open(f"{self.server.base}#{parameter}")
        visitor.wait_for_text("#notice", "No Game Here")

        self.open_launch(visitor, genuine)
        self.assertEqual(visitor.find("#sit-name").get_property("value"), "Guest")
        stranger = self.visitor()
        stranger.open(visitor.driver.current_url)
        stranger.fill("#sit-name", "Guest")
        stranger.press("Sit Down")
        stranger.wait_for_text("#toast", "only from the invitation in Telegram")

    def test_the_app_opened_by_itself_shows_the_front_page(self):
        visitor = self.visitor()
        self.open_launch(visitor, sign_launch(GUEST, ""))
        visitor.find("#front")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{self.server.port}/") as page:
            policy = page.headers["Content-Security-Policy"]
        self.assertIn("frame-ancestors https://web.telegram.org;", policy)

    def test_names_stay_text(self):
        name = "<b>*@all</b> /play t.me/x %s"
        longest = user(3, name, last_name="\U0001F600" * 64, photo_url="https://t.me/" + "x" * 99)
        host, _ = self.seat(self.invite(), longest)
        self.assertEqual(host.text("#far .name"), f"{name} " + "\U0001F600" * 11)
        message = self.message(1, name)
        self.assertNotIn("parse_mode", message)
        self.assertNotRegex(message["text"], r"@all|/play|t\.me")

    def test_cancelling_takes_the_button_away(self):
        host = self.visitor()
        self.open_app(host, HOST, self.invite())
        host.wait_for_text("#waiting", "Your invitation is in the chat")
        self.assertEqual(host.texts("#waiting button"), ["Cancel"])
        host.press("Cancel")
        self.assertNotIn("reply_markup", self.message(1, "has been closed"))

    def test_what_is_not_an_invitation(self):
        private = {"id": HOST["id"], "type": "private"}
        nested = self.telegram.say(HOST, "chatter")["message"] | {
            "reply_markup": {"inline_keyboard": [[{"text": "x", "copy_text": {"text": "x"}}]]}
        }
        self.telegram.say(HOST, "an answer", reply_to_message=nested)
        self.telegram.say(HOST, "/play@another_bot")
        self.telegram.say(HOST, "/player")
        self.telegram.say(HOST, "/play", date=int(time.time()) - 7200)
        self.telegram.say(HOST, "/play 9999")
        self.telegram.say(HOST, "/play soon")
        self.telegram.say(HOST | {"is_bot": True}, "/play")
        self.telegram.say(HOST, "hello", chat=private)
        repeated = self.telegram.say(HOST, "/PLAY 5")
        self.telegram.push(message=repeated["message"])
        self.telegram.say(GUEST, "/play")

        def texts():
            return [plain(each["text"]) for each in list(self.telegram.messages.values())]

        wait_for(lambda: any("Guest invites" in text for text in texts()), "the last")
        wait_for(lambda: len(texts()) >= 6, texts)
        self.assertEqual(
            sorted(text[:10] for text in texts()), ["Guest invi", "Host One i"] + ["To invite "] * 4
        )
        languages = {given["language_code"] for given, _ in self.telegram.calls("setMyCommands")}
        self.assertLessEqual({"", "ru", "de", "pt"}, languages)

    def test_limits_hold_for_a_user(self):
        self.restart("--max-tables-per-address=1")
        self.invite()
        self.telegram.say(HOST, "/play")
        self.message(2, "no room for another game")
        self.invite(person=GUEST)

    def test_retry_after_is_obeyed_and_holds_up_no_other_chat(self):
        refused = []

        def interfere(method, given):
            if given.get("chat_id") == GROUP["id"] and not refused:
                refused.append(time.monotonic())
                return refusal(429, "Too Many Requests", retry_after=4)

        self.telegram.interfere = interfere
        self.telegram.say(HOST, "/play")
        wait_for(lambda: refused, "the refusal")
        self.telegram.say(HOST, "/help")
        self.telegram.say(GUEST, "/play", chat={"id": -7, "type": "group"})
        wait_for(lambda: len(self.telegram.messages) == 3, "all three messages")
        self.assertEqual(self.telegram.messages[1]["chat_id"], -7)
        for given, when in self.telegram.calls("sendMessage")[1:]:
            if given["chat_id"] == GROUP["id"]:
                self.assertGreaterEqual(when - refused[0], 4)

    def test_a_group_that_has_become_a_supergroup_gets_the_result(self):
        host, _ = self.seat(self.invite())
        self.telegram.interfere = lambda method, given: (
            given.get("chat_id") == GROUP["id"] and refusal(400, "Upgraded", migrate_to_chat_id=-9)
        )
        host.resign()
        self.assertEqual(self.message(2, "Guest wins")["chat_id"], -9)

    def test_an_outage_never_touches_a_game_and_the_result_waits(self):
        invitation = self.invite()
        failures = iter([(502, "<html>"), (None, None), (200, "nonsense")] * 99)
        self.telegram.interfere = lambda method, given: next(failures)
        host, _ = self.seat(invitation)
        self.play(["c3-d4", "b6-a5"])
        wait_for(lambda: "Telegram is out of reach" in self.log(), self.log)

        # Nor does a Telegram that takes requests and never answers them.
        self.telegram.interfere = lambda method, given: time.sleep(60) or (None, None)
        self.restart()
        self.play(["b2-c3"])
        host.resign()
        host.wait_for_status("resigned")
        self.assertEqual(len(self.telegram.messages), 1)

        self.telegram.interfere = lambda method, given: None
        self.restart()
        self.message(2, "Guest wins")
        host.press("Rematch")
        self.message(2, "Host One wants a rematch")
        self.restart()
        self.invite()
        self.assertEqual(len(self.telegram.messages), 3, "the result is told once")

    def test_a_wrong_token_is_reported_but_not_shown(self):
        self.server.kill()
        with mock.patch.dict(os.environ, SHASHKI_TELEGRAM_TOKEN=f"9:{SECRET}"):
            self.server.start(self.server_options[1])
        wait_for(lambda: "Telegram refuses the bot: Unauthorized" in self.log(), self.log)
        self.start_game()

    def test_no_token_means_no_bot(self):
        self.server.kill()
        self.telegram.requests.clear()
        self.server.start(self.server_options[1])
        self.start_game()
        self.assertEqual(self.telegram.requests, [])

    def test_bad_options_are_refused_without_the_token(self):
        command = [SERVER, "--listen=127.0.0.1:0", "--data", self.server.folder]
        for token, option, words in [
            (f"{TOKEN} and more", self.server_options[1], "must be just what BotFather gave"),
            ("", f"--telegram-token-file={TOKEN}", "names no file"),
            (TOKEN, "--telegram-api=http://bots.invalid/", "needs an https address"),
        ]:
            environment = os.environ | {"SHASHKI_TELEGRAM_TOKEN": token}
            arguments = [*command, option]
            run = subprocess.run(arguments, env=environment, capture_output=True, text=True)
            self.assertEqual(run.returncode, 2)
            self.assertIn(words, run.stderr)
            self.assertNotIn(SECRET, run.stderr)


class SchemaTest(unittest.TestCase):
    def test_the_schema_finds_faults(self):
        good = {"chat_id": 1, "text": "x"}
        self.assertEqual(bot_schema.faults(good, "sendMessage"), [])
        for bad in {"text": 1}, {"txt": "x"}, {"reply_markup": {"inline_keyboard": [[{}]]}}:
            self.assertNotEqual(bot_schema.faults(good | bad, "sendMessage"), [], bad)
        self.assertNotEqual(bot_schema.faults({"text": "x"}, "sendMessage"), [])

    @unittest.skipUnless(bot_schema.PUBLISHED, "needs SHASHKI_BOT_API_SPEC")
    def test_the_table_agrees_with_the_published_schema(self):
        for name, own in bot_schema.OWN.items():
            published = bot_schema.PUBLISHED[name]
            self.assertLessEqual(set(own.get("subtypes", [])), set(published.get("subtypes", [])))
            fields = {field["name"]: field for field in published.get("fields", [])}
            for field in own.get("fields", []):
                match = fields.pop(field["name"])
                self.assertEqual(field["required"], match["required"], (name, field))
                self.assertIn(field["types"][0], match["types"], name)
            self.assertEqual([each for each in fields.values() if each["required"]], [])


if __name__ == "__main__":
    main()
