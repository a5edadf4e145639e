"""What an RW move achieves, as the first half of its reason."""

from engine.events import Event, event
from engine.rw import actions, legal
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
from policies.arrays import chance_to_reach
from policies.rw.pieces import BlankDice


def achievement(fight: RwFight, me: RwFighter, move: RwMove) -> Event:
    match move:
        case Enter():
            return event("why-enter", count=me.sheet.ability(move.trait).current)
        case Attack():
            return _attack(fight, me, move)
        case Support():
            return event("why-support", target=fight.fighter(move.target).name)
        case Reroll():
            return event("why-give-up" if move.die is None else "why-reroll")
        case Switch():
            return event("why-switch-in-time" if len(me.hand) == 1 else "why-switch")
        case Flee():
            pool = legal.flee_pool(me, me.sheet.ability(move.trait))
            likely = chance_to_reach(pool, fight.flee_target(me)) > 0.5
            return event("why-flee" if likely else "why-flee-or-wait")
        case Go():
            return _step(fight, me, move)
        case Cover():
            return event("why-cover")
        case Equip() | PickUp():
            return event("why-weapon")
        case Use():
            return event("why-heal")


def _attack(fight: RwFight, me: RwFighter, move: Attack) -> Event:
    done = actions.perform(fight, me, move, BlankDice())
    hit = next(fighter for fighter in done.fighters if fighter.id == move.target)
    if hit.hand:
        kind = "why-last-die" if len(hit.hand) == 1 else "why-weakens"
        return event(kind if move.take else "why-defence", target=hit.name)
    if not hit.settled(done.damage, BlankDice())[0].standing:
        return event("why-knockout", target=hit.name)
    return event("why-empties" if hit.defence else "why-wound", target=hit.name)


def _step(fight: RwFight, me: RwFighter, move: Go) -> Event:
    before, after = (
        min(abs(enemy.zone - zone) for enemy in fight.enemies(me)) for zone in (me.zone, move.zone)
    )
    return event("why-closes" if after < before else "why-opens" if after > before else "why-steps")
