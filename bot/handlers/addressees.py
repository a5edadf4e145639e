"""Whom a GM's whisper is for. A secret goes nowhere on a guess."""

import re
from typing import NamedTuple

from bot.handlers import naming
from bot.handlers.context import Context
from bot.reading import names
from engine import limits
from engine.table.state import Game

_JOINER = re.compile(r"(?:,\s*)?(?P<and>and|и|&)\s+|(?P<comma>,\s*)|", re.IGNORECASE)
_YOU = re.compile(r"(?:you|your|both|вы|вам|вас|ваш\w*|оба|обе)\b", re.IGNORECASE)


class Addressees(NamedTuple):
    sure: list[str]
    text: str
    # In "Vera, Timur lies", Timur may be no addressee. This has those in doubt, and the text after them.
    doubt: tuple[list[str], str] | None = None


async def read_addressees(context: Context, whole: str) -> Addressees:
    first, text = await naming.character(context, whole, naming.seats(context.game), prose=True)
    typed = whole.strip().removesuffix(text).strip()
    declined = _is_declined(context.game, first, typed)
    more: list[str] = []
    rest, clear = text, False
    while typed and not typed.endswith(":") and len(more) < limits.PLAYERS:
        joiner = _JOINER.match(rest)
        assert joiner is not None
        after = rest[joiner.end() :]
        named = await _named_first(context, after)
        if named is None or not (joiner[0] or _YOU.match(named[1])):
            break
        who, rest = named
        typed = after.removesuffix(rest).strip()
        alike = _is_declined(context.game, who, typed) == declined
        speech_follows = typed.endswith(":") or rest[:1].isupper() or bool(_YOU.match(rest))
        clear = speech_follows or (alike and (declined or bool(joiner["and"])))
        more.append(who)
    rest, text = rest.lstrip(", "), text.lstrip(", ")
    if more and not clear:
        return Addressees([first], text, (more, rest))
    return Addressees(list(dict.fromkeys([first, *more])), rest)


async def _named_first(context: Context, text: str) -> tuple[str, str] | None:
    game = context.game
    if (found := await naming.mentioned(context, text)) and (seat := game.seat_of(found[0].user)):
        return seat.id, found[1]
    players = {seat.id: seat.player.name for seat in game.seats if seat.player}
    return naming.leading(text, naming.seats(game), prose=True) or naming.leading(text, players, prose=True)


def _is_declined(game: Game, who: str, typed: str) -> bool:
    seat = game.seat(who)
    known = (seat.name, seat.player.name if seat.player else "")
    as_it_stands = any(f"{names.fold(name)} ".startswith(f"{names.fold(typed)} ") for name in known)
    return not as_it_stands and typed[:1].isalpha()
