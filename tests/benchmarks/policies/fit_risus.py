"""Refit `policies.risus.ring.FORECAST`: python -m tests.benchmarks.policies.fit_risus

Random duels are solved and bigger fights are played out. The numbers move on from the present ones.
"""

from dataclasses import replace
from random import Random
from statistics import fmean

import numpy as np

from engine.orders import Orders
from policies.clock import Clock
from policies.risus import duel
from policies.risus.matrix import equilibrium
from policies.risus.odds import play_out
from policies.risus.ring import FORECAST, Ring
from policies.search import prepare
from tests.policies.fights import risus_fight

SIZES = (2, 2, 2, 3, 4, 4, 5, 6, 6, 8, 8, 12)
FIGHTS = 300


def worn_down(random, fight):
    for fighter in fight.fighters:
        sheet = fighter.sheet
        for cliche in sheet.abilities:
            sheet = sheet.with_ability(
                cliche.losing(random.randrange(cliche.current) * (random.random() < 0.4))
            )
        fight = fight.with_fighter(replace(fighter, sheet=sheet))
    return fight


def chance(fight, picks):
    """That of the first fighter's side, with everyone bold."""
    hero = fight.fighters[0]
    if len(fight.fighters) == 2 and (solution := duel.solve(fight, hero, "bold", Clock(0.1))):
        return equilibrium(solution.payoffs[None]).value[0]
    orders = {fighter.id: Orders("bold") for fighter in fight.fighters}
    endings = [ending for _ in range(2) for ending in play_out(fight, orders, Clock(60), picks)]
    return fmean(any(fight.fighter(who).side == hero.side for who in ending.standing) for ending in endings)


def error(thumb, chances):
    return fmean((Ring(fight, thumb).forecast(0) - won) ** 2 for fight, won in chances.items()) ** 0.5


def main():
    prepare()
    random, picks = Random(1), np.random.default_rng(1)
    fresh = (risus_fight(random, random.choice(SIZES), random.choice((3, 3, 5))) for _ in range(FIGHTS))
    chances = {fight: chance(fight, picks) for fight in (worn_down(random, fight) for fight in fresh)}
    best, least = FORECAST, error(FORECAST, chances)
    for step in (1.4, 1.2, 1.2, 1.1, 1.1):
        for name in best._fields:
            for factor in (step, 1 / step):
                tried = best._replace(**{name: round(getattr(best, name) * factor, 2)})
                if (found := error(tried, chances)) < least:
                    best, least = tried, found
                    break
    print(f"Thumb{tuple(best)} is off by {100 * least:.1f} points")


if __name__ == "__main__":
    main()
