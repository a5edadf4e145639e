"""Reads by key that are asked for at the same moment share one query, as writes share one transaction."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from typing import TypeAlias

from bot.store.database import Queries, Row, Table

_Found: TypeAlias = Mapping[object, list[Row]]


class Lookups:
    def __init__(self, database: Queries) -> None:
        self._database = database
        self._gathering: dict[tuple[Table, str], tuple[set[object], asyncio.Task[_Found]]] = {}

    async def rows(self, table: Table, column: str, key: object) -> list[Row]:
        if (table, column) not in self._gathering:
            query = asyncio.create_task(self._fetch(table, column))
            # If all who asked are cancelled, nobody is left to hear of a failure.
            query.add_done_callback(lambda _: query.cancelled() or query.exception())
            self._gathering[table, column] = (set(), query)
        keys, query = self._gathering[table, column]
        keys.add(key)
        return (await asyncio.shield(query)).get(key, [])

    async def _fetch(self, table: Table, column: str) -> _Found:
        keys, _ = self._gathering.pop((table, column))
        found = defaultdict(list)
        for row in await self._database.among(table, keys, by=column):
            found[row[column]].append(row)
        return found
