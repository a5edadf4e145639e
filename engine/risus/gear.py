"""Tools of the trade, weapons, armour and its wear, and magic items."""

from dataclasses import replace

from engine import limits, told
from engine.events import Event, Illegal
from engine.items import WORST_BONUS, Item
from engine.names import fold
from engine.risus import told as risus
from engine.sheet import Ability, Sheet

STRIKE_BONUS = 3  # of a wand that states none


def usable_dice(cliche: Ability) -> int:
    """The cliché's current dice, less what the lack of tools costs."""
    if cliche.tools == "unusable" or not cliche.current:
        return 0
    if cliche.tools == "two_thirds":
        return round(cliche.current * 2 / 3)
    return (cliche.current + 1) // 2 if cliche.tools == "half" else cliche.current


def fight_bonus(sheet: Sheet, cliche: str) -> int:
    """Everything flat on a fight roll. Of several weapons only the best counts, but every curse does."""
    suited = [item for item in sheet.items if item.working and item.suits_cliche(cliche)]
    weapons = [item for item in suited if item.kind == "weapon" and not item.cursed]
    best_weapon = max((weapon.bonus for weapon in weapons), default=0)
    others = sum(item.worn_bonus for item in suited if item not in weapons)
    return best_weapon + others + sheet.boost + sheet.modifier


def counting(sheet: Sheet, kind: str) -> Sheet:
    """With the items that count in this kind of fight.

    In a trial, that is a sword only for a cliché it names.
    """
    if not kind:
        return sheet
    return replace(
        sheet, items=tuple(i for i in sheet.items if i.kind == "gear" or i.suits or i.magic or i.cursed)
    )


def wielding(sheet: Sheet, wand: Item, cliches: tuple[str, ...]) -> Sheet:
    """As if the wand were a weapon for these clichés."""
    return replace(
        sheet, items=(*sheet.items, Item("", "weapon", bonus=wand.bonus or STRIKE_BONUS, suits=cliches))
    )


def strike_bonus(sheet: Sheet, cliche: str, wand: Item) -> int:
    """The wand takes the place of any weapon."""
    unarmed = replace(
        sheet, items=tuple(item for item in sheet.items if item.kind != "weapon" or item.cursed)
    )
    return fight_bonus(unarmed, cliche) + (wand.bonus or STRIKE_BONUS)


def worn(sheet: Sheet, wear: int, kind: str = "") -> tuple[Sheet, list[Event]]:
    """The shield takes all wear until it is ruined, and the rest passes on to the armour."""
    events = []
    for piece in map(counting(sheet, kind).held, ("shield", "armour")):
        if piece is None or piece.ruined or not wear:
            continue
        taken = min(wear, max(1, piece.worn_bonus - WORST_BONUS + 1))
        wear -= taken
        piece = replace(piece, wear=piece.wear + taken)
        sheet = sheet.with_item(piece)
        if piece.ruined:
            events.append(risus.armour_ruined(who=sheet.name, item=piece.name))
        else:
            events.append(risus.armour_worn(who=sheet.name, item=piece.name, bonus=f"{piece.worn_bonus:+}"))
    return sheet, events


def healed(sheet: Sheet, dice: int | None) -> Sheet:
    """Return lost dice one at a time, each to the cliché that has fewest left. None returns them all."""
    while dice != 0 and (hurt := [cliche for cliche in sheet.abilities if cliche.lost]):
        weakest = min(hurt, key=lambda cliche: cliche.current)
        sheet = sheet.with_ability(replace(weakest, lost=weakest.lost - 1))
        dice = None if dice is None else dice - 1
    return sheet


def can_use(sheet: Sheet, item: Item) -> bool:
    if not item.magic:
        return item.consumable
    return item.charges > 0 and any(cliche.magic and usable_dice(cliche) for cliche in sheet.abilities)


def check_usable(sheet: Sheet, item: Item) -> None:
    if item.magic and not item.charges:
        raise Illegal("no-charges", item=item.name)
    if item.magic and not can_use(sheet, item):
        raise Illegal("no-magic-cliche", who=sheet.name, item=item.name)
    if not can_use(sheet, item):
        raise Illegal("nothing-to-use", item=item.name)


def affected(sheet: Sheet, item: Item) -> tuple[Sheet, list[Event]]:
    """What using the item does to its target."""
    events = []
    if item.heals:
        before = sum(cliche.lost for cliche in sheet.abilities)
        sheet = healed(sheet, item.heals)
        events.append(risus.dice_healed(who=sheet.name, dice=min(before, item.heals)))
    if item.magic and item.bonus:
        sheet = replace(sheet, boost=sheet.boost + item.bonus)
        events.append(risus.boosted(who=sheet.name, bonus=f"{sheet.boost:+}"))
    if item.magic and item.grants:
        # A spell renews its own cliché, but never overwrites one that the character has anyway.
        known = next((a for a in sheet.abilities if fold(a.name) == fold(item.grants.name)), None)
        if known.source == "spell" if known else len(sheet.abilities) < limits.ABILITIES:
            name = known.name if known else item.grants.name
            spell = Ability(name, item.grants.dice, item.grants.sides, source="spell")
            sheet = sheet.with_ability(spell)
            events.append(risus.cliche_granted(who=sheet.name, cliche=name, dice=spell.notation))
    if not events or item.note:
        events.append(told.gm_judges(item=item.name, note=item.note or "—"))
    return sheet, events
