"""A Risus duel solved outright: one matrix game for each pair of states, from the last die upwards."""

from math import comb, prod
from typing import NamedTuple

import numpy as np

from engine.fight import GOT_AWAY, WIN_WEIGHT, Stance
from engine.risus.clash import CRITICAL_MARGIN, MOST_DICE_LOST
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import RisusMove
from policies.arrays import Floats, Ints
from policies.clock import Clock
from policies.risus.corner import FAILURE, SUCCESS, Corner, cell_count, most_wear
from policies.risus.matrix import value_with_repeats

# Past these the tables would not fit the worker's memory, however long it may think.
MOST_CELLS = 50_000  # of one corner
MOST_ROLL_PAIRS = 80_000
MOST_TOTAL = 400
MOST_WEAR = 12
SECONDS_A_CELL = 3e-8  # of a payoff matrix, at best: what would take too long even so is not begun
GAMES_AT_ONCE = 600


class Solution(NamedTuple):
    moves: list[RisusMove]
    payoffs: Floats  # [move, the enemy's order]
    exact: bool


def solve(fight: RisusFight, me: RisusFighter, stance: Stance, clock: Clock) -> Solution | None:
    """First with no armour wear, then with as much of it as time allows. None if even that is too big."""
    (enemy,) = fight.enemies(me)
    full = max(most_wear(me), most_wear(enemy))
    wears = [wear for wear in range(min(full, MOST_WEAR) + 1) if _fits_memory(fight, (me, enemy), wear)]
    cells = [cell_count(fight, me, wear) * cell_count(fight, enemy, wear) for wear in wears]
    if not wears or SECONDS_A_CELL * cells[0] > clock.left:
        return None
    best, wear = None, 0
    while wear in wears:
        before = clock.spent
        mine = Corner(fight, me, wear, may_flee=stance != "bold")
        payoffs = _Duel(mine, Corner(fight, enemy, wear, may_flee=False), stance).first_round(clock)
        if payoffs is None:
            break
        best = Solution(mine.moves, payoffs, wear == full)
        affordable = cells[wear] * clock.left / (clock.spent - before)
        wear = max(wear + 1, *(more for more in wears if cells[more] <= affordable or more == wear))
    return best


def _fits_memory(fight: RisusFight, pair: tuple[RisusFighter, RisusFighter], wear: int) -> bool:
    pools = [fight.pool(f, cliche, cliche.current - 1) for f in pair for cliche in fight.cliches(f)]
    cells = [cell_count(fight, fighter, wear) for fighter in pair]
    rolls = [
        (1 + min(wear, most_wear(fighter))) * sum(comb(c.current + 1, 2) for c in fight.cliches(fighter))
        for fighter in pair
    ]
    return (
        max(pool.highest for pool in pools) - min(pool.bonus for pool in pools) <= MOST_TOTAL
        and max(cells) <= MOST_CELLS
        and prod(cells) <= MOST_CELLS * 2000
        and prod(rolls) <= MOST_ROLL_PAIRS
    )


class _Duel:
    def __init__(self, mine: Corner, theirs: Corner, stance: Stance) -> None:
        self._mine, self._theirs = mine, theirs
        self._values = np.zeros((mine.fled + 1, theirs.fled + 1))
        self._values[:, theirs.out], self._values[mine.fled] = 1, GOT_AWAY[stance]
        self._values[mine.out, theirs.out] = WIN_WEIGHT[stance] / 2
        chances = _outcomes(mine, theirs)
        margins, my_dents, their_dents = np.nonzero(chances.any((0, 1)))
        # Ties go first, since only they can leave both fighters as they were.
        order = np.argsort(margins != MOST_DICE_LOST, kind="stable")
        margins, my_dents, their_dents = margins[order], my_dents[order], their_dents[order]
        self._ties = int((margins == MOST_DICE_LOST).sum())
        self._chances = np.ascontiguousarray(chances[:, :, margins, my_dents, their_dents])
        my_ends = mine.ends[:, :, np.maximum(0, MOST_DICE_LOST - margins), my_dents]
        self._my_ends = np.ascontiguousarray(my_ends * self._values.shape[1])
        self._their_ends = np.ascontiguousarray(
            theirs.ends[:, :, np.maximum(0, margins - MOST_DICE_LOST), their_dents]
        )

    def first_round(self, clock: Clock) -> Floats | None:
        mine, theirs = self._mine, self._theirs
        me, enemy = np.indices((mine.out, theirs.out)).reshape(2, -1)
        levels = mine.levels[me] + theirs.levels[enemy]
        ranked = np.lexsort((theirs.counts[enemy], mine.counts[me], levels))
        for level in np.split(ranked, np.flatnonzero(np.diff(levels[ranked])) + 1):
            for batch in np.array_split(level, len(level) // GAMES_AT_ONCE + 1):
                if not clock.running():
                    return None
                self._values[me[batch], enemy[batch]] = value_with_repeats(
                    *self._games(me[batch], enemy[batch])
                )
        payoffs: Floats = self._games(me[-1:], enemy[-1:])[0][0]
        return payoffs

    def _games(self, me: Ints, enemy: Ints) -> tuple[Floats, Floats]:
        """The payoffs by the values known so far, and the chances that a round changes nothing."""
        height, width = self._mine.counts[me].max(), self._theirs.counts[enemy].max()
        rolls = (
            self._mine.rolls[me, :height, None] * self._chances.shape[1]
            + self._theirs.rolls[enemy, None, :width]
        )
        chances = self._chances.reshape(-1, self._chances.shape[2]).take(rolls, 0)
        ends = self._my_ends[me, :height, None] + self._their_ends[enemy, None, :width]
        same = ends[..., : self._ties] == (me * self._values.shape[1] + enemy)[:, None, None, None]
        return (
            np.einsum("grco,grco->grc", chances, self._values.take(ends)),
            np.einsum("grco,grco->grc", chances[..., : self._ties], same),
        )


def _outcomes(mine: Corner, theirs: Corner) -> Floats:
    """[my roll, their roll, dice that they lose less those that I do (from -4), my dent, their dent]."""
    my_totals, their_totals = (np.arange(c.chances.shape[2]) + c.lowest for c in (mine, theirs))
    margins = my_totals[:, None] - their_totals
    lost = np.sign(margins) * np.minimum(MOST_DICE_LOST, 1 + np.abs(margins) // CRITICAL_MARGIN)
    bands = (lost == np.arange(-MOST_DICE_LOST, MOST_DICE_LOST + 1)[:, None, None]).astype(float)
    found = np.zeros((2, 2, len(bands), len(mine.chances), len(theirs.chances)))
    for their_critical in range(3):
        against = bands @ theirs.chances[:, their_critical].T
        for my_critical in range(3):
            my_dent = mine.wear > 0 and (my_critical == FAILURE or their_critical == SUCCESS)
            their_dent = theirs.wear > 0 and (their_critical == FAILURE or my_critical == SUCCESS)
            found[int(my_dent), int(their_dent)] += mine.chances[:, my_critical] @ against
    return found.transpose(3, 4, 2, 0, 1)
