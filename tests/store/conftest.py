import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.store.database import connect
from bot.store.records import Entry, Post
from bot.store.schema import migrate
from bot.store.store import Store
from bot.store.work import Work
from scheduler.clock import ManualClock

CHAT = -1_002_000_000_001
ANN, BOB = 7_000_000_001, 7_000_000_002
ENTRY = Entry(ANN, {"do": "something"}, [[6, 4]], [{"kind": "done"}])
AWKWARD = "NUL \0, a lone surrogate \ud83d, 'quotes', $1 and кириллица"


@asynccontextmanager
async def opened(url):
    async with connect(url) as database:
        await migrate(database)
        store = Store(database, ManualClock(1_800_000_000))
        await store.take_over()
        committing = asyncio.create_task(store.run())
        try:
            yield store
        finally:
            committing.cancel()
            await asyncio.wait([committing])


@asynccontextmanager
async def working(store):
    work = Work(store)
    yield work
    await store.commit(work.changes)


async def new_game(store, state=0, chat_id=CHAT):
    async with working(store) as work:
        return work.new_game(chat_id, 0, state, ENTRY, members=[ANN])


def post_in(game, message_id, user_id=ANN, text="text"):
    where = {"game_id": game.id, "version": game.version, "chat_id": game.chat_id, "message_id": message_id}
    return Post(**where, user_id=user_id, author=AWKWARD, kind="post", at=1, text=text)


@pytest.fixture
async def store(database_url):
    async with opened(database_url) as store:
        yield store
