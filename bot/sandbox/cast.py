"""The people and places of a stage. Each action waits for the bot to finish, and returns its replies."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from html import escape
from typing import Any, Protocol

from bot.sandbox.api import Button, Chat, Message, Tap, Telegram, User
from bot.sandbox.record import Happening, Replies, Tapped


class Stage(Protocol):
    """What the cast needs of `bot.sandbox.stage.Stage`."""

    telegram: Telegram
    happenings: list[Happening]
    messages: list[Message]

    @property
    def now(self) -> float: ...

    async def settle(self) -> None: ...

    async def replies(self, since: int, tap: Tap | None = None) -> Replies: ...

    async def after(self, action: Callable[[], object]) -> Replies: ...


class NoSuchButton(LookupError):
    pass


@dataclass
class Place:
    """A private chat, a group (in a forum, its General topic) or a topic."""

    stage: Stage
    first_chat: Chat
    topic_id: int | None = None

    @property
    def chat(self) -> Chat:
        return self.first_chat.successor or self.first_chat

    @property
    def messages(self) -> list[Message]:
        """Oldest first, with everyone's ephemeral ones."""
        here = (self.first_chat, self.chat)
        return [
            m for m in self.stage.messages if m.chat in here and m.topic == self.topic_id and not m.deleted
        ]

    @property
    def text(self) -> str:
        """All that the bot has said here for everyone to read."""
        bot = self.stage.telegram.bot
        return "\n".join(m.text for m in self.messages if m.sender is bot and not m.receiver)

    @property
    def board(self) -> Message:
        """The pinned message, or the one that the bot would have pinned if it had the right."""
        refused = [r.params for r in self.stage.telegram.refusals if r.method == "pinChatMessage"]
        unpinned = {(int(params["chat_id"]), int(params["message_id"])) for params in refused}
        for message in reversed(self.messages):
            if message in self.chat.pinned or (message.chat.id, message.id) in unpinned:
                return message
        raise LookupError(f"no board in {self.chat.title}")


@dataclass
class Group(Place):
    @property
    def creator(self) -> User:
        statuses = self.chat.statuses
        return self.stage.telegram.users[next(user for user in statuses if statuses[user] == "creator")]

    async def topic(self, name: str) -> Place:
        topic = self.stage.telegram.topic(self.chat, name, self.creator)
        await self.stage.settle()
        return Place(self.stage, self.chat, topic)

    def delete_topic(self, topic: Place) -> None:
        assert topic.topic_id is not None, "General cannot be deleted"
        self.stage.telegram.delete_topic(self.chat, topic.topic_id)

    async def migrate(self, *, joined_first: bool = False) -> Replies:
        """A `basic` group becomes a supergroup, and this object follows it."""
        return await self.stage.after(
            lambda: self.stage.telegram.migrate(self.chat, self.creator, joined_first=joined_first)
        )

    async def set_member(self, person: Person, status: str) -> Replies:
        """Make someone a "member" or an "administrator", or have them be "left" or "kicked"."""
        by = person.user if status in ("left", "member") else self.creator
        return await self.stage.after(
            lambda: self.stage.telegram.set_status(self.chat, person.user, status, by=by)
        )

    async def set_bot(self, status: str) -> Replies:
        """Make the bot an "administrator", a "member" or "kicked"."""
        telegram = self.stage.telegram
        return await self.stage.after(
            lambda: telegram.set_status(self.chat, telegram.bot, status, by=self.creator)
        )


@dataclass
class Person:
    stage: Stage
    user: User

    @property
    def id(self) -> int:
        return self.user.id

    @property
    def name(self) -> str:
        return self.user.name

    @property
    def private(self) -> Place:
        return Place(self.stage, self.stage.telegram.private(self.user))

    @property
    def mention(self) -> str:
        """For a message said with `html=True`."""
        return f'<a href="tg://user?id={self.id}">{escape(self.name)}</a>'

    def sees(self, place: Place) -> list[Message]:
        return [message for message in place.messages if message.visible_to(self.user)]

    async def say(self, place: Place, text: str = "", **how: Any) -> Replies:
        """`how` is as for `Telegram.say`: reply_to, html, photo, disguise, extra."""
        telegram = self.stage.telegram
        private = {f"/{c['command']}" for c in telegram.menu(place.chat, self.user) if c.get("is_ephemeral")}
        command = next(iter(text.split()), "").partition("@")[0]
        how = {"topic": place.topic_id, "ephemeral": command in private, **how}
        since = len(self.stage.happenings)
        said = telegram.say(place.chat, self.user, text, **how)
        return replace((await self.stage.replies(since)).seen_by(self.user), said=said)

    async def edit(self, message: Message, text: str, *, html: bool = False) -> Replies:
        replies = await self.stage.after(lambda: self.stage.telegram.edit(message, text, html=html))
        return replies.seen_by(self.user)

    async def tap(self, where: Place | Replies | Message, label: str) -> Replies:
        """Tap the button whose label is, or else contains, `label`, on the newest message that has one."""
        messages = [where] if isinstance(where, Message) else where.messages
        return await self.press(*self._find(messages, label))

    async def press(self, message: Message, button: Button) -> Replies:
        """Tap this very button, even if the message has lost it since, or never had it."""
        stage, tap, url = self.stage, None, button.url
        since = len(stage.happenings)
        if button.data:
            tap = stage.telegram.tap(message, self.user, button.data)
            stage.happenings.append(Tapped(stage.now, tap, button.label))
            await stage.settle()
            url = tap.url
        if url:
            stage.telegram.follow(self.user, url)
        return (await stage.replies(since, tap)).seen_by(self.user)

    def _find(self, messages: Iterable[Message], label: str) -> tuple[Message, Button]:
        visible = [m for m in messages if m.buttons and m.visible_to(self.user) and not m.deleted]
        for message in reversed(visible):
            matches = [button for button in message.buttons if label.casefold() in button.label.casefold()]
            if matches:
                return message, next((button for button in matches if button.label == label), matches[0])
        offered = [[button.label for button in message.buttons] for message in visible[-3:]]
        raise NoSuchButton(f"{self.name} sees no button {label!r}; the latest are {offered}")
