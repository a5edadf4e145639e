"""Things that characters carry, in any system."""

from dataclasses import dataclass, replace
from typing import Literal

from engine.names import fold

ItemKind = Literal["weapon", "armour", "shield", "gear"]
School = Literal["fire", "lightning", "cold", "illusion", "holy", "dark"]

WORST_BONUS = -2  # armour worn below this is ruined


@dataclass(frozen=True, slots=True)
class Granted:
    """A cliché that an enchanted item gives its bearer."""

    name: str
    dice: int
    sides: int = 6


@dataclass(frozen=True, slots=True)
class Item:
    name: str
    kind: ItemKind = "gear"
    count: int = 1
    held: bool = True  # in hand or worn, as opposed to carried
    # In Risus a flat bonus to fight rolls. In RW a weapon's bonus at any distance, or armour's Defence dice.
    bonus: int = 0
    note: str = ""  # words for the GM to judge
    heals: int = 0  # dice in Risus, Wounds in RW

    suits: tuple[str, ...] = ()  # the clichés that it helps; none named means all
    wear: int = 0
    cursed: bool = False
    grants: Granted | None = None
    adds_dice: int = 0  # to the clichés that it suits

    # An item with charges does nothing until it is used; one without works all the time.
    charges: int = 0
    max_charges: int = 0
    school: School | None = None
    recharge: Literal["rest", "gm"] = "gm"

    weapon_type: int = 0  # RW: 0 melee, 1 pistol, 2 automatic, 3 rifle
    by_distance: tuple[int, int, int, int] = (0, 0, 0, 0)
    damage: int = 1

    @property
    def label(self) -> str:
        return f"{self.name} ×{self.count}" if self.count > 1 else self.name

    @property
    def uses(self) -> int:
        """Left in it."""
        return self.charges if self.magic else self.count

    @property
    def ruined(self) -> bool:
        return self.wear > 0 and self.bonus - self.wear < WORST_BONUS

    @property
    def worn_bonus(self) -> int:
        return 0 if self.ruined else self.bonus - self.wear

    @property
    def magic(self) -> bool:
        return self.max_charges > 0

    @property
    def strikes(self) -> bool:
        """Used on an enemy, it is an attack."""
        return (
            self.magic
            and self.school in ("fire", "lightning", "cold", "dark")
            and not (self.heals or self.grants)
        )

    @property
    def consumable(self) -> bool:
        return self.heals > 0 and not self.magic

    @property
    def working(self) -> bool:
        """Whether it helps, or hinders, without being used. A curse cannot be put away."""
        return (self.held or self.cursed) and not self.magic

    def suits_cliche(self, name: str) -> bool:
        return not self.suits or fold(name) in map(fold, self.suits)

    def stacks_with(self, other: "Item") -> bool:
        """Coins and potions pile up; a piece that wears, or has charges, stays one piece."""
        alike = replace(other, name=self.name, count=self.count, held=self.held) == self
        single = self.magic or self.kind in ("armour", "shield")
        return alike and not single and fold(other.name) == fold(self.name)
