"""Posts by command, narration and whispers."""

from bot.handlers import naming, posts
from bot.handlers.context import Context
from bot.handlers.publishing import cover_up
from bot.handlers.registry import Who, command
from bot.reading import keywords
from engine import names
from engine.events import Ambiguous, Invalid
from engine.table import talk

LONGEST_VOICE = 5  # words in the name before a colon
LONGEST_WHISPER = 3000


@command("post", Who.MEMBER, "basics")
async def post(context: Context) -> None:
    if not context.text:
        raise Invalid("usage")
    posts.record(context, context.text)


@command("say", Who.GM, "gm-story")
async def say_as(context: Context) -> None:
    """As a non-player character; with a colon after the name, it need not have a sheet."""
    name, speech = _speaker(context)
    if not speech.strip():
        raise Invalid("usage")
    posts.record(context, speech.strip(), npc=keywords.title(name))


def _speaker(context: Context) -> tuple[str, str]:
    played = {seat.id for seat in context.game.seats if seat.player}
    voices = {who: name for who, name in naming.everyone(context.game).items() if who not in played}
    head, colon, speech = context.text.partition(":")
    known = [name for name in voices.values() if names.is_first_word(head, name)]
    # In "Orc Listen: we leave" the name is over before the colon.
    runs_on = not known and any(names.is_first_word(name, head) for name in voices.values())
    if colon and 0 < len(head.split()) <= LONGEST_VOICE and not runs_on:
        return known[0] if len(known) == 1 else head, speech
    if found := naming.discreetly_leading(context, context.text, voices, prose=True):
        return voices[found[0]], found[1]
    raise Invalid("usage")


@command("whisper", Who.MEMBER, "character", unseen=True)
async def whisper(context: Context) -> None:
    to, text = None, context.text
    if context.is_gm:
        to, text = await naming.character(context, text, naming.seats(context.game), prose=True)
        if text.startswith(",") and naming.begins_with_a_name(context.game, text := text[1:].strip()):
            raise Ambiguous("one-addressee")
    if not text:
        raise Invalid("usage")
    context.do(talk.whisper(context.origin.person, to, keywords.short(text, LONGEST_WHISPER)))
    if not cover_up(context):
        context.note(context.say("whispered", to=context.game.seat(to).name if to else "", gm=to is None))
