"""What the Risus policies choose in small scenes, and what they may see."""

from collections import Counter
from dataclasses import replace

import pytest

from engine.fight import Terms
from engine.items import Item
from engine.orders import Orders
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import Attack, Flee, Use
from engine.sheet import Ability, Sheet
from policies.heuristic import heuristic
from policies.request import Request
from policies.search import search
from tests.policies.solved import RISUS, solved

BOLD = Orders("bold")


def fighter(name, *cliches, items=(), **more):
    """Ann and Bea are the party."""
    side = "party" if name in ("Ann", "Bea") else "enemy"
    return RisusFighter(name.lower(), side, Sheet(name, cliches, items), **more)


def viking(dice, sides=6, **more):
    return Ability("Viking", dice, sides, **more)


def searching(request, seed):
    return search(request, 60 if len(request.fight.fighters) == 2 else 0.05, seed)


def decided(*fighters, orders=BOLD, policy=heuristic, **fight):
    (decision,) = policy(Request(RisusFight(fighters, **fight), ("ann",), {"ann": orders}), 1)
    return decision


BOTH = pytest.mark.parametrize("policy", [heuristic, searching])


@BOTH
def test_it_pumps_to_finish_an_enemy_who_rolls_high(policy):
    orc = fighter("Orc", viking(1), items=(Item("Axe", "weapon", bonus=14),))
    decision = decided(fighter("Ann", viking(3, double_pump=True)), orc, policy=policy)
    assert decision.move.pump > 0
    assert decision.reason.kind == "why-pumps"


@BOTH
def test_it_keeps_to_the_cliches_that_fit(policy):
    ann = fighter("Ann", viking(5, 10), Ability("Poet", 2))
    decision = decided(ann, fighter("Orc", Ability("Poet", 2)), terms=Terms(fitting=("poet",)), policy=policy)
    assert {move.cliche for move, _ in decision.alternatives} == {"Poet"}


@BOTH
def test_the_careful_flee_a_lost_fight_and_the_bold_do_not(policy):
    fighters = (fighter("Ann", viking(3)), fighter("Orc", viking(4), Ability("Brute", 4), advantage=True))
    assert decided(*fighters, orders=Orders("careful"), policy=policy).move.kind == "flee"
    assert decided(*fighters, policy=policy).move.kind == "attack"


@BOTH
@pytest.mark.parametrize("stance", ["bold", "steady"])
def test_orders_to_flee_take_the_surest_way_out(policy, stance):
    fighters = (fighter("Ann", viking(2), Ability("Thief", 2, 10)), fighter("Orc", viking(1)))
    decision = decided(*fighters, orders=Orders(stance, flee_at=2), policy=policy)
    assert (decision.move, decision.reason.facts["within"]) == (Flee("Thief", 1), "orders")


@BOTH
def test_the_steady_do_not_run_from_an_even_fight(policy):
    fighters = tuple(
        replace(fighter(f"F{seat}", viking(4), Ability("Thief", 3, 8)), side="ab"[seat % 2])
        for seat in range(8)
    )
    decisions = policy(Request(RisusFight(fighters), ("f0", "f2", "f4", "f6")), 1)
    assert [decision.move.kind for decision in decisions] == ["attack"] * 4


@BOTH
def test_a_preferred_target_is_attacked(policy):
    fighters = (fighter("Ann", viking(3)), fighter("Rat", viking(1)), fighter("Ogre", viking(5, 10)))
    assert decided(*fighters, orders=Orders("bold", target="ogre"), policy=policy).move.target == "ogre"
    assert decided(*fighters, orders=Orders("bold", target="rat"), policy=policy).move.target == "rat"


def test_the_search_takes_an_allys_filed_order_as_fixed():
    ann, orcs = fighter("Ann", viking(3)), (fighter("Orc", viking(3)), fighter("Ogre", viking(3)))
    helped, deserted = (
        decided(ann, fighter("Bea", viking(4), order=order), *orcs, policy=searching).value
        for order in (Attack("orc", "Viking"), Flee("Viking", 3))
    )
    assert helped > deserted + 0.2


def test_a_potion_is_drunk_only_under_orders_that_allow_it():
    ann = fighter("Ann", viking(5, 10, lost=4), Ability("Thief", 3), items=(Item("Potion", heals=4),))
    fighters = (ann, fighter("Orc", viking(4)))

    def policy(request, seed):
        return search(request, 0.2, seed)

    allowed = decided(*fighters, orders=Orders("bold", spend_charges=True), policy=policy)
    assert (allowed.move, allowed.exact) == (Use("Potion", "ann", "Thief"), False)
    assert decided(*fighters, policy=policy).move.kind == "attack"


@BOTH
def test_the_enemys_filed_order_is_not_seen(policy):
    ann, orc = fighter("Ann", viking(3)), fighter("Orc", viking(3))
    orders = (None, Flee("Viking"), Attack("ann", "Viking", 2))
    first, *others = (decided(ann, replace(orc, order=order), policy=policy) for order in orders)
    assert others == [first, first]


def test_the_move_is_drawn_from_the_mix_and_a_seed_repeats_it():
    mixed = ((case, heuristic(case.request, 0)[0]) for case in solved(RISUS))
    case, decision = next(pair for pair in mixed if max(dict(pair[1].mix).values()) < 0.7)
    assert heuristic(case.request, 0) == (decision,)
    drawn = Counter(heuristic(case.request, seed)[0].move for seed in range(200))
    assert {move: times / 200 for move, times in drawn.items()} == pytest.approx(dict(decision.mix), abs=0.1)
