"""An RW fighter cut down to what the search needs: a body, which seldom changes, and a tray of dice.

A die that is still to be rolled shows BLANK, so a move has one result, and chance is a step of its own.
"""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from engine.chance import throws
from engine.dice import Faces
from engine.fight import Status, Terms
from engine.rw.fighter import RwFighter, minus, plus

BLANK = 0
DISTANCES = range(4)
ROLLED_AT_ONCE = 4  # dice, so that chance never has more than 126 branches


class BlankDice:
    """Lets the engine make a move and leave its dice unrolled."""

    def roll(self, count: int, sides: int) -> Faces:
        return (BLANK,) * count


class Trait(NamedTuple):
    dice: int
    used: bool

    @property
    def switch_size(self) -> int:
        return self.dice - self.used


class Blow(NamedTuple):
    bonus: int
    damage: int


class Body(NamedTuple):
    side: int
    status: Status
    health: int = 0
    traits: tuple[Trait, ...] = ()
    active: int = 0
    blows: tuple[tuple[Blow, ...], ...] = ((),) * len(DISTANCES)  # by distance, the weapon in hand first
    flee_bonus: int = 0
    zone: int = 0
    shelter: tuple[int, ...] = (0,)  # the cover dice still to be had in each zone
    heading: int = 0  # of the last step: the search does not turn back until it has spent a die
    fleeing: int = 0  # the dice of a flee that is still to be rolled

    def rolling(self, active: int, dice: int) -> "Body":
        traits = (*self.traits[:active], Trait(dice, True), *self.traits[active + 1 :])
        return self._replace(traits=traits, active=active)

    def best_switch(self) -> int:
        return max(range(len(self.traits)), key=lambda index: self.traits[index].switch_size)

    def settled(self, damage: int, *, shielded: bool) -> "Body":
        """After paying for an emptied hand."""
        health = self.health if shielded else self.health - damage
        dice = max(0, self.traits[self.active].dice - (1 if shielded else damage))
        body = self.rolling(self.active, dice)._replace(health=health)
        if not dice:
            best = body.best_switch()
            body = body.rolling(best, dice := body.traits[best].switch_size)
        return body if health > 0 and dice > 0 else Body(self.side, "out")


class Tray(NamedTuple):
    own: Faces = ()
    received: Faces = ()
    armour: Faces = ()
    cover: Faces = ()

    @property
    def hand(self) -> Faces:
        return plus(self.own, self.received)

    @property
    def defence(self) -> Faces:
        return plus(self.armour, self.cover)

    def without(self, hand: Faces, defence: Faces = ()) -> "Tray":
        received, own = _removed(hand, self.received, self.own)
        cover, armour = _removed(defence, self.cover, self.armour)
        return Tray(own, received, armour, cover)

    def rerolling(self, face: int) -> "Tray":
        own, received, armour, cover = self.without((face,))
        if face in self.received:
            return Tray(own, (BLANK, *received), armour, cover)
        return Tray((BLANK, *own), received, armour, cover)

    def rolls(self) -> tuple[list["Tray"], tuple[float, ...]]:
        """How the next few blank dice can fall, and the chances. Empty when nothing is blank."""
        for at, faces in enumerate(self):
            if count := min(faces.count(BLANK), ROLLED_AT_ONCE):
                thrown, chances = _throws(count)
                before, kept, after = self[:at], faces[count:], self[at + 1 :]
                return [Tray(*(*before, plus(kept, new), *after)) for new in thrown], chances
        return [], ()


class Take(NamedTuple):
    hand: Faces
    defence: Faces
    needed: int  # the power that it takes


@lru_cache(maxsize=1 << 14)
def takes(hand: Faces, defence: Faces, power: int, each: bool, most: int) -> tuple[Take, ...]:
    """What one attack can remove. Of more than `most` ways, the biggest are kept."""
    found = [Take((), (), 0)]
    for in_hand, faces in ((True, hand), (False, defence)):
        for face, count in sorted(Counter(faces).items()):
            found += [
                Take(taken + (face,) * more, (), needed)
                if in_hand
                else Take(taken, shields + (face,) * more, needed)
                for taken, shields, before in found
                for more in range(1, count + 1)
                if (needed := max(before, face) if each else before + face * more) <= power
            ]
            if len(found) > most + 1:
                found[1:] = sorted(found[1:], key=_size, reverse=True)[:most]
    return tuple(found[1:])


def body_of(fighter: RwFighter, side: int, terms: Terms) -> Body:
    if not fighter.standing:
        return Body(side, fighter.status)
    sheet = fighter.sheet
    return Body(
        side,
        "standing",
        fighter.health,
        tuple(Trait(trait.current, trait.used) for trait in sheet.abilities),
        [trait.name for trait in sheet.abilities].index(fighter.active or ""),
        tuple(
            tuple(Blow(fighter.bonus(weapon, far), weapon.damage) for weapon in fighter.weapons(far))
            for far in DISTANCES
        ),
        sheet.perk("flee"),
        fighter.zone,
        tuple(
            max(1, dice + sheet.perk("cover")) if dice and zone not in fighter.covers_used else 0
            for zone, dice in enumerate(terms.cover)
        ),
    )


def tray_of(fighter: RwFighter) -> Tray:
    return Tray(fighter.own, fighter.received, fighter.armour, fighter.cover) if fighter.standing else Tray()


def _removed(faces: Faces, first: Faces, second: Faces) -> tuple[Faces, Faces]:
    for face in faces:
        if face in first:
            first = minus(first, face)
        else:
            second = minus(second, face)
    return first, second


def _size(take: Take) -> tuple[int, int]:
    return len(take.hand) + len(take.defence), sum(take.hand) + sum(take.defence)


@cache
def _throws(count: int) -> tuple[tuple[Faces, ...], tuple[float, ...]]:
    thrown = dict(throws(count, 6))
    return tuple(thrown), tuple(map(float, thrown.values()))
