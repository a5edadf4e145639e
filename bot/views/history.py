"""The past: a returning player's recap, and the GM's log."""

from collections.abc import Sequence
from functools import partial

from bot.service.codec import events_of
from bot.service.history import stands, undone_versions
from bot.service.secrecy import events_for
from bot.store.records import LogRow, Post
from bot.views.events import PASSING, deeds_text, event_text
from bot.views.passages import paragraphs
from bot.views.wording import Html, Wording, excerpt, joined, lines
from engine.table.state import Game

POST_EXCERPT = 280
IN_THEIR_NAME = ("automove", "goes-along")


def recap_text(
    say: Wording,
    game: Game,
    user: int,
    reader: int | None,
    rows: Sequence[LogRow],
    posts: Sequence[Post],
    most: int,
) -> Html:
    """For `user`, with the secrets that `reader` may see."""
    undone = undone_versions(rows)
    entries: list[tuple[tuple[int, int], Html]] = []
    played = 0
    for row in rows:
        events = [event for event in events_for(game, reader, row) if event.kind not in (*PASSING, "undone")]
        if stands(row, undone) and (text := paragraphs(say, [events], partial(event_text, say), fold=False)):
            played += any(event.kind in IN_THEIR_NAME and event.facts["user"] == user for event in events)
            entries.append(((row.version, 0), text))
    for post in posts:
        text = say("recap-post", who=post.author, text=excerpt(post.text, POST_EXCERPT) or "🖼")
        entries.append(((post.version, post.id), text))
    if not entries:
        return say("recap-nothing")
    texts = [text for _, text in sorted(entries)]
    heading = say("recap-heading", played=played, hidden=max(0, len(texts) - most))
    return joined([heading, *texts[-most:]], "\n\n")


def log_text(say: Wording, game: Game, rows: Sequence[LogRow]) -> Html:
    undone = undone_versions(rows)
    people = {
        person.user: person.name for person in (*game.gms, *(seat.player for seat in game.seats)) if person
    }

    def entry(row: LogRow) -> Html:
        heading = say(
            "log-row",
            version=str(row.version),
            at=say.time(row.at),
            by=people.get(row.by, str(row.by)) if row.by else "🤖",
            undone=not stands(row, undone),
        )
        told = deeds_text(say, events_of(row)) or Html(f"<code>{row.command['name']}</code>")
        dice = [f"d{sides}: {' '.join(map(str, faces))}" for sides, faces in row.dice]
        return lines([heading, told, f"🎲 {'; '.join(dice)}" if dice else ""])

    return joined(map(entry, rows), "\n\n")
