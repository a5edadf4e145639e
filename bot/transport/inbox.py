"""The inbox: an update is stored before Telegram is told that it arrived, and handled exactly once after."""

import asyncio
import logging
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from bot.store.changes import Changes
from bot.store.database import Row
from bot.store.documents import Damaged, Json, pack, unpack
from bot.store.models import Inbox as InboxTable
from bot.store.records import InboxStatus
from bot.store.work import Work
from bot.transport import updates
from bot.transport.application import Later
from bot.transport.context import Context
from bot.transport.outbox import Outbox

logger = logging.getLogger(__name__)

MOST_TRIES = 3
# Beyond this many unhandled updates, the rest wait at Telegram.
CAPACITY = 5_000
CAPACITY_BYTES = 8 << 20  # of their JSON


@dataclass(frozen=True, slots=True)
class _Arrival:
    row: Row
    update: Json

    def marked(self, status: InboxStatus) -> Row:
        body = None if status is InboxStatus.HANDLED else self.row["body"]
        return {**self.row, "status": int(status), "body": body}


class Inbox:
    def __init__(self, context: Context, outbox: Outbox) -> None:
        self._context = context
        self._store = context.store
        self._outbox = outbox
        self._arriving: dict[int, asyncio.Event] = {}
        self._unhandled: set[asyncio.Future[None]] = set()
        self._unhandled_bytes = 0
        context.monitor.depth.labels("inbox").set_function(lambda: len(self._unhandled))

    async def recover(self, *, after_death: bool) -> None:
        """Handle what the last active process left.

        One of these may be what killed it. So each is handled alone, with the try counted beforehand.
        """
        pending = "status = $1 ORDER BY arrival"
        for row in await self._store.database.select(InboxTable, pending, int(InboxStatus.PENDING)):
            arrival = _Arrival(row, _readable(row))
            if row["tries"] >= MOST_TRIES:
                logger.error("Update %d was in hand each time that the process died.", row["id"])
                await self._park(arrival)
                continue
            if after_death:
                arrival = await self._tried(arrival)
            await self._dispatch(arrival)

    async def receive(self, batch: Iterable[Json]) -> None:
        """Returns once the updates are stored, and may be confirmed."""
        fresh = {}
        for update in batch:
            if (update_id := updates.id_of(update)) is None:
                self._context.monitor.trouble("update", "An update with no id was skipped.")
            else:
                fresh[update_id] = update
        while len(self._unhandled) >= CAPACITY or self._unhandled_bytes >= CAPACITY_BYTES:
            await asyncio.wait([next(iter(self._unhandled))])
        # A webhook can bring the same update twice at once.
        while twin := next((self._arriving[key] for key in fresh if key in self._arriving), None):
            await twin.wait()
        stored = asyncio.Event()
        self._arriving |= dict.fromkeys(fresh, stored)
        try:
            await self._store_new(fresh)
        finally:
            for update_id in fresh:
                del self._arriving[update_id]
            stored.set()

    async def handled_so_far(self) -> None:
        if self._unhandled:
            await asyncio.wait(self._unhandled)

    async def _store_new(self, fresh: dict[int, Json]) -> None:
        known = {row["id"] for row in await self._store.database.among(InboxTable, fresh, "id")}
        self._context.monitor.updates.labels("repeated").inc(len(known))
        changes, arrivals = Changes(), []
        for update_id in sorted(fresh.keys() - known):
            row = {
                "id": update_id,
                "arrival": self._store.next_id(InboxTable),
                "received_at": int(self._context.clock.now()),
                "status": int(InboxStatus.PENDING),
                "tries": 0,
                "body": _storable(fresh[update_id]),
            }
            changes.put(InboxTable, row)
            arrivals.append(_Arrival(row, fresh[update_id]))
        if arrivals:
            await self._store.commit(changes)
        for arrival in arrivals:
            self._dispatch(arrival)

    def _dispatch(self, arrival: _Arrival) -> asyncio.Future[None]:
        """The future is done when the update has been handled or parked."""
        done, size = asyncio.get_running_loop().create_future(), sys.getsizeof(arrival.row["body"])

        def forget(_: object) -> None:
            self._unhandled.discard(done)
            self._unhandled_bytes -= size

        self._unhandled.add(done)
        self._unhandled_bytes += size
        done.add_done_callback(forget)
        chat_id = 0
        with self._context.monitor.containing("update", f"Update {arrival.row['id']} has no chat."):
            chat_id = self._lane_for(arrival.update)
        self._context.lanes.add(chat_id, partial(self._see_through, arrival, chat_id, done))
        return done

    def _lane_for(self, update: Json) -> int:
        migration, lanes = updates.migration_in(update), self._context.lanes
        if migration is None:
            return updates.chat_of(update)
        # The move is a turn in the queues of both chats.
        reached = lanes.add(migration[1], partial(asyncio.sleep, 0))
        lanes.add(migration[0], lambda: reached)
        moved = lanes.add(migration[0], partial(self._outbox.migrate, *migration))
        lanes.add(migration[1], lambda: moved)
        return migration[1]

    async def _see_through(self, arrival: _Arrival, chat_id: int, done: asyncio.Future[None]) -> None:
        later = None
        try:
            later = await self._handle(arrival, [])
        finally:
            if later:
                # One at a time for each person, who can then be held to their ration.
                asker = ("later", updates.sender_of(arrival.update))
                finished = self._context.lanes.add(asker, partial(self._work_out, arrival, chat_id))
                finished.add_done_callback(lambda _: None if done.done() else done.set_result(None))
            elif not done.done():
                done.set_result(None)

    async def _work_out(self, arrival: _Arrival, chat_id: int) -> None:
        context = self._context
        worked_out: list[tuple[object, object]] = []
        with context.monitor.containing("update", f"Update {arrival.row['id']} failed."):
            while later := await context.lanes.add(chat_id, partial(self._handle, arrival, worked_out)):
                worked_out.append((later.question, await later.answer()))
            return
        await self._park(arrival)

    async def _handle(self, arrival: _Arrival, worked_out: list[tuple[object, object]]) -> Later | None:
        update, subject = arrival.update, f"Update {arrival.row['id']}"

        async def handle(work: Work) -> None:
            work.worked_out = worked_out
            await self._context.app.handle(updates.parsed(update), work)
            work.changes.put(InboxTable, arrival.marked(InboxStatus.HANDLED)).asked_by = sender

        with self._context.monitor.containing("update", f"{subject} failed."):
            sender = updates.sender_of(update)
            if updates.is_command(update) and self._outbox.is_flooded(updates.chat_of(update), sender):
                await self._pass_over(arrival, "ignored")
                return None
            try:
                if await self._context.attempt("update", subject, handle):
                    self._context.monitor.updates.labels("handled").inc()
                    return None
            except Later as later:
                return later
        await self._park(arrival)
        return None

    async def _pass_over(self, arrival: _Arrival, outcome: str) -> None:
        await self._store.commit(Changes().put(InboxTable, arrival.marked(InboxStatus.HANDLED)))
        self._context.monitor.updates.labels(outcome).inc()

    async def _tried(self, arrival: _Arrival) -> _Arrival:
        row = {**arrival.row, "tries": arrival.row["tries"] + 1}
        await self._store.commit(Changes().put(InboxTable, row))
        return replace(arrival, row=row)

    async def _park(self, arrival: _Arrival) -> None:
        # Parked before the apology, which could fail in the same way.
        await self._store.commit(Changes().put(InboxTable, arrival.marked(InboxStatus.PARKED)))
        self._context.monitor.updates.labels("parked").inc()
        logger.warning("Update %d is parked.", arrival.row["id"])
        try:
            update = updates.parsed(arrival.update)
        except ValueError:
            return
        await self._context.attempt("update", "An apology", partial(self._context.app.crashed, update))


def _storable(update: Json) -> str:
    try:
        return pack(update)
    except RecursionError:
        return pack(None)


def _readable(row: Row) -> Json:
    """A damaged row reads as an update that cannot be parsed, and is parked as one."""
    try:
        return unpack(row["body"])
    except Damaged:
        return None
