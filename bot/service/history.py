"""Reading the log: what still stands, and what an undo would take back."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.service import codec
from bot.service.secrecy import may_see as may_see  # where release 1.0 had it
from bot.service.table import Table
from bot.store.records import LogRow
from engine.events import Illegal
from engine.table.command import Command
from engine.table.state import Game
from engine.table.undo import undo

UNDO_REACH = 500  # log rows


def undone_versions(rows: Iterable[LogRow]) -> set[int]:
    """The versions that the undo rows among these reach over."""
    spans = (row.command["arguments"] for row in rows if row.command["name"] == "undo")
    return {version for span in spans for version in range(span["first"], span["last"] + 1)}


def stands(row: LogRow, undone: set[int]) -> bool:
    return row.version not in undone or row.command["role"] == "aside"


@dataclass(frozen=True, slots=True)
class Undoable:
    rows: list[LogRow]  # the last action, and what followed from it, oldest first

    @property
    def first(self) -> int:
        return self.rows[0].version


async def undoable(table: Table) -> Undoable:
    seen: list[LogRow] = []
    while len(seen) < UNDO_REACH and (
        page := await table.work.log(
            table.stored, before=seen[-1].version if seen else None, limit=25, diffs=False
        )
    ):
        seen += page
        undone = undone_versions(seen)
        taken = [row for row in seen if row.version not in undone and row.command["role"] != "aside"]
        action = next((row for row in taken if row.command["role"] == "action"), None)
        if action:
            return Undoable([row for row in reversed(taken) if row.version >= action.version])
    raise Illegal("nothing-to-undo")


async def before(table: Table, target: Undoable) -> Game:
    return codec.game_from(await table.work.state_at(table.stored, target.first - 1))


async def undo_command(table: Table, target: Undoable) -> Command:
    since = await table.work.log_since(table.stored, target.first, diffs=False)
    posters = [row.by for row in since if row.command["name"] == "post" and row.by]
    posters += [post.user_id for post in await table.work.posts_since(table.stored.id, target.first)]
    returned = [row.by for row in since if row.command["name"] == "come_back" and row.by]
    for row in target.rows:
        where = row.command["arguments"].get("post") if row.command["name"] == "strike" else None
        if where and (struck := await table.work.post(*where)):
            table.work.restore_post(struck)
    span = (target.first, table.stored.version)
    return undo(await before(table, target), *span, posters=set(posters), returned=set(returned))
