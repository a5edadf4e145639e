"""A position as `understudy advise` reads it, and the request to the policies that it makes."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any
from unicodedata import category

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter

from bot.systems import part_of
from engine import limits
from engine.fight import SomeFight, Stance
from engine.items import WORST_BONUS, Item
from engine.names import fold
from engine.orders import Orders, Plan
from engine.sheet import Ability, Sheet
from engine.systems import SYSTEMS
from policies.request import Request


class BadPosition(ValueError):
    """Its text is the cause."""


def _no_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise BadPosition("a number is wanted")
    return value


def _readable(name: str) -> str:
    if not fold(name) or any(category(character) in ("Cc", "Cs") for character in name):
        raise BadPosition("a name needs printable characters")
    return name


Number = Annotated[int, BeforeValidator(_no_truth_value)]
Name = Annotated[str, Field(max_length=limits.NAME), AfterValidator(_readable)]
Bonus = Annotated[Number, Field(ge=-limits.BONUS, le=limits.BONUS)]
Amount = Annotated[Number, Field(ge=0, le=limits.BONUS)]
Positive = Annotated[Number, Field(ge=1, le=limits.BONUS)]
Zone = Annotated[Number, Field(ge=0, le=3)]
Protection = Annotated[Number, Field(ge=WORST_BONUS, le=limits.BONUS)]
Sorted = AfterValidator(lambda faces: tuple(sorted(faces)))
Face = Annotated[Number, Field(ge=1, le=6)]
Hand = Annotated[tuple[Face, ...], Field(max_length=limits.TRAIT_DICE), Sorted]
Defence = Annotated[tuple[Face, ...], Field(max_length=limits.DEFENCE_DICE), Sorted]


class Keys(BaseModel):
    # A misspelt optional key would otherwise change the answer without a word.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)


class OrderKeys(Keys):
    target: Name | None = None
    protect: Name | None = None
    flee_at: Amount | None = None
    spend_charges: bool = False


class PlanKeys(Keys):
    target: Name | None = None
    support: Name | None = None
    zone: Zone | None = None
    cover: bool = False
    switch_to: Name | None = None
    switch_at: Amount | None = None
    flee_at: Amount | None = None


class Position(Keys):
    actor: Name
    stance: Stance = "steady"
    orders: OrderKeys = Field(default_factory=OrderKeys)
    plan: PlanKeys = Field(default_factory=PlanKeys)

    def request_in(self, fight: SomeFight) -> Request:
        ids = [fighter.id for fighter in fight.fighters]
        _distinct(ids, "fighters have the id")
        among(self.actor, ids, "the actor")
        me = fight.fighter(self.actor)
        enemies, allies = ([f.id for f in some] for some in (fight.enemies(me), fight.allies(me)))
        if not enemies:
            raise BadPosition("everyone is on one side, so the fight is over")
        among(self.orders.target, enemies, "orders.target")
        among(self.orders.protect, allies, "orders.protect")
        among(self.plan.target, enemies, "plan.target")
        among(self.plan.support, allies, "plan.support")
        among(self.plan.switch_to, [ability.name for ability in me.sheet.abilities], "plan.switch_to")
        among(self.plan.zone, range(len(fight.terms.cover)), "plan.zone")
        orders, plan = Orders(self.stance, **self.orders.model_dump()), Plan(**self.plan.model_dump())
        return Request(fight, (self.actor,), {self.actor: orders}, {self.actor: plan})


def advised_systems() -> list[str]:
    return [name for name, rules in SYSTEMS.items() if "policy" in rules.has]


@cache
def adapter() -> TypeAdapter[Any]:
    """Reads a position of any system. The result's `request()` is what to ask the policy."""
    either = reduce(or_, (part_of(name, "positions").POSITION for name in advised_systems()))
    return TypeAdapter(Annotated[either, Field(discriminator="system")])


def sheet_of(who: str, abilities: list[Ability], items: list[Item]) -> Sheet:
    _distinct([ability.name for ability in abilities], f"clichés or traits of {who} have the name")
    _distinct([item.name for item in items], f"items of {who} have the name")
    return Sheet(who, tuple(abilities), tuple(items))


def _distinct(names: list[str], what: str) -> None:
    folded = [fold(name) for name in names]
    if twice := next((name for name in names if folded.count(fold(name)) > 1), None):
        raise BadPosition(f"two {what} {twice!r}")


def among(value: object, allowed: Iterable[object], what: str) -> None:
    allowed = list(allowed)
    if value is not None and value not in allowed:
        choices = f"one of {', '.join(map(repr, allowed))}" if allowed else "left out"
        raise BadPosition(f"{what} is {value!r}, but must be {choices}")


def __getattr__(name: str) -> Any:
    """Release 1.0 had each system's classes here."""
    if name == "POSITIONS":
        return adapter()
    for system in () if name.startswith("_") else advised_systems():
        if found := getattr(part_of(system, "positions"), name, None):
            return found
    raise AttributeError(name)
