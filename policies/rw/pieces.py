"""An RW fighter cut down to what the search needs: a body, which seldom changes, and a tray of dice.

A die that is still to be rolled shows BLANK, so a move has one result, and chance is a step of its own.
"""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from engine.chance import throws
from engine.dice import Faces
from engine.fight import Status, Terms
from engine.items import Item
from engine.rw.fighter import RwFighter, minus, plus
from engine.rw.legal import can_heal

BLANK = 0
DISTANCES = range(4)
ROLLED_AT_ONCE = 4  # dice, so that chance never has more than 126 branches
POTIONS = 3  # that a fighter is expected to get through, at most


class BlankDice:
    """Lets the engine make a move and leave its dice unrolled."""

    def roll(self, count: int, sides: int) -> Faces:
        return (BLANK,) * count


class Trait(NamedTuple):
    dice: int
    used: bool
    wounded: int = 0  # dice that healing would bring back

    @property
    def switch_size(self) -> int:
        return self.dice - self.used


class Blow(NamedTuple):
    bonus: int
    damage: int


Blows = tuple[tuple[Blow, ...], ...]  # by distance, the weapon in hand first


class Body(NamedTuple):
    side: int
    status: Status
    health: int = 0
    traits: tuple[Trait, ...] = ()
    active: int = 0
    blows: Blows = ((),) * len(DISTANCES)
    flee_bonus: int = 0
    zone: int = 0
    shelter: tuple[int, ...] = (0,)  # the cover dice still to be had in each zone
    heading: int = 0  # of the last step: the search does not turn back until it has spent a die
    fleeing: int = 0  # the dice of a flee that is still to be rolled
    arsenal: tuple[Blows, ...] = ()  # with each of their weapons, if they carry one to swap to
    swapped: bool = False  # the search does not swap again until it has spent a die
    potions: tuple[int, ...] = ()  # the Wounds that each heals
    wounds: int | None = None  # counted only where someone could heal them, so that more positions meet

    def rolling(self, active: int, dice: int, wounded: int = 0) -> "Body":
        trait = Trait(dice, True, self.traits[active].wounded + wounded)
        traits = (*self.traits[:active], trait, *self.traits[active + 1 :])
        return self._replace(traits=traits, active=active)

    def best_switch(self) -> int:
        return max(range(len(self.traits)), key=lambda index: self.traits[index].switch_size)

    def settled(self, damage: int, *, shielded: bool) -> "Body":
        """After paying for an emptied hand."""
        health = self.health if shielded else self.health - damage
        dice = max(0, self.traits[self.active].dice - (1 if shielded else damage))
        if shielded or self.wounds is None:
            body = self.rolling(self.active, dice)._replace(health=health)
        else:
            body = self.rolling(self.active, dice, self.traits[self.active].dice - dice)
            body = body._replace(health=health, wounds=self.wounds + damage)
        if not dice:
            best = body.best_switch()
            body = body.rolling(best, dice := body.traits[best].switch_size)
        return body if health > 0 and dice > 0 else Body(self.side, "out")

    def healed(self, most: int) -> "Body":
        wounds = self.wounds or 0
        cured = owed = min(most, wounds)
        traits = []
        for dice, used, wounded in self.traits:
            back = wounded if cured == wounds else min(owed, wounded)
            owed -= back
            traits.append(Trait(dice + back, used, wounded - back))
        return self._replace(health=self.health + cured, wounds=wounds - cured, traits=tuple(traits))

    def needs(self, blows: Blows, distance: int) -> bool:
        """Whether they would do something at that distance that nothing at hand does."""
        return any(
            all(held.bonus < blow.bonus or held.damage < blow.damage for held in self.blows[distance])
            for blow in blows[distance]
        )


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


def potions_of(fighter: RwFighter) -> tuple[int, ...]:
    cures = [item for item in fighter.sheet.items if can_heal(item)]
    doses = [item.heals for item in cures for _ in range(min(POTIONS, item.charges or item.count))]
    return tuple(sorted(doses)[-POTIONS:])


def body_of(
    fighter: RwFighter, side: int, terms: Terms, *, spends: bool = False, healable: bool = False
) -> Body:
    """`spends` says that they may use up potions, and `healable` that someone of their side may."""
    if not fighter.standing:
        return Body(side, fighter.status)
    sheet = fighter.sheet
    weapons = [item for item in sheet.items if item.kind == "weapon"]
    return Body(
        side,
        "standing",
        fighter.health,
        tuple(Trait(trait.current, trait.used, trait.wounded * healable) for trait in sheet.abilities),
        [trait.name for trait in sheet.abilities].index(fighter.active or ""),
        _blows(fighter),
        sheet.perk("flee"),
        fighter.zone,
        tuple(
            max(1, dice + sheet.perk("cover")) if dice and zone not in fighter.covers_used else 0
            for zone, dice in enumerate(terms.cover)
        ),
        arsenal=() if all(weapon.held for weapon in weapons) else _arsenal(fighter, weapons),
        potions=potions_of(fighter) if spends else (),
        wounds=sheet.wounds if healable else None,
    )


def _blows(fighter: RwFighter) -> Blows:
    return tuple(
        tuple(Blow(fighter.bonus(weapon, far), weapon.damage) for weapon in fighter.weapons(far))
        for far in DISTANCES
    )


def _arsenal(fighter: RwFighter, weapons: list[Item]) -> tuple[Blows, ...]:
    armed = (replace(fighter, sheet=fighter.sheet.holding(weapon)) for weapon in weapons)
    return tuple(sorted(set(map(_blows, armed))))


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
