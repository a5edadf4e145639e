"""Risus, as a GM and players meet it."""

import re

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    return await seated(sqlite_stage)


async def test_the_first_roll_of_a_cliche_answers_an_open_check(table):
    await table.rule("/check Grolfnar Viking 4", "/check Mirel 50")
    assert "succeeds" in await table.ann.say(table.group, "/roll viking")
    assert "succeeds" not in await table.ann.say(table.group, "/roll viking")
    await table.bob.tap(table.group, "Mirel")
    assert "Mirel fails" in await table.bob.tap(table.group, "Scholar")


async def test_the_gm_can_accept_another_cliche_or_ask_for_the_right_one(table):
    await table.rule("/check Grolfnar Viking 1")
    offered = await table.ann.say(table.group, "/roll Gambler")
    assert "succeeds" not in offered
    await table.gm.tap(offered, "Refuse")
    assert "Grolfnar, Viking" in await table.ann.tap(table.group, "🎲 Grolfnar")
    await table.rule("/check Mirel Viking 1")
    assert "accepts Scholar" in await table.gm.tap(
        await table.bob.say(table.group, "/roll Scholar"), "Accept"
    )


async def test_free_dice_are_added_for_some_and_are_all_there_is_for_others(table):
    await table.rule("/contest Grolfnar Viking vs Mirel none")
    await table.ann.tap(table.group, "Grolfnar")
    result = await table.bob.tap(table.group, "Mirel")
    assert "Viking: 4d8+2d6" in result and "Mirel: 2d6 " in result and "wins" in result


async def test_a_fight_in_which_nothing_fits_someone_takes_free_dice(table):
    assert "Mirel has nothing that fits" in await table.rule("/npc Judge: Poet 4", "/fight Judge; fit Poet")
    await table.rule("/fight Judge; fit Poet; free")
    result = await table.gm.tap(await table.rule("/automove"), "The dice")
    assert re.search(r"Grolfnar .* as Poet: 3d6 ", result.text) and "as 🎲" in result


async def test_lacking_tools_costs_dice_until_they_are_replaced(table):
    for grade, rolled in (("2/3", "3d8"), ("half", "2d8"), ("unusable", "no dice"), ("full", "4d8")):
        await table.rule(f"/set Grolfnar tools Viking {grade}")
        assert rolled in await table.ann.say(table.group, "/roll Viking")


async def test_gear_pump_and_curses_all_show_in_the_roll(table):
    await table.rule(
        "/give Grolfnar Axe +2 for Viking", "/give Grolfnar Mail +1", "/give Mirel Cursed ring -2"
    )
    assert "only the GM" in await table.bob.say(table.group, "/give Ann Cursed ring")
    await table.rule("/npc Orc: Brute 5", "/fight Orc")
    await table.ann.say(table.group, "/attack Orc Viking +1")
    result = await table.bob.say(table.group, "/attack as fire mage at the orc pump 2")
    dice = await table.ann.tap(result, "The dice")
    assert re.search(r"5d8\+3 \((\d ){4}\d\) =", dice.text) and "7d6-2 (" in dice


async def test_an_order_can_be_changed_until_the_round_resolves(table):
    await table.rule("/npc Orc: Brute 5", "/fight Orc")
    await table.ann.say(table.group, "/attack Orc Viking")
    assert "is public" not in await table.ann.say(table.group, "/flee Gambler")
    assert "Grolfnar runs · Gambler" in await table.bob.say(table.group, "/attack Orc Scholar")


async def test_advantage_spares_its_holder_once(table):
    await table.rule("/npc Titan: Giant 40", "/fight Grolfnar advantage vs Titan")
    assert "Grolfnar loses the advantage" in await table.ann.say(table.group, "/attack Titan Viking")
    await table.rule("/next")
    assert "Grolfnar is out" in await table.ann.say(table.group, "/attack Titan Viking")
    assert "no state to fight" in await table.rule("/fight Titan")
    await table.rule("/rest Grolfnar 1")
    assert (await table.sheet(table.ann)).ability("Viking").current == 1


async def test_a_group_scatters_and_is_fresh_for_the_next_fight(table):
    await table.rule("/npc Rat horde (group): Swarm 7d6", "/fight Rat")
    assert "Rat horde scatters" in await table.rule("/set Rat lost Swarm 7")
    await table.rule("/fight Rat")
    assert (await table.fighter("Rat horde")).sheet.ability("Swarm").current == 7


async def test_a_magic_item_takes_a_marked_cliche_and_a_charge_and_recharges_on_rest(table):
    await table.rule("/give Mirel Holy wand 1/1, heals 2, recharges on rest", "/set Grolfnar lost Viking 3")
    assert "mage's or a scholar's" in await table.bob.say(table.group, "/use wand on Grolfnar")
    await table.rule("/set Mirel magic Scholar")
    assert "Grolfnar gets back 2 dice" in await table.bob.say(table.group, "/use wand on Grolfnar")
    assert "no charges" in await table.bob.say(table.group, "/use wand")
    await table.rule("/rest", "/npc Rat: Biter 1", "/fight Rat x3")
    await table.bob.say(table.group, "/use wand Mirel Scholar")
    assert "Mirel uses Holy wand (0 left)" in await table.ann.say(table.group, "/flee Viking")


async def test_an_enchanted_item_lends_its_cliche_while_it_is_carried(table):
    await table.rule("/give Grolfnar Boots, grants Dancer 3d6")
    assert "Dancer: 3d6" in await table.ann.say(table.group, "/roll Dancer")
    await table.ann.say(table.group, "/give Mirel Boots")
    assert "do not know" in await table.ann.say(table.group, "/roll Dancer")


async def test_points_from_milestones_and_awards_buy_advances_and_can_be_saved(table):
    gained = int(re.search(r"everyone (\d+)", (await table.rule("/milestone")).text)[1])
    assert 1 <= gained <= 6 and (await table.sheet(table.bob)).points == gained
    await table.rule("/set Grolfnar points 0", "/award Grolfnar 23")
    assert "Points spent: 8" in await table.ann.say(table.group, "/advance Viking 5")
    assert "Nothing grows past 5d10" in await table.ann.say(table.group, "/advance Viking 6d8")
    await table.ann.say(table.group, "/advance")
    assert "Gambler 2d8. Points spent: 4" in await table.ann.tap(table.group, "Gambler 2d8")
    assert "That costs 12" in await table.ann.say(table.group, "/advance Seer [3]")
    wished = await table.ann.say(table.group, "/advance Sailor 3")
    assert (await table.sheet(table.ann)).points == 11
    assert "Sailor 3d6. Points spent: 6, left: 5" in await table.gm.tap(wished, "Approve")


async def test_money_piles_up_and_moves_between_the_party_and_its_members(table):
    await table.rule("/give party 30 gold", "/give party 12 gold", "/take party 2 gold")
    await table.ann.say(table.group, "/equip 15 gold")
    assert "only 15" in await table.ann.say(table.group, "/give Mirel 20 gold")
    await table.ann.say(table.group, "/give Mirel 5 gold")
    assert "gold ×25" in await table.bob.say(table.group, "/sheet party")
    assert "gold ×5" in await table.bob.say(table.group, "/sheet")


async def test_the_limits_on_a_new_character_are_settings(table):
    await table.rule("/patch points 100", "/patch die_sizes d6, d12", "/patch max dice 7")
    applied = await table.stage.person("Cat").say(table.group, "/join Big: Giant 7d12, Poet 2d8")
    assert re.findall("⚠️.*", applied.text) == ["⚠️ Poet: d8 is not allowed, only d6, d12."]
