"""One RW move. The heuristic and the search share a graph, and differ in its size and in who judges it."""

from collections.abc import Sequence

import numpy as np

from engine.fight import WIN_WEIGHT, Stance
from engine.rw import legal
from engine.rw.fight import RwFight
from engine.rw.moves import RwMove
from policies.arrays import Flags, Floats
from policies.clock import Clock
from policies.graph import Fork, Graph, Position
from policies.net import Net
from policies.request import Decision, Option, Request
from policies.rw.board import MOST_TAKES, NOBODY, Board
from policies.rw.judge import Judge, as_rows, shipped_net
from policies.rw.reasons import achievement
from policies.rw.seating import Seating
from policies.rw.shortlist import aimless, shortlist
from policies.verdict import with_verdict

GLANCE_EDGES = 1200  # the heuristic's whole graph, in a duel
GLANCE_ATTACKS = 120
MOST_SEAT_EDGES = 2_500_000  # edges times (fighters + 2): keeps a long search under 500 MB
SELF_REGARD = 0.08  # a glance is too rough to put its own fighter out for a smaller gain
# Past this every move looks alike, and a side could fritter its lead away: so it also counts the dice.
AS_GOOD_AS_WON, PRESSING = 0.95, 0.03
PASS_PRICE = 0.1  # as a logit: what a step that only passes must gain over other moves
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
    if not clock:  # a glance cannot tell when a pass is worth the day that it takes
        found.prefer(lambda move: not aimless(move, fight, me), "rules")
    quest = Quest(fight, who, orders.stance, shipped_net() if clock else None)
    ends = [quest.seating.after(who, move) for move in found.moves]
    graph = Graph(quest, ends)
    first_look = graph.values
    if clock:
        think(graph, clock, len(fight.fighters))
    else:
        _glance(graph, len(fight.fighters))
    exact = bool(clock) and graph.solved and quest.board.complete and modelled_whole(fight)
    values = graph.values.clip(0, 1)
    # Of equal moves the best at first look goes first: a win now, rather than a sure win later.
    ranks = np.lexsort((-first_look, -values.round(9)))
    options = tuple(Option(found.moves[rank], float(values[rank])) for rank in ranks)
    worth = values.round(9) + _temper(quest, found.moves, ends, values, solved=graph.solved, glance=not clock)
    best = int(max(ranks, key=lambda rank: worth[rank]))
    move, value = found.moves[best], float(values[best])
    reason = with_verdict(achievement(fight, me, move), move, options, found.within, exact=exact)
    won = value if orders.stance == "bold" else quest.judge.scores([ends[best]], quest.hero, 0)[0][0]
    return Decision(who, move, reason, value, exact, options, ((move, 1.0),), float(won))


def _temper(
    quest: Quest,
    moves: Sequence[RwMove],
    ends: Sequence[Position],
    values: Floats,
    *,
    solved: bool,
    glance: bool,
) -> Floats:
    """What is added to each move's value in choosing, where an estimate alone would make for silly play."""
    fight = quest.seating.fight
    passes = np.array([aimless(move, fight, fight.fighters[quest.hero]) for move in moves])
    added: Floats = -PASS_PRICE * values * (1 - values) * passes
    if glance:
        added -= SELF_REGARD * np.array(
            [quest.board.bodies[end[2 + 2 * quest.hero]].status == "out" for end in ends]
        )
    if not solved and values.max() > AS_GOOD_AS_WON:
        added += PRESSING * quest.judge.scene(as_rows(ends), np.full(len(ends), quest.hero)).lead
    return added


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
