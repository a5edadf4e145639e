"""The chronicle as BBCode, in the tags that forums have in common."""

from collections.abc import AsyncIterable

from bot.chronicle.chart import Chart
from bot.chronicle.cover import cover_lines
from bot.chronicle.markup import BBCODE
from bot.chronicle.story import Chapter, Character, Note, Piece, Rolls, Round
from bot.chronicle.volumes import Edition, Volume, Written
from bot.store.records import Post
from bot.views.wording import Wording
from engine.table.state import Game

BARS = "▁▂▃▄▅▆▇█"


def bbcode(say: Wording, game: Game, pieces: AsyncIterable[Piece]) -> Edition:
    def covers(volume: Volume) -> tuple[str, str]:
        about = BBCODE.text("\n".join(cover_lines(say, game, volume)))
        back = "" if volume.last else f"\n\n[i]{say.label('chronicle-continued', part=volume.number + 1)}[/i]"
        return f"[b]{BBCODE.text(game.title)}[/b]\n{about}\n\n", f"{back}\n"

    entries = (Written(_text(say, p), at=p.at if isinstance(p, Post) else None) async for p in pieces)
    return Edition("txt", entries, covers, "\n\n")


def _text(say: Wording, piece: Piece) -> str:
    match piece:
        case Post():
            picture = f"[i]({say.label('chronicle-picture')})[/i]" if piece.photo else ""
            byline = f"[b]{BBCODE.text(piece.author)}[/b] · {say.date(piece.at)}"
            return "\n".join(filter(None, (byline, picture, BBCODE.post(piece))))
        case Chapter():
            return f"[b][u]{BBCODE.text(piece.title)}[/u][/b]"
        case Round():
            return f"[i]— {BBCODE.text(piece.title)} —[/i]"
        case Note():
            marked = piece.tone in ("automatic", "secret")
            mark = f"[b]{say.label(f'chronicle-{piece.tone}')}[/b]\n" if marked else ""
            return f"[quote]{mark}{BBCODE.own(piece.text)}[/quote]"
        case Rolls():
            return "[spoiler]" + "\n".join(map(BBCODE.own, piece.lines)) + "[/spoiler]"
        case Chart():
            sides = (f"{BBCODE.text(lineup)}: {_sparkline(percents)}" for lineup, percents in piece.percents)
            return "\n".join((f"[i]{say.label('chronicle-chart')}[/i]", *sides))
        case Character():
            player = BBCODE.text(say.label("chronicle-player", player=piece.player))
            return BBCODE.own(piece.sheet) + (f"\n[i]{player}[/i]" if piece.player else "")


def _sparkline(percents: list[int]) -> str:
    bars = "".join(BARS[round(percent / 100 * (len(BARS) - 1))] for percent in percents)
    return f"{percents[0]}% {bars} {percents[-1]}%"
