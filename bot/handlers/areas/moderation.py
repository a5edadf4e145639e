"""Keeping order, and putting mistakes right."""

import re

from bot.handlers import choosing, hearing, naming
from bot.handlers.areas import memory
from bot.handlers.context import Context
from bot.handlers.origin import text_of
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.durations import read_duration
from bot.service import codec, history
from bot.service.secrecy import is_screened
from bot.store.records import Post
from bot.views.events import deeds_text
from bot.views.history import log_text
from bot.views.wording import Html, excerpt, lines
from engine.events import Illegal, Invalid
from engine.table import talk

LOG_ROWS = 10
QUIET_ROWS = 4  # read for each one shown: a post or a reminder tells the GM nothing
UNDO_LINES = 12
STRUCK_WORDS = 40  # characters
JUST_SENT_SECONDS = 24 * 3600  # an older post has to be pointed at
OWN_REACH, COPY_REACH = 50, 500  # log rows


@command("warn", Who.GM, "gm-seats", reach="paragraph")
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
        naming.give_reason(context, found[1])


@command("strike", Who.MEMBER, "character", after_end=True)
async def strike(context: Context) -> None:
    """As a reply to a post; or with a name, that player's last. A player can take back only their own."""
    post, seat = await _post_meant(context), context.game.seat_of(context.user)
    if post is None or post.game_id != context.table.stored.id or post.struck:
        raise Illegal("not-a-post")
    words = excerpt(post.text, STRUCK_WORDS) or "🖼"
    if context.is_gm:
        context.do(talk.strike(post.author, (post.chat_id, post.message_id), words))
    elif seat and post.user_id == context.user:
        others = await context.work.posts_since(post.game_id, max(0, post.version - OWN_REACH))
        opened = context.game.party(seat.party).opened_at
        mine = [each.id for each in others if each.user_id == context.user and each.at >= opened]
        context.do(talk.withdraw(seat.id, words, mine == [post.id]))
    else:
        raise Illegal("not-gm")
    context.work.strike_post(post)


async def _post_meant(context: Context) -> Post | None:
    work, stored, replied = context.work, context.table.stored, context.origin.replied
    if context.origin.query and (message := context.origin.message):  # the button is for that very message
        return await work.post(message.chat.id, message.message_id)
    if replied is None:
        if context.is_gm and not context.text:
            raise Invalid("usage")
        author = (await naming.person(context, context.text)).user if context.text else context.user
        last = await work.last_post(stored.id, author)
        return last if context.text or (last and work.now - last.at < JUST_SENT_SECONDS) else None
    if replied.from_user and replied.from_user.id == context.services.me.id:  # its copy of a /post or a /say
        posts = await work.posts_since(stored.id, max(0, stored.version - COPY_REACH), limit=5000)
        return next((p for p in reversed(posts) if text_of(replied).endswith(f"{p.author}: {p.text}")), None)
    return await work.post(replied.chat.id, replied.message_id)


@command("undo", Who.GM, "gm-rules", after_end=True)
async def undo(context: Context) -> None:
    stored = context.table.stored
    if not context.confirmed:
        naming.no_more(context.text)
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
        fights = {party.battle.id for party in context.game.parties if party.battle}
        context.do(await history.undo_command(context.table, target))
        if any(party.battle and party.battle.id not in fights for party in context.game.parties):
            await hearing.hear_again(context, target.first)


async def _undo_question(context: Context, target: history.Undoable) -> str:
    say, events = context.say, [event for row in target.rows for event in codec.events_of(row)]
    told = deeds_text(say, (e for e in events if e.secret_to is None or context.origin.private)).splitlines()
    what = lines([*map(Html, told[:UNDO_LINES]), "…" * (len(told) > UNDO_LINES)]) or say("undo-unseen")
    earlier = await history.before(context.table, target)
    then, now = (max(p.round for p in game.parties) for game in (earlier, context.game))
    rewinds = say("undo-rewinds", round=then) if 0 < then < now else ""
    return lines([say("ask-undo", what=what), rewinds])


@command("log", Who.GM, "gm-rules", after_end=True, unseen=True)
async def log(context: Context) -> None:
    if context.text and not re.search(r"\d", context.text):
        await memory.find(context)
        return
    most = keywords.number(context.text, 1, 100) if context.text else LOG_ROWS
    rows = await context.work.log(context.table.stored, limit=QUIET_ROWS * most, diffs=False)
    rows = [row for row in rows if not is_screened(context.game, context.user, row.version)]
    told = [row for row in rows if deeds_text(context.say, codec.events_of(row))]
    context.confide(log_text(context.say, context.game, told[:most][::-1]) or context.say("recap-nothing"))
