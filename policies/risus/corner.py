"""One fighter of a small Risus fight: every state that they can come to, and what each order does in it."""

from math import prod

import numpy as np

from engine.risus import gear
from engine.risus.clash import MOST_DICE_LOST
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import Attack, Flee, RisusMove
from policies.arrays import Flags, Floats, Ints, totals

PLAIN, FAILURE, SUCCESS = range(3)


def most_wear(fighter: RisusFighter) -> int:
    """How much more wear it takes to ruin both shield and armour."""
    worn, _ = gear.worn(fighter.sheet, 10**6)
    return sum(
        after.wear - before.wear for before, after in zip(fighter.sheet.items, worn.items, strict=True)
    )


def cell_count(fight: RisusFight, fighter: RisusFighter, wear: int) -> int:
    """A corner's states times its attacks."""
    dice = [cliche.current for cliche in fight.cliches(fighter)]
    return prod(dice) * sum(dice) * (1 + min(wear, most_wear(fighter))) * (1 + fighter.advantage)


class Corner:
    """A state counts down to 0 along each axis: each cliché's spare dice, wear still to take, and advantage.

    The last state is the present one. Two more numbers, `out` and `fled`, follow it.
    Wear past `wear` is ignored. Arrays are [state, order], and a state's legal orders come first.
    Every attack is aimed at the first enemy.
    """

    def __init__(self, fight: RisusFight, me: RisusFighter, wear: int, *, may_flee: bool) -> None:
        cliches, enemies = fight.cliches(me), fight.enemies(me)
        self.wear = wear = min(wear, most_wear(me))
        self.shape = shape = (*(cliche.current for cliche in cliches), 1 + wear, 1 + me.advantage)
        axes = np.indices(shape).reshape(len(shape), -1)
        strides = np.array([prod(shape[axis + 1 :]) for axis in range(len(shape))])
        self.out, self.fled = prod(shape), prod(shape) + 1
        self.levels: Ints = axes.sum(0)

        orders = [
            (flees, at, pump)
            for flees in range(1 + may_flee)
            for at, cliche in enumerate(cliches)
            for pump in range(cliche.current)
        ]
        self.moves: list[RisusMove] = [
            Flee(cliches[at].name, pump) if flees else Attack(enemies[0].id, cliches[at].name, pump)
            for flees, at, pump in orders
        ]
        flees, used, pump = np.array(orders).T
        legal = pump <= axes[used].T
        self.counts: Ints = legal.sum(1)
        # An illegal order is replaced by the first, which is always legal: a repeated row changes no game.
        ranked = np.argsort(~legal, 1, kind="stable")
        ranked[np.arange(len(orders)) >= self.counts[:, None]] = 0
        flees, used, pump = flees[ranked], used[ranked], pump[ranked]
        self.flees: Flags = flees > 0
        state = np.arange(self.out)[:, None]
        spare, to_wear, advantage = axes[used, state], axes[-2][:, None], axes[-1][:, None]

        # [state, order, dice lost by the table, critical wear]
        self.ends: Ints = np.empty((*ranked.shape, MOST_DICE_LOST * len(enemies) + 1, 2), np.intp)
        for lost, dented in np.ndindex(self.ends.shape[2:]):
            spared = advantage * (lost > 0)
            dice = pump + lost * (1 - spared)
            worn = np.minimum(to_wear, max(0, lost - 1) * (1 - spared) + dented)
            end = np.where(dice > spare, self.out, state - dice * strides[used] - worn * strides[-2] - spared)
            self.ends[:, :, lost, dented] = end if lost else np.where(flees, self.fled, end)

        sheets = [gear.worn(me.sheet, wear - left)[0] for left in range(wear + 1)]
        bonuses = np.array([[gear.fight_bonus(sheet, c.name) for sheet in sheets] for c in cliches])
        pools = {
            (at, left, pumped): fight.pool(me, cliche.losing(cliche.current - 1 - left), pumped).groups
            for at, cliche in enumerate(cliches)
            for left in range(cliche.current)
            for pumped in range(left + 1)
        }
        dice_kinds = list(dict.fromkeys(pools.values()))
        kind = np.zeros((len(cliches), max(shape), max(shape)), np.intp)
        for key, groups in pools.items():
            kind[key] = dice_kinds.index(groups)
        self.lowest = int(bonuses.min())
        parts = (kind[used, spare, pump], bonuses[used, to_wear] - self.lowest, flees)
        sizes = (len(dice_kinds), int(bonuses.max()) - self.lowest + 1, 2)
        distinct, rolls = np.unique(np.ravel_multi_index(parts, sizes), return_inverse=True)
        self.rolls: Ints = rolls.reshape(ranked.shape)

        # [roll, criticality, total above `lowest`]
        highest = max(len(totals(groups)) for groups in dice_kinds) + sizes[1]
        self.chances: Floats = np.zeros((len(distinct), 3, highest))
        for row, dice_kind, bonus, fleeing in zip(
            self.chances, *np.unravel_index(distinct, sizes), strict=True
        ):
            chances = totals(dice_kinds[dice_kind])
            row[PLAIN, bonus : bonus + len(chances)] = chances
            criticals = {FAILURE: sum(count for count, _ in dice_kinds[dice_kind])}
            if not fleeing:  # only an attacker's critical success dents armour
                criticals[SUCCESS] = len(chances) - 1
            for critical, total in criticals.items():
                row[critical, bonus + total], row[PLAIN, bonus + total] = chances[total], 0
