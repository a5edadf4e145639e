"""Making a character by buttons. The draft is kept between taps, apart from the game."""

import re
from dataclasses import replace
from functools import reduce

from pydantic import TypeAdapter

from bot.handlers import outsiders, questions
from bot.handlers.context import Context
from bot.reading import keywords
from bot.reading.sheets import read_sheet, read_sheet_fully
from bot.views.builder import builder_menu, changes, suggestions
from bot.views.sheets import sheet_text
from bot.views.wording import mention
from engine.events import Illegal
from engine.names import fold
from engine.sheet import Ability, Sheet
from engine.table import seats

_SHEET = TypeAdapter(Sheet)
DRAFT_SECONDS = 14 * 24 * 3600
MOST_ABILITIES = 8
_WITH_DICE = re.compile(r"[ (\[][1-9](?:[dдк]\d+)?[)\]]?$")  # "Drunkard 3, Angler 2"


async def step(context: Context, text: str) -> None:
    if seat := context.game.seat_of(context.user):
        raise Illegal("already-seated", who=seat.name)
    game_id = context.table.stored.id
    key = outsiders.draft_key(context)
    saved = await context.work.memo(key)
    draft = _SHEET.validate_python(saved) if saved else Sheet(context.origin.person.name, ())
    what, value = keywords.first_word(text)
    if what == "ask" and value in ("name", "ability", "hook"):
        question = context.say(
            f"ask-{value}",
            player=mention(context.user, context.origin.person.name),
            system=context.game.system,
        )
        context.voice.close_menu(sheet_text(context.say, context.game, draft))
        questions.ask(context, question, "build", value)
    elif what in ("name", "ability") and outsiders.is_a_sheet(context.game, value):
        context.do(seats.apply(context.origin.person, *read_sheet_fully(value, context.game.system)))
    elif what == "done":
        if not saved or not draft.abilities:
            raise Illegal("stale")
        context.do(seats.apply(context.origin.person, draft))
    else:
        draft = _changed(context, draft, what, value)
        expires = context.work.now + DRAFT_SECONDS
        context.work.set_memo(
            key, _SHEET.dump_python(draft, mode="json"), game_id=game_id, expires_at=expires
        )
        context.menu(*builder_menu(context.say, context.game, draft))


def _changed(context: Context, draft: Sheet, what: str, value: str) -> Sheet:
    game = context.game
    if what == "name":
        return replace(draft, name=keywords.title(value) or draft.name)
    if what == "hook":
        return replace(draft, hook=keywords.short(value))
    if what == "perk":
        chosen = [
            perk for perk in game.perks if perk not in draft.perks and str(game.perks.index(perk)) == value
        ]
        return replace(draft, perks=tuple(chosen))
    if what == "pick":
        offered = suggestions(context.say, game)
        what, value = "ability", offered[keywords.number(value, 0, len(offered) - 1)]
    if what == "ability" and _WITH_DICE.search(value):
        typed = read_sheet(f"Draft: {value}", game.system).abilities
        if len(draft.abilities) + len(typed) > MOST_ABILITIES:
            raise Illegal("too-many-abilities", limit=MOST_ABILITIES)
        return reduce(Sheet.with_ability, typed, draft)
    if what == "ability":
        return _added(context, draft, keywords.title(value))
    if not what.isdecimal() or not 0 <= int(what) < len(draft.abilities):
        return draft
    old = draft.abilities[int(what)]
    new = changes(game, draft, old).get(value, old)
    return (
        draft.with_ability(new)
        if new.dice
        else replace(draft, abilities=tuple(a for a in draft.abilities if a != old))
    )


def _added(context: Context, draft: Sheet, name: str) -> Sheet:
    """With three dice, or as many as the points left allow."""
    if len(draft.abilities) >= MOST_ABILITIES:
        raise Illegal("too-many-abilities", limit=MOST_ABILITIES)
    if not name or any(fold(ability.name) == fold(name) for ability in draft.abilities):
        return draft
    for dice in (3, 2, 1):
        bigger = draft.with_ability(Ability(name, dice))
        if not context.game.rules.breaches(bigger, context.game.settings):
            return bigger
    raise Illegal("no-points-left")
