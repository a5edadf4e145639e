"""RW, as `policies.systems` knows it."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

import numpy as np

from engine.items import Item
from engine.orders import Orders
from engine.rw.fight import RwFight
from engine.sheet import Ability, Sheet
from policies.clock import Clock
from policies.endings import Ending
from policies.policy import Policy
from policies.request import Decision, Request
from policies.rw import judge, odds
from policies.rw.policy import decide

SEARCHED_FIGHTERS = 4
TRAITS = ((4, 3, 3), (4, 4, 2), (3, 3, 2, 2), (4, 3, 2, 1))


class RwPolicy(Policy[RwFight]):
    def prepare(self) -> None:
        judge.shipped_net()

    def decide(
        self, request: Request, fight: RwFight, clock: Clock | None, random: np.random.Generator
    ) -> tuple[Decision, ...]:
        actors = request.actors
        return tuple(
            decide(request, fight, who, clock and Clock(clock.seconds / len(actors))) for who in actors
        )

    def leads(self, fight: RwFight) -> dict[str, float]:
        return odds.leads(fight)

    def playouts(
        self, fight: RwFight, orders: Mapping[str, Orders], clock: Clock, random: np.random.Generator
    ) -> Callable[[], list[Ending]]:
        return partial(odds.Playouts(fight, orders, random).batch, clock)

    def bold_chance(self, fight: RwFight, who: str, clock: Clock) -> float | None:
        return odds.bold_chance(fight, who, clock) if len(fight.standing()) <= SEARCHED_FIGHTERS else None

    def new_sheet(self, random: Random, *, armed: bool) -> Sheet:
        traits = tuple(
            Ability(f"Trait {number}", dice) for number, dice in enumerate(random.choice(TRAITS), 1)
        )
        weapon = Item("Weapon", "weapon", weapon_type=random.randrange(4) if armed else 0)
        return Sheet("", traits, (weapon, Item("Armour", "armour", bonus=random.choice((0, 0, 1)))), health=3)
