"""Those who come late, and words that are looser than a command expects."""

import pytest

from bot.reading.talk import talk_in
from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    return await seated(sqlite_stage, "risus")


@pytest.fixture
async def free(sqlite_stage):
    return await seated(sqlite_stage, "free")


async def test_a_newcomer_joins_a_fight_whose_cliches_were_ticked_without_them(table):
    await table.rule("/npc Orc: Brute 3", "/fight Orc; cliches Viking, Scholar, Brute")
    eve = table.stage.person("Eve")
    assert "not in the game yet" in await eve.say(table.group, "Bran steps out of the fog. — Lost, are you?")
    await eve.say(table.group, "/join Bran: Warrior 4, Smith 3")
    await table.rule("/approve Eve")
    assert "not in this fight" in await eve.say(table.group, "Bran hits the orc.")
    await table.rule("/fight add Bran")
    assert set((await table.fight()).terms.fitting) == {"Viking", "Scholar", "Brute", "Warrior", "Smith"}


async def test_awards_add_up_from_the_first(free):
    await free.rule("/set all XP +150", "/set Mirel XP +100")
    assert [(await free.sheet(each)).counter("XP").value for each in (free.ann, free.bob)] == [150, 250]


@pytest.mark.parametrize("lifted", ["not prone", "no longer prone", "-prone"])
async def test_a_word_put_on_a_sheet_is_taken_off_as_a_condition_is(free, lifted):
    before = (await free.sheet(free.bob)).description
    await free.rule("/set Mirel prone", f"/set Mirel {lifted}")
    assert (await free.sheet(free.bob)).description == before


@pytest.mark.parametrize(
    "change", ["/set Mirel add cursed coin (she doesn't know yet)", "/set Mirel тайно проклята"]
)
async def test_a_private_change_that_sounds_secret_is_not_announced(free, change):
    said = free.group.text
    assert "/note" in await free.gm.say(free.gm.private, change)
    assert free.group.text == said


async def test_dice_that_answer_no_check_say_that_it_still_waits(table):
    await table.rule("/check Grolfnar 10")
    waits = await table.ann.say(table.group, "/roll 5d6")
    assert "still waiting" in waits
    await table.ann.tap(waits, "Viking")
    assert not (await table.game()).calls


@pytest.mark.parametrize(
    ("text", "is_talk"),
    [
        ("ouch", True),
        ("I take 10 damage :( what do I type", True),
        ("ой я тут. чё было", True),
        ("кто-нибудь смотрел вчера зенит?", True),
        ("sorry guys! will post tonight or tomorrow", True),
        ("sorry guys!! pip stabs the hurt one", False),
    ],
)
def test_an_outcry_or_a_question_about_the_game_is_talk_and_a_deed_after_an_apology_is_not(text, is_talk):
    assert bool(talk_in(text)) == is_talk
