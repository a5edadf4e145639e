"""Thousands of games: a few are played through the real bot, and copied with new people and dice."""

import itertools
import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from bot.sandbox.api import Chat, Message, User
from bot.sandbox.stage import OPENING, Stage
from bot.store.database import connect
from bot.store.documents import pack
from bot.store.models import TABLES, Boards, Games, Installation, Log, Members, Memos, People, Posts
from bot.store.rows import checksum
from bot.store.schema import migrate
from tests.faults.world import SHEETS

DEADLINE = OPENING.replace(hour=21).timestamp()
PLAYERS = ("Ann", "Bob", "Cat", "Dan")
PROSE = "The rain has not let up since the ford, and nobody has said a word about the lights. " * 5
# Of every 25 games, 20 are due at 21:00, and 4 of those are in fights.
MIX = [
    *[("risus", "story"), ("rw", "story")] * 8,
    *[("risus", "fight"), ("rw", "fight")] * 2,
    *[("risus", "later"), ("rw", "later")] * 2,
    ("risus", "later"),
]


@dataclass
class Table:
    kind: str
    game_id: int
    chat: Chat
    players: list[User]


async def _play(stage, system, kind):
    gm, *players = people = [stage.person(name) for name in ("Gwen", *PLAYERS)]
    group = await stage.group(by=gm)
    sheet, enemy = SHEETS[system]
    await gm.say(group, f"/newgame {system} The Long Road")
    for player in players:
        await player.say(group, f"/join {sheet.format(name=player.name)}")
    hour = "23:00" if kind == "later" else "21:00"
    for line in (f"/npc {enemy}", f"/schedule daily {hour} UTC", "/begin all", PROSE):
        await gm.say(group, line)
    if kind == "fight":
        await gm.say(group, "/fight Ann, Bob, Cat, Dan vs Orc x3")
    for player in players[:2] if kind != "later" else ():
        await player.say(group, "/pass" if kind == "fight" else PROSE)
    (party,) = (await stage.game(group)).parties
    assert bool(party.battle) == (kind == "fight") and (party.deadline == DEADLINE) == (kind != "later")
    return group.chat.id, [person.id for person in people]


async def _originals(folder):
    """Each kind's chat, people and rows, as they stand a few minutes before the deadline."""
    url = f"sqlite://{folder}/originals.sqlite3"
    async with Stage(url, start=OPENING - timedelta(hours=1)) as stage:
        played = {key: await _play(stage, *key) for key in dict.fromkeys(MIX)}
        await stage.advance_to(DEADLINE - 300)
        assert stage.problems == []
    async with connect(url) as database:
        rows = {table: await database.select(table, "true ORDER BY id") for table in TABLES}
    originals = {}
    for key, (chat_id, people) in played.items():
        (game,) = (row for row in rows[Games] if row["chat_id"] == chat_id)
        own = {
            table: [r for r in rows[table] if r["game_id"] == game["id"]] for table in (Log, Posts, Members)
        }
        own[Games] = [game]
        own[Boards] = [row for row in rows[Boards] if row["id"] == game["id"]]
        own[People] = [row for row in rows[People] if row["id"] in people]
        own[Memos] = [row for row in rows[Memos] if row["chat_id"] == chat_id and row["game_id"] is None]
        originals[key] = (chat_id, people, own)
    return originals


def _copy(table, row, renamed, game_id, board, serial):
    def swapped(value):
        if isinstance(value, str):
            return re.sub(r"-?\d{10,13}", lambda found: str(renamed.get(int(found[0]), found[0])), value)
        return renamed.get(value, value)

    row = {column: swapped(value) for column, value in row.items()}
    if table in (Log, Posts):
        return row | {"id": next(serial), "game_id": game_id}
    if table is Members:
        return row | {"id": f"{game_id}:{row['user_id']}", "game_id": game_id}
    if table is Games:
        return row | {"id": game_id, "seed": f"{game_id:032x}", "checksum": checksum(row["state"])}
    return row | {"id": game_id, "message_id": board.id} if table is Boards else row


async def populate(url, telegram, folder, count):
    originals, tables, serial = await _originals(folder), [], itertools.count(1)
    async with connect(url, query_seconds=None) as database:
        await migrate(database)
        batch = defaultdict(list)
        for game_id, key in zip(range(1, count + 1), itertools.cycle(MIX)):
            old_chat, old_people, own = originals[key]
            gm, *players = people = [telegram.user(name) for name in ("Gwen", *PLAYERS)]
            chat = telegram.group("Friends", gm)
            board = telegram.post(Message(chat, telegram.bot, int(DEADLINE - 300), "board"))
            renamed = {old_chat: chat.id} | {old: new.id for old, new in zip(old_people, people, strict=True)}
            for table, rows in own.items():
                batch[table] += [_copy(table, row, renamed, game_id, board, serial) for row in rows]
            tables.append(Table(key[1], game_id, chat, players))
            if game_id % 200 == 0 or game_id == count:
                async with database.transaction() as transaction:
                    while batch:
                        await transaction.put(*batch.popitem())
        await database.put(Installation, [{"id": 1, "term": 1, "heard_at": None, "last_game_id": count}])
        await database.fetch("ANALYZE")
    telegram.updates.drop()
    return tables


async def lengthen_log(url, game_id, length):
    """With copies of its last row that change nothing."""
    async with connect(url, query_seconds=None) as database, database.transaction() as transaction:
        (last,) = await transaction.select(Log, "game_id = $1 ORDER BY version DESC LIMIT 1", game_id)
        top = await transaction.value("SELECT max(id) FROM log")
        versions = range(last["version"] + 1, length)
        await transaction.put(Log, [last | {"id": top + v, "version": v, "diff": pack([])} for v in versions])
        await transaction.fetch("UPDATE games SET version = $1 WHERE id = $2", length - 1, game_id)


async def add_idle_games(database, total):
    """Copies of the first game, due on the days to come."""
    (first,) = await database.select(Games, "id = 1")
    for start in range(await database.value("SELECT max(id) FROM games") + 1, total + 1, 5000):
        ids = range(start, min(start + 5000, total + 1))
        later = [first | {"id": n, "chat_id": -n, "due_at": int(DEADLINE) + (2 + n % 7) * 86400} for n in ids]
        await database.put(Games, later)
    await database.fetch("ANALYZE")
