"""Attending to games that are due: deadlines, reminders and enemies' turns."""

import asyncio
import time
from collections import OrderedDict
from typing import Any

from bot.store.archive import Archive
from bot.store.changes import Changes
from bot.store.database import Unavailable
from bot.store.records import StoredGame
from bot.store.work import Work
from bot.transport.context import Context
from bot.transport.tasks import backoff

# Enough to keep the thinking workers and the commits busy, and few enough that replies slip in between.
GAMES_AT_ONCE = 8
_LONGEST_THOUGHT = 300
_LONGEST_RETRY = 3600


def _is_due(game: StoredGame, moment: float) -> bool:
    return game.due_at is not None and game.due_at <= moment


class Sweep:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._store = context.store
        self._swept_to = -1
        self._waiting: OrderedDict[int, None] = OrderedDict()
        self._in_hand: set[int] = set()
        self._workers = 0
        self._busiest = 0  # the most games due at once, since none was
        self._failures: dict[int, int] = {}
        self._retry_at: dict[int, float] = {}
        self._store.listeners.append(self._committed)
        context.monitor.depth.labels("due").set_function(self._due_count)

    async def tick(self) -> None:
        """Reads only what has fallen due since the last tick: a commit itself reports an earlier time."""
        now = int(self._context.clock.now())
        if now != self._swept_to:
            for game_id in await Archive(self._store.database).falling_due(self._swept_to, now):
                self._add(game_id)
            self._swept_to = now
        for game_id, retry_at in list(self._retry_at.items()):
            if retry_at <= now:
                del self._retry_at[game_id]
                self._add(game_id)

    def _due_count(self) -> int:
        return len(self._waiting) + len(self._in_hand)

    def _committed(self, changes: Changes) -> None:
        for game_id, game in changes.games.items():
            self._failures.pop(game_id, None)
            self._retry_at.pop(game_id, None)
            if game and _is_due(game, self._context.clock.now()):
                # Someone is at the table, or a fight is mid-step: it goes ahead of the evening's deadlines.
                self._add(game_id, first=True)

    def _add(self, game_id: int, *, first: bool = False) -> None:
        if game_id in self._in_hand:
            return
        self._waiting[game_id] = None
        self._busiest = max(self._busiest, self._due_count())
        if first:
            self._waiting.move_to_end(game_id, last=False)
        if self._workers < GAMES_AT_ONCE:
            self._workers += 1
            self._context.tasks.chore(self._work())

    async def _work(self) -> None:
        while self._waiting:
            game_id, _ = self._waiting.popitem(last=False)
            self._in_hand.add(game_id)
            await self._attend_while_due(game_id)
            self._in_hand.discard(game_id)
        self._workers -= 1
        if not self._workers:
            self._busiest = 0

    async def _attend_while_due(self, game_id: int) -> None:
        clock, cache, backlog = self._context.clock, self._store.cache, self._context.backlog
        while (game := await cache.game(game_id)) and _is_due(game, clock.now()):
            # A move sent at 20:59:59 wins, in the group or in private, even if it has not arrived yet.
            await backlog.clear(game.due_at)
            heard_to = backlog.cleared_to
            await self._context.lanes.passed([game.chat_id, *game.members])
            current = await cache.game(game_id)
            if not current or current.chat_id != game.chat_id or not _is_due(current, heard_to):
                continue
            if not await self._attend(current, heard_to):
                self._failures[game_id] = failures = self._failures.get(game_id, 0) + 1
                self._retry_at[game_id] = clock.now() + backoff(failures, _LONGEST_RETRY)
                return

    async def _attend(self, seen: StoredGame, heard_to: float) -> bool:
        context, subject = self._context, f"Attending to game {seen.id}"
        try:
            thought = await self._think(seen)
        except Unavailable:
            raise
        except Exception as error:
            context.monitor.failed("game", f"{subject} failed.", error)
            return False

        async def attend(work: Work) -> None:
            game = await work.game(seen.id)
            if game and _is_due(game, heard_to):
                await context.app.attend(game, thought, work)
                if game.id not in work.changes.games:
                    raise RuntimeError("a due game was left as it was, and would be due for ever")

        attended = await context.lanes.add(seen.chat_id, lambda: context.attempt("game", subject, attend))
        if attended and seen.due_at is not None:
            context.monitor.lateness.observe(context.clock.now() - seen.due_at)
        return attended

    async def _think(self, game: StoredGame) -> Any:
        began = time.monotonic()
        async with asyncio.timeout(_LONGEST_THOUGHT):
            thought = await self._context.app.think(game, self._busiest)
        self._context.monitor.thinking.observe(time.monotonic() - began)
        return thought
