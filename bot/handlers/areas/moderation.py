"""Keeping order, and putting mistakes right."""

from bot.handlers import choosing, naming
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.durations import read_duration
from bot.service import codec, history
from bot.service.secrecy import is_screened
from bot.views.events import deeds_text
from bot.views.history import log_text
from bot.views.wording import Html, lines
from engine.events import Illegal, Invalid
from engine.table import talk

LOG_ROWS = 10
UNDO_LINES = 12


@command("warn", Who.GM, "gm-seats")
async def warn(context: Context) -> None:
    if found := await naming.seat_or_menu(context, prose=True):
        context.do(talk.warn(found[0], keywords.short(found[1])))


@command("mute", Who.GM, "gm-seats")
async def mute(context: Context) -> None:
    if found := await naming.seat_or_menu(context):
        context.do(talk.mute(found[0], read_duration(found[1]) if found[1] else None))


@command("unmute", Who.GM, "gm-seats")
async def unmute(context: Context) -> None:
    if found := await naming.seat_or_menu(context):
        context.do(talk.unmute(found[0]))


@command("strike", Who.GM, "gm-seats", after_end=True)
async def strike(context: Context) -> None:
    """As a reply to a post; or with a name, that player's last."""
    work, game_id, replied = context.work, context.table.stored.id, context.origin.replied
    if replied:
        post = await work.post(replied.chat.id, replied.message_id)
    elif context.text:
        post = await work.last_post(game_id, (await naming.person(context, context.text)).user)
    else:
        raise Invalid("usage")
    if post is None or post.game_id != game_id or post.struck:
        raise Illegal("not-a-post")
    work.strike_post(post)
    context.do(talk.strike(post.author))


@command("undo", Who.GM, "gm-rules", after_end=True)
async def undo(context: Context) -> None:
    stored = context.table.stored
    if stored.ended:
        here = [
            game for game in await context.work.games_in(stored.chat_id) if game.topic_id == stored.topic_id
        ]
        if choosing.latest(here) != stored:
            raise Illegal("game-running")
    target = await history.undoable(context.table)
    if is_screened(context.game, context.user, target.first):
        raise Illegal("behind-the-screen")
    if not context.confirmed:
        context.ask(await _undo_question(context, target), f"undo {target.first}")
    elif context.text != str(target.first):
        raise Illegal("stale")
    else:
        context.do(await history.undo_command(context.table, target))


async def _undo_question(context: Context, target: history.Undoable) -> str:
    say, events = context.say, [event for row in target.rows for event in codec.events_of(row)]
    told = deeds_text(say, (e for e in events if e.secret_to is None or context.origin.private)).splitlines()
    what = lines([*map(Html, told[:UNDO_LINES]), "…" * (len(told) > UNDO_LINES)]) or say("undo-unseen")
    then, now = (
        max(p.round for p in game.parties)
        for game in (await history.before(context.table, target), context.game)
    )
    return lines([say("ask-undo", what=what), say("undo-rewinds", round=then) if 0 < then < now else ""])


@command("log", Who.GM, "gm-rules", after_end=True, unseen=True)
async def log(context: Context) -> None:
    rows = await context.work.log(
        context.table.stored,
        limit=keywords.number(context.text, 1, 100) if context.text else LOG_ROWS,
        diffs=False,
    )
    rows = [row for row in rows if not is_screened(context.game, context.user, row.version)]
    context.confide(log_text(context.say, context.game, rows[::-1]))
