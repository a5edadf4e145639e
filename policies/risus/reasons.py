"""Why this Risus order, and not the obvious other one. The first claim that is true of the position is given.

The obvious order is the best cliché, unpumped. Chances are those of beating the target's usual roll. A claim
about the choice of target has the fact `other`: the enemy who would have been attacked otherwise.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.events import Event, event
from engine.orders import Habit
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import Attack, RisusMove, Use
from policies.request import Option
from policies.risus.clashes import best_cliche, chance_to_beat, on_last_die, roll_of, usual_roll
from policies.verdict import by_score

LIKELY = 60  # per cent
WORTH_SAYING = 10  # per cent, between two chances


def reason(
    fight: RisusFight, me: RisusFighter, move: RisusMove, options: Sequence[Option], habit: Habit
) -> Event:
    """`options` are the orders that were weighed, best first. The fight has the allies' orders."""
    if not isinstance(move, Attack):
        return achievement(fight, move)
    weighed = [option.move for option in options]
    aims = [other.target for other in weighed if isinstance(other, Attack)]
    # Whoever stands alone meets every enemy, whomever they name.
    rivals = [fight.fighter(who) for who in aims] + fight.enemies(me) if fight.allies(me) else []
    rival = next((enemy for enemy in rivals if enemy.id != move.target), None)
    claims = [*_cliche(fight, me, move, habit), *(_target(fight, me, move, rival, habit) if rival else ())]
    if claims := claims or [*_no_pump(fight, me, move)]:
        return claims[0]
    others = [other for other in weighed if other != move and other.kind != "attack"]
    return by_score(fight, move, others[0], options) if others else event("why-only")


def achievement(fight: RisusFight, move: RisusMove) -> Event:
    """What can be said of an order with no other to compare."""
    if isinstance(move, Use):
        return event("why-item", item=move.item)
    if not isinstance(move, Attack):
        return event("why-lost")
    target = fight.fighter(move.target)
    return event("why-finish", target=target.name) if on_last_die(fight, target) else event("why-only")


def _percent(fight: RisusFight, me: RisusFighter, move: Attack) -> int:
    """Never rounded to a certainty that it is not."""
    chance = chance_to_beat(roll_of(fight, me, move), usual_roll(fight, fight.fighter(move.target)))
    return round(100 * chance) if abs(chance - 0.5) > 0.5 - 1e-12 else min(99, max(1, round(100 * chance)))


def _cliche(fight: RisusFight, me: RisusFighter, move: Attack, habit: Habit) -> Iterator[Event]:
    """Where the order is not the obvious one."""
    best, chance = best_cliche(fight, me), _percent(fight, me, move)
    if move.pump:
        yield event("why-pumps", chance=chance, plain=_percent(fight, me, replace(move, pump=0)))
    elif roll_of(fight, me, move).mean < usual_roll(fight, me).mean:
        if best.current == 1 < me.sheet.ability(move.cliche).current:
            yield event("why-spares", ability=move.cliche, rival=best.name)
        if move.cliche == habit.ability:
            yield event("why-usual", ability=move.cliche, rival=best.name)
        yield event("why-reserve", ability=move.cliche, rival=best.name, enough=int(chance >= LIKELY))


def _target(
    fight: RisusFight, me: RisusFighter, move: Attack, rival: RisusFighter, habit: Habit
) -> Iterator[Event]:
    target = fight.fighter(move.target)
    names = {"target": target.name, "other": rival.name}
    if on_last_die(fight, target) and not on_last_die(fight, rival):
        yield event("why-finish", **names)
    chance, fewer = _percent(fight, me, move), _percent(fight, me, replace(move, target=rival.id))
    if chance >= fewer + WORTH_SAYING:
        yield event("why-easier", chance=chance, fewer=fewer, **names)
    aims = {ally.name: ally.order.target for ally in fight.allies(me) if isinstance(ally.order, Attack)}
    if allies := [name for name, aim in aims.items() if aim == target.id]:
        yield event("why-together", ally=allies[0], **names)
    if allies := [name for name, aim in aims.items() if aim == rival.id]:
        yield event("why-taken-on", ally=allies[0], **names)
    if target.id == habit.target:
        yield event("why-same-target", **names)
    if usual_roll(fight, target).mean > usual_roll(fight, rival).mean:
        yield event("why-dangerous", **names)


def _no_pump(fight: RisusFight, me: RisusFighter, move: Attack) -> Iterator[Event]:
    chance, others = _percent(fight, me, move), [c for c in fight.cliches(me) if c.name != move.cliche]
    if me.sheet.ability(move.cliche).current > 1:
        if chance >= LIKELY:
            yield event("why-enough", chance=chance)
        yield event("why-too-dear", chance=chance, pumped=_percent(fight, me, replace(move, pump=1)))
    if others:
        rival = max(others, key=lambda cliche: fight.pool(me, cliche, 0).mean)
        if (fewer := _percent(fight, me, replace(move, cliche=rival.name))) < chance:
            yield event("why-highest", ability=move.cliche, rival=rival.name, chance=chance, fewer=fewer)
