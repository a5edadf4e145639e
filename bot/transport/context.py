"""What every part of the transport shares during one spell as the active process."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from aiogram import Bot

from bot.store.database import Unavailable
from bot.store.lock import Lock
from bot.store.store import Store
from bot.store.work import Work, perform
from bot.transport.api import Api
from bot.transport.application import Application, Later
from bot.transport.backlog import Backlog
from bot.transport.monitor import Monitor
from bot.transport.tasks import Lanes, Tasks
from scheduler.clock import Clock

# A handler takes milliseconds. One that takes this long is stuck, and is holding up its chat.
HANDLER_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Context:
    app: Application[Any]
    api: Api
    bot: Bot
    clock: Clock
    store: Store
    lock: Lock
    tasks: Tasks
    lanes: Lanes
    backlog: Backlog
    monitor: Monitor

    async def attempt(self, kind: str, subject: str, job: Callable[[Work], Awaitable[None]]) -> bool:
        """Perform a unit of the application's work. Its failure is reported, and harms nothing else."""

        async def in_time(work: Work) -> None:
            async with asyncio.timeout(HANDLER_SECONDS):
                await job(work)

        try:
            await perform(self.store, in_time)
        except (Unavailable, Later):
            raise
        except Exception as error:
            self.monitor.failed(kind, f"{subject} failed.", error)
            return False
        return True
