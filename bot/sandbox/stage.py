"""The real bot, talking HTTP to the stand-in, on a clock that is moved by hand."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime, timedelta
from typing import Any, Self

from bot.app import Understudy
from bot.config import Config
from bot.runtime import Runtime
from bot.sandbox.api import Message, StandIn, Tap, Telegram
from bot.sandbox.api.telegram import Change
from bot.sandbox.cast import Group, Person, Place
from bot.sandbox.record import Changed, Happening, Replies
from bot.service.codec import game_of
from bot.transport.application import Application
from engine.table.state import Game
from scheduler.clock import Clock, ManualClock

# A Monday morning, with no holiday or change of clocks in the week ahead.
OPENING = datetime(2027, 4, 5, 9, tzinfo=UTC)

MakeApplication = Callable[[Config, Clock], Application[Any]]


class Stage:
    """Use it as `async with Stage(url) as stage`. `settings` are fields of `Config`."""

    def __init__(
        self,
        database_url: str,
        *,
        seed: int | None = 1,
        application: MakeApplication = Understudy,
        start: datetime = OPENING,
        **settings: Any,
    ) -> None:
        self.clock = ManualClock(start.timestamp())
        self.telegram = Telegram(self.clock)
        self.telegram.watchers.append(self._record)
        self.happenings: list[Happening] = []
        self.messages: list[Message] = []
        self.failures: list[object] = []
        """What the runtime has reported, across restarts. A test that expects one clears it."""
        self._seed = seed
        self._application = application
        # With no worker the heuristic moves, which is instant and the same on every machine.
        self._settings = {"database_url": database_url, "thinking_workers": 0, **settings}
        self._runtime: Runtime | None = None
        self._exits = AsyncExitStack()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as exits:
            api = await exits.enter_async_context(StandIn(self.telegram))
            self._settings |= {"bot_token": self.telegram.token, "telegram_api_url": api.url}
            await self._start()
            exits.push_async_callback(self._stop)
            self._exits = exits.pop_all()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._exits.aclose()

    @property
    def now(self) -> float:
        return self.clock.now()

    @property
    def runtime(self) -> Runtime:
        assert self._runtime is not None, "the bot is down"
        return self._runtime

    @property
    def transcript(self) -> str:
        return "\n".join(map(str, self.happenings))

    @property
    def problems(self) -> list[str]:
        """Crashes, calls that Telegram had to refuse, and taps left spinning."""
        return [
            *(f"failure: {failure!r}" for failure in self.failures),
            *(f"refused {mistake}" for mistake in self.telegram.mistakes),
            *(f"unanswered tap of {tap.user.name}: {tap.data}" for tap in self.telegram.unanswered),
        ]

    # The cast

    def person(self, name: str, *, language: str = "en", username: str | None = None) -> Person:
        return Person(self, self.telegram.user(name, username=username, language=language))

    async def group(
        self,
        title: str = "Friends",
        *,
        by: Person | None = None,
        admin: bool = True,
        forum: bool = False,
        basic: bool = False,
    ) -> Group:
        """A group to which the bot has just been added. Unless it is `admin`, privacy mode applies."""
        creator = by or self.person("Owner")
        chat = self.telegram.group(title, creator.user, admin=admin, forum=forum, basic=basic)
        await self.settle()
        return Group(self, chat)

    async def game(self, place: Place) -> Game:
        """The stored state of the latest game in this place."""
        games = await self.runtime.archive.games_in(place.chat.id)
        for stored in reversed(games):
            if stored.topic_id == (place.topic_id or 0):
                return game_of(stored)
        raise LookupError(f"no game in {place.chat.title}")

    # Waiting for the bot

    async def settle(self) -> None:
        if self._runtime:
            await self._runtime.settle()
            self.failures += self._runtime.failures
            self._runtime.failures.clear()

    async def replies(self, since: int, tap: Tap | None = None) -> Replies:
        """Let the bot finish, and tell what it has done after the first `since` happenings."""
        await self.settle()
        return Replies.among(self.happenings[since:], self.telegram.bot, tap)

    async def after(self, action: Callable[[], object]) -> Replies:
        since = len(self.happenings)
        action()
        return await self.replies(since)

    # Time

    async def advance(self, **span: float) -> Replies:
        """Let days, hours, minutes or seconds pass."""
        return await self.advance_to(self.now + timedelta(**span).total_seconds())

    async def advance_to(self, moment: float | datetime) -> Replies:
        """Move the clock, stopping wherever a game is due on the way."""
        end = moment.timestamp() if isinstance(moment, datetime) else moment
        since = len(self.happenings)
        await self.settle()
        while self._runtime and (due := await self._runtime.archive.next_due()) and self.now < due < end:
            self.clock.advance_to(due)
            await self.settle()
        self.clock.advance_to(end)
        return await self.replies(since)

    async def next_deadline(self) -> int | None:
        chats = self.telegram.chats
        games = [game_of(stored) for chat in chats for stored in await self.runtime.archive.games_in(chat)]
        going = [game for game in games if game.stage == "playing" and not game.paused]
        deadlines = [party.deadline or 0 for game in going for party in game.parties]
        return min((deadline for deadline in deadlines if deadline > self.now), default=None)

    async def to_next_deadline(self) -> Replies:
        """Go on to the earliest deadline of any game, through the reminder before it."""
        deadline = await self.next_deadline()
        if deadline is None:
            raise LookupError("no game has a deadline")
        return await self.advance_to(deadline)

    # The process

    @asynccontextmanager
    async def down(self) -> AsyncIterator[Replies]:
        """The bot is off while people talk and time passes. What it says on its return fills the replies."""
        await self._stop()
        backlog = Replies([], [])
        yield backlog
        since = len(self.happenings)
        await self._start()
        replies = await self.replies(since)
        backlog.messages.extend(replies.messages)
        backlog.edited.extend(replies.edited)

    async def restart(self, **settings: Any) -> Replies:
        """Stop the bot and start it again on the same database, with any of its settings changed."""
        async with self.down() as replies:
            self._settings |= settings
        return replies

    async def _start(self) -> None:
        config = Config(**self._settings)
        runtime = Runtime(config, self._application(config, self.clock), self.clock, seed=self._seed)
        await runtime.start()
        self._runtime = runtime

    async def _stop(self) -> None:
        if self._runtime:
            runtime, self._runtime = self._runtime, None
            await runtime.stop()
            self.failures += runtime.failures

    def _record(self, change: Change, message: Message) -> None:
        self.happenings.append(Changed.just_now(self.now, change, message))
        if change == "sent":
            self.messages.append(message)
