"""Talk with no brackets round it: what is plain stays out of the story, and a guess is never silent."""

import pytest

from bot.reading.chatter import Chatter, chatter_in
from tests.benchmarks.chatter import counted
from tests.stories.tables import seated

PLAIN = "sorry guys my phone died, why did the bot roll for me"


@pytest.fixture
async def table(sqlite_stage):
    return await seated(sqlite_stage)


def weighing(level):
    """One of some borderline messages, since fitting anew moves any single one."""
    borderline = [
        *("anyone there?", "not sure about this", "that was close", "what now then", "is it safe though"),
        *("how many are there", "i did not expect that", "well that went badly", "who is this guy again"),
        *("that is so unfair", "no idea what to do", "this is getting good", "are we there yet"),
    ]
    return next(text for text in borderline if chatter_in(text) == level)


@pytest.mark.parametrize("name", ["en-unseen", "ru-unseen"])
def test_most_talk_is_known_and_hardly_a_post_is_taken_for_it(name):
    counts = counted(name)

    def share(label):
        taken = counts[label, Chatter.LIKELY] + counts[label, Chatter.SURELY]
        return taken / sum(counts[label, level] for level in Chatter)

    assert share("talk") > 0.55 and share("post") < 0.02


async def test_plain_talk_answers_no_round_and_one_tap_makes_it_a_post(table):
    told = await table.ann.say(table.group, PLAIN)
    assert not await table.posts() and not (await table.party()).answered
    await table.ann.tap(told, "It is my post")
    assert await table.posts() == [PLAIN]


async def test_a_doubtful_guess_of_talk_costs_no_miss(table):
    assert "table talk" in await table.ann.say(table.group, weighing(Chatter.LIKELY))
    await table.bob.say(table.group, PLAIN)
    await table.stage.to_next_deadline()
    assert [(await table.seat(each)).step for each in table.players] == [0, 1]


async def test_a_post_that_may_be_talk_is_withdrawn_by_a_tap_even_after_another(table):
    told = await table.ann.say(table.group, weighing(Chatter.MAYBE))
    await table.ann.say(table.group, "Grolfnar opens the door.")
    await table.ann.tap(told, "It is no post")
    assert await table.posts() == ["Grolfnar opens the door."]


@pytest.mark.parametrize("marked", [f"— {PLAIN}", f"*{PLAIN}*", f"/post {PLAIN}"])
async def test_what_is_marked_as_story_is_a_post_whatever_it_says(table, marked):
    await table.ann.say(table.group, marked)
    assert len(await table.posts()) == 1


async def test_a_move_among_chatter_is_heard(table):
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    await table.ann.say(table.group, "sorry guys my phone died lol, i hit the orc")
    assert [intent.kind for intent in (await table.party()).battle.heard.values()] == ["attack"]


async def test_a_gm_is_told_of_plain_talk_once(table):
    assert "table talk" in await table.rule(PLAIN)
    assert not await table.rule(PLAIN)
    assert not await table.posts()
