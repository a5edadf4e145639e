"""Who is asking, where, and how: what handlers need to know of an update."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from aiogram.types import CallbackQuery, Message, MessageEntity, User

from bot.reading.text import visible
from bot.transport.updates import flattened
from bot.views.buttons import Tap
from bot.views.splitting import units
from bot.views.wording import excerpt
from engine import limits
from engine.table.state import Person

NOBODY = 0  # an anonymous admin or a channel: their `from` is shared by all of them, so it is never used
_COMMAND = re.compile(r"\s*/([^\W\d]\w*)(?:@(\w+))?")


@dataclass(frozen=True, slots=True)
class Origin:
    chat_id: int
    topic_id: int
    private: bool
    person: Person
    language: str | None
    message: Message | None = None  # what was typed
    query: CallbackQuery | None = None
    tap: Tap | None = None

    @classmethod
    def of_message(cls, message: Message) -> "Origin":
        user = None if message.sender_chat else message.from_user
        person = (
            person_of(user) if user else Person(NOBODY, message.author_signature or message.chat.title or "?")
        )
        private, language = message.chat.type == "private", user.language_code if user else None
        return cls(message.chat.id, topic_of(message), private, person, language, message)

    @classmethod
    def of_tap(cls, query: CallbackQuery, tap: Tap | None) -> "Origin":
        chat = query.message.chat if query.message else None
        topic = topic_of(query.message) if isinstance(query.message, Message) else 0
        user, private = query.from_user, chat is None or chat.type == "private"
        return cls(
            chat.id if chat else user.id,
            topic,
            private,
            person_of(user),
            user.language_code,
            None,
            query,
            tap,
        )

    @property
    def user(self) -> int:
        return self.person.user

    @property
    def ephemeral_id(self) -> int | None:
        return self.message.ephemeral_message_id if self.message else None

    @property
    def in_the_open(self) -> bool:
        """Whether the whole group saw the request."""
        return not (self.private or self.query or self.ephemeral_id)

    @property
    def unseen(self) -> bool:
        """Whether it was typed, or tapped, in a message of the group that only the asker sees."""
        tapped = self.query.message if self.query else None
        return bool(self.ephemeral_id or (isinstance(tapped, Message) and tapped.ephemeral_message_id))

    @property
    def replied(self) -> Message | None:
        reply = self.message.reply_to_message if self.message else None
        # A plain message in a topic looks like a reply to the topic's first message.
        return (
            None if reply is None or reply.forum_topic_created or reply.message_id == self.topic_id else reply
        )


def person_of(user: User) -> Person:
    return Person(user.id, excerpt(visible(user.full_name), limits.NAME) or "?")


def topic_of(message: Message) -> int:
    return message.message_thread_id or 0 if message.is_topic_message else 0


def text_of(message: Message) -> str:
    if message.rich_message:
        return flattened(message.rich_message.model_dump(mode="json", exclude_none=True)).strip()
    return message.text or message.caption or ""


def entities_of(message: Message) -> list[MessageEntity]:
    return message.entities or message.caption_entities or []


def entities_in(message: Message, tail: str) -> list[MessageEntity]:
    """The formatting of one part of the message, such as the text after a command."""
    start = text_of(message).rfind(tail) if tail else -1
    return entities_over(message, [(start, start + len(tail))] if start >= 0 else [])


def entities_over(message: Message, spans: Iterable[tuple[int, int]]) -> list[MessageEntity]:
    """The formatting of these parts of the message, once they are put together."""
    whole, found, before = text_of(message), [], 0
    for first, last in spans if entities_of(message) else ():
        skipped, length = units(whole[:first]), units(whole[first:last])
        for entity in entities_of(message):
            start, end = max(0, entity.offset - skipped), min(length, entity.offset + entity.length - skipped)
            if end > start:
                found.append(entity.model_copy(update={"offset": before + start, "length": end - start}))
        before += length
    return found


def command_in(text: str) -> tuple[str, str | None, str] | None:
    """The command's name, the bot that it is addressed to, and the rest. A Cyrillic one has no entity."""
    found = _COMMAND.match(text)
    return (found[1], found[2], text[found.end() :].strip()) if found else None
