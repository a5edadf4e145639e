"""Array types, and the few functions on them that every solver needs."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.dice import Pool

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

NORMAL_SLOPE = 1.702  # a logistic curve this steep is within 0.01 of the normal distribution's


def sigmoid(logit: Floats) -> Floats:
    chance: Floats = 0.5 + 0.5 * np.tanh(0.5 * logit)
    return chance


def chance_above_zero(mean: Floats, variance: Floats) -> Floats:
    """For a roughly normal quantity, such as the difference of two rolls."""
    return sigmoid(NORMAL_SLOPE * mean / np.sqrt(variance))


@lru_cache(maxsize=512)
def totals(groups: tuple[tuple[int, int], ...]) -> Floats:
    """The chance of each total of a pool's dice, from 0 up: `Pool.distribution` without its big fractions."""
    chances: Floats = np.ones(1)
    for count, sides in groups:
        die = np.array([0] + [1 / sides] * sides)
        for _ in range(count):
            chances = np.convolve(chances, die)
    return chances


def drawn(chances: Floats, random: np.random.Generator) -> Ints:
    """One index along the last axis for each row of chances."""
    reached = chances.cumsum(-1)
    indices: Ints = (reached <= random.random((*chances.shape[:-1], 1)) * reached[..., -1:]).sum(-1)
    return indices


def chance_to_reach(pool: Pool, target: int) -> float:
    return min(1.0, float(totals(pool.groups)[max(0, target - pool.bonus) :].sum()))
