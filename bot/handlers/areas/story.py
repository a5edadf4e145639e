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
    game = context.game
    voices = {
        who: name
        for who, name in naming.everyone(game).items()
        if not ((s := game.find_seat(who)) and s.player)
    }
    name, colon, text = context.text.partition(":")
    # In "Orc Listen: we leave" the name is over before the colon.
    spoken_by_known = any(
        names.is_first_word(each, name) and not names.is_first_word(name, each) for each in voices.values()
    )
    if colon and 0 < len(name.split()) <= LONGEST_VOICE and not spoken_by_known:
        known = [each for each in voices.values() if names.is_first_word(name, each)]
        name = known[0] if len(known) == 1 else name
    elif found := naming.discreetly_leading(context, context.text, voices, prose=True):
        name, text = voices[found[0]], found[1]
    else:
        raise Invalid("usage")
    if not text.strip():
        raise Invalid("usage")
    posts.record(context, text.strip(), npc=keywords.title(name))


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
