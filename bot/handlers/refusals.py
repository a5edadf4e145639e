"""Telling the asker why nothing has changed."""

import re
from collections.abc import Sequence
from typing import cast

from bot.handlers import naming
from bot.handlers.context import Context
from bot.handlers.publishing import cover_up
from bot.reading import keywords
from bot.views.buttons import button, keyboard
from bot.views.help import attributes
from bot.views.settings import setting_text
from bot.views.wording import Wording, lines, plain
from engine.events import Illegal, Refusal
from engine.table.state import Seat

QUOTING = ("name", "text", "typed")  # the facts of a refusal that repeat the asker's words


def refuse(context: Context, refusal: Refusal) -> None:
    context.take_back()
    context.voice.confided = False
    say, origin = context.say, context.origin
    refusal = _in_its_language(say, refusal)
    seat = context.game.seat_of(context.user) if context.opened else None
    exposed = context.secret and origin.in_the_open
    if exposed or (seat and seat.muted):
        misspelt = exposed and refusal.reason == "unknown-command"
        facts = {
            key: "…" if key in QUOTING and not misspelt else value for key, value in refusal.facts.items()
        }
        refusal = type(refusal)(
            "unknown-word" if refusal.reason == "unknown-name" else refusal.reason, **facts
        )
    if origin.query:
        context.voice.flash(
            say.refusal(Illegal("stale") if refusal.reason == "usage" else refusal), alert=True
        )
    elif exposed and cover_up(context) and context.voice.admin:
        back = button(say.label("button-my-words"), context.stashed(f"recall {context.text}"))
        rows = keyboard([[back]] if context.text else [], context.voice.game, context.user)
        context.voice.discreetly(lines([say("secret-not-sent"), _explained(context, refusal)]), rows)
    elif refusal.reason == "unknown-command" and context.name != "help":
        context.voice.discreetly(say.refusal(refusal))  # it may have been meant for another bot
    elif seat and refusal.reason == "not-gm" and _mends_an_ally(context, seat):
        grant = context.stashed(f"{context.called} {context.text}", anyones=True)
        context.reply(
            say("gm-may-grant", command=f"/{context.called} {context.text}"),
            [[button(say.label("button-grant"), grant)]],
        )
    else:
        context.reply(_explained(context, refusal))


def _mends_an_ally(context: Context, seat: Seat) -> bool:
    """As a healer would. The GM then has only to tap."""
    mends = context.name == ("set" if "counters" in context.game.rules.has else "heal")
    if not mends or seat.muted or not context.origin.in_the_open:
        return False
    return bool(naming.seats_called(keywords.first_word(context.text)[0], context.game.seats))


def _in_its_language(say: Wording, refusal: Refusal) -> Refusal:
    """The engine and the readers know keywords and settings by their English names."""
    facts = dict(refusal.facts)
    if refusal.reason == "one-of" and say.language == "ru":
        facts["words"] = [keywords.in_russian(key) for key in cast(Sequence[str], facts["words"])]
    if refusal.reason == "setting-unchanged":
        facts["setting"] = setting_text(say, str(facts["setting"]), str(facts["value"]))
    return type(refusal)(refusal.reason, **facts)


def _explained(context: Context, refusal: Refusal) -> str:
    say = context.say
    if refusal.reason == "usage":
        text = say("usage", command=context.name, about=say(f"command-{context.name}"))
    else:
        text = say.refusal(refusal)
    examples = attributes(say, context.name, "example", context.game.system if context.opened else None)
    # A refusal that shows an example, or names a command, already says what to do.
    says_how = "<code>" in text or re.search(r"\s/\w", plain(text)) or refusal.reason == "nothing-to-use"
    if examples and not says_how:
        return lines([text, say("for-example", example=examples[0])])
    return text
