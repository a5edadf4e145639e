"""A fight's odds, for the GM."""

from bot.service.forecast import days_for, rounds_needed
from bot.views.fights import side_mark
from bot.views.wording import Html, Wording, lines
from engine.table.state import Battle, Game
from policies.request import Odds


def percent(chance: float, exact: bool) -> str:
    """An estimate is never shown as exact, nor as a certainty."""
    return f"{round(100 * chance)}%" if exact else f"≈{min(99, max(1, round(100 * chance)))}%"


def odds_text(say: Wording, game: Game, battle: Battle, odds: Odds, now: int) -> Html:
    fight = battle.fight
    told = [say("odds-heading")]
    for side, chance in odds.chances.items():
        told.append(say("odds-side", mark=side_mark(fight, side), chance=percent(chance, odds.exact)))
        told += [
            say("odds-risk", who=fighter.name, risk=percent(odds.risks[fighter.id], odds.exact))
            for fighter in fight.standing()
            if fighter.side == side
        ]
    planned, unplanned = (days_for(game, rounds, now) for rounds in rounds_needed(game, battle, odds))
    told.append(say("odds-length", days=planned, unplanned=0 if unplanned == planned else unplanned))
    return lines(told)
