"""What each action does, or why it may not be done."""

from dataclasses import dataclass, replace

from engine import told
from engine.dice import Dice
from engine.events import Event, Illegal
from engine.rw import legal
from engine.rw import told as rw
from engine.rw.field import Dropped, Field
from engine.rw.fighter import RwFighter, healed, minus, plus, rolled, switch_size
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


@dataclass(frozen=True, slots=True)
class Done:
    event: Event
    fighters: tuple[RwFighter, ...] = ()  # those that changed
    die_lost: bool = False
    ends_turn: bool = True
    damage: int = 1
    ground: tuple[Dropped, ...] | None = None


def perform(fight: Field, fighter: RwFighter, move: RwMove, dice: Dice) -> Done:
    match move:
        case Enter():
            raise Illegal("already-entered")
        case Attack():
            return _attack(fight, fighter, move)
        case Support():
            return _support(fight, fighter, move, dice)
        case Reroll():
            return _reroll(fighter, move, dice)
        case Switch():
            return _switch(fighter, move, dice)
        case Flee():
            return _flee(fight, fighter, move, dice)
        case Go():
            return _go(fight, fighter, move)
        case Cover():
            return _cover(fight, fighter, dice)
        case Equip():
            return _equip(fight, fighter, move)
        case PickUp():
            return _pick_up(fight, fighter, move)
        case Use():
            return _use(fight, fighter, move)


def _attack(fight: Field, fighter: RwFighter, move: Attack) -> Done:
    target = fight.enemy(fighter, move.target)
    distance = abs(fighter.zone - target.zone)
    weapons = fighter.weapons(distance)
    if not weapons:
        raise Illegal("out-of-range", target=target.name, distance=distance)
    attacker = fighter.giving_up(move.die)
    taken = move.take + move.take_defence
    if not taken:
        raise Illegal("take-something", target=target.name, hand=target.hand)
    hit = target
    for face in move.take:
        hit = hit.giving_up(face)
    for face in move.take_defence:
        hit = hit.losing_defence(face)
    needed = max(taken) if fight.terms.attack == "each" else sum(taken)
    weapon = next((w for w in weapons if move.die + fighter.bonus(w, distance) >= needed), None)
    if weapon is None:
        power = move.die + max(fighter.bonus(weapon, distance) for weapon in weapons)
        raise Illegal("die-too-low", power=power, needed=needed, rule=fight.terms.attack)
    bonus = fighter.bonus(weapon, distance)
    news = rw.attack(
        who=fighter.name,
        target=target.name,
        die=f"{move.die}{bonus:+}" if bonus else str(move.die),
        take=[*map(str, move.take), *(f"🛡{face}" for face in move.take_defence)],
    )
    return Done(news, (attacker, hit), die_lost=True, damage=weapon.damage)


def _support(fight: Field, fighter: RwFighter, move: Support, dice: Dice) -> Done:
    allies = fight.allies(fighter)
    ally = next((ally for ally in allies if ally.id == move.target), None)
    if ally is None:
        raise Illegal("not-an-ally", names=[ally.name for ally in allies], known=len(allies))
    if move.die not in fighter.own:
        if move.die in fighter.received:
            raise Illegal("received-die", die=move.die)
        raise Illegal("no-such-die", who=fighter.name, die=move.die, hand=fighter.hand)
    giver, new = replace(fighter, own=minus(fighter.own, move.die)), rolled(dice, 1)
    news = rw.support(who=fighter.name, target=ally.name, die=move.die, new=new[0])
    emptied = not giver.hand
    return Done(news, (giver, replace(ally, received=plus(ally.received, new))), emptied, ends_turn=emptied)


def _reroll(fighter: RwFighter, move: Reroll, dice: Dice) -> Done:
    fighter = fighter.giving_up(move.sacrifice)
    if move.die is None:
        if fighter.hand:
            raise Illegal("reroll-which", hand=fighter.hand)
        return Done(rw.give_up(who=fighter.name, die=move.sacrifice), (fighter,), die_lost=True)
    fighter.giving_up(move.die)  # refuse a die that is not there before rolling for it
    (new,) = rolled(dice, 1)
    news = rw.reroll(who=fighter.name, sacrifice=move.sacrifice, die=move.die, new=new)
    return Done(news, (fighter.rerolling(move.die, new),), die_lost=True)


def _switch(fighter: RwFighter, move: Switch, dice: Dice) -> Done:
    trait = fighter.sheet.ability(move.trait)
    if trait.name == fighter.active:
        raise Illegal("trait-active", trait=trait.name)
    if switch_size(trait) < 1:
        raise Illegal("trait-spent", trait=trait.name)
    fighter = fighter.switching(trait, dice)
    news = rw.switch(who=fighter.name, trait=trait.name, hand=fighter.hand, paid=int(trait.used))
    return Done(news, (fighter,), die_lost=trait.used)


def _flee(fight: Field, fighter: RwFighter, move: Flee, dice: Dice) -> Done:
    trait = fighter.sheet.ability(move.trait)
    if not trait.current:
        raise Illegal("trait-spent", trait=trait.name)
    pool, target = legal.flee_pool(fighter, trait), fight.flee_target(fighter)
    if pool.highest < target:
        raise Illegal("flee-hopeless", trait=trait.name, most=pool.highest, target=target)
    roll = pool.roll(dice)
    away = roll.total >= target
    news = rw.flee(who=fighter.name, trait=trait.name, target=target, away=int(away), **roll.facts())
    return Done(news, (fighter.leaving(fled=True),) if away else ())


def _go(fight: Field, fighter: RwFighter, move: Go) -> Done:
    if not 0 <= move.zone < len(fight.terms.cover):
        raise Illegal("no-such-zone", most=len(fight.terms.cover) - 1)
    if abs(move.zone - fighter.zone) != 1:
        raise Illegal("one-zone", zone=fighter.zone)
    return Done(rw.move(who=fighter.name, zone=move.zone), (replace(fighter, zone=move.zone, cover=()),))


def _cover(fight: Field, fighter: RwFighter, dice: Dice) -> Done:
    count = legal.cover_dice(fight, fighter)
    if not count:
        raise Illegal("cover-used" if fight.terms.cover[fighter.zone] else "no-cover", zone=fighter.zone)
    fighter = replace(fighter, cover=rolled(dice, count), covers_used=(*fighter.covers_used, fighter.zone))
    return Done(rw.cover(who=fighter.name, faces=fighter.cover), (fighter,))


def _equip(fight: Field, fighter: RwFighter, move: Equip) -> Done:
    item = fighter.sheet.item(move.item)
    if not legal.worth_drawing(fight, fighter, item):
        raise Illegal("not-needed", item=item.name)
    armed = replace(fighter, sheet=fighter.sheet.holding(item))
    return Done(told.equipped(who=fighter.name, item=item.name), (armed,))


def _pick_up(fight: Field, fighter: RwFighter, move: PickUp) -> Done:
    found = (
        item
        for owner, item in legal.within_reach(fight, fighter)
        if (owner, item.name) == (move.owner, move.item)
    )
    item = next(found, None)
    if item is None:
        raise Illegal("not-within-reach", item=move.item)
    sheet = fighter.sheet.gaining(replace(item, held=False))
    if item.kind == "weapon":
        sheet = sheet.holding(next((own for own in sheet.items if own.stacks_with(item)), sheet.items[-1]))
    news, taker = told.picked_up(who=fighter.name, item=item.name), replace(fighter, sheet=sheet)
    if move.owner is None:
        taken = next(d for d in fight.ground if (d.zone, d.item) == (fighter.zone, item))
        return Done(news, (taker,), ground=tuple(dropped for dropped in fight.ground if dropped is not taken))
    fallen = fight.fighter(move.owner)
    return Done(news, (taker, replace(fallen, sheet=fallen.sheet.with_item(replace(item, count=0)))))


def _use(fight: Field, fighter: RwFighter, move: Use) -> Done:
    item = fighter.sheet.item(move.item)
    if not legal.can_heal(item):
        raise Illegal("nothing-to-use", item=item.name)
    if all(patient.id != move.target for patient in legal.patients(fight, fighter)):
        raise Illegal("nobody-to-heal")
    user = replace(fighter, sheet=fighter.sheet.spending(item))
    patient = user if move.target == user.id else fight.fighter(move.target)
    patient = replace(patient, sheet=healed(patient.sheet, item.heals))
    news = rw.use(who=user.name, item=item.name, target=patient.name, health=patient.health)
    return Done(news, (user, patient))
