"""Dice that people roll for themselves."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import cast

from bot.handlers import discretion, rolling
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading.routines import INLINE
from bot.reading.text import pattern
from bot.views.buttons import button, grid
from engine.events import Invalid
from engine.names import fold

LEAST_WHISPER = 3  # words
_SECRET = r"\(?(?:secret(?:ly)?|in secret|hidden|privately|тайно|втайне|секретно|скрыто)\)?"
_SECRETLY = pattern(rf"^{_SECRET}[,:]?(?: |$)(?!door|passage|compartment)|,? {_SECRET}$")


@command("roll", Who.ANYONE, "basics", in_a_game=True, nameless=True)
async def roll(context: Context) -> None:
    marked = _SECRETLY.search(context.text) if rolling.is_playing(context) else None
    own = [a.name for sheet in context.game.sheets().values() for a in sheet.abilities] if marked else []
    if marked and not any(fold(marked[0].strip(" ,:()")) in fold(name).split() for name in own):
        context.secret, context.text = True, _SECRETLY.sub(" ", context.text).strip()
        context.name = "secret"
    await _roll(context, secret=context.name == "secret")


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
    if not abilities:
        raise Invalid("usage")
    buttons = (button(f"{a.name} {a.notation}", f"{context.name} #{n}") for n, a in enumerate(abilities))
    context.menu(context.say("menu-roll"), grid(buttons))
