"""Looking through one game's posts and log. A scan needs no index, so it covers games of any release."""

from collections.abc import Sequence

from bot.store import rows
from bot.store.database import Queries
from bot.store.documents import pack, searchable
from bot.store.models import Posts
from bot.store.records import LogRow, Post


class Searching:
    def __init__(self, database: Queries) -> None:
        self._database = database
        self._within = "instr" if database.is_sqlite else "strpos"

    async def posts(
        self, game_id: int, needles: Sequence[Sequence[str]], before: int, limit: int
    ) -> list[Post]:
        """Newest first, those that hold one needle of each group."""
        numbers = iter(range(4, 1000))
        groups = (
            " OR ".join(f"{self._within}(body, ${next(numbers)}) > 0" for _ in group) for group in needles
        )
        holds = " AND ".join(f"({group})" for group in groups)
        where = f"game_id = $1 AND id < $2 AND struck = 0 AND {holds} ORDER BY version DESC, id DESC LIMIT $3"
        values = [searchable(needle) for group in needles for needle in group]
        return [
            rows.post_from(row)
            for row in await self._database.select(Posts, where, game_id, before, limit, *values)
        ]

    async def log(self, game_id: int, *needles: str) -> list[LogRow]:
        """Oldest first and without their diffs, the rows that hold any of the needles."""
        holds = " OR ".join(f"{self._within}(entry, ${at}) > 0" for at in range(2, len(needles) + 2))
        columns = f"version, at, user_id, entry, '{pack([])}' AS diff"
        query = f"SELECT {columns} FROM log WHERE game_id = $1 AND ({holds}) ORDER BY version"
        return [rows.log_from(row) for row in await self._database.fetch(query, game_id, *needles)]

    async def attendance(self, game_id: int) -> dict[int, tuple[int, int]]:
        """By user, how many posts, and when the last was."""
        query = (
            "SELECT user_id, count(*) AS posts, max(at) AS last FROM posts WHERE game_id = $1 AND struck = 0"
        )
        found = await self._database.fetch(f"{query} GROUP BY user_id", game_id)
        return {row["user_id"]: (row["posts"], row["last"]) for row in found}
