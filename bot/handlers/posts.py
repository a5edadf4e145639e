"""Ordinary messages: posts, their edits, and answers to the bot's questions."""

from aiogram.methods import SendPhoto
from aiogram.types import Message
from aiogram.utils.text_decorations import html_decoration

from bot.handlers import rolling
from bot.handlers.calls import queued
from bot.handlers.context import Context
from bot.handlers.naming import leading
from bot.handlers.origin import command_in, entities_in, text_of
from bot.handlers.publishing import to_group
from bot.handlers.voice import texts
from bot.reading.routines import INLINE
from bot.store.documents import Json
from bot.store.records import Post
from bot.store.work import Work
from bot.views.buttons import button
from bot.views.wording import Html, lines
from engine.events import Illegal, Refusal
from engine.table import moves, pace, talk
from engine.table.waiting import awaited

OUT_OF_CHARACTER = ("//", "((")
QUESTION_SECONDS = 600
ALBUM_SECONDS = 600
MOST_INLINE = 10  # rolls in one post


def words(context: Context) -> str:
    return text_of(context.origin.message).strip() if context.origin.message else ""


def ask(context: Context, question: str, command: str, field: str) -> None:
    """Have the asker's next message here run as `/command field MESSAGE`."""
    asked = {
        "game": context.table.stored.id,
        "command": command,
        "field": field,
        "topic": context.origin.topic_id,
    }
    expires = context.work.now + QUESTION_SECONDS
    context.work.set_memo(
        f"question:{context.user}", asked, chat_id=context.origin.chat_id, expires_at=expires
    )
    # In the open, and as a forced reply, since a reply is all that privacy mode lets the bot see.
    context.voice.openly(question, {"force_reply": True, "selective": True})


async def pending_question(context: Context) -> Json:
    key, chat_id = f"question:{context.user}", context.origin.chat_id
    question = await context.work.memo(key, chat_id=chat_id) if words(context) else None
    if (
        not question
        or question["topic"] != context.origin.topic_id
        or words(context).startswith(OUT_OF_CHARACTER)
    ):
        return None
    context.work.drop_memo(key, chat_id=chat_id)
    return question


def is_anonymous_post(context: Context) -> bool:
    message = context.origin.message
    an_admin = (
        message is not None and message.sender_chat is not None and message.sender_chat.id == message.chat.id
    )
    return an_admin and context.game.stage == "playing" and _in_character(words(context))


def offer_to_publish(context: Context) -> None:
    """A reply to an ephemeral message looks private to its author, so it goes nowhere without a tap."""
    say, text, seat = context.say, words(context), context.game.seat_of(context.user)
    commands = ["post", "whisper"] if seat and not context.is_gm else ["post"] if context.is_gm else []
    buttons = [
        button(say.label(f"button-as-{name}"), context.stashed(f"{name} {text}")) for name in commands if text
    ]
    context.confide(say("only-i-saw"), [buttons])


async def said(context: Context) -> None:
    message, text, game = context.origin.message, words(context), context.game
    assert message is not None
    # Privacy mode lets through much that was meant for the bot, and replies to that: those prove nothing.
    unasked = not (context.origin.replied or context.origin.query or "@" in text or text.startswith("/"))
    if game.deaf and text and unasked:
        context.table.do(pace.set_hearing(False))
    seat = game.seat_of(context.user)
    if game.stage != "playing" or not (context.is_gm or (seat and not seat.muted)):
        if context.origin.query:
            raise Illegal("not-member")
        return
    album = f"album:{message.media_group_id}"
    if _in_character(text):
        await make(context, text)
        if message.media_group_id:
            context.work.set_memo(
                album, True, chat_id=message.chat.id, expires_at=context.work.now + ALBUM_SECONDS
            )
    elif (
        not text
        and message.photo
        and message.media_group_id
        and await context.work.memo(album, chat_id=message.chat.id)
    ):
        record(context, "")


async def make(context: Context, text: str, *, npc: str | None = None) -> None:
    """A post, with its [[dice]]. Where a post is all that a turn takes, it ends the turn."""
    post = _keep(context, text, npc)
    for typed in INLINE.findall(text)[:MOST_INLINE]:
        try:
            await rolling.roll(context, typed.strip(), secret=False)
        except Refusal as refusal:  # the post stands all the same
            context.voice.discreetly(lines([f"[[{typed}]]", context.say.refusal(refusal)]))
    context.do(talk.post(context.user, post.at))
    game = context.game
    for party in game.parties:
        for who in awaited(game, party):
            move = party.battle.fight.post_move(who) if party.battle else None
            seat = game.find_seat(who)
            if move and (seat == game.seat_of(context.user) and not npc if seat else context.is_gm):
                context.do(moves.move(who, [move]))


def record(context: Context, text: str, *, npc: str | None = None) -> None:
    """Keep a post, and count it."""
    context.do(talk.post(context.user, _keep(context, text, npc).at))


def _keep(context: Context, text: str, npc: str | None) -> Post:
    """For the chronicle. A post that was made out of the group's sight is repeated there."""
    message, stored, game = context.origin.message, context.table.stored, context.game
    if message is None:
        raise Illegal("stale")
    if game.stage != "playing":
        raise Illegal("not-begun")
    seat, entities = game.seat_of(context.user), entities_in(message, text)
    post = Post(
        game_id=stored.id,
        version=stored.version,
        chat_id=message.chat.id,
        message_id=message.message_id or -(message.ephemeral_message_id or 0),
        user_id=context.user,
        author=npc or (seat.name if seat else context.origin.person.name),
        kind="npc" if npc else "player" if seat else "gm",
        at=int(message.date.timestamp()),
        text=text,
        entities=[entity.model_dump(mode="json", exclude_none=True) for entity in entities],
        photo=_photo(message),
        media_group_id=message.media_group_id,
    )
    context.work.add_post(post)
    if (
        npc
        or message.ephemeral_message_id
        or (message.chat.id, context.origin.topic_id) != (stored.chat_id, stored.topic_id)
    ):
        _repeat(context, post, Html(html_decoration.unparse(text, entities)))
    return post


async def edited(message: Message, work: Work) -> None:
    """An edited post changes in the chronicle. An edited command is never run again."""
    post = await work.post(message.chat.id, message.message_id)
    if post is None:
        return
    text = text_of(message).strip()
    if found := command_in(text):
        text = found[2]
        if post.kind == "npc" and (named := leading(text, {"": post.author})):
            text = named[1]
    entities = [entity.model_dump(mode="json", exclude_none=True) for entity in entities_in(message, text)]
    if text.startswith(OUT_OF_CHARACTER):
        work.strike_post(post)
    elif (text, entities, _photo(message)) != (post.text, list(post.entities), post.photo):
        work.edit_post(
            post, text=text, entities=entities, photo=_photo(message), at=message.edit_date or work.now
        )


def _in_character(text: str) -> bool:
    return bool(text) and not text.startswith(OUT_OF_CHARACTER)


def _photo(message: Message) -> str | None:
    return message.photo[-1].file_id if message.photo else None


def _repeat(context: Context, post: Post, markup: Html) -> None:
    stored = context.table.stored
    if post.photo and (post.chat_id != stored.chat_id or post.message_id < 0):
        photo = SendPhoto(chat_id=stored.chat_id, photo=post.photo, message_thread_id=stored.topic_id or None)
        (left_out,) = texts(context.user, 0, context.say("photo-left-out", title=context.game.title))
        context.work.send(queued(photo, stored.chat_id, game=stored.id, fallback=left_out))
    for outgoing in to_group(
        context.table, context.say("repeated-post", who=post.author, text=markup, kind=post.kind)
    ):
        context.work.send(outgoing)
    if context.origin.private:
        context.note(context.say("sent-to-group", title=context.game.title))
