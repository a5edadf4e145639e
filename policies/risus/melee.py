"""A round of many against many, by double oracle.

Each side has a growing list of joint orders. The matrix game between the lists is solved on sampled rolls,
then each side adds its best answer to the other's mix, until time is up.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from policies.arrays import Floats, Ints
from policies.clock import Clock
from policies.risus.matrix import equilibrium
from policies.risus.ring import DEFEND, FLEE, Ring, losses

MOST_LOST = 16  # dice in one round: more is counted as this many
SAMPLES_A_SECOND = 800_000  # divided by the size of the choice, this sets how many rolls are sampled
FRUITLESS_TRIES = 4


class Choice(NamedTuple):
    option: int
    target: int  # a seat, FLEE or DEFEND
    helps: int = 0  # the seat on whom an item is used
    gain: float = 0  # the strength that the item adds


class Melee:
    """`cautions` has those of our side whose scores count. A seat with one choice has no say."""

    def __init__(
        self,
        ring: Ring,
        choices: Sequence[Sequence[Choice]],
        cautions: Mapping[int, float],
        random: np.random.Generator,
    ) -> None:
        self._ring, self._cautions, self._random = ring, cautions, random
        self._ours = ring.allied[next(iter(cautions))]
        self._counts = [len(own) for own in choices]
        self._first = np.cumsum(self._counts) - self._counts
        seat = np.repeat(ring.seats, self._counts)
        option, self._target, self._helps, self._gain = map(
            np.array, zip(*(choice for own in choices for choice in own), strict=True)
        )
        pump, mean, variance = ring.prospects(ring.start)
        self._mean, self._spread = mean[0, seat, option], np.sqrt(variance[0, seat, option])
        self._after = ring.strengths_after(ring.start, pump, MOST_LOST)[0, seat, option]

    def solve(self, guess: Sequence[int], clock: Clock) -> tuple[Ints, Floats, Ints]:
        """Our joint orders, the chance of each, and a sample of the enemy's."""
        size = len(self._counts) * sum(self._counts)
        samples = 2 * int(np.clip(SAMPLES_A_SECOND * clock.seconds / size, 16, 500))
        luck = self._luck(4 * samples)
        ours, theirs = np.array([guess]), np.array([guess])
        payoffs, fruitless = self._payoffs(ours, theirs, luck), 0
        while True:
            _, (our_mix,), (their_mix,) = equilibrium(payoffs[None])
            if not clock.running() or fruitless == FRUITLESS_TRIES:
                return ours, our_mix, self._sample(theirs, their_mix, len(luck))
            fruitless += 1
            we_play, they_play = (
                self._sample(ours, our_mix, samples),
                self._sample(theirs, their_mix, samples),
            )
            answer = self._answer(ours, they_play, clock, for_us=True)
            if not (answer == ours).all(1).any():
                ours, fruitless = np.vstack((ours, answer)), 0
                payoffs = np.vstack((payoffs, self._payoffs(ours[-1:], theirs, luck)))
            if clock.running():
                answer = self._answer(theirs, we_play, clock, for_us=False)
                if not (answer == theirs).all(1).any():
                    theirs, fruitless = np.vstack((theirs, answer)), 0
                    payoffs = np.hstack((payoffs, self._payoffs(ours, theirs[-1:], luck)))

    def values(self, joint: Ints, seat: int, others: Ints, luck: Floats | None = None) -> Floats:
        """Our score after each choice of the seat, its side keeping to `joint` and the other to `others`."""
        with_seat = self._ours == self._ours[seat]
        orders = np.repeat(np.where(with_seat, joint, others)[None], self._counts[seat], 0)
        orders[:, :, seat] = np.arange(self._counts[seat])[:, None]
        scored = [seat] if seat in self._cautions else list(self._cautions)
        return self._scores(orders, self._luck(len(others)) if luck is None else luck, scored)

    def _answer(self, known: Ints, others: Ints, clock: Clock, *, for_us: bool) -> Ints:
        """From one of the known joint orders, each fighter in turn changes to their best."""
        joint: Ints = known[-1 if self._random.random() < 0.6 else self._random.integers(len(known))].copy()
        luck = self._luck(len(others))
        for seat in self._random.permutation(np.flatnonzero(self._ours == for_us)).tolist():
            if self._counts[seat] > 1 and clock.running():
                values = self.values(joint, seat, others, luck)
                joint[seat] = values.argmax() if for_us else values.argmin()
        return joint

    def _payoffs(self, ours: Ints, theirs: Ints, luck: Floats) -> Floats:
        pairs = np.where(self._ours, ours[:, None], theirs).reshape(-1, 1, len(self._ours))
        return self._scores(pairs.repeat(len(luck), 1), luck, list(self._cautions)).reshape(len(ours), -1)

    def _scores(self, orders: Ints, luck: Floats, scored: list[int]) -> Floats:
        """For [case, sample, seat], the mean score of the `scored` seats."""
        choice = orders + self._first
        target = self._target[choice]
        lost = losses(np.rint(self._mean[choice] + self._spread[choice] * luck), target)
        fled = (target == FLEE) & (lost == 0)
        strengths = self._after.take(choice * (MOST_LOST + 1) + np.minimum(lost, MOST_LOST)) * ~fled
        if self._gain.any():
            case, sample, _ = using = np.nonzero((target == DEFEND) & (strengths > 0))
            helped = (case, sample, self._helps[choice[using]])
            np.add.at(strengths, helped, self._gain[choice[using]] * (strengths[helped] > 0))
            strengths = np.maximum(strengths, 0)
        ours, theirs = (strengths @ side[:, None].astype(float) for side in (self._ours, ~self._ours))
        cautions = np.array([self._cautions[seat] for seat in scored])
        scores: Floats = self._ring.score(strengths[..., scored], ours, theirs, fled[..., scored], cautions)
        means: Floats = scores.mean((1, 2))
        return means

    def _luck(self, samples: int) -> Floats:
        """In opposite pairs, which cancels much of the noise."""
        half = self._random.standard_normal((samples // 2, len(self._counts)))
        return np.concatenate((half, -half))

    def _sample(self, joints: Ints, mix: Floats, samples: int) -> Ints:
        return np.tile(self._random.choice(joints, samples // 2, p=mix), (2, 1))
