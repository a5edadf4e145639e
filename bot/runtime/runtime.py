"""A bot's whole life: standing by, being active, and starting afresh whenever the database fails."""

import asyncio
import logging
import random
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import User

from bot.config import Config
from bot.runtime.term import Term
from bot.runtime.web import CannotListen
from bot.startup import CannotStart, api_for, database_advice, identify
from bot.store.archive import Archive
from bot.store.database import Unavailable, connect, describe
from bot.store.lock import Lock, keep, lock_for
from bot.store.schema import TooNew, migrate
from bot.store.store import Store, secret_seed
from bot.transport.api import Api
from bot.transport.application import Application
from bot.transport.backlog import Backlog
from bot.transport.context import Context
from bot.transport.monitor import Monitor
from bot.transport.session import Session
from bot.transport.tasks import Lanes, Tasks, backoff
from scheduler.clock import Clock

logger = logging.getLogger(__name__)

STANDBY_SECONDS = 1
_LONGEST_RETRY = 5
_MENU_SECONDS = 20
_LAST_COMMIT_SECONDS = 8


def _seeds(seed: int | None) -> Callable[[], str]:
    if seed is None:
        return secret_seed
    source = random.Random(seed)
    return lambda: source.randbytes(16).hex()


class Runtime:
    def __init__(self, config: Config, app: Application[Any], clock: Clock, seed: int | None = None) -> None:
        """A `seed` makes every game's dice predictable: it is for demonstrations and tests."""
        self.monitor = Monitor()
        self.failures = self.monitor.failures
        self._config = config
        self._app = app
        self._clock = clock
        self._new_seed = _seeds(seed)
        self._term: Term | None = None
        self._standing_by = False
        # Once it has run or stood by, its settings are right, and any failure is worth outlasting.
        self._is_established = False
        self._has_been_active = False
        self._failed_starts = 0
        self._setback: tuple[str, str] | None = None  # why the last term ended: a status and a sentence
        self._unrecorded: set[int] = set()
        self._life: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Run in the background. Returns once this is the active process."""
        self._life = asyncio.create_task(self.run())
        await self._active_term()

    async def stop(self) -> None:
        if life := self._life:
            self._life = None
            life.cancel()
            await asyncio.wait([life])
            if not life.cancelled():
                life.result()

    async def settle(self) -> None:
        """Wait until nothing is left at Telegram, in the inbox, among the due games or in the outbox."""
        while True:
            term = await self._active_term()
            try:
                return await term.context.tasks.result_of(term.settle())
            except Unavailable:
                await asyncio.sleep(0.01)

    @property
    def archive(self) -> Archive:
        if self._term is None:
            raise Unavailable("this process is not the active one")
        return Archive(self._term.context.store.database)

    @property
    def health(self) -> tuple[bool, str]:
        """Whether all is well, and a word on the state."""
        if self._term:
            if self.monitor.problems:
                return False, "failing"
            return (False, "telegram_unreachable") if self._term.feed.problem else (True, "active")
        if self._standing_by:
            return True, "standby"
        return False, self._setback[0] if self._setback else "starting"

    @property
    def problems(self) -> list[str]:
        """A sentence on each thing that is wrong now. None holds a secret, or anyone's text."""
        if self._term:
            return [*self.monitor.problems.values(), *self._term.problems]
        return [self._setback[1]] if self._setback and not self._standing_by else []

    async def run(self) -> None:
        """Until cancelled, which is the clean way to stop. Raises `CannotStart`."""
        config = self._config
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self._app.close)
            api = await stack.enter_async_context(api_for(config))
            bot = Bot(config.token, Session(api))
            while True:
                try:
                    await self._serve(api, bot)
                except Exception as error:
                    self._outlast(error)
                self._failed_starts += 1
                await asyncio.sleep(backoff(self._failed_starts, _LONGEST_RETRY))

    def _outlast(self, error: Exception) -> None:
        """Report what ended a term, or raise if trying again would not help."""
        url = self._config.database_url
        match error:
            case Unavailable() if self._is_established:
                self._setback = "database_unreachable", f"Cannot use {describe(url)} ({error})."
                self.monitor.trouble("database", f"{self._setback[1]} Trying again.")
            case Unavailable() | TooNew():
                raise CannotStart(database_advice(url, error)) from None
            case CannotListen() if self._is_established:
                self._setback = "failing", str(error)
                self.monitor.trouble("webhook", f"{error} Trying again.")
            case CannotListen():
                raise CannotStart(str(error)) from None
            case _ if self._is_established:
                self._setback = "failing", "A bug keeps the bot from starting: see the log."
                self.monitor.failed("runtime", "A bug. Starting afresh from what is stored.", error)
            case _:
                raise error

    async def _serve(self, api: Api, bot: Bot) -> None:
        url, tasks, lock = self._config.database_url, Tasks(self.monitor), lock_for(self._config.database_url)
        async with AsyncExitStack() as stack:
            stack.callback(lock.release)
            await self._take(lock, api)
            database = await stack.enter_async_context(connect(url))
            stack.push_async_callback(tasks.cancel)
            tasks.service(keep(lock))
            await migrate(database)
            store = Store(database, self._clock, self._new_seed)
            await store.take_over()
            context = Context(
                app=self._app,
                api=api,
                bot=bot,
                clock=self._clock,
                store=store,
                lock=lock,
                tasks=tasks,
                lanes=Lanes(tasks),
                backlog=Backlog(self._clock),
                monitor=self.monitor,
            )
            term = Term(context, self._config, self._unrecorded)
            await tasks.result_of(self._begin(term, stack))
            await self._hold(term)

    async def _take(self, lock: Lock, api: Api) -> None:
        try:
            while not await lock.acquire():
                if not self._is_established:
                    await identify(api, self._config, self._clock, patient=False)
                if not self._standing_by:
                    logger.info("Another process is active on this database. Standing by to take over.")
                self._standing_by = self._is_established = True
                await asyncio.sleep(STANDBY_SECONDS)
        finally:
            self._standing_by = False

    async def _begin(self, term: Term, ending: AsyncExitStack) -> None:
        context = term.context
        me = User.model_validate(
            await identify(context.api, self._config, self._clock, patient=self._is_established)
        )
        try:
            async with asyncio.timeout(_MENU_SECONDS):
                await self._app.started(context.bot, me)
        except (AiogramError, TimeoutError) as error:
            self.monitor.trouble("telegram", f"The command menus were not set ({type(error).__name__}).")
        await term.begin(ending, after_death=not self._has_been_active)
        logger.info("Running as @%s, with %s.", me.username, describe(self._config.database_url))

    async def _hold(self, term: Term) -> None:
        tasks = term.context.tasks
        self._term = term
        self._has_been_active = self._is_established = True
        self._failed_starts = 0
        self.monitor.problems.clear()
        self.monitor.active.set(1)
        try:
            raise await asyncio.shield(tasks.failure)
        except asyncio.CancelledError:
            self._term = None
            try:
                async with asyncio.timeout(_LAST_COMMIT_SECONDS):
                    await tasks.result_of(term.finish())
            except (Unavailable, TimeoutError):
                logger.warning("Stopping without the database: a message in flight may be sent again.")
            raise
        finally:
            self._term = None
            self.monitor.active.set(0)

    async def _active_term(self) -> Term:
        while self._term is None:
            if self._life is None:
                raise RuntimeError("the runtime is not running")
            if self._life.done():
                life, self._life = self._life, None
                life.result()
            await asyncio.sleep(0.002)
        return self._term
