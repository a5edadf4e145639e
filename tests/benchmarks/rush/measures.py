"""Each measure of the benchmark, taken from outside the bot's process."""

import asyncio
import itertools
import random
import statistics
import sys
import time

from bot.store.archive import Archive
from bot.store.database import connect
from tests.benchmarks.rush.games import DEADLINE, PROSE, add_idle_games
from tests.faults.world import MARK

PROBES_A_SECOND = 2


def p95(values):
    return statistics.quantiles(values, n=20)[-1]


class Prober:
    """Times a command from its arrival at Telegram to its answer's, and notes when other messages come."""

    def __init__(self, telegram):
        self.results = []  # (when, chat id)
        self._telegram = telegram
        self._marks = itertools.count()
        self._asked = {}
        telegram.watchers.append(self._watch)

    def _watch(self, change, message):
        if change == "sent" and message.sender is self._telegram.bot:
            if found := MARK.search(message.text):
                self._asked.pop(found[0]).set_result(time.perf_counter())
            else:
                self.results.append((self._telegram.now(), message.chat.id))

    async def roll(self, table):
        mark, began = f"mark{next(self._marks)}x", time.perf_counter()
        self._asked[mark] = answered = asyncio.get_running_loop().create_future()
        self._telegram.say(table.chat, table.players[0], f"/roll 2d6 {mark}")
        return await answered - began

    async def rolls(self, tables, gap):
        times = []
        for table in tables:
            times.append(await self.roll(table))
            await asyncio.sleep(gap)
        return times


async def depths(bot):
    return {key[1]: value for key, value in (await bot.metrics()).items() if key[0] == "queue_depth"}


async def rush(bot, prober, telegram, tables):
    """From the deadline until no game is due and no message waits, with commands in random games."""
    await asyncio.sleep(DEADLINE - telegram.now())
    chance, probes = random.Random(1), []
    while telegram.now() < DEADLINE + 5 or (left := await depths(bot))["due"] or left["outbox"] > 2:
        probes.append(asyncio.create_task(prober.roll(chance.choice(tables))))
        assert not any(key[0] == "failures_total" for key in await bot.metrics()), bot.log
        await asyncio.sleep(chance.expovariate(PROBES_A_SECOND))
    replies = await asyncio.gather(*probes)
    while (await depths(bot))["outbox"]:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    return replies


def _post_at_once(telegram, tables):
    """Each post is an awaited player's first of the round, so each changes its game and its board."""
    for seat, table in itertools.product(range(3), tables):
        telegram.say(table.chat, table.players[seat], PROSE)
    return 3 * len(tables)


async def posts_a_second(bot, telegram, tables):
    goal = (await bot.metrics())["updates_total", "handled"] + (count := _post_at_once(telegram, tables))
    began = time.perf_counter()
    while (await bot.metrics())["updates_total", "handled"] < goal:  # noqa: ASYNC110
        await asyncio.sleep(0.25)
    return count / (time.perf_counter() - began)


async def baseline_posts_a_second(api_url, telegram, database_url, tables):
    arguments = [api_url, telegram.token, database_url, 3 * len(tables), *(table.chat.id for table in tables)]
    command = [sys.executable, "-m", "tests.benchmarks.rush.baseline", *map(str, arguments)]
    telegram.updates.drop()
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        assert await process.stdout.readline() == b"ready\n"
        await asyncio.sleep(2)
        count = _post_at_once(telegram, tables)
        began = time.perf_counter()
        assert await process.stdout.readline() == b"done\n"
        return count / (time.perf_counter() - began)
    finally:
        process.kill()
        await process.wait()


async def idle_sweeps(url, sizes):
    """The median time of the tick's one query, at each number of games."""
    medians = []
    async with connect(url, query_seconds=None) as database:
        for size in sizes:
            await add_idle_games(database, size)
            times = []
            for second in range(int(DEADLINE) - 5000, int(DEADLINE) - 1000):
                began = time.perf_counter()
                assert await Archive(database).falling_due(second - 1, second) == []
                times.append(time.perf_counter() - began)
            medians.append(statistics.median(times))
    return medians


async def watch_memory(bot, megabytes):
    while True:
        megabytes.append((await bot.metrics())["process_resident_memory_bytes",] / 2**20)
        await asyncio.sleep(2)
