"""An enemy to spare, a yes that is heard, and a word on what cannot be had."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def risus(sqlite_stage):
    return await seated(sqlite_stage)


@pytest.fixture
async def rw(sqlite_stage):
    return await seated(sqlite_stage, "rw")


async def deadline(table):
    return await table.stage.advance_to((await table.party()).deadline)


@pytest.mark.parametrize("order", ["spare Rat", "don't attack the rat", "не стрелять в Rat"])
async def test_the_stand_in_spares_an_enemy_and_attacks_another(risus, order):
    await risus.rule("/npc Troll: Brute 6", "/npc Rat: Vermin 1", "/fight Troll, Rat")
    assert "Spare: Rat" in await risus.ann.say(risus.group, f"/orders bold, {order}")
    told = (await deadline(risus)).text
    assert "Grolfnar → Troll" in told or "Grolfnar ⇄ Troll" in told
    assert "to spare one of the enemies" in told


async def test_against_the_last_enemy_to_spare_is_to_defend(risus):
    await risus.rule("/npc Rat: Vermin 1", "/fight Rat")
    await risus.ann.say(risus.group, "/orders spare Rat")
    assert "Grolfnar only defends" in await deadline(risus)


async def test_the_last_enemy_is_spared_in_rw(rw):
    await rw.rw_turn("Vera hand 5 5 5 5", "Raider hand 1", "Gleb hand 1 1")
    await rw.ann.say(rw.group, "/orders никогда не атаковать Raider")
    told = await deadline(rw)
    assert "🤖 Vera" in told and "Vera → Raider" not in told


@pytest.fixture
async def fight(risus):
    await risus.rule("/npc Troll: Brute 6", "/npc Rat: Vermin 1", "/fight Troll, Rat")
    return risus


async def stated_targets(table):
    fight = await table.fight()
    return [
        fight.fighter(each.target).name for each in (await table.party()).battle.heard.values() if each.target
    ]


async def test_a_post_outweighs_an_order_to_spare_only_once_it_is_confirmed(fight):
    await fight.ann.say(fight.group, "/orders spare Rat")
    assert "only if you confirm" in await fight.ann.say(fight.group, "Grolfnar hits the rat.")
    assert await stated_targets(fight) == []
    assert "attack Rat" in await fight.ann.say(fight.group, "yes")


@pytest.mark.parametrize(
    ("post", "targets"),
    [
        ("Grolfnar shoots at everyone except the rat.", ["Troll"]),
        ("Grolfnar лупит по всем кроме Rat", ["Troll"]),
        ("Grolfnar fires a warning shot at the rat.", []),
        ("Grolfnar стреляет в воздух над головой Rat", []),
    ],
)
async def test_mercy_in_a_post_is_no_attack_on_its_object(fight, post, targets):
    await fight.ann.say(fight.group, post)
    assert await stated_targets(fight) == targets
    assert not any(habit.spoken_of for habit in (await fight.party()).battle.habits.values())


async def test_an_enemy_can_be_excepted_by_their_calling(fight):
    replies = await fight.ann.say(fight.group, "Grolfnar shoots at everyone except the vermin.")
    assert "Attack → Troll" in replies
    assert [label for label in replies.labels if "Rat" in label] == ["🕊 Spare: Rat"]


async def test_a_refusal_to_hit_someone_can_be_made_an_order(fight):
    await fight.ann.tap(await fight.ann.say(fight.group, "Grolfnar won't attack the rat."), "Spare: Rat")
    assert (await fight.seat(fight.ann)).orders.spare == "Rat"


async def test_a_name_means_the_copy_that_still_stands(free):
    await free.rule(
        "/npc Crab: HP 7/7", "/npc Boss: HP 9/9", "/fight Crab, Boss", "/set crab out", "/fight add Crab"
    )
    assert "Crab A: HP 7 → 4/7" in await free.rule("/set crab hp -3")


@pytest.mark.parametrize("gift", ["all 2 pearls each", "всем по 2 pearls"])
async def test_a_gift_to_each_goes_to_each(risus, gift):
    await risus.rule(f"/give {gift}")
    game = await risus.game()
    assert [[item.label for item in seat.sheet.items] for seat in game.seats] == [["pearls ×2"]] * 2
    assert not game.stash


@pytest.mark.parametrize(("order", "hit"), [("steady", True), ("spare Raider", False)])
async def test_an_easy_blow_in_rw_is_passed_over_for_the_order(rw, order, hit):
    await rw.rule("/npc Ogre: Brute 3", "/takeover Ogre")
    await rw.rw_turn(
        "Vera hand 5 5 5 5", "Raider hand 1", "Ogre hand 6 6", "Gleb hand 1 1", fight="/fight Raider, Ogre"
    )
    await rw.ann.say(rw.group, f"/orders {order}")
    assert ("Vera → Raider" in await deadline(rw)) == hit


async def test_an_attack_that_cannot_be_made_now_is_said_to_be_so(rw):
    await rw.rw_turn("Vera hand 5 5 5", "Raider hand 6", "Gleb hand 1 1")
    assert "no such attack just now" in await rw.ann.say(rw.group, "Vera punches the raider.")
    await rw.rule("/set Raider hand 1")
    assert "no such attack" not in await rw.ann.say(rw.group, "Vera punches the raider.")


async def test_a_yes_picks_up_what_the_post_spoke_of(rw):
    await rw.rw_turn("Vera hand 5 5 5", "Raider hand 1", "Gleb hand 1 1")
    await rw.rule("/give ground Shotgun type 1")
    await rw.ann.say(rw.group, "Vera picks up the shotgun.")
    await rw.ann.say(rw.group, "yes")
    assert [item.name for item in (await rw.fighter("Vera")).sheet.items] == ["Shotgun"]


async def test_a_name_says_which_of_two_was_meant(risus):
    await risus.rule("/npc Orc: Brute 3", "/npc Rat: Vermin 1", "/fight Orc x2, Rat")
    await risus.ann.say(risus.group, "Grolfnar hits an orc.")
    assert "not sure" not in await risus.ann.say(risus.group, "orc B")
    (stated,) = (await risus.party()).battle.heard.values()
    assert (await risus.fight()).fighter(stated.target).name == "Orc B"


async def test_a_penalty_lifted_in_a_fight_says_when_health_comes_back(rw):
    await rw.rule("/set Gleb step 3", "/set Vera step 2", "/npc Raider: Thug 3", "/fight Raider")
    assert "comes back with the next fight" in await rw.rule("/excuse Gleb")
    assert "comes back" not in await rw.rule("/excuse Vera")


async def test_a_whisper_finds_a_name_after_its_title(risus):
    await risus.rule("/set Mirel name Sister Oriel")
    assert "Passed on to Sister Oriel" in await risus.gm.say(risus.gm.private, "/whisper oriel he lies")


async def test_with_no_system_give_says_how_things_are_kept(free):
    assert "/set Ann add potions 2/2" in await free.rule("/give Thorin potion")
    await free.rule("/set Thorin add potions 2/2")
    assert "2 → 1/2" in await free.ann.say(free.group, "/set potions -1")
