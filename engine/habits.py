"""Noting what fighters do, so that the bot can keep to their ways."""

from dataclasses import replace

from engine.fight import Move, SomeFight
from engine.orders import Habit
from engine.risus import moves as risus
from engine.rw import moves as rw
from engine.rw.fight import RwFight

PICKS_KEPT = 5  # of a player's own, from which their usual cliché or trait is told


def habit_after(habit: Habit, fight: SomeFight, who: str, move: Move) -> Habit:
    if isinstance(move, rw.Support):  # it does not end the turn
        return habit
    target = move.target if isinstance(move, risus.Attack | rw.Attack) else habit.target
    stepped = isinstance(move, rw.Go) and isinstance(fight, RwFight)
    return replace(habit, target=target, came_from=fight.fighter(who).zone if stepped else None)


def picks_after(picks: tuple[str, ...], move: Move) -> tuple[str, ...]:
    """The clichés that a player has lately attacked with, or the traits that they have entered with."""
    match move:
        case risus.Attack(cliche=name) | rw.Enter(trait=name):
            return (*picks, name)[-PICKS_KEPT:]
    return picks


def usual(picks: tuple[str, ...]) -> str | None:
    """The most frequent; of equals, the latest."""
    return max(reversed(picks), key=picks.count, default=None)
