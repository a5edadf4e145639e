"""Risus, as `policies.systems` knows it."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

import numpy as np

from engine.items import Item
from engine.orders import Orders
from engine.risus.fight import RisusFight
from engine.sheet import Ability, Sheet
from policies.clock import Clock
from policies.endings import Ending
from policies.policy import Policy
from policies.request import Decision, Request
from policies.risus import duel, judge, odds
from policies.risus.matrix import equilibrium
from policies.risus.policy import Council
from policies.risus.wands import plain_fight, plain_request, with_strikes

CLICHES = (
    ((4, 6), (3, 6), (2, 6)),
    ((4, 8), (3, 6)),
    ((3, 10), (3, 8)),
    ((5, 6), (3, 8)),
    ((4, 10), (2, 6)),
)


class RisusPolicy(Policy[RisusFight]):
    turns_a_die = 0.75

    def prepare(self) -> None:
        judge.shipped_net()

    def decide(
        self, request: Request, fight: RisusFight, clock: Clock | None, random: np.random.Generator
    ) -> tuple[Decision, ...]:
        spenders = frozenset(who for who in request.actors if request.orders_of(who).spend_charges)
        decisions = Council(plain_request(request), plain_fight(fight, spenders), random).decide(clock)
        return tuple(with_strikes(fight, each) if each.who in spenders else each for each in decisions)

    def leads(self, fight: RisusFight) -> dict[str, float]:
        return odds.leads(plain_fight(fight))

    def playouts(
        self, fight: RisusFight, orders: Mapping[str, Orders], clock: Clock, random: np.random.Generator
    ) -> Callable[[], list[Ending]]:
        return partial(odds.play_out, plain_fight(fight), orders, clock, random)

    def bold_chance(self, fight: RisusFight, who: str, clock: Clock) -> float | None:
        fight = plain_fight(fight)
        found = duel.solve(fight, fight.fighter(who), "bold", clock) if len(fight.standing()) == 2 else None
        return float(equilibrium(found.payoffs[None]).value[0]) if found else None

    def new_sheet(self, random: Random, *, armed: bool) -> Sheet:
        sizes = random.choice(CLICHES)
        cliches = [Ability(f"Cliché {number}", *size) for number, size in enumerate(sizes, 1)]
        if random.random() < 0.2:
            cliches = [Ability("Mage", 3, 6, double_pump=True), Ability("Scholar", 3, 6)]
        gear = (Item("Weapon", "weapon", bonus=random.randint(0, 2)), Item("Armour", "armour", bonus=1))
        return Sheet("", tuple(cliches), gear[: random.randint(1, 2)])
