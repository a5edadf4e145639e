"""Handing a request to its game system's policy."""

import numpy as np

from engine.risus.fight import RisusFight
from engine.rw.fight import RwFight
from policies.clock import Clock
from policies.request import Decision, Request
from policies.risus.policy import Council
from policies.rw.policy import decide


def choose(request: Request, clock: Clock | None, seed: int | None) -> tuple[Decision, ...]:
    """With no clock, by the heuristic. So it is for enemies who are not cunning."""
    request = request.without_secrets()
    clock = clock if any(request.wits_of(who) == "cunning" for who in request.actors) else None
    fight = request.fight
    if isinstance(fight, RisusFight):
        return Council(request, fight, generator(seed)).decide(clock)
    assert isinstance(fight, RwFight)
    return tuple(
        decide(request, fight, who, clock and Clock(clock.seconds / len(request.actors)))
        for who in request.actors
    )


def generator(seed: int | None) -> np.random.Generator:
    return np.random.default_rng(None if seed is None else abs(seed))
