"""What the first page of the book, and of the BBCode, says about the game."""

from babel.dates import format_date

from bot.chronicle.volumes import Volume
from bot.views.wording import Wording
from engine.table.state import Game
from scheduler.calendar import local_day


def cover_lines(say: Wording, game: Game, volume: Volume) -> list[str]:
    days = dict.fromkeys(local_day(at, say.zone) for at in (volume.since, volume.until) if at is not None)
    lines = [
        "" if volume.whole else say.label("chronicle-part", part=volume.number),
        say.label(
            "chronicle-led-by", system=game.system, gms=[gm.name for gm in game.gms], count=len(game.gms)
        ),
        " — ".join(format_date(day, "long", locale=say.language) for day in days),
        say.label("chronicle-posts", count=volume.posts),
    ]
    return [line for line in lines if line]
