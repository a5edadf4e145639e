"""Attending to games that are due: deadlines, reminders and enemies' turns."""

import asyncio
import time
from collections import OrderedDict
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from bot.store.archive import Archive
from bot.store.changes import Changes
from bot.store.records import StoredGame
from bot.store.work import Work
from bot.transport.application import Deliberate
from bot.transport.context import Context
from bot.transport.tasks import backoff

# Of each queue. Enough to keep the workers and the commits busy, and few enough that replies slip in.
GAMES_AT_ONCE = 8
_LONGEST_THOUGHT = 300
_LONGEST_RETRY = 3600


def _is_due(game: StoredGame, moment: float) -> bool:
    return game.due_at is not None and game.due_at <= moment


@dataclass(slots=True)
class _Queue:
    waiting: OrderedDict[int, bool] = field(default_factory=OrderedDict)  # and whether each is in a hurry
    workers: int = 0


class Sweep:
    """Games that take thought have a queue of their own, and go to its end after each sitting."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._store = context.store
        self._swept_to = -1
        self._quick, self._slow = _Queue(), _Queue()
        self._in_hand: set[int] = set()
        self._busiest = 0  # the most games due at once, since none was
        self._failures: dict[int, int] = {}
        self._retry_at: dict[int, float] = {}
        self._deliberate = context.app if isinstance(context.app, Deliberate) else None
        self._store.listeners.append(self._committed)
        context.monitor.depth.labels("due").set_function(self._due_count)

    @property
    def failing(self) -> list[int]:
        return sorted(self._failures)

    async def tick(self) -> None:
        """Reads only what has fallen due since the last tick: a commit itself reports an earlier time."""
        now = int(self._context.clock.now())
        if now != self._swept_to:
            for game_id in await Archive(self._store.database).falling_due(self._swept_to, now):
                self._add(self._quick, game_id)
            self._swept_to = now
        for game_id, retry_at in list(self._retry_at.items()):
            if not now < retry_at <= now + _LONGEST_RETRY + 1:  # the clock can step back
                del self._retry_at[game_id]
                self._add(self._quick, game_id)
        while self._store.misdated:
            wake = partial(_make_due, self._store.misdated.pop())
            self._context.tasks.chore(self._context.attempt("game", "Putting a game's clock right", wake))

    def _due_count(self) -> int:
        return len(self._quick.waiting) + len(self._slow.waiting) + len(self._in_hand)

    def _committed(self, changes: Changes) -> None:
        for game_id, game in changes.games.items():
            self._failures.pop(game_id, None)
            self._retry_at.pop(game_id, None)
            if game and _is_due(game, self._context.clock.now()):
                # Someone is at the table: it goes ahead of the evening's deadlines.
                self._add(self._quick, game_id, first=True)

    def _add(self, queue: _Queue, game_id: int, *, first: bool = False) -> None:
        if game_id in self._in_hand:
            return
        (self._slow if queue is self._quick else self._quick).waiting.pop(game_id, None)
        queue.waiting[game_id] = first
        self._busiest = max(self._busiest, self._due_count())
        if first:
            queue.waiting.move_to_end(game_id, last=False)
        if queue.workers < GAMES_AT_ONCE:
            queue.workers += 1
            self._context.tasks.chore(self._work(queue))

    async def _work(self, queue: _Queue) -> None:
        while queue.waiting:
            game_id, hurried = queue.waiting.popitem(last=False)
            self._in_hand.add(game_id)
            failed, then = True, None
            with self._context.monitor.containing("game", f"Attending to game {game_id} failed."):
                failed, then = await self._attend_while_due(game_id, queue)
            self._in_hand.discard(game_id)
            if failed:
                self._failures[game_id] = failures = self._failures.get(game_id, 0) + 1
                self._retry_at[game_id] = self._context.clock.now() + backoff(failures, _LONGEST_RETRY)
            elif then:
                self._add(then, game_id, first=hurried and then is not queue)
        queue.workers -= 1
        if not self._due_count():
            self._busiest = 0

    async def _attend_while_due(self, game_id: int, queue: _Queue) -> tuple[bool, _Queue | None]:
        """Whether it failed, and the queue in which it is to wait again."""
        clock, cache, backlog = self._context.clock, self._store.cache, self._context.backlog
        has_sat = False
        while (game := await cache.game(game_id)) and _is_due(game, clock.now()):
            if has_sat and queue is self._slow:
                return False, queue
            # A move sent at 20:59:59 wins, in the group or in private, even if it has not arrived yet.
            await backlog.clear(game.due_at)
            heard_to = backlog.cleared_to
            await self._context.lanes.passed([game.chat_id, *game.members])
            current = await cache.game(game_id)
            if not current or current.chat_id != game.chat_id or not _is_due(current, heard_to):
                continue
            if queue is self._quick and self._deliberate and self._deliberate.takes_thought(current):
                return False, self._slow
            if not await self._attend(current, heard_to):
                return True, None
            has_sat = True
        return False, None

    async def _attend(self, seen: StoredGame, heard_to: float) -> bool:
        context, subject = self._context, f"Attending to game {seen.id}"
        thought = await self._think(seen)

        async def attend(work: Work) -> None:
            game = await work.game(seen.id)
            if game and _is_due(game, heard_to):
                await context.app.attend(game, thought, work)
                if game.id not in work.changes.games:
                    raise RuntimeError("a due game was left as it was, and would be due for ever")

        attended = await context.lanes.add(seen.chat_id, lambda: context.attempt("game", subject, attend))
        if attended and seen.due_at is not None:
            context.monitor.lateness.observe(context.clock.now() - seen.due_at)
        return bool(attended)

    async def _think(self, game: StoredGame) -> Any:
        began = time.monotonic()
        async with asyncio.timeout(_LONGEST_THOUGHT):
            thought = await self._context.app.think(game, self._busiest)
        self._context.monitor.thinking.observe(time.monotonic() - began)
        return thought


async def _make_due(game_id: int, work: Work) -> None:
    if (game := await work.game(game_id)) and game.packed_state and not game.ended:
        work.make_due(game)
