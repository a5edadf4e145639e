"""Odds against solved and played-out fights."""

from dataclasses import replace
from random import Random

import pytest

from engine.fight import Entrant
from engine.orders import Orders
from engine.risus.fight import RisusFight
from engine.rw.fight import RwFight
from engine.sheet import Ability, Sheet
from policies import odds as module
from policies.arena import mirrored
from policies.heuristic import chances
from policies.odds import odds, rough_odds
from tests.policies.solved import FILES, solved

BOLD = [case for case in solved(*FILES) if case.request.orders["a"].stance == "bold" and case.size == "small"]


@pytest.fixture(autouse=True)
def fewer_fights(monkeypatch):
    """So that it is the count of fights, and not the clock, that ends each test."""
    monkeypatch.setattr(module, "ENOUGH", 600)


def all_bold(fight):
    return {fighter.id: Orders("bold") for fighter in fight.fighters}


def skirmish(fight, *sides):
    for seat, (side, dice) in enumerate(sides):
        fight = fight.adding(
            Entrant(f"f{seat}", side, Sheet(f"F{seat}", (Ability("Brawler", dice),), health=1))
        )
    return fight


@pytest.mark.parametrize("case", [BOLD[at] for at in (0, 3, 11, 14, 22)])
def test_the_chance_in_a_small_bold_fight_is_the_solved_one(case):
    fight = case.request.fight
    assert odds(fight, all_bold(fight), 60, 1).chances["party"] == pytest.approx(case.value, abs=1e-6)


@pytest.mark.parametrize("empty", [RisusFight(), RwFight()])
def test_three_sides_that_have_not_yet_entered_share_the_chances(empty):
    fight = skirmish(empty, ("red", 4), ("blue", 2), ("green", 2))
    for found in (odds(fight, all_bold(fight), 60, 1), rough_odds(fight)):
        assert sum(found.chances.values()) == pytest.approx(1)
        assert found.chances["red"] > max(found.chances["blue"], found.chances["green"])
        assert found.risks["f0"] < found.risks["f1"]
        assert 0 < found.turns_of["f0"] <= found.turns
        assert not found.exact


@pytest.mark.parametrize("empty", [RisusFight(), RwFight()])
def test_orders_to_flee_lower_the_risk_and_the_chance(empty):
    fight = skirmish(empty, ("party", 3), ("enemy", 3))
    staying = odds(fight, all_bold(fight), 60, 1)
    fleeing = odds(fight, all_bold(fight) | {"f0": Orders("bold", flee_at=3)}, 60, 1)
    assert fleeing.risks["f0"] < staying.risks["f0"] - 0.1
    assert fleeing.chances["party"] < staying.chances["party"] - 0.1


@pytest.mark.parametrize("system", ["risus", "rw"])
def test_a_mirrored_fight_is_even_at_a_glance_and_a_finished_one_is_certain(system):
    fight = mirrored(system, 2, Random(1))
    assert chances(fight) == pytest.approx({"left": 0.5, "right": 0.5}, abs=0.01)
    for who, status in (("left1", "out"), ("left2", "fled")):
        fight = fight.with_fighter(replace(fight.fighter(who), status=status))
    found = odds(fight, {}, 1)
    assert (found.chances, found.turns, found.exact) == ({"left": 0, "right": 1}, 0, True)
    assert found.risks == {"left1": 1, "left2": 0, "right1": 0, "right2": 0}
