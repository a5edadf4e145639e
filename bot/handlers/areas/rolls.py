"""Dice that people roll for themselves."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import cast

from bot.handlers import discretion, naming, rolling
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading.routines import INLINE
from bot.reading.secrecy import SKILLS
from bot.reading.text import pattern
from bot.views.buttons import button, grid
from engine.events import Invalid
from engine.names import fold
from engine.table import calls, checks
from engine.table.waiting import open_call

LEAST_WHISPER = 3  # words
_WAYS = ("secret", "roll")
_SECRET = r"\(?(?:secret(?:ly)?|in secret|hidden|privately|тайно|втайне|секретно|скрыто)\)?"
_SECRETLY = pattern(rf"^{_SECRET}[,:]?(?: |$)(?!door|passage|compartment)|,? {_SECRET}$")


@command("roll", Who.ANYONE, "basics", in_a_game=True, nameless=True)
async def roll(context: Context) -> None:
    marked = _SECRETLY.search(context.text) if rolling.is_playing(context) else None
    if marked and not _is_in_a_name(context, fold(marked[0].strip(" ,:()"))):
        context.secret, context.text = True, _SECRETLY.sub(" ", context.text).strip()
        context.name = "secret"
    if context.name != "secret" and await _may_be_meant_in_secret(context):
        say, typed = context.say, context.text
        ways = [button(say.label(f"button-as-{name}"), context.stashed(f"{name} {typed}")) for name in _WAYS]
        context.confide(say("ask-secret-roll"), [ways])
        return
    await _roll(context, secret=context.name == "secret")


def _is_in_a_name(context: Context, word: str) -> bool:
    """As in Secret agent or Spot Hidden, but not in `/roll Stealth hidden`."""
    sheets, typed = context.game.sheets().values(), fold(context.text)
    own = [each.name for sheet in sheets for each in sheet.abilities]
    scores = [*SKILLS, *(each.name for sheet in sheets for each in sheet.counters)]
    named = [*own, *(name for name in scores if fold(name) in typed)]
    return any(word in fold(name).split() for name in named)


async def _may_be_meant_in_secret(context: Context) -> bool:
    """A player's roll of the sheet is told to the group, even from the private chat."""
    seat = context.own_seat if rolling.is_playing(context) and context.origin.private else None
    if not seat or context.is_gm or context.origin.query or open_call(context.game, seat.id):
        return False
    own = {ability.name: ability.name for ability in context.game.sheet(seat.id).abilities}
    return bool(naming.leading(context.text, own)) and await discretion.may_be_a_plot(context, context.text)


@command("secret", Who.ANYONE, "basics", in_a_game=True, unseen=True, secret=True)
async def secret_roll(context: Context) -> None:
    try:
        await _roll(context, secret=True)
    except Invalid as unread:
        if len(context.text.split()) < LEAST_WHISPER or re.search(r"\d", INLINE.sub("", context.text)):
            raise
        known = [fold(name) for name in cast(Sequence[str], unread.facts.get("names", ()))]
        if get_close_matches(fold(context.text.split()[0]), known, cutoff=0.75):
            raise
        if not (context.opened and (context.is_gm or context.own_seat)) or context.origin.in_the_open:
            raise Invalid("secret-words") from None
        discretion.to_publish(context, context.text)


async def _roll(context: Context, *, secret: bool) -> None:
    if context.text:
        await rolling.roll(context, context.text, secret=secret)
        return
    seat = context.game.seat_of(context.user) if rolling.is_playing(context) else None
    abilities = context.game.sheet(seat.id).abilities if seat else ()
    call = open_call(context.game, seat.id) if seat and not secret else None
    entry = checks.entry_of(call, seat.id) if call and seat else None
    if (
        entry
        and entry.allowed
        and len(fitting := checks.fitting(context.game, entry)) == 1
        and fitting[0] in abilities
    ):
        context.do(calls.answer_call(entry.who, fitting[0].name))
        return
    if not abilities and rolling.is_playing(context) and (base := context.game.settings.base_roll):
        await rolling.roll(context, str(base), secret=secret)
        return
    if not abilities:
        raise Invalid("usage")
    buttons = (button(f"{a.name} {a.notation}", f"{context.name} #{n}") for n, a in enumerate(abilities))
    context.menu(context.say("menu-roll"), grid(buttons))
