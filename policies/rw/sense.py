"""How sensible an RW move is. See `policies.conduct`."""

from engine.orders import Habit, Wits
from engine.rw.fight import RwFight
from engine.rw.fighter import RwFighter
from engine.rw.moves import Attack, Enter, Flee, RwMove
from policies.conduct import HOPELESS, Sense
from policies.rw.effects import effect_of, threats

# The plain move before the intricate one. Those that are not named count as 0.
PLAINNESS = {"attack": 3, "equip": 2, "pick_up": 2, "move": 1, "cover": 1, "support": -1, "flee": -2}


def sense(fight: RwFight, me: RwFighter, move: RwMove, habit: Habit, wits: Wits, score: float) -> Sense:
    if isinstance(move, Enter):
        trait = me.sheet.ability(move.trait)
        return move.trait == habit.ability, trait.current, -me.sheet.abilities.index(trait)
    if isinstance(move, Flee) and score < HOPELESS:
        return True, me.sheet.ability(move.trait).current
    effect = effect_of(fight, me, move)
    outcome = (effect.wins, effect.stays, effect.fells, effect.unhurt, effect.wounds, effect.empties)
    if not isinstance(move, Attack):
        return False, *outcome, PLAINNESS.get(move.kind, 0)
    nearest = min(abs(enemy.zone - me.zone) for enemy in fight.enemies(me))
    at_the_nearest = (
        wits == "dull" and effect.unhurt and abs(fight.fighter(move.target).zone - me.zone) == nearest
    )
    taken = move.take + move.take_defence
    safe = not threats(effect.fight, effect.fight.fighter(me.id))
    care = () if wits == "dull" else (safe, move.target == habit.target)
    return at_the_nearest, *outcome, PLAINNESS["attack"], *care, len(taken), sum(taken), -move.die
