"""In RW a post can say where its character goes, and what they enter the fight as."""

import pytest

from bot.reading.prose.clauses import Scene
from bot.reading.prose.deeds import read_deed
from tests.stories.tables import seated

FIELD = Scene("Вера", {}, {"r": "Рейдер", "s": "Sniper"}, ["Солдат"], zones=[0, 2, 3])


@pytest.mark.parametrize(
    ("post", "kind", "zone"),
    [
        ("перебегаю в зону 2", "move", 2),
        ("Отступаю в зону 0.", "move", 0),
        ("I sneak into zone 3", "move", 3),
        ("бегу в зону 2 и стреляю в рейдера", "attack", 2),
        ("отхожу в зону 0 и прячусь за ящики", "cover", 0),
        ("отступаю в зону 1 и прячусь за ящики", "cover", None),
        ("стреляю в зону 2 по рейдеру", "attack", None),
    ],
)
def test_a_step_is_read_with_what_follows_it(post, kind, zone):
    deed = read_deed(post, FIELD)
    assert (deed.intent.kind, deed.intent.zone, deed.sure) == (kind, zone, True)


@pytest.mark.parametrize("post", ["не пойду в зону 2", "рейдер бежит в зону 2", "отступаю в зону 7"])
def test_no_step_and_no_flight_is_followed_on_other_words(post):
    deed = read_deed(post, FIELD)
    assert not (deed and deed.sure)


async def test_an_entry_and_a_walk_of_two_zones_are_made_as_written(sqlite_stage):
    table = await seated(sqlite_stage, "rw", players=1)
    await table.rule("/npc Raider: Thug 3", "/fight Raider zone 0, Raider zone 0; zones 4")
    await table.ann.say(table.group, "Vera joins in as a Medic.")
    await table.ann.say(table.group, "yes")
    assert "enters as Medic" in table.group.text
    await table.rule("/set Vera hand 6 6 6 6 6 6")
    await table.ann.say(table.group, "Vera falls back to zone 2.")
    for zone in (1, 2):
        await sqlite_stage.to_next_deadline()
        assert (await table.fighter("Vera")).zone == zone
    assert not (await table.party()).battle.heard


@pytest.mark.parametrize(
    ("post", "done"), [("Vera slips off. I switch to Scout.", "Scout"), ("Vera dives into cover.", "cover")]
)
async def test_a_switch_or_a_dive_for_cover_is_one_move_and_no_standing_plan(sqlite_stage, post, done):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 6 5", fight="/fight Raider; cover 0 light")
    assert done in await table.ann.tap(await table.ann.say(table.group, post), "✓")
    assert not (await table.party()).battle.plans


async def test_a_plan_in_plain_words_has_its_step_and_its_target(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/npc Raider: Thug 3", "/fight Raider zone 2; zones 3")
    filed = await table.ann.say(table.group, "/plan I run into zone 1, then shoot the raider")
    assert "Raider" in filed and "zone 1" in filed


async def test_a_confirmed_attack_goes_on_through_the_entry_and_the_steps_that_lead_to_it(sqlite_stage):
    table = await seated(sqlite_stage, "rw", players=1)
    await table.rule("/npc Raider: Thug 1, dull", "/give Vera pistol", "/fight Raider zone 2; zones 3")
    await table.ann.say(table.group, "Vera shoots the raider.")
    assert "Vera → Raider" in await table.ann.say(table.group, "yes")
