"""One fighter's dice on the table, and what an emptied hand does to them."""

from dataclasses import dataclass, replace

from engine import told
from engine.dice import Dice, Faces
from engine.events import Event, Illegal
from engine.fight import Fighter
from engine.items import Item
from engine.rw import told as rw
from engine.sheet import Ability, Sheet

REACH = {0: range(0, 1), 1: range(0, 2), 2: range(0, 3), 3: range(1, 4)}  # distances, by weapon type
BARE_HANDS = Item("", "weapon")


def rolled(dice: Dice, count: int) -> Faces:
    return tuple(sorted(dice.roll(count, 6))) if count else ()


def plus(faces: Faces, more: Faces) -> Faces:
    return tuple(sorted(faces + more))


def minus(faces: Faces, face: int) -> Faces:
    at = faces.index(face)
    return faces[:at] + faces[at + 1 :]


def switch_size(trait: Ability) -> int:
    """The dice that switching to a trait gives: one already used first loses a die."""
    return trait.current - trait.used


def healed(sheet: Sheet, wounds: int | None) -> Sheet:
    """Heal Wounds, and as many of the dice that they cost. None heals them all."""
    wounds = sheet.wounds if wounds is None else min(wounds, sheet.wounds)
    sheet = replace(sheet, wounds=sheet.wounds - wounds)
    for trait in sheet.abilities:
        back = min(wounds, trait.wounded) if sheet.wounds else trait.wounded
        wounds -= back
        sheet = sheet.with_ability(replace(trait, wounded=trait.wounded - back))
    return sheet


@dataclass(frozen=True, slots=True)
class RwFighter(Fighter):
    max_health: int = 3  # as it was on entering: a later patch or penalty starts with the next fight
    active: str | None = None  # None until they have entered
    own: Faces = ()
    received: Faces = ()
    armour: Faces = ()
    cover: Faces = ()
    zone: int = 0
    covers_used: tuple[int, ...] = ()  # zones

    @property
    def hand(self) -> Faces:
        return plus(self.own, self.received)

    @property
    def total(self) -> int:
        return sum(self.own) + sum(self.received)

    @property
    def defence(self) -> Faces:
        return plus(self.armour, self.cover)

    @property
    def health(self) -> int:
        return max(0, self.max_health - self.sheet.wounds)

    def weapons(self, distance: int) -> list[Item]:
        """What reaches that far: the weapon in hand first, then bare hands."""
        at_hand = (self.sheet.held("weapon"), BARE_HANDS)
        return [weapon for weapon in at_hand if weapon and distance in REACH[weapon.weapon_type]]

    def bonus(self, weapon: Item, distance: int) -> int:
        return weapon.bonus + weapon.by_distance[distance] + self.sheet.perk("aim" if distance else "melee")

    def needs(self, weapon: Item, distance: int) -> bool:
        """Whether it would do something at that distance that nothing at hand does."""
        return distance in REACH[weapon.weapon_type] and not any(
            self.bonus(held, distance) >= self.bonus(weapon, distance) and held.damage >= weapon.damage
            for held in self.weapons(distance)
        )

    def giving_up(self, face: int) -> "RwFighter":
        """Of two dice with the same face, the received one goes first."""
        if face in self.received:
            return replace(self, received=minus(self.received, face))
        if face in self.own:
            return replace(self, own=minus(self.own, face))
        raise Illegal("no-such-die", who=self.name, die=face, hand=self.hand)

    def losing_defence(self, face: int) -> "RwFighter":
        if face in self.cover:
            return replace(self, cover=minus(self.cover, face))
        if face in self.armour:
            return replace(self, armour=minus(self.armour, face))
        raise Illegal("no-such-defence", who=self.name, die=face, hand=self.defence)

    def rerolling(self, face: int, new: int) -> "RwFighter":
        """A rerolled die stays received, or own."""
        without = self.giving_up(face)
        if face in self.received:
            return replace(without, received=plus(without.received, (new,)))
        return replace(without, own=plus(without.own, (new,)))

    def rolling(self, trait: Ability, dice: Dice) -> "RwFighter":
        """Make the trait active and used, and its dice the whole hand."""
        sheet = self.sheet.with_ability(replace(trait, used=True))
        return replace(self, sheet=sheet, active=trait.name, own=rolled(dice, trait.current), received=())

    def switching(self, trait: Ability, dice: Dice) -> "RwFighter":
        return self.rolling(trait.losing(int(trait.used)), dice)

    def leaving(self, *, fled: bool) -> "RwFighter":
        return replace(self, status="fled" if fled else "out", own=(), received=(), armour=(), cover=())

    def settled(self, damage: int, dice: Dice) -> tuple["RwFighter", list[Event]]:
        """Pay for an emptied hand, and roll a new one if there is anything left to roll."""
        assert self.active is not None
        trait = self.sheet.ability(self.active)
        if self.defence:
            fighter = replace(self, sheet=self.sheet.with_ability(trait.losing(1)))
            harm = rw.shielded(who=self.name, trait=trait.name)
        else:
            wounds = min(damage, self.health)
            sheet = self.sheet.with_ability(
                replace(trait, wounded=trait.wounded + min(damage, trait.current))
            )
            fighter = replace(self, sheet=replace(sheet, wounds=sheet.wounds + wounds))
            harm = rw.wounded(who=self.name, wounds=wounds, health=fighter.health)
        fighter, result = fighter.rearmed(dice)
        return fighter, [harm, result]

    def rearmed(self, dice: Dice) -> tuple["RwFighter", Event]:
        active = next((trait for trait in self.sheet.abilities if trait.name == self.active), None)
        best = max(self.sheet.abilities, key=switch_size)
        if self.health and active and active.current:
            fighter = self.rolling(active, dice)
        elif self.health and switch_size(best) > 0:
            fighter = self.switching(best, dice)
        else:
            return self.leaving(fled=False), told.out(who=self.name, group=int(self.sheet.group))
        return fighter, rw.new_hand(who=self.name, trait=fighter.active or "", hand=fighter.hand)
