"""One RW move. The heuristic and the search share a graph, and differ in its size and in who judges it."""

from collections.abc import Sequence

import numpy as np

from engine.events import event
from engine.fight import WIN_WEIGHT, Stance
from engine.rw import legal
from engine.rw.fight import RwFight
from policies.arrays import Flags, Floats
from policies.clock import Clock
from policies.graph import Fork, Graph, Position
from policies.net import Net
from policies.request import Decision, Option, Request
from policies.rw.board import MOST_TAKES, NOBODY, Board
from policies.rw.judge import Judge, shipped_net
from policies.rw.reasons import achievement
from policies.rw.seating import Seating
from policies.rw.shortlist import shortlist
from policies.verdict import with_verdict

GLANCE_EDGES = 1200  # the heuristic's whole graph, in a duel
GLANCE_ATTACKS = 120
MOST_SEAT_EDGES = 2_500_000  # edges times (fighters + 2): keeps a long search under 500 MB
GROWTH = 0.25  # of the graph, in each round


class Quest:
    """The fight as a game for one fighter's score."""

    def __init__(self, fight: RwFight, who: str, stance: Stance, net: Net | None) -> None:
        self.board = Board(fight.terms)
        self.seating, self.judge = Seating(fight, self.board), Judge(self.board, net)
        self.hero, self._caution = self.seating.seats[who], 1 - WIN_WEIGHT[stance]
        self._friends = [fighter.side == fight.fighter(who).side for fighter in fight.fighters]

    def fork(self, position: Position) -> Fork:
        return self.board.fork(position, self.hero if self._caution else NOBODY)

    def wants_more(self, seat: int) -> bool:
        return self._friends[seat]

    def estimate(self, positions: Sequence[Position]) -> tuple[Floats, Flags]:
        return self.judge.scores(positions, self.hero, self._caution)


def decide(request: Request, fight: RwFight, who: str, clock: Clock | None) -> Decision:
    """With no clock, by the heuristic."""
    me, orders = fight.fighter(who), request.orders_of(who)
    aims = max(1, len(set(me.hand))) * len(fight.enemies(me))
    most_takes = MOST_TAKES if clock else max(1, GLANCE_ATTACKS // aims)
    found = shortlist(fight, me, orders, request.plan_of(who), most_takes)
    quest = Quest(fight, who, orders.stance, shipped_net() if clock else None)
    ends = [quest.seating.after(who, move) for move in found.moves]
    graph = Graph(quest, ends)
    if clock:
        think(graph, clock, len(fight.fighters))
    else:
        _glance(graph, len(fight.fighters))
    exact = bool(clock) and graph.solved and quest.board.complete and modelled_whole(fight)
    values = graph.values.clip(0, 1)
    ranks = np.argsort(-values.round(9), kind="stable")
    options = tuple(Option(found.moves[rank], float(values[rank])) for rank in ranks)
    move, value = found.moves[ranks[0]], options[0].value
    reason = with_verdict(achievement(fight, me, move), found.within, exact=exact)
    if len(options) == 1:
        reason = event("why-only", within=found.within)
    won = value if orders.stance == "bold" else quest.judge.scores([ends[ranks[0]]], quest.hero, 0)[0][0]
    return Decision(who, move, reason, value, exact, options, ((move, 1.0),), float(won))


def think(graph: Graph, clock: Clock, fighters: int) -> None:
    pace = 0.0  # seconds an edge, lately
    while not graph.solved and graph.edges * (fighters + 2) < MOST_SEAT_EDGES:
        before, edges = clock.spent, graph.edges
        wanted = max(150, GROWTH * edges)
        affordable = 0.7 * clock.left / pace if pace else wanted
        if not clock.running() or affordable < wanted / 8:
            return
        graph.grow(int(min(wanted, affordable)), clock.running)
        pace = (clock.spent - before) / (graph.edges - edges)


def _glance(graph: Graph, fighters: int) -> None:
    while not graph.solved and graph.edges * fighters < 2 * GLANCE_EDGES:
        graph.grow(400 // fighters)


def modelled_whole(fight: RwFight) -> bool:
    """Whether the board leaves nothing out: two sides in one zone, all entered, and no item to turn to."""
    standing = fight.standing()
    weapons = [item for fighter in fight.fighters for item in fighter.sheet.items if item.kind == "weapon"]
    return (
        len({fighter.side for fighter in standing}) == 2
        and len(fight.terms.cover) == 1
        and not fight.ground
        and all(fighter.active for fighter in standing)
        and not any(legal.can_heal(item) for fighter in standing for item in fighter.sheet.items)
        and all(weapon.held for weapon in weapons)
    )
