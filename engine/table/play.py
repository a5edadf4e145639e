"""The one function through which every command goes, whoever gives it."""

from engine.dice import Dice
from engine.events import Event
from engine.schedule import Calendar
from engine.table import rounds
from engine.table.command import Act, Command
from engine.table.state import Game


def play(game: Game, command: Command, dice: Dice, now: int, calendar: Calendar) -> tuple[Game, list[Event]]:
    """Return the new game and what happened, or raise a `Refusal`."""
    act = Act(now, dice, calendar)
    return rounds.proceed(command.run(game, act), act), act.events
