"""Odds against fights that the engine plays out: python -m tests.benchmarks.policies.calibration SYSTEM

Random fights get their odds, with everyone steady or everyone bold. The search then plays each a few times.
Forecasts are grouped by size, and each group's mean is set beside how often the thing happened.
"""

from random import Random
from statistics import fmean

import typer

from engine.dice import RandomDice
from engine.orders import Orders
from policies.arena import by_search, course
from policies.odds import odds
from policies.search import prepare
from tests.policies import fights

BANDS = ((0, 0.2), (0.2, 0.5), (0.5, 0.8), (0.8, 1.01))


def proposed(random, system):
    size = random.choice((2, 3, 4, 4, 5, 6))
    if system == "risus":
        return fights.risus_fight(random, size, random.choice((3, 4)))
    zones = random.random() < 0.3
    return fights.rw_fight(random, size, fights.rw_terms(random, zones), random.randint(0, 1), armed=zones)


def report(what, forecasts):
    for low, high in BANDS:
        if band := [pair for pair in forecasts if low <= pair[0] < high]:
            said, seen = map(fmean, zip(*band, strict=True))
            print(f"{what} from {low:.0%}: forecast {said:.1%}, happened {seen:.1%} of {len(band)}")


def main(system: str, count: int = 100, plays: int = 6, seconds: float = 0.4, move_seconds: float = 0.01):
    prepare()
    random, player, wins, risks, lengths = Random(1), by_search(move_seconds), [], [], []
    for _ in range(count):
        fight, stance = proposed(random, system), random.choice(("bold", "steady"))
        orders = {fighter.id: Orders(stance) for fighter in fight.fighters}
        forecast = odds(fight, orders, seconds, 1)
        for _ in range(plays):
            *_, last = course(
                fight, dict.fromkeys(forecast.chances, player), orders, RandomDice(random), random
            )
            winner = last.outcome() and last.outcome().winner
            wins += [(chance, side == winner if winner else 0.5) for side, chance in forecast.chances.items()]
            risks += [(forecast.risks[fighter.id], fighter.status == "out") for fighter in last.fighters]
            lengths.append((forecast.turns, last.turn - 1))
    report("chance", wins)
    report("risk", risks)
    print("turns: forecast {:.1f}, played {:.1f}".format(*map(fmean, zip(*lengths, strict=True))))


if __name__ == "__main__":
    typer.run(main)
