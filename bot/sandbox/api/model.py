"""What Telegram holds: users, chats, messages, taps and files, each with its form in the Bot API."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]

ADMIN_RIGHTS = (
    *("can_manage_chat", "can_delete_messages", "can_manage_video_chats", "can_restrict_members"),
    *("can_promote_members", "can_change_info", "can_invite_users", "can_post_stories", "can_edit_stories"),
    *("can_delete_stories", "can_pin_messages", "can_manage_topics", "can_send_welcome_messages"),
)


def present(**fields: Any) -> Json:
    """Telegram leaves out a field that is empty or false."""
    return {name: value for name, value in fields.items() if value}


@dataclass(eq=False, slots=True)
class User:
    id: int
    name: str
    username: str | None = None
    language: str | None = None
    is_bot: bool = False
    deactivated: bool = False

    def json(self) -> Json:
        optional = present(username=self.username, language_code=self.language)
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name, **optional}


ANONYMOUS_ADMIN = User(1087968824, "Group", "GroupAnonymousBot", is_bot=True)
CHANNEL = User(136817688, "Channel", "Channel_Bot", is_bot=True)


@dataclass(eq=False, slots=True)
class Chat:
    id: int
    type: str
    title: str
    forum: bool = False
    statuses: dict[int, str] = field(default_factory=dict, repr=False)
    """Each user's status, the bot's too. In a private chat the bot is "kicked" while it is blocked."""
    topics: dict[int, Message] = field(default_factory=dict, repr=False)
    messages: dict[int, Message] = field(default_factory=dict, repr=False)
    ephemerals: dict[int, Message] = field(default_factory=dict, repr=False)
    pinned: list[Message] = field(default_factory=list, repr=False)
    successor: Chat | None = None
    """The supergroup that this group has become."""
    bot_spoke_last: bool = False
    """Whether ours is the last bot to have posted, which lets bare commands through privacy mode."""
    deleted: bool = False
    forbidden: set[str] = field(default_factory=set)
    """What the bot may not do here: "photos", "documents", "reactions" or "deleting"."""

    @property
    def private(self) -> bool:
        return self.type == "private"

    def status(self, user: User) -> str:
        return self.statuses.get(user.id, "left")

    def has(self, user: User) -> bool:
        return self.status(user) not in ("left", "kicked")

    def is_admin(self, user: User) -> bool:
        return self.status(user) in ("creator", "administrator")

    def json(self) -> Json:
        name = "first_name" if self.private else "title"
        return {"id": self.id, "type": self.type, name: self.title, **present(is_forum=self.forum)}

    def member_json(self, user: User, rights: Iterable[str] = ADMIN_RIGHTS) -> Json:
        status = self.status(user)
        details: dict[str, Json] = {
            "creator": {"is_anonymous": False},
            "administrator": {"is_anonymous": False, "can_be_edited": False} | dict.fromkeys(rights, True),
            "kicked": {"until_date": 0},
        }
        return {"user": user.json(), "status": status, **details.get(status, {})}


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    copy: str | None = None

    def json(self) -> Json:
        copy_text = self.copy and {"text": self.copy}
        return present(text=self.label, callback_data=self.data, url=self.url, copy_text=copy_text)


@dataclass(frozen=True, slots=True)
class File:
    id: str
    name: str
    content: bytes = field(repr=False)

    def json(self) -> Json:
        return {"file_id": self.id, "file_unique_id": f"u{self.id}", "file_size": len(self.content)}


@dataclass(eq=False, slots=True)
class Message:
    chat: Chat = field(repr=False)
    sender: User
    date: int
    text: str = ""
    """The text or the caption, as read: markup has become `entities`."""
    entities: list[Json] = field(default_factory=list, repr=False)
    topic: int | None = None
    reply_to: Message | None = field(default=None, repr=False)
    keyboard: list[list[Button]] = field(default_factory=list)
    receiver: User | None = None
    """The one person who sees an ephemeral message."""
    file: File | None = None
    extra: Json = field(default_factory=dict, repr=False)
    """Other fields of the Bot API's Message: a photo, a sticker, a service event."""
    notified: list[User] = field(default_factory=list, repr=False)
    id: int = 0
    ephemeral_id: int | None = None
    edit_date: int | None = None
    deleted: bool = False
    reaction: str | None = None
    """The bot's."""
    lost: bool = False
    """An ephemeral message that never reached its receiver."""
    heard: bool = False
    """Whether the bot was told of it."""

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    def visible_to(self, user: User) -> bool:
        if self.receiver is not None:
            return user in (self.receiver, self.sender) and not self.lost
        return not self.chat.private or self.chat.id == user.id

    def json(self, *, nested: bool = False) -> Json:
        text, entities = ("caption", "caption_entities") if self.file else ("text", "entities")
        rows = [[button.json() for button in row] for row in self.keyboard]
        # A plain message in a topic looks like a reply to the topic's first message.
        parent = self.reply_to or self.chat.topics.get(self.topic or 0)
        optional = present(
            **{text: self.text, entities: self.entities},
            message_thread_id=self.topic or self._reply_thread(),
            is_topic_message=self.topic is not None,
            reply_to_message=parent and parent is not self and not nested and parent.json(nested=True),
            reply_markup=rows and {"inline_keyboard": rows},
            receiver_user=self.receiver and self.receiver.json(),
            ephemeral_message_id=self.ephemeral_id,
            edit_date=self.edit_date,
        )
        required = {"message_id": self.id, "from": self.sender.json(), "chat": self.chat.json()}
        return {**required, "date": self.date, **optional, **self.extra}

    def _reply_thread(self) -> int | None:
        """A reply in a supergroup has a thread id too, though it is in no topic."""
        root = self.reply_to
        while root and root.reply_to:
            root = root.reply_to
        return root.id if root and self.chat.type == "supergroup" else None


@dataclass(eq=False, slots=True)
class Tap:
    id: str
    user: User
    message: Message = field(repr=False)
    data: str
    at: float
    answered: bool = False
    toast: str = ""
    alert: bool = False
    url: str | None = None
