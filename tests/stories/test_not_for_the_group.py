"""A whisper that was typed without /whisper."""

import pytest

from bot.reading.whispers import whisper_in
from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    return await seated(sqlite_stage)


@pytest.mark.parametrize(
    "text",
    [
        "мастеру шепотом: беру ключ",
        "Мастеру по секрету беру ключ",
        "по секрету мастеру - беру ключ",
        "(гм в личку: беру ключ)",
        "((мастер, по секрету: беру ключ))",
        "(только для мастера) беру ключ",
        "[тайно гм беру ключ]",
        "лс: беру ключ",
        "Маше по секрету: беру ключ",
        "(шёпотом Маше: беру ключ)",
        "GM only: беру ключ",
        "psst GM, беру ключ",
        "(secretly, to the GM) беру ключ",
        "(whisper to Ann: беру ключ)",
        "Иду за всеми.\nМастеру тайно: беру ключ",
        "Иду (мастеру в лс: беру ключ) и молчу",
    ],
)
def test_a_heading_marks_a_whisper(text):
    assert whisper_in(text).words == "беру ключ"


@pytest.mark.parametrize(
    "text",
    [
        "Мастер тайно кивает стражнику.",
        "Только мастеру это под силу.",
        "Шепчу мастеру гильдии: уходим.",
        "Шепотом: тихо, за мной.",
        "Борг шепотом: тихо, за мной.",
        "Говорю по секрету: он вор.",
        "Секрет этой двери давно забыт.",
        "(мастер, а далеко до двери?)",
        "(только мастер знает, что там)",
        "Pip whispers: run.",
        "The secret door opens.",
        "Only the GM knows.",
    ],
)
def test_story_and_table_talk_are_no_whispers(text):
    assert whisper_in(text) is None


async def test_the_post_round_a_whisper_stays_and_counts(table):
    asked = await table.ann.say(table.group, "I follow the others. (GM only: I pocket the key)")
    assert asked.said.deleted and await table.posts() == ["I follow the others."]
    assert "I follow the others." in table.group.text
    await table.ann.tap(asked, "GM")
    assert "pocket" not in table.group.text and "pocket" in await table.rule("/recap")


async def test_a_whisper_beside_a_command_is_taken_out_and_its_own_command_does_not_run(table):
    asked = await table.ann.say(table.group, "/roll 2d6 listen\nGM only: I steal it. /roll 3d6 steal")
    assert asked.said.deleted and "listen" in table.group.text and "steal" not in table.group.text


async def test_a_gm_s_whisper_waits_for_an_addressee(table):
    asked = await table.rule("The door opens.\n(only for Ann: you know this place)")
    assert asked.said.deleted and "this place" not in table.group.text
    await table.gm.tap(asked, "Grolfnar")
    assert "this place" in await table.ann.say(table.group, "/recap")
    assert "this place" not in await table.bob.say(table.group, "/recap")


@pytest.mark.parametrize("command", ["gm", "мастер", "гм", "лс", "мастеру", "pm"])
async def test_a_player_s_command_to_the_gm_is_a_whisper(table, command):
    sent = await table.ann.say(table.group, f"/{command} I pocket the key\nand the ring")
    assert sent.said.deleted and "ring" not in table.group.text
    assert "and the ring" in await table.rule("/recap")


async def test_one_that_cannot_be_taken_out_gets_a_warning(table):
    post = await table.ann.say(table.group, "I follow the others.")
    assert "everyone can read it" in await table.ann.edit(post.said, "I follow. (GM only: I pocket the key)")
    assert await table.posts() == ["I follow."]


async def test_a_secret_on_a_sheet_is_no_whisper(table):
    cat = table.stage.person("Cat")
    assert not (await cat.say(table.group, "/join Tam: Thief 4\nSecret: he is a prince")).said.deleted
