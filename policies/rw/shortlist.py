"""The moves that are weighed for an RW fighter: the legal ones that their player would allow."""

from dataclasses import replace

from engine.orders import Orders, Plan
from engine.rw import legal
from engine.rw.fight import RwFight
from engine.rw.fighter import RwFighter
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
from policies.rw.pieces import takes
from policies.wishes import Shortlist, named

PASSES = 3  # quiet turns in a row, after which nobody steps just to pass
PATIENCE = 2  # quiet turns for each fighter, after which it closes in: half of what calls in the GM


def moves(fight: RwFight, me: RwFighter, most_takes: int) -> list[RwMove]:
    """The legal moves, attacks first. Big hands allow millions, so each die gets `most_takes` at an enemy."""
    if me.active is None:
        return legal.moves(fight, me)
    each = fight.terms.attack == "each"
    attacks = [
        Attack(die, enemy.id, take.hand, take.defence)
        for enemy in fight.enemies(me)
        if (bonus := _bonus(me, enemy)) is not None
        for die in sorted(set(me.hand))
        for take in reversed(takes(enemy.hand, enemy.defence, die + bonus, each, most_takes))
    ]
    bare = (
        f if f.side == me.side else replace(f, own=(), received=(), armour=(), cover=())
        for f in fight.fighters
    )
    terms = replace(fight.terms, flee_target=fight.flee_target(me))
    return [*attacks, *legal.moves(replace(fight, fighters=tuple(bare), terms=terms), me)]


def shortlist(
    fight: RwFight, me: RwFighter, orders: Orders, plan: Plan, most_takes: int
) -> Shortlist[RwMove]:
    found = Shortlist(move for move in moves(fight, me, most_takes) if _sensible(fight, me, orders, move))
    if me.active is None:
        found.prefer(lambda move: move == Enter(plan.switch_to or ""), "plan")
        return found
    best_flee = Flee(max(me.sheet.abilities, key=lambda trait: trait.current).name)
    if plan.flee_at is not None and me.health <= plan.flee_at:
        found.prefer(lambda move: move == best_flee, "plan")
    elif orders.flee_at is not None and me.health <= orders.flee_at:
        found.prefer(lambda move: move == best_flee, "orders")
    elif orders.stance == "bold":
        found.moves = [move for move in found.moves if not isinstance(move, Flee)]
    _follow_plan(found, fight, me, plan)
    _follow_orders(found, fight, me, orders)
    _keep_from_circling(found, fight, me)
    return found


def _sensible(fight: RwFight, me: RwFighter, orders: Orders, move: RwMove) -> bool:
    if isinstance(move, PickUp):
        lying = {(owner, item.name): item for owner, item in legal.within_reach(fight, me)}
        return legal.worth_drawing(fight, me, replace(lying[move.owner, move.item], held=False))
    return orders.spend_charges or not isinstance(move, Use)


def _follow_plan(found: Shortlist[RwMove], fight: RwFight, me: RwFighter, plan: Plan) -> None:
    if plan.switch_to if plan.switch_at is None else len(me.hand) <= plan.switch_at:
        found.prefer(lambda move: isinstance(move, Switch) and plan.switch_to in (None, move.trait), "plan")
    if (zone := plan.zone) is not None:
        found.prefer(lambda move: _towards(move, me, zone), "plan")
    if plan.cover:
        found.prefer(lambda move: isinstance(move, Cover), "plan")
    if me.zone == plan.zone or (plan.cover and me.cover):
        found.prefer(lambda move: not isinstance(move, Go), "plan")
    if friend := next((ally for ally in fight.allies(me) if ally.id == plan.support), None):
        found.prefer(lambda move: _helps(move, me, friend), "plan")
    if target := next((enemy for enemy in fight.enemies(me) if enemy.id == plan.target), None):
        if _bonus(me, target) is None:
            found.prefer(lambda move: _brings_within_reach(move, me, target), "plan")
        elif len(me.hand) > 1:  # a plan is no reason to spend the last die and take a Wound
            found.prefer(lambda move: isinstance(move, Attack) and move.target == target.id, "plan")
        found.prefer(lambda move: not isinstance(move, Attack) or move.target == target.id, "plan")


def _follow_orders(found: Shortlist[RwMove], fight: RwFight, me: RwFighter, orders: Orders) -> None:
    if wards := named(orders.protect, fight.allies(me)):
        ward = wards[0]
        threats = {
            e.id: bonus + max(e.hand) for e in fight.enemies(me) if (bonus := _bonus(e, ward)) is not None
        }
        if len(ward.hand) == 1 or any(power >= ward.total for power in threats.values()):
            found.prefer(lambda move: _helps(move, me, ward), "orders")
        found.prefer(lambda move: not isinstance(move, Flee), "orders")
        _aim_at(found, set(threats))
    _aim_at(found, {target.id for target in named(orders.target, fight.enemies(me))})


def _aim_at(found: Shortlist[RwMove], targets: set[str]) -> None:
    if any(isinstance(move, Attack) and move.target in targets for move in found.moves):
        found.prefer(lambda move: not isinstance(move, Attack) or move.target in targets, "orders")


def aimless(move: RwMove, fight: RwFight, me: RwFighter) -> bool:
    """A step that is only a way to pass: every other move costs a die."""
    if not isinstance(move, Go):
        return False
    if _has_a_target(fight, me):
        return not _gains_ground(move, fight, me)
    return not _towards(move, me, _nearest(fight, me).zone)


def _keep_from_circling(found: Shortlist[RwMove], fight: RwFight, me: RwFighter) -> None:
    if fight.quiet >= PASSES:
        found.prefer(lambda move: not aimless(move, fight, me), "rules")
    if not _has_a_target(fight, me):
        # Out of reach, a reroll only burns dice while the walk is put off.
        found.prefer(lambda move: not isinstance(move, Reroll), "rules")
        if fight.quiet >= PATIENCE * len(fight.standing()):
            found.prefer(lambda move: _brings_within_reach(move, me, _nearest(fight, me)), "rules")


def _has_a_target(fight: RwFight, me: RwFighter) -> bool:
    return any(_bonus(me, enemy) is not None for enemy in fight.enemies(me))


def _nearest(fight: RwFight, me: RwFighter) -> RwFighter:
    return min(fight.enemies(me), key=lambda enemy: abs(enemy.zone - me.zone))


def _gains_ground(step: Go, fight: RwFight, me: RwFighter) -> bool:
    """A better shot, fewer enemies in reach of us, or cover. Not after a quiet turn: that starts a chase."""
    enemies, there = fight.enemies(me), replace(me, zone=step.zone)
    now, then = ([bonus for e in enemies if (bonus := _bonus(f, e)) is not None] for f in (me, there))
    if fight.quiet or not then:
        return False
    exposed, still_exposed = (sum(_bonus(e, f) is not None for e in enemies) for f in (me, there))
    sheltered = still_exposed == exposed > 0 and not me.cover and legal.cover_dice(fight, there) > 0
    return max(then) > max(now) or still_exposed < exposed or sheltered


def _bonus(fighter: RwFighter, enemy: RwFighter) -> int | None:
    """None if the enemy is out of reach."""
    distance = abs(fighter.zone - enemy.zone)
    return max((fighter.bonus(weapon, distance) for weapon in fighter.weapons(distance)), default=None)


def _towards(move: RwMove, me: RwFighter, zone: int) -> bool:
    return isinstance(move, Go) and abs(move.zone - zone) < abs(me.zone - zone)


def _brings_within_reach(move: RwMove, me: RwFighter, enemy: RwFighter) -> bool:
    if isinstance(move, Equip):
        return me.needs(me.sheet.item(move.item), abs(me.zone - enemy.zone))
    return _towards(move, me, enemy.zone)


def _helps(move: RwMove, me: RwFighter, ally: RwFighter) -> bool:
    """One die at a time, and never the giver's last."""
    return isinstance(move, Support) and move.target == ally.id and not ally.received and len(me.hand) > 1
