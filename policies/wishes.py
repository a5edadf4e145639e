"""Narrowing the legal moves to those that follow a plan or standing orders."""

from collections.abc import Callable, Iterable
from typing import Generic, Literal, TypeVar

from engine.fight import F
from engine.names import matches

M = TypeVar("M")
Within = Literal["rules", "plan", "orders"]


class Shortlist(Generic[M]):
    """The first wish that can be met holds, and later ones narrow it if they can."""

    def __init__(self, moves: Iterable[M]) -> None:
        self.moves = list(moves)
        self.within: Within = "rules"  # what first ruled a move out: the reason must not claim more

    def prefer(self, wanted: Callable[[M], object], within: Within) -> bool:
        """Keep the wanted moves, unless there are none. Says whether there were."""
        kept = [move for move in self.moves if wanted(move)]
        if kept and len(kept) < len(self.moves):
            self.moves, self.within = kept, within if self.within == "rules" else self.within
        return bool(kept)


def named(name: str | None, fighters: Iterable[F]) -> list[F]:
    """One name can stand for several copies of a non-player character."""
    return matches(name or "", fighters, lambda fighter: fighter.name)
