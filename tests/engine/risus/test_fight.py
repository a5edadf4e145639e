from dataclasses import replace

import pytest

from engine.fight import Outcome, Terms
from engine.items import Item
from engine.risus.fight import FREE_CLICHE
from engine.risus.moves import Attack, Flee
from engine.sheet import Ability
from tests.engine.positions import Loaded, dice_left, play, refused, resolve, risus, sheet, warrior

HIT_A, HIT_B = Attack("a", "Warrior"), Attack("b", "Warrior")
RUN = Flee("Warrior")
BARD = sheet(Ability("Warrior", 3), Ability("Poet", 2))


def test_a_round_waits_for_an_order_from_each_standing_fighter():
    fight = play(risus(a=warrior(), b=warrior()), "a", HIT_B)
    assert (fight.turn, fight.to_move()) == (1, ("b",))


def test_an_order_can_be_changed_until_the_round_resolves():
    fight = play(play(risus(a=warrior(), b=warrior()), "a", HIT_B), "a", RUN)
    assert fight.fighter("a").order == RUN


def test_allies_see_an_order_and_the_other_side_does_not():
    fight, told = risus(a=warrior(), b=warrior()).play("a", HIT_B, Loaded())
    assert (fight.seen_by("a").fighter("a").order, fight.seen_by("b").fighter("a").order) == (HIT_B, None)
    assert told == []


def test_all_cliches_fit_unless_the_gm_names_some():
    assert {move.cliche for move in risus(a=BARD, b=BARD).legal_moves("a")} == {"Warrior", "Poet"}
    contest = risus(Terms(fitting=("poet",)), a=BARD, b=BARD)
    assert refused(play, contest, "a", HIT_B) == "cliche-unfit"


def test_the_lower_total_loses_dice_from_the_cliche_that_it_rolled():
    fight = resolve(risus(a=BARD, b=BARD), a=(Attack("b", "Poet"), [2, 3]), b=(HIT_A, [1, 2, 3]))
    assert (dice_left(fight, "a"), dice_left(fight, "b")) == ([3, 1], [3, 2])


def test_a_fighter_may_pick_another_cliche_each_round():
    fight = resolve(risus(a=BARD, b=BARD), a=(Attack("b", "Poet"), [2, 3]), b=(HIT_A, [1, 2, 3]))
    assert HIT_B in fight.legal_moves("a")


def test_a_tie_costs_nobody_a_die():
    fight = resolve(risus(a=warrior(), b=warrior()), a=(HIT_B, [1, 2, 3]), b=(HIT_A, [2, 2, 2]))
    assert dice_left(fight, "a") == dice_left(fight, "b") == [3]


def test_a_pump_is_from_nothing_up_to_the_current_dice_minus_one():
    fight = risus(a=warrior(4, lost=1), b=warrior())
    assert {move.pump for move in fight.legal_moves("a")} == {0, 1, 2}
    assert refused(play, fight, "a", replace(HIT_B, pump=3)) == "pump-too-high"


def test_pumped_dice_add_to_the_roll_and_are_lost_even_on_a_win():
    fight = resolve(risus(a=warrior(), b=warrior()), a=(replace(HIT_B, pump=2), [2] * 5), b=(HIT_A, [2] * 3))
    assert (dice_left(fight, "a"), dice_left(fight, "b")) == ([1], [2])


def test_a_double_pump_4d6_pumped_by_3_rolls_10d6_and_loses_3():
    fight = risus(a=warrior(4, double_pump=True), b=warrior())
    fight = resolve(fight, a=(replace(HIT_B, pump=3), [2] * 10), b=(HIT_A, [3] * 3))
    assert dice_left(fight, "a") == [1]


@pytest.mark.parametrize(
    ("margin", "lost", "wear"),
    [(1, 1, 0), (14, 1, 0), (15, 2, 1), (29, 2, 1), (30, 3, 2), (44, 3, 2), (45, 4, 3), (90, 4, 3)],
)
def test_the_margin_sets_the_dice_lost_and_the_wear(margin, lost, wear):
    fight = risus(a=warrior(1, 100), b=warrior(5, 6, Item("Mail", "armour")))
    fight = resolve(fight, a=(HIT_B, [6 + margin]), b=(HIT_A, [1, 1, 1, 1, 2]))
    assert (dice_left(fight, "b"), fight.fighter("b").sheet.item("Mail").wear) == ([5 - lost], wear)


def test_a_lone_fighters_one_roll_meets_each_attackers_and_losses_add_up():
    fight = risus(a=warrior(), b=warrior(2), b2=warrior(2), b3=warrior(2))
    fight = resolve(fight, a=(HIT_B, [2, 2, 2]), b=(HIT_A, [3, 4]), b2=(HIT_A, [4, 4]), b3=(HIT_A, [1, 2]))
    assert [dice_left(fight, who) for who in ("a", "b", "b2", "b3")] == [[1], [2], [2], [1]]


def test_two_who_do_not_attack_each_other_are_not_compared():
    fight = risus(a=warrior(2), a2=warrior(2), b=warrior(2), b2=warrior(2))
    low, high = [1, 2], [5, 6]
    fight = resolve(
        fight,
        a=(HIT_B, low),
        a2=(Attack("b2", "Warrior"), high),
        b=(HIT_A, low),
        b2=(Attack("a2", "Warrior"), high),
    )
    assert all(dice_left(fight, fighter.id) == [2] for fighter in fight.fighters)


def test_advantage_spares_the_first_lost_round_but_not_the_pump():
    fight = risus(a=warrior(), b=warrior(), advantage="a")
    fight = resolve(fight, a=(HIT_B, [3, 3, 3]), b=(HIT_A, [2, 2, 2]))
    assert fight.fighter("a").advantage
    fight = resolve(fight, a=(replace(HIT_B, pump=1), [1, 1, 1, 2]), b=(HIT_A, [5, 6]))
    assert (dice_left(fight, "a"), fight.fighter("a").advantage) == ([2], False)


def test_a_fighter_with_any_cliche_at_zero_is_out_and_the_fight_ends():
    fight = risus(a=BARD, b=warrior())
    fight = resolve(fight, a=(Attack("b", "Poet", pump=1), [1, 1, 2]), b=(HIT_A, [2, 2, 2]))
    assert (dice_left(fight, "a"), fight.fighter("a").status) == ([3, 0], "out")
    assert fight.outcome() == Outcome("b")


def test_a_fleeing_fighter_leaves_if_no_attacker_is_higher_and_deals_no_loss():
    for faces in ([2, 2, 2], [6, 6, 5]):
        fight = resolve(risus(a=warrior(), b=warrior()), a=(RUN, faces), b=(HIT_A, [1, 2, 3]))
        assert (fight.fighter("a").status, dice_left(fight, "b")) == ("fled", [3])


def test_a_fleeing_fighter_who_is_outrolled_stays_and_loses_dice():
    fight = resolve(risus(a=warrior(), b=warrior()), a=(RUN, [1, 2, 2]), b=(HIT_A, [1, 2, 3]))
    assert (fight.fighter("a").status, dice_left(fight, "a")) == ("standing", [2])


def test_when_everyone_flees_it_is_a_draw():
    fight = resolve(risus(a=warrior(1), b=warrior(1)), a=(RUN, [2]), b=(RUN, [5]))
    assert fight.outcome() == Outcome(None)


def test_a_group_is_one_fighter_of_any_size_that_scatters_when_beaten():
    fight = play(risus(a=warrior(1, 100), b=replace(warrior(7, lost=3), group=True)), "a", HIT_B)
    _, told = fight.play("b", HIT_A, Loaded(99, 2, 2, 2, 2))
    assert (told[-1].kind, told[-1].facts["group"]) == ("out", 1)


def test_without_free_dice_someone_with_no_fitting_cliche_cannot_fight():
    assert refused(lambda: risus(Terms(fitting=("Poet",)), a=warrior())) == "nothing-fits"


def test_free_dice_are_a_2d6_cliche_for_one_and_two_more_dice_for_the_other():
    fight = risus(Terms(fitting=("Poet",), free_dice=True), a=warrior(), b=BARD)
    assert {move.pump for move in fight.legal_moves("b")} == {0, 1}
    fight = resolve(fight, a=(Attack("b", FREE_CLICHE.name), [3, 3]), b=(Attack("a", "Poet"), [1, 1, 1, 2]))
    assert dice_left(fight, "b") == [3, 1]
    fight = resolve(fight, a=(Attack("b", FREE_CLICHE.name), [3, 3]), b=(Attack("a", "Poet"), [3, 3, 3]))
    assert dice_left(fight, "a") == [3, 1]


def test_an_attack_on_someone_who_has_gone_turns_to_the_weakest_enemy():
    fight = risus(a=warrior(1), b=warrior(1), b2=warrior(2), b3=warrior(1))
    fight = play(play(fight, "a", HIT_B), "b2", HIT_A).without("b")
    _, told = fight.play("b3", HIT_A, Loaded(3, 1, 2, 3))
    assert (told[0].kind, told[0].facts["target"]) == ("retargeted", "b3")


def test_an_order_that_the_gm_makes_illegal_is_cancelled():
    fight = play(risus(a=BARD, b=BARD), "a", HIT_B)
    fight, told = replace(fight, terms=Terms(fitting=("Poet",))).mended(Loaded())
    assert (fight.to_move(), [event.kind for event in told]) == (("a", "b"), ["order-cancelled"])
