"""The one table of commands. Rights, `/help`, Telegram's menu and the docs' reference come from it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from bot.views.wording import LANGUAGES, Wording
from engine.names import fold
from engine.table.state import Game

if TYPE_CHECKING:
    from bot.handlers.context import Context

Handler = Callable[["Context"], Awaitable[None]]


class Who(StrEnum):
    ANYONE = "anyone"  # even with no game
    VIEWER = "viewer"  # anyone who can see the game's chat
    PLAYER = "player"
    MEMBER = "member"  # a player or a GM
    GM = "gm"
    OWNER = "owner"  # the first GM

    def admits(self, game: Game | None, user: int) -> bool:
        if game is None or self in (Who.ANYONE, Who.VIEWER):
            return self is Who.ANYONE or game is not None
        player, gm = game.seat_of(user) is not None, game.is_gm(user)
        return {
            Who.PLAYER: player,
            Who.MEMBER: player or gm,
            Who.GM: gm,
            Who.OWNER: gm and game.gms[0].user == user,
        }[self]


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
    system: str | None = None  # the only one that has it
    secret: bool = False  # what follows its name is not for the group to read
    admins: bool = False  # the group's admins may give it too, so that no game locks a group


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
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _COMMANDS[name] = Spec(
            name, who, section, handler, after_end, in_a_game, nameless, unseen, system, secret, admins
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
