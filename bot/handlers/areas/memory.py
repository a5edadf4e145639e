"""What a campaign remembers: notes, the search, and who has been there."""

import re

from aiogram.methods import SendPhoto

from bot.handlers import naming
from bot.handlers.calls import queued
from bot.handlers.context import Context
from bot.handlers.origin import text_of
from bot.handlers.registry import Who, command
from bot.reading import keywords, names, search
from bot.reading.text import pattern, visible
from bot.service import memory
from bot.views import memory as views
from bot.views.buttons import button, grid
from bot.views.events import event_text
from bot.views.wording import bold, excerpt, joined, lines
from engine import limits
from engine.events import Illegal, Invalid
from engine.table import notes
from engine.table.state import Note

_AFTER_TITLE = re.compile(r": ?|\n| [—–-] ")
# With a capital, "Secret passage" is a title.
_SECRETLY = re.compile(r"(?:secret|(?i:secretly|тайно|втайне|секретно|скрыто)|секрет|тайна)[:,]?\s+(?=\S)")
_NOT_FOR_PLAYERS = pattern(
    r"\b(?:игрок(?:и|ам) (?:пока )?не |не (?:\w+ )?(?:для )?игрок(?:ам|ов)"
    r"|только для (?:меня|мастера)|gm only|dm only"
    r"|(?:don'?t|do not|never) (?:tell|show) (?:the )?players|players (?:don'?t|do not|must not) know)"
)
TITLE_WORDS = 5
TITLE_LENGTH = 30  # of one that is made of a note's first words


@command("note", Who.MEMBER, "basics", reach="page")
async def note(context: Context) -> None:
    if (marked := _SECRETLY.match(context.text)) or (context.is_gm and _NOT_FOR_PLAYERS.search(context.text)):
        context.secret, context.text = True, context.text[marked.end() if marked else 0 :]
        _keep(context)
        return
    known = {each.id: each for each in _readable(context)}
    titles = {key: each.title for key, each in known.items()}
    key, rest = keywords.keyword(context.text, "remove", "reveal")
    message, replied = context.origin.message, context.origin.replied
    brings = bool(replied or (message and message.photo) or _AFTER_TITLE.search(context.text))
    if key and not brings:
        found = known[naming.one_of(rest, titles)]
        context.do((notes.reveal_note if key == "reveal" else notes.drop_note)(context.user, found.id))
        if key == "reveal" and found.photo:
            _send_picture(context, found.photo, context.table.stored.chat_id, context.table.stored.topic_id)
        elif found.secret and key == "remove":
            context.confide(context.say("done"))
    elif not context.text and not replied:
        await list_notes(context)
    elif not brings and (
        (context.origin.query and context.text.startswith("#"))
        or names.matches(context.text, titles.values(), str)
    ):
        _show(context, known[naming.one_of(context.text, titles)])
    elif not brings and (hidden := _secretly_titled(context)):
        context.confide(
            context.say("note-is-secret", title=hidden.title),
            [[button(context.say.label("button-reveal"), f"note reveal #{hidden.id}")]],
        )
    elif not brings and len(context.text.split()) < 2:
        raise naming.unknown(context.text, titles)
    else:
        _keep(context)


@command("read_note", Who.VIEWER, None, after_end=True)
async def read_note(context: Context) -> None:
    """From the list of notes, which someone who is still making a character reads too."""
    shown = next((each for each in _readable(context) if each.id == context.text), None)
    if shown is None:
        raise Illegal("stale")
    _show(context, shown)


def _secretly_titled(context: Context) -> Note | None:
    """One that the asker has named in the open, where it is not to be shown."""
    return next(
        (each for each in context.game.notes if names.fold(each.title) == names.fold(context.text)), None
    )


def _readable(context: Context) -> list[Note]:
    """In the open not even the title of a secret one is given away."""
    return [each for each in context.game.notes if not (each.secret and context.origin.in_the_open)]


@command("premise", Who.GM, None)
async def premise(context: Context) -> None:
    """A private button keeps what the GM has told the whole group."""
    if not context.origin.query:
        raise Illegal("stale")
    _keep(context, seen=True)


def _keep(context: Context, *, seen: bool = False) -> None:
    """It is secret unless the whole group has `seen` it written."""
    origin, source = context.origin, context.origin.replied or context.origin.message
    title, *more = _AFTER_TITLE.split(context.text, maxsplit=1)
    quoted = text_of(origin.replied) if origin.replied else ""
    pictured = source.photo[-1].file_id if source and source.photo else None
    text = "\n".join(filter(None, ["".join(more).strip(), quoted]))
    if not (text or pictured) or len(title) > limits.NAME or _is_a_clause(title, context.text):
        title, text = "", "\n".join(filter(None, [context.text, quoted]))
    title = " ".join(visible(title).split()) or excerpt(visible(text), TITLE_LENGTH)
    secret = context.secret or not (seen or origin.in_the_open)
    if not title:
        raise Invalid("usage")
    new = Note(
        "",
        title,
        keywords.short(text, limits.NOTE_TEXT),
        context.user,
        context.work.now,
        secret,
        pictured,
        (source.chat.id, source.message_id) if source and not secret else None,
    )
    context.do(notes.keep_note(context.user, new))
    if secret:
        mine = [n for n in context.game.notes if n.secret and n.by == context.user]
        _show(context, next(n for n in mine if names.fold(n.title) == names.fold(title)))


def _is_a_clause(title: str, text: str) -> bool:
    """After so many words, a dash is only part of the sentence."""
    return len(title.split()) > TITLE_WORDS and text[len(title) :].startswith(" ")


def _show(context: Context, shown: Note) -> None:
    say, origin = context.say, context.origin
    mine = context.is_gm or shown.by == context.user
    reveal = [button(say.label("button-reveal"), f"note reveal #{shown.id}")] if shown.secret else []
    rows = [[*reveal, button(say.label("button-drop-note"), f"note remove #{shown.id}")]] if mine else []
    readers = say("note-readers") if shown.secret and not context.is_gm else ""
    (context.confide if shown.secret else context.reply)(lines([views.note_text(shown), readers]), rows)
    if shown.photo:
        # A picture cannot be shown to one member of a group.
        chat, topic = (context.user, 0) if shown.secret else (origin.chat_id, origin.topic_id)
        _send_picture(context, shown.photo, chat, topic)


def _send_picture(context: Context, photo: str, chat: int, topic: int) -> None:
    context.work.send(queued(SendPhoto(chat_id=chat, photo=photo, message_thread_id=topic or None), chat))


@command("notes", Who.VIEWER, "basics", after_end=True, bare=True)
async def list_notes(context: Context) -> None:
    say, met, known = context.say, context.game.met, _readable(context)
    people = say("people-met", names=met, count=len(met)) if met else ""
    context.reply(lines([say("notes-heading", count=len(known)), people]), views.note_buttons(known))


@command("introduce", Who.GM, None)
async def introduce(context: Context) -> None:
    if context.text not in naming.kept_npcs(context.game):
        raise Illegal("stale")
    context.do(notes.introduce(context.text))


@command("find", Who.VIEWER, "basics", after_end=True, unseen=True)
async def find(context: Context) -> None:
    say, game, words = context.say, context.game, search.words_of(context.text)
    if not 0 < len(words) <= search.MOST_WORDS:
        raise Invalid("usage")
    private = context.voice.can_confide
    kept = [(views.note_title(n), n.text) for n in game.notes if private or not n.secret]
    kept += [(f"🔒 {npc.sheet.name}", npc.sheet.description) for npc in game.npcs if private]
    noted = [
        lines([bold(title), views.snippet_text(search.snippet(text, words) or (excerpt(text, 200), "", ""))])
        for title, text in kept
        if search.snippet(f"{title} {text}", words)
    ]
    if private:
        whispered = await memory.whispers(context.work, context.table.stored.id, game, context.user, words)
        noted += [event_text(say, event) for event in whispered]
    hits, more = await memory.find(context.work, context.table.stored.id, words)
    found = [*noted[: memory.MOST_HITS], *(views.hit_text(say, hit) for hit in hits)]
    text = (
        joined([*found, say("found-more") if more else ""], "\n\n")
        if found
        else say("found-nothing", text=excerpt(context.text, 100))
    )
    (context.confide if private else context.reply)(text)


@command("players", Who.GM, "gm-seats", after_end=True, unseen=True, bare=True)
async def players(context: Context) -> None:
    say, game, game_id = context.say, context.game, context.table.stored.id
    if not game.seats:
        raise Illegal("no-players")
    posts, misses = (
        await context.work.searching.attendance(game_id),
        await memory.misses(context.work, game_id, game),
    )
    moves = grid(button(say.label("button-for", who=seat.name), f"for #{seat.id}") for seat in game.seats)
    context.menu(
        views.players_text(say, game, posts, misses),
        [[button(say.label("button-all-sheets"), "sheet all")], *moves],
    )
