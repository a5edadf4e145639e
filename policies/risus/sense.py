"""How sensible each Risus order is. See `policies.conduct`."""

from collections.abc import Sequence

from engine.orders import Habit, Wits
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import Attack, Flee, RisusMove
from policies.conduct import HOPELESS, Sense
from policies.risus.clashes import chance_to_beat, on_last_die, roll_of, usual_roll

HOPE = 0.1  # an order that is less likely than this to come off is hardly one
OUT = 3  # what being put out counts as, in dice
GRAIN = 0.2  # of a die: orders that differ by less are left to habit


def senses(
    fight: RisusFight, me: RisusFighter, moves: Sequence[RisusMove], habit: Habit, wits: Wits, score: float
) -> list[Sense]:
    usual = {enemy.id: usual_roll(fight, enemy) for enemy in fight.enemies(me)}
    stakes = {enemy.id: OUT if on_last_die(fight, enemy) else 1 for enemy in fight.enemies(me)}
    strongest = max(usual.values(), key=lambda pool: pool.mean)
    rolls = {(move.cliche, move.pump): move for move in moves}
    pools = {key: roll_of(fight, me, move) for key, move in rolls.items()}
    found: list[Sense] = []
    for move in moves:
        pool, attacks = pools[move.cliche, move.pump], isinstance(move, Attack)
        target = move.target if isinstance(move, Attack) else ""
        if wits == "dull":
            found.append((attacks, -move.pump, pool.mean, target == habit.target))
            continue
        theirs = usual.get(target, strongest)
        wins, loses = chance_to_beat(pool, theirs), chance_to_beat(theirs, pool)
        if isinstance(move, Flee) and score < HOPELESS:
            found.append((1, -loses))
            continue
        last = me.sheet.ability(move.cliche).current - move.pump == 1
        harm = move.pump + loses * (0 if me.advantage else OUT if last else 1)
        gain = wins * stakes.get(target, 0) - harm
        habits = (move.cliche == habit.ability, target == habit.target)
        found.append((min(wins, HOPE), attacks, round(gain / GRAIN), *habits, -move.pump, gain))
    return found
