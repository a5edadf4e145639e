"""Whom a GM's whisper is for. A secret goes nowhere on a guess."""

import re
from typing import NamedTuple

from bot.handlers import naming
from bot.handlers.context import Context
from engine import limits, names

_JOINER = re.compile(r"(?:,\s*)?(?P<and>and|и|&)\s+|,\s*", re.IGNORECASE)
_YOU = re.compile(r"(?:you|your|both|вы|вам|вас|ваш\w*|оба|обе)\b", re.IGNORECASE)


class Addressees(NamedTuple):
    sure: list[str]
    text: str
    # In "Vera, Timur lies", Timur may be no addressee. This has those in doubt, and the text after them.
    doubt: tuple[list[str], str] | None = None


async def read_addressees(context: Context, whole: str) -> Addressees:
    game = context.game
    seats = naming.seats(game)
    players = {seat.id: seat.player.name for seat in game.seats if seat.player}
    first, text = await naming.character(context, whole, seats, prose=True)
    more: list[str] = []
    rest, clear = text, False
    while (
        len(more) < limits.PLAYERS
        and text != whole.strip()  # else the addressee came from a reply
        and not whole.strip().removesuffix(rest).rstrip().endswith(":")
        and (joiner := _JOINER.match(rest))
    ):
        after = rest[joiner.end() :]
        found = await naming.mentioned(context, after)
        seat = game.seat_of(found[0].user) if found else None
        named = (seat.id, found[1]) if found and seat else None
        named = (
            named or naming.leading(after, seats, prose=True) or naming.leading(after, players, prose=True)
        )
        if named is None:
            break
        who, rest = named
        typed = after.removesuffix(rest).strip()
        as_named = any(
            f"{names.fold(each.get(who, ''))} ".startswith(f"{names.fold(typed)} ")
            for each in (seats, players)
        )
        clear = bool(joiner["and"]) or not as_named or rest[:1].isupper() or bool(_YOU.match(rest))
        more.append(who)
    rest, text = rest.lstrip(", "), text.lstrip(", ")
    if more and not clear:
        return Addressees([first], text, (more, rest))
    return Addressees(list(dict.fromkeys([first, *more])), rest)
