"""The bot does what a person agreed to, and no more; and what they agreed to does not lapse unseen."""

import pytest

from tests.stories.tables import seated

HOUR = 3600


@pytest.fixture
async def rw(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 6 6 5 4", "Gleb hand 1 1", "Raider hand 1 2")
    return table


async def test_narration_on_the_next_day_still_answers_endfight(free):
    await free.stage.advance(hours=1)
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel", "/endfight")
    await free.stage.advance(hours=20)
    assert "The fight is over" in await free.rule("You catch your breath.")


async def test_if_the_fight_has_gone_on_since_endfight_the_gm_is_asked_again(free):
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel", "/endfight")
    await free.stage.advance(hours=20)
    await free.ann.say(free.group, "Thorin swings.")
    asked = await free.rule("The goblin ducks.")
    assert await free.fight()
    assert "The fight is over" in await free.gm.tap(asked, "Yes")


async def test_late_narration_in_a_round_that_nobody_has_answered_moves_the_deadline(free):
    await free.rule("/next")
    deadline = (await free.party()).deadline
    await free.stage.advance_to(deadline - 3 * HOUR)
    await free.rule("The bell falls silent.")
    assert "did not post" not in await free.stage.advance_to(deadline + HOUR)
    assert (await free.party()).deadline > deadline


async def test_late_narration_in_a_round_under_way_leaves_the_deadline(free):
    await free.ann.say(free.group, "Thorin knocks.")
    deadline = (await free.party()).deadline
    await free.stage.advance_to(deadline - HOUR)
    await free.rule("Nobody opens.")
    assert (await free.party()).deadline == deadline


async def test_one_confirmed_move_does_not_give_away_the_rest_of_the_turn(rw):
    done = await rw.ann.tap(await rw.ann.say(rw.group, "Vera helps Gleb."), "Just this move")
    assert len((await rw.fighter("Gleb")).hand) == 3
    assert sorted((await rw.fighter("Raider")).hand) == [1, 2]
    assert "Your move: Vera" in done


async def test_an_undone_move_is_not_made_again_at_once(rw):
    await rw.ann.tap(await rw.ann.say(rw.group, "Vera shoots the raider."), "Just this move")
    await rw.confirm("/undo")
    assert sorted((await rw.fighter("Vera")).hand) == [4, 5, 6, 6]


@pytest.mark.parametrize("answer", ["yes, as a Gambler", "yeah gambler"])
async def test_a_yes_with_a_cliche_gives_the_order(sqlite_stage, answer):
    table = await seated(sqlite_stage)
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    assert "not sure" in await table.ann.say(table.group, "Grolfnar sings a rude song about the orc.")
    assert "✓ Grolfnar: attack Orc as Gambler" in await table.ann.say(table.group, answer)
    assert answer not in await table.posts()


async def test_naming_a_cliche_for_a_guess_makes_it_the_move(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    await table.ann.say(table.group, "Grolfnar sings a rude song about the orc.")
    await table.ann.say(table.group, "as a Poet")
    await table.bob.say(table.group, "/attack Orc Scholar")
    told = await table.stage.advance_to((await table.party()).deadline)
    assert "Orc · Poet" in told and "Why: Grolfnar" in told


async def test_a_yes_that_goes_on_as_story_is_a_post(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    await table.ann.say(table.group, "Grolfnar hits the orc.")
    await table.ann.say(table.group, "Yes, the night is cold")
    assert (await table.posts())[-1] == "Yes, the night is cold"
    assert not (await table.fight()).order_of((await table.seat(table.ann)).id)


async def test_whoever_is_not_waited_for_in_a_fight_is_told_how_long_they_have(free):
    for _ in range(2):
        await free.story_round(free.bob)
    began = await free.rule("/fight Goblin; order Thorin, Mirel, Goblin")
    assert "Thorin: you can still post, until" in began and "Ann" in began.notified


async def test_every_miss_is_on_the_record(free):
    for _ in range(4):
        await free.story_round(free.bob)
    assert "missed: 4" in await free.rule("/players")


async def test_a_weapon_drawn_in_words_is_offered(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give Vera Knife type 0", "/give Vera Pistol type 1, damage 2")
    await table.rw_turn("Vera hand 6 6 5 4")
    offered = await table.ann.say(table.group, "Vera puts the knife away and draws her pistol.")
    await table.ann.tap(offered, "Pistol")
    assert (await table.sheet(table.ann)).held("weapon").name == "Pistol"


async def test_of_several_weapons_on_the_ground_each_player_takes_one(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give ground Rifle type 2", "/give ground Rifle type 2")
    for player in table.players:
        await player.say(table.group, "/equip rifle")
        assert (await table.sheet(player)).item("Rifle").count == 1


async def test_a_check_that_the_sheet_has_no_bonus_for_says_so(free):
    called = await free.rule("/check Thorin stealth 12")
    assert "I added no bonus" in await free.ann.tap(called, "Thorin")


@pytest.mark.parametrize("slots", ["Slots L1 4/4 L2 2/2", "L1: 4/4, L2: 2/2"])
async def test_spell_slots_by_level_are_counters(free, slots):
    await free.rule(f"/set Mirel add {slots}")
    assert "4 → 3/4" in await free.bob.say(free.group, "/set L1 -1")


async def test_an_absence_that_starts_later_is_offered_with_both_days(free):
    offered = await free.ann.say(free.group, "(away from friday to sunday)")
    assert "🌴 Away: Fri, 9 April – Sun, 11 April" in offered.labels


@pytest.mark.parametrize("day", ["until Saturday", "до субботы", "to 10 April", "на субботу"])
async def test_a_deadline_is_extended_to_a_day_at_its_own_hour(free, day):
    assert "Sat, 10 April, 21:00" in await free.rule(f"/extend {day}")
    assert "no later than" in await free.rule("/extend until tomorrow")
    assert "a number and a unit" in await free.rule("/extend 1.5")


async def test_enemies_named_with_no_comma_all_join_the_fight(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/npc Old Miller: Ghost 4", "/npc Imp: Pest 2", "/fight old miller imp")
    assert [each.name for each in (await table.fight()).fighters][2:] == ["Old Miller", "Imp"]


async def test_keeping_out_of_a_fight_is_not_an_attack(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    await table.ann.say(table.group, "Grolfnar закрывает собой девочку и в драку не лезет")
    assert "Grolfnar only defends" in await table.stage.advance_to((await table.party()).deadline)


async def test_a_corrected_slip_is_no_post_of_its_own(free):
    for text in ("Thorin climbs down fisrt.", "*first", "*nods*"):
        await free.ann.say(free.group, text)
    assert await free.posts() == ["Thorin climbs down fisrt.", "*nods*"]
