"""Zero-sum matrix games, many at once. The row player maximises."""

from typing import NamedTuple

import numpy as np

from policies.arrays import Floats

TINY = 1e-9
MOST_PIVOTS = 200


class Equilibrium(NamedTuple):
    value: Floats  # [game]
    rows: Floats  # [game, row]: the chance of each
    columns: Floats


def equilibrium(payoffs: Floats) -> Equilibrium:
    """The simplex method on [game, row, column]. A library's solver takes a millisecond for each game."""
    games, height, width = payoffs.shape
    low = payoffs.min((1, 2))
    span = payoffs.max((1, 2)) - low + TINY
    tableau = np.ones((games, height + 1, width + 1))
    tableau[:, :-1, :-1] += (payoffs - low[:, None, None]) / span[:, None, None]
    tableau[:, -1], tableau[:, -1, -1] = -1, 0
    # Which variable each row, and then each column, of the tableau stands for.
    labels = np.tile(np.arange(height + width), (games, 1))
    weights, live = np.zeros((games, height + width)), np.arange(games)
    for pivots in range(MOST_PIVOTS + 1):
        column = tableau[:, -1, :-1].argmin(1)
        done = (tableau[np.arange(len(live)), -1, column] > -TINY) | (pivots == MOST_PIVOTS)
        if done.any():
            edges = np.concatenate((tableau[done, :-1, -1], tableau[done, -1, :-1]), 1)
            swapped = (labels[done] < height) != (np.arange(height + width) < height)
            weights[live[done, None], labels[done]] = np.maximum(edges, 0) * swapped
            tableau, labels, live, column = tableau[~done], labels[~done], live[~done], column[~done]
            if not len(live):
                break
        each = np.arange(len(live))
        entering = tableau[each, :, column]
        # The TINY makes a tie go to the largest pivot, which keeps the arithmetic sound.
        ratios = (tableau[:, :-1, -1] + TINY**1.5) / np.maximum(entering[:, :-1], TINY)
        row = np.where(entering[:, :-1] > TINY, ratios, np.inf).argmin(1)
        pivot = entering[each, row, None]
        leaving = tableau[each, row] / pivot
        tableau -= entering[:, :, None] * leaving[:, None]
        tableau[each, row], tableau[each, :, column] = leaving, -entering / pivot
        tableau[each, row, column] = 1 / pivot[:, 0]
        labels[each, row], labels[each, height + column] = labels[each, height + column], labels[each, row]
    rows, columns = (mix / mix.sum(1, keepdims=True) for mix in (weights[:, :height], weights[:, height:]))
    return Equilibrium(expected(payoffs, rows, columns), rows, columns)


def expected(payoffs: Floats, rows: Floats, columns: Floats) -> Floats:
    value: Floats = (rows[:, None] @ payoffs @ columns[:, :, None])[:, 0, 0]
    return value


def value_with_repeats(payoffs: Floats, repeats: Floats) -> Floats:
    """Of games that pay `payoffs`, and with the chances `repeats` are played once more."""
    ratios = payoffs / (1 - repeats)
    low, high = ratios.min(2).max(1), ratios.max(1).min(1)
    value, unsettled = (low + high) / 2, np.flatnonzero(high - low > TINY)
    for _ in range(20):  # Newton's method: two or three steps are usual
        if not len(unsettled):
            break
        paid, again, guess = payoffs[unsettled], repeats[unsettled], value[unsettled]
        _, rows, columns = equilibrium(paid + again * guess[:, None, None])
        repeated = expected(again, rows, columns)
        value[unsettled] = expected(paid, rows, columns) / (1 - repeated)
        unsettled = unsettled[(np.abs(value[unsettled] - guess) > 1e-6) & again.any((1, 2))]
    result: Floats = value
    return result
