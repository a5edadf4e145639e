import argparse
import asyncio
import gc
import json
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from bot.sandbox.api import StandIn, Telegram
from bot.store.database import connect
from bot.transport.pace import PER_SECOND
from tests.benchmarks.rush import giants, measures
from tests.benchmarks.rush.games import DEADLINE, lengthen_log, populate
from tests.benchmarks.rush.measures import Prober, p95
from tests.faults.process import BotProcess
from tests.faults.zygote import WarpedClock
from tests.postgres import Postgres

LOG_LENGTHS = (500, 50_000)
LEAD_SECONDS = 75


def report(measure, figure):
    print(f"| {measure} | {figure} |", flush=True)


class Launcher:
    """Starts the bot as a process of its own. A forked one would share memory, and seem smaller."""

    def ask(self, wait=None, **request):
        if wait:
            return self._process.poll()
        self._process = subprocess.Popen([sys.executable, "-m", "tests.faults.zygote", json.dumps(request)])
        return self._process.pid


async def quiet_hours(prober, tables, young, old):
    await prober.rolls(tables[:5], 0.1)
    replies = await prober.rolls(tables[5:105], 0.1)
    report("A reply when quiet", f"p95 {p95(replies) * 1000:.0f} ms")
    in_turn = [table for pair in zip(young, old, strict=True) for table in pair] * 15
    times = await prober.rolls(in_turn, 1.2 / len(young) / 2)
    short, long = median(times[::2]) * 1000, median(times[1::2]) * 1000
    report(
        "A command at 50,000 log rows, against 500", f"{long:.1f} ms / {short:.1f} ms = {long / short:.2f} ×"
    )


async def the_rush(bot, prober, telegram, tables):
    replies = await measures.rush(bot, prober, telegram, tables)
    due = {table.chat.id for table in tables if table.kind != "later"}
    assert {chat_id for _, chat_id in prober.results} == due, "a due game got no result"
    took, allowed = prober.results[-1][0] - DEADLINE, len(prober.results) / PER_SECOND
    limited = sum(refusal.code == 429 for refusal in telegram.refusals)
    report(
        f"All {len(prober.results):,} messages of results delivered",
        f"{took:.0f} s / {allowed:.0f} s = {took / allowed:.2f} ×, with {limited} answers of 429",
    )
    report("Boards still to be redrawn by then", f"{(await measures.depths(bot))['boards']:,.0f}")
    report(
        "A reply during the rush",
        f"p95 {p95(replies):.2f} s, median {median(replies):.2f} s, of {len(replies)} commands",
    )


async def beside_giants(bot, telegram, url):
    late, silence = await giants.beside_large_fights(bot, telegram)
    report("A plain deadline beside eight fights of 12 against 12", f"{late:.1f} s late")
    report("The longest silence in those fights", f"{silence:.1f} s")
    seconds, chat_id = await giants.at_the_limits(bot, telegram)
    async with connect(url) as database:
        state = await database.value("SELECT state FROM games WHERE chat_id = $1", chat_id)
    report(f"A command in a game of {len(state.encode()) / 1e6:.2f} MB", f"{seconds * 1000:.0f} ms")


async def main(games, new_database, folder):
    url, clock = new_database(), WarpedClock(DEADLINE - 300, 1, time.time())
    telegram = Telegram(clock)
    tables = await populate(url, telegram, folder, games)
    later = [table for table in tables if table.kind == "later"]
    young, old = later[0:30:5], later[2:30:5]
    for group, length in zip((young, old), LOG_LENGTHS, strict=True):
        for table in group:
            await lengthen_log(url, table.game_id, length)
    gc.freeze()  # the stand-in's own collections would show as the bot's delays
    clock.start, clock.origin = DEADLINE - LEAD_SECONDS, time.time()
    async with StandIn(telegram) as api:
        settings = {"BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": api.url, "DATABASE_URL": url}
        bot, prober, memory = BotProcess(Launcher(), folder, clock, settings), Prober(telegram), []
        try:
            await bot.becomes("active")
            watching = asyncio.create_task(measures.watch_memory(bot, memory))
            await quiet_hours(prober, tables, young, old)
            assert telegram.now() < DEADLINE, "this machine needs a longer LEAD_SECONDS"
            levels = [memory[-1]]
            await the_rush(bot, prober, telegram, tables)
            levels.append(memory[-1])
            ours = await measures.posts_a_second(bot, telegram, later)
            levels.append(memory[-1])
            await beside_giants(bot, telegram, url)
            levels.append(memory[-1])
            await measures.posts_a_second(bot, telegram, tables)
            levels.append(memory[-1])
            failures = {
                key: count for key, count in (await bot.metrics()).items() if key[0] == "failures_total"
            }
            assert not failures, bot.log
            watching.cancel()
        finally:
            await bot.end(signal.SIGTERM)
        theirs = await measures.baseline_posts_a_second(api.url, telegram, new_database(), later)
    report("Posts a second, against the bare handler", f"{ours:.0f} / {theirs:.0f} = {ours / theirs:.2f} ×")
    stages = ("the start", "the rush", "the posts", "the giants", "posts in every game")
    after = ", ".join(f"{level:.0f} after {stage}" for level, stage in zip(levels, stages, strict=True))
    report("Memory of the main process", f"at most {max(memory):.0f} MB; {after}")
    few, many = (seconds * 1e6 for seconds in await measures.idle_sweeps(url, (games, 10 * games)))
    report(
        f"An idle sweep at {10 * games:,} games, against {games:,}",
        f"{many:.0f} µs / {few:.0f} µs = {many / few:.2f} ×",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.rush")
    parser.add_argument("--games", type=int, default=10_000, help="at least 200")
    parser.add_argument("--sqlite", action="store_true", help="instead of a throwaway Postgres")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if options.sqlite:
            new_database = (f"sqlite://{folder}/{name}.sqlite3" for name in ("games", "baseline")).__next__
        else:
            new_database = stack.enter_context(Postgres(durable=True)).new_database
        print("| Measure | Figure |\n|---|---|")
        asyncio.run(main(options.games, new_database, folder))
