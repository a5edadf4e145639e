"""One fighter against several, solved outright: a matrix game for each state, from the last die upwards.

Everyone in the crowd attacks the loner, so the loner's one roll meets each of theirs, and for a given total
of the loner's the clashes are independent. Armour wear is left out.
"""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np

from engine.fight import GOT_AWAY, WIN_WEIGHT, Stance
from engine.risus.clash import CRITICAL_MARGIN, MOST_DICE_LOST
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import Attack, RisusMove
from policies.arrays import Flags, Floats, Ints
from policies.clock import Clock
from policies.risus.corner import Corner, cell_count, most_wear
from policies.risus.duel import MOST_TOTAL, Solution
from policies.risus.matrix import value_with_repeats

# What would not fit the worker's memory, or would take too long even at best, is not begun.
MOST_CELLS = 400  # of one corner
MOST_ROWS = 6_000_000  # of the crowd's joint results, in all its states
RESULTS_AN_ORDER = 3.5
SECONDS_A_ROW = 8e-9  # for each of the loner's cells


class _Results(NamedTuple):
    """Of one fighter of the crowd in one state: a row for each thing that can come of each order."""

    order: Ints
    end: Ints
    unhurt: Ints  # the end if the loner deals no loss
    dealt: Ints
    chances: Floats  # [row, the loner's total]
    flees: Flags  # [order]


class _Games(NamedTuple):
    """The same for the whole crowd, in each of several states. Ends are places in the table of values."""

    states: Ints  # [game]
    heights: Ints  # [game]: how many joint orders it has
    joint: Ints  # numbered on through all the games
    end: Ints
    unhurt: Ints
    dealt: Ints
    chances: Floats  # [the loner's roll, row]
    flees: Flags  # [joint]: the hero is among those who flee
    may_slip: Flags  # [joint]: and the loner has somebody else to attack


def solve(fight: RisusFight, me: RisusFighter, stance: Stance, clock: Clock) -> Solution | None:
    """A row for each joint order of the hero's side. None if the fight is of another shape, or too big."""
    ours, theirs = [me, *fight.allies(me)], fight.enemies(me)
    if min(len(ours), len(theirs)) > 1 or len({enemy.side for enemy in theirs}) > 1:
        return None
    if any(ally.order and not isinstance(ally.order, Attack) for ally in ours):
        return None
    crowd, (loner,) = (ours, theirs) if len(theirs) == 1 else (theirs, ours)
    if not affordable(fight, crowd, loner, clock):
        return None
    corners = {f.id: Corner(fight, f, 0, may_flee=f is me and stance != "bold") for f in ours + theirs}
    siege = Siege([corners[f.id] for f in crowd], corners[loner.id], stance, alone=loner is me)
    payoffs = siege.first_round(clock)
    if payoffs is None:
        return None
    rows = _keeping_orders(ours, corners)
    return Solution(list(rows.values()), payoffs[list(rows)], not any(map(most_wear, ours + theirs)))


def affordable(fight: RisusFight, crowd: Sequence[RisusFighter], loner: RisusFighter, clock: Clock) -> bool:
    cells = [cell_count(fight, fighter, 0) for fighter in (loner, *crowd)]
    pools = [
        fight.pool(f, cliche, cliche.current - 1) for f in (loner, *crowd) for cliche in fight.cliches(f)
    ]
    # A cell count takes every order as legal in every state, and about half are.
    rows = prod(1 + RESULTS_AN_ORDER * count / 2 for count in cells[1:])
    return (
        max(pool.highest for pool in pools) - min(pool.bonus for pool in pools) <= MOST_TOTAL
        and max(cells) <= MOST_CELLS
        and rows <= MOST_ROWS
        and SECONDS_A_ROW * rows * cells[0] <= clock.left
    )


def _keeping_orders(ours: list[RisusFighter], corners: Mapping[str, Corner]) -> dict[int, RisusMove]:
    """The rows in which the allies give the orders that they have filed, and the hero's order in each."""
    joints = product(*(corners[fighter.id].moves for fighter in ours))
    return {
        row: joint[0]
        for row, joint in enumerate(joints)
        if all(
            not ally.order or (move.cliche, move.pump) == (ally.order.cliche, ally.order.pump)
            for ally, move in zip(ours[1:], joint[1:], strict=True)
        )
    }


class Siege:
    """The hero is the loner if `alone`, and otherwise the first of the crowd."""

    def __init__(self, crowd: Sequence[Corner], loner: Corner, stance: Stance, *, alone: bool) -> None:
        self._crowd, self._loner, self._alone, self._away = crowd, loner, alone, GOT_AWAY[stance]
        self.values = _endings(crowd, loner, stance, alone=alone)
        self._strides = [stride // self.values.itemsize for stride in self.values.strides[:-1]]
        self._totals = loner.chances.sum(1)
        self._results = [_results(corner, loner) for corner in crowd]

    def first_round(self, clock: Clock) -> Floats | None:
        """[the orders of the hero's side, the enemy's]"""
        # Whoever is out is at the lowest level. With everyone out, there is no game.
        ladders = [np.append(corner.levels + 1, 0) for corner in self._crowd]
        levels = reduce(np.add.outer, ladders)
        for level in range(1, levels.max() + 1):
            games = self._games(np.argwhere(levels == level).tolist())
            for state in np.argsort(self._loner.levels, kind="stable").tolist():
                if not clock.running():
                    return None
                self.values.flat[games.states + state] = value_with_repeats(*self._payoffs(games, state))
        payoffs: Floats = self._payoffs(games, self._loner.out - 1)[0][0]
        return payoffs

    def _games(self, states: list[list[int]]) -> _Games:
        games = [self._game(each) for each in states]
        firsts = np.cumsum([0, *(game.heights[0] for game in games)])
        games = [game._replace(joint=game.joint + first) for game, first in zip(games, firsts, strict=False)]
        return _Games._make(np.concatenate(parts, -1) for parts in zip(*games, strict=True))

    def _game(self, states: list[int]) -> _Games:
        own = [results[state] for results, state in zip(self._results, states, strict=True)]
        counts = [len(results.flees) for results in own]
        chances = self._totals[:, None]
        for results in own[:-1]:
            chances = (chances[:, :, None] * results.chances).reshape(len(chances), -1, chances.shape[-1])

        def summed(column: Sequence[Ints], weights: Sequence[int]) -> Ints:
            parts = (numbers * weight for numbers, weight in zip(column, weights, strict=True))
            total: Ints = reduce(np.add.outer, parts).ravel()
            return total

        flees = own[0].flees.repeat(prod(counts[1:]))
        company = any(state < corner.out for state, corner in zip(states[1:], self._crowd[1:], strict=True))
        return _Games(
            np.array([np.dot(states, self._strides)]),
            np.array([prod(counts)]),
            summed([results.order for results in own], [prod(counts[at + 1 :]) for at in range(len(own))]),
            summed([results.end for results in own], self._strides),
            summed([results.unhurt for results in own], self._strides),
            summed([results.dealt for results in own], [1] * len(own)),
            (chances @ own[-1].chances.T).reshape(len(chances), -1),
            flees,
            flees & company,
        )

    def _payoffs(self, games: _Games, state: int) -> tuple[Floats, Floats]:
        """By the values known so far, and the chances that a round changes nothing. The hero has the rows."""
        loner, joints = self._loner, len(games.flees)
        unchanged = np.flatnonzero(
            (games.dealt == 0) & (games.end == games.states.repeat(games.heights)[games.joint])
        )
        paid, again = np.zeros((2, joints, loner.counts[state]))
        for order in range(loner.counts[state]):
            chances, ends = games.chances[loner.rolls[state, order]], loner.ends[state, order, :, 0]
            after = (games.unhurt if loner.flees[state, order] else games.end) + ends.take(games.dealt)
            paid[:, order] = np.bincount(games.joint, chances * self.values.take(after), joints)
            if ends[0] == state:
                again[:, order] = np.bincount(games.joint[unchanged], chances[unchanged], joints)
        if games.may_slip.any():  # whoever flees while the loner attacks another gets away unopposed
            paid = np.hstack((paid, np.where(games.may_slip[:, None], self._away, paid)))
            again = np.hstack((again, again))
        # Games with fewer joint orders repeat some, which changes nothing.
        rows = np.arange(games.heights.max()) % games.heights[:, None]
        rows += (games.heights.cumsum() - games.heights)[:, None]
        if self._alone:
            return paid[rows].transpose(0, 2, 1), again[rows].transpose(0, 2, 1)
        return paid[rows], again[rows]


def _endings(crowd: Sequence[Corner], loner: Corner, stance: Stance, *, alone: bool) -> Floats:
    """The score in every state, the loner's axis last. It is 0 where the fight goes on."""
    corners = [*crowd, loner]
    states = np.indices([corner.fled + 1 for corner in corners], sparse=True)
    stands = [state < corner.out for state, corner in zip(states, corners, strict=True)]
    crowd_stands, hero = reduce(np.logical_or, stands[:-1]), -1 if alone else 0
    we_stand, they_stand = (stands[-1], crowd_stands) if alone else (crowd_stands, stands[-1])
    won = ~they_stand * np.where(we_stand, 1, 0.5) * np.where(stands[hero], 1, WIN_WEIGHT[stance])
    return np.where(states[hero] == corners[hero].fled, GOT_AWAY[stance], won)


def _results(corner: Corner, loner: Corner) -> list[_Results]:
    """For each state, and then for being out."""
    mine, theirs = (np.arange(each.chances.shape[2]) + each.lowest for each in (corner, loner))
    margins = mine[:, None] - theirs
    swing = np.sign(margins) * np.minimum(MOST_DICE_LOST, 1 + np.abs(margins) // CRITICAL_MARGIN)
    possible = loner.chances.any((0, 1))
    chances = {
        dice: corner.chances.sum(1) @ (swing == dice) * possible
        for dice in range(-MOST_DICE_LOST, MOST_DICE_LOST + 1)
    }
    found = []
    for state, count in enumerate(corner.counts.tolist()):
        rows: dict[tuple[int, int, int, int], Floats] = {}
        for order, (dice, by_roll) in product(range(count), chances.items()):
            if (chance := by_roll[corner.rolls[state, order]]).any():
                ends, dealt = corner.ends[state, order, :, 0], max(0, dice) * (not corner.flees[state, order])
                row = (order, ends[max(0, -dice)], ends[0], dealt)
                rows[row] = rows.get(row, 0) + chance
        order, end, unhurt, dealt = np.array(list(rows)).T
        found.append(
            _Results(order, end, unhurt, dealt, np.array(list(rows.values())), corner.flees[state, :count])
        )
    nothing, out = np.zeros(1, np.intp), np.full(1, corner.out)
    return [*found, _Results(nothing, out, out, nothing, np.ones((1, len(theirs))), np.zeros(1, bool))]
