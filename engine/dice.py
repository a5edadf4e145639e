"""Pools of dice, rolling them, and their exact distributions."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Literal, Protocol

from engine.events import Shown

Faces = tuple[int, ...]
Critical = Literal["success", "failure", "none"]


class Dice(Protocol):
    """Where chance comes from. It is always passed in."""

    def roll(self, count: int, sides: int) -> Faces: ...


@dataclass(frozen=True, slots=True)
class RandomDice:
    random: Random

    def roll(self, count: int, sides: int) -> Faces:
        return tuple(self.random.randint(1, sides) for _ in range(count))


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice to be rolled together, such as 2d6+1d8+2."""

    groups: tuple[tuple[int, int], ...]  # (count, sides)
    bonus: int = 0

    @classmethod
    def of(cls, count: int, sides: int = 6, bonus: int = 0) -> "Pool":
        return cls(((count, sides),), bonus)

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for count, sides in self.groups)
        return f"{dice}{self.bonus:+}" if self.bonus else dice

    def __add__(self, other: "Pool") -> "Pool":
        counts: Counter[int] = Counter()
        for count, sides in self.groups + other.groups:
            counts[sides] += count
        return Pool(tuple((count, sides) for sides, count in counts.items()), self.bonus + other.bonus)

    @property
    def highest(self) -> int:
        return sum(count * sides for count, sides in self.groups) + self.bonus

    @property
    def mean(self) -> float:
        return sum(count * (sides + 1) / 2 for count, sides in self.groups) + self.bonus

    def roll(self, dice: Dice) -> "Roll":
        return Roll(self, tuple(face for count, sides in self.groups for face in dice.roll(count, sides)))

    def distribution(self) -> Mapping[int, Fraction]:
        """The exact chance of each total."""
        ways = _ways(self.groups)
        rolls = sum(ways.values())
        return {total + self.bonus: Fraction(count, rolls) for total, count in ways.items()}

    def chance_to_reach(self, target: int) -> Fraction:
        return sum((p for total, p in self.distribution().items() if total >= target), Fraction(0))

    def chance_to_beat(self, other: "Pool") -> Fraction:
        theirs = other.distribution().items()
        return sum((p * self.chance_to_reach(total + 1) for total, p in theirs), Fraction(0))


FREE_DICE = Pool.of(2, 6)  # what the GM can give everyone in a fight or a contest


@dataclass(frozen=True, slots=True)
class Roll:
    pool: Pool
    faces: Faces

    @property
    def total(self) -> int:
        return sum(self.faces) + self.pool.bonus

    @property
    def critical(self) -> Critical:
        if self.total == self.pool.highest:
            return "success"
        return "failure" if set(self.faces) == {1} else "none"

    def facts(self) -> Shown:
        return {"pool": str(self.pool), "faces": self.faces, "total": self.total, "critical": self.critical}


@lru_cache(maxsize=256)
def _ways(groups: tuple[tuple[int, int], ...]) -> Mapping[int, int]:
    ways: Mapping[int, int] = {0: 1}
    for count, sides in groups:
        for _ in range(count):
            added: Counter[int] = Counter()
            for total, number in ways.items():
                for face in range(1, sides + 1):
                    added[total + face] += number
            ways = added
    return ways
