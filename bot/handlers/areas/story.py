"""Posts by command, narration and whispers."""

from bot.handlers import naming, posts
from bot.handlers.context import Context
from bot.handlers.publishing import cover_up
from bot.handlers.registry import Who, command
from bot.reading import keywords
from engine import limits
from engine.events import Invalid
from engine.table import talk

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
    if found := naming.leading(context.text, voices):
        name, text = voices[found[0]], found[1]
    elif not colon or not name.strip() or len(name) > limits.NAME:
        raise Invalid("usage")
    if not text.strip():
        raise Invalid("usage")
    posts.record(context, text.strip(), npc=keywords.title(name))


@command("whisper", Who.MEMBER, "character", unseen=True)
async def whisper(context: Context) -> None:
    to, text = None, context.text
    if context.is_gm:
        to, text = await naming.character(context, text, naming.seats(context.game))
    if not text:
        raise Invalid("usage")
    context.do(talk.whisper(context.origin.person, to, keywords.short(text, LONGEST_WHISPER)))
    if not cover_up(context):
        context.note(context.say("whispered"))
