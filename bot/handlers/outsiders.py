"""Messages from people who have no seat yet, and may be asking for one."""

import re
from contextlib import suppress

from bot.handlers.context import Context
from bot.handlers.offers import as_a_post, offer, once
from bot.reading import keywords
from bot.reading.sheets import read_sheet
from bot.reading.text import pattern
from bot.views.buttons import button
from bot.views.wording import lines
from engine.events import Illegal, Refusal
from engine.table.state import Game

_STORY = pattern(r"(?:^|[.:!?] |\n)[—–] ?\w|[.,:] [\"“«]\w")  # it has dialogue
_WANTS_IN = pattern(
    r"\b(?:(?:can|could|may|how do) i (?:join|play)|i (?:can|could) (?:still )?(?:join|jump in)"
    r"|am i in|what do i do"
    r"|можно (?:ещ[её] )?(?:к вам|с вами|вступить)|к вам (?:ещ[её] )?можно|я в игре"
    r"|(?:что|ч[её]) (?:мне )?(?:делать надо|надо делать)"
    r"|как (?:к вам |тут )?(?:вступить|играть|попасть|вписаться|присоединиться))\b"
    r"|(?:[^\W\d]{3,} \(?[1-6]\b\D{1,40}){2}[1-6]\b"
)
_A_PREMISE = 12  # words
_A_SHEET = 2  # things with numbers, of which a message must have this many to be taken for one


def is_a_sheet(game: Game, text: str) -> bool:
    with suppress(Refusal):
        if re.search(r"\d", text) and (game.stage == "setup" or re.search(r"[:\n(—-]", text)):
            sheet = read_sheet(text, game.system)
            return len(sheet.abilities) + len(sheet.counters) >= _A_SHEET
    return False


def draft_key(context: Context) -> str:
    """Of the memo with the sheet that this person is building by buttons."""
    return f"draft:{context.table.stored.id}:{context.user}"


async def _forgot_to_send(context: Context) -> bool:
    """They are told once before the game begins, and once after."""
    draft = await context.work.memo(draft_key(context)) if context.voice.can_confide else None
    return bool(draft and draft["abilities"]) and await once(context, f"draft:{context.game.stage}")


async def to_an_outsider(context: Context, text: str, asides: str = "") -> None:
    say, game = context.say, context.game
    applied = game.has_applied(context.user)
    if not context.is_gm and is_a_sheet(game, text):
        offer(
            context,
            say("is-it-a-sheet"),
            [[button(say.label("button-send-to-gm"), context.stashed(f"join {text}"))]],
        )
    elif context.is_gm and game.stage == "setup" and len(text.split()) >= _A_PREMISE:
        if context.voice.can_confide and await once(context, "premise"):
            keep = button(say.label("button-as-note"), context.stashed(f"premise {text}"))
            offer(context, say("before-the-game"), [[keep]])
    elif applied and keywords.meaning(text.partition(":")[0], "hook", "name", "description") and ":" in text:
        offer(context, say.refusal(Illegal("still-applying")), [])
    elif not (context.is_gm or applied) and await _forgot_to_send(context):
        offer(context, say("sheet-not-sent"), [[button(say.label("button-send-to-gm"), "build done")]])
        if game.stage == "playing" and text:  # apart, since a tap closes its message
            offer(context, say("not-yet-a-post"), [[as_a_post(context, text)]])
    elif not (context.is_gm or applied) and _WANTS_IN.search(text or asides):
        if context.voice.can_confide and await once(context, "join"):
            offer(context, say("how-to-join"), [[button(say.label("button-join"), "join")]])
    elif game.stage == "playing" and not (context.is_gm or applied) and _STORY.search(text):
        if context.voice.can_confide and await once(context, "story"):
            later = as_a_post(context, text)
            told = lines([say("how-to-join"), say("not-yet-a-post")])
            offer(context, told, [[button(say.label("button-join"), "join")], [later]])
    elif (
        game.stage == "playing"
        and applied
        and text
        and (context.voice.can_confide or await once(context, "applying"))
    ):
        offer(context, say("not-yet-a-post"), [[as_a_post(context, text)]])
