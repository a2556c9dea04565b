"""A stand-in for Telegram on loopback: its Bot API, its chats, and its signature on a launch."""

import contextlib
import hashlib
import hmac
import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, urlencode

import bot_schema

SECRET = "made-up_for-these-tests-0123456789AB"
TOKEN = f"123456:{SECRET}"
BOT = "shashki_test_bot"
GROUP = {"id": -1001234567890123, "type": "supergroup", "title": "Club"}


def user(number, first_name, **more):
    return {"id": 5_000_000_000 + number, "is_bot": False, "first_name": first_name, **more}


def sign_launch(person, start_param, age=0, token=TOKEN):
    fields = {
        "user": json.dumps(person),
        "chat_instance": "-42",
        "start_param": start_param,
        "auth_date": str(int(time.time()) - age),
        "signature": "for_third-parties",
    }
    text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
    fields["hash"] = hmac.digest(key, text.encode(), hashlib.sha256).hex()
    return urlencode(fields, quote_via=quote)


def broken_rules(method, given):
    """The rules that the schema gives only in words."""
    results = given.get("results", [])
    texts = [given.get("text", "x")]
    texts += [result["input_message_content"]["message_text"] for result in results]
    keyboards = [each["reply_markup"] for each in (given, *results) if "reply_markup" in each]
    buttons = [button for each in keyboards for row in each["inline_keyboard"] for button in row]
    target = {"chat_id", "message_id", "inline_message_id"} & set(given)
    rules = {
        "a text has 1 to 4096 characters": all(0 < len(text) <= 4096 for text in texts),
        "a button does one thing": all(len(button) == 2 for button in buttons),
        "a result's id has 1 to 64 bytes": all(0 < len(each["id"]) <= 64 for each in results),
        "results have their own ids": len({each["id"] for each in results}) == len(results),
        "a start parameter is plain": all(
            re.fullmatch(rf"https://t\.me/{BOT}\?startapp=[\w-]{{1,512}}", button["url"])
            for button in buttons
            if "url" in button
        ),
        "an edit names one message": method != "editMessageText"
        or target in ({"chat_id", "message_id"}, {"inline_message_id"}),
        "a language has two letters": len(given.get("language_code", "")) in (0, 2),
    }
    return [rule for rule, kept in rules.items() if not kept]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        given = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        token, method = re.fullmatch("/bot(.*)/(.*)", self.path).groups()
        status, answer = self.server.answer(token, method, given)
        if status is not None:
            with contextlib.suppress(OSError):
                self.send_response(status)
                self.end_headers()
                self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


def refusal(status, description, **parameters):
    answer = {"ok": False, "error_code": status, "description": description}
    return status, answer | ({"parameters": parameters} if parameters else {})


class Telegram(ThreadingHTTPServer):
    """`messages` holds each message as it stands now, by its id. `interfere` may answer a request
    in Telegram's place; a status of None hangs up."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.base = f"http://127.0.0.1:{self.server_port}/"
        self.changed = threading.Condition()
        self.closing = False
        self.updates, self.requests, self.faults = [], [], []
        self.messages, self.answers = {}, {}
        self.interfere = lambda method, given: None
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        with self.changed:
            self.closing = True
            self.changed.notify_all()
        self.shutdown()
        self.server_close()

    def answer(self, token, method, given):
        self.faults += bot_schema.faults(given, method) or broken_rules(method, given)
        self.requests.append((method, given, time.monotonic()))
        if token != TOKEN:
            return refusal(401, f"Unauthorized: {token}")
        return self.interfere(method, given) or (
            200,
            {"ok": True, "result": getattr(self, method)(**given)},
        )

    def calls(self, method):
        return [(given, when) for name, given, when in self.requests if name == method]

    # The Bot API

    def getMe(self):
        abilities = {"supports_inline_queries": True, "has_main_web_app": True}
        return {"id": 123456, "is_bot": True, "first_name": "Bot", "username": BOT, **abilities}

    def getUpdates(self, offset, limit, timeout, allowed_updates):
        def find():
            return [each for each in self.updates if each["update_id"] >= offset]

        with self.changed:
            self.updates = find()
            self.changed.wait_for(lambda: find() or self.closing, timeout)
            return [each for each in find() if set(each) & set(allowed_updates)][:limit]

    def setMyCommands(self, **_):
        return True

    def sendMessage(self, **message):
        with self.changed:
            number = len(self.messages) + 1
            self.messages[number] = message
        return {"message_id": number, "date": 1, "chat": {**GROUP, "id": message["chat_id"]}}

    def editMessageText(self, **message):
        name = message.get("inline_message_id") or message["message_id"]
        if name not in self.messages:
            self.faults.append(f"there is no message {name}")
        self.messages[name] = message
        return True

    def answerInlineQuery(self, inline_query_id, results, **_):
        self.answers[inline_query_id] = results
        return True

    # What people do

    def push(self, **update):
        with self.changed:
            self.last_update = getattr(self, "last_update", 700) + 1
            update["update_id"] = self.last_update
            if bot_schema.PUBLISHED:
                self.faults += bot_schema.faults(update, "Update")
            self.updates.append(update)
            self.changed.notify_all()
        return update

    def say(self, person, text, chat=GROUP, **more):
        message = {"from": person, "chat": chat, "date": int(time.time()), "text": text}
        return self.push(message=message | {"message_id": time.time_ns() % 2**31} | more)

    def ask_inline(self, person, text):
        name = f"query-{time.time_ns()}"
        self.push(inline_query={"id": name, "from": person, "query": text, "offset": ""})
        return name

    def choose(self, person, result):
        name = f"inline-{len(self.messages)}"
        text = result["input_message_content"]["message_text"]
        self.messages[name] = {"text": text, "reply_markup": result["reply_markup"]}
        chosen = {"result_id": result["id"], "from": person, "query": ""}
        self.push(chosen_inline_result=chosen | {"inline_message_id": name})
        return name
