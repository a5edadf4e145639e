"""What people do next, when they have not tapped or have done their bit for the day."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def risus(sqlite_stage):
    return await seated(sqlite_stage, "risus")


@pytest.mark.parametrize("system", ["risus", "rw", "free"])
async def test_a_players_post_ends_a_fight_that_the_gm_has_called_off(sqlite_stage, system):
    table = await seated(sqlite_stage, system)
    await table.rule("/npc Orc: Brute 3", "/fight Orc", "/endfight")
    await sqlite_stage.advance(hours=5)
    assert "The fight is over" in await table.ann.say(table.group, "We bow to the orc, and leave.")
    assert not await table.fight()


async def test_a_fight_goes_on_once_the_gm_has_thought_better_of_ending_it(risus):
    await risus.gm.tap(await risus.rule("/npc Orc: Brute 3", "/fight Orc", "/endfight"), "Cancel")
    await risus.ann.say(risus.group, "Grolfnar hits the orc.")
    assert await risus.fight()


async def test_a_second_turn_due_at_the_same_deadline_is_no_miss(free):
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    await free.ann.say(free.group, "Thorin swings his axe.")
    await free.rule("The goblin ducks and bites.")
    await free.bob.say(free.group, "Mirel casts a spark.")
    assert "Ann made no move" in await free.stage.to_next_deadline()
    assert (await free.seat(free.ann)).step == 0
    await free.rule("The goblin bites again.")
    await free.bob.say(free.group, "Mirel casts another spark.")
    await free.stage.to_next_deadline()
    assert (await free.seat(free.ann)).step == 1


async def test_yesterdays_turn_does_not_excuse_today(free):
    await free.stage.advance(hours=3)  # too late for this evening's deadline
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    await free.ann.say(free.group, "Thorin swings his axe.")
    await free.rule("The goblin ducks and bites.")
    await free.bob.say(free.group, "Mirel casts a spark.")
    assert "Ann did not post" in await free.stage.to_next_deadline()


async def test_a_check_finds_a_cliche_that_the_sheet_misspells(risus):
    await risus.rule("/set Grolfnar add карманик 2", "/check Grolfnar карманник 10")
    assert "Grolfnar, карманик: 2d6" in await risus.stage.to_next_deadline()


async def test_a_button_for_loot_that_was_left_behind_is_stale(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give ground Rifle", "/give all 30 gold")
    offered = await table.ann.say(table.group, "Vera picks up the rifle.")
    await table.rule("/scene The bridge")
    assert "out of date" in await table.ann.tap(offered, "Rifle")


async def test_a_thing_on_the_sheet_is_not_said_to_be_unknown(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give Vera Rifle", "/give all 30 gold")
    assert "You have that already" in await table.ann.say(table.group, "/equip rifle")


@pytest.mark.parametrize("call", ["/check Grolfnar 10", "/contest Grolfnar vs Mirel"])
async def test_a_forgotten_roll_is_made_with_the_cliche_that_the_post_names(risus, call):
    await risus.rule(call)
    await risus.ann.say(risus.group, "Grolfnar bluffs, like the gambler that he is.")
    assert "Grolfnar, Gambler: 2d6" in await risus.stage.to_next_deadline()


async def test_an_enemy_who_is_waved_away_is_not_guessed_to_be_the_target(risus):
    await risus.rule("/npc Контролёр: Brute 3", "/npc Бельё: Brute 3", "/fight Контролёр, Бельё")
    post = "да ну его этого контролера. Grolfnar хватает простыни и пихает в топку"
    assert "Контролёр" not in await risus.ann.say(risus.group, post)
