"""Posts: which messages are one, what each one does, and their edits."""

import re
from dataclasses import dataclass, replace

from aiogram.methods import SendPhoto
from aiogram.types import Message, MessageEntity
from aiogram.utils.text_decorations import html_decoration

from bot.handlers import (
    discretion,
    hearing,
    offers,
    outsiders,
    questions,
    rolling,
    table_talk,
    unconfirmed,
    unopened,
)
from bot.handlers.calls import queued
from bot.handlers.context import Context
from bot.handlers.naming import leading
from bot.handlers.origin import entities_in, entities_over, text_of
from bot.handlers.publishing import to_group
from bot.handlers.registry import commands, spec_named
from bot.handlers.voice import texts
from bot.reading import keywords, names
from bot.reading.chatter import Chatter
from bot.reading.dates import mentions_a_day
from bot.reading.message import Heard, Reach, read_message
from bot.reading.routines import INLINE
from bot.reading.talk import only_answers, only_asks
from bot.service import attempts
from bot.service.table import Table
from bot.store.documents import Json
from bot.store.records import Post
from bot.store.work import Work
from bot.views.board import wording
from bot.views.buttons import button
from bot.views.wording import Html, lines
from engine.events import Illegal, Invalid, Refusal
from engine.table import battles, moves, pace, talk
from engine.table.state import Party, Seat
from engine.table.waiting import awaited

ALBUM_SECONDS = 600
IN_A_ROW_SECONDS = 300
MOST_INLINE = 10  # rolls in one post
LEAST_PROSE = 4  # words after a command that takes none
_BRACKETED = re.compile(r"(?<!\[)\[([^\[\]\n]{1,77})\](?!\])")
_DICE = re.compile(r"(?i)\d[dдк]\d.{0,10}$")
_STAND_INS = {"voice": "🎤", "audio": "🎵", "video": "🎬", "video_note": "🎬", "document": "📎"}

ask = questions.ask  # where release 1.0 had it


@dataclass(frozen=True, slots=True)
class Made:
    """A post that has been counted, and may still end a turn or state a move."""

    text: str
    seat: Seat | None  # whom it speaks for
    tickets: tuple[int, ...]


def words(context: Context) -> str:
    return text_of(context.origin.message).strip() if context.origin.message else ""


def _reach_of(name: str) -> Reach | None:
    spec = spec_named(name)
    return spec.reach if spec else None


def heard_in(message: Message) -> Heard:
    """What is forwarded is somebody else's words: it commands nothing."""
    if message.forward_origin:
        return Heard("", (), (), text_of(message), "stock")
    in_the_open = message.chat.type != "private" and not message.ephemeral_message_id
    return read_message(text_of(message), _reach_of, in_the_open=in_the_open)


async def pending_question(context: Context) -> Json:
    return context.origin.message and await questions.pending(context, heard_in(context.origin.message))


def is_anonymous_post(context: Context) -> bool:
    message = context.origin.message
    if message is None or message.sender_chat is None or message.sender_chat.id != message.chat.id:
        return False
    return context.game.stage == "playing" and bool(heard_in(message).prose)


async def said(context: Context) -> None:
    """A message with no command in it."""
    message, text = context.origin.message, words(context)
    assert message is not None
    # Privacy mode lets through much that was meant for the bot, and replies to that: those prove nothing.
    unasked = not (context.origin.replied or context.origin.query or "@" in text or text.startswith("/"))
    if context.table.game.deaf and text and unasked:
        context.table.do(pace.set_hearing(False))
    secret, found = discretion.answers_a_secret(context), heard_in(message)
    if secret and found.prose and discretion.can_take_out(context):
        await discretion.take_out(context, text, "reply-taken-out")
    elif post := await heard(context, found):
        await follow_up(context, post)
        if secret:
            offers.offer(context, context.say("reply-is-public"), [])


async def heard(context: Context, said: Heard, *, repeated: bool = False) -> Made | None:
    """Keep and count the post in a message, if it has one.

    It is `repeated` if the message is to be deleted.
    """
    message, game = context.origin.message, context.table.game
    assert message is not None
    seat = game.seat_of(context.user)
    if game.stage != "playing" or not (game.is_gm(context.user) or (seat and not seat.muted)):
        if context.origin.query:
            raise Illegal("not-member")
        if not seat:
            await outsiders.to_an_outsider(context, said.prose, said.asides)
        return None
    chatter = table_talk.weighed(context, said)
    if chatter >= Chatter.LIKELY:
        said = replace(said, prose="", spans=(), asides=said.prose, talk="likely")
    album = f"album:{message.media_group_id}"
    if message.media_group_id and not said.prose:
        # A caption comes with the first picture, and speaks for them all.
        is_post = await context.work.memo(album, chat_id=message.chat.id)
        if is_post is not None:
            if is_post:
                _keep(context, "", [], None, False)
            return None
    is_post = bool(said.prose or (not said.talk and (message.photo or _stand_in(message))))
    if message.media_group_id:
        expires = context.work.now + ALBUM_SECONDS
        context.work.set_memo(album, is_post, chat_id=message.chat.id, expires_at=expires)
    if is_post:
        entities = entities_over(message, said.spans)
        post = _keep(context, said.prose or _stand_in(message), entities, None, repeated)
        # In a fight a question is answered as one.
        asks = seat and game.fighting(seat.id) and not game.rules.MOVES and only_asks(post.text)
        if chatter and post.kind == "player" and not asks:
            table_talk.offer_to_withdraw(context)
        return await _counted(context, post)
    if seat and said.talk and not said.commands:
        if said.talk != "marked" or not await hearing.aside(context, seat.id, said.asides):
            await table_talk.after_a_players(context, said, seat, doubtful=chatter == Chatter.LIKELY)
    elif said.talk in ("marked", "likely") and not said.commands:
        await table_talk.after_the_gms(context, said, plain=chatter == Chatter.SURELY)
    return None


def _stand_in(message: Message) -> str:
    """For the chronicle, which cannot hold it."""
    shown = (sign for kind, sign in _STAND_INS.items() if getattr(message, kind) and not message.animation)
    return next(shown, "")


async def make(context: Context, text: str, *, npc: str | None = None) -> None:
    """A post that comes by a command, with all that it does."""
    await follow_up(context, await _counted(context, _kept_tail(context, text, npc)))


def record(context: Context, text: str, *, npc: str | None = None) -> None:
    """Keep a post, and count it."""
    context.do(talk.post(context.user, _kept_tail(context, text, npc).at))


def _kept_tail(context: Context, text: str, npc: str | None) -> Post:
    message = context.origin.message
    if message is None:
        raise Illegal("stale")
    return _keep(context, text, entities_in(message, text), npc, False)


def _keep(
    context: Context, text: str, entities: list[MessageEntity], npc: str | None, repeated: bool
) -> Post:
    """For the chronicle. A post that was made out of the group's sight is repeated there."""
    message, stored, game = context.origin.message, context.table.stored, context.table.game
    assert message is not None
    if game.stage != "playing":
        raise Illegal("not-begun")
    seat, by = None if npc else _speaks_for(context, text), context.origin.person.name
    post = Post(
        game_id=stored.id,
        version=stored.version,
        chat_id=message.chat.id,
        message_id=message.message_id or -(message.ephemeral_message_id or 0),
        user_id=context.user,
        author=npc or (seat.name + f" ({by})" * bool(context.acting_for) if seat else by),
        kind="npc" if npc else "player" if seat else "gm",
        at=int(message.date.timestamp()),
        text=text,
        entities=[entity.model_dump(mode="json", exclude_none=True) for entity in entities],
        photo=_photo(message),
        media_group_id=message.media_group_id,
    )
    context.work.add_post(post)
    elsewhere = message.chat.id != stored.chat_id or context.origin.topic_id not in context.table.topics
    if npc or repeated or context.acting_for or message.ephemeral_message_id or elsewhere:
        _repeat(context, post, Html(html_decoration.unparse(text, entities)))
    return post


def _speaks_for(context: Context, text: str) -> Seat | None:
    """A GM who has a character narrates, unless the post is marked: by /post, or by the name and a colon."""
    game, seat = context.table.game, context.own_seat
    if seat is None or context.acting_for or not game.is_gm(context.user) or context.name == "post":
        return seat
    name, colon, _ = text.partition(":")
    return seat if colon and names.is_called(name, seat.name) else None


async def _counted(context: Context, post: Post) -> Made:
    game = context.table.game
    own = context.own_seat
    seat = own if post.kind == "player" else None
    made = Made(post.text, seat, tuple(party.ticket for party in game.parties))
    if context.acting_for:
        context.do(talk.post_for(context.acting_for))
    elif seat and await _goes_on(context, seat, post):
        made = replace(made, tickets=())
    elif seat and await _too_short(context, seat, post):
        context.do(talk.attempt(seat.id))
        return replace(made, tickets=())
    else:
        context.do(
            talk.post(context.user, post.at, True) if own and not seat else talk.post(context.user, post.at)
        )
    if own and not seat and own.id in awaited(game, game.party(own.party)):
        if about_them := names.is_called(keywords.first_word(post.text)[0], own.name):
            context.do(talk.attempt(own.id))
        if about_them or await offers.once(context, "own"):
            offers.offer(context, context.say("gm-with-a-character", who=own.name), [])
    if seat and seat.away and not context.acting_for:
        offers.after_an_early_return(context, seat.away)
    if post.message_id > 0 and not context.origin.private:
        context.work.mark(post.chat_id, post.message_id)
    return made


async def _goes_on(context: Context, seat: Seat, post: Post) -> bool:
    """Whether it is more of a post that has just ended a round, and so no answer to the next."""
    game = context.table.game
    party = game.party(seat.party)
    window = min(IN_A_ROW_SECONDS, (game.schedule.every or 10**6) // 4)
    if (
        party.battle
        or party.gm_seen
        or party.answered
        or not party.open
        or post.at - party.opened_at > window
    ):
        return False
    last = await context.work.last_post(post.game_id, post.user_id)
    return last is not None and post.at - last.at <= window and seat.missed_at is None


async def _too_short(context: Context, seat: Seat, post: Post) -> bool:
    """Several messages in one round add up."""
    game = context.table.game
    party, least = game.party(seat.party), game.settings.least_words
    if (
        not least
        or post.photo
        or party.battle
        or seat.id in party.answered
        or post.text in _STAND_INS.values()
    ):
        return False
    key = f"words:{post.game_id}:{party.ticket}:{seat.id}"
    count = (await context.work.memo(key) or 0) + len(post.text.split())
    if count < least:
        context.work.set_memo(key, count, game_id=post.game_id, expires_at=party.deadline)
        offers.offer(context, context.say("too-short", least=least, count=count), [])
    return bool(count < least)


async def follow_up(context: Context, post: Made, *, moved: bool = False) -> None:
    """Roll its [[dice]], and hear its move. Where a post is all that a turn takes, it ends the turn."""
    seat = post.seat
    if seat and not moved:
        await unconfirmed.after_a_players_post(context, seat.id)
    await unopened.remind(context)
    stated = bool(seat and not moved and await hearing.hear(context, seat.id, post.text))
    await roll_inline(context, post.text, stated=stated)
    game, calls_a_check = context.table.game, False
    if seat is None:
        calls_a_check = offers.after_narration(context, post.text)
        await hearing.recall_newcomers(context)
        if await unconfirmed.carry_on(context):
            return  # the next turn's prompt would bury the question
    elif not stated and "[" not in post.text and not context.name:
        await offers.after_a_post(context, post.text, seat)
    for party in (party for party in game.parties if party.battle and party.ticket in post.tickets):
        _end_the_turn(context, party, post, calls_a_check)


async def roll_inline(context: Context, text: str, *, secret: bool = False, stated: bool = False) -> None:
    """`stated` is for a post whose move has been heard, and is rolled with the round."""
    seat = context.own_seat
    own = {names.fold(a.name) for a in context.game.sheet(seat.id).abilities if a.formula} if seat else ()
    single = (each for each in _BRACKETED.findall(text) if _DICE.search(each) or names.fold(each) in own)
    for typed in [*INLINE.findall(text), *single][:MOST_INLINE]:
        try:
            await rolling.roll(context, typed.strip(), secret=secret)
        except Refusal as refusal:  # the words stand all the same
            if not (stated and refusal.reason == "roll-with-the-move"):
                tell = context.confide if secret else context.voice.discreetly
                tell(lines([f"[[{typed}]]", context.say.refusal(refusal)]))


def _end_the_turn(context: Context, party: Party, post: Made, calls_a_check: bool) -> None:
    """A question, the GM's answer and a call for a roll are no turns. If one was, a tap ends the turn."""
    game, say, seat, fight = context.game, context.say, post.seat, battles.battle_of(party).fight
    own = (who for who in awaited(game, party) if (who == seat.id if seat else not game.find_seat(who)))
    ended = [(who, move) for who in own if (move := fight.post_move(who))]
    aside = only_asks(post.text) if seat else calls_a_check or only_answers(post.text)
    if ended and aside and not (context.name or context.acting_for):
        command = f"ahead {battles.battle_of(party).id}" if seat else f"next #{party.id}"
        done = button(say.label("button-ahead"), command, ticket=party.ticket)
        what = "question" if seat else "call" if calls_a_check else "answer"
        offers.offer(context, say(f"{what}-is-no-turn"), [[done]])
        return
    for who, move in ended:
        context.do(moves.move(who, [move]))


async def spare_words(context: Context) -> None:
    """After a command that takes none. They are a post, or else refused: they may change what was meant."""
    text, context.text = context.text, ""
    spare = [word for word in re.findall(r"\w+", text) if not keywords.meaning(word, "please")]
    if not spare:
        return
    game = context.game if context.opened else None
    playing = game and game.stage == "playing" and context.user in context.table.stored.members
    if (
        not playing
        or not context.origin.in_the_open
        or len(spare) < LEAST_PROSE
        or re.search(r"\d", text)
        or mentions_a_day(text)
    ):
        raise Invalid("spare-words", command=context.name, text=text)
    keep_words(context, text)


def keep_words(context: Context, text: str) -> None:
    """Prose on a command's own line. The command answers the round, so this is only for the chronicle."""
    context.work.mark(context.origin.chat_id, _kept_tail(context, text, None).message_id)


async def note_attempt(context: Context) -> None:
    """A move or a roll that was refused shows that its player is here."""
    spec = commands().get(context.name)
    seat = context.table.game.seat_of(context.user) if context.opened else None
    tries = spec and (spec.is_a_move or spec.name == "roll") and not context.origin.query
    if tries and seat and not seat.muted:
        await attempts.note(context.table, seat)


async def edited(message: Message, work: Work) -> None:
    """An edited post changes in the chronicle. Its dice are not rolled again. `edits` does the rest."""
    post = await work.post(message.chat.id, message.message_id)
    if post is None:
        return
    said = heard_in(message)
    text, entities = said.prose or _stand_in(message), entities_over(message, said.spans)
    if said.commands and not said.prose:
        if _reach_of(said.commands[0].name) == "all":
            return
        text = said.commands[0].text
        if post.kind == "npc" and (named := leading(text, {"": post.author})):
            text = named[1]
        entities = entities_in(message, text)
    elif said.talk in ("stock", "likely"):  # it has counted already, so it stays
        text, entities = text_of(message).strip(), entities_in(message, text_of(message).strip())
    dumped = [entity.model_dump(mode="json", exclude_none=True) for entity in entities]
    if said.talk == "marked" and not said.commands:
        work.strike_post(post)
    elif (text, dumped, _photo(message)) != (post.text, list(post.entities), post.photo):
        work.edit_post(
            post, text=text, entities=dumped, photo=_photo(message), at=message.edit_date or work.now
        )
        stored = await work.game(post.game_id)
        copied = stored and (post.kind == "npc" or post.chat_id != stored.chat_id) and text != post.text
        if stored and copied and not stored.ended and not post.struck and post.user_id in stored.members:
            table = Table(work, stored)
            markup = Html(html_decoration.unparse(text, entities))
            for outgoing in to_group(
                table, wording(table.game)("repeated-post", who=post.author, text=markup, kind="edit")
            ):
                work.send(outgoing)


def _photo(message: Message) -> str | None:
    return message.photo[-1].file_id if message.photo else None


def _repeat(context: Context, post: Post, markup: Html) -> None:
    stored = context.table.stored
    if post.photo and (post.chat_id != stored.chat_id or post.message_id < 0):
        photo = SendPhoto(chat_id=stored.chat_id, photo=post.photo, message_thread_id=stored.topic_id or None)
        (left_out,) = texts(context.user, 0, context.say("photo-left-out", title=context.game.title))
        context.work.send(queued(photo, stored.chat_id, game=stored.id, fallback=left_out))
    topic = context.table.game.party(seat.party).topic if (seat := context.own_seat) else None
    text = context.say("repeated-post", who=post.author, text=markup, kind=post.kind)
    for outgoing in to_group(context.table, text, topic=topic):
        context.work.send(outgoing)
    if context.origin.private:
        context.note(context.say("sent-to-group", title=context.game.title))
