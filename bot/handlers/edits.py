"""What an edit does beyond the chronicle: a stated move is heard anew, and an application is sent anew."""

from collections import Counter

from bot.handlers import hearing, offers, proposals
from bot.handlers.context import Context
from bot.handlers.registry import spec_named
from bot.reading.message import Heard, Typed
from bot.reading.routines import INLINE
from bot.store.records import Post
from bot.views.buttons import button, grid
from bot.views.wording import excerpt
from engine.table import moves

MOST_OFFERED = 4  # rolls that an edit has added


def application_key(context: Context) -> str:
    """Of the memo that says which message holds this person's sheet."""
    return f"applied:{context.table.stored.id}:{context.user}"


async def application(context: Context, heard: Heard) -> Typed | None:
    """The `/join` that the message now stands for, if it is one."""
    message = context.origin.message
    assert message is not None
    if context.game.seat_of(context.user):
        return None
    if joins := [typed for typed in heard.commands if _name_of(typed) == "join" and typed.text]:
        return joins[0]
    applied_with = await context.work.memo(application_key(context)) == message.message_id
    return Typed("join", None, heard.prose) if applied_with and heard.prose else None


async def follow_up(context: Context, heard: Heard, post: Post | None) -> None:
    """The `post` is as it was before the edit."""
    message = context.origin.message
    assert message is not None
    if post and (added := Counter(INLINE.findall(heard.prose)) - Counter(INLINE.findall(post.text))):
        rolls = (
            button(f"🎲 {excerpt(each, 30)}", context.stashed(f"roll {each}"))
            for each in list(added)[:MOST_OFFERED]
        )
        offers.offer(context, context.say("edit-rolls-nothing"), grid(rolls))
    redone = set(map(_name_of, heard.commands)) - {None, "roll", "secret"}  # a roll is known to stand
    if post is None and redone and context.voice.can_confide:
        offers.offer(context, context.say("edit-runs-nothing"), [])
    if heard.whisper and context.user in context.table.stored.members:
        context.voice.discreetly(context.say("whisper-is-public"))
    seat = context.game.seat_of(context.user)
    party = seat and context.game.fighting(seat.id)
    if not (post and seat and party and party.battle and post.kind == "player"):
        return
    if any(_name_of(typed) != "post" for typed in heard.commands):
        return
    last = await context.work.last_post(post.game_id, context.user)
    stated_here = await context.work.memo(proposals.source_key(context, seat.id)) == message.message_id
    if stated_here and seat.id in party.battle.heard:
        context.do(moves.intend(seat.id, None))
    elif last is None or last.id != post.id or post.at < party.opened_at:
        return
    await hearing.hear(context, seat.id, heard.commands[0].text if heard.commands else heard.prose)


def _name_of(typed: Typed) -> str | None:
    spec = spec_named(typed.name)
    return spec.name if spec else None
