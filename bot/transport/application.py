"""What the runtime asks of the bot that it carries."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Protocol, TypeVar, runtime_checkable

from aiogram import Bot
from aiogram.types import Update, User

from bot.store.archive import Archive
from bot.store.documents import Json
from bot.store.records import StoredGame
from bot.store.work import Work

Thought = TypeVar("Thought")


@dataclass(frozen=True, slots=True)
class Board:
    text: str  # Telegram's HTML
    keyboard: Json = None  # a `reply_markup`


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes | Path
    caption: str | None = None  # Telegram's HTML


class Unreachable(StrEnum):
    CHAT = "chat"  # the bot was removed or may not write, or the group is gone
    TOPIC = "topic"  # the topic was deleted or closed


class Later(Exception):
    """Raised by `handle` for something that takes seconds. It is worked out while the chat goes on.

    Then the update is handled again, with the question and its answer in `Work.worked_out`.
    """

    def __init__(self, question: object, answer: Callable[[], Awaitable[object]]) -> None:
        self.question = question
        self.answer = answer


@runtime_checkable
class Deliberate(Protocol):
    """An application may tell which due games take long, and then no other waits behind those."""

    def takes_thought(self, game: StoredGame) -> bool: ...


class Application(Protocol[Thought]):
    """A method that takes a `Work` acts only through it: it is run again if another change got in first."""

    async def started(self, bot: Bot, me: User) -> None:
        """Called before anything else, each time this process becomes the active one."""

    async def handle(self, update: Update, work: Work) -> None:
        """Called for one update of a chat at a time, in order."""

    async def crashed(self, update: Update, work: Work) -> None:
        """The update could not be handled and is parked."""

    async def think(self, game: StoredGame, waiting: int) -> Thought:
        """Prepare for a due game, outside its chat's queue.

        `waiting` is the most games that have been due at once in this rush, so that all get the same time.
        """

    async def attend(self, game: StoredGame, thought: Thought, work: Work) -> None:
        """Save the game, which is still due but may have changed since `think` saw it."""

    async def unreachable(self, game: StoredGame, cause: Unreachable, work: Work) -> None:
        """Nothing can be sent to the game's place. Called again whenever another message fails."""

    def board(self, game: StoredGame) -> Board | None:
        """The pinned message as it should read now, if the game has one."""

    def files(self, job: Json, bot: Bot, archive: Archive) -> AsyncIterator[File]:
        """The documents of an `Outgoing.files`. Each is uploaded before the next is asked for."""

    async def close(self) -> None: ...
