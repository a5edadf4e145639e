"""`/set who …`: a change to a sheet."""

from dataclasses import replace
from typing import Any

from bot.reading import keywords
from bot.reading.abilities import read_ability
from engine import limits, names
from engine.events import Invalid
from engine.sheet import Ability, Perk, Sheet

_OF_THE_SHEET = ("name", "hook", "description", "points", "health", "wounds", "group", "perk", "remove")
_OF_AN_ABILITY = ("tools", "magic", "used", "lost")
_OF_AN_ITEM = ("charges", "wear")


def corrected(sheet: Sheet, text: str, system: str, perks: tuple[Perk, ...]) -> Sheet:
    key, rest = keywords.keyword(text, *_OF_THE_SHEET, *_OF_AN_ABILITY, *_OF_AN_ITEM)
    if key is None:
        return _with_dice(sheet, read_ability(text, system))
    if key in _OF_AN_ABILITY:
        return sheet.with_ability(_ability(sheet, key, rest))
    if key in _OF_AN_ITEM:
        name, value = keywords.last_word(rest)
        item = sheet.item(name)
        most = item.max_charges if key == "charges" else limits.BONUS
        change: dict[str, Any] = {key: keywords.number(value, 0, most)}
        return sheet.with_item(replace(item, **change))
    if key == "remove":
        gone = sheet.ability(rest)
        if len(sheet.abilities) == 1:
            raise Invalid("last-ability")
        return replace(sheet, abilities=tuple(ability for ability in sheet.abilities if ability != gone))
    if key == "perk":
        own = names.matches(rest, sheet.perks, lambda perk: perk.name)
        kept = tuple(perk for perk in sheet.perks if perk not in own)
        return replace(sheet, perks=kept if own else (*kept, names.find(rest, perks, lambda perk: perk.name)))
    return replace(sheet, **{key: _sheet_value(key, rest)})


def _with_dice(sheet: Sheet, typed: Ability) -> Sheet:
    """Give an ability this many dice, whole; or add it."""
    known = next((a for a in sheet.abilities if names.fold(a.name) == names.fold(typed.name)), None)
    if known is None:
        return sheet.with_ability(typed)
    double_pump = known.double_pump or typed.double_pump
    return sheet.with_ability(
        replace(known, dice=typed.dice, sides=typed.sides, double_pump=double_pump, lost=0, wounded=0)
    )


def _ability(sheet: Sheet, key: str, text: str) -> Ability:
    name, value = keywords.last_word(text)
    if key in ("magic", "used") and not keywords.meaning(value, "on", "off"):
        name, value = text, "on"
    ability = sheet.ability(name)
    change: dict[str, Any]
    if key == "tools":
        change = {key: keywords.choice(value, "full", "two_thirds", "half", "unusable")}
    elif key == "lost":
        change = {key: keywords.number(value, 0, ability.dice + ability.extra)}
    else:
        change = {key: keywords.switch(value)}
    return replace(ability, **change)


def _sheet_value(key: str, text: str) -> Any:
    if key == "name":
        if not text:
            raise Invalid("usage")
        return keywords.title(text)
    if key in ("hook", "description"):
        return keywords.short(text)
    return keywords.switch(text) if key == "group" else keywords.number(text, int(key == "health"))
