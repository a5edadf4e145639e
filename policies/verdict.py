"""The second half of a reason: how the move compares with the others, and how sure that is."""

from engine.events import Event
from policies.wishes import Within


def with_verdict(achievement: Event, within: Within, *, exact: bool) -> Event:
    return Event(achievement.kind, {**achievement.facts, "within": within, "exact": int(exact)})
