"""A position as `understudy advise` reads it, and the request to the policies that it makes."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal
from unicodedata import category

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter

from engine import limits
from engine.dice import Faces
from engine.fight import Entrant, SomeFight, Stance, Terms
from engine.items import WORST_BONUS, Granted, Item
from engine.names import fold
from engine.orders import Orders, Plan
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import Attack, Flee
from engine.rw.fight import RwFight
from engine.rw.fighter import RwFighter
from engine.sheet import Ability, Sheet, Tools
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


class Spell(Keys):
    name: Name
    dice: Number = Field(ge=1, le=limits.CLICHE_DICE)
    sides: Number = Field(6, ge=2, le=limits.CLICHE_SIDES)


class Cliche(Spell):
    double_pump: bool = False
    lost: Number = Field(0, ge=0, le=limits.CLICHE_DICE)
    tools: Tools = "full"
    magic: bool = False

    def ability(self) -> Ability:
        return replace(Ability(**self.model_dump()), dice=self.dice + self.lost)


class RisusItem(Keys):
    name: Name
    heals: Amount = 0
    bonus: Bonus = 0
    grants: Spell | None = None
    charges: Positive | None = None

    def item(self) -> Item:
        grants, charges = Granted(**self.grants.model_dump()) if self.grants else None, self.charges or 0
        return Item(
            self.name, heals=self.heals, bonus=self.bonus, grants=grants, charges=charges, max_charges=charges
        )


class FiledOrder(Keys):
    kind: Literal["attack", "flee"]
    target: Name | None = None
    cliche: Name
    pump: Amount = 0


class RisusKeys(Keys):
    id: Name
    side: Name
    cliches: list[Cliche] = Field(min_length=1, max_length=limits.ABILITIES)
    weapon: Bonus = 0
    armour: Protection | None = None
    shield: Protection | None = None
    advantage: bool = False
    items: list[RisusItem] = Field([], max_length=limits.ITEMS)
    order: FiledOrder | None = None

    def fighter(self) -> RisusFighter:
        gear = [Item("weapon", "weapon", bonus=self.weapon), *(item.item() for item in self.items)]
        if self.armour is not None:
            gear.append(Item("armour", "armour", bonus=self.armour))
        if self.shield is not None:
            gear.append(Item("shield", "shield", bonus=self.shield))
        sheet = _sheet(self.id, [cliche.ability() for cliche in self.cliches], gear)
        return RisusFighter(self.id, self.side, sheet, advantage=self.advantage)


class Trait(Keys):
    name: Name
    dice: Number = Field(ge=0, le=limits.TRAIT_DICE)
    used: bool = False


class Weapon(Keys):
    weapon_type: Zone = 0
    by_distance: tuple[Bonus, Bonus, Bonus, Bonus] = (0, 0, 0, 0)
    damage: Positive = 1

    def weapon(self, name: str, *, held: bool) -> Item:
        return Item(name, "weapon", held=held, **self.model_dump(include=set(Weapon.model_fields)))


class RwItem(Weapon):
    name: Name
    heals: Amount = 0

    def item(self) -> Item:
        return Item(self.name, heals=self.heals) if self.heals else self.weapon(self.name, held=False)


class RwKeys(Weapon):
    id: Name
    side: Name
    traits: list[Trait] = Field(min_length=1, max_length=limits.ABILITIES)
    active: Name | None
    hand: Hand = ()
    received: Hand = ()
    defence: Defence = ()
    health: Positive
    wounds: Amount = 0
    zone: Zone = 0
    cover: Defence = ()
    covers_used: tuple[Zone, ...] = Field((), max_length=4)
    items: list[RwItem] = Field([], max_length=limits.ITEMS)

    def fighter(self) -> RwFighter:
        traits = [Ability(t.name, t.dice, used=t.used or t.name == self.active) for t in self.traits]
        gear = [self.weapon("weapon", held=True), *(item.item() for item in self.items)]
        sheet = replace(_sheet(self.id, traits, gear), wounds=self.wounds)
        self._check(self.hand + self.received)
        return RwFighter(
            self.id,
            self.side,
            sheet,
            max_health=self.health + self.wounds,
            active=self.active,
            own=self.hand,
            received=self.received,
            armour=self.defence,
            cover=self.cover,
            zone=self.zone,
            covers_used=(*self.covers_used, *([self.zone] if self.cover else [])),
        )

    def _check(self, hand: Faces) -> None:
        usable = [trait.name for trait in self.traits if trait.dice]
        if not usable:
            raise BadPosition(f"{self.id} has no trait with dice left, and so is out: leave them out")
        if self.active is None and (hand or self.defence or self.cover):
            raise BadPosition(f"{self.id} has dice on the table but no active trait")
        if self.active is not None:
            _among(self.active, usable, f"the active trait of {self.id}")
            if not hand:
                raise BadPosition(
                    f"the hand of {self.id} is empty, and an emptied hand is rolled anew at once"
                )


class Position(Keys):
    actor: Name
    stance: Stance = "steady"
    orders: OrderKeys = Field(default_factory=OrderKeys)
    plan: PlanKeys = Field(default_factory=PlanKeys)

    def request_in(self, fight: SomeFight) -> Request:
        ids = [fighter.id for fighter in fight.fighters]
        _distinct(ids, "fighters have the id")
        _among(self.actor, ids, "the actor")
        me = fight.fighter(self.actor)
        enemies, allies = ([f.id for f in some] for some in (fight.enemies(me), fight.allies(me)))
        if not enemies:
            raise BadPosition("everyone is on one side, so the fight is over")
        _among(self.orders.target, enemies, "orders.target")
        _among(self.orders.protect, allies, "orders.protect")
        _among(self.plan.target, enemies, "plan.target")
        _among(self.plan.support, allies, "plan.support")
        _among(self.plan.switch_to, [ability.name for ability in me.sheet.abilities], "plan.switch_to")
        _among(self.plan.zone, range(len(fight.terms.cover)), "plan.zone")
        orders, plan = Orders(self.stance, **self.orders.model_dump()), Plan(**self.plan.model_dump())
        return Request(fight, (self.actor,), {self.actor: orders}, {self.actor: plan})


class RisusPosition(Position):
    system: Literal["risus"]
    fighters: list[RisusKeys] = Field(min_length=2, max_length=limits.FIGHTERS)
    fitting: tuple[Name, ...] = ()
    free_dice: bool = False

    def request(self) -> Request:
        fight = RisusFight(terms=Terms(fitting=self.fitting, free_dice=self.free_dice))
        for keys in self.fighters:
            fighter = keys.fighter()
            if not self.free_dice and not fight.cliches(fighter):
                raise BadPosition(
                    f"no cliché of {keys.id} can be used here: change fitting, or set free_dice"
                )
            fight = fight.adding(Entrant(keys.id, keys.side, fighter.sheet, advantage=keys.advantage))
        request = self.request_in(fight)
        for keys in self.fighters:
            if filed := keys.order:
                pumped = (filed.cliche, filed.pump)
                order = Flee(*pumped) if filed.kind == "flee" else Attack(filed.target or "", *pumped)
                if order not in fight.legal_moves(keys.id):
                    raise BadPosition(
                        f"the order of {keys.id} is not legal: check its target, cliché and pump"
                    )
                fight = fight.with_fighter(replace(fight.fighter(keys.id), order=order))
        return replace(request, fight=fight)


class RwPosition(Position):
    system: Literal["rw"]
    fighters: list[RwKeys] = Field(min_length=2, max_length=limits.FIGHTERS)
    cover: tuple[Annotated[Number, Field(ge=0, le=2)], ...] | None = Field(None, min_length=1, max_length=4)
    flee_target: Positive | None = None
    attack: Literal["sum", "each"] = "sum"
    side_turns: Annotated[Amount, BeforeValidator(lambda turns: 0 if turns in ("off", None) else turns)] = 0
    run: Amount = 0

    def request(self) -> Request:
        fighters = tuple(keys.fighter() for keys in self.fighters)
        cover = self.cover or (0,) * (1 + max(fighter.zone for fighter in fighters))
        for fighter in fighters:
            _among(fighter.zone, range(len(cover)), f"the zone of {fighter.id}")
        entering = [fighter.id for fighter in fighters if fighter.active is None]
        if entering:
            _among(self.actor, entering, "while some have yet to enter, the actor")
        if 0 < self.side_turns <= self.run:
            raise BadPosition(f"after a run of {self.run} turns the actor's side may not move")
        terms = Terms(
            cover=cover, flee_target=self.flee_target, attack=self.attack, side_turns=self.side_turns
        )
        side = next((fighter.side for fighter in fighters if fighter.id == self.actor), None)
        mover = None if entering else self.actor
        return self.request_in(RwFight(fighters, terms, mover=mover, last_side=side, run=self.run))


POSITIONS: TypeAdapter[RisusPosition | RwPosition] = TypeAdapter(
    Annotated[RisusPosition | RwPosition, Field(discriminator="system")]
)


def _sheet(who: str, abilities: list[Ability], items: list[Item]) -> Sheet:
    _distinct([ability.name for ability in abilities], f"clichés or traits of {who} have the name")
    _distinct([item.name for item in items], f"items of {who} have the name")
    return Sheet(who, tuple(abilities), tuple(items))


def _distinct(names: list[str], what: str) -> None:
    folded = [fold(name) for name in names]
    if twice := next((name for name in names if folded.count(fold(name)) > 1), None):
        raise BadPosition(f"two {what} {twice!r}")


def _among(value: object, allowed: Iterable[object], what: str) -> None:
    allowed = list(allowed)
    if value is not None and value not in allowed:
        choices = f"one of {', '.join(map(repr, allowed))}" if allowed else "left out"
        raise BadPosition(f"{what} is {value!r}, but must be {choices}")
