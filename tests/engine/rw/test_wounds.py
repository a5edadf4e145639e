import pytest

from engine.fight import Outcome
from engine.items import Item
from engine.rw.moves import Attack, Use
from engine.sheet import Ability
from tests.engine.positions import dice_left, hunter, play, refused, rw

AXE = Item("Axe", "weapon", damage=2)
STRIKE = Attack(5, "b", (3,))


def state(fight, who="b"):
    fighter = fight.fighter(who)
    return fighter.health, dice_left(fight, who), fighter.hand


def test_hunter_3_with_an_emptied_hand_takes_a_wound_and_rolls_2():
    assert state(play(rw(a=hunter(1, 5), b=hunter(3)), "a", STRIKE, 4, 6)) == (2, [2], (4, 6))


def test_a_weapons_damage_is_dealt_to_the_enemy_and_not_to_an_attacker_who_empties_their_own_hand():
    fight = play(rw(a=hunter(5, items=[AXE]), b=hunter(3)), "a", STRIKE, 1, 1, 6)
    assert (state(fight, "a"), state(fight)) == ((2, [2], (1, 1)), (1, [1], (6,)))


@pytest.mark.parametrize("defence", ["armour", "cover"])
def test_with_a_defence_die_left_there_is_no_wound_and_the_trait_loses_one_die(defence):
    fight = rw(a=hunter(1, 5, items=[AXE]), b=hunter(3, **{defence: (2,)}))
    assert state(play(fight, "a", STRIKE, 4, 6)) == (3, [2], (4, 6))
    assert state(play(fight, "a", Attack(5, "b", (3,), (2,)), 4)) == (1, [1], (4,))


def test_with_no_health_left_a_fighter_is_out_and_the_last_side_standing_wins():
    fight = play(rw(a=hunter(1, 5), b=hunter(3, health=1)), "a", STRIKE)
    assert (fight.fighter("b").status, fight.outcome()) == ("out", Outcome("a"))


def test_with_no_side_standing_it_is_a_draw():
    assert play(rw(a=hunter(5, health=1), b=hunter(3, health=1)), "a", STRIKE).outcome() == Outcome(None)


def test_a_spent_trait_gives_way_to_the_one_with_most_dice_after_paying_the_first_if_tied():
    traits = [Ability("Cook", 2, used=True), Ability("Scout", 3, used=True), Ability("Medic", 2)]
    fight = play(rw(a=hunter(1, 5), b=hunter(3, dice=1, traits=traits)), "a", STRIKE, 4, 6)
    assert (fight.fighter("b").active, dice_left(fight, "b")) == ("Scout", [0, 2, 2, 2])


def test_with_no_trait_to_switch_to_a_fighter_is_out():
    fight = rw(a=hunter(1, 5), b=hunter(3, dice=1, traits=[Ability("Cook", 1, used=True)]))
    assert play(fight, "a", STRIKE).fighter("b").status == "out"


def test_dice_given_away_stay_with_the_receiver_when_the_giver_leaves():
    fight = rw(a=hunter(1, 5), b=hunter(3, health=1), b2=hunter(1, received=(6,)))
    assert play(fight, "a", STRIKE).fighter("b2").hand == (1, 6)


def test_a_remedy_heals_a_wound_and_its_die_and_is_spent():
    fight = rw(a=hunter(1, 5), b=hunter(3, items=[Item("Medkit", heals=1)]))
    fight = play(fight, "a", STRIKE, 4, 6)
    assert refused(play, fight, "b", Use("Medkit", "a")) == "nobody-to-heal"
    fight = play(fight, "b", Use("Medkit", "b"))
    assert (state(fight), fight.fighter("b").sheet.items) == ((3, [3], (4, 6)), ())
