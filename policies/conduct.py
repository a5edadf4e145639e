"""The one choice among moves that score about the same: the one that a sensible player would make.

Far ahead or far behind, nearly every move scores the same, and the score alone plays like a fool. Each game
system says how sensible a move is, as a tuple that is compared from its first item on.
"""

from collections.abc import Sequence

from engine.orders import Wits
from policies.arrays import Floats

Sense = tuple[float, ...]

# How much score each kind of wits gives up for a more sensible move. Players' characters are cunning.
NEAR: dict[Wits, float] = {"cunning": 0.01, "plain": 0.1, "dull": 1}
# In an even fight the score does tell moves apart, and a point given up at every turn would add up.
NEAR_WHEN_EVEN = 0.002
HOPELESS = 0.05  # with a lower score than this, any chance to get away is worth more than an attack


def allowance(wits: Wits, score: float) -> float:
    if wits != "cunning":
        return NEAR[wits]
    one_sided = (2 * score - 1) ** 2
    return NEAR_WHEN_EVEN + (NEAR[wits] - NEAR_WHEN_EVEN) * one_sided


def sensible(
    payoffs: Floats, mix: Floats, senses: Sequence[Sense], wits: Wits, doubt: float = 0
) -> list[int]:
    """For each move, the one to make in its place.

    `payoffs` is [move, the enemy's reply], and `mix` has the chances with which the score alone would play
    the moves. Whatever the reply, the new mix is within the allowance of what the old one was sure of.
    `doubt` is the error of estimated scores: a lead smaller than that is no reason for a strange move.
    """
    instead, promised = list(range(len(mix))), mix @ payoffs
    allowed = allowance(wits, float(promised.min())) + doubt
    for move in mix.nonzero()[0].tolist():
        swapped = promised + mix[move] * (payoffs - payoffs[move])
        near = (swapped.min(1) >= promised.min() - mix[move] * allowed).nonzero()[0].tolist()
        # Of equally sensible moves, one that is never worse and sometimes better has the larger sum.
        instead[move] = max(near, key=lambda other: (senses[other], payoffs[other].sum()))
        promised = swapped[instead[move]]
    return instead
