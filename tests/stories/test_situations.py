"""What happens to the users of chat games, one story each."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.stories.tables import seated


async def test_a_group_that_becomes_a_supergroup_keeps_its_game_and_its_queued_messages(stage):
    table = await seated(stage, basic=True)
    async with stage.down():
        await table.ann.say(table.group, "/roll 2d6 before the move")
        await table.group.migrate()
    assert "before the move" in table.group.text
    await table.ann.say(table.group, "Still here.")
    assert "✓ Grolfnar" in table.group.board.text


async def test_an_anonymous_admin_gets_no_rights_until_a_tap_says_who_they_are(stage):
    table = await seated(stage)
    asked = await table.gm.say(table.group, "/pause", disguise="admin")
    assert "Only the GM" in await table.ann.tap(asked, "It's me")
    assert not (await table.game()).paused
    assert "paused" in await table.gm.tap(asked, "It's me")
    await table.gm.tap(await table.gm.say(table.group, "Night falls.", disguise="admin"), "It's me")
    assert await table.posts() == ["Night falls."]


async def test_games_in_the_general_topic_and_in_a_named_one_keep_to_themselves(stage):
    general = await seated(stage, forum=True)
    tavern = await seated(stage, "rw", place=await general.group.topic("Tavern"), gm=general.gm)
    await general.ann.say(general.group, "In General.")
    await general.ann.say(tavern.group, "Not my game.")
    await tavern.ann.say(tavern.group, "In the tavern.")
    assert (await general.posts(), await tavern.posts()) == (["In General."], ["In the tavern."])
    assert "Vera" not in general.group.text and "Grolfnar" not in tavern.group.text


async def test_a_topic_for_table_talk_takes_commands_but_no_posts(stage):
    table = await seated(stage, forum=True)
    talk = await table.group.topic("Talk")
    await table.gm.say(talk, "/talk")
    await table.ann.say(talk, "Who brings the snacks?")
    assert "Round 1" in await table.ann.say(talk, "/status")
    assert await table.posts() == []


async def test_a_game_whose_topic_is_deleted_pauses_and_can_be_moved(stage):
    gm = stage.person("Greta")
    forum = await stage.group("Club", by=gm, forum=True)
    await gm.say(gm.private, "/start")
    table = await seated(stage, place=await forum.topic("Tavern"), gm=gm)
    await table.ann.say(table.group, "I was here.")
    forum.delete_topic(table.group)
    assert "Nothing is lost" in (await stage.advance(days=3)).seen_by(gm.user)
    table.group = await forum.topic("New tavern")
    assert "goes on" in await gm.say(table.group, "/here")
    assert await table.posts() == ["I was here."] and (await table.seat(table.bob)).step == 0
    assert "Round 1" in table.group.board.text


async def test_a_game_pauses_when_the_bot_is_removed_and_resumes_when_it_is_back(stage):
    table = await seated(stage)
    await table.group.set_bot("kicked")
    await stage.advance(days=7)
    await table.group.set_bot("administrator")
    assert "Round 1" in await table.rule("/resume")
    assert (await table.seat(table.ann)).step == 0


async def test_in_privacy_mode_the_gm_is_told_and_nobody_gets_a_miss(stage):
    table = await seated(stage, admin=False)
    assert "Privacy mode hides" in table.group.text
    await table.ann.say(table.group, "/post@understudy_bot I knock.")
    await table.bob.say(table.group, "The bot never sees this.")
    await stage.to_next_deadline()
    assert await table.posts() == ["I knock."] and (await table.seat(table.bob)).step == 0
    assert "can see ordinary messages now" in await table.group.set_bot("administrator")


async def test_an_edited_or_deleted_roll_stands_and_an_edited_post_changes(stage):
    table = await seated(stage)
    rolled = await table.ann.say(table.group, "/roll 2d6")
    assert not await table.ann.edit(rolled.said, "/roll 5d6")
    stage.telegram.delete(rolled.messages[0])
    log = await table.rule("/log")
    assert rolled.text in log and "5d6" not in log
    posted = await table.ann.say(table.group, "/post I knok.")
    await table.ann.edit(posted.said, "/post I knock.")
    assert await table.posts() == ["I knock."]


async def test_a_button_tapped_twice_by_another_or_late_makes_one_move_at_most(stage):
    table = await seated(stage, "rw")
    await table.rw_turn("Vera hand 2 2 5", "Gleb hand 1")
    menu = (await table.ann.say(table.group, "/support")).messages[0]
    (give,) = [button for button in menu.buttons if "2" in button.label]
    assert "someone else's" in await table.bob.press(table.group.board, give)
    assert "🤝 Gleb" in await table.ann.press(menu, give)
    assert "out of date" in await table.ann.press(menu, give)
    assert (await table.fighter("Vera")).hand == (2, 5)
    await stage.advance(days=7)
    assert "out of date" in await table.ann.press(table.group.board, give)


async def test_an_order_whose_target_has_fallen_takes_another_and_says_so(stage):
    table = await seated(stage)
    await table.rule("/npc Orc: Brute 3", "/fight Orc x2")
    await table.ann.say(table.group, "/attack Orc B Viking")
    await table.rule("/set Orc B lost Brute 3")
    assert "The target is gone, so Grolfnar turns on Orc A" in await table.bob.say(
        table.group, "/attack Orc Scholar"
    )


async def test_of_a_move_and_a_deadline_in_the_same_instant_exactly_one_counts(stage):
    table = await seated(stage, players=1)
    await table.rule("/npc Orc: Brute 5", "/fight Orc")
    stage.clock.advance_to((await table.party()).deadline)
    result = await table.ann.say(table.group, "/attack Orc Viking +3")
    assert result.text.count("Grolfnar ⇄") == 1
    assert ("Orc · Viking +3" in result) != ("did not post" in result)


async def test_when_everyone_has_answered_the_round_is_done_at_once(stage):
    table = await seated(stage)
    await table.ann.say(table.group, "I knock.")
    done = await table.bob.say(table.group, "/pass")
    assert "Round 1 is done" in done and done.notified == {"Greta"}
    assert "Round 2" in await table.gm.tap(done, "Next round")
    assert "out of date" in await table.gm.tap(done, "Next round")


async def test_after_an_outage_the_backlog_counts_and_the_rest_get_notice_anew(stage):
    table = await seated(stage)
    async with stage.down():
        await stage.advance(hours=11)
        await table.ann.say(table.group, "Just in time.")
        await stage.advance(hours=6)
    party = await table.party()
    assert party.round == 1 and party.deadline >= stage.now + 12 * 3600
    assert "✓ Grolfnar" in table.group.board.text and (await table.seat(table.bob)).step == 0


async def test_days_of_outage_cost_one_deadline_at_most(stage):
    table = await seated(stage)
    async with stage.down():
        await stage.advance(days=9)
    await table.story_round(table.ann)
    assert (await table.party()).round == 2 and (await table.seat(table.bob)).step == 1


@pytest.mark.parametrize(
    "start", [datetime(2027, 3, 26, 9, tzinfo=UTC), datetime(2027, 10, 29, 9, tzinfo=UTC)]
)
@pytest.mark.stage(start=datetime(2027, 3, 1, tzinfo=UTC))
async def test_when_the_clocks_change_each_day_has_one_deadline_at_the_local_hour(sqlite_stage, start):
    await sqlite_stage.advance_to(start)
    table = await seated(sqlite_stage)
    await table.rule("/schedule daily 21:00 Europe/Berlin")
    deadlines = []
    for _ in range(4):
        deadlines.append(datetime.fromtimestamp((await table.party()).deadline, ZoneInfo("Europe/Berlin")))
        await table.story_round(table.ann, table.bob)
    assert [moment.hour for moment in deadlines] == [21] * 4
    assert [(moment.date() - deadlines[0].date()).days for moment in deadlines] == [0, 1, 2, 3]


async def test_one_away_in_the_private_chat_covers_three_games(stage):
    ann = stage.person("Ann")
    tables = [await seated(stage, players=0, begin=False) for _ in range(3)]
    for table in tables:
        await ann.say(table.group, "/join Tam: Thief 4")
        await table.rule("/begin all")
    await ann.say(ann.private, "/away 3d holiday")
    assert [(await table.seat(ann)).away.reason for table in tables] == ["holiday"] * 3
    await ann.say(ann.private, "/back")
    assert [(await table.seat(ann)).away for table in tables] == [None] * 3


@pytest.mark.parametrize("system", ["risus", "rw"])
async def test_with_everyone_away_or_on_auto_the_game_waits(stage, system):
    table = await seated(stage, system)
    await table.ann.say(table.group, "/away")
    await table.bob.say(table.group, "/auto on")
    assert "the game waits" in await table.rule("/npc Orc: Brute 4", "/fight Orc")
    await stage.advance(days=14)
    assert (await table.fight()).turn == 1
    assert "goes on" in await table.ann.say(table.group, "/back")


async def test_names_stay_text_and_a_player_with_no_username_is_still_mentioned(stage):
    table = await seated(stage, players=0, begin=False)
    kit = stage.person("<3", username=None)
    await kit.say(table.group, "/join <b>Kit</b> <3 & Co: Bard_of_*stars* (3)")
    begun = await table.rule("/begin all")
    assert "<b>Kit</b> <3 & Co joins the game, played by <3" in begun and begun.notified == {"<3"}
    assert "warning 1" in await table.gm.say(table.group, f"/warn {kit.mention} mind the tags", html=True)


async def test_a_long_result_is_split_and_all_seven_awaited_are_notified(stage):
    table = await seated(stage, players=0, begin=False)
    people = [stage.person(f"Player {letter}") for letter in "ABCDEFG"]
    names = [f"{person.name} the Very Long-Winded & Bold" for person in people]
    for person, name in zip(people, names, strict=True):
        await person.say(table.group, f"/join {name}: {'Wandering ' * 5}knight 5")
    assert (await table.rule("/begin all")).notified == {person.name for person in people}
    await table.rule(f"/npc {'Grim ' * 10}Orc: {'Hulking ' * 6}brute 3", "/fight Grim x17")
    result = await table.rule("/automove")
    assert len(result.text) > 4096 and len(result.messages) > 1
    assert all(f"🤖 {name}" in result for name in names)


@pytest.mark.parametrize("status", [429, 502])
async def test_a_message_that_telegram_turns_away_waits_and_goes_out_in_order(stage, status):
    table, other = await seated(stage), await seated(stage)
    stage.telegram.faults.add(status, method="sendMessage", chat_id=table.group.chat.id, times=3)

    def everyone_rolls():
        for why in ("first", "second", "third"):
            stage.telegram.say(table.group.chat, table.ann.user, f"/roll d6 {why}")
        stage.telegram.say(other.group.chat, other.ann.user, "/roll d6 elsewhere")

    rolls = [
        message.text.split()[3].rstrip(":")
        for message in await stage.after(everyone_rolls)
        if "🎲" in message.text
    ]
    assert [why for why in rolls if why != "elsewhere"] == ["first", "second", "third"]
    assert "elsewhere" in rolls
