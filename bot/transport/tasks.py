"""The tasks of one spell as the active process. It is over when one of them loses the database."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Iterable
from typing import Any, TypeVar

from bot.store.database import Unavailable
from bot.transport.monitor import Monitor

T = TypeVar("T")

MENDED_SECONDS = 30  # for which a part must run before it counts as well again
_LONGEST_PAUSE = 20


class Tasks:
    def __init__(self, monitor: Monitor | None = None) -> None:
        self.monitor = monitor or Monitor()
        self.failure: asyncio.Future[BaseException] = asyncio.get_running_loop().create_future()
        self._all: set[asyncio.Task[Any]] = set()
        self._chores: set[asyncio.Task[Any]] = set()
        self._watched: set[asyncio.Task[Any]] = set()
        self._cancelled = False

    def service(self, coroutine: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        """Start something that nobody waits for."""
        task = asyncio.create_task(coroutine)
        self._all.add(task)
        task.add_done_callback(self._ended)
        if self._cancelled:
            task.cancel()
        return task

    def chore(self, coroutine: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        """Start something that `idle` waits for."""
        task = self.service(coroutine)
        self._chores.add(task)
        return task

    def keep_running(self, part: str, run: Callable[[], Awaitable[object]]) -> asyncio.Task[Any]:
        """Start a part that never ends. After a bug it starts again, and health names it for a while."""
        return self.service(self._restarting(part, run))

    async def _restarting(self, part: str, run: Callable[[], Awaitable[object]]) -> None:
        problems, loop, failures = self.monitor.problems, asyncio.get_running_loop(), 0
        while True:
            mended = loop.call_later(MENDED_SECONDS, problems.pop, part, None)
            with self.monitor.containing("runtime", f"The {part} failed, and starts again."):
                await run()
            mended.cancel()
            failures = failures + 1 if part in problems else 1
            problems[part] = f"The {part} has failed {failures} times running: see the log."
            await asyncio.sleep(backoff(failures, _LONGEST_PAUSE) / 4)

    async def result_of(self, coroutine: Coroutine[Any, Any, T]) -> T:
        """Run something as part of the spell, and raise what ended the spell if that comes first."""
        task = self.service(coroutine)
        self._watched.add(task)
        await asyncio.wait([task, self.failure], return_when=asyncio.FIRST_COMPLETED)
        if self.failure.done():
            raise self.failure.result()
        if task.cancelled():
            raise Unavailable("this process is no longer the active one")
        result: T = task.result()
        return result

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._all.discard(task)
        self._chores.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Unavailable):
            if not self.failure.done():
                self.failure.set_result(error)
        elif error and task not in self._watched:
            self.monitor.failed("runtime", "A task failed.", error)
        self._watched.discard(task)

    async def idle(self) -> None:
        while self._chores:
            await asyncio.wait(self._chores)

    async def cancel(self) -> None:
        self._cancelled = True
        while self._all:
            for task in self._all:
                task.cancel()
            await asyncio.wait(self._all, timeout=1)


class Lanes:
    """A queue of jobs for each chat: serial within a chat, concurrent across chats."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._lanes: dict[Hashable, deque[tuple[Callable[[], Awaitable[Any]], asyncio.Future[Any]]]] = {}

    def add(self, chat_id: Hashable, job: Callable[[], Awaitable[T]]) -> asyncio.Future[T | None]:
        """The result is None if the job failed."""
        done = asyncio.get_running_loop().create_future()
        if chat_id not in self._lanes:
            self._lanes[chat_id] = deque()
            self._tasks.chore(self._serve(chat_id))
        self._lanes[chat_id].append((job, done))
        return done

    def __len__(self) -> int:
        return len(self._lanes)

    async def passed(self, chat_ids: Iterable[int]) -> None:
        """Wait for what is now in these chats' queues."""
        for last in [self.add(chat_id, _nothing) for chat_id in chat_ids if chat_id in self._lanes]:
            await last

    async def _serve(self, chat_id: Hashable) -> None:
        lane = self._lanes[chat_id]
        while lane:
            job, done = lane.popleft()
            result = None
            with self._tasks.monitor.containing("runtime", f"A job of chat {chat_id} failed."):
                result = await job()
            if not done.done():
                done.set_result(result)
        del self._lanes[chat_id]


async def _nothing() -> None:
    pass


def backoff(failures: int, longest: float) -> float:
    """1, 2, 4, ... seconds."""
    return min(2.0 ** min(failures - 1, 20), longest)
