"""Commands: the only way that a game changes.

A rule is written as `def rule(game, act, ...) -> Game`. Decorated, `rule(...)` makes a `Command`, which
can be logged and played. The decorator says what `/undo` does with it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from inspect import signature
from typing import Any, Concatenate, Literal, ParamSpec, overload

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

    def tell(self, kind: Event | str, /, **facts: Fact) -> None:
        """An event from `engine.told`; or, as release 1.0 had it, a kind and its facts."""
        self.events.append(kind if isinstance(kind, Event) else Event(kind, facts))

    def confide(self, users: tuple[int, ...], kind: Event | str, /, **facts: Fact) -> None:
        """Tell only these users, and the GMs."""
        self.tell(kind, **facts)
        self.events[-1] = replace(self.events[-1], secret_to=users)


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    role: Role
    arguments: Mapping[str, object]
    run: Callable[[Game, Act], Game]


Rule = Callable[Concatenate[Game, Act, P], Game]


Keeps = Callable[[Game, Game], Game]  # from the game that an undo goes back to, and the game as it is
RULES: dict[str, Role] = {}  # by the name that the log stores, which must never change
KEPT: list[Keeps] = []


@dataclass(frozen=True, slots=True)
class _Decorator:
    """Used as `@action("name")`. With no name the function's own is stored."""

    role: Role

    @overload
    def __call__(
        self, rule: str, keeps: Keeps | None = None
    ) -> Callable[[Rule[P]], Callable[P, Command]]: ...

    @overload
    def __call__(self, rule: Rule[P]) -> Callable[P, Command]: ...

    def __call__(self, rule: Any, keeps: Keeps | None = None) -> Any:
        if keeps and keeps not in KEPT:
            KEPT.append(keeps)
        return partial(self._named, rule) if isinstance(rule, str) else self._named(rule.__name__, rule)

    def _named(self, name: str, rule: Rule[P]) -> Callable[P, Command]:
        parameters = list(signature(rule).parameters)[2:]
        RULES[name] = self.role

        def make(*args: P.args, **kwargs: P.kwargs) -> Command:
            arguments = dict(zip(parameters, args, strict=False)) | kwargs
            return Command(name, self.role, arguments, lambda game, act: rule(game, act, *args, **kwargs))

        return make


action = _Decorator("action")  # something that an undo takes back
sequel = _Decorator("sequel")  # something that follows by itself, and is taken back with the action before it
aside = _Decorator("aside")  # something that no undo touches. If it changes the game, it says what it `keeps`


def game_fields(*names: str) -> Keeps:
    return lambda earlier, now: replace(earlier, **{name: getattr(now, name) for name in names})


def seat_fields(*names: str) -> Keeps:
    """Of each seat that still has the same player."""

    def keep(earlier: Game, now: Game) -> Game:
        for seat in earlier.seats:
            if (current := now.find_seat(seat.id)) and current.player == seat.player:
                earlier = earlier.with_seat(replace(seat, **{name: getattr(current, name) for name in names}))
        return earlier

    return keep
