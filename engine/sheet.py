"""A character sheet. All systems share its shape, and each reads the parts that it has rules for."""

from dataclasses import dataclass, field, replace
from typing import Literal

from engine import limits, names
from engine.events import Illegal
from engine.formula import Formula
from engine.items import Item

Tools = Literal["full", "two_thirds", "half", "unusable"]
PerkEffect = Literal["health", "defence", "melee", "aim", "flee", "cover", "check", "words"]


@dataclass(frozen=True, slots=True)
class Ability:
    """A cliché in Risus, a trait in RW."""

    name: str
    dice: int
    sides: int = 6
    lost: int = 0  # dice that come back with rest

    double_pump: bool = False
    tools: Tools = "full"
    magic: bool = False  # the GM lets it work magic items
    extra: int = 0  # dice from enchanted items
    # Its owner's own, an enchanted item's, or a spell's that lasts for one fight.
    source: Literal["own", "item", "spell"] = "own"

    used: bool = False
    wounded: int = 0  # dice that come back only with healing

    # If it is a named roll, and not a number of dice.
    formula: Formula | None = field(default=None, repr=False)

    @property
    def current(self) -> int:
        return max(0, self.dice + self.extra - self.lost - self.wounded)

    @property
    def notation(self) -> str:
        """The dice as they stand, with double pump in square brackets."""
        if self.formula:
            return str(self.formula)
        dice = f"{self.current}d{self.sides}"
        return f"[{dice}]" if self.double_pump else dice

    def losing(self, dice: int) -> "Ability":
        return replace(self, lost=self.lost + min(dice, self.current))


@dataclass(frozen=True, slots=True)
class Perk:
    name: str
    effect: PerkEffect = "words"
    amount: int = 1


@dataclass(frozen=True, slots=True)
class Counter:
    """A number that changes in play, such as HP 12/20. `at` is where it was written in the description."""

    name: str
    value: int
    most: int | None = None
    at: tuple[int, int] = (0, 0)

    def __str__(self) -> str:
        return str(self.value) if self.most is None else f"{self.value}/{self.most}"


@dataclass(frozen=True, slots=True)
class Condition:
    name: str
    modifier: int = 0  # to every roll
    # With none of these ends, it lasts until the GM lifts it.
    rounds: int | None = None  # left
    until: int | None = None
    for_the_fight: bool = False


# Newer fields are left out of the repr, of which the buttons of release 1.0 hold a checksum.
@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    abilities: tuple[Ability, ...]
    items: tuple[Item, ...] = ()
    description: str = ""
    group: bool = False  # many fighting as one, who scatter when beaten

    hook: str = ""
    points: int = 0  # gained in play, and not yet spent
    boost: int = 0  # from a magic item, for one fight
    wasting: int = 0  # the absence ladder's penalty

    health: int | None = None  # None takes the game's setting
    wounds: int = 0
    perks: tuple[Perk, ...] = ()
    counters: tuple[Counter, ...] = field(default=(), repr=False)
    conditions: tuple[Condition, ...] = field(default=(), repr=False)

    @property
    def modifier(self) -> int:
        """To every roll."""
        return sum(condition.modifier for condition in self.conditions) - self.wasting

    def ability(self, name: str) -> Ability:
        return names.find(name, self.abilities, lambda ability: ability.name)

    @property
    def as_it_stands(self) -> str:
        """The description, with each counter's present value."""
        text = self.description
        for counter in sorted(self.counters, key=lambda counter: counter.at, reverse=True):
            text = f"{text[: counter.at[0]]}{counter}{text[counter.at[1] :]}"
        return text

    def counter(self, name: str) -> Counter:
        return names.find(name, self.counters, lambda counter: counter.name)

    def item(self, name: str) -> Item:
        return names.find(name, self.items, lambda item: item.name)

    def perk(self, effect: PerkEffect) -> int:
        """Conditions count too, wherever a number is added to dice."""
        passing = self.modifier + self.wasting if effect in ("melee", "aim", "flee", "check") else 0
        return passing + sum(perk.amount for perk in self.perks if perk.effect == effect)

    def held(self, kind: str) -> Item | None:
        return next((item for item in self.items if item.kind == kind and item.working), None)

    def with_ability(self, changed: Ability) -> "Sheet":
        """Replace the ability of that name, or add it."""
        if all(ability.name != changed.name for ability in self.abilities):
            if len(self.abilities) >= limits.ABILITIES:
                raise Illegal("too-many-abilities", limit=limits.ABILITIES)
            return replace(self, abilities=(*self.abilities, changed))
        return replace(
            self, abilities=tuple(changed if a.name == changed.name else a for a in self.abilities)
        )

    def with_item(self, changed: Item) -> "Sheet":
        """Replace the item of that name; a count of zero removes it."""
        items = (changed if item.name == changed.name else item for item in self.items)
        return self._carrying(tuple(item for item in items if item.count > 0))

    def gaining(self, item: Item) -> "Sheet":
        return self._carrying(piled(self.items, item))

    def holding(self, item: Item) -> "Sheet":
        """Take up this item, and put away any other of its kind."""
        items = (replace(i, held=i.name == item.name) if i.kind == item.kind else i for i in self.items)
        return self._carrying(tuple(items))

    def spending(self, item: Item) -> "Sheet":
        """Use up one charge of a magic item, or one of a consumable."""
        if item.magic:
            return self.with_item(replace(item, charges=item.charges - 1))
        return self.with_item(replace(item, count=item.count - 1) if item.consumable else item)

    def _carrying(self, items: tuple[Item, ...]) -> "Sheet":
        """Set the items, and with them the clichés and dice that enchantments lend."""
        working = [item for item in items if item.working]
        lent = {names.fold(item.grants.name): item.grants for item in working if item.grants}
        kept = [a for a in self.abilities if a.source != "item" or names.fold(a.name) in lent]
        known = {names.fold(ability.name) for ability in kept}
        kept += [
            Ability(g.name, g.dice, g.sides, source="item") for key, g in lent.items() if key not in known
        ]
        abilities = tuple(
            replace(a, extra=sum(item.adds_dice for item in working if item.suits_cliche(a.name)))
            for a in kept
        )
        return replace(self, items=items, abilities=abilities)


def piled(items: tuple[Item, ...], new: Item, *, overflowing: bool = False) -> tuple[Item, ...]:
    """Add an item to its stack, or else under a name of its own, so that each can be named.

    What a stack has no room for is refused, or if it is `overflowing`, starts another.
    """
    stack = next((item for item in items if item.stacks_with(new)), None)
    if stack and stack.count + new.count <= limits.COUNT:
        return tuple(replace(i, count=i.count + new.count) if i is stack else i for i in items)
    if stack and not overflowing:
        raise Illegal("number-out-of-range", low=1, high=limits.COUNT)
    if len(items) >= limits.ITEMS:
        raise Illegal("too-many-items", limit=limits.ITEMS)
    taken = {names.fold(item.name) for item in items}
    candidates = (new.name, *(f"{new.name} {number}" for number in range(2, len(items) + 2)))
    return (*items, replace(new, name=next(name for name in candidates if names.fold(name) not in taken)))
