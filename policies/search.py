"""The default policy: exact where the time allows, and the best found so far elsewhere."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from threadpoolctl import threadpool_limits

from policies.choice import choose
from policies.clock import Clock
from policies.request import Decision, Request
from policies.systems import POLICIES


def prepare() -> None:
    """Get a process ready to think, on one core."""
    threadpool_limits(1)
    for policy in POLICIES.values():
        policy.prepare()


def search(request: Request, seconds: float, seed: int | None = None) -> tuple[Decision, ...]:
    with undisturbed():
        return choose(request, Clock(seconds), seed)


@contextmanager
def undisturbed() -> Iterator[None]:
    """The garbage collector would walk a growing graph again and again, and find nothing."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        gc.collect(0)
