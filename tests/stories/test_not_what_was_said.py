"""The bot neither does, nor tells, nor counts against anyone, something other than what was said."""

from datetime import UTC, datetime

import pytest

from bot.reading.away import read_absence
from tests.stories.tables import seated


@pytest.fixture
async def risus(sqlite_stage):
    return await seated(sqlite_stage)


@pytest.fixture
async def fight(risus):
    await risus.rule("/set Grolfnar name Зойка", "/npc Утопленник: Хватка 4", "/npc Боцман: Багор 3")
    await risus.rule("/fight Утопленник, Боцман")
    return risus


async def stated(table):
    return (await table.party()).battle.heard.get((await table.seat(table.ann)).id)


@pytest.mark.parametrize(
    ("post", "offer"),
    [
        ("Зойка целится из винтовки в утопленника но пока не стреляет", "Only defend"),
        ("Зойка кричит: — Не стреляйте в него! — и встаёт между ними", "Only defend"),
        ("Зойка прячется под стол", "Only defend"),
        ("Зойка, глядя утопленнику в глаза, читает отходную. Атакую его", "Attack → Утопленник"),
        (
            "Зойка боцмана не трогает, живая душа. Хватает утопленника и швыряет об якорь",
            "Attack → Утопленник",
        ),
        ("Зойка не стреляет в боцмана, она целится в утопленника", "Attack → Утопленник"),
        ("Зойка хватает боцмана за бороду и швыряет об палубу", "I read that as: ⚔️ Attack → Боцман"),
    ],
)
async def test_the_offer_is_of_what_the_post_says(fight, post, offer):
    assert offer in await fight.ann.say(fight.group, post)


async def test_holding_fire_takes_a_stated_attack_back(fight):
    await fight.ann.say(fight.group, "Зойка бьёт утопленника")
    await fight.ann.say(fight.group, "Боцмана она не трогает")
    assert (await stated(fight)).kind == "attack"
    await fight.ann.say(fight.group, "Зойка держит его на мушке, но не стреляет. ждёт")
    assert (await stated(fight)).kind == "defend"


async def test_a_target_that_the_bot_picks_is_not_put_down_to_the_post(fight):
    assert "I pick the target" in await fight.ann.say(fight.group, "атакую!")
    assert "what the player's post says" not in await fight.stage.advance_to((await fight.party()).deadline)


async def test_the_words_of_a_private_check_wait_for_a_tap_after_a_whisper(risus):
    await risus.ann.say(risus.ann.private, "/whisper I want the captain's key")
    asked = await risus.gm.say(risus.gm.private, "/check Grolfnar 12 pinch the key")
    assert not (await risus.game()).calls
    await risus.gm.tap(asked, "Yes")
    assert (await risus.game()).calls


@pytest.mark.parametrize(("opening", "step"), [("/next", 0), ("/next The road forks.", 1)])
async def test_a_round_that_was_opened_without_a_word_is_nobodys_miss(risus, opening, step):
    for player in risus.players:
        await player.say(risus.group, "We walk.")
    await risus.rule(opening)
    told = await risus.stage.advance_to((await risus.party()).deadline)
    assert ("nothing to answer" in told, (await risus.seat(risus.ann)).step) == (not step, step)


async def test_less_health_is_a_wound_and_only_a_plain_number_is_the_most(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/set Vera health -2", "/set Vera health +1")
    assert "Health 2/3" in await rw.ann.say(rw.group, "/sheet")
    assert "at most 4" in await rw.rule("/set Vera health 4")


@pytest.mark.parametrize("roll", ["/roll d20+5 attack", "/roll d20+5 axe", "He swings [[Axe]]"])
async def test_an_attack_does_not_answer_a_saving_throw(free, roll):
    await free.rule("/check Thorin dex save 13")
    assert "1d20+5" in await free.ann.say(free.group, roll)
    assert [entry.chosen for entry in (await free.game()).calls[0].entries] == [None]
    await free.ann.say(free.group, "/roll d20+1 dodging")
    assert not (await free.game()).calls


@pytest.mark.parametrize(("given", "taken"), [("2 гранаты", "гранату"), ("2 arrows", "arrow")])
async def test_a_thing_in_the_singular_is_one_of_them(risus, given, taken):
    await risus.rule(f"/give Grolfnar {given}", f"/take Grolfnar {taken}")
    assert [item.count for item in (await risus.sheet(risus.ann)).items] == [1]


def test_from_friday_said_on_a_friday_begins_today():
    friday = int(datetime(2027, 4, 9, 18, tzinfo=UTC).timestamp())
    away = read_absence("с пятницы по воскресенье", friday, "UTC")
    assert (away.since, datetime.fromtimestamp(away.until, UTC).day) == (None, 12)


async def test_an_absence_that_is_still_to_come_is_repeated_with_a_new_one(risus):
    await risus.ann.say(risus.group, "/away next week")
    assert "will be away" in await risus.ann.say(risus.group, "/away 1d")


@pytest.mark.parametrize("said", ["а что мне делать? куда жать", "ой а кубы когда кидать?"])
async def test_a_question_about_how_to_play_is_no_post(risus, said):
    assert "table talk" in await risus.ann.say(risus.group, said)


async def test_a_dash_late_in_a_note_is_part_of_its_text(risus):
    await risus.rule("/note the coffin really holds a living merchant - the captain knows")
    assert "merchant - the captain" in (await risus.game()).notes[0].text
