"""What a handler works with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar, cast

from aiogram import Bot
from aiogram.types import User

from bot.config import Config
from bot.handlers.origin import NOBODY, Origin
from bot.handlers.voice import Voice, texts
from bot.service.rights import Actor
from bot.service.secrecy import view_for
from bot.service.table import Table
from bot.store.records import Outgoing
from bot.store.records import Person as Profile
from bot.store.work import Work
from bot.transport.application import Later
from bot.views.board import wording
from bot.views.buttons import Button, Rows, button, keyboard
from bot.views.wording import Wording, language_of
from engine.events import Event, Illegal
from engine.table.command import Command
from engine.table.state import Game, Seat
from policies.thinker import Thinker

T = TypeVar("T")

COSTLY_AN_HOUR = 30
LONGEST_THOUGHT = 10  # seconds: Telegram takes the answer to a tap for 15
MOST_THOUGHTS = 4
STASH_SECONDS = 14 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Services:
    config: Config
    thinker: Thinker
    bot: Bot  # for reading only: whatever is sent goes through the outbox
    me: User


@dataclass
class Context:
    services: Services
    work: Work
    origin: Origin
    voice: Voice
    profile: Profile  # of the asker; saved when the update has been handled
    name: str = ""  # of the command
    text: str = ""  # after its name
    opened: Table | None = None
    others: list[Table] = field(default_factory=list)  # further games that it has changed
    as_admin: bool = False  # the asker has no right of their own, but is an admin of the group
    secret: bool = False  # the request's words are not for the group to read
    groups_left: list[int] = field(default_factory=list)  # by the asker, as has just been found out
    called: str = ""  # the command's name as it was typed, which may say more than the command does
    acting_for: str | None = None  # the seat of someone else, for which the asker stands in
    _kept: Table | None = None

    @property
    def table(self) -> Table:
        assert self.opened is not None
        return self.opened

    @property
    def game(self) -> Game:
        """As the asker may know it."""
        return view_for(self.table.game, self.user)

    @property
    def user(self) -> int:
        return self.origin.user

    @property
    def is_gm(self) -> bool:
        return self.opened is not None and self.game.is_gm(self.user)

    @property
    def own_seat(self) -> Seat | None:
        game = self.table.game
        return game.seat(self.acting_for) if self.acting_for else game.seat_of(self.user)

    @property
    def seat(self) -> Seat:
        seat = self.own_seat
        if seat is None:
            raise Illegal("not-player")
        return seat

    @property
    def say(self) -> Wording:
        if self.opened:
            return wording(self.game)
        return Wording(language_of(self.origin.language or self.profile.language))

    @property
    def confirmed(self) -> bool:
        return self.origin.tap is not None and self.origin.tap.confirms

    def open(self, table: Table) -> None:
        self.opened, self.voice.game = table, table.stored.id

    def keep(self) -> None:
        """What has been done so far stands, though the next part of the message be refused."""
        self.work.keep()
        self._kept = self.opened and self.opened.copy()

    def take_back(self) -> None:
        """Whatever has been done since the last `keep`."""
        self.work.discard()
        self.others = []
        if self._kept:
            self.opened = self._kept.copy()
        elif self.opened:
            self.opened.rewind()

    def do(self, command: Command) -> list[Event]:
        return self.table.act(Actor(self.user, self.as_admin), command)

    def hush(self) -> None:
        """Announce nothing of what has been done so far: a menu shows it instead."""
        self.table.told.clear()

    def reply(self, text: str, rows: Rows = ()) -> None:
        """As publicly as it was asked."""
        if self.origin.in_the_open:
            self.voice.openly(text, keyboard(rows, self.voice.game))
        else:
            self.confide(text, rows)

    def note(self, text: str) -> None:
        """A short acknowledgement, in whichever way makes least noise."""
        if not self.origin.query:
            self.reply(text)
            return
        self.voice.flash(text)
        self.voice.close_menu(None if self.voice.menu_is_public else text)

    def menu(self, text: str, rows: Rows) -> None:
        self.voice.menu(text, rows, self._way_to_private_chat() if self.origin.unseen else None)

    def confide(self, text: str, rows: Rows = ()) -> None:
        """For the asker's eyes alone. If Telegram gives no way, a button asks again: a tap has one."""
        if not self.voice.can_confide:
            show = button(self.say.label("button-show"), self.stashed())
            self.voice.openly(self.say("for-your-eyes"), keyboard([[show]], self.voice.game, self.user))
            return
        self.voice.secretly(text, keyboard(rows, self.voice.game, self.user), self._way_to_private_chat())

    def _way_to_private_chat(self) -> Outgoing:
        link = keyboard([[self.private_chat_button()]], 0)
        text = self.say("open-private-chat", who=self.origin.person.name)
        return texts(self.origin.chat_id, self.origin.topic_id, text, link)[0]

    async def worked_out(
        self, question: object, answer: Callable[[float], Awaitable[T]], effort: int = 1
    ) -> T:
        """An answer that is given some seconds to think, while the chat goes on. It raises `Later` first."""
        for asked, found in self.work.worked_out:
            if asked == question:
                return cast(T, found)
        if len(self.work.worked_out) >= MOST_THOUGHTS:  # the fight keeps changing meanwhile
            return await answer(0)
        seconds = min(effort * self.services.config.thinking_seconds, LONGEST_THOUGHT)
        raise Later(question, partial(answer, seconds))

    def ask(self, question: str, command: str, *, ticket: int | None = None, more: Rows = ()) -> None:
        """Show what a command will do. Its button gives the command again, confirmed."""
        yes = button(self.say.label("button-yes"), command, ticket=ticket, confirms=True)
        rows = [[yes, button(self.say.label("button-cancel"), "cancel")], *more]
        if self.origin.in_the_open:
            self.voice.openly(question, keyboard(rows, self.voice.game, self.user))
        else:
            self.menu(question, rows)

    async def ration(self) -> None:
        """For a command that costs seconds of work, so that one person cannot take them from every game."""
        key = f"ration:{self.name}:{self.user or self.origin.chat_id}:{self.work.now // 3600}"
        used = await self.work.memo(key) or 0
        if used >= COSTLY_AN_HOUR:
            raise Illegal("too-often", limit=COSTLY_AN_HOUR)
        self.work.set_memo(key, used + 1, expires_at=self.work.now + 3600)

    def stashed(self, line: str | None = None, *, anyones: bool = False) -> str:
        """A button's command that sends this request again, or another `line`, however long it is.

        It runs with the rights of whoever taps it, who must be the asker unless it is `anyones`.
        """
        token, message = self.work.new_seed()[:12], self.origin.message
        request = {
            "user": NOBODY if anyones else self.user,
            "line": line or f"{self.name} {self.text}",
            "message": message and message.model_dump(mode="json", exclude_unset=True, by_alias=True),
        }
        expires = self.work.now + STASH_SECONDS
        self.work.set_memo(f"stash:{token}", request, chat_id=self.origin.chat_id, expires_at=expires)
        return f"again {token}"

    def private_chat_button(self) -> Button:
        link = f"https://t.me/{self.services.me.username}?start=hello"
        return Button(self.say.label("button-private-chat"), url=link)
