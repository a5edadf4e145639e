"""Why this RW move, and not the obvious other one. The first claim that is true of the position is given.

A claim about the choice of target has the fact `other`: the enemy who would have been attacked otherwise.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import cast

from engine.events import Event, event
from engine.orders import Habit
from engine.rw import legal
from engine.rw.fight import RwFight
from engine.rw.fighter import RwFighter, switch_size
from engine.rw.moves import Attack, Cover, Enter, Equip, Flee, Go, PickUp, RwMove, Support, Switch, Use
from policies.request import Option
from policies.rw.effects import Effect, bonus_against, effect_of, threats, worth_picking_up
from policies.rw.pieces import BLANK
from policies.verdict import by_score


def reason(
    fight: RwFight, me: RwFighter, move: RwMove, options: Sequence[Option], habit: Habit | None = None
) -> Event:
    """`options` are the moves that were weighed, best first."""
    others = [cast(RwMove, option.move) for option in options if option.move != move]
    effects = {each: effect_of(fight, me, each) for each in (move, *others) if isinstance(each, Attack)}
    # A knockout or a Wound that is passed up is what the player will ask about.
    done = _harm(effects[move]) if isinstance(move, Attack) else (False, False)
    tempting = [other for other, effect in effects.items() if _harm(effect) > done and effect.unhurt]
    claim = next(_claims(fight, me, move, effects, habit or Habit()), None)
    if tempting and not isinstance(move, Flee):
        passed_up = max(tempting, key=lambda other: _harm(effects[other]))
        before, after = (f.fighter(passed_up.target) for f in (fight, effects[passed_up].fight))
        if not after.standing or len(after.hand) <= len(before.hand):
            return by_score(fight, move, passed_up, options)
        fresh = event("why-fresh-hand", enemy=before.name, count=len(after.hand), hand=len(before.hand))
        return fresh if isinstance(move, Attack) else claim or fresh
    if claim:
        return claim
    if not others:
        return event("why-only")
    elsewhere = [other for other in others if _aim(other) != _aim(move)]
    blows = sorted((other for other in effects if other != move), key=_taken, reverse=True)
    if isinstance(move, Attack):
        bigger = [other for other in blows if _taken(other) > _taken(move)]
        rivals: Sequence[RwMove] = [*(o for o in elsewhere if o in effects), *bigger, *elsewhere, *others]
    else:
        rivals = [*(other for other in others if other in effects), *elsewhere, *others]
    return by_score(fight, move, rivals[0], options)


def achievement(fight: RwFight, me: RwFighter, move: RwMove) -> Event:
    """The reason, with no other move to compare."""
    return reason(fight, me, move, [Option(move, 1)])


def _aim(move: RwMove) -> tuple[str, str | None]:
    return move.kind, move.target if isinstance(move, Attack | Support) else None


def _harm(effect: Effect) -> tuple[bool, bool]:
    return effect.fells, effect.wounds


def _taken(move: Attack) -> tuple[int, int]:
    return len(move.take + move.take_defence), sum(move.take + move.take_defence)


def _claims(
    fight: RwFight, me: RwFighter, move: RwMove, attacks: Mapping[Attack, Effect], habit: Habit
) -> Iterator[Event]:
    reached = [enemy for enemy in fight.enemies(me) if bonus_against(me, enemy) is not None]
    match move:
        case Enter():
            yield _entry(me, move, habit)
        case Attack():
            yield from _target(fight, me, move, attacks, habit)
            yield from _blow(fight, me, move, attacks)
        case Flee():
            yield event("why-lost")
        case Go():
            yield from _step(fight, me, move, reached)
        case Cover() if shooters := [e for e in fight.enemies(me) if bonus_against(e, me) is not None]:
            yield event("why-shelter", enemy=max(shooters, key=lambda enemy: max(enemy.hand)).name)
        case PickUp() if not worth_picking_up(fight, me, move):
            yield event("why-holds-on")
        case Equip() | PickUp():
            yield event("why-weapon")
        case Use():
            yield event(
                "why-heals", target=fight.fighter(move.target).name, health=fight.fighter(move.target).health
            )
        case Support() if enemies := threats(fight, fight.fighter(move.target)):
            yield event("why-rescues", ally=fight.fighter(move.target).name, enemy=enemies[0].name)
        case Switch() if len(me.hand) == 1:
            yield event("why-switch-in-time", shielded=int(bool(me.defence)))
        case Switch() if enemies := threats(fight, me):
            yield event("why-switch-away", enemy=enemies[0].name)
    if not any(_can_hit(me, enemy) for enemy in reached):
        yield event("why-no-blow", reach=len(reached))
    if isinstance(move, Switch) and (dice := switch_size(me.sheet.ability(move.trait))) > len(me.hand):
        yield event("why-more-dice", count=dice, hand=len(me.hand))
    if isinstance(move, Support) and _next_mover(fight, me) == move.target:
        yield event("why-next-up", ally=fight.fighter(move.target).name)


def _entry(me: RwFighter, move: Enter, habit: Habit) -> Event:
    dice = me.sheet.ability(move.trait).current
    others = [trait for trait in me.sheet.abilities if trait.name != move.trait and trait.current]
    if not others:
        return event("why-only")
    rival = max(others, key=lambda trait: trait.current)
    if move.trait == habit.ability and dice <= rival.current:
        return event("why-usual", ability=move.trait, rival=rival.name)
    size = "more" if dice > rival.current else "same" if dice == rival.current else "fewer"
    return event("why-opens-with", size=size, rival=rival.name)


def _target(
    fight: RwFight, me: RwFighter, move: Attack, attacks: Mapping[Attack, Effect], habit: Habit
) -> Iterator[Event]:
    """What this blow does that none at the next best target would."""
    effect, target = attacks[move], fight.fighter(move.target)
    if effect.wins:
        yield event("why-wins", target=target.name)
    rival = next((fight.fighter(other.target) for other in attacks if other.target != target.id), None)
    theirs = {other: result for other, result in attacks.items() if rival and other.target == rival.id}
    names = {"target": target.name} | ({"other": rival.name} if rival else {})
    if effect.fells and not any(result.fells for result in theirs.values()):
        yield event("why-knockout", **names)
    if effect.wounds and not any(result.wounds for result in theirs.values()):
        yield event("why-wound", **names)
    if effect.empties and not effect.wounds and not any(result.empties for result in theirs.values()):
        yield event("why-empties", **names)
    for ward in (me, *fight.allies(me)) if not effect.empties else ():
        before, after = ({e.id for e in threats(f, f.fighter(ward.id))} for f in (fight, effect.fight))
        if target.id in before - after and effect.unhurt:
            yield event("why-disarms", ward=ward.name, **names)
    for ally in fight.allies(me) if _next_mover(fight, me) == target.id else ():
        if _next_mover(effect.fight, me) == ally.id:
            yield event("why-initiative", ally=ally.name, **names)
    if rival is None:
        return
    if _taken(move)[0] > (most := max(map(_taken, theirs)))[0]:
        yield event("why-more-taken", count=_taken(move)[0], **names)
    if (
        not effect.empties
        and move.take
        and len(effect.fight.fighter(target.id).hand) == 1 < len(rival.hand) - most[0]
    ):
        yield event("why-last-die", **names)
    if target.health < rival.health:
        yield event("why-frailer", health=target.health, **names)
    if target.id == habit.target:
        yield event("why-same-target", **names)
    if _taken(move)[1] > (pips := max(_taken(other)[1] for other in theirs)):
        yield event("why-higher-taken", pips=_taken(move)[1], fewer=pips, **names)
    if target.total > rival.total:
        yield event("why-stronger-hand", total=target.total, fewer=rival.total, **names)


def _blow(fight: RwFight, me: RwFighter, move: Attack, attacks: Mapping[Attack, Effect]) -> Iterator[Event]:
    """Where nobody else could be attacked."""
    if any(other.target != move.target for other in attacks):
        return
    for enemy in (enemy for enemy in fight.enemies(me) if enemy.id != move.target):
        if not _can_hit(me, enemy):
            yield event("why-cannot-hit", enemy=enemy.name, reach=int(bonus_against(me, enemy) is not None))
    if move.die < max(me.hand) and all(_taken(other) <= _taken(move) for other in attacks):
        yield event("why-thrifty", die=move.die, kept=max(me.hand))
    if len(attacks) > 1 and all(_taken(other) <= _taken(move) for other in attacks):
        yield event("why-biggest")


def _step(fight: RwFight, me: RwFighter, move: Go, reached: list[RwFighter]) -> Iterator[Event]:
    there, enemies = replace(me, zone=move.zone), fight.enemies(me)
    nearest = min(enemies, key=lambda enemy: abs(enemy.zone - me.zone))
    if not reached and abs(nearest.zone - move.zone) < abs(nearest.zone - me.zone):
        yield event("why-closes", enemy=nearest.name)
    for enemy in enemies:
        if bonus_against(enemy, me) is not None and bonus_against(enemy, there) is None:
            yield event("why-opens", enemy=enemy.name)
    for enemy in reached:
        if (better := bonus_against(there, enemy)) is not None and better > (bonus_against(me, enemy) or 0):
            yield event("why-better-shot", enemy=enemy.name)
    if legal.cover_dice(fight, there):
        yield event("why-to-cover", zone=move.zone)


def _can_hit(me: RwFighter, enemy: RwFighter) -> bool:
    bonus = bonus_against(me, enemy)
    return bonus is not None and max(me.hand) + bonus >= min(enemy.hand + enemy.defence)


def _next_mover(fight: RwFight, me: RwFighter) -> str | None:
    """Whose turn would follow this one, if the dice that show settle it."""
    resting = 0 < fight.terms.side_turns <= fight.run_of(me.side) + 1
    others = [f for f in fight.standing() if f.id != me.id and not (resting and f.side == me.side)]
    if not others or any(BLANK in other.hand for other in others):
        return None
    leaders = [other.id for other in others if other.total == max(each.total for each in others)]
    return leaders[0] if len(leaders) == 1 else None
