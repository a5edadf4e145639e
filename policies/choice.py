"""Handing a request to its game system's policy."""

import numpy as np

from policies.clock import Clock
from policies.request import Decision, Request
from policies.systems import policy_for


def choose(request: Request, clock: Clock | None, seed: int | None) -> tuple[Decision, ...]:
    """With no clock, by the heuristic. So it is for enemies who are not cunning."""
    request = request.without_secrets()
    clock = clock if any(request.wits_of(who) == "cunning" for who in request.actors) else None
    return policy_for(request.fight).decide(request, request.fight, clock, generator(seed))


def generator(seed: int | None) -> np.random.Generator:
    return np.random.default_rng(None if seed is None else abs(seed))
