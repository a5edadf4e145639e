"""`/set who …`: a change to a sheet."""

import re
from dataclasses import replace
from typing import Any

from bot.reading import keywords, names, vocabulary
from bot.reading.abilities import read_ability
from bot.reading.arrivals import LEFT, with_dice_left
from bot.systems.chat import chat_of
from engine import limits
from engine.events import Invalid
from engine.sheet import Ability, Perk, Sheet

_OF_THE_SHEET = ("name", "hook", "description", "group", "perk", "remove")
_NUMBERS = ("points", "health", "wounds")
_OF_AN_ABILITY = ("tools", "magic", "used", "lost")
_OF_AN_ITEM = ("charges", "wear")
KEYS = ("add", *_NUMBERS, *_OF_THE_SHEET, *_OF_AN_ABILITY, *_OF_AN_ITEM)
_MORE_OR_FEWER = re.compile(r"(?i)(?P<name>\D*\w):? (?P<by>[-+−]\d{1,2})(?: (?:die|dice|куб\w*))?")


def corrected(sheet: Sheet, text: str, system: str, perks: tuple[Perk, ...]) -> tuple[Sheet, str]:
    """The new sheet, and the change as it should be announced: with the value that it has come to."""
    if own := chat_of(system).corrected(sheet, text):
        return own, text
    if left := LEFT.fullmatch(re.sub(r"(?i)^(?:wounded|hurt|ранена?):? ", "", text)):
        known = names.matches(left["name"], sheet.abilities, lambda ability: ability.name)
        if len(known) == 1 and known[0].dice == int(left["whole"]):
            hurt = with_dice_left(replace(known[0], lost=0, wounded=0), int(left["left"]), system)
            return sheet.with_ability(hurt), f"{hurt.name} {left['left']}/{hurt.dice}"
    key, rest = keywords.keyword(text, *KEYS)
    if key is None and (signed := _MORE_OR_FEWER.fullmatch(text)):
        changed = _by(sheet.ability(signed["name"]), keywords.number(signed["by"], -limits.BONUS), system)
        return sheet.with_ability(changed), f"{changed.name} {changed.current}/{changed.dice}"
    if key in (None, "add"):
        ability = _with_dice(sheet, rest, system, new=key == "add")
        return sheet.with_ability(ability), f"{ability.name} {ability.notation}"
    if key in _NUMBERS:
        least, now = int(key == "health"), getattr(sheet, key) or 0
        relative = rest.startswith(("+", "-", "−"))
        value = keywords.number(str(now + keywords.number(rest, -limits.BONUS)) if relative else rest, least)
        change: dict[str, Any] = {key: value}
        return replace(sheet, **change), f"{keywords.first_word(text)[0]} {value}"
    return _changed(sheet, key, rest, perks), text


def _by(ability: Ability, dice: int, system: str) -> Ability:
    """Dice are lost until a rest. More of them first make up for that, and then are for good."""
    left = max(0, ability.dice - ability.lost - ability.wounded + dice)
    whole = replace(ability, dice=max(ability.dice, left), lost=0, wounded=0)
    return with_dice_left(whole, left, system)


def _changed(sheet: Sheet, key: str, rest: str, perks: tuple[Perk, ...]) -> Sheet:
    if key in _OF_AN_ABILITY:
        return sheet.with_ability(_ability(sheet, key, rest))
    if key in _OF_AN_ITEM:
        name, value = keywords.last_word(rest)
        item = sheet.item(name)
        if key == "charges" and not item.magic:
            full = keywords.number(value, 1)
            school = item.school or vocabulary.school(item.name)
            return sheet.with_item(replace(item, charges=full, max_charges=full, school=school))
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


def _with_dice(sheet: Sheet, text: str, system: str, *, new: bool) -> Ability:
    """An ability with this many dice, whole. Their size stays unless it is named."""
    typed = read_ability(text, system)
    if new and all(names.fold(ability.name) != names.fold(typed.name) for ability in sheet.abilities):
        return typed
    if not names.matches(typed.name, sheet.abilities, lambda ability: ability.name):
        raise Invalid("not-on-sheet", who=sheet.name, name=typed.name)
    known = sheet.ability(typed.name)
    sides = typed.sides if names_a_size(text) else known.sides
    double_pump = known.double_pump or typed.double_pump
    return replace(known, dice=typed.dice, sides=sides, double_pump=double_pump, lost=0, wounded=0)


def names_a_size(text: str) -> bool:
    return bool(re.search(r"(?<![^\W\d])[dдк] ?[0-9]", text, re.IGNORECASE))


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
    return keywords.switch(text)
