"""What an RW move does before any die is rolled, as a player sees it at the table."""

from dataclasses import replace
from typing import NamedTuple

from engine.rw import actions, legal
from engine.rw.fight import RwFight
from engine.rw.fighter import RwFighter
from engine.rw.moves import Attack, Enter, Flee, PickUp, RwMove
from policies.rw.pieces import BLANK, BlankDice


class Effect(NamedTuple):
    fight: RwFight  # with emptied hands paid for, and new dice blank
    wins: bool = False
    stays: bool = True  # the mover is not out
    unhurt: bool = True  # nor have they emptied their own hand
    fells: bool = False
    wounds: bool = False
    empties: bool = False  # the target's hand, with a Wound or without


def effect_of(fight: RwFight, me: RwFighter, move: RwMove) -> Effect:
    if isinstance(move, Enter | Flee):
        return Effect(fight)
    done = actions.perform(fight, me, move, BlankDice())
    emptied = {fighter.id for fighter in done.fighters if fighter.standing and not fighter.hand}
    settled = {
        f.id: f.settled(1 if f.id == me.id else done.damage, BlankDice())[0] if f.id in emptied else f
        for f in done.fighters
    }
    after = replace(fight, fighters=tuple(settled.get(fighter.id, fighter) for fighter in fight.fighters))
    own = Effect(after, stays=settled[me.id].standing, unhurt=me.id not in emptied)
    if not isinstance(move, Attack) or move.target not in emptied:
        return own
    hit, outcome = settled[move.target], after.outcome()
    return own._replace(
        wins=outcome is not None and outcome.winner == me.side,
        fells=not hit.standing,
        wounds=hit.health < fight.fighter(hit.id).health,
        empties=True,
    )


def bonus_against(fighter: RwFighter, enemy: RwFighter) -> int | None:
    """None if the enemy is out of reach."""
    distance = abs(fighter.zone - enemy.zone)
    return max((fighter.bonus(weapon, distance) for weapon in fighter.weapons(distance)), default=None)


def threats(fight: RwFight, ward: RwFighter) -> list[RwFighter]:
    """The enemies who could empty this hand with one die, going by the dice that show."""
    if not ward.hand or BLANK in ward.hand:
        return []
    needed = max(ward.hand) if fight.terms.attack == "each" else ward.total
    return [
        enemy
        for enemy in fight.enemies(ward)
        if (bonus := bonus_against(enemy, ward)) is not None
        and (top := max(enemy.hand, default=BLANK)) != BLANK
        and top + bonus >= needed
    ]


def worth_picking_up(fight: RwFight, me: RwFighter, move: PickUp) -> bool:
    lying = {(owner, item.name): item for owner, item in legal.within_reach(fight, me)}
    return legal.worth_drawing(fight, me, replace(lying[move.owner, move.item], held=False))
