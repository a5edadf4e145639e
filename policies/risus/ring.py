"""A Risus fight of any size, simplified so that thousands of rounds can be fought at once.

Rolls are taken as normally distributed, armour does not wear, and a fighter keeps to their best few
clichés. Arrays are [game, seat], or [game, seat, option].
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.risus.clash import CRITICAL_MARGIN, MOST_DICE_LOST
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.gear import can_use, usable_dice
from engine.sheet import Ability
from policies.arrays import Flags, Floats, Ints, sigmoid
from policies.risus import judge
from policies.score import expected_score, got_away

CLICHES = 3  # weighed for each fighter, besides that of a filed order
FLEE, DEFEND = -1, -2  # in place of a target


class Thumb(NamedTuple):
    """Strength is a sum over the dice that a fighter can lose, each worth a power of the roll it backs."""

    power: float
    floor: float  # added to every roll
    pump: float  # what a spare die adds to a roll, as a share of a rolled one
    double_pump: float
    last_die: float
    advantage: float  # as a share of the best die's worth
    steepness: float
    crowd: float  # the more fighters, the less luck matters


# Set by hand in the arena. It ranks one round's orders; the net corrects it into chances.
PLAY = Thumb(0.7, 1, 0.15, 0.35, 1, 1, 3, 0.3)


class State(NamedTuple):
    dice: Ints  # [game, seat, cliché]
    advantage: Flags
    standing: Flags


class Round(NamedTuple):
    option: Ints
    target: Ints  # a seat, FLEE or DEFEND


class Prospects(NamedTuple):
    """What each option would roll."""

    pump: Ints
    mean: Floats
    variance: Floats


class Ring:
    """The standing fighters. An option is a cliché and a pump; a fighter with few repeats them.

    The `spenders` may use up their items.
    """

    def __init__(self, fight: RisusFight, thumb: Thumb = PLAY, spenders: Collection[str] = ()) -> None:
        self.fighters, self._thumb, self.spenders = fight.standing(), thumb, spenders
        self._supplies = np.array([_supplies(f) if f.id in spenders else (0, 0) for f in self.fighters])
        self.seats = np.arange(len(self.fighters))
        sides = np.array([fighter.side for fighter in self.fighters])
        self.allied: Flags = sides[:, None] == sides
        self.cliches = [_best_cliches(fight, fighter) for fighter in self.fighters]
        self.options = [_options(*pair) for pair in zip(self.fighters, self.cliches, strict=True)]
        width = max(map(len, self.options))
        padded = np.array([(options * width)[:width] for options in self.options])
        self._cliche, self._pump = padded[..., 0], padded[..., 1]

        dice = np.ones((len(self.fighters), max(map(len, self.cliches))), np.intp)
        self._mean, self._variance, self._ladder = np.zeros((3, *dice.shape, _most_dice(self.cliches) + 1))
        self._pump_mean, self._pump_variance = np.zeros((2, *dice.shape))
        self._last_die, self._edge = np.zeros((2, len(dice)))
        for seat, fighter in enumerate(self.fighters):
            for at, cliche in enumerate(self.cliches[seat]):
                dice[seat, at] = cliche.current
                self._measure(fight, fighter, cliche, (seat, at))
        advantage = np.array([[fighter.advantage for fighter in self.fighters]])
        self.start = State(dice[None], advantage, np.ones_like(advantage))

    def _measure(
        self, fight: RisusFight, fighter: RisusFighter, cliche: Ability, at: tuple[int, int]
    ) -> None:
        face, spread = (cliche.sides + 1) / 2, (cliche.sides**2 - 1) / 12
        pool, counts = fight.pool(fighter, cliche, 0), np.arange(cliche.current + 1)
        # Lacking tools, the dice rolled fall more slowly than the cliché's own.
        rolled = usable_dice(cliche)
        missing = rolled - np.maximum(1, np.floor(counts * rolled / cliche.current + 0.5))
        means = pool.mean - missing * face
        variance = sum(count * (sides**2 - 1) / 12 for count, sides in pool.groups)
        self._mean[at][counts], self._variance[at][counts] = means, variance - missing * spread
        self._pump_mean[at], self._pump_variance[at] = np.array((face, spread)) * (1 + cliche.double_pump)
        thumb = self._thumb
        backed = means + (thumb.double_pump if cliche.double_pump else thumb.pump) * face * (counts - 1)
        worths = (np.maximum(backed, 0) + thumb.floor) ** thumb.power
        self._ladder[at][counts[2:]] = worths[2:].cumsum()
        self._last_die[at[0]] = max(self._last_die[at[0]], thumb.last_die * worths[1])
        self._edge[at[0]] = max(self._edge[at[0]], thumb.advantage * worths[-1])

    def strengths(self, state: State) -> Floats:
        dice = self._ladder[self.seats[:, None], np.arange(state.dice.shape[-1]), state.dice].sum(-1)
        strengths: Floats = (dice + self._last_die + state.advantage * self._edge) * state.standing
        return strengths

    def features(self, state: State) -> Floats:
        """[game, seat, feature], for the net."""
        at = (self.seats[:, None], np.arange(state.dice.shape[-1]))
        rolls = (self._mean[*at, state.dice], self._variance[*at, state.dice], self._pump_mean)
        return judge.features(state.dice, *rolls, state.advantage, self._supplies, self.strengths(state))

    def losing(self, most: int) -> tuple[State, Ints]:
        """The states that one round can leave, and which follows each [seat, option, dice lost]."""
        dice, advantage = self.start.dice[0], self.start.advantage[0]
        shape = (dice.shape[1], int(dice.max()) + 1, 2)
        cliche, lost, spared = np.indices(shape).reshape(3, -1, 1, 1)
        left = dice - lost * (cliche == np.arange(dice.shape[1]))
        states = State(np.maximum(left, 1), advantage & (spared[..., 0] == 0), (left > 0).all(-1))
        beaten = np.arange(most + 1)
        saved = advantage[:, None, None] & (beaten > 0)
        gone = np.minimum(self._pump[..., None] + beaten * ~saved, shape[1] - 1)
        return states, np.asarray(np.ravel_multi_index((self._cliche[..., None], gone, saved), shape))

    def prospects(self, state: State) -> Prospects:
        """A pump that has become too high is lowered."""
        at = (self.seats[:, None], self._cliche)
        dice = state.dice[:, *at]
        pump = np.minimum(self._pump, dice - 1)
        return Prospects(
            pump,
            self._mean[*at, dice] + pump * self._pump_mean[at],
            self._variance[*at, dice] + pump * self._pump_variance[at],
        )

    def strengths_after(self, state: State, pump: Ints, most_lost: int) -> Floats:
        """[game, seat, option, dice lost in clashes]"""
        at = (self.seats[:, None, None], self._cliche[..., None])
        dice, lost = state.dice[:, *at], np.arange(most_lost + 1)
        spared = state.advantage[..., None, None] & (lost > 0)
        left = dice - pump[..., None] - lost * ~spared
        change = self._ladder[*at, np.maximum(left, 0)] - self._ladder[*at, dice]
        after = self.strengths(state)[..., None, None] + change - spared * self._edge[:, None, None]
        return np.where((left > 0) & state.standing[..., None, None], after, 0)

    def after(self, state: State, orders: Round, random: np.random.Generator) -> tuple[State, Flags]:
        """Fight one round in each game. Also says who has fled."""
        pump, mean, variance = (chosen(numbers, orders.option) for numbers in self.prospects(state))
        targets = np.where(state.standing, orders.target, DEFEND)
        lost = losses(np.rint(mean + np.sqrt(variance) * random.standard_normal(mean.shape)), targets)
        spared = state.advantage & (lost > 0)
        used = self._cliche[self.seats, orders.option][..., None] == np.arange(state.dice.shape[-1])
        dice = state.dice - used * (state.standing * (pump + lost * ~spared))[..., None]
        fled = (targets == FLEE) & (lost == 0)
        standing = state.standing & (dice > 0).all(-1) & ~fled
        return State(np.maximum(dice, 1), state.advantage & ~spared, standing), fled

    def lead(self, ours: Floats, theirs: Floats) -> Floats:
        """The chance of the side with `ours` of strength, as a logit."""
        steepness = self._thumb.steepness * (len(self.seats) / 2) ** self._thumb.crowd
        lead: Floats = steepness * np.log((ours + 1e-9) / (theirs + 1e-9))
        return lead

    def forecast(self, seat: int, caution: float = 0) -> float:
        """That seat's score as the fight stands, by the net. With no caution, it is their side's chance."""
        features, strengths = self.features(self.start), self.strengths(self.start)
        pools, leads = judge.inputs(strengths, self.allied[seat], (self.seats == seat) * caution)
        return float(sigmoid(leads + judge.shipped_net().layers(features, pools)[-1])[0])

    def score(self, mine: Floats, ours: Floats, theirs: Floats, fled: Flags, caution: Floats) -> Floats:
        """By the rule of thumb."""
        won = sigmoid(self.lead(ours, theirs))
        if not caution.any():
            return won
        lasts = (mine > 0) * won ** np.maximum(1 - mine / (ours + 1e-9), 0)
        # Getting away takes a won roll too, so it is about as likely as a win.
        return np.where(fled, got_away(caution), expected_score(won, lasts, won * (mine > 0), caution))


def losses(rolls: Floats, targets: Ints) -> Ints:
    """The dice that each fighter loses to the table."""
    attacks, targets = targets.ravel() >= 0, np.maximum(targets, 0)
    attacker = np.arange(targets.size)
    attacked = (targets + attacker[:: targets.shape[-1]].reshape(*targets.shape[:-1], 1)).ravel()
    margins = rolls.ravel() - rolls.take(attacked)
    dice = np.minimum(MOST_DICE_LOST, 1 + (np.abs(margins) / CRITICAL_MARGIN).astype(np.intp)) * attacks
    # Two who attack each other are compared once, and that is counted as the winner's attack.
    struck_back = (margins < 0) & attacks[attacked] & (attacked[attacked] != attacker)
    lost = np.bincount(attacked, dice * (margins > 0), targets.size).astype(np.intp) + dice * struck_back
    result: Ints = lost.reshape(targets.shape)
    return result


def chosen(numbers: NDArray[Any], index: Ints) -> NDArray[Any]:
    """From [game, seat, option], each seat's own."""
    return np.take_along_axis(numbers, index[..., None], -1)[..., 0]


def _best_cliches(fight: RisusFight, fighter: RisusFighter) -> list[Ability]:
    cliches = fight.cliches(fighter)
    if len(cliches) <= CLICHES:
        return cliches
    ranked = sorted(cliches, key=lambda c: (c.current == 1, -fight.pool(fighter, c, 0).mean))
    return ranked[:CLICHES] + [
        c for c in ranked[CLICHES:] if fighter.order and fighter.order.cliche == c.name
    ]


def _supplies(fighter: RisusFighter) -> tuple[int, int]:
    """The most dice that one of their items heals, and the dice that they have lost already."""
    sheet = fighter.sheet
    heals = max((item.heals for item in sheet.items if can_use(sheet, item)), default=0)
    return heals, sum(cliche.lost for cliche in sheet.abilities) * (heals > 0)


def _options(fighter: RisusFighter, cliches: Sequence[Ability]) -> list[tuple[int, int]]:
    found = []
    for at, cliche in enumerate(cliches):
        spare = cliche.current - 1
        pumps = set(range(spare + 1)) if spare <= 4 else {0, 1, max(2, spare // 5), (spare + 1) // 2, spare}
        if fighter.order and fighter.order.cliche == cliche.name:
            pumps.add(fighter.order.pump)
        found += [(at, pump) for pump in sorted(pumps)]
    return found


def _most_dice(cliches: Sequence[Sequence[Ability]]) -> int:
    return max(cliche.current for own in cliches for cliche in own)
