"""Anytime expectiminimax over a graph of positions.

Each round works out how likely play is to reach each leaf, opens the likeliest, and estimates all the new
leaves in one batch. When no leaf is left to open, the values are exact.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, Protocol

import numpy as np

from policies.arrays import Flags, Floats, Ints

Position = tuple[int, ...]
CHANCE = -1

# A move that looks this much worse than the best gets 1/e of its attention.
DOUBT = 0.025
ROOT_DOUBT = 0.04
PASSING_INTEREST = 1e-4  # what even the worst move gets


class Fork(NamedTuple):
    mover: int  # a seat, or CHANCE
    ends: list[Position]
    chances: Sequence[float] = ()
    ceiling: float = 1  # the position is worth no more than this, whatever follows


class Game(Protocol):
    def fork(self, position: Position) -> Fork: ...

    def wants_more(self, seat: int) -> bool:
        """Whether that seat plays for the score, or against it."""

    def estimate(self, positions: Sequence[Position]) -> tuple[Floats, Flags]:
        """The score of each position, and whether the fight is over there."""


@dataclass(frozen=True, slots=True)
class _Layer:
    """The nodes opened in one round, and their edges, a node's together."""

    nodes: Ints
    signs: Floats  # 1 where the score is maximised, -1 where minimised, 0 for chance
    starts: Ints
    owners: Ints  # of each edge, as an index into `nodes`
    ends: Ints
    factors: Floats  # of each edge: its chance, or its owner's sign
    ceilings: Floats

    def backed_up(self, values: Floats) -> Floats:
        scaled = values[self.ends] * self.factors
        best = np.maximum.reduceat(scaled, self.starts) * self.signs
        return np.minimum(np.where(self.signs, best, np.add.reduceat(scaled, self.starts)), self.ceilings)

    def shares(self, values: Floats) -> Floats:
        """How much of its owner's attention each edge gets."""
        gaps = np.abs(values[self.ends] - values[self.nodes][self.owners])
        interest = np.exp(-gaps / DOUBT) + PASSING_INTEREST
        interest /= np.sqrt(np.add.reduceat(interest, self.starts))[self.owners]
        return np.where(self.signs[self.owners], interest, self.factors)


class Graph:
    """The score of each of `roots`, the positions among which the maximiser chooses."""

    def __init__(self, game: Game, roots: Sequence[Position]) -> None:
        self._game = game
        self._numbers: dict[Position, int] = {}
        self._positions: list[Position] = []
        self._layers: list[_Layer] = []
        self._values: Floats = np.zeros(0)
        self._closed: Flags = np.zeros(0, bool)  # leaves that could be opened
        self._roots = self._numbered(roots)
        self.edges = len(roots)
        self._estimate_new()

    @property
    def values(self) -> Floats:
        return self._values[self._roots]

    @property
    def solved(self) -> bool:
        return not self._closed.any()

    def grow(self, edges: int, in_time: Callable[[], bool] = lambda: True) -> None:
        """Open the leaves that matter most, until there are about this many more edges."""
        nodes, signs, counts, ceilings = [], [], [], []
        ends: list[Position] = []
        factors: list[float] = []
        for node in self._most_wanted(edges // 4 + 1).tolist():
            mover, found, chances, ceiling = self._game.fork(self._positions[node])
            sign = 0 if mover == CHANCE else 1 if self._game.wants_more(mover) else -1
            nodes.append(node)
            signs.append(sign)
            counts.append(len(found))
            ceilings.append(ceiling)
            ends += found
            factors += chances or [sign] * len(found)
            if len(ends) >= edges or not in_time():
                break
        owners = np.repeat(np.arange(len(nodes)), counts)
        starts = np.cumsum(counts) - counts
        links = (starts, owners, self._numbered(ends), np.array(factors))
        self._layers.append(_Layer(np.array(nodes), np.array(signs), *links, np.array(ceilings)))
        self._closed[nodes] = False
        self.edges += len(ends)
        self._estimate_new()
        # An edge to a node that was opened earlier lags one pass behind, so the last word takes several.
        while self._back_up() and self.solved:
            pass

    def _numbered(self, positions: Sequence[Position]) -> Ints:
        numbers = self._numbers
        found = np.array([numbers.setdefault(position, len(numbers)) for position in positions])
        self._positions += reversed(list(islice(reversed(numbers), len(numbers) - len(self._positions))))
        return found

    def _estimate_new(self) -> None:
        if new := self._positions[len(self._values) :]:
            values, over = self._game.estimate(new)
            self._values = np.concatenate((self._values, values))
            self._closed = np.concatenate((self._closed, ~over))

    def _back_up(self) -> bool:
        before = self._values.copy()
        for layer in reversed(self._layers):
            self._values[layer.nodes] = layer.backed_up(self._values)
        return not np.array_equal(before, self._values)

    def _most_wanted(self, count: int) -> Ints:
        reach = np.zeros(len(self._values))
        reach[self._roots] = np.exp((self.values - self.values.max()) / ROOT_DOUBT) + PASSING_INTEREST
        for layer in self._layers:
            np.add.at(reach, layer.ends, reach[layer.nodes][layer.owners] * layer.shares(self._values))
        leaves = np.flatnonzero(self._closed)
        values = self._values[leaves]
        want = -reach[leaves] * np.sqrt(values * (1 - values) + 1e-3)
        best = np.argpartition(want, count)[:count] if count < len(leaves) else np.arange(len(leaves))
        return leaves[best[np.argsort(want[best])]]
