from dataclasses import replace

import pytest

from engine import limits
from engine.fight import Terms
from engine.items import Granted, Item
from engine.risus import rules
from engine.risus.moves import Attack, Use
from engine.sheet import Ability
from tests.engine.positions import dice_left, refused, resolve, risus, sheet, warrior

HIT_A, HIT_B = Attack("a", "Warrior"), Attack("b", "Warrior")
SWORD, MAIL, SHIELD = (
    Item("Sword", "weapon", bonus=2),
    Item("Mail", "armour", bonus=1),
    Item("Shield", "shield"),
)
WAND = Item("Wand", charges=2, max_charges=5, school="lightning", bonus=3)
POTION = Item("Potion", heals=2)


def pool(hero, cliche="Warrior"):
    fight = risus(a=hero)
    return str(fight.pool(fight.fighter("a"), hero.ability(cliche), 0))


def wear(fight, who="a"):
    return [item.wear for item in fight.fighter(who).sheet.items]


def test_warrior_4d6_with_sword_and_mail_rolls_4d6_plus_3_and_four_ones_wear_the_mail():
    hero = warrior(4, 6, SWORD, MAIL)
    assert pool(hero) == "4d6+3"
    fight = resolve(risus(a=hero, b=warrior(2)), a=(HIT_B, [1, 1, 1, 1]), b=(HIT_A, [3, 4]))
    assert (dice_left(fight, "a"), dice_left(fight, "b")) == ([4], [2])  # 7 against 7
    assert fight.fighter("a").sheet.item("Mail").worn_bonus == 0


def test_a_bonus_is_for_the_cliches_that_the_item_suits_and_only_in_a_fight():
    hero = sheet(Ability("Warrior", 3), Ability("Poet", 2), items=[replace(SWORD, suits=("warrior",)), MAIL])
    assert (pool(hero), pool(hero, "Poet")) == ("3d6+3", "2d6+1")
    assert str(rules.pool(hero, hero.ability("Warrior"))) == "3d6"


def test_only_the_best_weapon_and_one_suit_of_armour_count():
    hero = rules.receive(warrior(3, 6, SWORD, Item("Knife", "weapon", bonus=1), MAIL), MAIL)
    assert pool(hero) == "3d6+3"


def test_a_cursed_item_gives_its_penalty_even_when_put_away():
    assert pool(warrior(3, 6, SWORD, Item("Knife", "weapon", bonus=-3, cursed=True, held=False))) == "3d6-1"


def test_an_enchanted_item_grants_a_cliche_or_adds_to_one_while_it_is_carried():
    ring, belt = Item("Ring", grants=Granted("Ghost", 2, 8)), Item("Belt", adds_dice=1, suits=("Warrior",))
    hero = warrior(3, 6, ring, belt)
    assert (pool(hero), pool(hero, "Ghost")) == ("4d6", "2d8")
    assert hero.with_item(replace(ring, count=0)).with_item(replace(belt, count=0)) == warrior()


def test_armour_wears_when_an_attacker_rolls_a_critical_success_whoever_wins():
    fight = resolve(risus(a=warrior(3, 6, MAIL), b=warrior(2)), a=(HIT_B, [5, 5, 5]), b=(HIT_A, [6, 6]))
    assert (wear(fight), dice_left(fight, "b")) == ([1], [1])


def test_a_pumped_or_a_free_die_can_spoil_a_critical():
    fight = risus(Terms(free_dice=True), a=warrior(2, 6, MAIL), b=warrior(2))
    pumped = replace(HIT_B, pump=1)
    for faces, worn in (([1, 1, 2, 1, 1], 0), ([1, 1, 1, 1, 2], 0), ([1, 1, 1, 1, 1], 1)):
        assert wear(resolve(fight, a=(pumped, faces), b=(HIT_A, [1, 1, 1, 2]))) == [worn]


@pytest.mark.parametrize(("advantage", "worn"), [("", 3), ("a", 1)])
def test_criticals_wear_once_a_round_on_top_of_the_table_which_alone_advantage_spares(advantage, worn):
    fight = risus(a=warrior(5, 6, MAIL), b=warrior(4), b2=warrior(4), advantage=advantage)
    assert wear(resolve(fight, a=(HIT_B, [1] * 5), b=(HIT_A, [6] * 4), b2=(HIT_A, [6] * 4))) == [worn]


def test_wear_lowers_the_bonus_into_minus_and_below_minus_2_the_piece_gives_nothing():
    pools = [pool(warrior(3, 6, replace(MAIL, wear=worn))) for worn in range(5)]
    assert pools == ["3d6+1", "3d6", "3d6-1", "3d6-2", "3d6"]


def test_a_shield_takes_all_wear_until_it_is_ruined_and_the_rest_passes_on():
    for before, after in ((0, [0, 3]), (2, [2, 3]), (3, [3, 3])):
        fight = risus(a=warrior(5, 6, MAIL, replace(SHIELD, wear=before)), b=warrior(1, 100))
        assert wear(resolve(fight, a=(HIT_B, [2] * 5), b=(HIT_A, [99]))) == after


def test_someone_using_an_item_defends_deals_no_loss_and_the_effect_follows_the_losses():
    fight, drink = risus(a=warrior(4, 6, POTION, lost=1), b=warrior()), Use("Potion", "a", "Warrior")
    won = resolve(fight, a=(drink, [5, 5, 5]), b=(HIT_A, [2, 2, 2]))
    lost = resolve(fight, a=(drink, [1, 2, 2]), b=(HIT_A, [2, 2, 2]))
    assert (dice_left(won, "b"), dice_left(lost, "a"), lost.fighter("a").sheet.items) == ([3], [4], ())


def test_an_item_comes_too_late_for_someone_who_is_out_and_is_not_spent():
    fight = risus(a=warrior(3, 6, POTION, lost=2), b=warrior(1))
    hero = resolve(fight, a=(Use("Potion", "a", "Warrior"), [2]), b=(HIT_A, [3])).fighter("a")
    assert (hero.status, hero.sheet.items) == ("out", (POTION,))


def test_magic_takes_a_cliche_that_the_gm_has_marked_and_spends_a_charge():
    assert refused(rules.use, warrior(3, 6, WAND), WAND, None) == "no-magic-cliche"
    mage, _, _ = rules.use(warrior(3, 6, WAND, magic=True), WAND, None)
    assert mage.item("Wand").charges == 1
    assert refused(rules.use, mage, replace(WAND, charges=0), None) == "no-charges"


def test_a_charged_item_does_nothing_until_it_is_used_and_its_spell_lasts_one_fight():
    wand = replace(WAND, grants=Granted("Storm", 4))
    mage = warrior(3, 6, wand, magic=True)
    cast, _, _ = rules.use(mage, wand, None)
    assert (pool(mage), pool(cast), pool(cast, "Storm")) == ("3d6", "3d6+3", "4d6+3")
    assert rules.leaving(cast) == mage.spending(wand)


def test_a_spell_with_no_room_on_the_sheet_does_not_hold_up_the_round():
    wand = replace(WAND, bonus=0, grants=Granted("Storm", 4))
    others = [Ability(f"Trade {n}", 1) for n in range(limits.ABILITIES - 1)]
    fight = risus(a=sheet(Ability("Warrior", 1, magic=True), *others, items=[wand]), b=warrior(1))
    assert resolve(fight, a=(Use("Wand", "a", "Warrior"), [3]), b=(HIT_A, [3])).turn == 2


def test_an_effect_in_words_is_left_to_the_gm():
    wand = replace(WAND, bonus=0, note="opens locks")
    _, _, (told,) = rules.use(warrior(3, 6, wand, magic=True), wand, None)
    assert (told.kind, told.facts["note"]) == ("gm-judges", "opens locks")


def test_each_item_says_whether_a_rest_recharges_it():
    hero = warrior(3, 6, WAND, replace(WAND, name="Rod", recharge="rest"))
    assert [item.charges for item in rules.rest(hero, None).items] == [2, 5]


def test_like_things_pile_up_and_others_get_names_of_their_own():
    hero = warrior(3, 6, POTION, replace(POTION, name="potion", count=2), MAIL, MAIL)
    assert [(item.name, item.count) for item in hero.items] == [("Potion", 3), ("Mail", 1), ("Mail 2", 1)]
