"""The real process, when its database fails under it."""

import asyncio
import resource
import signal
from contextlib import asynccontextmanager, suppress

import pytest
from yarl import URL

from bot.store.database import connect, sqlite_path
from tests.postgres import execute
from tests.waiting import until

on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)

NO_SPACE = """
CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device'; END $$;
CREATE TRIGGER no_space BEFORE INSERT ON log EXECUTE FUNCTION no_space();
"""


@asynccontextmanager
async def cable(url):
    """A way to Postgres that passes nothing, and reports nothing, while `plugged` is clear."""
    plugged, target = asyncio.Event(), URL(url)
    plugged.set()

    async def pump(reader, writer):
        with suppress(ConnectionError):
            while (data := await reader.read(1 << 16)) and await plugged.wait():
                writer.write(data)
        await plugged.wait()
        writer.close()

    async def join(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(target.host, target.port)
        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))

    server = await asyncio.start_server(join, "127.0.0.1", 0)
    yield str(target.with_port(server.sockets[0].getsockname()[1])), plugged
    server.close()


async def talk(world, chat, people):
    for person in people[1:]:
        world.post(chat, person)
        world.roll(chat, person)
    await asyncio.sleep(0.01)


@on_postgres
async def test_postgres_crashes_and_comes_back(world, postgres):
    await world.start()
    table = await world.table()
    await talk(world, *table)
    await asyncio.to_thread(postgres.stop)
    try:
        await talk(world, *table)
        await world.bot.becomes("database_unreachable")
    finally:
        await asyncio.to_thread(postgres.start)
    await world.bot.becomes("active")
    assert await world.audit() == 0
    assert "Cannot use Postgres" in world.bot.log and "Traceback" not in world.bot.log


@on_postgres
async def test_postgres_is_silently_unreachable_for_a_while(world):
    async with cable(world.database_url) as (url, plugged):
        await world.start(DATABASE_URL=url)
        table = await world.table()
        await talk(world, *table)
        plugged.clear()
        await talk(world, *table)
        await world.bot.becomes("database_unreachable")
        plugged.set()
        await world.bot.becomes("active")
        assert await world.audit() == 0
        await world.bot.end()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="limits a running process, which needs Linux")
async def test_the_disk_is_full_and_then_room_is_made(world):
    await world.start()
    table = await world.table()
    on_sqlite = sqlite_path(world.database_url)
    unlimited = resource.RLIM_INFINITY
    if on_sqlite:
        resource.prlimit(world.bot.pid, resource.RLIMIT_FSIZE, (1 << 15, unlimited))
    else:
        execute(world.database_url, NO_SPACE)
    await talk(world, *table)
    await until(lambda: world.bot.log.count("Trying again") >= 2)
    if on_sqlite:
        resource.prlimit(world.bot.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    else:
        execute(world.database_url, "DROP FUNCTION no_space CASCADE")
    await world.bot.becomes("active")
    assert await world.audit() == 0


async def test_a_corrupt_game_is_rebuilt_or_else_harms_no_other(world):
    await world.start()
    (mended, (_, ann, _)), (lost, (_, bob, _)) = await world.table(), await world.table()
    await world.bot.end(signal.SIGTERM)
    async with connect(world.database_url) as database:
        await database.fetch("UPDATE games SET state = substr(state, 1, 40)")
        await database.fetch("DELETE FROM log WHERE game_id = 2 AND version = 1")
    world.skip(24 * 3600)
    await world.start()
    told = len(world.said(lost))
    world.telegram.say(lost, bob, "/status")
    await world.answered(mended, world.roll(mended, ann))
    await until(lambda: len(world.said(lost)) > told)
    assert "Game 1 was damaged and has been rebuilt" in world.bot.log
    assert "Game 2 is damaged" in world.bot.log
    assert await world.bot.status() == "active"


async def test_a_standby_takes_over_from_a_killed_process(world):
    first = await world.start()
    table = await world.table()
    await world.spawn().becomes("standby")
    await talk(world, *table)
    await first.end()
    await world.bot.becomes("active", seconds=15)
    await talk(world, *table)
    assert await world.audit() <= 1
    assert not any(refusal.code == 409 for refusal in world.telegram.refusals)


@on_postgres
async def test_a_frozen_process_is_replaced_and_only_stands_by_when_it_wakes(world):
    frozen = await world.start()
    table = await world.table()
    await world.spawn().becomes("standby")
    await talk(world, *table)
    frozen.send(signal.SIGSTOP)
    await world.bot.becomes("active", seconds=15)
    await talk(world, *table)
    await world.quiet()
    said = world.said(table[0])
    frozen.send(signal.SIGCONT)
    await frozen.becomes("standby")
    assert world.said(table[0]) == said
    assert await world.audit() <= 1
