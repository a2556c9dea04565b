"""Checks what is said to Telegram against the Bot API's schema.

The published schema is api.json of PaulSonOfLars/telegram-bot-api-spec. With SHASHKI_BOT_API_SPEC
naming that file, it is what judges, and a test checks that it agrees with the table below. Without
it, the table judges: the fields that the bot uses, in Bot API 10.1. A "?" marks an optional one.
"""

import json
import os
from pathlib import Path

KEYBOARD = "reply_markup?:InlineKeyboardMarkup"
PREVIEW = "link_preview_options?:LinkPreviewOptions"
USED = {
    "getMe": "",
    "getUpdates": "offset?:Integer, limit?:Integer, timeout?:Integer, "
    "allowed_updates?:Array of String",
    "setMyCommands": "commands:Array of BotCommand, language_code?:String",
    "sendMessage": f"chat_id:Integer, message_thread_id?:Integer, text:String, {PREVIEW}, "
    + KEYBOARD,
    "editMessageText": "chat_id?:Integer, message_id?:Integer, inline_message_id?:String, "
    f"text?:String, {PREVIEW}, {KEYBOARD}",
    "answerInlineQuery": "inline_query_id:String, results:Array of InlineQueryResult, "
    "cache_time?:Integer, is_personal?:Boolean",
    "BotCommand": "command:String, description:String",
    "LinkPreviewOptions": "is_disabled?:Boolean",
    "InlineKeyboardMarkup": "inline_keyboard:Array of Array of InlineKeyboardButton",
    "InlineKeyboardButton": "text:String, url?:String, switch_inline_query?:String",
    "InlineQueryResult": ["InlineQueryResultArticle"],
    "InlineQueryResultArticle": "type:String, id:String, title:String, description?:String, "
    f"input_message_content:InputMessageContent, {KEYBOARD}",
    "InputMessageContent": ["InputTextMessageContent"],
    "InputTextMessageContent": f"message_text:String, {PREVIEW}",
}
PLAIN = {"Integer": int, "String": str, "Boolean": bool, "Float": float}


def expand(entry):
    """As the published schema spells it."""
    if isinstance(entry, list):
        return {"subtypes": entry}
    pairs = [field.split(":") for field in entry.split(", ") if field]
    return {
        "fields": [
            {"name": name.rstrip("?"), "required": not name.endswith("?"), "types": [kind]}
            for name, kind in pairs
        ]
    }


OWN = {name: expand(entry) for name, entry in USED.items()}
PUBLISHED = None
if path := os.environ.get("SHASHKI_BOT_API_SPEC"):
    whole = json.loads(Path(path).read_text("utf-8"))
    PUBLISHED = whole["methods"] | whole["types"]


def faults(value, kind):
    """What is wrong with a value of this type, or with the parameters of this method."""
    schema = PUBLISHED or OWN
    if kind in PLAIN:
        return [] if type(value) is PLAIN[kind] else [f"{value!r} is no {kind}"]
    if kind.startswith("Array of "):
        if not isinstance(value, list):
            return [f"{value!r} is no array"]
        return [fault for item in value for fault in faults(item, kind.removeprefix("Array of "))]
    if kind not in schema or not isinstance(value, dict):
        return [f"{value!r} is no {kind}"]
    if "subtypes" in schema[kind]:
        return fewest_faults(value, schema[kind]["subtypes"])

    fields = {field["name"]: field for field in schema[kind].get("fields", [])}
    found = [f"{kind} has no {name}" for name in value if name not in fields]
    for name, field in fields.items():
        if name in value:
            found += fewest_faults(value[name], field["types"])
        elif field["required"]:
            found.append(f"{kind} needs {name}")
    return found


def fewest_faults(value, kinds):
    return min((faults(value, kind) for kind in kinds), key=len)
