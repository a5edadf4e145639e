"""The ladder, declared absence, and the pauses that keep a game from playing itself out."""

import re
from datetime import UTC, datetime

import pytest

from tests.stories.tables import seated


async def test_misses_climb_from_bored_through_wasting_to_the_bench(stage):
    table = await seated(stage)
    told = [await table.story_round(table.ann) for _ in range(4)]
    assert "goes along" in told[0] and "bored" not in told[0]
    assert "is bored" in told[1] and "−1 to every roll" in told[2] and "−2 to every roll" in told[3]
    assert "3d6-2" in await table.bob.say(table.group, "/roll Scholar")
    benched = await table.story_round(table.ann)
    assert "benched" in benched and {"Greta", "Bob"} <= benched.notified
    assert "Waiting for posts: Grolfnar ·" in benched
    assert "is back" in await table.bob.say(table.group, "I return!")
    assert (await table.seat(table.bob)).step == 3


async def test_each_round_posted_on_time_steps_back_down_one(stage):
    table = await seated(stage)
    await table.rule("/set Mirel step 3")
    await table.bob.say(table.group, "One post.")
    await table.bob.say(table.group, "And another, in the same round.")
    assert (await table.seat(table.bob)).step == 2 and (await table.sheet(table.bob)).wasting == 0


async def test_nobody_waits_for_a_bored_character_whose_player_can_still_post_in_time(stage):
    table = await seated(stage)
    await table.rule("/set Mirel step 2")
    assert "Round 1 is done" in await table.ann.say(table.group, "I knock.")
    await table.bob.say(table.group, "Late, but before the deadline.")
    await stage.to_next_deadline()
    assert (await table.seat(table.bob)).step == 1


async def test_a_deadline_costs_one_step_however_many_turns_were_played_before_it(stage):
    table = await seated(stage, "rw")
    await table.rule("/set Gleb step 2", "/npc Troll: Brute 6\nHealth: 9", "/fight Troll")
    for _ in range(6):
        await table.ann.say(table.group, "/plan best")
    assert table.group.text.count("does not wait for Bob") > 1
    await stage.advance(hours=12)
    assert (await table.seat(table.bob)).step == 3


async def test_in_rw_wasting_costs_health_from_the_next_fight_and_never_the_last_point(stage):
    table = await seated(stage, "rw")
    await table.rule("/npc Raider: Thug 3", "/fight Raider", "/set Vera step 4")
    assert (await table.fighter("Vera")).health == 3
    await table.confirm("/endfight")
    await table.rule("/set Gleb step 4", "/set Gleb wounds 1", "/fight Raider")
    assert [(await table.fighter(name)).health for name in ("Vera", "Gleb")] == [1, 1]


async def test_the_gm_can_excuse_a_miss_or_move_for_someone_at_no_cost(stage):
    table = await seated(stage)
    await table.story_round(table.ann)
    assert "does not count" in await table.rule("/excuse Bob")
    await table.rule("/npc Orc: Brute 5", "/fight Orc")
    assert "Why: " in await table.rule("/automove")
    assert [(await table.seat(player)).step for player in table.players] == [0, 0]


async def test_a_post_without_an_order_gets_a_move_but_no_miss_and_so_does_an_order_without_prose(stage):
    table = await seated(stage)
    await table.rule("/npc Orc: Brute 5", "/fight Orc")
    await table.ann.say(table.group, "Grolfnar thinks of home.")
    await table.bob.say(table.group, "/attack Orc Scholar")
    assert "Ann made no move" in await stage.to_next_deadline()
    assert [(await table.seat(player)).step for player in table.players] == [0, 0]


async def test_a_declared_absence_is_played_at_once_costs_nothing_and_ends_by_itself(stage):
    table = await seated(stage)
    await table.bob.say(table.group, "/away 2 days, exams")
    await table.rule("/npc Orc: Brute 5", "/fight Orc")
    assert "Bob is away, so the bot moves for Mirel" in await table.ann.say(table.group, "/attack Orc Viking")
    assert "Bob is back" in await stage.advance(days=2)
    assert (await table.seat(table.bob)).step == 0


async def test_a_character_offstage_stays_out_of_new_fights_and_checks(stage):
    table = await seated(stage)
    await table.bob.say(table.group, "/away offstage")
    assert "Mirel" not in await table.rule("/check all 10")
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    assert [fighter.name for fighter in (await table.fight()).fighters] == ["Grolfnar", "Orc"]


async def test_a_missed_check_is_rolled_with_the_best_cliche_that_fits(stage):
    table = await seated(stage)
    await table.rule("/check Grolfnar Poet, Gambler 7")
    assert "Grolfnar, Gambler: 2d6" in await table.story_round(table.bob)


async def test_standing_orders_steer_the_automatic_move(stage):
    table = await seated(stage, players=1)
    assert "Target: Ogre" in await table.ann.say(table.group, "/orders bold, target Ogre")
    await table.rule("/npc Rat: Biter 1", "/npc Ogre: Brute 5", "/fight Rat, Ogre")
    assert re.search("🤖 Grolfnar . Ogre", (await table.rule("/automove")).text)


async def test_a_game_pauses_when_every_player_has_missed_two_deadlines_running(stage):
    table = await seated(stage)
    await table.story_round()
    assert "the game waits" in await table.story_round()
    assert not await stage.advance(days=30)
    await table.ann.say(table.group, "Sorry, I am back.")
    assert (await table.party()).deadline >= stage.now + 12 * 3600


async def test_two_rounds_without_the_gm_pause_the_game_and_cost_nobody_a_step(stage):
    table = await seated(stage)
    await table.story_round(table.ann, table.bob)
    await table.ann.say(table.group, "Hello?")
    paused = await stage.advance(days=5)
    assert "no word from the GM" in paused and (await table.party()).round == 3
    assert [(await table.seat(player)).step for player in table.players] == [0, 0]
    assert "Round 4" in await table.rule("I was ill. Where were we?")


@pytest.mark.stage(start=datetime(2027, 4, 30, 5, tzinfo=UTC))
async def test_no_deadline_falls_on_a_holiday_or_inside_the_notice(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/schedule mon-fri 12:00 Moscow, holidays RU, off 3.05")
    assert "Tue, 4 May, 12:00" in table.group.board.text
    assert "Thu, 6 May, 12:00" in await table.rule("/extend 2d")


async def test_the_next_round_can_wait_for_the_gm_or_follow_at_once(stage):
    table = await seated(stage, players=1)
    await table.rule("/patch next_round gm")
    await table.ann.say(table.group, "Done.")
    assert not await stage.advance(days=9)
    await table.rule("/next Morning comes.", "/patch next_round at_once")
    assert "Round 3" in await table.ann.say(table.group, "Done again.")


async def test_the_recap_tells_what_happened_since_the_last_post_and_in_whose_name(stage):
    table = await seated(stage)
    await table.ann.say(table.group, "Old news.")
    await table.bob.say(table.group, "My last words.")
    await table.rule("An orc leaps out.", "/npc Orc: Brute 5", "/fight Orc")
    await table.ann.say(table.group, "/attack Orc Viking")
    await stage.to_next_deadline()
    recap = await table.bob.say(table.group, "/recap")
    assert "An orc leaps out." in recap and "acted for you once" in recap and "Why: " in recap
    assert "Old news" not in recap and "My last words" not in recap


async def test_answers_to_what_the_gm_said_between_rounds_count_for_the_next(stage):
    table = await seated(stage)
    for _ in range(2):
        await table.rule("What do you do?")
        for player in table.players:
            await player.say(table.group, "We answer.")
    await stage.advance(days=2)
    assert [(await table.seat(player)).step for player in table.players] == [0, 0]


async def test_a_first_word_from_the_gm_just_before_the_deadline_renews_it(stage):
    table = await seated(stage)
    await table.story_round(table.ann, table.bob)
    await stage.advance(hours=23.9)
    assert (await table.rule("Sorry, a long day. A dragon lands.")).notified == {"Ann", "Bob"}
    await stage.advance(hours=1)
    assert (await table.party()).round == 2 and (await table.seat(table.ann)).step == 0


async def test_after_a_fight_there_is_nothing_to_answer_until_the_gm_speaks(stage):
    table = await seated(stage, players=1)
    await table.rule("/set Ann Viking 9", "/npc Rat: Biter 1", "/fight Rat")
    assert "The fight is over" in await table.ann.say(table.group, "/attack Rat Viking")
    await stage.advance(days=2)
    assert (await table.seat(table.ann)).step == 0


async def test_a_post_that_is_still_owed_follows_a_new_schedule(stage):
    table = await seated(stage)
    await table.rule("/set Bob step 2")
    await table.ann.say(table.group, "I knock.")
    await table.rule("/schedule 23:00")
    await stage.advance(hours=13)
    assert (await table.seat(table.bob)).step == 2
