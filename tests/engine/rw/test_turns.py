import pytest

from engine.fight import Terms
from engine.rw.moves import Attack, Flee, Reroll, Support, Switch
from engine.sheet import Ability
from tests.engine.positions import dice_left, hunter, play, refused, rw

SCOUT = Ability("Scout", 2)


def hands(fight):
    return [fighter.hand for fighter in fight.fighters]


def test_the_worked_example():
    fight = rw(hero=hunter(3, 3, 3), ea=hunter(5), eb=hunter(3, 4))
    fight = play(fight, "hero", Reroll(sacrifice=3, die=3), 5)
    assert (fight.fighter("hero").total, fight.to_move()) == (8, ("eb",))
    # The hero and A are left with a 5 each, and both reroll.
    fight = play(fight, "eb", Attack(3, "hero", (3,)), 2, 6)
    assert (hands(fight), fight.to_move()) == ([(2,), (6,), (4,)], ("ea",))


def test_nobody_moves_twice_running_or_out_of_turn():
    fight = play(rw(a=hunter(6, 6, 6), b=hunter(1)), "a", Reroll(6, 6), 6)
    assert fight.to_move() == ("b",)
    assert refused(play, fight, "a", Reroll(6, 6)) == "not-your-turn"


def test_defence_does_not_count_for_initiative():
    fight = rw(a=hunter(1, 1), b=hunter(2, armour=(6,)), b2=hunter(3))
    assert play(fight, "a", Reroll(1, 1), 1).to_move() == ("b2",)


def test_after_a_tie_is_rerolled_the_highest_of_all_who_may_move_goes():
    fight = rw(a=hunter(1, 1), b=hunter(5), b2=hunter(5), b3=hunter(4))
    assert play(fight, "a", Reroll(1, 1), 1, 2, 3).to_move() == ("b3",)


def test_a_tie_is_rerolled_once_and_then_the_earlier_in_the_list_goes():
    fight = rw(a=hunter(1, 1), b=hunter(5), b2=hunter(5))
    assert play(fight, "a", Reroll(1, 1), 1, 3, 3).to_move() == ("b",)


def test_an_attack_spends_a_die_to_remove_dice_of_hand_or_defence_that_sum_to_no_more():
    fight = rw(a=hunter(1, 5), b=hunter(1, 2, 3, armour=(2,)))
    after = play(fight, "a", Attack(5, "b", (1, 2), (2,)))
    assert (hands(after), after.fighter("b").defence) == ([(1,), (3,)], ())
    assert refused(play, fight, "a", Attack(5, "b", (1, 2, 3))) == "die-too-low"
    assert refused(play, fight, "a", Attack(5, "b")) == "take-something"


def test_with_the_each_rule_every_die_taken_is_at_most_the_one_spent():
    fight = rw(Terms(attack="each"), a=hunter(1, 3), b=hunter(3, 3, 4))
    assert hands(play(fight, "a", Attack(3, "b", (3, 3)))) == [(1,), (4,)]
    assert refused(play, fight, "a", Attack(3, "b", (4,))) == "die-too-low"


def test_defence_dice_are_never_spent_given_or_rerolled():
    fight = rw(a=hunter(1, 2, armour=(6,)), a2=hunter(1), b=hunter(3))
    for move in (Attack(6, "b", (3,)), Support(6, "a2"), Reroll(6, 1), Reroll(1, 6)):
        assert refused(play, fight, "a", move) == "no-such-die"


def test_support_rerolls_a_die_and_hands_it_over_and_may_be_repeated():
    fight = rw(a=hunter(1, 2, 3), a2=hunter(1), b=hunter(3))
    fight = play(play(fight, "a", Support(1, "a2"), 6), "a", Support(2, "a2"), 4)
    assert (hands(fight)[:2], fight.to_move()) == ([(3,), (1, 4, 6)], ("a",))


def test_support_that_empties_the_hand_ends_the_turn():
    fight = play(rw(a=hunter(1), a2=hunter(1), b=hunter(3)), "a", Support(1, "a2"), 6, 1, 1)
    assert (fight.fighter("a").health, fight.to_move()) == (2, ("a2",))


def test_received_dice_cannot_be_passed_on_and_only_allies_get_support():
    fight = rw(a=hunter(1, received=(4,)), a2=hunter(1), b=hunter(3))
    assert refused(play, fight, "a", Support(4, "a2")) == "received-die"
    assert refused(play, fight, "a", Support(1, "b")) == "not-an-ally"


def test_of_two_equal_dice_the_received_one_is_spent_or_taken_first():
    fight = play(rw(a=hunter(4, received=(4,)), b=hunter(3, received=(3,))), "a", Attack(4, "b", (3,)))
    assert [(f.own, f.received) for f in fight.fighters] == [((4,), ()), ((3,), ())]


def test_a_rerolled_die_stays_received_or_own_and_the_die_given_up_is_picked_first():
    fight = rw(a=hunter(1, 4, received=(4,)), b=hunter(3))
    after = [play(fight, "a", move, 6).fighter("a") for move in (Reroll(1, 4), Reroll(4, 4))]
    assert [(hero.own, hero.received) for hero in after] == [((4,), (6,)), ((1, 6), ())]


def test_a_switch_discards_the_hand_with_no_wound_and_rolls_another_trait():
    fight = rw(a=hunter(1, received=(2,), traits=[SCOUT]), b=hunter(3))
    hero = play(fight, "a", Switch("Scout"), 5, 6).fighter("a")
    assert (hero.hand, hero.active, hero.health, hero.sheet.ability("Scout").used) == (
        (5, 6),
        "Scout",
        3,
        True,
    )
    assert refused(play, fight, "a", Switch("Hunter")) == "trait-active"


def test_a_used_trait_first_loses_a_die_and_must_have_one_left():
    used = [Ability("Scout", 2, used=True), Ability("Cook", 1, used=True)]
    fight = rw(a=hunter(1, traits=used), b=hunter(3))
    assert dice_left(play(fight, "a", Switch("Scout"), 5), "a") == [3, 1, 1]
    assert refused(play, fight, "a", Switch("Cook")) == "trait-spent"


def test_with_a_single_die_a_reroll_just_gives_it_up():
    assert play(rw(a=hunter(1), b=hunter(3)), "a", Reroll(1), 4, 4).fighter("a").health == 2
    assert refused(play, rw(a=hunter(1, 2), b=hunter(3)), "a", Reroll(1)) == "reroll-which"


def test_a_flee_must_reach_the_highest_enemy_hand_and_failing_costs_only_the_turn():
    fight = rw(a=hunter(1, traits=[SCOUT]), b=hunter(3, 4, armour=(6,)), b2=hunter(2))
    assert play(fight, "a", Flee("Scout"), 3, 4).fighter("a").status == "fled"
    failed = play(fight, "a", Flee("Scout"), 3, 3)
    assert (failed.fighters, failed.to_move()) == (fight.fighters, ("b",))


def test_a_used_trait_flees_at_no_cost_against_a_number_that_the_gm_set():
    fight = play(rw(Terms(flee_target=4), a=hunter(1), b=hunter(6, 6)), "a", Flee("Hunter"), 1, 1, 2)
    assert (fight.fighter("a").status, dice_left(fight, "a")) == ("fled", [3])


def test_a_flee_that_no_roll_could_make_is_not_legal():
    assert refused(play, rw(a=hunter(1, dice=2), b=hunter(1, 6, 6)), "a", Flee("Hunter")) == "flee-hopeless"


@pytest.mark.parametrize(("side_turns", "movers"), [(0, "eeeee"), (3, "eeehe"), (1, "ehehe")])
def test_after_so_many_turns_in_a_row_a_side_lets_the_other_move(side_turns, movers):
    fight = rw(Terms(side_turns=side_turns), e=hunter(*[6] * 9), e2=hunter(*[5] * 6), h=hunter(1, 1, 1))
    for side in movers:
        (who,) = fight.to_move()
        assert who[0] == side
        face = fight.fighter(who).hand[0]
        fight = play(fight, who, Reroll(face, face), face)


def test_support_is_no_turn_of_its_own_in_a_sides_run():
    fight = rw(Terms(side_turns=2), e=hunter(6, 6, 6), e2=hunter(5), h=hunter(1))
    fight = play(play(fight, "e", Support(6, "e2"), 6), "e", Reroll(6, 6), 6)
    assert fight.to_move() == ("e2",)
