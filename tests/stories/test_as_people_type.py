"""The GM's commands in the many forms that people give them. Nothing is silently misread."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    return await seated(sqlite_stage)


async def test_a_check_finds_its_target_wherever_it_stands(table):
    for typed, said in {
        "Ann 15 Viking": "(Viking) against 15: Grolfnar",
        "Ann Viking vs 15.": "(Viking) against 15: Grolfnar",
        "Ann [Viking, Poet] (15)": "(Viking, Poet) against 15: Grolfnar",
        "Ann Viking DC15": "(Viking) against 15: Grolfnar",
        "все сложность 15": "check against 15: Grolfnar, Mirel",
        "Ann and Bob 15": "check against 15: Grolfnar, Mirel",
        "Ann Bob 15": "check against 15: Grolfnar, Mirel",
        "15 to climb the wall": "check against 15 — to climb the wall: Grolfnar, Mirel",
        "Ann 15 20": "one target number",
        "Ann Viking secret": "one target number",
    }.items():
        assert said in await table.rule(f"/check {typed}"), typed


async def test_a_secret_target_stays_secret_wherever_the_word_stands(table):
    for typed in ("Ann secret 17 Viking", "Ann Viking 17 secretly", "Ann 17 втайне"):
        await table.gm.say(table.gm.private, f"/check {typed}")
    assert table.group.text.count("a secret target") == 3 and "17" not in table.group.text


async def test_a_whisper_goes_only_where_it_is_plainly_meant_to(table):
    screen = table.gm.private
    assert "do not know “a”" in await table.gm.say(screen, "/whisper a door is hidden")
    assert "Passed on to Grolfnar, Mirel" in await table.gm.say(screen, "/whisper Ann, Bob you hear steps")
    assert "Passed on to Grolfnar" in await table.gm.say(screen, "/whisper Gr: a door is hidden")
    post = await table.ann.say(table.group, "Whom can I trust?")
    asked = await table.gm.say(table.group, "/whisper Mirel is the traitor", reply_to=post.said)
    assert "Grolfnar, Mirel" in asked and "traitor" not in await table.bob.say(table.group, "/recap")


async def test_set_keeps_what_was_not_named_and_announces_the_result(table):
    assert "Viking 3d8" in await table.rule("/set Ann vik 3")
    assert "points 10" in await table.rule("/set Ann points +5", "/set Ann points +5")
    assert "has no “gold”" in await table.rule("/set Ann gold 30")
    assert "Sailor 2d6" in await table.rule("/set Ann add Sailor 2")


async def test_a_name_of_several_words_is_taken_whole(table):
    await table.rule("/npc Old Witch: Hexer 4", "/npc Black Knight: Rider 4")
    assert "Old man: Hello" in await table.rule("/say Old man: Hello")
    assert "Old Witch: Listen: run" in await table.rule("/say Old Witch Listen: run")
    assert "Black Knight gets Axe" in await table.rule("/give Black Kn Axe +1")


async def test_an_ambiguous_name_gives_away_no_character_that_has_yet_to_appear(table):
    for name in ("Dragon", "Doppelganger"):
        await table.gm.say(table.gm.private, f"/npc {name}: Foe 3")
    assert "Doppelganger" not in await table.rule("/fight D")


async def test_a_player_can_be_named_in_a_move_by_their_own_name(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 2 4 6", "Gleb hand 1")
    assert "🤝 Gleb" in await table.ann.say(table.group, "/support Bob 2")
    assert "Protect: Gleb" in await table.ann.say(table.group, "/orders protect Bob")
    assert "Gleb is taken out" in await table.rule("/fight remove Bob")


async def test_the_gm_names_which_enemy_moves_or_taps_three_times(table):
    await table.rule(
        "/npc Dragon: Fire 5, Claw 4", "/npc Wolf: Biter 2", "/takeover all", "/fight Dragon, Wolf"
    )
    assert "Wolf: attack Grolfnar" in await table.rule("/attack Wolf Ann")
    for label in ("Dragon", "Attack: Mirel", "Claw +1"):
        answer = await table.gm.tap(table.group, label)
    assert "Dragon: attack Mirel as Claw +1" in answer


async def test_several_sheets_are_approved_at_once(table):
    for name in ("Xa", "Ya"):
        await table.stage.person(name).say(table.group, f"/join {name}: Thief 3")
    approved = await table.rule("/approve Xa, Ya")
    assert "Xa joins" in approved and "Ya joins" in approved


async def test_a_setting_can_be_named_by_its_title(table):
    await table.rule("/language ru", "/patch подсказки вкл", "/patch min_notice 1 day 2 hours")
    settings = (await table.game()).settings
    assert (settings.hints, settings.min_notice) == (True, 26 * 3600)


async def test_a_roll_in_the_private_chat_asks_which_game(table):
    other = await seated(table.stage, players=0, begin=False)
    await table.ann.say(other.group, "/join Tam: Thief 3")
    await other.rule("/begin all")
    asked = (await table.ann.say(table.ann.private, "/roll Viking")).messages[0]
    assert "Viking: 4d8" in await table.ann.press(asked, asked.buttons[0])
