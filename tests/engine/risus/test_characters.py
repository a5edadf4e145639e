from dataclasses import replace

import pytest

from engine.risus import rules
from engine.settings import Settings
from engine.sheet import Ability
from tests.engine.positions import refused, sheet, warrior


def breaches(character, **house_rules):
    return [breach.kind for breach in rules.breaches(character, Settings(**house_rules))]


def price(old, new, **more):
    return rules.price(old and Ability("Mage", *old, **more), Ability("Mage", *new, **more), Settings())


def test_a_cliche_is_one_to_five_dice_of_d6_d8_or_d10():
    assert breaches(warrior(1)) == breaches(warrior(5, 10)) == []
    assert breaches(warrior(6)) == ["breach-dice"]
    assert breaches(warrior(2, 12)) == ["breach-sides"]
    assert refused(rules.validate, warrior(0)) == "cliche-size"


def test_the_limits_are_house_rules():
    assert breaches(warrior(6, 12), max_dice=6, die_sizes=(12,), points=72) == []


def test_a_die_costs_its_sides_and_the_budget_is_54_or_60_with_a_hook():
    character = sheet(Ability("Viking", 4, 10), Ability("Poet", 2, 8))
    assert rules.budget(character, Settings()) == (56, 54)
    assert breaches(character) == ["breach-points"]
    assert rules.budget(replace(character, hook="fears water"), Settings()) == (56, 60)


def test_a_sheet_that_breaks_the_limits_is_playable_after_a_warning():
    viking = sheet(
        Ability("Viking", 2, 12), Ability("Womaniser", 2), Ability("Gambler", 2, 8), Ability("Poet", 1)
    )
    rules.validate(viking)
    sides, points = rules.breaches(viking, Settings())
    assert (sides.facts["sides"], points.facts["spent"]) == (12, 58)


def test_double_pump_costs_twice_as_much():
    assert rules.budget(warrior(3, 8, double_pump=True), Settings())[0] == 48


@pytest.mark.parametrize(
    ("old", "new", "points"),
    [(None, (3, 6), 6), ((3, 8), (4, 8), 8), ((3, 8), (3, 10), 6), ((3, 6), (3, 10), 12)],
)
def test_the_prices_of_advancement_are_doubled_for_double_pump(old, new, points):
    assert price(old, new) == points
    assert price(old, new, double_pump=True) == 2 * points


def test_nothing_grows_past_5d10():
    assert price((4, 10), (5, 10)) == 10
    assert refused(price, (5, 10), (6, 10)) == refused(price, (5, 10), (5, 12)) == "past-the-cap"


def test_a_cliche_approved_with_larger_dice_stops_at_the_same_highest_roll():
    assert price((3, 12), (4, 12)) == 12
    assert refused(price, (4, 12), (5, 12)) == "past-the-cap"


def test_an_advance_cannot_shrink_a_cliche_to_win_points_back():
    assert refused(price, (4, 6), (3, 10)) == refused(price, (4, 6), (4, 6)) == "not-an-advance"


@pytest.mark.parametrize(
    ("tools", "dice"), [("full", [1, 2, 3, 4, 5]), ("two_thirds", [1, 1, 2, 3, 3]), ("half", [1, 1, 2, 2, 3])]
)
def test_lacking_tools_leaves_a_fraction_of_the_current_dice_and_at_least_one(tools, dice):
    hurt = [warrior(5, tools=tools, lost=lost) for lost in (4, 3, 2, 1, 0)]
    assert [str(rules.pool(hero, hero.abilities[0])) for hero in hurt] == [f"{n}d6" for n in dice]


def test_a_cliche_without_its_tools_at_all_cannot_be_rolled():
    hero = warrior(tools="unusable")
    assert rules.pool(hero, hero.abilities[0]) is None


def test_lost_dice_come_back_as_fast_as_the_gm_says():
    hero = sheet(Ability("Viking", 4, lost=1), Ability("Poet", 3, lost=2))
    assert [a.current for a in rules.leaving(hero).abilities] == [3, 1]
    assert [a.current for a in rules.rest(hero, 1).abilities] == [3, 2]
    assert [a.current for a in rules.heal(hero, None).abilities] == [4, 3]
