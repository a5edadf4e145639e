"""Looking back: the recap, the chronicle, and secrets that wait behind a button."""

from itertools import dropwhile, takewhile

from bot.handlers import unopened
from bot.handlers.areas import memory
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.handlers.voice import TOAST_LENGTH, texts
from bot.reading import keywords
from bot.service import codec
from bot.service.secrecy import may_see
from bot.store.records import LogRow, Outgoing, Post
from bot.views.blows import is_blow
from bot.views.buttons import button
from bot.views.events import event_text
from bot.views.history import introduction, recap_text
from bot.views.splitting import units
from bot.views.wording import joined, lines, plain
from engine.events import Event, Illegal

RECAP_ENTRIES = 40
NEWCOMER_ENTRIES = 8
PREMISE_POSTS = 3
ABSENT = ("automove", "goes-along", "away", "mood")
JUST_BACK_SECONDS = 12 * 3600
NEW_SECONDS = 36 * 3600
RECAP_REACH = 600  # log rows
OPENED_AT_ONCE = 50  # log rows


@command("recap", Who.VIEWER, "basics", after_end=True, unseen=True)
async def recap(context: Context) -> None:
    """Since the asker's last post or move; or with a number, that many of the latest entries."""
    work, stored = context.work, context.table.stored
    if context.text and not keywords.is_number(context.text):
        await memory.find(context)
        return
    most = keywords.number(context.text, 1, 200) if context.text else RECAP_ENTRIES
    posts = await work.posts_since(stored.id, max(0, stored.version - RECAP_REACH), limit=5000)
    rows = await work.log_since(stored, max(0, stored.version - RECAP_REACH), diffs=False)
    newcomer = not context.text and not context.is_gm and not await work.last_post(stored.id, context.user)
    newcomer |= not context.text and _has_just_come(context, posts, rows)
    if last := None if context.text or newcomer else _last_heard(context, posts, rows):
        posts = [post for post in posts if post.id > last.id]
        rows = [row for row in rows if row.version > last.version]
    # In the open, and with no way to answer in private, the recap simply leaves the secrets out.
    reader = context.user if context.voice.can_confide else None
    long = newcomer and len(posts) > NEWCOMER_ENTRIES
    text = recap_text(
        context.say, context.game, context.user, reader, rows, posts, NEWCOMER_ENTRIES if long else most
    )
    if newcomer:
        first = await work.posts_since(stored.id, 0, limit=50) if long else []
        opening = takewhile(
            lambda post: post.kind != "player", dropwhile(lambda post: post.kind == "player", first)
        )
        text = joined([introduction(context.say, context.game, list(opening)[:PREMISE_POSTS]), text], "\n\n")
    notes = [[button(context.say.label("button-notes"), "notes")]] if newcomer and context.game.notes else []
    earlier = (
        [[button(context.say.label("button-earlier"), f"recap {RECAP_ENTRIES}")]] if last or long else []
    )
    (context.confide if reader else context.reply)(text, [*notes, *earlier])


def _has_just_come(context: Context, posts: list[Post], rows: list[LogRow]) -> bool:
    """A late joiner's first posts are no sign that they have read the rest."""
    lately = (row for row in rows if context.work.now - row.at < NEW_SECONDS)
    joined_at = [
        row.version
        for row in lately
        for e in codec.events_of(row)
        if e.kind == "approved" and e.facts["user"] == context.user
    ]
    return bool(joined_at and posts and posts[0].version < joined_at[0])


def _last_heard(context: Context, posts: list[Post], rows: list[LogRow]) -> Post | None:
    """The asker's last post. If they have only just come back, it is the last before they were played for."""
    own = [post for post in posts if post.user_id == context.user]
    events = ((row, event) for row in rows for event in codec.events_of(row))
    gone = [row.version for row, e in events if e.kind in ABSENT and e.facts.get("user") == context.user]
    since = [post for post in own if gone and post.version >= gone[-1]]
    if since and context.work.now - since[0].at < JUST_BACK_SECONDS:
        own = own[: -len(since)]
    return own[-1] if own else None


@command("export", Who.VIEWER, "basics", after_end=True, nameless=True)
async def export(context: Context) -> None:
    secrets, rest = keywords.flag(context.text, "secret")
    if secrets and not context.is_gm:
        raise Illegal("not-gm")
    if secrets and any(context.user not in screen.keepers for screen in context.game.screens):
        raise Illegal("behind-the-screen")
    kind, origin, game = (
        keywords.choice(rest or "html", "html", "bbcode", "json"),
        context.origin,
        context.table.stored.id,
    )
    if secrets and not origin.private and not context.confirmed:
        context.ask(context.say("ask-reveal"), f"export {kind} secrets")
        return
    await context.ration()
    (failed,) = texts(origin.chat_id, origin.topic_id, context.say("export-failed"))
    job = {"game": game, "format": kind, "secrets": secrets}
    context.work.send(
        Outgoing.files(
            origin.chat_id, job, {"message_thread_id": origin.topic_id or None}, game_id=game, fallback=failed
        )
    )
    context.voice.flash(context.say("export-started"))


@command("open", Who.VIEWER, None, after_end=True)
async def open_secret(context: Context) -> None:
    """Show the secrets in some rows of the log to someone who may see them."""
    text = lines(
        event_text(context.say, event)
        for version, event in await _events(context)
        if event.secret_to is not None and may_see(context.game, context.user, event, version)
    )
    if not text:
        raise Illegal("not-for-you")
    await unopened.opened(context, keywords.number(context.text.split()[0], 0, 10**9))
    _show(context, text)


@command("rolls", Who.VIEWER, None, after_end=True)
async def rolls(context: Context) -> None:
    """Show the dice behind the fight's lines in some rows of the log."""
    rolled = [event for _, event in await _events(context) if is_blow(event) and event.secret_to is None]
    if not rolled:
        raise Illegal("stale")
    _show(context, lines(event_text(context.say, event) for event in rolled))


async def _events(context: Context) -> list[tuple[int, Event]]:
    first, last = (keywords.number(word, 0, 10**9) for word in keywords.first_word(context.text))
    rows = await context.work.log_since(
        context.table.stored, first - 1, limit=max(0, min(OPENED_AT_ONCE, last - first + 1)), diffs=False
    )
    return [(row.version, event) for row in rows for event in codec.events_of(row)]


def _show(context: Context, text: str) -> None:
    # An alert is the one private answer that Telegram is sure to deliver.
    if units(plain(text)) <= TOAST_LENGTH:
        context.voice.flash(text, alert=True)
    else:
        context.confide(text)
