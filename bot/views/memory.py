"""Notes, what a search has found, and the players' attendance."""

from collections.abc import Mapping, Sequence

from bot.service.memory import Hit
from bot.views.buttons import Button, button, grid
from bot.views.sheets import seat_notes
from bot.views.wording import Html, Wording, bold, escaped, joined, lines
from engine.table.state import Game, Note

SUPERGROUPS = -(10**12)


def linked(text: str, chat_id: int, message_id: int) -> Html:
    """Only a supergroup's messages have addresses."""
    if chat_id > SUPERGROUPS or message_id <= 0:
        return escaped(text)
    return Html(f'<a href="https://t.me/c/{SUPERGROUPS - chat_id}/{message_id}">{escaped(text)}</a>')


def note_title(note: Note) -> str:
    return f"{'🔒' if note.secret else '📌'} {note.title}"


def note_text(note: Note) -> Html:
    title = linked(note_title(note), *note.source) if note.source else note_title(note)
    return lines([bold(title), note.text])


def note_buttons(notes: Sequence[Note]) -> list[list[Button]]:
    return grid(button(note_title(note), f"read_note {note.id}") for note in reversed(notes))


def snippet_text(snippet: tuple[str, str, str]) -> Html:
    before, hit, after = (part.replace("\n", " ") for part in snippet)
    return joined([before, bold(hit) if hit else "", after], "")


def hit_text(say: Wording, hit: Hit) -> Html:
    post = hit.post
    heading = joined(
        [linked(say.date(post.at), post.chat_id, post.message_id), hit.scene, post.author], " · "
    )
    return lines([heading, snippet_text(hit.snippet)])


def players_text(
    say: Wording, game: Game, posts: Mapping[int, tuple[int, int]], misses: Mapping[object, int]
) -> Html:
    cards = []
    for seat in game.seats:
        user = seat.player.user if seat.player else 0
        count, last = posts.get(user, (0, 0))
        record = say(
            "players-record", posts=count, missed=misses.get(user, 0), step=seat.step, last=say.time(last)
        )
        heading = joined(
            [bold(seat.name), seat.player.name if seat.player else "", *seat_notes(say, game, seat)], " · "
        )
        cards.append(lines([heading, record if seat.player else ""]))
    return joined(cards, "\n\n")
