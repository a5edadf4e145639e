"""Reading what is committed, with no cache, and in pages where it can be long."""

import logging
from collections.abc import AsyncIterator, Collection

from bot.store import diff, rows
from bot.store.database import Queries, Row
from bot.store.documents import Damaged, pack
from bot.store.models import Games, Log, Posts
from bot.store.records import LogRow, Post, StoredGame

logger = logging.getLogger(__name__)

# Small enough that decoding a page holds up the event loop for only a few milliseconds.
PAGE = 200
_PAGE_CHARACTERS = 2_000_000  # of a log, whose rows can be as big as their game
_LOG_PAGE = f"""id IN (
    SELECT id FROM (
        SELECT id, sum(size) OVER (ORDER BY version) - size AS above FROM (
            SELECT id, version, length(entry) + length(diff) AS size FROM log
            WHERE game_id = $1 AND version > $2 ORDER BY version LIMIT {PAGE}
        ) AS sized
    ) AS summed WHERE above < {_PAGE_CHARACTERS}
) ORDER BY version"""


class Archive:
    def __init__(self, database: Queries) -> None:
        self._database = database

    async def games(self, ids: Collection[int]) -> list[StoredGame]:
        return [await self.checked(row) for row in await self._database.among(Games, ids)]

    async def game(self, game_id: int) -> StoredGame | None:
        return next(iter(await self.games([game_id])), None)

    async def games_in(self, chat_id: int) -> list[StoredGame]:
        found = await self._database.select(Games, "chat_id = $1 ORDER BY id", chat_id)
        return [await self.checked(row) for row in found]

    async def next_due(self) -> int | None:
        due_at: int | None = await self._database.value("SELECT min(due_at) FROM games")
        return due_at

    async def falling_due(self, after: int, until: int) -> list[int]:
        due = "SELECT id FROM games WHERE due_at > $1 AND due_at <= $2 ORDER BY due_at, id"
        return [row["id"] for row in await self._database.fetch(due, after, until)]

    async def log(self, game_id: int) -> AsyncIterator[LogRow]:
        async for row in self._log_rows(game_id):
            yield rows.log_from(row)

    async def posts(self, game_id: int, since_version: int = 0) -> AsyncIterator[Post]:
        """In the story's order, without those that were struck."""
        where = f"game_id = $1 AND (version, id) > ($2, $3) AND struck = 0 ORDER BY version, id LIMIT {PAGE}"
        after = (since_version, 0)
        while page := await self._database.select(Posts, where, game_id, *after):
            for row in page:
                yield rows.post_from(row)
            after = (page[-1]["version"], page[-1]["id"])

    async def replay(self, game_id: int, version: int) -> str:
        """The packed state at a version, from the log alone. It applies diffs, never rules."""
        state, expected = None, 0
        async for row in self._log_rows(game_id):
            if row["version"] != expected:
                break
            try:
                state = diff.apply(state, rows.log_from(row).diff)
            except Damaged as error:
                raise Damaged(f"log row {expected}: {error}") from error
            if expected == version:
                return pack(state)
            expected += 1
        raise Damaged(f"log row {expected} is missing")

    async def _log_rows(self, game_id: int) -> AsyncIterator[Row]:
        after = -1
        while page := await self._database.select(Log, _LOG_PAGE, game_id, after):
            for row in page:
                yield row
            after = page[-1]["version"]

    async def checked(self, row: Row) -> StoredGame:
        """A damaged state is rebuilt from the log; the game's next save makes the repair lasting."""
        if rows.checksum(row["state"]) == row["checksum"]:
            return rows.game_from(row, row["state"])
        try:
            rebuilt = await self.replay(row["id"], row["version"])
        except Damaged as error:
            logger.error("Game %d is damaged and its log cannot rebuild it: %s.", row["id"], error)
            return rows.game_from(row, None)
        logger.warning("Game %d was damaged and has been rebuilt from its log.", row["id"])
        return rows.game_from(row, rebuilt)
