"""From the engine's Risus orders to a melee's choices."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from engine.risus import gear
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import Defend, Flee, RisusMove, Use
from policies.arrays import Floats
from policies.net import Net
from policies.risus import judge
from policies.risus.instinct import Instinct
from policies.risus.melee import Choice, Melee, readings
from policies.risus.ring import DEFEND, FLEE, Ring


class Seating:
    def __init__(self, fight: RisusFight, ring: Ring, net: Net | None = None) -> None:
        self._fight, self._ring, self._net = fight, ring, net or judge.shipped_net()
        self.seats = {fighter.id: seat for seat, fighter in enumerate(ring.fighters)}

    def melee(
        self,
        own: Mapping[int, Sequence[RisusMove]],
        cautions: Mapping[int, float],
        instinct: Instinct,
        random: np.random.Generator,
    ) -> tuple[Melee, list[int]]:
        """And a first guess at everyone's choice. Some seats have their `own` moves to choose from."""
        choices = [
            [self._choice(seat, move) for move in own[seat]] if seat in own else self._choices(seat)
            for seat in self.seats.values()
        ]
        nobody = np.zeros_like(self._ring.start.standing)
        (options,), (targets,) = instinct.orders(np.zeros(len(choices)), nobody, random)
        guess = [
            max(range(len(some)), key=lambda at: (some[at].target == target, some[at].option == option))
            for some, option, target in zip(choices, options, targets, strict=True)
        ]
        return Melee(self._ring, choices, cautions, random, self._net), guess

    def option(self, seat: int, move: RisusMove) -> int:
        names = [cliche.name for cliche in self._ring.cliches[seat]]
        return self._ring.options[seat].index((names.index(move.cliche), move.pump))

    def _choices(self, seat: int) -> list[Choice]:
        order = self._ring.fighters[seat].order
        if order and (isinstance(order, Flee | Defend) or order.target in self.seats):
            return [self._choice(seat, order)]
        enemies = np.flatnonzero(~self._ring.allied[seat]).tolist()
        return [Choice(option, enemy) for enemy in enemies for option in range(len(self._ring.options[seat]))]

    def _choice(self, seat: int, move: RisusMove) -> Choice:
        option = self.option(seat, move)
        if isinstance(move, Defend):
            return Choice(option, DEFEND, seat)
        if not isinstance(move, Use):
            return Choice(option, FLEE if isinstance(move, Flee) else self.seats[move.target])
        user, helps = self._ring.fighters[seat], self.seats[move.target]
        item = user.sheet.item(move.item)
        poorer = replace(user, sheet=user.sheet.spending(item))
        target = poorer if helps == seat else self._ring.fighters[helps]
        changed = replace(target, sheet=gear.affected(target.sheet, item)[0])
        pool = judge.OURS if self._ring.allied[seat, helps] else judge.THEIRS
        gain = self._reading(changed, pool) - self._reading(target, pool)
        cost = self._reading(poorer, judge.OURS) - self._reading(user, judge.OURS)
        return Choice(option, DEFEND, helps, gain, cost)

    def _reading(self, fighter: RisusFighter, pool: int) -> Floats:
        ring = Ring(replace(self._fight, fighters=(fighter,)), spenders=self._ring.spenders)
        reading: Floats = readings(ring, ring.start, self._net)[0, 0, pool]
        return reading
