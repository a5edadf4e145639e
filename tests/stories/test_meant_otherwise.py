"""Words that would cost a turn, a miss or a secret if they were taken at face value."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    return await seated(sqlite_stage)


@pytest.mark.parametrize(
    "words",
    [
        "how far away is she?",
        "wait why am i on 3 hp",
        "а далеко до гоблина?",
        "а вожак далеко от меня? добегу за ход?",
        "если отойду, он ударит?",
        "сколько до него шагов",
        "ouch. can i cast shield as a reaction?",
        "ой. а он далеко?",
        "that really hurt. could i drink a potion first?",
    ],
)
async def test_a_question_does_not_end_a_turn(sqlite_stage, words):
    free = await seated(sqlite_stage, "free")
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    told = await free.ann.say(free.group, words)
    assert "still your turn" in told or "still awaited" in told
    await free.rule("About ten feet.")
    assert "Your move: Goblin" in await free.ann.say(free.group, "Thorin swings. Does it hit?")


@pytest.mark.parametrize("words", ["бью гоблина топором, попал?", "что есть силы бью гоблина"])
async def test_a_deed_that_sounds_like_a_question_ends_the_turn(sqlite_stage, words):
    free = await seated(sqlite_stage, "free")
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    assert "Your move: Goblin" in await free.ann.say(free.group, words)


async def test_a_tap_ends_the_turn_that_a_question_or_an_answer_left_open(sqlite_stage):
    free = await seated(sqlite_stage, "free")
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    assert "table talk" in await free.ann.say(free.group, "гм а скрытая атака тут сработает")
    asked = await free.ann.say(free.group, "Maybe he can just take the hit?")
    assert "Your move: Goblin" in await free.ann.tap(asked, "That was my turn")
    answered = await free.rule("да маша сработает кидай")
    assert "still the enemies' turn" in answered
    assert "Your move: Mirel" in await free.gm.tap(answered, "That was my turn")


async def test_a_score_is_not_rolled_as_if_it_had_no_bonus(sqlite_stage):
    free = await seated(sqlite_stage, "free")
    await free.rule("/set Thorin лов 17")
    assert "лов 17, but no bonus" in await free.ann.say(free.group, "/roll ловкость")
    await free.rule("/check Thorin спасбросок ловкости 12")
    assert "лов 17, but no bonus" in await free.ann.say(free.group, "/roll ловкость")
    assert "1d20+3" in await free.ann.say(free.group, "/roll +3")


async def test_whoever_answers_a_check_in_words_is_asked_for_the_roll(table):
    await table.rule("A door.")
    for player in table.players:
        await player.say(table.group, "We walk up to it.")
    await table.rule("The floor gives way!", "/check all 8")
    await table.bob.say(table.group, "/roll Scholar")
    assert "waiting for your roll" in await table.ann.say(table.group, "I jump aside.")
    assert not await table.ann.say(table.group, "And I grab the rope.")
    assert "Waiting for a roll: Grolfnar" in await table.stage.to_next_deadline()


async def test_a_forgiven_miss_is_off_the_record(table):
    await table.story_round(table.bob)
    assert "missed: 1" in (await table.rule("/players")).text.lower()
    assert "missed: 1" not in (await table.rule("/excuse Ann", "/players")).text.lower()


@pytest.mark.parametrize(
    "story", [" ищет брата пропавшего 5 лет назад", ". Ищет брата, он пропал", ", 45 лет, хромает"]
)
async def test_a_story_after_the_last_cliche_is_the_description(table, story):
    cat = table.stage.person("Cat")
    await cat.say(table.group, f"/join борг: старый наемник 4 любит выпить 3 кузнец 2{story}")
    await table.rule("/approve all")
    sheet = await table.sheet(cat)
    assert [each.name for each in sheet.abilities] == ["старый наемник", "любит выпить", "кузнец"]
    assert sheet.description == story.lstrip(" .,")


async def test_a_race_and_a_class_are_no_part_of_a_name(sqlite_stage):
    free, cat = await seated(sqlite_stage, "free"), sqlite_stage.person("Cat")
    await cat.say(free.group, "/join Эйден человек волшебник, хп 8/8, ячейки 1 ур 4/4")
    await free.rule("/approve all")
    sheet = await free.sheet(cat)
    assert sheet.name == "Эйден" and sheet.description.startswith("человек волшебник")
    assert [each.name for each in sheet.counters] == ["хп", "ячейки 1 ур"]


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
