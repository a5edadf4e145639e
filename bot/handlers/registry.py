"""The one table of commands. Rights, `/help`, Telegram's menu and the docs' reference come from it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Literal

from bot.handlers.context import Context
from bot.reading.message import Reach
from bot.service.rights import Who as Who
from bot.views.wording import LANGUAGES, Wording
from engine.names import fold
from engine.system import Capability
from engine.systems import SYSTEMS

Handler = Callable[[Context], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Spec:
    name: str
    who: Who
    section: str | None  # of /help; None for a command that only buttons give
    handler: Handler
    after_end: bool = False  # it works in a game that has ended
    in_a_game: bool = False  # it needs no game, but uses one where there is one
    nameless: bool = False  # it does not matter who asks, so an anonymous admin need not say
    unseen: bool = False  # picked from the menu, it is sent so that only the bot sees it
    system: str | None = None  # the only one that has it; a command of the project's own `needs` instead
    secret: bool = False  # what follows its name is not for the group to read
    admins: bool = False  # the group's admins may give it too, so that no game locks a group
    # Of the game's system. A move needs to be one of that system's own.
    needs: Capability | Literal["move"] | None = None

    reach: Reach = "line"  # how much of a message is its own
    bare: bool = False  # it takes no words

    @property
    def is_a_move(self) -> bool:
        return self.needs in ("move", "plans")

    def is_offered_in(self, system: str | None) -> bool:
        """With no system, every command is."""
        if system is None:
            return True
        rules = SYSTEMS[system]
        has = self.name in rules.MOVES if self.needs == "move" else self.needs in (None, *rules.has)
        return has and self.system in (None, system)


_COMMANDS: dict[str, Spec] = {}


def command(
    name: str,
    who: Who,
    section: str | None,
    *,
    after_end: bool = False,
    in_a_game: bool = False,
    nameless: bool = False,
    unseen: bool = False,
    system: str | None = None,
    secret: bool = False,
    admins: bool = False,
    needs: Capability | Literal["move"] | None = None,
    reach: Reach = "line",
    bare: bool = False,
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _COMMANDS[name] = Spec(
            name,
            who,
            section,
            handler,
            after_end,
            in_a_game,
            nameless,
            unseen,
            system,
            secret,
            admins,
            needs,
            "all" if secret else reach,
            bare,
        )
        return handler

    return register


@cache
def commands() -> dict[str, Spec]:
    areas = import_module("bot.handlers.areas")
    for area in iter_modules(areas.__path__):
        import_module(f"{areas.__name__}.{area.name}")
    return _COMMANDS


@cache
def typed_names() -> dict[str, Spec]:
    """Each command that can be typed, by its name and by its alias in every language."""
    found: dict[str, Spec] = {}
    for spec in (spec for spec in commands().values() if spec.section):
        key = f"command-{spec.name}.alias"
        keys = (key, f"command-{spec.name}.also")  # other names that people try, which no help lists
        known = (say.label(each) for say in map(Wording, LANGUAGES) for each in keys if say.has(each))
        aliases = " ".join(known).split()
        found |= {fold(name): spec for name in (spec.name, *aliases)}
    return found


def spec_named(typed: str) -> Spec | None:
    return typed_names().get(fold(typed))
