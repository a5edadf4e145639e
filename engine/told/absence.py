"""Events about absence, and what the bot does meanwhile."""

from collections.abc import Sequence
from typing import Unpack

from engine.events import kind
from engine.told.facts import Dates, Player


@kind("automove")
def automove(*, cause: str, round: int, turn: int, written: int = 0, **whose: Unpack[Player]) -> None: ...


@kind("away")
def away(*, until: int, dated: int, reason: str, offstage: int, **whose: Unpack[Player]) -> None: ...


@kind("back")
def back(**whose: Unpack[Player]) -> None: ...


@kind("auto-set")
def auto_set(*, who: str, on: int) -> None: ...


@kind("passed")
def passed(*, who: str) -> None: ...


@kind("routine")
def routine(*, who: str, text: str, line: int, lines: int, condition: str) -> None: ...


@kind("rolled-for")
def rolled_for(*, who: str) -> None: ...


@kind("nothing-to-roll")
def nothing_to_roll(*, who: str) -> None: ...


@kind("goes-along")
def goes_along(*, cause: str, round: int, **whose: Unpack[Player]) -> None: ...


@kind("mood")
def mood(
    *,
    mood: str,
    penalty: int,
    system: str,
    users: Sequence[int],
    names: Sequence[str],
    then: str = "",
    **whose: Unpack[Player],
) -> None: ...


@kind("mood-lifts")
def mood_lifts(
    *,
    mood: str,
    penalty: int,
    system: str,
    users: Sequence[int],
    names: Sequence[str],
    **whose: Unpack[Player],
) -> None: ...


@kind("away-ahead")
def away_ahead(*, since: int, until: int, dated: int, reason: str, **whose: Unpack[Player]) -> None: ...


@kind("away-called-off")
def away_called_off(**whose: Unpack[Player]) -> None: ...


@kind("hiatus")
def hiatus(*, ahead: int, reason: str, **dates: Unpack[Dates]) -> None: ...


@kind("hiatus-called-off")
def hiatus_called_off() -> None: ...
