"""Checking what is stored against itself. It only reads, so the bot may be running."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.store import rows
from bot.store.archive import Archive
from bot.store.database import Queries, Row
from bot.store.documents import Damaged, pack, unpack
from bot.store.models import Games


@dataclass(frozen=True, slots=True)
class Verdict:
    game_id: int
    state_is_sound: bool
    log_fault: str | None  # why the log does not replay to the state

    @property
    def is_sound(self) -> bool:
        return self.state_is_sound and self.log_fault is None


async def check_games(database: Queries) -> AsyncIterator[Verdict]:
    after = 0
    while page := await database.select(Games, "id > $1 ORDER BY id LIMIT 200", after):
        for row in page:
            yield await _check(Archive(database), row)
        after = page[-1]["id"]


async def _check(archive: Archive, game: Row) -> Verdict:
    state_is_sound = rows.checksum(game["state"]) == game["checksum"]
    try:
        replayed = await archive.replay(game["id"], game["version"])
    except Damaged as error:
        return Verdict(game["id"], state_is_sound, str(error))
    differs = state_is_sound and replayed != pack(unpack(game["state"]))
    return Verdict(game["id"], state_is_sound, "it ends in another state" if differs else None)
