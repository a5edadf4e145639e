"""An RW position, as `understudy advise` reads it."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from bot.cli.positions import (
    Amount,
    BadPosition,
    Bonus,
    Defence,
    Hand,
    Keys,
    Name,
    Number,
    Position,
    Positive,
    Zone,
    among,
    sheet_of,
)
from engine import limits
from engine.dice import Faces
from engine.fight import Terms
from engine.items import Item
from engine.rw.fight import RwFight
from engine.rw.fighter import RwFighter
from engine.sheet import Ability
from policies.request import Request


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
        sheet = replace(sheet_of(self.id, traits, gear), wounds=self.wounds)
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
            among(self.active, usable, f"the active trait of {self.id}")
            if not hand:
                raise BadPosition(
                    f"the hand of {self.id} is empty, and an emptied hand is rolled anew at once"
                )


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
            among(fighter.zone, range(len(cover)), f"the zone of {fighter.id}")
        entering = [fighter.id for fighter in fighters if fighter.active is None]
        if entering:
            among(self.actor, entering, "while some have yet to enter, the actor")
        if 0 < self.side_turns <= self.run:
            raise BadPosition(f"after a run of {self.run} turns the actor's side may not move")
        terms = Terms(
            cover=cover, flee_target=self.flee_target, attack=self.attack, side_turns=self.side_turns
        )
        side = next((fighter.side for fighter in fighters if fighter.id == self.actor), None)
        mover = None if entering else self.actor
        return self.request_in(RwFight(fighters, terms, mover=mover, last_side=side, run=self.run))


POSITION = RwPosition
