"""Telegram as its users meet it: people, groups and topics, and what the bot gets to hear of them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Literal

from bot.sandbox.api.errors import Faults, Refusal
from bot.sandbox.api.limits import RateLimits
from bot.sandbox.api.markup import covered, finish, parse_html
from bot.sandbox.api.model import ADMIN_RIGHTS, ANONYMOUS_ADMIN, CHANNEL, Chat, File, Json, Message, Tap, User
from bot.sandbox.api.updates import Updates
from scheduler.clock import Clock

Change = Literal["sent", "edited", "deleted", "pinned", "unpinned", "reacted"]
Scope = tuple[str, int | None, int | None]
"""A command menu's scope: its type, chat and user."""

TWO_DAYS = 48 * 3600
# Ids of real size, so that a 32-bit column fails here too.
FIRST_USER, FIRST_GROUP, FIRST_SUPERGROUP = 7_000_000_001, -4_000_000_001, -1_002_000_000_001


class Telegram:
    def __init__(self, clock: Clock, *, privacy: bool = True, limits: bool = True) -> None:
        self.clock = clock
        self.privacy = privacy
        self.bot = User(4242424242, "Understudy", "understudy_bot", is_bot=True)
        self.token = f"{self.bot.id}:stand-in-token-that-opens-nothing"
        self.users = {self.bot.id: self.bot}
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, File] = {}
        self.taps: dict[str, Tap] = {}
        self.menus: dict[tuple[Scope, str], list[Json]] = {}
        self.updates = Updates(self.now)
        self.limits = RateLimits(enforced=limits)
        self.faults = Faults()
        self.refusals: list[Refusal] = []
        self.calls: Counter[str] = Counter()
        self.watchers: list[Callable[[Change, Message], None]] = []
        self.profile: dict[tuple[str, str], object] = {}
        """The bot's descriptions and suggested rights, by field and language."""
        self.old = False
        """A self-hosted server before Bot API 10.3, which sends an ephemeral message to everyone."""
        self.folder: Path | None = None
        """Where a self-hosted server keeps its files. It serves none."""
        self.local = False
        """Whether that server runs with --local, and so names files by their absolute paths."""
        self.loses_ephemerals = False
        self.counts_ephemerals = False
        """Toward a group's limits. Whether Telegram does is not documented."""
        self._serial = count()

    @property
    def rights(self) -> list[str]:
        """Those that this server knows an admin to have."""
        return [right for right in ADMIN_RIGHTS if not (self.old and right == "can_send_welcome_messages")]

    def now(self) -> float:
        return self.clock.now()

    @property
    def mistakes(self) -> list[Refusal]:
        """Refused calls that a careful bot would not have made."""
        return [refusal for refusal in self.refusals if refusal.mistake]

    @property
    def unanswered(self) -> list[Tap]:
        lost = self.updates.expired_taps
        return [tap for tap in self.taps.values() if not tap.answered and tap.id not in lost]

    # People and places

    def user(self, name: str, *, username: str | None = None, language: str | None = "en") -> User:
        user = User(FIRST_USER + next(self._serial), name, username, language)
        self.users[user.id] = user
        return user

    def private(self, user: User) -> Chat:
        """A person's chat with the bot, which stays closed to the bot until they write in it."""
        if user.id not in self.chats:
            self.chats[user.id] = Chat(user.id, "private", user.name, statuses={user.id: "member"})
        return self.chats[user.id]

    def group(
        self, title: str, creator: User, *, admin: bool = True, forum: bool = False, basic: bool = False
    ) -> Chat:
        """A supergroup, or a `basic` group, to which its creator has just added the bot."""
        chat = self._new_group(title, basic=basic)
        chat.forum = forum
        chat.statuses[creator.id] = "creator"
        self.set_status(chat, self.bot, "administrator" if admin else "member", by=creator)
        return chat

    def set_status(self, chat: Chat, user: User, status: str, *, by: User | None = None) -> None:
        """Add, promote or remove someone. In a private chat, "kicked" for the bot is being blocked."""
        by = by or user
        before, was_in = chat.member_json(user, self.rights), chat.has(user)
        chat.statuses[user.id] = status
        change = {"chat": chat.json(), "from": by.json(), "date": int(self.now())}
        change |= {"old_chat_member": before, "new_chat_member": chat.member_json(user, self.rights)}
        if user is self.bot:
            self.updates.push("my_chat_member", change)
        elif chat.is_admin(self.bot):
            self.updates.push("chat_member", change)
        if not chat.private and was_in != chat.has(user):
            event = {"left_chat_member": user.json()} if was_in else {"new_chat_members": [user.json()]}
            self._announce(chat, by, event)

    def topic(self, chat: Chat, name: str, by: User) -> int:
        number = len(chat.messages) + 1
        created = {"forum_topic_created": {"name": name, "icon_color": 7322096}}
        chat.topics[number] = self._announce(chat, by, created, topic=number)
        return number

    def delete_topic(self, chat: Chat, topic: int) -> None:
        del chat.topics[topic]
        for message in chat.messages.values():
            if message.topic == topic:
                self.delete(message)

    def migrate(self, group: Chat, by: User, *, joined_first: bool = False) -> Chat:
        """Turn a basic group into a supergroup, which has a new id and none of the old messages."""
        group.successor = supergroup = self._new_group(group.title, basic=False)
        supergroup.statuses = dict(group.statuses)
        joined = {"chat": supergroup.json(), "from": by.json(), "date": int(self.now())}
        joined["old_chat_member"] = {"user": self.bot.json(), "status": "left"}
        joined["new_chat_member"] = supergroup.member_json(self.bot, self.rights)
        if joined_first:
            self.updates.push("my_chat_member", joined)
        self._announce(group, by, {"migrate_to_chat_id": supergroup.id})
        self._announce(supergroup, by, {"migrate_from_chat_id": group.id})
        if not joined_first:
            self.updates.push("my_chat_member", joined)
        return supergroup

    # What people do

    def say(
        self,
        chat: Chat,
        user: User,
        text: str = "",
        *,
        reply_to: Message | None = None,
        topic: int | None = None,
        html: bool = False,
        photo: bytes | None = None,
        disguise: Literal["admin", "channel"] | None = None,
        ephemeral: bool = False,
        extra: Json | None = None,
    ) -> Message:
        """Write a message. With `html` it has formatting and mentions; `extra` adds raw Message fields."""
        if chat.private:
            chat.statuses.setdefault(self.bot.id, "member")
        elif chat.status(user) == "kicked":
            raise PermissionError(f"{user.name} is banned from {chat.title}")
        elif not chat.has(user):
            chat.statuses[user.id] = "member"
        topic = reply_to.topic if reply_to else topic
        message = Message(
            chat, user, int(self.now()), topic=topic, reply_to=reply_to, extra=dict(extra or {})
        )
        message.text, message.entities = self._typed(text, html)
        if photo is not None:
            message.file = self.keep_file("photo.jpg", photo)
            message.extra["photo"] = [{**message.file.json(), "width": 1280, "height": 960}]
        if disguise == "admin":
            message.sender, message.extra["sender_chat"] = ANONYMOUS_ADMIN, chat.json()
        elif disguise == "channel":
            channel = Chat(FIRST_SUPERGROUP + 1, "channel", user.name)
            message.sender, message.extra["sender_chat"] = CHANNEL, channel.json()
        if (ephemeral or (reply_to and reply_to.receiver)) and not chat.private and not self.old:
            message.receiver = self.bot
        self.post(message)
        message.heard = self._hears(message)
        if message.heard:
            self.updates.push("message", message.json())
        return message

    def album(
        self, chat: Chat, user: User, photos: Sequence[bytes], caption: str = "", *, topic: int | None = None
    ) -> list[Message]:
        album = {"media_group_id": str(next(self._serial))}
        return [
            self.say(chat, user, "" if index else caption, photo=photo, topic=topic, extra=album)
            for index, photo in enumerate(photos)
        ]

    def sticker(self, chat: Chat, user: User, emoji: str = "🎲", *, topic: int | None = None) -> Message:
        sticker = self.keep_file("sticker.webp", b"RIFF").json() | {"type": "regular", "emoji": emoji}
        sticker |= {"width": 512, "height": 512, "is_animated": False, "is_video": False}
        return self.say(chat, user, topic=topic, extra={"sticker": sticker})

    def edit(self, message: Message, text: str | None = None, *, html: bool = False) -> None:
        """Edit a person's message. With no text, it is one of the changes that only look like an edit."""
        if text is not None:
            message.text, message.entities = self._typed(text, html)
            message.edit_date = int(self.now())
            self.tell_watchers("edited", message)
        if self._hears(message):
            self.updates.push("edited_message", {"edit_date": int(self.now()), **message.json()})

    def delete(self, message: Message) -> None:
        """The bot is never told of a deletion."""
        message.deleted = True
        if message in message.chat.pinned:
            message.chat.pinned.remove(message)
        self.tell_watchers("deleted", message)

    def tap(self, message: Message, user: User, data: str) -> Tap:
        """Tap a button. As with a modified client, the data need not be any button's."""
        tap = Tap(str(10**15 + next(self._serial)), user, message, data, self.now())
        self.taps[tap.id] = tap
        chat = message.chat
        chat.statuses.setdefault(user.id, "member")
        out_of_reach = message.deleted or tap.at - (message.edit_date or message.date) > TWO_DAYS
        shown = {"chat": chat.json(), "message_id": message.id, "date": 0} if out_of_reach else message.json()
        query = {"id": tap.id, "from": user.json(), "message": shown, "chat_instance": str(chat.id)}
        self.updates.push("callback_query", {**query, "data": data})
        return tap

    def follow(self, user: User, url: str) -> Message | None:
        """Open a link. One to the bot starts the private chat, and the `/start` message is returned."""
        link = re.fullmatch(rf"(?ai)https://t\.me/{self.bot.username}(?:\?start=([\w-]{{0,64}}))?", url)
        return self.say(self.private(user), user, f"/start {link[1] or ''}") if link else None

    def menu(self, chat: Chat, user: User) -> list[Json]:
        """The commands that this person's app offers here: the narrowest scope that has any."""
        scopes: list[Scope] = [("chat", chat.id, None), ("all_private_chats", None, None)]
        if not chat.private:
            scopes = [
                ("chat_member", chat.id, user.id),
                ("chat_administrators", chat.id, None),
                ("chat", chat.id, None),
                ("all_chat_administrators", None, None),
                ("all_group_chats", None, None),
            ]
        for scope in (*scopes, ("default", None, None)):
            if chat.is_admin(user) or not scope[0].endswith("administrators"):
                for language in (user.language or "", ""):
                    if commands := self.menus.get((scope, language)):
                        return commands
        return []

    # Shared with the bot's side

    def post(self, message: Message) -> Message:
        chat = message.chat
        if message.receiver:
            message.ephemeral_id = len(chat.ephemerals) + 1
            chat.ephemerals[message.ephemeral_id] = message
        else:
            message.id = len(chat.messages) + 1
            chat.messages[message.id] = message
            if message.sender.is_bot and "sender_chat" not in message.extra:
                chat.bot_spoke_last = message.sender is self.bot
        self.tell_watchers("sent", message)
        return message

    def keep_file(self, name: str, content: bytes) -> File:
        file = File(f"file{next(self._serial)}", name, content)
        self.files[file.id] = file
        return file

    def tell_watchers(self, change: Change, message: Message) -> None:
        for watcher in self.watchers:
            watcher(change, message)

    def _new_group(self, title: str, *, basic: bool) -> Chat:
        first, kind = (FIRST_GROUP, "group") if basic else (FIRST_SUPERGROUP, "supergroup")
        chat = Chat(first - next(self._serial), kind, title)
        self.chats[chat.id] = chat
        return chat

    def _typed(self, text: str, html: bool) -> tuple[str, list[Json]]:
        return finish(*parse_html(text, self.users)) if html else finish(text, [])

    def _announce(self, chat: Chat, by: User, event: Json, topic: int | None = None) -> Message:
        """Post a service message: privacy mode never hides one."""
        message = self.post(Message(chat, by, int(self.now()), topic=topic, extra=event))
        if chat.has(self.bot):
            self.updates.push("message", message.json())
        return message

    def _hears(self, message: Message) -> bool:
        chat = message.chat
        if not chat.has(self.bot) or (message.sender.is_bot and "sender_chat" not in message.extra):
            return False
        if chat.private or message.receiver or not self.privacy or chat.is_admin(self.bot):
            return True
        if message.reply_to and (message.reply_to.sender is self.bot or message.reply_to.heard):
            return True
        for entity in message.entities:
            if entity["type"] == "bot_command" and entity["offset"] == 0:
                addressee = covered(message.text, entity).partition("@")[2]
                return addressee.lower() == self.bot.username if addressee else chat.bot_spoke_last
        return False
