"""The default policy."""

from threadpoolctl import threadpool_limits

from policies.heuristic import heuristic
from policies.request import Decision, Request


def prepare() -> None:
    """Keep this process's arithmetic to one core."""
    threadpool_limits(1)


def search(request: Request, seconds: float, seed: int | None = None) -> tuple[Decision, ...]:
    return heuristic(request, seed)
