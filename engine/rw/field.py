"""What lies on the table in an RW fight. The rules for moves read this, and `RwFight` plays them."""

from dataclasses import dataclass
from typing import Literal

from engine.fight import Fight
from engine.items import Item
from engine.rw.fighter import RwFighter
from engine.rw.moves import RwMove


@dataclass(frozen=True, slots=True)
class Dropped:
    zone: int
    item: Item


@dataclass(frozen=True)
class Field(Fight[RwFighter, RwMove]):
    fighters: tuple[RwFighter, ...] = ()
    mover: str | None = None  # None until everyone has entered
    last_mover: str | None = None
    ground: tuple[Dropped, ...] = ()
    system: Literal["rw"] = "rw"
    last_side: str | None = None
    run: int = 0  # turns in a row that the last side has had

    def flee_target(self, fighter: RwFighter) -> int:
        if self.terms.flee_target is not None:
            return self.terms.flee_target
        return max(enemy.total for enemy in self.enemies(fighter))
