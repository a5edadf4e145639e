"""A Risus position, as `understudy advise` reads it."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from bot.cli.positions import (
    Amount,
    BadPosition,
    Bonus,
    Keys,
    Name,
    Number,
    Position,
    Positive,
    Protection,
    sheet_of,
)
from engine import limits
from engine.fight import Entrant, Terms
from engine.items import Granted, Item
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import Attack, Flee
from engine.sheet import Ability, Tools
from policies.request import Request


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
        sheet = sheet_of(self.id, [cliche.ability() for cliche in self.cliches], gear)
        return RisusFighter(self.id, self.side, sheet, advantage=self.advantage)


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


POSITION = RisusPosition
