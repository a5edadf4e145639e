"""The active process's hold on the database: ids, the heartbeat, and commits shared by many units of work."""

import asyncio
import itertools
import logging
import secrets
from collections.abc import Callable
from typing import TypeAlias

from bot.store.cache import Cache
from bot.store.changes import Changes, write
from bot.store.database import Database, Queries, Table, Unavailable, name_of
from bot.store.models import Games, Inbox, Log, Outages, Outbox, Posts
from bot.store.records import Outage
from scheduler.clock import Clock

logger = logging.getLogger(__name__)

# A shorter silence, such as a restart, loses nothing: Telegram keeps even button taps for longer.
SHORTEST_OUTAGE = 60
_LARGEST_BATCH = 500

_Waiting: TypeAlias = tuple[Changes, asyncio.Future[None]]
# Every commit locks `installation` first. No timeout ends one whose process froze halfway through a query.
_END_STALE_COMMITS = """
    SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE relation = 'installation'::regclass AND mode = 'RowExclusiveLock'
        AND datname = current_database() AND usename = current_user
"""


class Conflict(Exception):
    """A game was changed by someone else since it was read."""


def secret_seed() -> str:
    return secrets.token_hex(16)


class Store:
    def __init__(self, database: Database, clock: Clock, new_seed: Callable[[], str] = secret_seed) -> None:
        self.database = database
        self.clock = clock
        self.new_seed = new_seed
        self.cache = Cache(database)
        self.listeners: list[Callable[[Changes], None]] = [self.cache.committed]
        self.outages: list[Outage] = []
        self.heard_at: int | None = None
        self.misdated: set[int] = set()  # games that were played while the clock was ahead
        self._term = 0
        self._last_game_id = 0
        self._ids: dict[Table, itertools.count[int]] = {}
        self._queue: asyncio.Queue[_Waiting] = asyncio.Queue()

    async def take_over(self) -> None:
        """From now on, no process that was active before can commit."""
        if not self.database.is_sqlite:
            await self.database.fetch(_END_STALE_COMMITS)
        async with self.database.transaction() as transaction:
            (row,) = await transaction.fetch(
                "INSERT INTO installation (id, term, last_game_id) VALUES (1, 1, 0) "
                "ON CONFLICT (id) DO UPDATE SET term = installation.term + 1 RETURNING *"
            )
        self._term, self._last_game_id, self.heard_at = row["term"], row["last_game_id"], row["heard_at"]
        for table, column in ((Log, "id"), (Posts, "id"), (Outbox, "id"), (Inbox, "arrival")):
            last = await self.database.value(f"SELECT max({column}) FROM {name_of(table)}")
            self._ids[table] = itertools.count((last or 0) + 1)
        outages = await self.database.select(Outages, "true ORDER BY id")
        self.outages = [Outage(row["id"], row["ended_at"]) for row in outages]

    def next_id(self, table: Table) -> int:
        if table is Games:
            self._last_game_id += 1
            return self._last_game_id
        return next(self._ids[table])

    async def heard(self, *, after_silence: bool) -> None:
        """Note that Telegram has just been heard; the next commit stores the time."""
        since, now = self.heard_at, int(self.clock.now())
        self.heard_at = now
        if max([since or 0, *(outage.until for outage in self.outages)]) > now + SHORTEST_OUTAGE:
            await self._forget_the_future(now)
        if after_silence and since is not None and now - since >= SHORTEST_OUTAGE:
            self.outages.append(Outage(since, now))
            await self.commit(Changes().put(Outages, {"id": since, "ended_at": now}))

    async def _forget_the_future(self, now: int) -> None:
        """The clock was ahead, and has been put right."""
        logger.warning(
            "The clock has gone back. Rounds that were opened by the wrong time get new deadlines."
        )
        changes, outages = Changes(), self.outages
        self.outages = [Outage(each.since, min(each.until, now)) for each in outages if each.since < now]
        for outage in (outage for outage in outages if outage.until > now):
            if outage.since < now:
                changes.put(Outages, {"id": outage.since, "ended_at": now})
            else:
                changes.drop(Outages, outage.since)
        ahead = await self.database.fetch("SELECT DISTINCT game_id FROM log WHERE at > $1", now)
        self.misdated |= {row["game_id"] for row in ahead}
        await self.commit(changes)

    async def commit(self, changes: Changes) -> None:
        """Returns once the changes are durable. Raises `Conflict` or `Rejected` if none of them were made."""
        done = asyncio.get_running_loop().create_future()
        self._queue.put_nowait((changes, done))
        await done

    async def run(self) -> None:
        """Write whatever has gathered during the last transaction in the next one. Ends by `Unavailable`."""
        while True:
            batch = [await self._queue.get()]
            batch += [self._queue.get_nowait() for _ in range(min(self._queue.qsize(), _LARGEST_BATCH))]
            await self._commit(batch)

    async def _commit(self, batch: list[_Waiting]) -> None:
        try:
            async with self.database.transaction() as transaction:
                await self._prove_active(transaction)
                accepted = await self._without_conflicts(transaction, batch)
                await write(transaction, (changes for changes, _ in accepted))
        except Unavailable:
            raise
        except Exception as error:  # one unit's values, or a bug: the others are not to pay for it
            if len(batch) == 1:
                _resolve(batch[0][1], error)
            else:
                for waiting in batch:
                    await self._commit([waiting])
            return
        for changes, done in accepted:
            self._tell_listeners(changes)
            _resolve(done)
        for _, done in batch:
            _resolve(done, Conflict())

    def _tell_listeners(self, changes: Changes) -> None:
        for listener in self.listeners:
            try:
                listener(changes)
            except Exception:
                logger.exception("A commit was made, but not all that should follow from it.")
                self.cache.clear()

    async def _prove_active(self, transaction: Queries) -> None:
        if not await transaction.fetch(
            "UPDATE installation SET heard_at = $1, last_game_id = $2 WHERE term = $3 RETURNING id",
            self.heard_at,
            self._last_game_id,
            self._term,
        ):
            raise Unavailable("another process has taken over")

    async def _without_conflicts(self, transaction: Queries, batch: list[_Waiting]) -> list[_Waiting]:
        ids = {game_id for changes, _ in batch for game_id in changes.expected}
        revisions = {
            row["id"]: row["revision"] for row in await transaction.among(Games, ids, "id, revision")
        }
        accepted = []
        for changes, done in batch:
            stale = [game_id for game_id, read in changes.expected.items() if revisions.get(game_id) != read]
            for game_id in stale:
                self.cache.forget(game_id)
            if not stale:
                accepted.append((changes, done))
                revisions |= {game_id: game and game.revision for game_id, game in changes.games.items()}
        return accepted


def _resolve(done: asyncio.Future[None], error: Exception | None = None) -> None:
    if done.done():
        return
    if error:
        done.set_exception(error)
    else:
        done.set_result(None)
