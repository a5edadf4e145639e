"""The moves that are weighed for an RW fighter: the legal ones that their player would allow."""

from dataclasses import replace

from engine.orders import Habit, Orders, Plan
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
from policies.rw.board import MOST_TAKES
from policies.rw.effects import bonus_against, effect_of, threats, worth_picking_up
from policies.rw.pieces import takes
from policies.wishes import Shortlist, Wish, Within, named, spare, spared_by

FEEBLE = 2  # a trait that is this many dice short of the biggest is not entered with
PATIENCE = 2  # quiet turns for each fighter, after which it closes in: half of what calls in the GM


def moves(fight: RwFight, me: RwFighter, most_takes: int) -> list[RwMove]:
    """The legal moves, attacks first. Big hands allow millions, so each die gets `most_takes` at an enemy."""
    if me.active is None:
        return legal.moves(fight, me)
    each = fight.terms.attack == "each"
    attacks = [
        Attack(die, enemy.id, take.hand, take.defence)
        for enemy in fight.enemies(me)
        if (bonus := bonus_against(me, enemy)) is not None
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
    fight: RwFight, me: RwFighter, orders: Orders, plan: Plan, most_takes: int, habit: Habit | None = None
) -> Shortlist[RwMove]:
    every = moves(fight, me, most_takes)
    found = Shortlist(move for move in every if _sensible(fight, me, orders, move))
    biggest = max(me.sheet.abilities, key=lambda trait: trait.current)
    if me.active is None:
        found.prefer(lambda move: move == Enter(plan.switch_to or ""), "plan", "switch")
        if habit and any((t.name, t.current) == (habit.hinted, biggest.current) for t in me.sheet.abilities):
            found.prefer(lambda move: move == Enter(habit.hinted or ""), "plan", "hinted")
        fit = [Enter(trait.name) for trait in me.sheet.abilities if trait.current > biggest.current - FEEBLE]
        found.prefer(lambda move: move in fit, "rules")
        return found
    if plan.flee_at is not None and me.health <= plan.flee_at:
        found.prefer(lambda move: move == Flee(biggest.name), "plan", "flee")
    elif orders.flee_at is not None and me.health <= orders.flee_at:
        found.prefer(lambda move: move == Flee(biggest.name), "orders", "flee")
    elif orders.stance == "bold":
        found.moves = [move for move in found.moves if not isinstance(move, Flee)]
    holds_fire = bool(habit and habit.holds_fire)
    if holds_fire:
        found.prefer(lambda move: not isinstance(move, Attack), "plan", "hold")
    _follow_plan(found, fight, me, plan)
    spared = spared_by(orders, plan, fight.enemies(me))
    spare(found, spared)
    _follow_orders(found, fight, me, orders)
    # The rules have no pass, and for someone who will not shoot, a step is the one that costs no die.
    if not (holds_fire or len(spared) == len(fight.enemies(me))):
        _keep_from_pacing(found, fight, me, habit or Habit())
    _keep_standing(found, fight, me, [move for move in every if isinstance(move, PickUp)])
    if holds_fire:
        _stay_put(found, fight, me)
    return found


def _stay_put(found: Shortlist[RwMove], fight: RwFight, me: RwFighter) -> None:
    """Not shooting is no reason to run, to leave cover, or to close in."""
    found.prefer(lambda move: not isinstance(move, Flee) and effect_of(fight, me, move).stays, "plan")
    nearest = _nearest(fight, me).zone
    found.prefer(
        lambda move: (
            not (isinstance(move, Go) and (me.cover or _towards(move, me, nearest)))
            and effect_of(fight, me, move).unhurt
        ),
        "plan",
        "hold",
    )


def _sensible(fight: RwFight, me: RwFighter, orders: Orders, move: RwMove) -> bool:
    if isinstance(move, PickUp):
        a_friends = any(f.id == move.owner and f.side == me.side for f in fight.fighters)
        return not a_friends and worth_picking_up(fight, me, move)
    return orders.spend_charges or not isinstance(move, Use)


def _follow_plan(found: Shortlist[RwMove], fight: RwFight, me: RwFighter, plan: Plan) -> None:
    if plan.switch_to if plan.switch_at is None else len(me.hand) <= plan.switch_at:
        found.prefer(lambda m: isinstance(m, Switch) and plan.switch_to in (None, m.trait), "plan", "switch")
    if (zone := plan.zone) is not None:
        found.prefer(lambda move: _towards(move, me, zone), "plan", "zone")
    if plan.cover and not found.prefer(lambda move: isinstance(move, Cover), "plan", "cover"):
        fresh = [zone for zone, dice in enumerate(fight.terms.cover) if dice and zone not in me.covers_used]
        # Whoever has a target too, and has had the cover here, did not ask to go looking for more.
        if not me.cover and plan.zone is None and not (plan.target and me.zone in me.covers_used):
            found.prefer(lambda move: isinstance(move, Go) and move.zone in fresh, "plan", "cover")
    if me.zone == plan.zone or (plan.cover and me.cover):
        found.prefer(lambda move: not isinstance(move, Go), "plan")
    if friend := next((ally for ally in fight.allies(me) if ally.id == plan.support), None):
        found.prefer(lambda move: _helps(move, me, friend), "plan", "support")
        found.prefer(lambda move: not isinstance(move, Support) or move.target == friend.id, "plan")
        if plan.target is None and plan.zone is None and not plan.cover:  # a helper does not wander off
            found.prefer(lambda move: not isinstance(move, Go) or _towards(move, me, friend.zone), "plan")
    if target := next((enemy for enemy in fight.enemies(me) if enemy.id == plan.target), None):
        if bonus_against(me, target) is None:
            found.prefer(lambda move: _brings_within_reach(move, me, target), "plan", "target")
        elif len(me.hand) > 1:  # a plan is no reason to spend the last die and take a Wound
            found.prefer(lambda move: isinstance(move, Attack) and move.target == target.id, "plan", "target")
        _aim_at(found, {target.id}, "plan", "target")


def _follow_orders(found: Shortlist[RwMove], fight: RwFight, me: RwFighter, orders: Orders) -> None:
    if wards := named(orders.protect, fight.allies(me)):
        ward = wards[0]
        if len(ward.hand) == 1 or threats(fight, ward):
            found.prefer(lambda move: _helps(move, me, ward), "orders", "protect")
        found.prefer(lambda move: not isinstance(move, Flee), "orders")
        within_reach = {enemy.id for enemy in fight.enemies(me) if bonus_against(enemy, ward) is not None}
        _aim_at(found, within_reach, "orders", "protect")
    _aim_at(found, {target.id for target in named(orders.target, fight.enemies(me))}, "orders", "target")


def _aim_at(found: Shortlist[RwMove], targets: set[str], within: Within, wish: Wish) -> None:
    if any(isinstance(move, Attack) and move.target in targets for move in found.moves):
        found.prefer(lambda move: not isinstance(move, Attack) or move.target in targets, within, wish)


def aimless(move: RwMove, fight: RwFight, me: RwFighter) -> bool:
    """A step that is only a way to pass: every other move costs a die."""
    if not isinstance(move, Go):
        return False
    if _has_a_target(fight, me):
        return not _gains_ground(move, fight, me)
    return not _towards(move, me, _nearest(fight, me).zone)


def _keep_from_pacing(found: Shortlist[RwMove], fight: RwFight, me: RwFighter, habit: Habit) -> None:
    found.prefer(lambda move: not aimless(move, fight, me), "rules")
    if _has_a_target(fight, me):
        found.prefer(lambda move: not isinstance(move, Go) or move.zone != habit.came_from, "rules")
        return
    # Out of reach, a new roll only burns dice while the walk is put off.
    idle = Reroll if threats(fight, me) else Reroll | Switch
    found.prefer(lambda move: not isinstance(move, idle), "rules")
    if fight.quiet >= PATIENCE * len(fight.standing()):
        found.prefer(lambda move: _brings_within_reach(move, me, _nearest(fight, me)), "rules")


def _keep_standing(found: Shortlist[RwMove], fight: RwFight, me: RwFighter, pickings: list[PickUp]) -> None:
    """Nobody puts themselves out while a move would keep them standing, unless it wins the fight."""
    if len(me.hand) > 1:
        return
    effects = {move: effect_of(fight, me, move) for move in found.moves}
    if any(effect.unhurt and not isinstance(move, Flee) for move, effect in effects.items()):
        found.prefer(lambda move: not isinstance(move, Support), "rules")  # the last die is no gift
    if any(effect.stays and not isinstance(move, Flee) for move, effect in effects.items()):
        found.prefer(lambda move: effects[move].stays or effects[move].wins, "rules")
    elif pickings and not all(isinstance(move, Flee) for move in effects):
        found.moves = [move for move, effect in effects.items() if effect.stays or effect.fells] + pickings[
            :1
        ]


def cornered(fight: RwFight, me: RwFighter, orders: Orders) -> bool:
    """Whether every move that has a point would put the fighter out, and nobody else."""
    if len(me.hand) != 1:
        return False
    real = (m for m in moves(fight, me, MOST_TAKES) if _sensible(fight, me, orders, m))
    effects = (effect_of(fight, me, m) for m in real if not isinstance(m, Flee) and not aimless(m, fight, me))
    return not any(effect.stays or effect.fells for effect in effects)


def _has_a_target(fight: RwFight, me: RwFighter) -> bool:
    return any(bonus_against(me, enemy) is not None for enemy in fight.enemies(me))


def _nearest(fight: RwFight, me: RwFighter) -> RwFighter:
    return min(fight.enemies(me), key=lambda enemy: abs(enemy.zone - me.zone))


def _gains_ground(step: Go, fight: RwFight, me: RwFighter) -> bool:
    """A better shot, fewer enemies in reach of us, or cover. Not after a quiet turn: that starts a chase."""
    enemies, there = fight.enemies(me), replace(me, zone=step.zone)
    now, then = ([bonus for e in enemies if (bonus := bonus_against(f, e)) is not None] for f in (me, there))
    if fight.quiet or not then:
        return False
    exposed, still_exposed = (sum(bonus_against(e, f) is not None for e in enemies) for f in (me, there))
    sheltered = still_exposed == exposed > 0 and not me.cover and legal.cover_dice(fight, there) > 0
    return max(then) > max(now) or still_exposed < exposed or sheltered


def _towards(move: RwMove, me: RwFighter, zone: int) -> bool:
    return isinstance(move, Go) and abs(move.zone - zone) < abs(me.zone - zone)


def _brings_within_reach(move: RwMove, me: RwFighter, enemy: RwFighter) -> bool:
    if isinstance(move, Equip):
        return me.needs(me.sheet.item(move.item), abs(me.zone - enemy.zone))
    return _towards(move, me, enemy.zone)


def _helps(move: RwMove, me: RwFighter, ally: RwFighter) -> bool:
    """One die at a time, and never the giver's last."""
    return isinstance(move, Support) and move.target == ally.id and not ally.received and len(me.hand) > 1
