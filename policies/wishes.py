"""Narrowing the legal moves to those that follow a plan or standing orders."""

from collections.abc import Callable, Iterable
from typing import Generic, Literal, TypeVar

from engine.events import Event, event
from engine.fight import F, Move
from engine.names import matches
from engine.orders import Orders, Plan

M = TypeVar("M", bound=Move)
Within = Literal["rules", "plan", "orders"]
Wish = Literal["flee", "target", "protect", "support", "zone", "cover", "switch", "spare", "hold", "hinted"]
FROM_A_POST = {"hold": "why-holds-fire", "hinted": "why-hinted-trait"}  # with the reason for each


class Shortlist(Generic[M]):
    """The first wish that can be met holds, and later ones narrow it if they can."""

    def __init__(self, moves: Iterable[M]) -> None:
        self.moves = list(moves)
        self.within: Within = "rules"  # what first ruled a move out: the reason must not claim more
        self._followed: list[tuple[Within, Wish, list[M]]] = []

    def prefer(self, wanted: Callable[[M], object], within: Within, wish: Wish | None = None) -> bool:
        """Keep the wanted moves, unless there are none. Says whether there were."""
        kept = [move for move in self.moves if wanted(move)]
        if kept and len(kept) < len(self.moves):
            if wish:
                self._followed.append((within, wish, [move for move in self.moves if not wanted(move)]))
            self.moves, self.within = kept, within if self.within == "rules" else self.within
        return bool(kept)

    def deciding(self, move: M) -> Event | None:
        """The reason for a move, if a wish decided it. One that only aims attacks decides nothing else."""
        for within, wish, gone in self._followed:
            if wish in FROM_A_POST:
                return event(FROM_A_POST[wish])
            if move.kind == "attack" or wish == "flee" or any(other.kind != "attack" for other in gone):
                return event("why-wished", source=within, wish=wish)
        return None


def spared_by(orders: Orders, plan: Plan, enemies: Iterable[F]) -> set[str]:
    """A player who aims at the enemy themselves has changed their mind."""
    return {enemy.id for enemy in named(orders.spare, enemies) if enemy.id != plan.target}


def spare(found: Shortlist[M], spared: set[str]) -> None:
    if spared:
        found.prefer(
            lambda move: move.kind != "attack" or getattr(move, "target", None) not in spared,
            "orders",
            "spare",
        )


def named(name: str | None, fighters: Iterable[F]) -> list[F]:
    """One name can stand for several copies of a non-player character."""
    return matches(name or "", fighters, lambda fighter: fighter.name)
