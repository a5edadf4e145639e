"""The way of every update: find its command and its game, check the rights, run it, and tell the result."""

from collections.abc import Awaitable
from dataclasses import replace
from difflib import get_close_matches

from aiogram.types import Message, Update

from bot.handlers import (
    access,
    agreeing,
    choosing,
    counters,
    deputies,
    discretion,
    edits,
    membership,
    menus,
    offers,
    posts,
    questions,
)
from bot.handlers.context import Context, Services
from bot.handlers.origin import NOBODY, Origin
from bot.handlers.publishing import cover_up, publish
from bot.handlers.refusals import refuse
from bot.handlers.registry import Spec, Who, commands, spec_named, typed_names
from bot.handlers.standing import standing
from bot.handlers.voice import Voice
from bot.reading.keywords import first_word, keyword
from bot.reading.message import Heard, Typed
from bot.reading.talk import MISSED_WHAT
from bot.service import codec
from bot.service.table import Table
from bot.store.documents import Damaged
from bot.store.records import Person as Profile
from bot.store.records import Post, StoredGame
from bot.store.work import Work
from bot.views.buttons import Button, Tap, button, grid, keyboard
from engine.events import Illegal, Invalid, Refusal
from engine.names import fold

SHORTEST = 3  # letters, of the start of a command
# How commands start that people expect from other games, and what does that job here.
GUESSED = {
    "init": "fight",
    "инициатив": "fight",
    "longrest": "rest",
    "shortrest": "rest",
    "catch": "recap",
    "хил": "heal",
}
MOST_COMMANDS = 10  # in one message


async def handle(services: Services, update: Update, work: Work) -> None:
    if update.my_chat_member:
        await membership.changed(services, update.my_chat_member, work)
    elif update.chat_member:
        await membership.member_changed(update.chat_member, work)
    elif update.edited_message:
        before = await work.post(update.edited_message.chat.id, update.edited_message.message_id)
        await posts.edited(update.edited_message, work)
        context = await context_for(services, Origin.of_message(update.edited_message), work)
        if context.user != NOBODY and await _open_the_game_here(context):
            await _attempt(context, _edited(context, before))
            await _finish(context)
    elif update.message and await membership.noticed(services, update.message, work):
        return
    elif origin := origin_of(update):
        await _serve(await context_for(services, origin, work))


async def _serve(context: Context) -> None:
    origin = context.origin
    if origin.message and origin.user and not origin.private:
        await access.returned(context.work, origin.chat_id, origin.user)
    await _attempt(context, _tapped(context) if origin.query else _typed(context))
    await _finish(context)
    if origin.query:
        await discretion.say_where_to_look(context)
    context.voice.answer_tap()
    if origin.user != NOBODY:
        context.work.save_person(context.profile)


async def _attempt(context: Context, part: Awaitable[None]) -> None:
    """One part of an update. If it is refused, it changes nothing, and the other parts stand."""
    try:
        await part
    except (Refusal, Damaged) as error:
        refuse(context, error if isinstance(error, Refusal) else Illegal("damaged"))
        context.voice.spoke, context.secret = True, False
        if context.groups_left:
            await _record_departures(context)  # again: the refusal has taken back all else
        else:
            await posts.note_attempt(context)


async def _record_departures(context: Context) -> None:
    for chat_id in context.groups_left:
        await access.left(context.work, chat_id, context.user)


def origin_of(update: Update) -> Origin | None:
    if update.callback_query:
        return Origin.of_tap(update.callback_query, Tap.unpacked(update.callback_query.data or ""))
    message = update.message
    if message is None or message.is_automatic_forward or message.chat.type == "channel":
        return None
    from_a_bot = not message.sender_chat and (message.from_user is None or message.from_user.is_bot)
    return None if from_a_bot else Origin.of_message(message)


async def context_for(services: Services, origin: Origin, work: Work) -> Context:
    profile = await work.person(origin.user) or Profile(origin.user, origin.person.name)
    user = origin.query.from_user if origin.query else origin.message and origin.message.from_user
    profile = replace(
        profile,
        name=origin.person.name,
        username=user.username if user else None,
        language=origin.language or profile.language,
        can_dm=profile.can_dm or origin.private,
    )
    return Context(
        services, work, origin, Voice(work, origin, await membership.is_admin(work, origin.chat_id)), profile
    )


async def _typed(context: Context) -> None:
    message = context.origin.message
    assert message is not None
    heard = await _to_the_gm(context, posts.heard_in(message))
    ours = _ours(context, heard)
    if not heard.commands:
        await _said(context, heard)
    elif len(ours) == 1 and not (heard.prose or heard.whisper):
        await _command(context, ours[0])
    elif len(ours) > MOST_COMMANDS:
        raise Invalid("too-many-commands", limit=MOST_COMMANDS)
    elif context.user == NOBODY:
        _ask_who(context)
    else:
        await _words_and_commands(context, heard, ours)


async def _to_the_gm(context: Context, heard: Heard) -> Heard:
    """From a player, `/gm I pocket the key` is a whisper."""
    first, words = heard.commands[0] if heard.commands else None, posts.words(context)
    if (
        first
        and spec_named(first.name) is commands()["gm"]
        and words.startswith(f"/{first.name}")
        and first.text
        and not keyword(first.text, "add", "remove", "transfer")[0]
        and await _open_the_game_here(context)
        and not context.is_gm
    ):
        return Heard("", (), (Typed("whisper", first.addressee, first_word(words)[1]),), "", None)
    return heard


def _ours(context: Context, heard: Heard) -> list[Typed]:
    me = (context.services.me.username or "").lower()
    return [typed for typed in heard.commands if (typed.addressee or me).lower() == me]


async def _edited(context: Context, before: Post | None) -> None:
    assert context.origin.message is not None
    heard = posts.heard_in(context.origin.message)
    heard = replace(heard, commands=tuple(_ours(context, heard)))
    if join := await edits.application(context, heard):
        await _command(context, join)
    else:
        await edits.follow_up(context, heard, before)


async def _words_and_commands(context: Context, heard: Heard, ours: list[Typed]) -> None:
    """The post is counted first, so that it answers the round in which it was written."""
    post, here = None, bool(heard.prose or heard.whisper) and await _open_the_game_here(context)
    whisper = heard.whisper if here and context.user in context.table.stored.members else None
    if heard.prose and here and context.origin.in_the_open:
        hidden = context.voice.admin and any(_is_secret(typed) for typed in ours)
        hushed = bool(whisper and discretion.can_take_out(context))
        post = await posts.heard(context, heard, repeated=hidden or hushed)
    for typed in ours:
        context.keep()
        await _attempt(context, _command(context, typed))
        _cover_up(context)
    context.keep()
    if post:
        await posts.follow_up(context, post, moved=any(_is_a_move(typed) for typed in ours))
    elif heard.prose and context.opened and not context.origin.in_the_open:
        discretion.to_publish(context, heard.prose)
    if whisper:
        await discretion.hush(context, whisper)


def _is_secret(typed: Typed) -> bool:
    spec = spec_named(typed.name)
    return bool(spec and spec.secret and typed.text)


def _is_a_move(typed: Typed) -> bool:
    spec = spec_named(typed.name)
    return bool(spec and (spec.is_a_move or spec.name == "pass"))


async def _command(context: Context, typed: Typed) -> None:
    name, addressee, text = typed
    context.called = fold(name)
    if spec := typed_names().get(context.called):
        context.secret = _is_secret(typed)
        await _run(context, spec, text)
        return
    longer = [each for each in typed_names() if len(name) >= SHORTEST and each.startswith(context.called)]
    close = longer[:3] or get_close_matches(context.called[:40], typed_names(), 3, 0.75)
    close = [meant for start, meant in GUESSED.items() if context.called.startswith(start)] or close
    context.name, context.text = "", text
    context.secret = bool(text and close and typed_names()[close[0]].secret)
    # Outside a game's place it is likely to be another bot's.
    if addressee or context.origin.private or await _open_the_game_here(context):
        raise Invalid("unknown-command", name=name, close=[f"/{each}" for each in close], known=len(close))


async def _open_the_game_here(context: Context) -> bool:
    stored = None if context.origin.private else await choosing.game_at(context, talk_too=False)
    if stored is None or stored.ended or not stored.packed_state:
        return False
    _open(context, stored)
    return True


def _open(context: Context, stored: StoredGame) -> None:
    if context.opened is None or context.opened.stored != stored:
        context.open(Table(context.work, stored))


async def _said(context: Context, heard: Heard) -> None:
    """A message with no command: the answer to a question of the bot's, or a post."""
    origin = context.origin
    if question := await questions.pending(context, heard):
        context.origin = replace(origin, tap=Tap("", question["game"]))
        await _run(
            context, commands()[question["command"]], f"{question['field']} {posts.words(context)}".strip()
        )
    elif origin.private:
        games = [] if await access.groups_left(context) else await choosing.candidates(context)
        said = heard.prose or (heard.asides if heard.talk != "stock" else "")
        if len(games) == 1 and games[0].packed_state and not games[0].ended and said:
            _open(context, games[0])
            if MISSED_WHAT.search(said) and not heard.prose:
                await _run(context, commands()["recap"], "")
            else:
                discretion.to_publish(context, said)
        else:
            context.reply(context.say("private-chatter"))
    elif not await _open_the_game_here(context):
        return
    elif origin.ephemeral_id and not origin.query:
        discretion.to_publish(context, posts.words(context))
    elif context.user == NOBODY and posts.is_anonymous_post(context):
        _ask_who(context)
    elif heard.whisper:
        await _words_and_commands(context, heard, [])
    elif line := await agreeing.confirmed(context, heard):
        name, text = first_word(line)
        await _run(context, commands()[name], text)
    elif dice := offers.bare_dice(context, heard):
        await _run(context, commands()["roll"], dice)
    else:
        await posts.said(context)


async def _tapped(context: Context) -> None:
    tap = context.origin.tap
    if tap is None:
        raise Illegal("stale")
    if tap.owner not in (NOBODY, context.user):
        raise Illegal("foreign-button")
    name, text = first_word(tap.command)
    if name == "again":
        name, text = first_word(await _unstash(context, text))
        if not name:
            await _typed(context)
            return
        if spec := spec_named(name):
            name, context.called = spec.name, name
    if name not in commands():
        raise Illegal("stale")
    await _run(context, commands()[name], text)


async def _unstash(context: Context, token: str) -> str:
    """Take back the request that a button stands for. It runs with the tapper's rights."""
    work, origin = context.work, context.origin
    key, chat_id = f"stash:{token[:12]}", origin.chat_id
    if origin.private and origin.tap and not await work.memo(key, chat_id=chat_id):
        game = await work.game(origin.tap.game)  # the button may be a copy of one in the group
        chat_id = game.chat_id if game else chat_id
    request = await work.memo(key, chat_id=chat_id)
    if request is None or origin.tap is None:
        raise Illegal("stale")
    if request["user"] not in (NOBODY, context.user):
        raise Illegal("foreign-button")
    work.drop_memo(key, chat_id=chat_id)
    message = request["message"] and Message.model_validate(request["message"])
    # As the tapper's own menu, the message with the button is cleared away afterwards.
    context.origin = context.voice.origin = replace(
        origin, message=message, tap=replace(origin.tap, owner=context.user)
    )
    return str(request["line"])


async def _run(context: Context, spec: Spec, text: str) -> None:
    context.name, context.text, context.acting_for = spec.name, text, None
    context.groups_left = await access.groups_left(context)
    await _record_departures(context)
    if context.origin.chat_id in context.groups_left:
        raise Illegal("not-in-the-group")
    games = await choosing.candidates(context)
    if context.groups_left and not games and spec.who is not Who.ANYONE:
        raise Illegal("not-in-the-group")
    if len(games) == 1:
        _open(context, games[0])
        if context.origin.private and context.origin.query:
            context.profile = replace(context.profile, chosen_game=games[0].id)
    if context.user == NOBODY and not spec.nameless:
        _ask_who(context)
    elif len(games) > 1 and (spec.in_a_game or spec.who is not Who.ANYONE):
        _ask_which(context, games)
    else:
        if spec.name == "heal" and context.opened and counters.as_healing(context):
            spec = commands()["set"]
        await _check_rights(context, spec)
        before = context.game if context.opened else None
        if spec.bare and not context.origin.query:
            await posts.spare_words(context)
        version = context.table.stored.version if context.opened else 0
        await spec.handler(context)
        deputies.own_up(context, version)
        await context.voice.drop_old_copy()
        if context.opened:
            menus.follow(context.table, before)


async def _check_rights(context: Context, spec: Spec) -> None:
    tap = context.origin.tap
    if context.opened is None:
        if spec.who is not Who.ANYONE:
            raise Illegal("stale" if tap else "no-game", private=context.origin.private)
        return
    game, seat = context.game, context.game.seat_of(context.user)
    if spec.needs == "recovery" and "counters" in game.rules.has:
        raise Illegal("heal-by-counter")
    admitted = spec.who.admits(game, context.user)
    context.as_admin = not admitted and spec.admins and await _is_admin(context)
    if not admitted and not context.as_admin:
        if spec.who is Who.PLAYER and context.is_gm and context.origin.query:
            raise Illegal("players-button")
        applied = game.has_applied(context.user)
        raise Illegal(
            "still-applying" if applied and spec.who in (Who.PLAYER, Who.MEMBER) else f"not-{spec.who}"
        )
    if game.stage == "ended" and not spec.after_end and spec.who is not Who.ANYONE:
        raise Illegal("game-ended")
    if not spec.is_offered_in(game.system):
        by_post = spec.needs == "move" and "routines" in game.rules.has
        if spec.name in ("support", "cover", "defend") and not by_post:
            raise Illegal("no-guarding" if spec.name == "defend" else "no-helping")
        if spec.needs == "items" and "counters" in game.rules.has:
            raise Illegal("things-by-line")
        raise Illegal("move-by-post") if by_post else Illegal("not-in-this-system")
    harmless = (spec.nameless and spec.name != "roll") or spec.name in ("leave", "open") or spec.admins
    if seat and seat.muted and not context.is_gm and not harmless:
        raise Illegal("muted")
    if tap and tap.ticket is not None and all(party.ticket != tap.ticket for party in game.parties):
        raise Illegal("stale")


async def _is_admin(context: Context) -> bool:
    """Of the group, and asking in it."""
    origin = context.origin
    return not origin.private and await standing(context.services, origin.chat_id, context.user) == "admin"


def _ask_who(context: Context) -> None:
    confirm = button(context.say.label("button-it-is-me"), context.stashed())
    context.voice.openly(context.say("who-are-you"), keyboard([[confirm]], context.voice.game))


def _ask_which(context: Context, games: list[StoredGame]) -> None:
    again = context.stashed()
    buttons = (Button(codec.game_of(game).title, Tap(again, game.id)) for game in games if game.packed_state)
    context.menu(context.say("which-game"), grid(buttons, 1))


def _cover_up(context: Context) -> None:
    if context.secret and cover_up(context) and context.voice.admin and not context.voice.confided:
        context.voice.discreetly(context.say("secret-in-the-open"))
    context.secret = False


async def _finish(context: Context) -> None:
    _cover_up(context)
    if context.opened and not context.groups_left:
        await choosing.note_visit(context)
    for table in [context.table, *context.others] if context.opened else context.others:
        if table.told:
            await publish(context, table)
    if context.voice.tapped_menu and not context.voice.spoke:
        context.voice.close_menu(None if context.voice.menu_is_public else context.say("done"))


async def apologise(services: Services, update: Update, work: Work) -> None:
    """An update has crashed its handler. Its game may be the cause, so that is left alone."""
    if origin := origin_of(update):
        context = await context_for(services, origin, work)
        context.secret = bool(
            origin.message and any(map(_is_secret, posts.heard_in(origin.message).commands))
        )
        refuse(context, Illegal("crashed"))
        context.voice.answer_tap()
