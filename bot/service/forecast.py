"""How long a fight is likely to take, in calendar days."""

from math import ceil

from bot.service.table import CALENDAR
from engine.table.state import Battle, Game
from policies.request import Odds

DAY = 24 * 3600
MOST_ROUNDS = 200
# A player who looks in once a day finds their turn waiting for half a round, on average.
ROUNDS_A_TURN = 0.5


def rounds_needed(game: Game, battle: Battle, odds: Odds) -> tuple[float, float]:
    """The rounds that it would take with plans, and without. Only the players' turns take time."""
    if battle.fight.simultaneous:
        return odds.turns, odds.turns
    turns = [odds.turns_of.get(seat.id, 0.0) for seat in game.seats]
    unplanned = 1 + sum(turns) * ROUNDS_A_TURN
    planned = 1 + max(turns, default=0) / (game.settings.planned_turns + 1)
    return min(planned, unplanned) if game.settings.planned_turns else unplanned, unplanned


def days_for(game: Game, rounds: float, now: int) -> int:
    end = now
    for _ in range(min(MOST_ROUNDS, max(1, round(rounds)))):
        end = CALENDAR.deadline(game.schedule, end, game.settings.min_notice)
    return ceil((end - now) / DAY)
