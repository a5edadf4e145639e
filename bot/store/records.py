"""What the store hands out and takes in. Instants are whole seconds since the Unix epoch."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from bot.store.documents import Damaged, Json, unpack


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: int
    chat_id: int
    topic_id: int  # 0 outside a forum, and in its General topic
    talk_topic_id: int | None
    ended: bool
    version: int  # of its newest log row; a new game is at 0
    seed: str = field(repr=False)
    due_at: int | None
    members: frozenset[int]
    revision: int  # counts every change, also those that leave no log row
    board_edition: int  # counts the requests for a fresh board
    packed_state: str | None = field(repr=False)  # None if it is damaged beyond repair

    @property
    def state(self) -> Json:
        """A fresh copy. Text is what stays in memory: it is a tenth of the size."""
        return unpack(self.sound_state())

    def sound_state(self) -> str:
        if self.packed_state is None:
            raise Damaged(f"the state of game {self.id} is damaged, and its log cannot rebuild it")
        return self.packed_state


@dataclass(frozen=True, slots=True)
class Entry:
    """What was done to a game: who gave which command, every die rolled, and what came of it."""

    by: int | None  # None for the bot itself
    command: Json
    dice: Json = ()
    events: Json = ()


@dataclass(frozen=True, slots=True)
class LogRow:
    version: int
    at: int
    by: int | None
    command: Json
    dice: Json
    events: Json
    diff: Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Post:
    game_id: int
    version: int  # it comes after this log row
    chat_id: int
    message_id: int
    user_id: int
    author: str
    kind: str
    at: int
    text: str
    entities: Json = ()
    photo: str | None = None  # a file_id
    media_group_id: str | None = None
    edited_at: int | None = None
    struck: bool = False
    id: int = 0  # given by the store, rising in the order of arrival


@dataclass(frozen=True, slots=True)
class Person:
    user_id: int
    name: str
    username: str | None = None
    language: str | None = None
    can_dm: bool = False
    chosen_game: int | None = None


@dataclass(frozen=True, slots=True)
class Outage:
    """A time when nobody could be heard: the process, its database or Telegram was down."""

    since: int
    until: int


class InboxStatus(IntEnum):
    PENDING = 0
    HANDLED = 1
    PARKED = 2


class Priority(IntEnum):
    REPLY = 0
    RESULT = 1
    REMINDER = 2
    BOARD = 3
    MARK = 4


EPHEMERAL = "ephemeral_message_parameters"
FILE_JOB = "files"
TAP_ANSWER = "answerCallbackQuery"


@dataclass(frozen=True, slots=True)
class Outgoing:
    """A Bot API call to make once its unit of work is committed. The sender adds `chat_id` to `params`."""

    method: str
    chat_id: int
    params: Mapping[str, Json]
    priority: Priority = Priority.REPLY
    game_id: int | None = None
    fallback: "Outgoing | None" = None  # sent in its stead if Telegram refuses it for good

    @property
    def is_portable(self) -> bool:
        """Whether it would mean the same in another chat, as an edit or a deletion would not."""
        return self.method == FILE_JOB or self.method.startswith("send")

    @property
    def only_for(self) -> int | None:
        """The one member of a group who is to see it, if it is ephemeral."""
        receiver: int | None = (self.params.get(EPHEMERAL) or self.params).get("receiver_user_id")
        return receiver

    @classmethod
    def files(
        cls,
        chat_id: int,
        job: Json,
        params: Mapping[str, Json] | None = None,
        *,
        game_id: int | None = None,
        fallback: "Outgoing | None" = None,
    ) -> "Outgoing":
        """Documents that are made from `job` when their turn comes; `params` go to each `sendDocument`."""
        return cls(FILE_JOB, chat_id, {**(params or {}), "job": job}, Priority.REPLY, game_id, fallback)
