"""What only an RW sheet has: Health and armour among its traits, and weapons with a type."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.reading.items import number_of
from bot.reading.properties import RANGE, Described
from bot.reading.text import (
    as_number,
    pattern,
)
from engine import limits
from engine.events import Invalid
from engine.items import Item
from engine.rw.fighter import REACH
from engine.sheet import Ability

_HEALTH = pattern(r"health|hp|здоровье|хп")
_ARMOUR = pattern(r"armou?r|defen[cs]e|броня|защита")
_ITEM_PROPERTY = pattern(r"(?:.* )?(?:type|damage|тип|урон)")


def check_item(said: Described) -> None:
    if said.suits or said.properties.keys() & {"adds_dice", "grants"}:
        raise Invalid("item-other-system", system="rw")


def finished_item(item: Item, said: Described, weapon_type: int, abilities: Sequence[str]) -> Item:
    if item.kind == "gear" and RANGE.search(item.note) and not item.magic:  # only a weapon has a range
        item = replace(item, kind="weapon")
    if item.kind == "gear":
        return item
    if item.magic:
        raise Invalid("item-ammunition")
    if item.kind != "weapon":
        stated = said.value("defence") or said.value("bonus")
        return replace(item, kind="armour", bonus=as_number(stated or "1", 0, limits.DEFENCE_DICE))
    weapon_type = number_of(said, "type", 0, max(REACH), weapon_type)
    if stated_range := RANGE.search(item.note):
        near, far = stated_range[1], int(stated_range[2] or stated_range[1])  # one number is the farthest
        fitting = [
            kind
            for kind, reach in REACH.items()
            if reach[-1] == far and (not stated_range[2] or reach[0] == int(near))
        ]
        if not fitting or (said.value("type") and weapon_type not in fitting):
            raise Invalid("item-range", text=stated_range[0])
        weapon_type, item = fitting[0], replace(item, note=RANGE.sub("", item.note).strip(" ,"))
    bonuses = [0, 0, 0, 0]
    for distance, bonus in said.by_distance.items():
        if int(distance) not in REACH[weapon_type]:
            raise Invalid("item-reach", type=weapon_type, distance=distance)
        bonuses[int(distance)] = as_number(bonus, -limits.BONUS, limits.BONUS)
    return replace(
        item,
        weapon_type=weapon_type,
        by_distance=(bonuses[0], bonuses[1], bonuses[2], bonuses[3]),
        damage=number_of(said, "damage", 1, limits.BONUS, 1),
    )


def traits_among(found: list[Ability], parts: Mapping[str, list[str]]) -> list[Ability]:
    """In "Thug 3, health 2, armour 1" only the first is a trait."""
    traits = []
    for ability in found:
        if _HEALTH.fullmatch(ability.name):
            parts["health"].append(str(ability.dice))
        elif _ARMOUR.fullmatch(ability.name) or _ITEM_PROPERTY.fullmatch(ability.name):
            parts["items"].append(f"{ability.name} {ability.dice}")
        else:
            traits.append(ability)
    return traits
