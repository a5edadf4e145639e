"""Commands: the only way that a game changes.

A rule is written as `def rule(game, act, ...) -> Game`. Decorated, `rule(...)` makes a `Command`, which
can be logged and played. The decorator says what `/undo` does with it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from inspect import signature
from typing import Concatenate, Literal, ParamSpec

from engine.dice import Dice
from engine.events import Event, Fact
from engine.schedule import Calendar
from engine.table.state import Game

P = ParamSpec("P")
Role = Literal["action", "sequel", "aside"]


@dataclass(frozen=True, slots=True)
class Act:
    """What one command has to work with, and what it has told so far."""

    now: int
    dice: Dice
    calendar: Calendar
    events: list[Event] = field(default_factory=list)

    def tell(self, kind: str, /, **facts: Fact) -> None:
        self.events.append(Event(kind, facts))

    def confide(self, users: tuple[int, ...], kind: str, /, **facts: Fact) -> None:
        """Tell only these users, and the GMs."""
        self.events.append(Event(kind, facts, secret_to=users))


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    role: Role
    arguments: Mapping[str, object]
    run: Callable[[Game, Act], Game]


Rule = Callable[Concatenate[Game, Act, P], Game]


def _commands(rule: Rule[P], role: Role) -> Callable[P, Command]:
    parameters = list(signature(rule).parameters)[2:]

    def make(*args: P.args, **kwargs: P.kwargs) -> Command:
        arguments = dict(zip(parameters, args, strict=False)) | kwargs
        return Command(rule.__name__, role, arguments, lambda game, act: rule(game, act, *args, **kwargs))

    return make


def action(rule: Rule[P]) -> Callable[P, Command]:
    """Something that an undo takes back."""
    return _commands(rule, "action")


def sequel(rule: Rule[P]) -> Callable[P, Command]:
    """Something that follows by itself, and is taken back with the action before it."""
    return _commands(rule, "sequel")


def aside(rule: Rule[P]) -> Callable[P, Command]:
    """Something that no undo touches: posts, free rolls, and players' own affairs."""
    return _commands(rule, "aside")
