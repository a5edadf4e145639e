from dataclasses import replace

from engine.fight import Entrant, Terms
from engine.items import Item
from engine.rw import rules
from engine.rw.moves import Attack, Cover, Enter, Flee
from engine.settings import Settings
from engine.sheet import Ability, Perk
from tests.engine.positions import hunter, play, refused, rw, sheet

HUNTER = sheet(Ability("Hunter", 3), Ability("Scout", 2))
HURT = sheet(Ability("Hunter", 4, lost=1, wounded=2, used=True), wounds=2)


def breaches(*dice, **house_rules):
    character = sheet(*(Ability(f"Trait {n}", count) for n, count in enumerate(dice)))
    return [breach.kind for breach in rules.breaches(character, Settings(**house_rules))]


def entered(character, **house_rules):
    ready = rules.entering(character, Settings(**house_rules))
    return rules.new_fight(Terms()).adding(Entrant("a", "a", ready)).adding(Entrant("b", "b", ready))


def test_a_trait_is_a_number_of_d6():
    assert str(rules.pool(HUNTER, HUNTER.ability("Hunter"))) == "3d6"
    assert refused(rules.validate, sheet(Ability("Hunter", 3, 8))) == "traits-are-d6"


def test_ten_dice_at_creation_and_at_most_four_in_one_trait():
    assert breaches(4, 3, 3) == breaches(5, 5, 2, trait_dice=12, max_trait=5) == []
    assert breaches(4, 4, 3) == ["breach-trait-dice"]
    assert breaches(5, 5) == ["breach-dice", "breach-dice"]


def test_at_most_six_dice_ever():
    assert rules.price(Ability("Hunter", 5), Ability("Hunter", 6), Settings()) == 6
    assert refused(rules.price, Ability("Hunter", 6), Ability("Hunter", 7), Settings()) == "past-the-cap"


def test_health_is_three_or_the_setting_or_what_the_gm_gives():
    fights = entered(HUNTER), entered(HUNTER, health=4), entered(replace(HUNTER, health=1), health=4)
    assert [fight.fighter("a").health for fight in fights] == [3, 4, 1]


def test_wasting_away_costs_health_but_never_the_last():
    assert [entered(replace(HUNTER, wasting=n)).fighter("a").health for n in (1, 2, 3)] == [2, 1, 1]


def test_someone_with_no_health_left_cannot_enter():
    assert refused(entered, replace(HUNTER, wounds=3)) == "unfit-to-fight"


def test_a_fighter_enters_by_rolling_a_trait_which_is_then_active_and_used():
    hero = play(entered(HUNTER), "a", Enter("Scout"), 5, 2).fighter("a")
    assert (hero.hand, hero.active, [t.used for t in hero.sheet.abilities]) == (
        (2, 5),
        "Scout",
        [False, True],
    )


def test_nobody_acts_until_everyone_has_entered():
    fight = play(entered(HUNTER), "a", Enter("Scout"), 5, 2)
    assert refused(play, fight, "b", Flee("Scout")) == "enter-first"
    assert play(fight, "b", Enter("Scout"), 6, 2).to_move() == ("b",)


def test_armour_is_rolled_once_on_entering_and_lies_apart():
    fight = entered(rules.receive(HUNTER, Item("Vest", "armour", bonus=2)))
    hero = play(fight, "a", Enter("Scout"), 1, 2, 6, 5).fighter("a")
    assert (hero.hand, hero.defence, hero.total) == ((1, 2), (5, 6), 3)


def test_rest_clears_used_and_returns_the_dice_lost_without_a_wound():
    rested = rules.rest(HURT, None)
    assert (rested.abilities, rested.wounds) == ((Ability("Hunter", 4, wounded=2),), 2)


def test_wounds_and_the_dice_that_they_cost_heal_when_the_gm_says_so():
    healed = [rules.heal(HURT, amount) for amount in (1, None)]
    assert [(hero.wounds, hero.abilities[0].current) for hero in healed] == [(1, 2), (0, 3)]


def test_one_weapon_is_in_hand_and_the_next_is_carried():
    hero = rules.receive(rules.receive(HUNTER, Item("Knife", "weapon")), Item("Axe", "weapon"))
    assert [item.held for item in hero.items] == [True, False]


def test_perks_of_health_defence_and_checks_have_real_effects():
    hero = replace(HUNTER, perks=(Perk("Tough", "health"), Perk("Wary", "defence"), Perk("Handy", "check")))
    fighter = play(entered(hero), "a", Enter("Scout"), 1, 2, 6).fighter("a")
    assert (fighter.health, fighter.defence, str(rules.pool(hero, hero.abilities[0]))) == (4, (6,), "3d6+1")


def test_perks_of_attack_flight_and_cover_have_real_effects():
    def moves(effect, zone=0):
        hero = hunter(
            1, 3, dice=1, items=[Item("Pistol", "weapon", weapon_type=1)], perks=(Perk("", effect),)
        )
        return rw(Terms(cover=(1, 0)), a=hero, b=hunter(3, 4, zone=zone))

    stretch = Attack(3, "b", (4,))
    assert [stretch in moves("melee", zone).legal_moves("a") for zone in (0, 1)] == [True, False]
    assert [stretch in moves("aim", zone).legal_moves("a") for zone in (0, 1)] == [False, True]
    assert play(moves("flee"), "a", Flee("Hunter"), 6).fighter("a").status == "fled"
    assert play(moves("cover"), "a", Cover(), 2, 5).fighter("a").defence == (2, 5)
