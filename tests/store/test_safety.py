"""Damage, a second process, and other versions."""

import asyncio

import asyncpg
import pytest
from tortoise.context import TortoiseContext
from tortoise.migrations.autodetector import MigrationAutodetector
from tortoise.migrations.recorder import MigrationRecorder

from bot.store.archive import Archive
from bot.store.changes import Changes
from bot.store.database import APPS, Unavailable, connect
from bot.store.documents import Damaged
from bot.store.integrity import check_games
from bot.store.lock import lock_for
from bot.store.schema import SHIPPED, TooNew, applied_migrations, migrate
from bot.store.store import Store
from tests.store.conftest import CHAT, ENTRY, new_game, working


async def played_game(store):
    game = await new_game(store, {"dice": 4})
    async with working(store) as work:
        return work.save_game(game, {"dice": 3}, ENTRY, due_at=None)


async def verdicts(store):
    return [(verdict.state_is_sound, verdict.log_fault) async for verdict in check_games(store.database)]


@pytest.mark.parametrize("damage", ["'{half'", "replace(state, '3', '9')"])
async def test_a_damaged_state_is_rebuilt_from_the_log(store, damage):
    game = await played_game(store)
    assert await verdicts(store) == [(True, None)]
    await store.database.fetch(f"UPDATE games SET state = {damage}")
    assert await Archive(store.database).game(game.id) == game
    assert await verdicts(store) == [(False, None)]


async def test_a_game_beyond_repair_spoils_no_other_in_its_chat(store):
    lost, sound = await played_game(store), await played_game(store)
    await store.database.fetch("UPDATE games SET state = '' WHERE id = $1", lost.id)
    await store.database.fetch("DELETE FROM log WHERE game_id = $1 AND version = 0", lost.id)
    first, second = await Archive(store.database).games_in(CHAT)
    assert second == sound
    with pytest.raises(Damaged):
        _ = first.state
    assert await verdicts(store) == [(False, "log row 0 is missing"), (True, None)]


async def test_a_log_that_ends_in_another_state_is_noticed(store):
    await played_game(store)
    await store.database.fetch("UPDATE log SET diff = replace(diff, '3', '2') WHERE version = 1")
    assert await verdicts(store) == [(True, "it ends in another state")]


async def test_one_process_holds_the_lock_at_a_time(database_url):
    first, second = lock_for(database_url), lock_for(database_url)
    assert await first.acquire()
    assert not await second.acquire()
    first.release()
    while not await second.acquire():
        pass
    second.check()
    second.release()


async def test_a_process_that_was_taken_over_cannot_commit(store, database_url):
    async with connect(database_url) as database:
        stale = Store(database, store.clock)
        await stale.take_over()
        await store.take_over()
        commit = asyncio.create_task(stale.commit(Changes()))
        with pytest.raises(Unavailable, match="taken over"):
            await stale.run()
        assert commit.cancel()


async def test_a_crash_between_a_migration_and_its_record_does_not_break_the_next_start(
    database_url, monkeypatch
):
    async def crash(*_):
        raise OSError("power cut")

    with monkeypatch.context() as patch, pytest.raises(Unavailable):
        patch.setattr(MigrationRecorder, "record_applied", crash)
        async with connect(database_url) as database:
            await migrate(database)
    async with connect(database_url) as database:
        await migrate(database)
        assert await applied_migrations(database) == SHIPPED


async def test_a_database_from_a_newer_version_is_refused(store):
    await store.database.fetch("UPDATE tortoise_migrations SET name = '9999_future' WHERE name LIKE '0001%'")
    with pytest.raises(TooNew, match="9999_future"):
        await migrate(store.database)


async def test_the_migrations_match_the_models():
    async with TortoiseContext() as context:
        await context.init({"connections": {"default": "sqlite://:memory:"}, "apps": APPS})
        assert await MigrationAutodetector(context.apps, APPS).changes() == []


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_process_frozen_within_a_commit_does_not_block_its_successor(store, database_url):
    frozen = await asyncpg.connect(database_url)
    await frozen.execute("BEGIN; UPDATE installation SET heard_at = 1")
    await frozen.prepare("SELECT 1")  # half a query, during which no timeout of the server's runs
    try:
        async with asyncio.timeout(30):
            await store.take_over()
    finally:
        frozen.terminate()
    assert store.heard_at != 1


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_process_frozen_while_renewing_loses_the_lock(database_url):
    first, second = lock_for(database_url, idle_seconds=1), lock_for(database_url)
    assert await first.acquire()
    renewal = first.renew()
    try:
        renewal.send(None)  # it runs until it first waits for the server, and never again
        async with asyncio.timeout(30):
            while not await second.acquire():  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        second.check()
    finally:
        renewal.close()
        first.release()
        second.release()
