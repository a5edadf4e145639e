"""What a table winces at: each of these once misled, lost or penalised someone."""

import asyncio
import itertools
import re

import pytest

from bot.app import Understudy
from bot.reading.settings import setting_named, with_setting
from bot.views import settings as views
from bot.views.wording import Wording, plain
from engine.settings import NEW_GAME, TABLE_SETTINGS
from engine.systems import SYSTEMS
from tests.policies.tables import phone_lines
from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("The road goes on.", "/npc Orc: Brute 9")
    return table


async def forum_text(table):
    (file,) = (await table.rule("/export bbcode")).files
    return file.content.decode()


async def test_no_undo_seats_a_player_who_has_left(table):
    await table.rule("/give Mirel Crown +1", "/give Mirel Ring +1")
    await table.ann.tap(await table.ann.say(table.group, "/leave"), "Yes")
    await table.confirm("/undo")
    await table.confirm("/undo")
    assert not (await table.sheet(table.bob)).items and await table.seat(table.ann) is None


async def test_a_group_with_nobody_in_it_has_no_rounds_until_someone_is_back(table):
    await table.rule("/split Scouts: Ann")
    await table.ann.say(table.group, "/away")
    for _ in range(3):
        assert "Scouts" not in await table.story_round(table.bob)
    await table.ann.say(table.group, "/back")
    scouts = (await table.game()).parties[1]
    assert scouts.round == 1 and scouts.deadline >= table.stage.now + 12 * 3600


async def test_a_thing_on_the_ground_lies_where_the_gm_says(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule(
        "/npc Raider: Thug 3", "/split Scouts: Ann", "/fight Gleb vs Raider", "/fight Vera vs Raider"
    )
    await table.gm.tap(await table.rule("/give ground Pistol"), "Scouts")
    await table.rule("/give ground Others: Rifle")
    lying = {p.name: [each.item.name for each in p.battle.fight.ground] for p in (await table.game()).parties}
    assert lying == {"Others": ["Rifle"], "Scouts": ["Pistol"]}


async def test_the_chronicle_files_each_post_under_its_own_group(table):
    await table.rule("/split Scouts: Ann")
    await table.bob.say(table.group, "Mirel waits.")
    await table.ann.say(table.group, "Grolfnar creeps.")
    await table.rule("/next")
    await table.bob.say(table.group, "Mirel reads.")
    await table.ann.say(table.group, "Grolfnar listens.")
    await table.rule("/merge", "/next")
    await table.ann.say(table.group, "Grolfnar reports.")
    found = re.findall(r"(?:\w+ · )?Round \d|(?:waits|creeps|reads|listens|reports)", await forum_text(table))
    headings = {post: before for before, post in itertools.pairwise(found) if "Round" not in post}
    assert headings == {
        "waits": "Others · Round 1",
        "creeps": "Scouts · Round 1",
        "reads": "Others · Round 2",
        "listens": "Scouts · Round 2",
        "reports": "Round 3",
    }


async def test_a_flight_is_not_folded_away_with_the_dice(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn(fight="/fight Raider; flee 1")
    await table.ann.say(table.group, "/flee Scout")
    assert "gets away" in re.sub(r"(?s)\[spoiler.*?\[/spoiler\]", "", await forum_text(table))


async def test_the_board_the_buttons_and_the_rules_tell_what_a_weapon_really_does(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give Vera Rifle +1", "/patch attack each")
    await table.rw_turn(
        "Vera hand 6 4", "Raider hand 5", fight="/fight Vera zone 0 vs Raider zone 1; zones 2"
    )
    assert "4+1 ✕ 5" in (await table.ann.say(table.group, "/attack")).labels
    await table.rule("/set Raider zone 0")
    assert "Rifle (1–3) reaches nobody; bare hands only: Raider" in table.group.board.text
    assert "each of them no higher" in await table.rule("/rules")


async def test_a_replacement_gets_full_notice(table):
    await table.rule("/fight Orc")
    await table.stage.advance_to((await table.party()).deadline - 600)
    await table.stage.person("Cat").tap(await table.rule("/replace Ann"), "play this")
    await table.rule("/approve all")
    assert (await table.party()).deadline >= table.stage.now + 12 * 3600


async def test_an_order_just_too_late_is_told_which_round_it_is_for(table):
    await table.rule("/npc Rat: Biter 9d2", "/fight Rat")
    assert "for the next" not in await table.bob.say(table.group, "/attack Rat Scholar")
    await table.stage.to_next_deadline()
    assert "for the next" in await table.ann.say(table.group, "/attack Rat Viking")


async def test_a_sixth_player_is_named_with_the_rest_and_is_notified(sqlite_stage):
    table = await seated(sqlite_stage, players=5)
    await sqlite_stage.person("Fay").say(table.group, "/join Lira: Bard 3")
    called = await table.rule("/approve all", "/next")
    assert "Bran, Lira" in called and len(called.notified) == 6


async def test_an_export_that_outlasts_three_starts_is_given_up(table, monkeypatch):
    begun = asyncio.Semaphore(0)

    async def endless(*_):
        begun.release()
        await asyncio.Event().wait()
        yield

    monkeypatch.setattr(Understudy, "files", endless)
    monkeypatch.setattr("bot.runtime.term.GOODBYE_SECONDS", 0)
    stage = table.stage
    stage.telegram.say(table.group.chat, table.gm.user, "/export")
    for _ in range(3):
        await begun.acquire()
        await stage._stop()
        await stage._start()
    await stage.settle()
    assert "Try /export again" in table.group.messages[-1].text


@pytest.mark.parametrize("blank", ["\u200d", "\u3164", "\u2800\u200d", "\ufe0f"])
async def test_a_name_can_be_seen(table, blank):
    await table.stage.person("Cat").say(table.group, f"/join {blank}: Thief 3")
    await table.rule(
        f"/npc {blank}: Brute 3", f"/scene {blank}", f"/say {blank}: Boo.", f"/note {blank}: Hm."
    )
    game = await table.game()
    names = [
        *(each.sheet.name for each in (*game.applicants, *game.npcs)),
        *game.met,
        *(n.title for n in game.notes),
    ]
    assert not game.scene and all(re.search("[A-Z]", name) for name in names)


async def test_no_name_turns_text_round_and_no_nul_reaches_the_book(table):
    cat = table.stage.person("C\u202eat\0")
    await cat.say(table.group, "/join Ta\u202em: Thief 3")
    await table.rule("/approve all", "/scene The\u202e mi\0ll", "/patch no\0 gods")
    await cat.say(table.group, "Tam wa\0lks on.")
    (book,) = (await table.rule("/export")).files
    assert "The mill" in book.content.decode() and not re.search("[\0\u202e]", book.content.decode())


async def test_a_russian_refusal_has_no_english_keywords(sqlite_stage):
    table = await seated(sqlite_stage, gm=sqlite_stage.person("Грета", language="ru"))
    for typed in ("/patch подсказки может", "/patch подсказки выкл", "/patch next_round завтра"):
        assert not re.search(r"(?<![/\w])[a-z_]{2,}", (await table.rule(typed)).text)


@pytest.mark.parametrize("system", ["risus", "rw", "free"])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_setting_can_be_typed_as_the_bot_shows_it(language, system):
    say, names = Wording(language), (*TABLE_SETTINGS, *SYSTEMS[system].SETTINGS)
    titles = {name: say.label(f"setting-{name}") for name in names}
    for name in names:
        for usual in views.usual_values(say, name):
            meant = with_setting(NEW_GAME, name, usual)
            typed = plain(views.setting_text(say, name, views.setting_value(meant, name)))
            for text in (typed, typed.lower().replace(":", "", 1)):
                found, value = setting_named(text, titles, views.shown_values(say))
                assert found == name and with_setting(NEW_GAME, name, value) == meant, text
    rule = f"{titles['hints']} are for the GM to give or keep"
    assert setting_named(rule, titles, views.shown_values(say)) == (None, rule)


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_over_a_quiet_week_the_bot_writes_fewer_lines_than_the_people(sqlite_stage, language):
    """Four players post a sentence each weekday. One is always late, and twice misses."""
    stage = sqlite_stage
    table = await seated(stage, players=4, gm=stage.person("Greta", language=language))
    start = len(stage.messages)
    for day in range(5):
        await table.rule("The road climbs through wet pines, and a bell rings somewhere ahead.")
        if day == 2:
            await table.rule("/check Grolfnar 10")
            await table.ann.say(table.group, "/roll Viking")
        for player in table.players[:3]:
            await player.say(table.group, "We pull our cloaks tight and walk on.")
        await stage.advance_to((await table.party()).deadline - 600)
        if day % 2 == 0:
            await table.players[3].say(table.group, "We pull our cloaks tight and walk on.")
        await stage.to_next_deadline()
    week = stage.messages[start:]
    bots = sum(phone_lines(each) for each in week if each.sender is stage.telegram.bot)
    peoples = sum(phone_lines(each) for each in week) - bots
    assert bots < peoples
