"""An RW fight's chances at a glance, and played out many times."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from engine.orders import Orders
from engine.rw.fight import RwFight
from policies.arrays import drawn
from policies.clock import Clock
from policies.endings import Ending
from policies.graph import CHANCE, Fork, Graph, Position
from policies.rw.board import BETWEEN, BODIES, PHASE, Board
from policies.rw.judge import Judge, shipped_net
from policies.rw.policy import Quest, think
from policies.rw.seating import Seating
from policies.score import CAUTION

BATCH = 400  # games at once, times the square of the fighters


def leads(fight: RwFight) -> dict[str, float]:
    """Each standing side's logit, give or take the same amount for all."""
    seating = Seating(fight, Board(fight.terms))
    heroes = {fighter.side: seating.seats[fighter.id] for fighter in fight.standing()}
    judge = Judge(seating.board, shipped_net())
    won, _ = judge.scores([seating.position] * len(heroes), np.array(list(heroes.values())), 0)
    return dict(zip(heroes, np.log(won + 1e-9).tolist(), strict=True))


def bold_chance(fight: RwFight, who: str, clock: Clock) -> float:
    """That the fighter's side wins if nobody flees, by search."""
    quest = Quest(fight, who, "bold", shipped_net())
    graph = Graph(quest, [quest.seating.position])
    think(graph, clock, len(fight.fighters))
    return float(graph.values[0])


@dataclass(slots=True)
class _Game:
    position: Position
    turns: Counter[int] = field(default_factory=Counter)  # by seat


class Playouts:
    """Everyone makes the move that the net likes best for their own score."""

    def __init__(self, fight: RwFight, orders: Mapping[str, Orders], random: np.random.Generator) -> None:
        self._board, self._random = Board(fight.terms), random
        spenders = [who for who, wishes in orders.items() if wishes.spend_charges]
        self._start = Seating(fight, self._board, spenders).position
        self._judge = Judge(self._board, shipped_net())
        self._ids = [fighter.id for fighter in fight.fighters]
        self._orders = [orders.get(who, Orders()) for who in self._ids]
        self._cautions = np.array([CAUTION[orders.stance] for orders in self._orders])

    def batch(self, clock: Clock) -> list[Ending]:
        """None of it counts if time runs out first: the fights that end early are not a fair sample."""
        games = playing = [_Game(self._start) for _ in range(max(1, BATCH // len(self._ids) ** 2))]
        while turns := [(game, fork) for game in playing if (fork := self._next_turn(game))]:
            if not clock.running():
                return []
            playing, counts = [game for game, _ in turns], [len(fork.ends) for _, fork in turns]
            movers = np.repeat([fork.mover for _, fork in turns], counts)
            ends = [end for _, fork in turns for end in fork.ends]
            scores, _ = self._judge.scores(ends, movers, self._cautions[movers])
            for (game, fork), own in zip(turns, np.split(scores, np.cumsum(counts)), strict=False):
                game.position = fork.ends[own.argmax()]
                game.turns[fork.mover] += game.position[PHASE] == BETWEEN
        return [self._ending(game) for game in games]

    def _next_turn(self, game: _Game) -> Fork | None:
        """Roll dice until someone is to move. None when the fight is over."""
        while True:
            bodies = [self._board.bodies[body] for body in game.position[BODIES]]
            if len({body.side for body in bodies if body.status == "standing"}) < 2:
                return None
            fork = self._board.fork(game.position)
            if fork.mover != CHANCE:
                break
            game.position = fork.ends[drawn(np.array(fork.chances), self._random)]
        orders, flights = self._orders[fork.mover], self._board.flights(game.position, fork.mover)
        if flights and bodies[fork.mover].health <= (orders.flee_at or 0):
            return fork._replace(ends=flights)
        return fork if orders.stance == "bold" else fork._replace(ends=fork.ends + flights)

    def _ending(self, game: _Game) -> Ending:
        statuses = [self._board.bodies[body].status for body in game.position[BODIES]]
        standing, out = (
            {who for who, status in zip(self._ids, statuses, strict=True) if status == wanted}
            for wanted in ("standing", "out")
        )
        return Ending(
            standing, out, game.turns.total(), {self._ids[seat]: n for seat, n in game.turns.items()}
        )
