"""What a post needs to read, kept in memory within fixed bounds.

Only the active process writes, and each commit passes through here, so nothing goes stale. A slow read
never replaces what a commit has put here in the meantime.
"""

import sys
from collections.abc import Collection

from cachetools import LRUCache

from bot.store.archive import Archive
from bot.store.bounded import Bounded
from bot.store.changes import Changes
from bot.store.database import Queries, Row, Table
from bot.store.lookups import Lookups
from bot.store.models import Games, Memos, People
from bot.store.records import StoredGame

GAME_BYTES = 20 << 20
ROW_BYTES = 6 << 20
CHATS = 30_000
_OVERHEAD_BYTES = 600


def _game_size(game: StoredGame | None) -> int:
    return _OVERHEAD_BYTES + sys.getsizeof(game and game.packed_state)


def _row_size(row: Row | None) -> int:
    return _OVERHEAD_BYTES + sys.getsizeof(row and row["body"])


class Cache:
    def __init__(self, database: Queries) -> None:
        self._archive = Archive(database)
        self._lookups = Lookups(database)
        self._games: LRUCache[int, StoredGame | None] = Bounded(GAME_BYTES, _game_size)
        self._rows: LRUCache[tuple[Table, object], Row | None] = Bounded(ROW_BYTES, _row_size)
        self._chats: LRUCache[int, list[int]] = LRUCache(CHATS)
        self._rearrangements = 0

    async def games(self, ids: Collection[int]) -> list[StoredGame]:
        found = {game_id: self._games[game_id] for game_id in ids if game_id in self._games}
        for game in await self._archive.games([game_id for game_id in ids if game_id not in found]):
            found[game.id] = self._games.setdefault(game.id, game)
        return [game for game in found.values() if game]

    async def game(self, game_id: int) -> StoredGame | None:
        return next(iter(await self.games([game_id])), None)

    async def games_in(self, chat_id: int) -> list[StoredGame]:
        if chat_id in self._chats:
            return await self.games(self._chats[chat_id])
        before = self._rearrangements
        loaded = [
            await self._archive.checked(row) for row in await self._lookups.rows(Games, "chat_id", chat_id)
        ]
        if before == self._rearrangements:
            self._chats[chat_id] = [game.id for game in loaded]
        return [game for read in loaded if (game := self._games.setdefault(read.id, read))]

    async def row(self, table: Table, row_id: object) -> Row | None:
        """A person or a memo. That there is none is remembered too."""
        key = (table, row_id)
        if key in self._rows:
            return self._rows[key]
        found = await self._lookups.rows(table, "id", row_id)
        return self._rows.setdefault(key, next(iter(found), None))

    def peek(self, table: Table, row_id: object) -> Row | None:
        return self._rows.get((table, row_id))

    def forget(self, game_id: int) -> None:
        self._games.pop(game_id, None)

    def clear(self) -> None:
        self._rearrangements += 1
        for cache in (self._games, self._rows, self._chats):
            cache.clear()

    def committed(self, changes: Changes) -> None:
        self._games.update(changes.games)
        for chat_id in changes.rearranged_chats:
            self._rearrangements += 1
            self._chats.pop(chat_id, None)
        for table in (People, Memos):
            for row_id, row in changes.rows.get(table, {}).items():
                self._rows[table, row_id] = row
        if None in changes.games.values():
            self._rows.clear()  # an erased game takes its memos along
