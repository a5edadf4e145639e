"""RW outside a fight: creation, checks, Rest and healing. See `engine.system.System`."""

from dataclasses import replace

from engine import limits, told
from engine.dice import Pool
from engine.events import Event, Illegal, Invalid
from engine.fight import SomeFight, Terms
from engine.items import Item
from engine.rw import legal
from engine.rw import told as rw
from engine.rw.fight import RwFight
from engine.rw.fighter import healed
from engine.settings import Settings
from engine.sheet import Ability, Sheet
from engine.system import System

SETTINGS: tuple[str, ...] = (
    "trait_dice",
    "max_trait",
    "trait_cap",
    "health",
    "perks",
    "attack",
    "planned_turns",
    "side_turns",
)
TERMS: tuple[str, ...] = ("zones", "cover", "flee")
PLACINGS: tuple[str, ...] = ("zone",)
DIE_PRICE = 6


def validate(sheet: Sheet) -> None:
    for trait in sheet.abilities:
        if trait.sides != 6 or trait.double_pump:
            raise Invalid("traits-are-d6", trait=trait.name)
        if not 1 <= trait.dice <= limits.TRAIT_DICE:
            raise Invalid("trait-size", trait=trait.name, dice=limits.TRAIT_DICE)
    for item in sheet.items:
        if item.kind == "armour" and not 0 <= item.bonus <= limits.DEFENCE_DICE:
            raise Invalid("number-out-of-range", low=0, high=limits.DEFENCE_DICE)


def budget(sheet: Sheet, settings: Settings) -> tuple[int, int]:
    return sum(trait.dice for trait in sheet.abilities), settings.trait_dice


def breaches(sheet: Sheet, settings: Settings) -> list[Event]:
    found = [
        told.breach_dice(cliche=trait.name, dice=trait.dice, most=settings.max_trait)
        for trait in sheet.abilities
        if trait.dice > settings.max_trait
    ]
    spent, allowed = budget(sheet, settings)
    if spent > allowed:
        found.append(rw.breach_trait_dice(spent=spent, most=allowed))
    if sheet.health not in (None, settings.health):
        found.append(rw.breach_health(health=sheet.health or 0, usual=settings.health))
    return found


def pool(sheet: Sheet, ability: Ability) -> Pool | None:
    return Pool.of(ability.current, 6, sheet.perk("check")) if ability.current else None


def receive(sheet: Sheet, item: Item) -> Sheet:
    """One weapon is in hand and one armour worn; anything more is carried."""
    return sheet.gaining(replace(item, held=item.kind == "gear" or sheet.held(item.kind) is None))


def use(sheet: Sheet, item: Item, target: Sheet | None) -> tuple[Sheet, Sheet, list[Event]]:
    if item.magic and not item.charges:
        raise Illegal("no-charges", item=item.name)
    if not item.magic and not legal.can_heal(item):
        raise Illegal("nothing-to-use", item=item.name)
    if item.heals and not (target or sheet).wounds:
        raise Illegal("nobody-to-heal")
    sheet = sheet.spending(item)
    changed = healed(target or sheet, item.heals)
    if item.heals:
        news = rw.wounds_healed(who=changed.name, left=changed.wounds)
    else:
        news = told.gm_judges(item=item.name, note=item.note or "—")
    return sheet if target else changed, changed, [news]


def rest(sheet: Sheet, dice: int | None) -> Sheet:
    """Rest is all or nothing here, so `dice` is not looked at."""
    items = tuple(replace(i, charges=i.max_charges) if i.recharge == "rest" else i for i in sheet.items)
    return replace(
        sheet, items=items, abilities=tuple(replace(t, used=False, lost=0) for t in sheet.abilities)
    )


def heal(sheet: Sheet, amount: int | None) -> Sheet:
    return healed(sheet, amount)


def price(old: Ability | None, new: Ability, settings: Settings) -> int:
    had = old.dice if old else 0
    if new.dice <= had:
        raise Illegal("not-an-advance", cliche=new.name, dice=f"{had}d6")
    if new.dice > settings.trait_cap:
        raise Illegal("past-the-cap", most=f"{settings.trait_cap}d6")
    return (new.dice - had) * DIE_PRICE


def new_fight(terms: Terms) -> SomeFight:
    return RwFight(terms=terms)


def entering(sheet: Sheet, settings: Settings) -> Sheet:
    """Someone who has lost the weapon that they held has the next one out."""
    spare = next((item for item in sheet.items if item.kind == "weapon"), None)
    sheet = sheet.holding(spare) if spare and not sheet.held("weapon") else sheet
    return replace(sheet, health=sheet.health or settings.health)


def leaving(sheet: Sheet) -> Sheet:
    return sheet


class Rw(System):
    name = "rw"
    aliases = ("рв",)
    has = frozenset(
        {"combat", "policy", "plans", "builder", "criticals", "items", "recovery", "points", "perks"}
    )
    fight = RwFight
    MOVES = ("attack", "support", "flee", "reroll", "switch", "enter", "move", "cover", "use", "equip")
    SETTINGS, TERMS, PLACINGS = SETTINGS, TERMS, PLACINGS

    validate = staticmethod(validate)
    breaches = staticmethod(breaches)
    budget = staticmethod(budget)
    price = staticmethod(price)
    rest = staticmethod(rest)
    heal = staticmethod(heal)
    pool = staticmethod(pool)
    receive = staticmethod(receive)
    use = staticmethod(use)
    new_fight = staticmethod(new_fight)
    entering = staticmethod(entering)
    leaving = staticmethod(leaving)

    def under(self, fight: SomeFight, settings: Settings) -> SomeFight:
        terms = replace(fight.terms, attack=settings.attack, side_turns=settings.side_turns or 0)
        return replace(fight, terms=terms)
