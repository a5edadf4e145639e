"""A GM, three players and their group, on a stage with a database that is thrown away afterwards."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.sandbox.cast import Group, Person
from bot.sandbox.script import Language, Script, load_script
from bot.sandbox.stage import Stage


@dataclass(frozen=True)
class Table:
    stage: Stage
    script: Script
    group: Group
    gm: Person
    players: list[Person]

    @property
    def people(self) -> list[Person]:
        return [self.gm, *self.players]


@asynccontextmanager
async def new_table(language: Language, **options: Any) -> AsyncIterator[Table]:
    """`options` go to the Stage."""
    script = load_script(language)
    with TemporaryDirectory(prefix="understudy-demo-") as folder:
        async with Stage(f"sqlite://{Path(folder) / 'demo.sqlite3'}", **options) as stage:
            gm, *players = (stage.person(name, language=language) for name in (script.gm, *script.players))
            group = await stage.group(script.group, by=gm)
            group.chat.statuses |= {player.id: "member" for player in players}
            yield Table(stage, script, group, gm, players)
