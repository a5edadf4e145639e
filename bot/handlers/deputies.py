"""Moving or posting for another's character: the GM may, and so may an ally whom its player names."""

from bot.handlers import posts, questions
from bot.handlers.context import Context
from bot.handlers.registry import commands, spec_named
from bot.reading import keywords
from bot.reading.names import fold
from bot.views.wording import mention
from engine.events import Illegal
from engine.table import talk


def may_act_for(context: Context, who: str) -> bool:
    seat = context.game.find_seat(who)
    return seat is not None and (context.is_gm or seat.deputy == context.user)


def stand_in(context: Context, who: str) -> None:
    """From here on the request is that character's."""
    if not may_act_for(context, who):
        raise Illegal("not-a-deputy", who=context.game.seat(who).name)
    context.acting_for = who


def own_up(context: Context, since: int) -> None:
    """If a move has been made for someone since this version, the table is told whose hand it was."""
    if context.acting_for and context.name != "for" and context.table.stored.version > since:
        context.do(talk.stand_in(context.acting_for, context.origin.person.name))


async def act_for(context: Context, who: str, text: str) -> None:
    """The text is a move's command without its slash, or else a post.

    With none, a menu or a question follows.
    """
    stand_in(context, who)
    game, (word, rest) = context.game, keywords.first_word(text)
    spec = spec_named(word.removeprefix("/"))
    moves = spec and (spec.is_a_move or spec.name in ("pass", "roll"))
    party = game.fighting(who)
    if (
        spec
        and moves
        and spec.is_offered_in(game.system)
        and (word.islower() or len(text.split()) < posts.LEAST_PROSE)
    ):
        context.name, context.called, context.text = spec.name, fold(word), rest
        await spec.handler(context)
    elif text:
        context.name = "for"  # the post is signed, which is mark enough
        await posts.make(context, text)
    elif party and game.rules.MOVES:
        context.name, context.text = "act", who
        await commands()["act"].handler(context)
    else:
        asker = mention(context.user, context.origin.person.name)
        questions.ask(
            context, context.say("ask-post-for", player=asker, who=game.seat(who).name), "for", f"#{who}:"
        )
