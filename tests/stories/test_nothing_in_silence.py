"""Whatever the bot keeps, drops or tells the group, the person concerned has seen it first."""

import pytest

from bot.reading.items import read_items
from bot.reading.sheets import read_sheet
from tests.reading.samples import is_talk
from tests.stories.tables import seated


@pytest.fixture
async def fight(sqlite_stage):
    table = await seated(sqlite_stage, "risus")
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    await table.ann.say(table.group, "Grolfnar hits the orc.")
    return table


@pytest.mark.parametrize("words", ["хотя нет, лучше спою ему", "scratch that, he hums a little tune"])
async def test_a_move_taken_back_for_words_that_hold_none_is_dropped(fight, words):
    assert "withdrawn" in await fight.ann.say(fight.group, words)
    assert not (await fight.party()).battle.heard


async def test_more_words_after_a_move_are_told_which_move_stands(fight):
    assert "stands: ⚔️ Attack → Orc" in await fight.ann.say(fight.group, "He hums a little tune.")
    assert not await fight.ann.say(fight.group, "It is an old tune.")
    await fight.ann.say(fight.group, "/attack Orc Viking")
    assert "stands: attack" in await fight.ann.say(fight.group, "He would rather be at home, in the sun.")


async def test_a_stated_attack_names_the_weapon_in_hand_and_warns_of_the_last_die(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give Vera pistol", "/give Vera 2 grenades", "/give Vera grenades type 2, damage 2")
    assert [(item.name, item.count) for item in (await table.sheet(table.ann)).items][1:] == [("grenades", 2)]
    await table.rw_turn("Vera hand 6")
    offered = await table.ann.say(table.group, "Vera throws a grenade at the raider.")
    assert "Weapon: pistol" in offered and "(grenades)" in offered and "one die left" in offered


async def test_words_put_on_a_sheet_in_private_wait_for_a_tap(free):
    asked = await free.gm.say(free.gm.private, "/set Mirel add Quell's letter")
    assert "whole group" in asked and "Quell" not in free.group.text
    await free.gm.tap(asked, "Yes")
    assert "Quell" in free.group.text


async def test_a_counter_changes_for_a_list_of_characters_or_for_none(free):
    await free.rule("/set Thorin, Mirel HP -3")
    assert "changed nothing" in await free.rule("/set Thorin and Mirel prone")
    assert [(await free.sheet(each)).counter("HP").value for each in free.players] == [25, 11]


async def test_a_signed_number_takes_dice_from_a_cliche_and_gives_them_back(sqlite_stage):
    table = await seated(sqlite_stage, "risus")
    for change, expected in (("-1", (3, 4)), ("-2 dice", (1, 4)), ("+3", (4, 4)), ("+1", (5, 5))):
        await table.rule(f"/set Grolfnar Viking {change}")
        viking = (await table.sheet(table.ann)).ability("Viking")
        assert (viking.current, viking.dice) == expected


@pytest.mark.parametrize("off", ["/check cancel Mirel", "/проверка Mirel отмена", "/check cancel"])
async def test_the_gm_calls_a_check_off(free, off):
    await free.rule("/check Mirel Arcana 12")
    assert "No roll is needed" in await free.rule(off)
    assert not (await free.game()).calls
    assert "No roll is awaited" in await free.rule(off)


@pytest.mark.parametrize(
    "words",
    [
        "(меня вынесли((( )",
        "а когда мой ход то",
        "димон ты где, ждем",
        "ахаха дим ну ты даешь",
        "меня не будет до среды, уезжаю к маме",
        "wait should i be rolling concentration or anything",
        "guys im so sorry, phone died on a work trip",
    ],
)
def test_these_are_table_talk(words):
    assert is_talk(words)


def test_two_things_joined_by_and_are_two_items():
    assert [item.name for item in read_items(["кадило и веревка"], "risus", [])] == ["кадило", "веревка"]


def test_the_one_word_with_a_capital_is_the_name():
    assert read_sheet("Бугай пулеметчик 4, механик 3, повар 3", "rw").name == "Бугай"


async def test_a_skill_that_sounds_like_secrecy_is_the_skill_and_is_answered_by_its_name(free):
    assert "(скрытность) against 13" in (await free.rule("/check Mirel скрытность 13")).text.lower()
    assert "1d20" in await free.bob.say(free.group, "/roll скрытность")
    assert not (await free.game()).calls


@pytest.mark.parametrize("after", ["/rest", "/scene The crypt"])
async def test_a_rest_or_a_new_scene_confirms_an_end_unless_it_was_cancelled(fight, after):
    await fight.gm.tap(await fight.rule("/endfight"), "Cancel")
    await fight.rule(after)
    assert await fight.fight()
    await fight.rule("/endfight", after)
    assert not await fight.fight()


async def test_a_gift_goes_to_the_one_named_first(sqlite_stage):
    table = await seated(sqlite_stage, "risus")
    await table.rule("/set Mirel name Mirel Ash", "/npc Orc: Brute 3", "/give Mirel tooth of Orc")
    assert [item.name for item in (await table.sheet(table.bob)).items] == ["tooth of Orc"]


async def test_a_plus_that_ends_a_post_is_a_pump_and_a_yes_is_the_players_own_move(fight):
    await fight.bob.say(fight.group, "Mirel hits the orc +2")
    await fight.bob.say(fight.group, "yes")
    assert (await fight.fighter("Mirel")).order.pump == 2


async def test_dice_that_end_a_post_are_offered_and_the_gm_rolls_an_enemys_by_name(free):
    assert "🎲 1d20+4" in (await free.ann.say(free.group, "Thorin swings at the door. 1d20+4")).labels
    await free.rule("/npc Ghoul: HP 9, Claws +4", "/fight Ghoul")
    assert "Ghoul, Claws" in await free.rule("It leaps. [[claws]]")


async def test_an_order_to_shoot_holds_only_in_a_fight(free):
    assert "in a fight" in await free.ann.say(free.group, "/orders hangs back and shoots the nearest")
    assert "shoots" not in await free.story_round(free.bob)


async def test_one_set_changes_several_things_on_several_sheets(free):
    assert "cannot tell" in await free.rule("/set Thorin HP -1, fell off the roof")
    await free.rule("/set Thorin HP -7, poisoned, Mirel HP -5")
    thorin, mirel = [await free.sheet(each) for each in free.players]
    assert (thorin.counter("HP").value, mirel.counter("HP").value) == (21, 9)
    assert "poisoned" in thorin.description and "poisoned" not in mirel.description


async def test_a_yes_to_an_attack_on_nobody_in_particular_asks_at_whom(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 6 5", fight="/fight Raider x2")
    turn = (await table.fight()).turn
    await table.ann.say(table.group, "Vera shoots at the tall one.")
    asked = await table.ann.say(table.group, "yes")
    assert any("Raider B" in label for label in asked.labels) and (await table.fight()).turn == turn


def test_a_range_of_one_number_gives_a_weapon_its_type():
    (carbine,) = read_items(["Карабин дистанция 2"], "rw", [])
    assert (carbine.name, carbine.weapon_type) == ("Карабин", 2)


@pytest.mark.parametrize("change", ["HP 20, no longer prone", "no longer prone, HP -8", "HP -8, not prone"])
async def test_each_part_of_a_set_is_its_own_change_in_any_order(free, change):
    before = (await free.sheet(free.ann)).description
    await free.rule("/set Thorin prone", f"/set Thorin {change}")
    assert (await free.sheet(free.ann)).as_it_stands == before.replace("28/28", "20/28")


async def test_words_after_a_counter_are_not_pasted_over_it(free):
    assert "cannot tell" in await free.rule("/set Thorin HP 20, fell off the roof")
    assert "only a counter" in await free.rule("/set all rest")


async def test_a_letter_alone_is_the_enemy_that_has_it(sqlite_stage):
    table = await seated(sqlite_stage, "free")
    await table.rule("/set Mirel name Bea", "/npc Wolf: HP 9/9", "/fight Wolf x2", "/set B HP -7")
    assert (await table.fighter("Wolf B")).sheet.counter("HP").value == 2


async def test_an_answer_that_looks_like_talk_is_taken_and_a_question_is_not(sqlite_stage):
    table = await seated(sqlite_stage, "risus", players=0, begin=False)
    kostya = sqlite_stage.person("Kostya")
    await kostya.tap(await kostya.say(table.group, "/join"), "own")
    assert not await kostya.say(table.group, "а так можно?")
    assert "следователь в отпуске 3d6" in await kostya.say(table.group, "следователь в отпуске")


async def test_a_new_scene_says_what_is_left_on_the_ground(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    assert "on the ground: Rope" in await table.rule("/give ground Rope", "/scene The road")


async def test_scoffing_at_a_wrong_guess_states_only_what_follows(fight):
    assert "Attack → Orc" in await fight.bob.say(fight.group, "какое бегство лол, атакую Orc")
    assert "Only defend" in await fight.ann.say(fight.group, "хотя нет, не лезу в драку")
