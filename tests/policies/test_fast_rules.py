"""The solvers' own copies of the rules, held to the engine's."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from engine.chance import outcomes
from engine.dice import Pool, RandomDice, Roll
from engine.fight import WIN_WEIGHT, Entrant, Terms
from engine.items import Item
from engine.risus import clash
from engine.risus.fight import RisusFight
from engine.risus.moves import Attack, Flee
from engine.rw.moves import Flee as RwFlee
from engine.rw.moves import PickUp
from engine.sheet import Ability, Sheet
from policies.clock import Clock
from policies.graph import CHANCE
from policies.risus import duel, ring, siege
from policies.risus.instinct import Instinct
from policies.risus.matrix import equilibrium, value_with_repeats
from policies.risus.seating import Seating as RisusSeating
from policies.rw import shortlist
from policies.rw.board import BODIES, FIRST, MOVING, RUN, TRAYS, Board
from policies.rw.seating import Seating
from tests.policies import fights


def rw_position(seed, grade, size):
    random = Random(seed)
    terms = replace(fights.rw_terms(random, zones=seed % 2), attack="each" if seed % 5 == 0 else "sum")
    fight = fights.rw_fight(random, size, terms, grade, armed=seed % 2, packed=seed % 3 == 0)
    fight = fights.under_way(random, fight)
    for fighter in fight.fighters:
        wounded, _ = replace(fighter, own=()).settled(1, RandomDice(random))
        if wounded.standing and random.random() < 0.5:
            fight = fight.with_fighter(wounded)
    return replace(fight, last_side=fight.fighter(fight.mover).side, run=max(0, terms.side_turns - 1))


def seated(fight, board):
    return Seating(fight, board, [fighter.id for fighter in fight.fighters])


def plain(board, position):
    """Without what is the search's own memory, and no rule."""
    bodies = [board.bodies[body]._replace(heading=0, swapped=False) for body in position[BODIES]]
    return tuple(zip(bodies, (board.trays[tray] for tray in position[TRAYS]), strict=True))


@pytest.mark.parametrize("seed", range(40))
def test_the_rw_board_has_the_engines_moves(seed):
    fight = rw_position(seed, grade=seed % 4, size=2 + seed % 5)
    seating, who = seated(fight, board := Board(fight.terms)), fight.mover
    surest = RwFlee(max(fight.fighter(who).sheet.abilities, key=lambda trait: trait.current).name)
    legal = [
        move for move in fight.legal_moves(who) if move == surest or not isinstance(move, PickUp | RwFlee)
    ]
    fork = board.fork(seating.position, runner=seating.seats[who])
    found = {(end[:FIRST], plain(board, end)) for end in fork.ends}
    wanted = {(end[:FIRST], plain(board, end)) for end in (seating.after(who, move) for move in legal)}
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
            found[fork.mover, fork.ends[-1][RUN], pieces] += chance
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


def besieged_value(fight, who, stance):
    if (score := fight.score(who, stance)) is not None:
        return score
    # Once the hero is out, the allies play on for the side's win.
    me = fight.fighter(who)
    hero = me if me.standing else next(f for f in fight.standing() if f.side == me.side)
    solution = siege.solve(fight, hero, stance if me.standing else "bold", Clock(60))
    return equilibrium(solution.payoffs[None]).value[0] * (1 if me.standing else WIN_WEIGHT[stance])


@pytest.mark.parametrize("hero", ["a", "z"])
def test_a_solved_round_against_one_pays_what_the_engines_outcomes_are_worth(hero):
    sheets = {
        "a": Sheet("A", (Ability("A", 2, 2, double_pump=True),)),
        "b": Sheet("B", (Ability("B", 1, 3),), (Item("Axe", "weapon", bonus=1),)),
        "z": Sheet("Z", (Ability("Z", 3, 2),)),
    }
    fight = RisusFight()
    for who, sheet in sheets.items():
        fight = fight.adding(Entrant(who, "loner" if who == "z" else "crowd", sheet, advantage=who == "b"))
    solution = siege.solve(fight, fight.fighter(hero), "careful", Clock(60))
    assert solution.exact and {move.kind for move in solution.moves} == {"attack", "flee"}
    for other in fight.fighters:
        if other.id != hero:
            fight = fight.with_fighter(replace(other, order=fight.legal_moves(other.id)[0]))
    value = cache(lambda end: besieged_value(end, hero, "careful"))
    for move, payoff in zip(solution.moves, solution.payoffs[:, 0], strict=True):
        assert payoff == pytest.approx(
            sum(float(p) * value(end) for end, p in outcomes(fight, hero, move).items())
        )


def test_a_melees_tables_give_the_score_that_the_net_gives_to_what_a_round_leaves():
    """With dice that cannot fall otherwise, since the melee takes rolls as normal."""
    fight = fights.risus_fight(Random(3), 5, 3)
    ours = [fighter for fighter in fight.fighters if fighter.side == "party"]
    for fighter in fight.fighters:
        enemy = fight.enemies(fighter)[0]
        fight = fight.with_fighter(replace(fighter, order=Attack(enemy.id, fighter.sheet.abilities[0].name)))
    whole = ring.Ring(fight)
    melee, _ = RisusSeating(fight, whole).melee(
        {}, {0: 0.25}, Instinct(whole, whole.start), np.random.default_rng(1)
    )
    orders, still = np.zeros(5, int), np.zeros((1, 5))
    totals = {f.id: round(fight.pool(f, f.sheet.abilities[0], 0).mean) for f in fight.fighters}
    rolls = {who: Roll(Pool.of(1, 100), (total,)) for who, total in totals.items()}
    filed = {fighter.id: fighter.order for fighter in fight.fighters}
    after = fight
    for who, harm in clash.harms(filed, rolls, clash.clashes(filed, rolls)).items():
        hurt = fight.fighter(who)
        cliche = hurt.sheet.abilities[0].losing(harm.dice * (not hurt.advantage))
        changes = {
            "advantage": hurt.advantage and not harm.dice,
            "status": "standing" if cliche.current else "out",
        }
        after = after.with_fighter(replace(hurt, sheet=hurt.sheet.with_ability(cliche), **changes))
    assert after.fighter(ours[0].id).standing and after.fighters != fight.fighters
    assert melee.values(orders, 0, orders[None], still)[0] == pytest.approx(
        ring.Ring(after).forecast(0, 0.25), abs=1e-3
    )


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
