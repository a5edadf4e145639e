"""One RW move. The heuristic and the search share a graph and a judge, and differ in how far it grows."""

from collections.abc import Collection, Sequence

import numpy as np

from engine.events import event
from engine.fight import GOT_AWAY, Move, Stance, Yield
from engine.rw import legal
from engine.rw.fight import RwFight
from engine.rw.fighter import RwFighter
from engine.rw.moves import Flee
from policies.arrays import Flags, Floats, chance_to_reach
from policies.clock import Clock
from policies.conduct import sensible
from policies.graph import Fork, Graph, Position
from policies.net import Net
from policies.request import Decision, Option, Request
from policies.rw.board import MOST_TAKES, NOBODY, Board
from policies.rw.judge import Judge, shipped_net
from policies.rw.reasons import reason
from policies.rw.seating import Seating
from policies.rw.sense import sense
from policies.rw.shortlist import cornered, shortlist
from policies.score import CAUTION
from policies.verdict import with_verdict

GLANCE_EDGES = 400  # the heuristic's whole graph, in a duel
GLANCE_ATTACKS = 120
MOST_SEAT_EDGES = 2_500_000  # edges times (fighters + 2): keeps a long search under 500 MB
GROWTH = 0.25  # of the graph, in each round
# The more dice the fighters' traits have left, the further the end lies beyond what the search sees.
SURE_DICE, DOUBT_A_DIE, MOST_DOUBT = 16, 0.002, 0.04
# A turn can cost the table a day: the longer a fight drags, the bigger a lead it takes to prolong it.
PATIENT_TURNS, HASTE_A_TURN, MOST_HASTE = 4, 0.004, 0.15


class Quest:
    """The fight as a game for one fighter's score. The `spenders` may use up potions."""

    def __init__(
        self, fight: RwFight, who: str, stance: Stance, net: Net | None, spenders: Collection[str] = ()
    ) -> None:
        self.board = Board(fight.terms)
        self.seating, self.judge = Seating(fight, self.board, spenders), Judge(self.board, net)
        self.hero, self._stance = self.seating.seats[who], stance
        self._friends = [fighter.side == fight.fighter(who).side for fighter in fight.fighters]

    def fork(self, position: Position) -> Fork:
        runner = NOBODY if self._stance == "bold" else self.hero
        return self.board.fork(position, runner, GOT_AWAY[self._stance])

    def wants_more(self, seat: int) -> bool:
        return self._friends[seat]

    def estimate(self, positions: Sequence[Position]) -> tuple[Floats, Flags]:
        return self.judge.scores(positions, self.hero, CAUTION[self._stance])


def decide(request: Request, fight: RwFight, who: str, clock: Clock | None) -> Decision:
    """With no clock, by the heuristic."""
    me, orders, habit = fight.fighter(who), request.orders_of(who), request.habit_of(who)
    if who in request.tempers and not request.tempers[who].fearless and cornered(fight, me, orders):
        way_out = _way_out(fight, me)
        return Decision(who, way_out, event("why-cornered"), 0, False, (), ((way_out, 1.0),), 0)
    aims = max(1, len(set(me.hand))) * len(fight.enemies(me))
    most_takes = MOST_TAKES if clock else max(1, GLANCE_ATTACKS // aims)
    found = shortlist(fight, me, orders, request.plan_of(who), most_takes, habit)
    spenders = [other for other, wishes in request.orders.items() if wishes.spend_charges]
    quest = Quest(fight, who, orders.stance, shipped_net(), spenders)
    ends = [quest.seating.after(who, move) for move in found.moves]
    graph = Graph(quest, ends)
    if clock:
        think(graph, clock, len(fight.fighters))
    else:
        _glance(graph, len(fight.fighters))
    exact = bool(clock) and graph.solved and quest.board.complete and modelled_whole(fight)
    values = graph.values.clip(0, 1).round(9)
    best, doubt = int(values.argmax()), 0 if graph.solved else _doubt(fight) + _haste(fight)
    wits = request.wits_of(who)
    senses = [sense(fight, me, move, habit, wits, values[best]) for move in found.moves]
    picked = sensible(values[:, None], np.eye(1, len(values), best)[0], senses, wits, doubt)[best]
    picked = request.keeping_its_word(who, found.moves, picked)
    ranks = sorted(range(len(values)), key=lambda rank: (-values[rank], rank != picked))
    options = tuple(Option(found.moves[rank], float(values[rank])) for rank in ranks)
    move, value = found.moves[picked], float(values[best])
    why = found.deciding(move) or reason(fight, me, move, options, habit)
    why = with_verdict(why, move, options, found.within, exact=exact)
    won = value if orders.stance == "bold" else quest.judge.scores([ends[picked]], quest.hero, 0)[0][0]
    return Decision(who, move, why, value, exact, options, ((move, 1.0),), float(won))


def _doubt(fight: RwFight) -> float:
    dice = sum(trait.current for fighter in fight.standing() for trait in fighter.sheet.abilities)
    return float(np.clip(DOUBT_A_DIE * (dice - SURE_DICE), 0, MOST_DOUBT))


def _haste(fight: RwFight) -> float:
    return float(np.clip(HASTE_A_TURN * (fight.turn - PATIENT_TURNS), 0, MOST_HASTE))


def _way_out(fight: RwFight, me: RwFighter) -> Move:
    """A cornered enemy runs if it is likely to get away, and otherwise yields."""
    trait = max(me.sheet.abilities, key=lambda trait: trait.current)
    likely = chance_to_reach(legal.flee_pool(me, trait), fight.flee_target(me)) >= 0.5
    return Flee(trait.name) if likely else Yield()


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
