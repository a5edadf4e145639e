"""Among moves that score about the same, the one that a sensible player would make."""

from dataclasses import replace

import numpy as np
import pytest

from engine.fight import Terms, Yield
from engine.items import Item
from engine.orders import Habit, Orders, Temper
from engine.risus import moves as risus
from engine.risus.fight import RisusFight
from engine.rw.fight import Dropped, RwFight
from engine.rw.moves import Attack, Enter, Equip, Flee, Go, PickUp, Switch, Use
from engine.sheet import Ability
from policies.conduct import sensible
from policies.heuristic import heuristic
from policies.request import Request
from policies.search import search
from tests.policies import test_risus_choices as clashes
from tests.policies.tables import KINDS, longest_enemy_run, objections, played
from tests.policies.test_rw_choices import FIELD, RIFLE, fighter

BOTH = pytest.mark.parametrize("policy", [heuristic, lambda request, seed: search(request, 0.05, seed)])
STRONG_ALLY = fighter("Bea", (6, 6, 6, 6), (6, 6), 5)


def move_of(fight, who="ann", policy=heuristic, stance="steady", **wishes):
    wishes = {name: {who: wish} for name, wish in wishes.items()}
    return policy(Request(fight, (who,), **{"orders": {who: Orders(stance)}} | wishes), 1)[0].move


def rw(*fighters, mover="ann", **more):
    return RwFight(fighters, mover=mover, **more)


def test_a_more_sensible_move_is_taken_only_for_a_small_price():
    def made(best, other, wits="cunning"):
        return sensible(np.array([[best], [other]]), np.array([1.0, 0]), [(0,), (1,)], wits)[0]

    assert [made(1, 0.992), made(1, 0.98), made(0.5, 0.499), made(0.5, 0.495)] == [1, 0, 1, 0]
    assert [made(0.5, 0.45, "plain"), made(0.5, 0.3, "plain"), made(0.9, 0, "dull")] == [1, 0, 1]


def test_a_mix_is_kept_where_one_move_could_be_exploited_and_a_dominated_move_is_dropped():
    assert sensible(np.eye(2), np.array([0.5, 0.5]), [(0,), (1,)], "cunning") == [0, 1]
    assert sensible(np.array([[0.0, 0], [0, 1]]), np.array([1.0, 0]), [(0,), (0,)], "cunning")[0] == 1


@BOTH
@pytest.mark.parametrize("stance", ["steady", "careful"])
def test_nobody_runs_from_a_fight_that_is_being_won(policy, stance):
    fight = rw(fighter("Ann", (1, 1), (4,), 1), STRONG_ALLY, fighter("Orc", (2,), (2,), 2))
    assert move_of(fight, policy=policy, stance=stance).kind != "flee"
    cast = [
        clashes.fighter(name, clashes.viking(dice)) for name, dice in (("Ann", 2), ("Bea", 6), ("Orc", 2))
    ]
    assert move_of(RisusFight(tuple(cast)), policy=policy, stance=stance).kind == "attack"


def test_a_flight_that_is_sure_to_fail_is_worth_no_more_than_getting_away():
    fight = rw(fighter("Ann", (6,), (2,), 1), fighter("Orc", (1,), (2,), 1), terms=Terms(flee_target=12))
    (decision,) = search(Request(fight, ("ann",)), 60)
    assert dict(decision.alternatives)[Flee("Hunter")] == 0.25


@BOTH
def test_far_ahead_it_strikes_the_winning_blow(policy):
    fight = rw(fighter("Ann", (1, 2, 6), (4, 4)), STRONG_ALLY, fighter("Orc", (1, 1), (2,), 1))
    assert move_of(fight, policy=policy) == Attack(2, "orc", (1, 1))


@BOTH
def test_it_does_not_put_itself_out_while_a_move_keeps_it_standing(policy):
    orc, boot = fighter("Orc", (1, 6)), Dropped(0, Item("Boot"))
    with_a_trait, without = fighter("Ann", (6,), (2, 1), 1), fighter("Ann", (6,), (2,), 1)
    assert move_of(rw(with_a_trait, STRONG_ALLY, orc), policy=policy, stance="bold") == Switch("Scout")
    assert move_of(rw(without, STRONG_ALLY, orc, ground=(boot,)), policy=policy, stance="bold") == PickUp(
        "Boot"
    )


@BOTH
def test_it_enters_with_the_usual_trait_unless_that_is_feeble(policy):
    def entered(traits):
        fight = rw(
            fighter("Ann", (), traits, active=None), STRONG_ALLY, fighter("Orc", (1,), (1,), 1), mover=None
        )
        return move_of(fight, policy=policy, habits=Habit("Scout"))

    assert (entered((4, 3)), entered((4, 2))) == (Enter("Scout"), Enter("Hunter"))


def test_it_keeps_to_its_last_target_and_its_usual_cliche():
    fight = rw(fighter("Ann", (2, 2, 2)), STRONG_ALLY, fighter("Orc", (2, 3)), fighter("Ogre", (2, 3)))
    assert [move_of(fight, habits=Habit(target=who)).target for who in ("orc", "ogre")] == ["orc", "ogre"]
    ann = clashes.fighter("Ann", clashes.viking(4), Ability("Thief", 4))
    duel = RisusFight((ann, clashes.fighter("Orc", clashes.viking(1))))
    assert [move_of(duel, habits=Habit(usual)).cliche for usual in ("Viking", "Thief")] == ["Viking", "Thief"]


def test_it_does_not_step_back_to_where_it_came_from():
    ann = fighter("Ann", (1, 2), items=(replace(RIFLE, bonus=3),))
    fight = rw(ann, fighter("Orc", (4, 5, 6)), terms=FIELD)
    assert move_of(fight, stance="bold") == Go(1)
    assert move_of(fight, stance="bold", habits=Habit(came_from=1)).kind != "move"


@BOTH
def test_far_ahead_it_keeps_its_dice_and_far_behind_it_makes_no_hopeless_attack(policy):
    def order(mine, theirs, stance):
        return move_of(
            RisusFight((clashes.fighter("Ann", *mine), clashes.fighter("Orc", theirs))), "ann", policy, stance
        )

    assert order([clashes.viking(5, 10), Ability("Poet", 1)], clashes.viking(1), "steady") == risus.Attack(
        "orc", "Viking"
    )
    assert order([clashes.viking(3), Ability("Poet", 1)], clashes.viking(7), "bold").cliche == "Viking"
    assert order([clashes.viking(2)], clashes.viking(6), "steady").kind == "flee"


def test_the_search_looks_ahead_through_a_potion_and_a_carried_weapon():
    def value(*items, zone=0, spends=True):
        ann = fighter("Ann", (3, 3), (2,), 2, items=items)
        fight = rw(
            ann,
            fighter("Orc", (3, 4), (2,), 2, items=(RIFLE,), zone=zone),
            terms=Terms(cover=(0,) * (zone + 1)),
        )
        (decision,) = search(Request(fight, ("ann",), {"ann": Orders("bold", spend_charges=spends)}), 0.3)
        assert not isinstance(decision.move, Use)  # she has no Wound yet
        return max(value for move, value in decision.alternatives if not isinstance(move, Equip))

    potion = Item("Potion", count=2, heals=1)
    assert value(potion) > value(potion, spends=False) + 0.03
    assert value(Item("Club", "weapon"), Item("Sword", "weapon", held=False, bonus=4)) > value() + 0.03


def test_a_dull_enemy_hits_the_nearest_and_a_plain_one_takes_the_knockout():
    orc = fighter("Orc", (4, 5, 6), items=(Item("Gun", "weapon", weapon_type=2),))
    fight = rw(
        fighter("Ann", (1, 2, 3, 6)), fighter("Bea", (4,), (4, 4), 1, zone=2), orc, mover="orc", terms=FIELD
    )
    assert move_of(fight, "orc", stance="bold", tempers=Temper("dull")) == Attack(6, "ann", (1, 2, 3))
    assert move_of(fight, "orc", stance="bold", tempers=Temper("plain")) == Attack(4, "bea", (4,))


@pytest.mark.parametrize(
    ("hand", "fearless", "made"),
    [((6, 6, 6), False, Yield), ((2, 3), False, Flee), ((6, 6, 6), True, Attack)],
)
def test_a_cornered_enemy_yields_or_runs_unless_it_is_fearless(hand, fearless, made):
    fight = rw(fighter("Ann", hand), fighter("Orc", (6,), (2,), 1), mover="orc")
    move = move_of(fight, "orc", stance="bold", tempers=Temper("plain", fearless))
    assert isinstance(move, made)


def test_an_enemy_who_can_take_a_hero_with_it_is_not_cornered():
    fight = rw(fighter("Ann", (6,), health=1), fighter("Orc", (6,), (2,), 1), mover="orc")
    assert move_of(fight, "orc", stance="bold", tempers=Temper("plain")) == Attack(6, "ann", (6,))


@pytest.mark.parametrize("seed", [101, 102, 103])
@pytest.mark.parametrize("kind", KINDS)
async def test_a_table_has_nothing_to_object_to_in_a_whole_fight(sqlite_url, kind, seed):
    fight = await played(sqlite_url, kind, seed)
    assert objections(fight) == set()
    assert longest_enemy_run(fight) <= 3
