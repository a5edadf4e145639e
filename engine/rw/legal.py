"""Listing the legal moves. `actions` checks one move, and a test holds the two together."""

from collections import Counter
from collections.abc import Iterator

from engine import limits
from engine.dice import Faces, Pool
from engine.items import Item
from engine.rw.field import Field
from engine.rw.fighter import RwFighter, minus, switch_size
from engine.rw.moves import (
    Attack,
    Cover,
    Enter,
    Equip,
    Flee,
    Go,
    PickUp,
    Reroll,
    RwMove,
    Support,
    Switch,
    Use,
)
from engine.sheet import Ability


def moves(fight: Field, fighter: RwFighter) -> list[RwMove]:
    traits = [trait for trait in fighter.sheet.abilities if trait.current]
    if fighter.active is None:
        return [Enter(trait.name) for trait in traits]
    zones = range(len(fight.terms.cover))
    return [
        *(attack for enemy in fight.enemies(fighter) for attack in attacks(fight, fighter, enemy)),
        *(Support(die, ally.id) for ally in fight.allies(fighter) for die in sorted(set(fighter.own))),
        *rerolls(fighter.hand),
        *(Switch(trait.name) for trait in traits if trait.name != fighter.active and switch_size(trait) > 0),
        *(Flee(t.name) for t in traits if flee_pool(fighter, t).highest >= fight.flee_target(fighter)),
        *(Go(zone) for zone in zones if abs(zone - fighter.zone) == 1),
        *([Cover()] if cover_dice(fight, fighter) else []),
        *(Equip(item.name) for item in fighter.sheet.items if worth_drawing(fight, fighter, item)),
        *dict.fromkeys(PickUp(item.name, owner) for owner, item in within_reach(fight, fighter)),
        *(Use(i.name, f.id) for i in fighter.sheet.items if can_heal(i) for f in patients(fight, fighter)),
    ]


def best_bonus(fighter: RwFighter, enemy: RwFighter) -> int | None:
    """None if nothing at hand reaches them."""
    distance = abs(fighter.zone - enemy.zone)
    return max((fighter.bonus(weapon, distance) for weapon in fighter.weapons(distance)), default=None)


def attacks(fight: Field, fighter: RwFighter, enemy: RwFighter) -> Iterator[Attack]:
    bonus, each = best_bonus(fighter, enemy), fight.terms.attack == "each"
    if bonus is None:
        return
    for die in sorted(set(fighter.hand)):
        power = die + bonus
        for take in _takes(enemy.hand, power, each=each):
            for defence in _takes(enemy.defence, power if each else power - sum(take), each=each):
                if take or defence:
                    yield Attack(die, enemy.id, take, defence)


def rerolls(hand: Faces) -> list[Reroll]:
    if len(hand) == 1:
        return [Reroll(hand[0])]
    return [Reroll(given, die) for given in sorted(set(hand)) for die in sorted(set(minus(hand, given)))]


def flee_pool(fighter: RwFighter, trait: Ability) -> Pool:
    return Pool.of(trait.current, 6, fighter.sheet.perk("flee"))


def cover_dice(fight: Field, fighter: RwFighter) -> int:
    dice = 0 if fighter.zone in fighter.covers_used else fight.terms.cover[fighter.zone]
    return dice and max(1, dice + fighter.sheet.perk("cover"))


def worth_drawing(fight: Field, fighter: RwFighter, item: Item) -> bool:
    """Swapping is not a way to pass: the weapon must do more against some enemy than what is at hand."""
    distances = {abs(fighter.zone - enemy.zone) for enemy in fight.enemies(fighter)}
    return item.kind == "weapon" and not item.held and any(fighter.needs(item, far) for far in distances)


def within_reach(fight: Field, fighter: RwFighter) -> list[tuple[str | None, Item]]:
    """What lies in the fighter's zone, each with the fallen owner that it lies on, if any."""
    if len(fighter.sheet.items) >= limits.ITEMS:
        return []
    fallen = [other for other in fight.fighters if other.status == "out" and other.zone == fighter.zone]
    return [
        *((None, dropped.item) for dropped in fight.ground if dropped.zone == fighter.zone),
        *((other.id, item) for other in fallen for item in other.sheet.items),
    ]


def can_heal(item: Item) -> bool:
    return item.consumable or (item.heals > 0 and item.charges > 0)


def patients(fight: Field, fighter: RwFighter) -> list[RwFighter]:
    return [f for f in (fighter, *fight.allies(fighter)) if f.sheet.wounds and f.zone == fighter.zone]


def _takes(faces: Faces, power: int, *, each: bool) -> list[Faces]:
    """Every set of these faces, the empty one too, that a die of this power can remove."""
    found: list[Faces] = [()]
    for face, count in sorted(Counter(faces).items()):
        grown = (take + (face,) * more for take in found for more in range(1, count + 1))
        found += [take for take in grown if (face if each else sum(take)) <= power]
    return found
