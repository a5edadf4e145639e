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


@pytest.mark.parametrize(
    ("words", "counters"),
    [
        ("takes 4 damage", (24, 1)),
        ("takes 4 fire damage", (24, 1)),
        ("loses 4 hp", (24, 1)),
        ("takes 2 harm", (28, 3)),
        ("heals 1 harm", (28, 0)),
        ("soaks up 2 harm", (28, 1)),
    ],
)
async def test_a_change_in_words_is_counted_or_refused_and_never_a_line_of_the_sheet(free, words, counters):
    await free.rule("/set Thorin add Harm 1/7", f"/set Thorin {words}")
    sheet = await free.sheet(free.ann)
    assert (sheet.counter("HP").value, sheet.counter("Harm").value) == counters
    assert words not in sheet.as_it_stands


async def test_a_full_track_of_harm_offers_to_take_the_enemy_out(free):
    told = await free.rule("/npc Deer: Harm 0/4", "/fight Deer", "/set Deer harm +4")
    assert "The fight is over" in await free.gm.tap(told, "is out")


async def test_a_sheet_with_no_colon_is_asked_for_its_name_with_no_system_too(free):
    kev = free.stage.person("Kev")
    await kev.tap(await kev.say(free.group, "/join grug half orc barbarian hp 32 ac 14"), "The name is grug")
    assert [each.sheet.name for each in (await free.game()).applicants] == ["grug"]


async def test_one_tap_excuses_every_miss(risus):
    for _ in range(3):
        await risus.story_round(risus.bob)
    await risus.gm.tap(await risus.rule("/excuse Ann"), "them all")
    assert (await risus.seat(risus.ann)).step == 0


async def test_a_whisper_that_waits_for_a_tap_is_no_silence(risus):
    await risus.ann.say(risus.group, "/whisper Mirel the boy is lying")
    await risus.story_round(risus.bob)
    assert (await risus.seat(risus.ann)).step == 0


async def test_talk_of_being_somewhere_until_a_day_is_offered_as_leave(risus):
    await risus.ann.tap(await risus.ann.say(risus.group, "(camping til sunday guys)"), "🌴")
    assert (await risus.seat(risus.ann)).away


@pytest.mark.parametrize(
    ("fight", "post"),
    [
        ("/fight Robot, Orc", "Grolfnar reads the loader its rights."),
        ("/fight Robot", "Grolfnar throws himself into a sulk, true poet that he is."),
    ],
)
async def test_an_enemys_cliche_or_ones_own_is_enough_for_a_guess_and_the_board_shows_it(risus, fight, post):
    await risus.rule("/npc Robot: Mad loader 4", "/npc Orc: Brute 3", fight)
    assert "Attack → Robot" in await risus.ann.say(risus.group, post)
    await risus.stage.advance(minutes=1)
    assert "unless they confirm: Grolfnar" in risus.group.board.text


@pytest.mark.parametrize("opens", [True, False])
async def test_an_unopened_whisper_is_offered_again_once_at_its_readers_next_post(risus, opens):
    await risus.rule("/whisper Ann The boy saw you.")
    if opens:
        await risus.ann.tap(risus.group, "Open · Grolfnar")
    told = await risus.ann.say(risus.group, "Grolfnar lights his pipe.")
    assert not told if opens else "The boy saw you" in await risus.ann.tap(told, "Open")
    assert not await risus.ann.say(risus.group, "Grolfnar walks on.")


async def test_a_plan_in_prose_says_that_it_holds_only_part(rw):
    await rw.rw_turn()
    assert "all of your words" in await rw.bob.say(rw.group, "/plan I draw the rifle, then shoot the raider")


async def test_a_newcomers_sheet_under_the_wrong_command_is_offered_as_one(risus):
    eve = risus.stage.person("Eve")
    await eve.tap(await eve.say(risus.group, "/sheet Bran: Warrior 4, Smith 3"), "Send")
    assert (await risus.game()).applicants


@pytest.mark.parametrize("exposed", [True, False])
def test_a_shot_from_behind_something_asks_for_cover_only_where_there_is_some(exposed):
    scene = Scene("Дарима", {}, {"e": "Хунхуз"}, exposed=exposed)
    assert read_deed("Дарима прячется за лиственницу и стреляет в хунхуза", scene).intent.cover != exposed


def test_tearing_a_bandage_open_is_no_flight():
    assert not read_deed("Анна рвёт зубами пакет и перевязывает его", Scene("Анна", {}, {"e": "Хунхуз"}))


async def test_stepping_back_from_a_fight_that_one_refuses_is_no_flight(risus):
    await risus.rule("/npc Леший: Brute 3", "/fight Леший")
    await risus.ann.say(risus.group, "Grolfnar не нападает — он отступает за берёзу и глядит на Mirel.")
    assert [intent.kind for intent in (await risus.party()).battle.heard.values()] == ["defend"]


async def test_news_of_somebody_else_offers_the_gm_no_leave(risus):
    assert not await risus.rule("(он мне написал, в командировке до среды)")


async def test_a_long_recap_folds_all_but_its_end_and_its_whispers(risus):
    await risus.ann.say(risus.group, "Grolfnar sleeps.")
    await risus.rule("/whisper Ann The boy saw you.", *(f"The bell tolls {n} times." for n in range(20)))
    (recap,) = await risus.ann.say(risus.group, "/recap")
    fold, *_ = (each for each in recap.entities if each["type"] == "expandable_blockquote")
    end = len(recap.text.encode("utf-16-le")[: 2 * (fold["offset"] + fold["length"])].decode("utf-16-le"))
    assert "tolls 0 " in recap.text[:end] and "tolls 13 " in recap.text[:end]
    assert "tolls 14 " in recap.text[end:] and "The boy saw you" in recap.text[end:]
