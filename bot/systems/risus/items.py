"""What only a Risus item has: the clichés that it suits, grants or adds to."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.reading import names
from bot.reading.abilities import read_ability
from bot.reading.items import number_of
from bot.reading.properties import Described
from bot.reading.text import (
    as_name,
    as_number,
)
from engine import limits
from engine.events import Invalid
from engine.items import Granted, Item


def check_item(said: Described) -> None:
    if said.by_distance or said.properties.keys() & {"type", "damage"}:
        raise Invalid("item-other-system", system="risus")


def finished_item(item: Item, said: Described, weapon_type: int, abilities: Sequence[str]) -> Item:
    granted = read_ability(said.value("grants"), "risus") if said.value("grants") else None
    known = [*abilities, granted.name] if abilities and granted else abilities
    as_number(str(len(said.suits)), 0, limits.ABILITIES)
    return replace(
        item,
        suits=tuple(_cliche(typed, known) for typed in said.suits),
        grants=Granted(granted.name, granted.dice, granted.sides) if granted else None,
        adds_dice=number_of(said, "adds_dice", -limits.CLICHE_DICE, limits.CLICHE_DICE),
    )


def _cliche(typed: str, known: Sequence[str]) -> str:
    """Russian declines the name, so "для Бойца" has to find Боец."""
    if not known:
        return as_name(typed)
    declined = [name for name in known if _declines(name, typed)]
    if len(declined) == 1 and not names.matches(typed, known, str):
        return declined[0]
    return names.find(typed, known, str)


def _declines(name: str, typed: str) -> bool:
    """Whether each word has the name's consonants, and at most those of an ending after them."""
    stems, words = (re.sub("[аеиоуыэюяйь]", "", names.fold(text)).split() for text in (name, typed))
    return len(stems) == len(words) and all(
        word in (stem + ending for ending in ("", "г", "м", "в", "х", "s"))
        for stem, word in zip(stems, words, strict=True)
    )
