"""Dice notation as data, such as 4d6kh3 or (2d6+1)*2, and rolling it. `bot.reading.notation` reads it."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from engine.dice import Critical, Dice, Pool
from engine.events import Shown

FATE = 0  # the sides of a die whose faces are -1, 0 and 1
MORE_DICE = 100  # that explosions and rerolls may add to one roll
DROPPED = "~"  # starts a part of the working that does not count
IN_ORDER = 20  # of more dice than this, the dropped ones are shown together

Sign = Literal["=", "<", "<=", ">", ">="]
Keep = tuple[Literal["kh", "kl", "dh", "dl"], int]
_COMPARE = {"=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_ARITHMETIC: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


@dataclass(frozen=True, slots=True)
class Test:
    sign: Sign
    value: int

    def __call__(self, number: float) -> bool:
        return bool(_COMPARE[self.sign](number, self.value))

    def __str__(self) -> str:
        return f"{self.sign}{self.value}"


@dataclass(frozen=True, slots=True)
class Throw:
    """Dice of one size. What is done to them is done in the order of these fields."""

    count: int
    sides: int
    reroll: Test | None = None
    once: bool = False
    explode: Test | None = None
    compound: bool = False  # an explosion adds to its die, and is not one of its own
    least: int | None = None
    most: int | None = None
    keeps: tuple[Keep, ...] = ()
    success: Test | None = None  # the dice that pass are counted, not added up
    failure: Test | None = None
    kind: Literal["throw"] = "throw"

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.sides == FATE else range(1, self.sides + 1)

    def __str__(self) -> str:
        on_the_highest = self.explode == Test("=", self.faces[-1]) and not self.success
        return "".join(
            [
                f"{self.count}d{self.sides or 'F'}",
                f"{'ro' if self.once else 'rr'}{self.reroll}" if self.reroll else "",
                f"{'!' * (1 + self.compound)}{'' if on_the_highest else self.explode}"
                if self.explode
                else "",
                "" if self.least is None else f"min{self.least}",
                "" if self.most is None else f"max{self.most}",
                *(f"{kind}{number}" for kind, number in self.keeps),
                str(self.success or ""),
                f"f{self.failure}" if self.failure else "",
            ]
        )


@dataclass(frozen=True, slots=True)
class Number:
    value: int
    kind: Literal["number"] = "number"


@dataclass(frozen=True, slots=True)
class Base:
    """Stands for a game's base roll, whatever that is when it is rolled."""

    kind: Literal["base"] = "base"


@dataclass(frozen=True, slots=True)
class Wrapped:
    """A part with something written round it: brackets, a label, or a minus."""

    inner: "Part"
    how: Literal["brackets", "label", "minus"]
    label: str = ""
    kind: Literal["wrapped"] = "wrapped"


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Part"
    sign: Literal["+", "-", "*", "/"]  # a division rounds down
    right: "Part"
    kind: Literal["operation"] = "operation"


Part = Throw | Number | Base | Wrapped | Operation


@dataclass(frozen=True, slots=True)
class Formula:
    root: Part

    def __str__(self) -> str:
        return _written(self.root)

    @property
    def leaves(self) -> list[Part]:
        return list(_leaves(self.root))

    @property
    def throws(self) -> list[Throw]:
        return [leaf for leaf in self.leaves if isinstance(leaf, Throw)]

    @property
    def on_the_base(self) -> bool:
        return Base() in self.leaves

    @property
    def mean(self) -> float:
        """Roughly: enough to tell the better of two."""
        return _Roller(_MiddleFaces()).value(self.root)

    def plus(self, bonus: int) -> "Formula":
        return Formula(Operation(self.root, "+" if bonus > 0 else "-", Number(abs(bonus)))) if bonus else self

    def on(self, base: "Formula") -> "Formula":
        return self.swapping(Base(), base.root)

    def swapping(self, old: Part, new: Part) -> "Formula":
        """With the first such leaf replaced."""
        return Formula(_swapped(self.root, old, new))

    def as_pool(self) -> Pool | None:
        """If it only adds up ordinary dice and numbers."""
        return pool if (pool := _pool(self.root)) and pool.groups else None

    def roll(self, dice: Dice) -> "Rolled":
        roller = _Roller(dice)
        return Rolled(self, roller.value(self.root), roller.counted, roller.working)


@dataclass(frozen=True, slots=True)
class Rolled:
    formula: Formula
    total: int
    faces: list[int]  # those that count
    working: list[str]
    critical: Critical = "none"

    def facts(self) -> Shown:
        return Shown(
            pool=str(self.formula),
            faces=self.faces,
            working=[] if self.formula.as_pool() else self.working,
            total=self.total,
            critical=self.critical,
        )


def _leaves(part: Part) -> Iterator[Part]:
    match part:
        case Wrapped():
            yield from _leaves(part.inner)
        case Operation():
            yield from (*_leaves(part.left), *_leaves(part.right))
        case _:
            yield part


def _swapped(part: Part, old: Part, new: Part) -> Part:
    match part:
        case Wrapped():
            return replace(part, inner=_swapped(part.inner, old, new))
        case Operation() if old in _leaves(part.left):
            return replace(part, left=_swapped(part.left, old, new))
        case Operation():
            return replace(part, right=_swapped(part.right, old, new))
    return new if part == old else part


def _around(part: Wrapped) -> tuple[str, str]:
    return {"brackets": ("(", ")"), "label": ("", f" [{part.label}]"), "minus": ("-", "")}[part.how]


def _written(part: Part) -> str:
    match part:
        case Wrapped():
            return _written(part.inner).join(_around(part))
        case Operation():
            return f"{_written(part.left)}{part.sign}{_written(part.right)}"
        case Number():
            return str(part.value)
    return str(part) if isinstance(part, Throw) else ""


def _pool(part: Part) -> Pool | None:
    match part:
        case Throw() if part.sides and part == Throw(part.count, part.sides):
            return Pool.of(part.count, part.sides)
        case Number():
            return Pool((), part.value)
        case Wrapped(how="brackets"):
            return _pool(part.inner)
        case Operation(sign="+" | "-") if (left := _pool(part.left)) and (right := _pool(part.right)):
            if part.sign == "+":
                return left + right
            return None if right.groups else left + Pool((), -right.bonus)
    return None


class _MiddleFaces:
    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple((sides + 1 + die % 2) // 2 for die in range(count))


@dataclass(slots=True)
class _Die:
    face: int
    shown: str
    counts: bool = True


@dataclass(slots=True)
class _Roller:
    dice: Dice
    spare: int = MORE_DICE
    counted: list[int] = field(default_factory=list)
    working: list[str] = field(default_factory=list)

    def value(self, part: Part) -> int:
        match part:
            case Throw():
                return self._thrown(part)
            case Wrapped():
                before, after = _around(part)
                self._show(before)
                inner = self.value(part.inner)
                self._show(after)
                return -inner if part.how == "minus" else inner
            case Operation():
                left = self.value(part.left)
                self._show(f" {part.sign.replace('*', '×')} ")
                return _ARITHMETIC[part.sign](left, self.value(part.right))
        self._show(_written(part))
        return part.value if isinstance(part, Number) else 0

    def _show(self, text: str, *, counts: bool = True) -> None:
        if self.working and self.working[-1].startswith(DROPPED) != counts:
            self.working[-1] += text
        else:
            self.working.append(text if counts else DROPPED + text)

    def _thrown(self, throw: Throw) -> int:
        dice = [die for face in self._faces(throw, throw.count) for die in self._followed(throw, face)]
        for kind, number in throw.keeps:
            ranked = sorted(
                (die for die in dice if die.counts), key=lambda die: die.face, reverse=kind[1] == "h"
            )
            for die in ranked[number:] if kind[0] == "k" else ranked[:number]:
                die.counts = False
        kept = [die.face for die in dice if die.counts]
        self.counted += kept
        self._show_dice(
            throw, dice if len(dice) <= IN_ORDER else sorted(dice, key=lambda die: not die.counts)
        )
        if throw.success:
            return sum(map(throw.success, kept)) - (sum(map(throw.failure, kept)) if throw.failure else 0)
        return sum(kept)

    def _show_dice(self, throw: Throw, dice: list[_Die]) -> None:
        self._show(f"{throw} (")
        for last, die in zip([None, *dice], dice, strict=False):
            if last:
                self._show(" ", counts=last.counts or die.counts)
            marks = ("✓", throw.success), ("✗", throw.failure)
            mark = "".join(mark for mark, test in marks if die.counts and test and test(die.face))
            self._show(die.shown + mark, counts=die.counts)
        self._show(")")

    def _faces(self, throw: Throw, count: int) -> list[int]:
        return [throw.faces[face - 1] for face in self.dice.roll(count, len(throw.faces))]

    def _another(self, throw: Throw) -> int:
        self.spare -= 1
        return self._faces(throw, 1)[0]

    def _followed(self, throw: Throw, face: int) -> list[_Die]:
        """One die with all that it leads to."""
        dropped: list[_Die] = []
        chain: list[int] = []
        while True:
            rerolls = 0
            while throw.reroll and throw.reroll(face) and self.spare > 0 and not (throw.once and rerolls):
                dropped.append(_Die(face, _face(throw, face), counts=False))
                face, rerolls = self._another(throw), rerolls + 1
            chain.append(face)
            if not (throw.explode and throw.explode(face) and self.spare > 0):
                break
            face = self._another(throw)
        shown = [_face(throw, face) + "!" * (at < len(chain) - 1) for at, face in enumerate(chain)]
        pairs = [(sum(chain), "+".join(shown))] if throw.compound else zip(chain, shown, strict=True)
        return [*dropped, *(_bounded(throw, face, text) for face, text in pairs)]


def _face(throw: Throw, face: int) -> str:
    return "0+−"[face] if throw.sides == FATE else str(face)


def _bounded(throw: Throw, face: int, shown: str) -> _Die:
    bounded = face if throw.least is None else max(face, throw.least)
    bounded = bounded if throw.most is None else min(bounded, throw.most)
    return _Die(bounded, shown if bounded == face else f"{shown}→{bounded}")


PERCENTILE = Formula(Throw(1, 100))
