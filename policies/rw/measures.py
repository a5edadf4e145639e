"""Bodies and trays as rows of numbers: first what `scene` reads by name, then what only the net reads."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import lru_cache
from math import log1p
from typing import Generic, TypeVar

import numpy as np

from engine.dice import Faces
from policies.arrays import Floats
from policies.rw.pieces import BLANK, DISTANCES, Body, Tray

T = TypeVar("T")

OUT_OF_REACH = -10_000  # as a bonus
MEAN_FACE, FACE_VARIANCE = 3.5, 35 / 12
LIKELY_TOP = 4.5  # stands in for the highest of some unrolled dice

# Rules of thumb for what keeps a fighter going, in dice.
HAND_WORTH = 0.6  # of having one more hand to lose, apart from its dice
PIP_WORTH = 0.16
DEFENCE_WORTH = 0.9
SPARE_TRAIT_WORTH = 0.25  # for each die that a switch would bring
POTION_WORTH = 1.2  # for each Wound that it heals: less than the hand that it saves, since it takes a turn
HANDS_COUNTED = 30


class BodyIs(IntEnum):
    SIDE, STANDING, OUT, FLEEING, ZONE, FLEE_DICE, FLEE_BONUS, RESERVE, DAMAGE, BONUS = range(10)
    NAMED = BONUS + 4  # one bonus for each distance


class TrayIs(IntEnum):
    TOTAL, VARIANCE, TOP, LOW, WORTH, NAMED = range(6)


class Rows(Generic[T]):
    """A table that keeps up with a growing list."""

    def __init__(self, things: list[T], measure: Callable[[T], Floats]) -> None:
        self._things, self._measure = things, measure
        self._table: Floats = np.zeros((0, 0), np.float32)
        self._filled = 0

    def table(self) -> Floats:
        if new := [self._measure(thing) for thing in self._things[self._filled :]]:
            if len(self._things) > len(self._table):
                self._table = np.resize(self._table, (2 * len(self._things), len(new[0])))
            self._table[self._filled : len(self._things)] = new
            self._filled = len(self._things)
        return self._table


@lru_cache(maxsize=1 << 13)
def measure_body(body: Body) -> Floats:
    hands = _hands_to_come(body)
    active = body.traits[body.active].dice if body.traits else 0
    spare = sorted((t.switch_size for at, t in enumerate(body.traits) if at != body.active), reverse=True)
    spare = [max(0, size) for size in (*spare, 0, 0, 0)[:3]]
    reserve = sum(hands) + HAND_WORTH * len(hands) + SPARE_TRAIT_WORTH * spare[0]
    reserve += POTION_WORTH * sum(body.potions)
    damage = max((blow.damage for blows in body.blows for blow in blows), default=1)
    bonuses = [max(blows).bonus if blows else OUT_OF_REACH for blows in body.blows]
    flee_dice = max((trait.dice for trait in body.traits), default=0)
    beside = [body.shelter[zone] for zone in (body.zone - 1, body.zone + 1) if 0 <= zone < len(body.shelter)]
    named = [body.side, body.status == "standing", body.status == "out", body.fleeing, body.zone]
    return np.array(
        [
            *(*named, flee_dice, body.flee_bonus, reserve, damage, *bonuses),
            *_steps(body.health, 2, 4),
            *_steps(active, 2, 5),
            *(step for size in spare for step in _steps(size, 1, 4)),
            *_steps(len(hands), 1, 3),
            *_steps(damage, 2, 3),
            *(log1p(body.health), log1p(active), log1p(reserve) / 2, log1p(sum(spare)) / 2),
            *(bonus != OUT_OF_REACH for bonus in bonuses[1:]),
            *(body.shelter[body.zone] / 2, max(beside, default=0) / 2, len(beside) / 2),
            *_steps(len(body.potions), 1, 2),
            *(log1p(sum(body.potions)), min(body.wounds or 0, 3) / 2),
            *(any(body.needs(blows, far) for blows in body.arsenal) for far in DISTANCES),
        ],
        np.float32,
    )


@lru_cache(maxsize=1 << 15)
def measure_tray(tray: Tray) -> Floats:
    hand, defence = tray.hand, tray.defence
    blanks, total = hand.count(BLANK), _expected(hand)
    known = hand[blanks:]
    top = max(*known, LIKELY_TOP if blanks else 0, 0)
    worth = len(hand) + PIP_WORTH * (total - MEAN_FACE * len(hand))
    worth += DEFENCE_WORTH * min(len(defence), 1) + PIP_WORTH * _expected(defence)
    return np.array(
        [
            *(total, FACE_VARIANCE * blanks, top, min(known, default=MEAN_FACE), worth),
            *_faces(known, 4),
            *_steps(len(hand), 2, 6),
            *_steps(blanks, 1, 4),
            *_steps(min(known, default=0), 2, 5),
            *_steps(len(tray.own), 1, 2),
            *_steps(len(tray.received), 1, 2),
            *(log1p(len(hand)), log1p(total) / 2, min(total, 30) / 10, min(_expected(tray.received), 18) / 6),
            *_faces(defence[defence.count(BLANK) :], 1),
            *_steps(len(defence), 1, 3),
            *(log1p(_expected(defence)) / 2, BLANK in defence, min(len(tray.cover), 4) / 2),
        ],
        np.float32,
    )


def _hands_to_come(body: Body) -> list[int]:
    """The size of each new hand that Wounds would bring, until the fighter is out."""
    hands: list[int] = []
    while body.status == "standing" and len(hands) < HANDS_COUNTED:
        body = body.settled(1, shielded=False)
        if body.traits:
            hands.append(body.traits[body.active].dice)
    return hands


def _expected(faces: Faces) -> float:
    return sum(faces) + MEAN_FACE * faces.count(BLANK)


def _steps(number: int, low: int, high: int) -> Sequence[bool]:
    return [number >= step for step in range(low, high + 1)]


def _faces(faces: Faces, count: int) -> list[bool]:
    """The highest few, each as steps."""
    highest = (*reversed(faces), *(0,) * count)[:count]
    return [step for face in highest for step in _steps(face, 1, 6)]
