"""The writes of one unit of work, waiting for their transaction."""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field, fields, replace

from bot.store.database import Queries, Row, Table, name_of
from bot.store.records import Outgoing, StoredGame


@dataclass(slots=True)
class Changes:
    # By table and id; None deletes the row.
    rows: defaultdict[Table, dict[object, Row | None]] = field(default_factory=lambda: defaultdict(dict))
    purges: list[tuple[Table, str, tuple[object, ...]]] = field(default_factory=list)
    # The revision that each changed game must still have, and what it becomes (None if erased).
    expected: dict[int, int] = field(default_factory=dict)
    games: dict[int, StoredGame | None] = field(default_factory=dict)
    rearranged_chats: set[int] = field(default_factory=set)
    messages: dict[int, Outgoing] = field(default_factory=dict)
    tap_answers: list[Outgoing] = field(default_factory=list)
    # Whose update these changes answer, if anyone's.
    asked_by: int | None = None
    marks: list[tuple[int, int]] = field(default_factory=list)  # the chat and message of each counted post

    def copy(self) -> "Changes":
        rows = defaultdict(dict, {table: dict(each) for table, each in self.rows.items()})
        return replace(Changes(*(copy(getattr(self, each.name)) for each in fields(self))), rows=rows)

    def put(self, table: Table, row: Row) -> "Changes":
        self.rows[table][row["id"]] = row
        return self

    def drop(self, table: Table, row_id: object) -> "Changes":
        self.rows[table][row_id] = None
        return self

    def purge(self, table: Table, where: str, *values: object) -> "Changes":
        """Delete the rows that match, once all else in the transaction is written."""
        self.purges.append((table, where, values))
        return self


async def write(transaction: Queries, batch: Iterable[Changes]) -> None:
    """At most two statements a table, however many units of work share the transaction."""
    merged = Changes()
    for changes in batch:
        merged.purges += changes.purges
        for table, rows in changes.rows.items():
            merged.rows[table].update(rows)
    for table, rows in merged.rows.items():
        await transaction.put(table, [row for row in rows.values() if row is not None])
        await transaction.drop(table, [row_id for row_id, row in rows.items() if row is None])
    for table, where, values in merged.purges:
        await transaction.fetch(f"DELETE FROM {name_of(table)} WHERE {where}", *values)
