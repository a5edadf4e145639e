"""Every outcome of a move, with its exact chance.

It replays the real rules once for each way that the dice can fall, so it is slow and cannot be wrong:
the twin that fast solvers are tested against.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import TypeVar

from engine.dice import Faces
from engine.fight import Move, SomeFight

AnyFight = TypeVar("AnyFight", bound=SomeFight)


class _Unrolled(Exception):
    def __init__(self, count: int, sides: int) -> None:
        self.count, self.sides = count, sides


class _Replay:
    def __init__(self, rolls: tuple[Faces, ...]) -> None:
        self._rolls = iter(rolls)

    def roll(self, count: int, sides: int) -> Faces:
        faces = next(self._rolls, None)
        if faces is None:
            raise _Unrolled(count, sides)
        return faces


def throws(count: int, sides: int) -> Iterator[tuple[Faces, Fraction]]:
    """Each set of faces that the dice can show, in rising order, with its chance."""
    for faces in combinations_with_replacement(range(1, sides + 1), count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        yield faces, Fraction(orders, sides**count)


def outcomes(fight: AnyFight, who: str, move: Move) -> dict[AnyFight, Fraction]:
    found: dict[AnyFight, Fraction] = defaultdict(Fraction)
    paths: list[tuple[tuple[Faces, ...], Fraction]] = [((), Fraction(1))]
    while paths:
        rolls, chance = paths.pop()
        try:
            found[fight.play(who, move, _Replay(rolls))[0]] += chance
        except _Unrolled as roll:
            paths += [((*rolls, faces), chance * p) for faces, p in throws(roll.count, roll.sides)]
    return dict(found)
