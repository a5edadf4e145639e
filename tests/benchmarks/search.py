"""How long `/find` takes in a game of 20,000 posts, from the message to its answer.

python -m tests.benchmarks.search
"""

import asyncio
import gc
import time
from tempfile import TemporaryDirectory

from bot.sandbox.stage import Stage
from tests.benchmarks.chronicle import fill
from tests.chronicle.campaign import begun
from tests.postgres import Postgres

POSTS = 20_000
# In the oldest post alone, in none, in all, and words that only look like one that is in all.
QUERIES = ("паромщика", "дракон", "огнями", "берег ферзя", "дождаться", "дождь дракона")


async def measure(name, url):
    async with Stage(url) as stage:
        table = await begun(stage)
        await table.gm.say(table.group, "Паромщик берёт только серебро.")
        (stored,) = await stage.runtime.archive.games_in(table.group.chat.id)
        async with stage.down():
            await fill(url, stored.chat_id, stored.id, POSTS)
        for query in QUERIES:
            await stage.advance(minutes=1)
            gc.collect()  # what filling the game left behind is not the search's to pay for
            started = time.perf_counter()
            await table.gm.say(table.group, f"/find {query}")
            print(f"| {name} | {query} | {time.perf_counter() - started:.2f} s |")


async def main():
    with TemporaryDirectory() as folder:
        await measure("SQLite", f"sqlite://{folder}/understudy.sqlite3")
    with Postgres() as server:
        await measure("Postgres", server.new_database())


if __name__ == "__main__":
    asyncio.run(main())
