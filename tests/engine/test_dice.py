from fractions import Fraction
from functools import cache
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chance import outcomes, throws
from engine.dice import Pool, RandomDice
from engine.risus.clash import dice_lost
from engine.risus.moves import Attack
from tests.engine.positions import Loaded, dice_left, play, risus, warrior

pools = st.builds(
    Pool,
    st.lists(st.tuples(st.integers(1, 4), st.sampled_from([2, 6, 8, 10])), min_size=1, max_size=2).map(tuple),
    st.integers(-5, 5),
)


def percent(chance):
    return round(float(chance) * 100, 1)


def wins_a_roll(mine, theirs):
    """Ties are rolled again."""
    win, loss = Pool.of(mine).chance_to_beat(Pool.of(theirs)), Pool.of(theirs).chance_to_beat(Pool.of(mine))
    return win / (win + loss)


@cache
def wins_a_fight(mine, theirs):
    """The published odds are for plain Risus, where the loser of a round always loses one die."""
    if not mine or not theirs:
        return int(not theirs)
    win = wins_a_roll(mine, theirs)
    return win * wins_a_fight(mine, theirs - 1) + (1 - win) * wins_a_fight(mine - 1, theirs)


def in_icepool(pool):
    return sum((count @ icepool.d(sides) for count, sides in pool.groups), icepool.Die([pool.bonus]))


@pytest.mark.parametrize(("dice", "published"), [(2, 90.0), (3, 83.7), (4, 79.5), (5, 76.5), (6, 74.3)])
def test_the_published_odds_of_one_roll_against_one_die_fewer(dice, published):
    assert percent(wins_a_roll(dice, dice - 1)) == published


@pytest.mark.parametrize(
    ("mine", "theirs", "published"),
    [(2, 1, 95.0), (3, 2, 91.8), (4, 3, 89.5), (5, 4, 87.8), (6, 5, 86.3), (4, 2, 99.7), (5, 3, 99.3)],
)
def test_the_published_odds_of_a_whole_fight(mine, theirs, published):
    assert percent(wins_a_fight(mine, theirs)) == published


@pytest.mark.parametrize(
    ("dice", "target", "published"), [(3, 10, 62.5), (4, 15, 44.4), (5, 20, 30.5), (6, 30, 2.0)]
)
def test_the_published_odds_of_a_check(dice, target, published):
    assert percent(Pool.of(dice).chance_to_reach(target)) == published


@settings(derandomize=True, deadline=None, max_examples=30)
@given(pools, pools, st.integers(-5, 50))
def test_icepool_agrees(pool, other, target):
    die = in_icepool(pool)
    assert pool.distribution() == {total: die.probability(total) for total in die.outcomes()}
    assert pool.chance_to_reach(target) == die.probability(">=", target)
    assert pool.chance_to_beat(other) == (die > in_icepool(other)).probability(True)
    assert (pool.highest, pool.mean) == (die.max_outcome(), die.mean())


def test_icepool_agrees_on_a_round_played_by_the_real_rules():
    fight = play(risus(a=warrior(3, 8), b=warrior(2)), "a", Attack("b", "Warrior"))
    ends = outcomes(fight, "b", Attack("a", "Warrior"))
    lost = (3 @ icepool.d8 - 2 @ icepool.d6).map(lambda margin: min(2, dice_lost(margin)))
    for dice in range(3):
        assert sum(p for end, p in ends.items() if dice_left(end, "b") == [2 - dice]) == lost.probability(
            dice
        )


def test_the_throws_of_some_dice_cover_every_chance():
    assert dict(throws(2, 2)) == {(1, 1): Fraction(1, 4), (1, 2): Fraction(1, 2), (2, 2): Fraction(1, 4)}


@pytest.mark.parametrize(
    ("faces", "critical"),
    [((6, 6, 8), "success"), ((1, 1, 1), "failure"), ((6, 6, 6), "none"), ((1, 1, 2), "none")],
)
def test_a_critical_is_every_die_on_its_highest_face_or_on_one(faces, critical):
    assert Pool(((2, 6), (1, 8)), 3).roll(Loaded(*faces)).critical == critical


def test_random_dice_show_every_face_and_no_other():
    assert set(RandomDice(Random(1)).roll(200, 8)) == set(range(1, 9))
