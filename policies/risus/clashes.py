"""How one Risus clash is likely to go, as a player reckons it: against the enemy's usual roll."""

from functools import lru_cache

import numpy as np

from engine.dice import Pool
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import RisusMove
from engine.sheet import Ability
from policies.arrays import totals


def best_cliche(fight: RisusFight, fighter: RisusFighter) -> Ability:
    return max(fight.cliches(fighter), key=lambda cliche: fight.pool(fighter, cliche, 0).mean)


def usual_roll(fight: RisusFight, fighter: RisusFighter) -> Pool:
    """Their best cliché, unpumped."""
    return fight.pool(fighter, best_cliche(fight, fighter), 0)


def roll_of(fight: RisusFight, fighter: RisusFighter, move: RisusMove) -> Pool:
    return fight.pool(fighter, fighter.sheet.ability(move.cliche), move.pump)


@lru_cache(maxsize=4096)
def chance_to_beat(mine: Pool, theirs: Pool) -> float:
    """`Pool.chance_to_beat`, without its big fractions."""
    my_totals, below = totals(mine.groups), np.concatenate(([0], totals(theirs.groups).cumsum()))
    beaten = np.clip(np.arange(len(my_totals)) + mine.bonus - theirs.bonus, 0, len(below) - 1)
    return min(1.0, float(my_totals @ below[beaten]))


def on_last_die(fight: RisusFight, fighter: RisusFighter) -> bool:
    """Whether one more lost clash puts them out, whichever cliché they roll."""
    return not fighter.advantage and all(cliche.current == 1 for cliche in fight.cliches(fighter))
