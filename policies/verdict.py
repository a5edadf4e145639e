"""How a move compares with the others, and what bound the choice."""

from collections.abc import Sequence

from engine.events import Event, event
from engine.fight import Move, SomeFight
from policies.request import Option
from policies.wishes import Within

CLEAR_MARGIN = 0.05


def by_score(fight: SomeFight, move: Move, rival: Move, options: Sequence[Option]) -> Event:
    """The reason of last resort, when nothing on the table tells the move from its obvious rival."""
    values = dict(options)
    lead, target = values[move] - values[rival], getattr(rival, "target", None)
    return event(
        "why-score",
        lead="clear" if lead >= CLEAR_MARGIN else "slight" if lead > 0 else "none",
        rival="blow" if rival.kind == move.kind and target == getattr(move, "target", "") else rival.kind,
        name=fight.fighter(target).name if target else getattr(rival, "trait", ""),
    )


def with_verdict(
    achievement: Event, move: Move, options: Sequence[Option], within: Within, *, exact: bool
) -> Event:
    """The move is clearly best if it leads them all, and those of any other kind or pump by a margin."""
    value = dict(options)[move]
    rivals = [option.value for option in options if _sort(option.move) != _sort(move)]
    clear = bool(rivals) and value >= max(options[0].value, max(rivals) + CLEAR_MARGIN)
    verdict = "proven" if exact and value >= options[0].value - 1e-6 else "clear" if clear else "none"
    return Event(achievement.kind, {**achievement.facts, "within": within, "verdict": verdict})


def _sort(move: Move) -> tuple[str, int]:
    return move.kind, getattr(move, "pump", 0)
