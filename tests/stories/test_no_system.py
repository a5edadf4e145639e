"""A game in which the GM is the rules."""

import re

import pytest

from tests.stories.tables import seated


def total(replies):
    return int(re.findall(r"= (-?\d+)", replies.text)[0])


@pytest.mark.parametrize(
    ("named", "title", "base"),
    [
        ("dnd Curse of Strahd", "Curse of Strahd", "1d20"),
        ("fate", "Friends", "4dF"),
        ("словеска", "Friends", "1d20"),
    ],
)
async def test_another_systems_name_starts_it_and_says_what_the_bot_will_not_do(stage, named, title, base):
    gm = stage.person("Greta")
    group = await stage.group(by=gm)
    assert "judge no hit" in await gm.say(group, f"/newgame {named}")
    game = await stage.game(group)
    assert (game.system, game.title, str(game.settings.base_roll)) == ("free", title, base)


async def test_a_sheet_is_kept_as_written_with_its_counters_as_they_stand(stage):
    table = await seated(stage, "free")
    assert "HP 28 → 24/28" in await table.ann.say(table.group, "/set HP -4")
    await table.rule("/set Thorin HP +1")
    assert "dwarf fighter\nHP 25/28, Athletics +5\nAxe 1d20+5, 1d8+3" in await table.ann.say(
        table.group, "/sheet"
    )
    assert "for the GM to allow" in await table.bob.say(table.group, "/set Thorin HP -9")
    await table.confirm("/undo")
    assert (await table.sheet(table.ann)).counter("HP").value == 24


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("/roll Axe", "1d20+5"),
        ("/roll axe damage", "1d8+3"),
        ("/roll Athletics adv", "2d20kh1"),
        ("I heave. [[Athletics]]", "1d20+5"),
        ("I heave. [[2d6+1]]", "2d6+1"),
    ],
)
async def test_what_a_sheet_names_can_be_rolled(sqlite_stage, typed, dice):
    table = await seated(sqlite_stage, "free")
    assert dice in await table.ann.say(table.group, typed)


async def test_dropped_dice_are_struck_through_and_the_answer_ends_in_the_total(stage):
    person = stage.person("Ann")
    (answer,) = await person.say(person.private, "/roll 4d6kh3")
    faces = sorted(map(int, re.search(r"\((.*)\)", answer.text)[1].split()))
    assert answer.text.endswith(f"= {sum(faces[1:])}")
    assert [entity["type"] for entity in answer.entities].count("strikethrough") == 1


async def test_a_check_has_a_target_or_the_games_bands(stage):
    table = await seated(stage, "free")
    await table.rule("/check Thorin Athletics 15")
    rolled = await table.ann.say(table.group, "/roll Athletics")
    assert ("succeeds" if total(rolled) >= 15 else "fails") in rolled
    await table.rule("/patch base_roll 2d6", "/patch bands 6- miss, 7-9 mixed, 10+ hit")
    rolled = await table.bob.say(table.group, "/roll Athletics")
    assert (
        "2d6-1" in rolled
        and ("miss" if total(rolled) < 7 else "mixed" if total(rolled) < 10 else "hit") in rolled
    )


ORDERS = "/orders if HP < 5: falls back\nin a fight: attacks the nearest enemy [[Axe]] [[1d8+3]]\nkeeps watch"


async def test_a_silent_character_does_the_first_line_that_applies(stage):
    table = await seated(stage, "free")
    await table.ann.say(table.group, ORDERS)
    silent = await table.story_round(table.bob)
    assert "Thorin: keeps watch" in silent and "line 3" in silent
    await table.ann.say(table.group, "Sorry. Thorin yawns.")
    await table.rule("/fight Goblin; order Thorin, Mirel, Goblin")
    silent = await stage.to_next_deadline()
    assert "attacks the nearest enemy" in silent and "1d20+5" in silent and "1d8+3" in silent
    assert "Mirel defends" in await stage.to_next_deadline()
    await table.ann.say(table.group, "/set HP 4")
    await table.rule("The goblin stabs.")
    assert "Thorin: falls back" in await table.ann.say(table.group, "/pass")


async def test_a_post_ends_a_turn_and_the_gm_ends_the_fight(stage):
    table = await seated(stage, "free")
    await table.rule("/npc Goblin: HP 7/7", "/fight Goblin x2; sides")
    assert not await table.bob.say(table.group, "Mirel mutters a spell.")
    assert (await table.ann.say(table.group, "Thorin swings. [[Axe]]")).notified == {"Greta"}
    assert (await table.rule("The goblins stab back.")).notified == {"Ann", "Bob"}
    await table.rule("/set Goblin A out")
    assert "The fight is over" in await table.rule("/set Goblin B out")


async def test_initiative_is_rolled_where_the_gm_asks_for_it(stage):
    table = await seated(stage, "free")
    await table.rule("/fight Wolf; initiative")
    rolled = [fighter.initiative for fighter in (await table.fight()).fighters]
    assert len(rolled) == 3 and rolled == sorted(rolled, reverse=True)


async def test_an_enemys_numbers_stay_with_the_gm(stage):
    table = await seated(stage, "free")
    await table.gm.say(table.gm.private, "/npc Goblin: HP 731/977")
    await table.rule("/fight Goblin")
    await table.gm.say(table.gm.private, "/set Goblin HP -1")
    for command in ("/sheet Goblin", "/status", "/recap 50", "/export json", "/export"):
        answer = await table.ann.say(table.group, command)
        assert "/977" not in answer and not any(b"/977" in file.content for file in answer.files)
    assert "/977" not in table.group.text


async def test_the_ladder_takes_nothing_off_the_dice_unless_the_gm_says_so(sqlite_stage):
    table = await seated(sqlite_stage, "free")
    await table.rule("/set Thorin step 4")
    assert "1d20+5 " in await table.ann.say(table.group, "/roll Axe")
    await table.rule("/patch absence_ladder move wasting", "/set Mirel step 2")
    assert "1d20+5-1 " in await table.bob.say(table.group, "/roll Arcana")


async def test_a_split_party_absence_and_the_chronicle_work(stage):
    table = await seated(stage, "free", players=3)
    await table.players[2].say(table.group, "/away")
    await table.rule("/split Scouts: Mirel", "/fight Scouts: Wolf")
    await table.bob.say(table.group, "Mirel throws a spark.")
    await table.ann.say(table.group, "Thorin waits.")
    assert [bool(party.battle) for party in (await table.game()).parties] == [False, True]
    (book,) = (await table.rule("/export")).files
    assert all(words in book.content.decode() for words in ("Mirel throws a spark.", "Thorin waits.", "Wolf"))


async def test_commands_that_mean_nothing_here_are_not_offered(stage):
    table = await seated(stage, "free")
    offered = (await table.rule("/help")).text.split()
    offered += [f"/{each['command']}" for each in stage.telegram.menu(table.group.chat, table.gm.user)]
    assert "/fight" in offered and not {"/attack", "/odds", "/plan", "/rest", "/advance"} & set(offered)
    assert "a move is a post" in await table.ann.say(table.group, "/attack Orc")


PASTED = """Лиара
Эльф, волшебник 3 ур.
ИНТ 17 (+3) МДР 12 (+1) ЛОВ 8 (-1)
Хиты: 17
Спасброски: Инт +5, Мдр +3
Кинжал +4 1к4+2, Коварство 2к6
Ячейки: 1 ур 4/4, 2 ур 2/2"""


async def test_a_pasted_sheet_is_used_in_its_players_own_words(sqlite_stage):
    table, eve = await seated(sqlite_stage, "free"), sqlite_stage.person("Eve")
    await eve.say(table.group, f"/join {PASTED}")
    await table.rule("/approve")
    for typed, meant in {
        "/roll инт": "1d20+3 ",
        "/roll инт спасбросок": "1d20+5 ",
        "/roll спас мудрости": "1d20+3 ",
        "/roll мудрость пом": "2d20kl1",
        "/roll 2к6+лов залп": "2d6-1 ",
        "/roll залп +инт": "1d20+3 ",
        "/roll инт+1": "1d20+3+1 ",
        "/roll кинжал урон + коварство": "1d4+2+2d6 ",
        "/set хп -10": "Хиты 17 → 7",
        "/set -2": "Хиты 7 → 5",
        "/set 2 ур -1": "2 ур 2 → 1/2",
    }.items():
        assert meant in await eve.say(table.group, typed), typed
    assert "cannot tell" in await table.rule("/set Лиара 7 8 9")


async def test_damage_answers_no_check_and_a_check_in_a_fight_is_rolled_at_the_deadline(sqlite_stage):
    table = await seated(sqlite_stage, "free")
    await table.rule("/fight Гоблин х2 хп 7", "/check Thorin 13")
    assert len((await table.fight()).fighters) == 4
    await table.ann.say(table.group, "/roll Axe damage")
    assert (await table.game()).calls
    await sqlite_stage.to_next_deadline()
    assert not (await table.game()).calls
