"""A round of many against many, by double oracle, with the net to say how the rest of the fight will go.

Each side has a growing list of joint orders. The matrix game between the lists is solved on sampled rolls,
then each side adds its best answer to the other's mix, until time is up.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from policies.arrays import Floats, Ints, sigmoid
from policies.clock import Clock
from policies.net import Net
from policies.risus import judge
from policies.risus.matrix import equilibrium
from policies.risus.ring import FLEE, Ring, State, losses
from policies.score import got_away

MOST_LOST = 16  # dice in one round: more is counted as this many
SAMPLES_A_SECOND = 400_000  # divided by the size of the choice, this sets how many rolls are sampled
LEAST_SIZE = 500  # a small choice needs the time for more answers, not for more rolls
FRUITLESS_TRIES = 4
REPLIES_SAMPLED = 1000


class Choice(NamedTuple):
    option: int
    target: int  # a seat, FLEE or DEFEND
    helps: int = 0  # the seat on whom an item is used
    gain: Floats | float = 0  # what the item adds to that seat's reading
    cost: Floats | float = 0  # and what being without it adds to its user's


def readings(ring: Ring, state: State, net: Net) -> Floats:
    """[game, seat, pool, number]: 1 for standing, the strength, and the fighter's share of the net's sums."""
    shares = net.shares(ring.features(state))
    plain = np.stack((state.standing, ring.strengths(state)), -1)[:, :, None].repeat(shares.shape[2], 2)
    found: Floats = np.concatenate((plain, shares), -1, dtype=np.float32) * state.standing[..., None, None]
    return found


class Melee:
    """`cautions` has those of our side whose scores count. A seat with one choice has no say."""

    def __init__(
        self,
        ring: Ring,
        choices: Sequence[Sequence[Choice]],
        cautions: Mapping[int, float],
        random: np.random.Generator,
        net: Net | None = None,
    ) -> None:
        self._cautions, self._random, self._net = cautions, random, net or judge.shipped_net()
        self._ours = ring.allied[next(iter(cautions))]
        # The enemy's joint orders that `solve` has come upon, and the chance of each.
        self.replies: Ints = np.zeros((0, len(choices)), np.intp)
        self.reply_mix: Floats = np.zeros(0)
        self._counts = [len(own) for own in choices]
        self._first = np.cumsum(self._counts) - self._counts
        seat = np.repeat(ring.seats, self._counts)
        self._choices = [choice for own in choices for choice in own]
        option, self._target = np.array([choice[:2] for choice in self._choices]).T
        self._uses = [at for at, choice in enumerate(self._choices) if np.any(choice.gain)]
        _, mean, variance = ring.prospects(ring.start)
        self._mean, self._spread = mean[0, seat, option], np.sqrt(variance[0, seat, option])
        states, after = ring.losing(MOST_LOST)
        read = readings(ring, states, self._net)
        # A row of the tables for each state and seat, and a last, empty one for whoever has fled.
        self._after = after[seat, option] * len(ring.seats) + seat[:, None]
        self._pools = np.where(self._ours, judge.OURS, judge.THEIRS)
        self._in_side, self._as_hero = (
            np.pad(table.reshape(-1, read.shape[-1]), ((0, 1), (0, 0)))
            for table in (read[:, ring.seats, self._pools], read[:, :, judge.HERO])
        )

    def samples(self, seconds: float) -> int:
        size = max(LEAST_SIZE, len(self._counts) * sum(self._counts))
        return 2 * int(np.clip(SAMPLES_A_SECOND * seconds / size, 16, 500))

    def solve(self, guess: Sequence[int], clock: Clock) -> tuple[Ints, Floats, Ints]:
        """Our joint orders, the chance of each, and a sample of the enemy's."""
        samples = self.samples(clock.seconds)
        luck = self._luck(4 * samples)
        ours, theirs = np.array([guess]), np.array([guess])
        payoffs, fruitless = self._payoffs(ours, theirs, luck), 0
        while True:
            _, (our_mix,), (their_mix,) = equilibrium(payoffs[None])
            if not clock.running() or fruitless == FRUITLESS_TRIES:
                self.replies, self.reply_mix = theirs, their_mix
                return ours, our_mix, self._sample(theirs, their_mix, REPLIES_SAMPLED)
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

    def worth(self, joints: Ints, mix: Floats, replies: Ints) -> float:
        """Our score when each side plays its mix, as `solve` gives them."""
        orders = np.where(self._ours, self._sample(joints, mix, len(replies)), replies)
        return float(self._scores(orders[None], self._luck(len(replies)), list(self._cautions))[0])

    def table(self, joint: Ints, seat: int, replies: Ints, samples: int) -> Floats:
        """[the seat's choice, reply]: our score against each joint order of the enemy's, on one luck."""
        ours = joint[None].repeat(self._counts[seat], 0)
        ours[:, seat] = np.arange(len(ours))
        return self._payoffs(ours, replies, self._luck(samples), [seat])

    def _answer(self, known: Ints, others: Ints, clock: Clock, *, for_us: bool) -> Ints:
        """From one of the known joint orders, each fighter in turn changes to their best."""
        joint: Ints = known[-1 if self._random.random() < 0.6 else self._random.integers(len(known))].copy()
        luck = self._luck(len(others))
        for seat in self._random.permutation(np.flatnonzero(self._ours == for_us)).tolist():
            if self._counts[seat] > 1 and clock.running():
                values = self.values(joint, seat, others, luck)
                joint[seat] = values.argmax() if for_us else values.argmin()
        return joint

    def _payoffs(self, ours: Ints, theirs: Ints, luck: Floats, scored: Sequence[int] = ()) -> Floats:
        pairs = np.where(self._ours, ours[:, None], theirs).reshape(-1, 1, len(self._ours))
        return self._scores(pairs.repeat(len(luck), 1), luck, list(scored or self._cautions)).reshape(
            len(ours), -1
        )

    def _scores(self, orders: Ints, luck: Floats, scored: list[int]) -> Floats:
        """For [case, sample, seat], the mean score of the `scored` seats, who take the samples in turn."""
        choice = orders + self._first
        target = self._target[choice]
        lost = losses(np.rint(self._mean[choice] + self._spread[choice] * luck), target)
        fled = (target == FLEE) & (lost == 0)
        rows = np.where(fled, -1, self._after.take(choice * (MOST_LOST + 1) + np.minimum(lost, MOST_LOST)))
        samples = np.arange(orders.shape[1])
        turn = samples % len(scored)
        heroes = np.take(scored, turn)
        caution = np.array([self._cautions[seat] for seat in scored], np.float32)[turn]
        hero = self._as_hero.take(rows[:, samples, heroes], 0)
        sides = np.zeros((2, *hero.shape), np.float32)
        for seat, pool in enumerate(self._pools):
            sides[pool] += self._in_side.take(rows[..., seat], 0)
        for use in self._uses:
            self._using(use, choice, rows, sides)
        standing, strength = sides[..., 0], np.maximum(sides[..., 1], 0)
        sums = (sides[0] + sides[1]) * judge.scale(standing.sum(0))[..., None] + hero * caution[:, None]
        guess = sigmoid(judge.lead(*strength) + self._net.logits(sums[..., 2:]))
        we_stand, they_stand = standing > 0
        won = np.where(we_stand & they_stand, guess, 0.5 + 0.5 * we_stand - 0.5 * they_stand)
        scores = np.where(
            fled[:, samples, heroes], got_away(caution), won * (1 - caution * (1 - hero[..., 0]))
        )
        means: Floats = scores.mean(1)
        return means

    def _using(self, use: int, choice: Ints, rows: Ints, sides: Floats) -> None:
        """Add an item's effect, where it is used and both its user and its target still stand."""
        user, (_, _, helps, gain, cost) = (
            int(np.searchsorted(self._first, use, "right")) - 1,
            self._choices[use],
        )
        works = (choice[..., user] == use) & (self._in_side[rows[..., [user, helps]], 0] > 0).all(-1)
        sides[self._pools[helps], works] += gain
        sides[self._pools[user], works] += cost

    def _luck(self, samples: int) -> Floats:
        """In opposite pairs, which cancels much of the noise."""
        half = self._random.standard_normal((samples // 2, len(self._counts)))
        return np.concatenate((half, -half))

    def _sample(self, joints: Ints, mix: Floats, samples: int) -> Ints:
        return np.tile(self._random.choice(joints, samples // 2, p=mix), (2, 1))
