"""The tick. Deadlines are rows, so APScheduler holds no job for any of them: it only says when to look."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC

from apscheduler.schedulers.asyncio import AsyncIOScheduler


async def every(seconds: float, sweep: Callable[[], Awaitable[None]]) -> None:
    """Sweep at this interval until cancelled, or until a sweep raises. Sweeps never overlap."""
    ticked = asyncio.Event()

    async def tick() -> None:
        ticked.set()

    scheduler = AsyncIOScheduler(timezone=UTC)
    # By default a tick that is more than a second late is dropped.
    job = scheduler.add_job(tick, "interval", seconds=seconds, misfire_grace_time=None, coalesce=True)
    scheduler.start()
    try:
        while True:
            try:
                async with asyncio.timeout(2 * seconds):
                    await ticked.wait()
            except TimeoutError:
                # APScheduler goes by the wall clock, and would wait out all that the clock has stepped back.
                job.reschedule("interval", seconds=seconds)
            ticked.clear()
            await sweep()
    finally:
        scheduler.shutdown(wait=False)
