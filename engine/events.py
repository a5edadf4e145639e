"""What the engine says: events when something happens, refusals when it may not.

Neither holds any wording. A kind names a message in the locales, and the facts fill it in.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, NotRequired, ParamSpec, TypedDict

P = ParamSpec("P")
Fact = str | int | float | Sequence[str] | Sequence[int]


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    facts: Mapping[str, Fact] = field(default_factory=dict)
    # None for a public event. Otherwise the users who may see it, besides the GMs.
    secret_to: tuple[int, ...] | None = None


class Shown(TypedDict):
    """The facts of a roll."""

    pool: str
    faces: Sequence[int]
    total: int
    critical: str
    working: NotRequired[Sequence[str]]  # of anything but a plain sum


def event(kind: str, /, **facts: Fact) -> Event:
    return Event(kind, facts)


def kind(name: str) -> Callable[[Callable[P, None]], Callable[P, Event]]:
    """Make a signature into the constructor of an event. The log stores the name, so it must never change."""

    def constructor(signature: Callable[P, None]) -> Any:
        return wraps(signature)(lambda **facts: Event(name, facts))

    return constructor


class Refusal(Exception):
    """A request that changes nothing. `reason` names the message that explains why."""

    def __init__(self, reason: str, /, **facts: Fact) -> None:
        super().__init__(reason, facts)
        self.reason = reason
        self.facts = facts


class Invalid(Refusal):
    """The input cannot be read, or names something that does not exist."""


class Illegal(Refusal):
    """The input is understood, and the rules forbid it now."""


class Ambiguous(Refusal):
    """The input can mean several things; the facts list them."""
