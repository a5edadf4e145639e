"""The past: a returning player's recap, and the GM's log."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import wrap

from bot.reading.routines import INLINE
from bot.service.codec import events_of
from bot.service.history import stands, undone_versions
from bot.service.secrecy import events_for
from bot.store.records import LogRow, Post
from bot.views.blows import is_blow
from bot.views.events import PASSING, deeds_text
from bot.views.memory import linked
from bot.views.passages import folded_lines, paragraphs
from bot.views.wording import Html, Wording, bold, escaped, excerpt, joined, lines
from engine.table.state import Game

POST_EXCERPT = 280
CAST_EXCERPT = 60
FOLDED_LINE = 900
TURNING = (
    "scene",
    "fight-started",
    "fight-over",
    "split",
    "merged",
    "patch-words",
    "note-revealed",
    "yields",
)
IN_THEIR_NAME = ("automove", "goes-along")
# The board and the sheets say how things stand now.
BYGONE = ("goes-along", "mood", "mood-lifts", "away", "back", "passed", "terms-set")
ASKING = ("check-called", "contest-called", "automove")  # these belong with the dice
OPEN_ENTRIES = 6  # of a long recap: the latest, and any whispers. The rest is folded.
MOST_EARLIER = 1000  # lines
MOST_DICE = 20  # lines between two posts

Entry = tuple[tuple[int, int], Html]  # its place in time, and its text


def recap_text(
    say: Wording,
    game: Game,
    user: int,
    reader: int | None,
    rows: Sequence[LogRow],
    posts: Sequence[Post],
    most: int,
) -> Html:
    """For `user`, with the secrets that `reader` may see.

    The dice are folded where they were rolled, and the bookkeeping under it all.
    """
    undone = undone_versions(rows)
    story: list[Entry] = []
    dice: list[Entry] = []
    books: list[Entry] = []
    introduced: set[object] = set()
    whispered: set[tuple[int, int]] = set()
    played, seat = 0, game.seat_of(user)
    for row in (row for row in rows if stands(row, undone)):
        events = [event for event in events_for(game, reader, row) if event.kind not in (*PASSING, "undone")]
        mine = any(event.kind in IN_THEIR_NAME and event.facts["user"] == user for event in events)
        played += mine
        events = [e for e in events if not e.kind.startswith("breach-")]
        events = [e for e in events if e.kind not in BYGONE and (mine or e.facts.get("cause") != "plan")]
        if text := paragraphs(
            say, [events], lambda event: deeds_text(say, [event]), fold=False, introduced=introduced
        ):
            fell = any(event.kind == "out" and seat and event.facts["who"] == seat.name for event in events)
            whispered |= {(row.version, 0) for event in events if event.kind.startswith("whisper-")}
            told_for_them = mine and not any(map(is_blow, events))  # blows fold, as anyone's do
            if told_for_them or fell or any(event.kind in TURNING or event.secret_to for event in events):
                story.append(((row.version, 0), text))
            elif row.dice or any(event.kind in ASKING or is_blow(event) for event in events):
                dice.append(((row.version, 0), text))
            else:
                books.append(((row.version, 0), text))
    story += [((post.version, post.id), post_text(say, post)) for post in posts]
    if not (story or dice or books):
        return say("recap-nothing")
    story.sort()
    hidden = max(0, len(story) - most)
    heading = say("recap-heading", played=played, hidden=hidden)
    dice, books = ([each for each in some if not hidden or each > story[hidden]] for some in (dice, books))
    folded = lines([say("recap-books"), _folded(books, most)]) if books else ""
    return joined([heading, *_shortened(say, story[hidden:], dice, whispered), folded], "\n\n")


def _shortened(
    say: Wording, story: list[Entry], dice: list[Entry], kept: set[tuple[int, int]]
) -> Iterator[Html]:
    if len(story) > 2 * OPEN_ENTRIES:
        earlier = {each for each in (*story, *dice) if each < story[-OPEN_ENTRIES] and each[0] not in kept}
        story, dice = ([each for each in some if each not in earlier] for some in (story, dice))
        yield lines([say("recap-earlier"), _folded(sorted(earlier), MOST_EARLIER)])
    yield from _in_order(story, dice)


def _in_order(story: list[Entry], dice: list[Entry]) -> Iterator[Html]:
    rolled = set(dice)
    for are_dice, run in groupby(sorted([*story, *dice]), rolled.__contains__):
        entries = list(run)
        yield from [_folded(entries, MOST_DICE)] if are_dice else (text for _, text in entries)


def _folded(entries: Iterable[Entry], most: int) -> Html:
    told = [Html(line) for _, text in entries for line in text.splitlines() if line]
    return lines(folded_lines([*[Html("…")] * (len(told) > most), *told[-most:]]))


def post_text(say: Wording, post: Post) -> Html:
    """A long one is folded, or for a player's cut short. Its author's name leads to the message."""
    who = linked(post.author, post.chat_id, post.message_id)
    text = INLINE.sub(r"🎲\1", post.text)
    if post.kind == "player" or len(text) <= POST_EXCERPT:
        return say("recap-post", who=who, text=excerpt(text, POST_EXCERPT) or "🖼")
    parts = [escaped(part) for line in text.splitlines() for part in wrap(line, FOLDED_LINE)]
    return lines([say("recap-post", who=who, text=""), *folded_lines(parts)])


def introduction(say: Wording, game: Game, premise: Sequence[Post]) -> Html:
    """For a newcomer: how it began, who is in it, and where it stands."""
    cast = [
        joined([bold(seat.name), excerpt(game.sheet(seat.id).as_it_stands, CAST_EXCERPT)], " — ")
        for seat in game.seats
    ]
    scene = say("recap-scene", title=game.scene) if game.scene else ""
    return joined(
        [
            bold(game.title),
            *(post_text(say, post) for post in premise),
            lines([say("recap-cast"), *cast]),
            scene,
        ],
        "\n\n",
    )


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
