"""A call's parameters, read and checked: numbers, chats, formatted text and keyboards."""

import json
from collections.abc import Mapping
from typing import Any

from bot.sandbox.api.errors import ApiError, mishap, mistake
from bot.sandbox.api.markup import finish, parse_html, units
from bot.sandbox.api.model import Button, Chat, Json
from bot.sandbox.api.telegram import Telegram

LONGEST = {"text": 4096, "caption": 1024}
MOST_ENTITIES = 100
MOST_BUTTONS = 100
MOST_BUTTONS_IN_A_ROW = 8
LONGEST_BUTTON_DATA = 64
LONGEST_COPY_TEXT = 256


class Params(dict[str, Any]):
    """In a form every value is a string, and in JSON it has its type: both are accepted."""

    def optional_number(self, name: str) -> int | None:
        value = self.get(name)
        try:
            return None if value in (None, "") else int(str(value))
        except ValueError:
            raise mistake(f"{name} must be an integer") from None

    def number(self, name: str) -> int:
        value = self.optional_number(name)
        if value is None:
            raise mistake(f"{name} is empty")
        return value

    def flag(self, name: str) -> bool:
        return str(self.get(name)).lower() in ("true", "1", "yes")

    def string(self, name: str) -> str:
        value = self.get(name)
        return "" if value is None else str(value)

    def array(self, name: str) -> list[Any]:
        return list(self._decoded(name, list))

    def nested(self, name: str) -> "Params":
        return Params(self._decoded(name, dict))

    def _decoded(self, name: str, kind: type) -> Any:
        value = self.get(name) or kind()
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            value = None
        if not isinstance(value, kind):
            raise mistake(f"can't parse {name} JSON object")
        return value


def reachable_chat(telegram: Telegram, params: Params) -> Chat:
    chat_id = params.number("chat_id")
    chat, user = telegram.chats.get(chat_id), telegram.users.get(chat_id)
    if user and user.deactivated:
        raise ApiError(403, "Forbidden: user is deactivated")
    if user and (chat is None or telegram.bot.id not in chat.statuses):
        raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")
    if chat is None:
        raise mishap("chat not found")
    if chat.successor:
        raise mishap("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.successor.id)
    if chat.deleted:
        raise ApiError(403, "Forbidden: the group chat was deleted")
    if not chat.has(telegram.bot):
        cause = "blocked by the user" if chat.private else f"kicked from the {chat.type} chat"
        raise ApiError(403, f"Forbidden: bot was {cause}")
    return chat


def formatted(telegram: Telegram, params: Params, name: str = "text") -> tuple[str, list[Json]]:
    """The `text` or `caption`, with its entities."""
    text, mode = params.string(name), params.string("parse_mode").lower()
    if mode == "html":
        text, entities = parse_html(text, telegram.users)
    elif mode:
        raise mistake("unsupported parse_mode")
    else:
        entities = params.array("entities" if name == "text" else "caption_entities")
    if units(text.strip()) > LONGEST[name]:
        raise mistake("message is too long" if name == "text" else "message caption is too long")
    # Telegram is reported to drop the formatting past this count in silence; a test should notice.
    if len(entities) > MOST_ENTITIES:
        raise mistake("ENTITIES_TOO_LONG")
    text, entities = finish(text, entities)
    if not text and name == "text":
        raise mistake("message text is empty")
    return text, entities


def keyboard(params: Params) -> list[list[Button]]:
    rows = params.nested("reply_markup").array("inline_keyboard")
    if not all(isinstance(row, list) and all(isinstance(key, dict) for key in row) for row in rows):
        raise mistake("can't parse inline keyboard button: InlineKeyboardButton must be an Object")
    if sum(map(len, rows)) > MOST_BUTTONS or any(len(row) > MOST_BUTTONS_IN_A_ROW for row in rows):
        raise mistake("reply markup is too long")
    return [[_button(key) for key in row] for row in rows if row]


def _button(key: Mapping[str, Any]) -> Button:
    copy = Params(key).nested("copy_text").get("text")
    button = Button(key.get("text", ""), key.get("callback_data"), key.get("url"), copy)
    if not button.label.strip():
        raise mistake('can\'t parse inline keyboard button: Field "text" must be non-empty')
    if not (button.data or button.url or button.copy):
        raise mistake("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
    if button.data and len(button.data.encode()) > LONGEST_BUTTON_DATA:
        raise mistake("BUTTON_DATA_INVALID")
    if button.url and not button.url.startswith(("http://", "https://", "tg://")):
        raise mistake("BUTTON_URL_INVALID")
    if button.copy and len(button.copy) > LONGEST_COPY_TEXT:
        raise mistake("BUTTON_COPY_TEXT_INVALID")
    return button
