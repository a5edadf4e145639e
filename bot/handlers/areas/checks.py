"""Checks and contests."""

import re

from bot.handlers import naming
from bot.handlers.casting import VERSUS
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.secrecy import apart_from_secrecy
from bot.reading.terms import ability_named
from bot.views.buttons import button, grid
from engine import names
from engine.events import Illegal, Invalid
from engine.table import calls, checks
from engine.table.state import Entry
from engine.table.waiting import open_call

_TARGET = re.compile(r"(?<![^\s,])[(\[]?(?:dc|сл|\+)?([0-9]{1,10})[)\].,!]*(?!\S)", re.IGNORECASE)
MOST_NAMED = 10  # abilities in one call


def _abilities(context: Context, who: list[str], text: str) -> tuple[str, ...]:
    """As the sheets spell them. One that nobody has stays as typed: the players will offer others."""
    known = [ability.name for each in who for ability in context.game.sheet(each).abilities]
    text = text.strip(" []().,:")
    typed = (
        [text] if names.matches(text, known, str) else re.split(r"[,/]| or | или ", text, maxsplit=MOST_NAMED)
    )
    return tuple(
        ability_named(name, known) if names.matches(name, known, str) else keywords.title(name)
        for name in typed
        if name.strip()
    )


@command("check", Who.GM, "gm-story")
async def check(context: Context) -> None:
    own_names = [a.name for sheet in context.game.sheets().values() for a in sheet.abilities]
    secret, text = apart_from_secrecy(context.text, own_names)
    context.secret = secret
    if _TARGET.match(text) and not naming.replied_to(context):
        text = f"all {text}"
    who, text = await naming.characters(context, text, naming.everyone(context.game))
    known = [ability.name for each in who for ability in context.game.sheet(each).abilities]
    # An ability's own name can hold a number.
    own = naming.leading(text, {name: name for name in known if re.search("[0-9]", name)}, prose=True)
    before, *numbered = _TARGET.split(own[1] if own else text, maxsplit=1)
    target, after = (keywords.number(numbered[0], 1), numbered[1].strip()) if numbered else (None, "")
    before = (
        own[0] if own else " ".join(word for word in before.split() if not keywords.meaning(word, "against"))
    )
    if not before and names.matches(after.partition(",")[0].strip("[]() "), known, str):
        before, after = after, ""
    if (secret and target is None) or re.search("[0-9]", after):
        raise Invalid("one-target")
    context.do(calls.call_check(who, _abilities(context, who, before), target, secret, keywords.short(after)))


@command("contest", Who.GM, "gm-story")
async def contest(context: Context) -> None:
    free, text = keywords.flag(context.text.replace(";", " "), "free")
    sides = VERSUS.split(text)
    if len(sides) != 2:
        raise Invalid("usage")
    entries = []
    for side in sides:
        who, rest = await naming.character(context, side, naming.everyone(context.game))
        bare = bool(keywords.meaning(rest, "none"))
        entries.append(Entry(who, () if bare else _abilities(context, [who], rest), bare))
    if (free or any(entry.bare for entry in entries)) and "free" not in context.game.rules.TERMS:
        raise Illegal("not-in-this-system")
    context.do(calls.call_contest(entries[0], entries[1], free))


@command("answer", Who.MEMBER, None)
async def answer(context: Context) -> None:
    """A player's button under a call. With a choice of abilities it opens a menu of them."""
    game = context.game
    call_id, who, picked, *_ = [*context.text.split(), "", "", ""]
    seat, call = game.seat_of(context.user), open_call(game, who)
    if seat is None or seat.id != who:
        raise Illegal("foreign-button")
    if call is None or all(
        each.id != call_id
        for each in game.calls
        if any(e.who == who and e.chosen is None for e in each.entries)
    ):
        raise Illegal("no-call")
    if call.id != call_id:
        raise Illegal("earlier-call")
    entry, sheet = checks.entry_of(call, who), game.sheet(who)
    fitting = checks.fitting(game, entry) or checks.rollable(game, sheet)
    known = [*sheet.abilities, *filter(None, [game.rules.plain_roll])]
    if entry.bare:
        context.do(calls.answer_call(who, None))
    elif picked or len(fitting) == 1:
        chosen = known[keywords.number(picked, 0, len(known) - 1)] if picked else fitting[0]
        context.do(calls.answer_call(who, chosen.name))
    else:
        buttons = (
            button(f"{a.name} {a.notation}", f"answer {call_id} {who} {known.index(a)}") for a in fitting
        )
        context.menu(context.say("menu-roll"), grid(buttons))


@command("offer", Who.GM, None)
async def offer(context: Context) -> None:
    verdict, call_id, who, *_ = [*context.text.split(), "", "", ""]
    context.do(calls.rule_on_offer(call_id, who, verdict == "yes"))
