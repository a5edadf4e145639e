"""Moves as they are typed. Each game system has a grammar, which a new system adds here."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.handlers.typed import risus, rw
from bot.handlers.typed.choices import Choices
from engine.fight import Move

__all__ = ["GRAMMARS", "Choices"]

# From a command's name, its text, the fight and the mover: the moves to make, or those to choose among.
GRAMMARS: dict[str, Callable[[str, str, Any, str], Sequence[Move] | Choices]] = {
    "risus": risus.read,
    "rw": rw.read,
}
