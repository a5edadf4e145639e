"""Every later version must open the databases and backups that earlier ones wrote."""

import json
import shutil
from pathlib import Path

import pytest

from bot.sandbox.api import Button, Chat, User
from bot.sandbox.cast import Group, Person
from bot.sandbox.stage import Stage
from bot.service.codec import game_of
from bot.store.backup import restore
from bot.store.database import connect, sqlite_path
from bot.store.integrity import check_games

FORMATS = sorted((Path(__file__).parents[1] / "data/saved").iterdir())
SYSTEMS = {"format-1": {"risus", "rw"}, "format-2": {"risus", "rw", "free"}}
# Two games that release 1.0 played to mid-fight, and buttons that it had on screen, all still live.
OLD = Path(__file__).parents[1] / "data/buttons"
OLD_BUTTONS = json.loads((OLD / "buttons.json").read_text("utf-8"))


def recall(stage, stored):
    """Give a new stand-in the group and the people that a saved game remembers."""
    game, telegram = game_of(stored), stage.telegram
    users = [User(person.user, person.name) for person in (*game.gms, *(seat.player for seat in game.seats))]
    telegram.users |= {user.id: user for user in users}
    statuses = {user.id: "member" for user in users} | {telegram.bot.id: "administrator"}
    telegram.chats[stored.chat_id] = chat = Chat(stored.chat_id, "supergroup", "Friends", statuses=statuses)
    return Group(stage, chat), Person(stage, users[0])


async def play_on(url, folder):
    async with Stage(url) as stage:
        stage.telegram.updates.push_raw({"update_id": 2_000_000_000})  # past the ids that the inbox remembers
        saved = await stage.runtime.archive.games([1, 2, 3])
        tables = [recall(stage, stored) for stored in saved]
        assert {game_of(stored).system for stored in saved} == SYSTEMS[folder.name]
        for stored, (group, gm) in zip(saved, tables, strict=True):
            fight = game_of(stored).parties[0].battle.fight
            assert await gm.say(group, "/log")
            await stage.advance(days=3)
            battle = (await stage.game(group)).parties[0].battle
            assert battle is None or battle.fight != fight
            (book,) = (await gm.say(group, "/export")).files
            assert "Дождь не стихает. 🌧" in book.content.decode()
            assert ("takes silver" in book.content.decode()) == (folder.name != "format-1")
    assert stage.problems == []
    async with connect(url) as database:
        assert [verdict.is_sound async for verdict in check_games(database)] == [True] * len(saved)


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
async def test_a_saved_database_opens_and_its_fights_go_on(folder, sqlite_url):
    shutil.copy(folder / "understudy.sqlite3", sqlite_path(sqlite_url))
    await play_on(sqlite_url, folder)


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
async def test_a_saved_backup_restores_and_its_fights_go_on(folder, database_url):
    await restore(database_url, folder / "backup.jsonl.gz", lambda *_: None, replace=False)
    await play_on(database_url, folder)


async def test_a_game_of_format_1_keeps_its_rules_and_its_gm_is_offered_the_new_one_once(sqlite_url):
    shutil.copy(FORMATS[0] / "understudy.sqlite3", sqlite_path(sqlite_url))
    async with Stage(sqlite_url) as stage:
        stage.telegram.updates.push_raw({"update_id": 2_000_000_000})
        (stored,) = [
            each for each in await stage.runtime.archive.games([1, 2]) if game_of(each).system == "rw"
        ]
        (group, gm), (npc, *_) = recall(stage, stored), game_of(stored).npcs
        assert (game_of(stored).parties[0].battle.fight.terms.side_turns, npc.temper.wits) == (0, "cunning")
        offers = []
        for _ in range(2):
            (question,) = await gm.say(group, "/endfight")
            await gm.press(question, question.buttons[0])
            for command in ("/heal", "/rest"):
                await gm.say(group, command)
            started = await gm.say(group, f"/fight {npc.sheet.name}")
            offers += [(m, b) for m in started for b in m.buttons if "side_turns" in b.data]
            assert (await stage.game(group)).parties[0].battle.fight.terms.side_turns == 0
        (offer,) = offers
        await gm.press(*offer)
        assert (await stage.game(group)).parties[0].battle.fight.terms.side_turns == 3


@pytest.mark.parametrize("old", OLD_BUTTONS, ids=lambda old: old["data"])
async def test_a_button_that_release_1_0_left_on_screen_still_works(sqlite_url, old):
    await restore(sqlite_url, OLD / "backup.jsonl.gz", lambda *_: None, replace=False)
    async with Stage(sqlite_url) as stage:
        stage.telegram.updates.push_raw({"update_id": 2_000_000_000})
        saved = await stage.runtime.archive.games([1, 2])
        group, gm = {stored.id: recall(stage, stored) for stored in saved}[old["game"]]
        (message,) = await gm.say(group, "/help roll")
        (before,) = await stage.runtime.archive.games([old["game"]])
        tapper = Person(stage, stage.telegram.users[old["user"]])
        await tapper.press(message, Button(old["label"], old["data"]))
        (after,) = await stage.runtime.archive.games([old["game"]])
    assert after.version > before.version and stage.problems == []
