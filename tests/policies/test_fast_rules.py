"""The solvers' own copies of the rules, held to the engine's."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.chance import outcomes
from engine.dice import Pool, Roll
from engine.fight import Entrant, Terms
from engine.items import Item
from engine.risus import clash
from engine.risus.fight import RisusFight
from engine.risus.moves import Attack, Flee
from engine.rw.moves import Equip, PickUp, Use
from engine.sheet import Ability, Sheet
from policies.clock import Clock
from policies.graph import CHANCE
from policies.risus import duel, ring
from policies.risus.matrix import equilibrium, value_with_repeats
from policies.rw import shortlist
from policies.rw.board import MOVING, Board
from policies.rw.seating import Seating
from tests.policies import fights


def rw_position(seed, grade, size):
    random = Random(seed)
    terms = replace(fights.rw_terms(random, zones=seed % 2), attack="each" if seed % 5 == 0 else "sum")
    return fights.under_way(random, fights.rw_fight(random, size, terms, grade, armed=seed % 2))


def plain(board, position):
    """Without the heading, which is the search's own memory and no rule."""
    bodies = [board.bodies[body]._replace(heading=0) for body in position[2::2]]
    return tuple(zip(bodies, (board.trays[tray] for tray in position[3::2]), strict=True))


@pytest.mark.parametrize("seed", range(40))
def test_the_rw_board_has_the_engines_moves(seed):
    fight = rw_position(seed, grade=seed % 4, size=2 + seed % 5)
    seating, who = Seating(fight, board := Board(fight.terms)), fight.mover
    legal = [move for move in fight.legal_moves(who) if not isinstance(move, Equip | PickUp | Use)]
    fork = board.fork(seating.position, runner=seating.seats[who])
    found = {(end[0], plain(board, end)) for end in fork.ends}
    wanted = {(end[0], plain(board, end)) for end in (seating.after(who, move) for move in legal)}
    assert found == wanted if board.complete else found < wanted
    assert Counter(shortlist.moves(fight, fight.fighter(who), 10**6)) == Counter(fight.legal_moves(who))


def next_turns(board, position):
    """The chance of each mover and set of pieces, once all the dice have been rolled."""
    found, paths = Counter(), [(position, 1.0)]
    while paths:
        position, chance = paths.pop()
        pieces = plain(board, position)
        if len({body.side for body, _ in pieces if body.status == "standing"}) < 2:
            found[None, tuple(body for body, _ in pieces)] += chance
        elif (fork := board.fork(position)).mover == CHANCE:
            paths += [(end, chance * p) for end, p in zip(fork.ends, fork.chances, strict=True) if p]
        else:
            found[fork.mover, pieces] += chance
    return found


@pytest.mark.parametrize("seed", range(24))
def test_the_rw_board_rolls_and_settles_initiative_as_the_engine_does(seed):
    fight = rw_position(seed, grade=0, size=2 + seed % 2)
    for fighter in fight.fighters:  # the engine's twin replays every throw, so the dice must be few
        abilities = tuple(replace(trait, dice=min(2, trait.dice)) for trait in fighter.sheet.abilities)
        own = fighter.own[: 2 if fighter.id == fight.mover else 1]
        fight = fight.with_fighter(
            replace(fighter, own=own, received=(), sheet=replace(fighter.sheet, abilities=abilities))
        )
    seating, who = Seating(fight, board := Board(fight.terms)), fight.mover
    move = Random(seed).choice(fight.legal_moves(who))
    wanted = Counter()
    for after, chance in outcomes(fight, who, move).items():
        position = Seating(after, board).position
        assert after.outcome() or position[0] == MOVING
        (turn,) = next_turns(board, position)
        wanted[turn] += float(chance)
    assert dict(next_turns(board, seating.after(who, move))) == pytest.approx(dict(wanted))


def solved_value(fight, stance):
    if (score := fight.score("a", stance)) is not None:
        return score
    return equilibrium(duel.solve(fight, fight.fighter("a"), stance, Clock(60)).payoffs[None]).value[0]


@pytest.mark.parametrize(
    ("cliche", "items", "terms"),
    [
        (Ability("A", 2, 4, double_pump=True), [Item("Mail", "armour", bonus=-1)], Terms()),
        (Ability("A", 3, 3, tools="half"), [Item("Axe", "weapon", bonus=17)], Terms()),
        (Ability("A", 2, 2), [Item("Targe", "shield", bonus=-2), Item("Mail", "armour", bonus=-2)], Terms()),
        (Ability("A", 1, 3), [Item("Ring", cursed=True, bonus=-1)], Terms(free_dice=True)),
    ],
)
def test_a_solved_risus_round_pays_what_the_engines_outcomes_are_worth(cliche, items, terms):
    enemy = Sheet("B", (Ability("B", 1 if terms.free_dice else 2, 3),), (Item("Hide", "armour", bonus=-2),))
    fight = RisusFight(terms=terms).adding(Entrant("a", "us", Sheet("A", (cliche,), tuple(items))))
    fight = fight.adding(Entrant("b", "them", enemy, advantage=True))
    solution = duel.solve(fight, fight.fighter("a"), "steady", Clock(60))
    assert solution.exact
    assert solution.moves == fight.legal_moves("a")
    values = {}
    reply = fight.legal_moves("b")[0]
    for move, payoff in zip(solution.moves, solution.payoffs[:, 0], strict=True):
        ends = outcomes(fight.with_fighter(replace(fight.fighter("b"), order=reply)), "a", move)
        values |= {end: solved_value(end, "steady") for end in ends if end not in values}
        assert payoff == pytest.approx(sum(float(chance) * values[end] for end, chance in ends.items()))


def test_the_rings_losses_are_the_engines():
    random = Random(1)
    for _ in range(200):
        seats = range(random.randint(2, 6))
        targets = [random.choice([ring.FLEE, *(other for other in seats if other != seat)]) for seat in seats]
        totals = [random.choice((10, 11, 24, 25, 26, 40, 55, 90)) for _ in seats]
        orders = {str(s): Flee("") if t == ring.FLEE else Attack(str(t), "") for s, t in enumerate(targets)}
        rolls = {str(seat): Roll(Pool.of(1, 100), (total,)) for seat, total in enumerate(totals)}
        harms = clash.harms(orders, rolls, clash.clashes(orders, rolls))
        lost = ring.losses(np.array([totals] * 2, float), np.array([targets] * 2))
        assert lost.tolist() == [[harm.dice for harm in harms.values()]] * 2


@pytest.mark.parametrize("shape", [(1, 1), (1, 5), (4, 1), (3, 3), (12, 7), (25, 30)])
def test_neither_player_can_do_better_than_the_equilibrium(shape):
    random = np.random.default_rng(1)
    # Coarse payoffs make ties and repeated rows, which is where a simplex goes wrong.
    payoffs = np.concatenate((random.random((100, *shape)), random.integers(3, size=(200, *shape)) / 2))
    value, rows, columns = equilibrium(payoffs)
    assert np.einsum("gr,grc->gc", rows, payoffs).min(1) == pytest.approx(value, abs=1e-7)
    assert np.einsum("gc,grc->gr", columns, payoffs).max(1) == pytest.approx(value, abs=1e-7)


def test_a_game_that_may_repeat_is_worth_its_own_fixed_point():
    random = np.random.default_rng(2)
    repeats = random.random((100, 4, 4)) / 2
    payoffs = random.random((100, 4, 4)) * (1 - repeats)
    value = value_with_repeats(payoffs, repeats)
    assert equilibrium(payoffs + repeats * value[:, None, None]).value == pytest.approx(value, abs=1e-7)
