"""The chronicle as a book: one HTML file with no script, and nothing fetched from outside."""

from collections.abc import AsyncIterable, AsyncIterator
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bot.chronicle.cover import cover_lines
from bot.chronicle.markup import HTML, printable
from bot.chronicle.story import Chapter, Piece
from bot.chronicle.volumes import Edition, Volume, Written
from bot.store.records import Post
from bot.views.wording import Wording
from engine.table.state import Game

INKS = 6  # colours for authors and sides, in book.css


def book(say: Wording, game: Game, pieces: AsyncIterable[tuple[Piece, str | None]]) -> Edition:
    def covers(volume: Volume) -> tuple[str, str]:
        lines = cover_lines(say, game, volume)
        return _macros().front(say, game.title, lines, volume), _macros().back(say, volume)

    return Edition("html", _entries(say, pieces), covers, "\n")


async def _entries(say: Wording, pieces: AsyncIterable[tuple[Piece, str | None]]) -> AsyncIterator[Written]:
    inks: dict[int, int] = {}
    album, chapters = None, 0
    async for piece, picture in pieces:
        if isinstance(piece, Post):
            ink = inks.setdefault(piece.user_id, len(inks) % INKS) if piece.kind == "player" else None
            signed = not album or piece.media_group_id != album
            yield Written(_macros().post(say, piece, picture, ink, signed), at=piece.at)
        elif isinstance(piece, Chapter):
            chapters += 1
            anchor = f"chapter-{chapters}"
            yield Written(_macros().chapter(say, piece, anchor), chapter=(anchor, piece.title))
        else:
            yield Written(getattr(_macros(), type(piece).__name__.lower())(say, piece))
        album = piece.media_group_id if isinstance(piece, Post) else None


@cache
def _macros() -> Any:
    """The template's macros: one for each kind of piece, named after it."""
    environment = Environment(
        loader=PackageLoader("bot.chronicle"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters["formatted"] = lambda post: Markup(HTML.post(post))
    environment.filters["own"] = lambda markup: Markup(HTML.own(markup))
    return environment.get_template("book.html").make_module({"INKS": INKS})
