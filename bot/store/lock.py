"""The lock that makes one process the active one: an advisory lock on Postgres, a file lock on SQLite."""

import asyncio
import time
from pathlib import Path
from typing import Protocol

import asyncpg
import filelock

from bot.store import fitness, postgres
from bot.store.database import Unavailable, sorted_failures, sqlite_path

_KEY = int.from_bytes(b"understu")
_IS_OURS = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()"
RENEW_SECONDS = 2
# The holder gives up before the server does, so the two never disagree the dangerous way.
_LEASE_SECONDS = 8
_IDLE_SECONDS = 10


class Lock(Protocol):
    async def acquire(self) -> bool:
        """Take the lock if it is free."""

    async def renew(self) -> None:
        """Call every `RENEW_SECONDS`. Raises `Unavailable` if the lock is lost."""

    def check(self) -> None:
        """Raise `Unavailable` unless the lock is certainly still ours."""

    def release(self) -> None: ...


class _FileLock:
    def __init__(self, database: Path) -> None:
        self._folder = database.parent
        self._lock = filelock.FileLock(f"{database.resolve()}.lock", thread_local=False)

    async def acquire(self) -> bool:
        fitness.check_sqlite()
        with sorted_failures(setting_up=True):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                self._lock.acquire(blocking=False)
            except filelock.Timeout:
                return False
        return True

    async def renew(self) -> None:
        """The system keeps a file lock for as long as its process lives."""

    def check(self) -> None:
        """See `renew`."""

    def release(self) -> None:
        self._lock.release()


class _AdvisoryLock:
    """Held by a session of its own, which the server ends if its process freezes or is cut off."""

    def __init__(self, url: str, idle_seconds: int) -> None:
        self._url = url
        self._idle_seconds = idle_seconds
        self._session: asyncpg.Connection = None
        self._held_until = 0.0

    async def acquire(self) -> bool:
        with sorted_failures(setting_up=True):
            if self._session is None:
                self._session = await self._connect()
                await fitness.check_server(self._session, self._connect)
                await self._session.execute(f"SET idle_session_timeout = '{self._idle_seconds}s'")
        return await self._extend_lease(f"SELECT 1 WHERE pg_try_advisory_lock({_KEY})")

    async def _connect(self) -> asyncpg.Connection:
        return await asyncpg.connect(
            **postgres.arguments(self._url),
            command_timeout=_LEASE_SECONDS - RENEW_SECONDS,
            statement_cache_size=0,
        )

    async def renew(self) -> None:
        if not await self._extend_lease(_IS_OURS):
            raise Unavailable("the lock of the active process is no longer held by its session")

    async def _extend_lease(self, question: str) -> bool:
        asked_at = time.monotonic()
        with sorted_failures(setting_up=True):
            # In one round trip. A fetch takes two, and between them the server's timeout does not run.
            held = bool(await self._session.execute(question) != "SELECT 0")
        if held:
            self._held_until = asked_at + _LEASE_SECONDS
        return held

    def check(self) -> None:
        if self._session.is_closed() or time.monotonic() > self._held_until:
            raise Unavailable("the lock of the active process has lapsed")

    def release(self) -> None:
        if self._session is not None:
            self._session.terminate()


def lock_for(url: str, *, idle_seconds: int = _IDLE_SECONDS) -> Lock:
    """With `idle_seconds` at 0 the lock needs no renewing."""
    path = sqlite_path(url)
    return _FileLock(path) if path else _AdvisoryLock(url, idle_seconds)


async def keep(lock: Lock) -> None:
    while True:
        await asyncio.sleep(RENEW_SECONDS)
        await lock.renew()
