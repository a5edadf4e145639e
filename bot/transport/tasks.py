"""The tasks of one spell as the active process. If any of them fails, the spell is over."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, TypeVar

T = TypeVar("T")


class Tasks:
    def __init__(self) -> None:
        self.failure: asyncio.Future[BaseException] = asyncio.get_running_loop().create_future()
        self._all: set[asyncio.Task[Any]] = set()
        self._chores: set[asyncio.Task[Any]] = set()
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

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._all.discard(task)
        self._chores.discard(task)
        if not task.cancelled() and (error := task.exception()) and not self.failure.done():
            self.failure.set_result(error)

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
        self._lanes: dict[int, deque[tuple[Callable[[], Awaitable[Any]], asyncio.Future[Any]]]] = {}

    def add(self, chat_id: int, job: Callable[[], Awaitable[T]]) -> asyncio.Future[T]:
        done = asyncio.get_running_loop().create_future()
        if chat_id not in self._lanes:
            self._lanes[chat_id] = deque()
            self._tasks.chore(self._serve(chat_id))
        self._lanes[chat_id].append((job, done))
        return done

    async def passed(self, chat_ids: Iterable[int]) -> None:
        """Wait for what is now in these chats' queues."""
        for last in [self.add(chat_id, _nothing) for chat_id in chat_ids if chat_id in self._lanes]:
            await last

    async def _serve(self, chat_id: int) -> None:
        lane = self._lanes[chat_id]
        while lane:
            job, done = lane.popleft()
            result = await job()
            if not done.done():
                done.set_result(result)
        del self._lanes[chat_id]


async def _nothing() -> None:
    pass


def backoff(failures: int, longest: float) -> float:
    """1, 2, 4, ... seconds."""
    return min(2.0 ** min(failures - 1, 20), longest)
