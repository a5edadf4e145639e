"""Thinking off the event loop. Whatever goes wrong with a worker costs one heuristic move."""

import asyncio
import logging
import os
import pickle
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from engine.fight import SomeFight
from engine.orders import Orders
from policies.heuristic import heuristic
from policies.odds import odds, rough_odds
from policies.request import Decision, Odds, Request
from policies.search import search
from policies.worker import LENGTH, framed

log = logging.getLogger(__name__)
T = TypeVar("T")

GRACE = 2.0  # seconds past its time before a worker counts as hung
BRIEF = 0.02
START_LIMIT = 60.0
RESTART_PAUSE = 5.0  # after a worker that could not even start
FAILURES = (OSError, EOFError, TimeoutError, pickle.UnpicklingError)


class Thinker:
    """Workers start at the first call, or at `start`. Until one is ready, the heuristic answers."""

    def __init__(self, workers: int = 1, grace: float = GRACE) -> None:
        self._workers, self._grace = workers, grace
        self._turns = asyncio.Semaphore(workers)
        self._on_the_loop = asyncio.Lock()
        self._idle: list[Process] = []
        self._alive: set[Process] = set()
        self._starting: set[asyncio.Task[None]] = set()
        self._wanted = workers  # how many more to start

    @property
    def pids(self) -> list[int]:
        return [process.pid for process in self._alive]

    async def start(self) -> None:
        """Wait until the workers that are starting are ready, or have failed."""
        self._replenish()
        if self._starting:
            await asyncio.wait(self._starting)

    async def decide(self, request: Request, seconds: float, seed: int | None = None) -> tuple[Decision, ...]:
        request = request.without_secrets()
        if searched := await self._think(partial(search, request, seconds, seed), seconds):
            return searched
        async with self._on_the_loop:
            began = time.monotonic()
            decisions = heuristic(request, seed)
            # In a big fight it takes long enough to starve the event loop, which so gets as much time again.
            spent = time.monotonic() - began
            await asyncio.sleep(spent if spent > BRIEF else 0)
        return decisions

    async def odds(
        self, fight: SomeFight, orders: Mapping[str, Orders], seconds: float, seed: int | None = None
    ) -> Odds:
        return await self._think(partial(odds, fight, orders, seconds, seed), seconds) or rough_odds(fight)

    async def close(self) -> None:
        self._workers = 0
        for task in self._starting:
            task.cancel()
        await asyncio.gather(*self._starting, return_exceptions=True)
        self._idle.clear()
        for process in list(self._alive):
            await self._end(process)

    async def _think(self, job: Callable[[], T], seconds: float) -> T | None:
        if seconds <= 0 or not self._workers:
            return None
        async with self._turns:
            self._replenish()
            if not self._idle:
                return None
            process, answer = self._idle.pop(), None
            try:
                assert process.stdin
                process.stdin.write(framed(job))
                answer = await _receive(process, seconds + self._grace)
            except FAILURES as failure:
                log.warning("A thinking worker failed (%s) and is replaced", type(failure).__name__)
            finally:
                # After a cancellation too: the late answer would be taken for that of the next job.
                if answer is None:
                    self._wanted += 1
                    self._replenish()
                    await self._end(process)
                else:
                    self._idle.append(process)
            return answer

    def _replenish(self) -> None:
        while self._workers and self._wanted:
            self._wanted -= 1
            task = asyncio.create_task(self._spawn())
            self._starting.add(task)
            task.add_done_callback(self._starting.discard)

    async def _spawn(self) -> None:
        process = None
        try:
            # Not multiprocessing, which would import the main module, and aiogram with it, once more.
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "policies.worker"),
                stdin=PIPE,
                stdout=PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
            self._alive.add(process)
            await _receive(process, START_LIMIT)
            self._idle.append(process)
        except FAILURES as failure:
            log.error("A thinking worker did not start (%s): the heuristic moves", type(failure).__name__)
            if process:
                await self._end(process)
            await asyncio.sleep(RESTART_PAUSE)
            self._wanted += 1

    async def _end(self, process: Process) -> None:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        self._alive.discard(process)


async def _receive(process: Process, seconds: float) -> Any:
    assert process.stdout
    async with asyncio.timeout(seconds):
        header = await process.stdout.readexactly(LENGTH.size)
        return pickle.loads(await process.stdout.readexactly(*LENGTH.unpack(header)))
