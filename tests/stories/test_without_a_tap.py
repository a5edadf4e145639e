"""Words that leave nothing to ask are acted on, and those that do are not overridden."""

import pytest

from bot.reading.prose.clauses import Scene
from bot.reading.prose.deeds import read_deed
from bot.reading.sheets import read_sheet
from tests.stories.tables import seated


@pytest.fixture
async def risus(sqlite_stage):
    return await seated(sqlite_stage, "risus")


@pytest.fixture
async def rw(sqlite_stage):
    return await seated(sqlite_stage, "rw")


@pytest.mark.parametrize(
    ("words", "posts"),
    [("viking", 0), ("rolling Viking", 0), ("/roll", 0), ("I hold the door. Rolling Viking", 1)],
)
async def test_a_check_is_answered_by_naming_what_it_asks_for(risus, words, posts):
    await risus.rule("/check Ann Viking 10")
    assert "Grolfnar, Viking: 4d8" in await risus.ann.say(risus.group, words)
    assert not (await risus.game()).calls and len(await risus.posts()) == posts


@pytest.mark.parametrize("words", ["viking?", "rolling Poet", "I hold the door. Rolling Viking with a pump"])
async def test_a_question_another_cliche_or_more_words_roll_nothing(risus, words):
    await risus.rule("/check Ann Viking 10")
    assert "🎲 Grolfnar" not in await risus.ann.say(risus.group, words)


async def test_whoever_wrote_of_an_enemy_is_neither_chased_nor_said_to_have_made_no_move(risus):
    await risus.rule("/npc Orc: Brute 3", "/fight Orc")
    assert "not sure" in await risus.ann.say(risus.group, "Grolfnar glowers at the orc, and spits.")
    await risus.bob.say(risus.group, "/attack Orc Scholar")
    told = await risus.stage.to_next_deadline()
    assert "Grolfnar" in told and "Still waiting" not in told and "made no move" not in told


async def test_whoever_holds_fire_in_cover_stays_there(rw):
    await rw.rw_turn("Vera hand 6 5 4", fight="/fight Raider zone 3; zones 4; cover 0 heavy")
    await rw.ann.say(rw.group, "/cover")
    while (await rw.fight()).mover != (await rw.seat(rw.ann)).id:
        await rw.rule("/set Vera hand 6 6 6 6", "/automove")
    await rw.ann.say(rw.group, "Vera does not shoot, and waits.")
    await rw.stage.to_next_deadline()
    assert (await rw.fighter("Vera")).zone == 0


async def test_the_button_under_an_offer_outlasts_a_typed_yes(rw):
    await rw.rw_turn("Vera hand 6 5 4", "Raider hand 1 1")
    offered = await rw.ann.say(rw.group, "Vera glowers at the raider, and spits.")
    await rw.stage.advance(hours=3)
    assert "Vera → Raider" in await rw.ann.tap(offered, "this move")


async def test_the_gm_gives_the_very_thing_that_lies_on_the_ground(rw):
    await rw.rule("/give ground machine gun type 3", "/give Vera machine gun")
    assert [item.weapon_type for item in (await rw.sheet(rw.ann)).items] == [3]
    assert not (await rw.game()).ground


async def test_a_whisper_leaves_out_the_name_of_the_gm(risus):
    await risus.gm.say(risus.gm.private, "/start")
    await risus.ann.say(risus.group, "/whisper Greta I keep the key")
    assert risus.gm.private.messages[-1].text.endswith("to the GM: I keep the key")


def test_a_dash_forward_into_cover_is_both():
    scene = Scene("Кабан", {}, {"e": "Сторож"}, zones=(1, 2), ahead=1)
    intent, sure = read_deed("кабан перебегает вперед к блокам и прячется", scene)
    assert (intent.kind, intent.zone, sure) == ("cover", 1, True)


def test_a_question_in_brackets_leaves_the_deed_beside_it():
    scene = Scene("Искра", {"s": "Сойка", "k": "Кабан"}, {"e": "Сторож"})
    assert read_deed("Искра помогает Сойке (так можно? кубом)", scene).intent.target == "s"


@pytest.mark.parametrize(
    ("post", "likely"),
    [("Лиза бьёт Гену, выкладываясь по полной", None), ("Лиза бьёт Гену, как учили на самбо", "Самбистка")],
)
def test_a_cliche_is_hinted_at_by_its_root_and_never_by_a_preposition(post, likely):
    intent = read_deed(post, Scene("Лиза", {}, {"e": "Гена"}, ["КМС по волейболу", "Самбистка"])).intent
    assert (intent.ability, intent.likely) == (None, likely)


def test_a_sentence_about_the_character_is_no_part_of_the_first_cliche():
    sheet = read_sheet("Тимур, первокурсник. Блогер-мистик 4, Самбист 3", "risus")
    assert (sheet.name, sheet.abilities[0].name, sheet.description) == (
        "Тимур",
        "Блогер-мистик",
        "первокурсник",
    )
