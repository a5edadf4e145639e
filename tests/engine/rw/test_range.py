from dataclasses import replace

import pytest

from engine.fight import Terms
from engine.items import Item
from engine.rw.moves import Attack, Cover, Equip, Go, PickUp, Reroll
from tests.engine.positions import hunter, play, refused, rw

FIELD = Terms(cover=(1, 2, 0, 0))
RIFLE = Item("Rifle", "weapon", weapon_type=3)


def targets(fight):
    return {move.take for move in fight.legal_moves("a") if isinstance(move, Attack)}


def again(fight):
    return replace(fight, mover="a")


def test_a_fight_has_one_zone_and_no_cover_unless_the_gm_lays_out_more():
    fight = rw(a=hunter(1), b=hunter(3))
    assert (refused(play, fight, "a", Go(1)), refused(play, fight, "a", Cover())) == (
        "no-such-zone",
        "no-cover",
    )


def test_a_move_is_one_zone_and_ends_the_turn():
    fight = rw(FIELD, a=hunter(1), b=hunter(3))
    after = play(fight, "a", Go(1))
    assert (after.fighter("a").zone, after.to_move()) == (1, ("b",))
    assert refused(play, fight, "a", Go(2)) == "one-zone"


@pytest.mark.parametrize(
    ("weapon_type", "distances"), [(0, [0]), (1, [0, 1]), (2, [0, 1, 2]), (3, [0, 1, 2, 3])]
)
def test_each_weapon_type_has_its_distances_and_bare_hands_are_always_there(weapon_type, distances):
    hero = hunter(5, items=[replace(RIFLE, weapon_type=weapon_type)], zone=3)
    assert [far for far in range(4) if targets(rw(FIELD, a=hero, b=hunter(3, zone=3 - far)))] == distances


def test_at_distance_0_a_rifle_gives_neither_its_bonus_nor_its_damage():
    fight = rw(FIELD, a=hunter(1, 3, items=[replace(RIFLE, bonus=2, damage=3)]), b=hunter(3))
    assert refused(play, fight, "a", Attack(1, "b", (3,))) == "die-too-low"
    assert play(fight, "a", Attack(3, "b", (3,)), 1, 1).fighter("b").health == 2


def test_a_bonus_by_distance_counts_only_for_what_the_die_can_take():
    hero = hunter(3, items=[replace(RIFLE, by_distance=(0, -1, 0, 1))])
    reach = [max(targets(rw(FIELD, a=hero, b=hunter(2, 3, 4, zone=far)))) for far in (1, 2, 3)]
    assert (reach, hero.total) == ([(2,), (3,), (4,)], 3)


def test_light_cover_gives_one_defence_die_and_heavy_cover_two():
    assert play(rw(FIELD, a=hunter(1), b=hunter(3)), "a", Cover(), 5).fighter("a").defence == (5,)
    assert play(rw(FIELD, a=hunter(1, zone=1), b=hunter(3)), "a", Cover(), 5, 2).fighter("a").defence == (
        2,
        5,
    )


def test_cover_goes_on_leaving_the_zone_and_gives_its_dice_once_a_fight():
    fight = play(rw(FIELD, a=hunter(1, 1, armour=(6,)), b=hunter(3)), "a", Cover(), 5)
    assert play(again(fight), "a", Reroll(1, 1), 2).fighter("a").defence == (5, 6)
    fight = play(again(play(again(fight), "a", Go(1))), "a", Go(0))
    assert fight.fighter("a").defence == (6,)
    assert refused(play, again(fight), "a", Cover()) == "cover-used"


def test_a_carried_weapon_is_drawn_only_when_it_is_really_needed():
    hero = hunter(5, items=[Item("Knife", "weapon"), replace(RIFLE, held=False)])
    assert refused(play, rw(FIELD, a=hero, b=hunter(3)), "a", Equip("Rifle")) == "not-needed"
    fight = play(rw(FIELD, a=hero, b=hunter(3, zone=2)), "a", Equip("Rifle"))
    assert (fight.fighter("a").sheet.held("weapon").name, fight.to_move()) == ("Rifle", ("b",))


def test_things_are_picked_up_from_the_fallen_in_the_same_zone():
    fallen = hunter(items=[RIFLE], status="out")
    fight = play(rw(FIELD, a=hunter(5), b=hunter(3), b2=fallen), "a", PickUp("Rifle", "b2"))
    assert (fight.fighter("a").sheet.items, fight.fighter("b2").sheet.items) == ((RIFLE,), ())
    far = rw(FIELD, a=hunter(5, zone=1), b=hunter(3), b2=fallen)
    assert refused(play, far, "a", PickUp("Rifle", "b2")) == "not-within-reach"


def test_of_two_like_things_on_the_ground_the_one_at_hand_is_picked_up():
    fight = rw(FIELD, a=hunter(5), b=hunter(3)).dropping(RIFLE, 2).dropping(RIFLE, 0)
    assert [dropped.zone for dropped in play(fight, "a", PickUp("Rifle")).ground] == [2]
