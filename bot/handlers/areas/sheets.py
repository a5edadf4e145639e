"""Corrections, recovery and advancement."""

import re
from dataclasses import replace
from typing import cast

from bot.handlers import counters, naming
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords, tempers
from bot.reading.abilities import read_ability
from bot.reading.corrections import corrected, names_a_size
from bot.reading.dice import read_roll
from bot.views.buttons import button, grid
from bot.views.wording import excerpt
from engine import names
from engine.dice import Pool
from engine.events import Illegal, Invalid, Refusal
from engine.fight import WIN_WEIGHT, Stance
from engine.sheet import Ability
from engine.table import battles, seats, sheets


@command("set", Who.MEMBER, "gm-sheets")
async def set_value(context: Context) -> None:
    game = context.game
    if not context.text:
        raise Invalid("usage")
    if await counters.change(context):
        return
    if not context.is_gm:
        raise Illegal("not-gm")
    who, text = await naming.character(context, context.text, naming.everyone(game))
    weighed = ("advantage", "zone", "hand", "defence", "stance", *tempers.KEYS)
    key, value = keywords.keyword(text, "step", *(weighed if "policy" in game.rules.has else ("out",)))
    shown = excerpt(text, 200)
    if not text:
        raise Invalid("usage")
    if key is None:
        sheet = game.sheet(who)
        if keywords.keyword(text, "health")[0]:
            sheet = game.rules.entering(sheet, game.settings)  # so that +1 has the usual Health to add to
        sheet, change = corrected(sheet, text, game.system, game.perks)
        context.do(sheets.correct(who, sheet, excerpt(change, 200)))
    elif key == "step":
        context.do(seats.set_step(who, keywords.number(value, 0, len(game.settings.absence_ladder)), shown))
    elif key == "stance":
        context.do(battles.direct_npc(who, cast(Stance, keywords.choice(value, *WIN_WEIGHT)), None))
    elif key in tempers.KEYS:
        context.do(battles.set_temper(who, tempers.read_temper(text, battles.temper_of(game, who))))
    elif key in ("advantage", "out"):
        context.do(
            battles.correct_fighter(
                who, key, (keywords.switch(value.removeprefix("положение").strip()),), shown
            )
        )
    else:
        typed = (
            []
            if key == "defence" and keywords.meaning(value, "none")
            else re.split(r"[\s,]+", value, maxsplit=50)
        )
        context.do(battles.correct_fighter(who, key, tuple(map(keywords.number, typed)), shown))


async def _whom_and_how_much(context: Context) -> tuple[list[str], int | None]:
    """With nobody named it is the whole party."""
    text = context.text
    if (not text or keywords.is_number(text)) and not naming.replied_to(context):
        return list(naming.seats(context.game)), keywords.number(text, 1) if text else None
    who, rest = await naming.characters(context, text, naming.in_sight(context.game))
    return who, keywords.number(keywords.first_word(rest)[0], 1) if rest else None


@command("rest", Who.GM, "gm-sheets", needs="recovery")
async def rest(context: Context) -> None:
    who, dice = await _whom_and_how_much(context)
    at_ease = [each for each in who if not context.game.fighting(each)]
    context.do(sheets.rest(who if context.text else at_ease or who, dice))


@command("heal", Who.GM, "gm-sheets", needs="recovery")
async def heal(context: Context) -> None:
    context.do(sheets.heal(*await _whom_and_how_much(context)))


@command("award", Who.GM, "gm-sheets", needs="points")
async def award(context: Context) -> None:
    who, points = await _whom_and_how_much(context)
    if points is None:
        raise Invalid("usage")
    context.do(sheets.award(who, points))


@command("milestone", Who.GM, "gm-sheets", needs="points")
async def milestone(context: Context) -> None:
    context.do(sheets.milestone(read_roll(context.text)[0] if context.text else Pool.of(1)))


@command("advance", Who.PLAYER, "character", needs="points")
async def advance(context: Context) -> None:
    game, seat, text = context.game, context.seat, context.text
    own = {names.stamp(a.name): a for a in game.sheet(seat.id).abilities if a.source == "own"}
    found = naming.leading(text, {key: ability.name for key, ability in own.items()})
    if found and re.fullmatch(r"[\s0-9dдкDДК()\[\]]+", found[1]):
        old = own[found[0]]
        typed = read_ability(f"X {found[1]}", game.system)
        context.do(
            sheets.advance(
                seat.id,
                replace(old, dice=typed.dice, sides=typed.sides if names_a_size(found[1]) else old.sides),
            )
        )
    elif text and not (found and not found[1]):
        context.do(sheets.advance(seat.id, read_ability(text, game.system)))
    else:
        offers = [
            button(f"{new.name} {new.dice}d{new.sides} · {price}", f"advance #{key} {new.dice}d{new.sides}")
            for key, old in own.items()
            for new, price in _next_steps(context, old)
            if not found or found[0] == key
        ]
        context.menu(
            context.say(
                "menu-advance", points=game.sheet(seat.id).points, offers=len(offers), system=game.system
            ),
            grid(offers),
        )


def _next_steps(context: Context, old: Ability) -> list[tuple[Ability, int]]:
    """One more die, and the next size up, where the rules and the points allow."""
    larger = [replace(old, sides=sides) for sides in context.game.settings.die_sizes if sides > old.sides][:1]
    steps = []
    for new in (replace(old, dice=old.dice + 1), *larger):
        try:
            steps.append((new, sheets.priced(context.game, context.seat.id, new)[2]))
        except Refusal:
            continue
    return steps
