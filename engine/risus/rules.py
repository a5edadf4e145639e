"""Risus outside a fight: creation, checks, recovery and advancement. See `engine.system.System`."""

from dataclasses import replace

from engine import limits, told
from engine.dice import Pool
from engine.events import Event, Illegal, Invalid
from engine.fight import SomeFight, Terms
from engine.items import Item
from engine.risus import gear
from engine.risus import told as risus
from engine.risus.fight import RisusFight
from engine.settings import Settings
from engine.sheet import Ability, Sheet
from engine.system import System

SETTINGS: tuple[str, ...] = ("points", "hook_points", "max_dice", "die_sizes")
TERMS: tuple[str, ...] = ("fit", "free", "kind")
PLACINGS: tuple[str, ...] = ("advantage",)
NEW_CLICHE = Ability("", dice=3, sides=6)
NEW_CLICHE_PRICE = 6


def validate(sheet: Sheet) -> None:
    for cliche in sheet.abilities:
        if not 1 <= cliche.dice <= limits.CLICHE_DICE or not 2 <= cliche.sides <= limits.CLICHE_SIDES:
            raise Invalid(
                "cliche-size", cliche=cliche.name, dice=limits.CLICHE_DICE, sides=limits.CLICHE_SIDES
            )


def cost(cliche: Ability) -> int:
    return cliche.dice * cliche.sides * (2 if cliche.double_pump else 1)


def budget(sheet: Sheet, settings: Settings) -> tuple[int, int]:
    spent = sum(cost(cliche) for cliche in sheet.abilities if cliche.source == "own")
    return spent, settings.points + (settings.hook_points if sheet.hook else 0)


def breaches(sheet: Sheet, settings: Settings) -> list[Event]:
    found = []
    for cliche in sheet.abilities:
        if cliche.sides not in settings.die_sizes:
            allowed = [f"d{sides}" for sides in settings.die_sizes]
            found.append(risus.breach_sides(cliche=cliche.name, sides=cliche.sides, allowed=allowed))
        if cliche.dice > settings.max_dice:
            found.append(told.breach_dice(cliche=cliche.name, dice=cliche.dice, most=settings.max_dice))
    spent, allowed_points = budget(sheet, settings)
    if spent > allowed_points:
        found.append(risus.breach_points(spent=spent, most=allowed_points, hook=int(bool(sheet.hook))))
    return found


def pool(sheet: Sheet, ability: Ability) -> Pool | None:
    dice = gear.usable_dice(ability)
    return Pool.of(dice, ability.sides, sheet.modifier) if dice else None


def receive(sheet: Sheet, item: Item) -> Sheet:
    """One suit of armour and one shield are worn at a time; a new one replaces only a ruined one."""
    worn = sheet.held(item.kind) if item.kind in ("armour", "shield") else None
    if worn and worn.ruined:
        sheet, worn = sheet.with_item(replace(worn, held=False)), None
    return sheet.gaining(replace(item, held=worn is None))


def use(sheet: Sheet, item: Item, target: Sheet | None) -> tuple[Sheet, Sheet, list[Event]]:
    gear.check_usable(sheet, item)
    sheet = sheet.spending(item)
    changed, events = gear.affected(target or sheet, item)
    return sheet if target else changed, changed, events


def rest(sheet: Sheet, dice: int | None) -> Sheet:
    for item in sheet.items:
        if item.recharge == "rest":
            sheet = sheet.with_item(replace(item, charges=item.max_charges))
    return gear.healed(leaving(sheet), dice)


def heal(sheet: Sheet, amount: int | None) -> Sheet:
    return gear.healed(sheet, amount)


def price(old: Ability | None, new: Ability, settings: Settings) -> int:
    """Each step costs the rise in the highest roll, so the order of the steps makes no difference."""
    double = 2 if new.double_pump else 1
    start = old or replace(NEW_CLICHE, double_pump=new.double_pump)
    grown = (new.dice, new.sides) != (start.dice, start.sides)
    if new.dice < start.dice or new.sides < start.sides or (old and not grown):
        raise Illegal("not-an-advance", cliche=new.name, dice=f"{start.dice}d{start.sides}")
    odd_size = new.sides != start.sides and new.sides not in settings.die_sizes
    too_high = grown and new.dice * new.sides > settings.max_dice * max(settings.die_sizes)
    if new.dice > max(settings.max_dice, start.dice) or odd_size or too_high:
        raise Illegal("past-the-cap", most=f"{settings.max_dice}d{max(settings.die_sizes)}")
    return cost(new) - cost(start) + (0 if old else NEW_CLICHE_PRICE * double)


def new_fight(terms: Terms) -> SomeFight:
    return RisusFight(terms=terms)


def entering(sheet: Sheet, settings: Settings) -> Sheet:
    return sheet


def leaving(sheet: Sheet) -> Sheet:
    """A spell lasts for one fight, or until a rest."""
    return replace(sheet, boost=0, abilities=tuple(a for a in sheet.abilities if a.source != "spell"))


def pumped(sheet: Sheet, ability: Ability, pump: int) -> tuple[Pool, Sheet]:
    dice = gear.usable_dice(ability)
    if not dice or not 0 <= pump < ability.current:
        raise Illegal("pump-too-high", cliche=ability.name, most=max(0, ability.current - 1) * bool(dice))
    more = pump * (2 if ability.double_pump else 1)
    return Pool.of(dice + more, ability.sides, sheet.modifier), sheet.with_ability(ability.losing(pump))


class Risus(System):
    name = "risus"
    aliases = ("рисус", "ризус")
    has = frozenset({"combat", "policy", "builder", "criticals", "items", "recovery", "points"})
    fight = RisusFight
    FIRST_DICE = NEW_CLICHE.dice
    MOVES = ("attack", "flee", "defend", "use", "equip")
    SETTINGS, TERMS, PLACINGS = SETTINGS, TERMS, PLACINGS

    validate = staticmethod(validate)
    breaches = staticmethod(breaches)
    budget = staticmethod(budget)
    price = staticmethod(price)
    rest = staticmethod(rest)
    heal = staticmethod(heal)
    pool = staticmethod(pool)
    pumped = staticmethod(pumped)
    receive = staticmethod(receive)
    use = staticmethod(use)
    new_fight = staticmethod(new_fight)
    entering = staticmethod(entering)
    leaving = staticmethod(leaving)

    def most_pump(self, sheet: Sheet, ability: Ability) -> int:
        return ability.current - 1
