"""Words that would cost a turn, a miss or a secret if they were taken at face value."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    return await seated(sqlite_stage)


@pytest.mark.parametrize("words", ["how far away is she?", "wait why am i on 3 hp", "а далеко до гоблина?"])
async def test_a_question_does_not_end_a_turn(sqlite_stage, words):
    free = await seated(sqlite_stage, "free")
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    assert "still your turn" in await free.ann.say(free.group, words)
    await free.rule("About ten feet.")
    assert "Your move: Goblin" in await free.ann.say(free.group, "Thorin swings. Does it hit?")


@pytest.mark.parametrize("words", ["whisper to greta: I keep it", "(шепотом мастеру: I keep it)"])
async def test_a_whisper_with_no_slash_is_taken_out(table, words):
    asked = await table.ann.say(table.group, words)
    assert asked.said.deleted and not await table.posts()
    await table.ann.tap(asked, "GM")
    assert "I keep it" not in table.group.text
    assert "I keep it" in await table.rule("/recap")


async def test_the_group_is_not_shown_an_enemy_s_description(table):
    assert "delete it" in await table.rule("/npc Shade: Ghost 3\nDescription: her mother")
    await table.gm.tap(await table.rule("/npc Shade cunning"), "Dull")
    assert "her mother" not in table.group.text
    assert "her mother" in await table.rule("/npc Shade")


async def test_a_post_made_before_being_added_to_the_fight_is_no_miss(table):
    await table.rule("/npc Orc: Brute 6", "/fight Orc")
    dan = table.stage.person("Dan")
    approved = await table.gm.tap(await dan.say(table.group, "/join Odo: Sergeant 4"), "Approve")
    await dan.say(table.group, "Odo runs in.")
    await table.gm.tap(approved, "Into the fight")
    await table.stage.to_next_deadline()
    assert [(await table.seat(each)).step for each in (dan, table.ann)] == [0, 1]


async def test_a_secret_roll_is_no_miss(table):
    await table.ann.say(table.group, "/secret Viking")
    await table.story_round()
    assert [(await table.seat(each)).step for each in table.players] == [0, 1]


async def test_a_roll_made_for_someone_who_posted_is_owned_up_to(table):
    await table.rule("/check Grolfnar 10")
    await table.ann.say(table.group, "Grolfnar picks at the lock.")
    assert "the bot picks the roll for Grolfnar" in await table.stage.to_next_deadline()


@pytest.mark.parametrize(
    ("words", "followed"),
    [
        ("Grolfnar doesn't attack the orc, and tries to talk.", True),
        ("я не бью орка, а пытаюсь с ним заговорить", True),
        ("The orc doesn't attack yet.", False),
        ("не буду стрелять в орка, бью волка прикладом", False),
        ("Он не нападает.", False),
    ],
)
async def test_whoever_says_they_do_not_attack_only_defends(table, words, followed):
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    await table.ann.say(table.group, words)
    heard = (await table.party()).battle.heard.values()
    assert [intent.kind for intent in heard] == ["defend"] * followed


async def test_an_absent_player_s_apology_can_be_made_a_post(table):
    await table.ann.say(table.group, "/away")
    asked = await table.ann.say(table.group, "сорян пропал, он трезвеет и спрашивает где мы")
    await table.ann.tap(asked, "post")
    assert not (await table.seat(table.ann)).away
    assert await table.posts() == ["сорян пропал, он трезвеет и спрашивает где мы"]


async def test_a_name_with_no_colon_is_one_tap_away(table):
    dan = table.stage.person("Dan")
    asked = await dan.say(table.group, "/join жора вышибала 4 механик 3")
    assert not (await table.game()).applicants
    await dan.tap(asked, "The name is жора")
    (applicant,) = (await table.game()).applicants
    assert [applicant.sheet.name, *(a.name for a in applicant.sheet.abilities)] == [
        "жора",
        "вышибала",
        "механик",
    ]
