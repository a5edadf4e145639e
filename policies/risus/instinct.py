"""The Risus heuristic: pick the enemy who is best to meet, and solve one round against them alone."""

import numpy as np

from engine.risus.clash import CRITICAL_MARGIN, MOST_DICE_LOST
from policies.arrays import Flags, Floats, Ints, chance_above_zero, drawn
from policies.risus.matrix import equilibrium
from policies.risus.ring import FLEE, Ring, Round, State, chosen

_STEPS = np.maximum(1, CRITICAL_MARGIN * np.arange(MOST_DICE_LOST)) - 0.5
BOUNDS = np.concatenate((-_STEPS[::-1], _STEPS))  # of the margins that cost the same
MY_LOSS = np.maximum(0, np.arange(MOST_DICE_LOST, -MOST_DICE_LOST - 1, -1))
THEIR_LOSS = MY_LOSS[::-1]


class Instinct:
    def __init__(self, ring: Ring, state: State) -> None:
        self._ring, self._state = ring, state
        self._prospects = ring.prospects(state)
        self._strengths = ring.strengths(state)
        self._after = ring.strengths_after(state, self._prospects.pump, MOST_DICE_LOST)
        self.appeal = self._appeal()

    def _appeal(self) -> Floats:
        """[game, seat, enemy]: the strength that a clash of their best unpumped rolls would gain."""
        pump, means, variances = self._prospects
        best = np.where(pump == 0, means * np.where(self._after[..., 1] > 0, 1, 0.5), -np.inf).argmax(-1)
        mean, variance = chosen(means, best), chosen(variances, best)
        stake = self._strengths - chosen(self._after[..., 1], best)
        # Each die of the frail is a bigger step towards one enemy fewer.
        stake *= 1 + stake / (self._strengths + 1e-9)
        wins = chance_above_zero(mean[..., None] - mean[:, None], variance[..., None] + variance[:, None])
        gain = wins * stake[:, None] - (1 - wins) * stake[..., None]
        return np.where(self._state.standing[:, None] & ~self._ring.allied, gain, -np.inf)

    def payoffs(self, game: Ints, seat: Ints, enemy: Ints, caution: Floats, *, fleeing: bool) -> Floats:
        """[meeting, my option, the enemy's option], for each meeting of a seat and an enemy in a game."""
        _, mean, variance = self._prospects
        margin = mean[game, seat][:, :, None] - mean[game, enemy][:, None]
        spread = variance[game, seat][:, :, None] + variance[game, enemy][:, None]
        above = chance_above_zero(margin[..., None] - BOUNDS, spread[..., None])
        chances = -np.diff(above, prepend=1, append=0)
        fled = fleeing & (MY_LOSS == 0)
        mine = self._after[game, seat][:, :, None, MY_LOSS] * ~fled
        theirs = self._after[game, enemy][:, None, :, THEIR_LOSS * (not fleeing)]
        strengths, allied = self._strengths[game], self._ring.allied[seat]
        # Each of several attackers would otherwise pump as if the enemy's loss were their doing alone.
        joining = (self.appeal[game].argmax(-1) == enemy[:, None]) & allied & self._state.standing[game]
        attackers = 1 + (joining & (self._ring.seats != seat[:, None])).sum(1)
        before = self._strengths[game, enemy, None, None, None]
        theirs = before + (theirs - before) / attackers[:, None, None, None]
        allies = np.maximum(0, (strengths * allied).sum(1) - self._strengths[game, seat])
        others = np.maximum(0, (strengths * ~allied).sum(1) - self._strengths[game, enemy])
        allies, others, caution = (numbers[:, None, None, None] for numbers in (allies, others, caution))
        scores = self._ring.score(mine, mine + allies, theirs + others, fled, caution)
        payoffs: Floats = (chances * scores).sum(-1)
        return payoffs

    def orders(self, caution: Floats, must_flee: Flags, random: np.random.Generator) -> Round:
        """For everyone who stands, in every game. `caution` goes by seat."""
        option, target = np.zeros_like(must_flee, np.intp), self.appeal.argmax(-1)
        game, seat = np.nonzero(self._state.standing)
        meetings = (game, seat, target[game, seat], caution[seat])
        payoffs = self.payoffs(*meetings, fleeing=False)
        if caution.any():
            flights = np.where(
                caution[seat, None, None] > 0, self.payoffs(*meetings, fleeing=True), payoffs - 0.1
            )
            payoffs = np.concatenate((payoffs, flights), 1)
        flees, option[game, seat] = np.divmod(drawn(equilibrium(payoffs).rows, random), payoffs.shape[2])
        target[game, seat] = np.where(flees, FLEE, target[game, seat])
        option = np.where(must_flee, self._prospects.mean.argmax(-1), option)
        return Round(option, np.where(must_flee, FLEE, target))
