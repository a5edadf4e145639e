"""What can be said at once, on the event loop: a good move, and each side's chance."""

from math import exp

from engine.fight import SomeFight
from policies.choice import choose
from policies.request import Decision, Request
from policies.systems import policy_for


def heuristic(request: Request, seed: int | None = None) -> tuple[Decision, ...]:
    """A decision for each actor, in their order. Its work is counted, not timed, so a seed repeats it."""
    return choose(request, None, seed)


def chances(fight: SomeFight) -> dict[str, float]:
    """Of winning, by side. A draw is shared out."""
    sides = dict.fromkeys((fighter.side for fighter in fight.fighters), 0.0)
    if outcome := fight.outcome():
        return {side: float(side == outcome.winner) if outcome.winner else 1 / len(sides) for side in sides}
    leads = policy_for(fight).leads(fight)
    total = sum(map(exp, leads.values()))
    return sides | {side: exp(lead) / total for side, lead in leads.items()}
