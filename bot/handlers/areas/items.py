"""Giving and taking items; and using or equipping them outside a fight."""

import re
from collections.abc import Iterable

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


def _amount(text: str, known: Iterable[str]) -> tuple[str, int | None]:
    """An item's whole name goes first, since a name can end in a number."""
    count, name = (None, text) if names.fold(text) in map(names.fold, known) else read_amount(text)
    return name, count


def _amount_of(context: Context, holder: str, text: str) -> tuple[str, int | None]:
    return _amount(text, (item.name for item in belongings.items_of(context.game, holder)))


@command("give", Who.MEMBER, "character", needs="items")
async def give(context: Context) -> None:
    """The GM gives a new thing; a player hands over one of their own."""
    holder, text = await _holder(context)
    if not context.is_gm:
        context.do(belongings.hand_over(context.seat.id, holder, *_amount_of(context, context.seat.id, text)))
        return
    zone = _IN_ZONE.match(text) if holder == GROUND else None
    abilities = () if holder in (GROUND, STASH) else context.game.sheet(holder).abilities
    item = read_item(text[zone.end() :] if zone else text, context.game.system, [a.name for a in abilities])
    shown = item_text(context.say, context.game.system, item)
    context.do(belongings.grant(holder, item, plain(shown), int(zone[1]) if zone else 0))


@command("take", Who.GM, "gm-sheets", needs="items")
async def take(context: Context) -> None:
    holder, text = await _holder(context)
    context.do(belongings.confiscate(holder, *_amount_of(context, holder, text)))


def equip_at_ease(context: Context, who: str) -> None:
    """Take up something carried, something from the ground, or something from the party's stash."""
    game = context.game
    around = [(holder, item) for holder in (STASH, GROUND) for item in belongings.items_of(game, holder)]
    carried = [(who, item) for item in game.sheet(who).items if not item.held]
    # Of two things of one name, the one already carried is meant.
    options = {names.stamp(names.fold(item.name)): (holder, item) for holder, item in (*around, *carried)}
    named = {key: item.name for key, (_, item) in options.items()}
    if not options:
        raise Illegal("nothing-to-equip")
    if not context.text:
        context.menu(
            context.say("menu-equip"), grid(button(name, f"equip #{key}") for key, name in named.items())
        )
        return
    name, count = (context.text, None) if context.origin.query else _amount(context.text, named.values())
    holder, item = options[naming.one_of(name, named)]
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
