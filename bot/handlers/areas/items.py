"""Giving and taking items; and using or equipping them outside a fight."""

import re

from bot.handlers import naming
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.items import read_amount, read_item
from bot.views.buttons import button, grid
from bot.views.sheets import item_text
from bot.views.wording import plain
from engine import names
from engine.events import Illegal, Invalid
from engine.table import belongings
from engine.table.belongings import GROUND, STASH

_IN_ZONE = re.compile(r"(?:zone|зон[аеу])\s*([0-9])\b[\s:,]*", re.IGNORECASE)


async def _holder(context: Context) -> tuple[str, str]:
    key, rest = keywords.keyword(context.text, "all", "ground")
    if key is None:
        known = naming.everyone(context.game) if context.is_gm else naming.seats(context.game)
        key, rest = await naming.character(context, context.text, known)
    if not rest:
        raise Invalid("usage")
    return {"all": STASH, "ground": GROUND}.get(key, key), rest


def _amount(context: Context, holder: str, text: str) -> tuple[str, int | None]:
    """An item's whole name goes first, since a name can end in a number."""
    whole = [
        item.name
        for item in belongings.items_of(context.game, holder)
        if names.fold(item.name) == names.fold(text)
    ]
    count, name = (None, whole[0]) if whole else read_amount(text)
    return name, count


@command("give", Who.MEMBER, "character")
async def give(context: Context) -> None:
    """The GM gives a new thing; a player hands over one of their own."""
    holder, text = await _holder(context)
    if not context.is_gm:
        context.do(belongings.hand_over(context.seat.id, holder, *_amount(context, context.seat.id, text)))
        return
    zone = _IN_ZONE.match(text) if holder == GROUND else None
    abilities = () if holder in (GROUND, STASH) else context.game.sheet(holder).abilities
    item = read_item(text[zone.end() :] if zone else text, context.game.system, [a.name for a in abilities])
    shown = item_text(context.say, context.game.system, item)
    context.do(belongings.grant(holder, item, plain(shown), int(zone[1]) if zone else 0))


@command("take", Who.GM, "gm-sheets")
async def take(context: Context) -> None:
    holder, text = await _holder(context)
    context.do(belongings.confiscate(holder, *_amount(context, holder, text)))


def equip_at_ease(context: Context, who: str) -> None:
    """Take up something carried, something from the ground, or something from the party's stash."""
    game = context.game
    carried = [(who, item) for item in game.sheet(who).items if item.kind != "gear" and not item.magic]
    around = [(holder, item) for holder in (GROUND, STASH) for item in belongings.items_of(game, holder)]
    options = {f"{holder}.{names.stamp(item.name)}": (holder, item) for holder, item in (*carried, *around)}
    if not context.text:
        idle = {key: item for key, (holder, item) in options.items() if holder != who or not item.held}
        if not idle:
            raise Illegal("nothing-to-equip")
        context.menu(
            context.say("menu-equip"), grid(button(item.name, f"equip #{key}") for key, item in idle.items())
        )
        return
    named = {key: item.name for key, (_, item) in options.items()}
    exact = context.text.startswith("#") or names.fold(context.text) in map(names.fold, named.values())
    count, name = (None, context.text) if exact else read_amount(context.text)
    # Of two things of one name, the one lying about is meant if the character's own is in hand already.
    spare = {key: item.name for key, (holder, item) in options.items() if holder != who or not item.held}
    distinct = {
        key: name for name, key in {name: key for key, name in reversed((spare or named).items())}.items()
    }
    holder, item = options[
        naming.one_of(
            name,
            named if name.startswith("#") or not names.matches(name, distinct.values(), str) else distinct,
        )
    ]
    context.do(
        belongings.equip(who, item.name)
        if holder == who
        else belongings.pick_up(who, holder, item.name, count)
    )


def use_at_ease(context: Context, who: str) -> None:
    game = context.game
    items = {names.stamp(item.name): item.name for item in game.sheet(who).items}
    usable = [item for item in game.sheet(who).items if item.charges or item.consumable]
    if not context.text:
        if not usable:
            raise Illegal("nothing-usable")
        buttons = (button(item.name, f"use #{names.stamp(item.name)}") for item in usable)
        context.menu(context.say("menu-use"), grid(buttons))
        return
    found = naming.leading(context.text, items)
    if found is None:
        raise naming.unknown(context.text, items)
    seats, rest = naming.seats(game), keywords.without_preposition(found[1])
    if context.origin.query and not rest and len(seats) > 1:
        buttons = (button(name, f"use #{found[0]} #{seat}") for seat, name in seats.items())
        context.menu(context.say("menu-on-whom", item=items[found[0]]), grid(buttons))
    else:
        context.do(belongings.use(who, items[found[0]], naming.one_of(rest, seats) if rest else None))
