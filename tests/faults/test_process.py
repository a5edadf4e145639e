"""The real process: starting, stopping, and Telegram at its worst."""

import asyncio
import signal
import socket

import pytest

from bot.sandbox.stage import OPENING
from bot.store.database import connect
from bot.store.schema import migrate
from tests.postgres import free_port
from tests.transport.conftest import on_sqlite_only
from tests.waiting import until

HOUR = 3600


async def last_words(world, **settings):
    bot = world.spawn(**settings)
    await until(lambda: bot.exit_code is not None)
    assert bot.exit_code == 1 and len(bot.log.splitlines()) == 1, bot.log
    return bot.log


@on_sqlite_only
async def test_what_cannot_work_gets_one_sentence_on_what_to_do(world):
    nowhere = f"127.0.0.1:{free_port()}"
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        hook = {"WEBHOOK_URL": "https://example.org", "WEBHOOK_SECRET": "s", "WEBHOOK_LISTEN": port}
        for settings, advice in [
            ({"BOT_TOKEN": ""}, "get a token from @BotFather"),
            ({"BOT_TOKEN": "1:hunter2"}, "Telegram rejected BOT_TOKEN"),
            ({"TELEGRAM_API_URL": f"http://{nowhere}"}, "check the network"),
            ({"DATABASE_URL": f"postgres://ann:hunter2@{nowhere}/games"}, "check that the server is running"),
            ({"DATABASE_URL": f"{world.database_url}/below/a/file"}, "check that its folder is writable"),
            ({"STATUS_LISTEN": port}, "set STATUS_LISTEN"),
            (hook, "set WEBHOOK_LISTEN"),
        ]:
            sentence = await last_words(world, **settings)
            assert advice in sentence and "hunter2" not in sentence


async def test_a_database_from_a_newer_version_is_refused_plainly(world):
    async with connect(world.database_url) as database:
        await migrate(database)
        await database.fetch("UPDATE tortoise_migrations SET name = '9999_future' WHERE name LIKE '0001%'")
    assert "newer version of Understudy" in await last_words(world)


async def test_sigterm_in_mid_play_ends_cleanly_and_repeats_nothing(world):
    await world.start(THINKING_WORKERS="1")
    chat, (_, ann, _) = await world.table()
    for _ in range(2):
        marks = [world.roll(chat, ann) for _ in range(4)]
        await world.answered(chat, marks[0])
        await world.bot.end(signal.SIGTERM)
        assert world.bot.exit_code == 0
        assert world.bot.log.endswith("Stopped.\n") and "Traceback" not in world.bot.log
        await world.start()
    assert await world.audit() == 0


async def test_a_six_hour_outage_across_the_deadline_costs_nobody_a_miss(world):
    await world.start()
    chat, (gm, ann, _) = await world.table(schedule="every 4h")
    world.telegram.say(chat, gm, "The gate creaks open.")
    await world.quiet()
    (before,) = (await world.game(chat)).parties
    await world.bot.end()
    world.skip(3 * HOUR)
    world.post(chat, ann)
    world.skip(3 * HOUR)
    await world.start()
    async with asyncio.timeout(60):
        while (await world.game(chat)).parties[0].deadline == before.deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    await world.audit()
    game = await world.game(chat)
    (after,) = game.parties
    assert before.deadline < OPENING.timestamp() + 6 * HOUR
    assert [seat.step for seat in game.seats] == [0, 0]
    assert (after.round, len(after.answered)) == (before.round, 1)
    assert after.deadline >= OPENING.timestamp() + 10 * HOUR


async def test_every_kind_of_trouble_from_telegram_is_reported_and_outlasted(world):
    await world.start()
    chat, (_, ann, bob) = await world.table()
    for fault in (429, 500, 502, 409, "hang", "lost"):
        for method in ("getUpdates", "sendMessage"):
            world.telegram.faults.add(fault, method=method, times=2, seconds=1 if fault == 429 else 0.2)
        world.post(chat, bob)
        await world.answered(chat, world.roll(chat, ann))
    assert await world.audit() <= 2  # the two whose answers were lost
    assert "Another poller" in world.bot.log and "Traceback" not in world.bot.log


@pytest.mark.parametrize("by_webhook", [False, True])
async def test_malformed_repeated_and_late_updates_harm_nothing(world, by_webhook):
    port = free_port()
    world.telegram.updates.proxy = f"http://127.0.0.1:{port}"
    hook = {"WEBHOOK_URL": "https://example.org/hook", "WEBHOOK_SECRET": "s", "WEBHOOK_LISTEN": str(port)}
    await world.start()
    chat, (_, ann, _) = await world.table()
    await world.bot.end(signal.SIGTERM)
    updates = world.telegram.updates
    world.roll(chat, ann)
    late = updates.last
    updates.drop()
    world.roll(chat, ann)
    for update in (updates.last, late, late, {"message": {"text": "mark99x", "chat": None}}):
        updates.push_raw(update)
    await world.start(**hook if by_webhook else {})
    await world.quiet()
    async with connect(world.database_url) as database:
        assert len(await database.fetch("DELETE FROM inbox WHERE status = 2 RETURNING id")) == 1
    assert await world.audit() == 0


@on_sqlite_only
async def test_a_flood_from_one_person_leaves_another_chat_first_in_line(world):
    await world.start()
    (flooded, (_, flooder, _)), (chat, (_, ann, _)) = await world.table(), await world.table()
    for _ in range(400):
        world.telegram.say(flooded, flooder, "/roll 1d6")
    before = len(world.said(flooded))
    await world.answered(chat, world.roll(chat, ann))
    assert len(world.said(flooded)) - before < 100
    assert (await world.bot.metrics())["queue_depth", "outbox"] < 250
