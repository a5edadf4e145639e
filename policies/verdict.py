"""The second half of a reason: how the move compares with the others, and what bound the choice."""

from collections.abc import Sequence

from engine.events import Event
from engine.fight import Move
from policies.request import Option
from policies.wishes import Within

CLEAR_MARGIN = 0.05


def with_verdict(
    achievement: Event, move: Move, options: Sequence[Option], within: Within, *, exact: bool
) -> Event:
    """The move is clearly best if it leads them all, and those of any other kind or pump by a margin."""
    value = dict(options)[move]
    rivals = [option.value for option in options if _sort(option.move) != _sort(move)]
    clear = bool(rivals) and value >= max(options[0].value, max(rivals) + CLEAR_MARGIN)
    verdict = "proven" if exact else "clear" if clear else "none"
    return Event(achievement.kind, {**achievement.facts, "within": within, "verdict": verdict})


def _sort(move: Move) -> tuple[str, int]:
    return move.kind, getattr(move, "pump", 0)
