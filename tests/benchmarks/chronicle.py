"""How long a large campaign takes to export, and how other chats fare meanwhile.

python -m tests.benchmarks.chronicle [POSTS]
"""

import asyncio
import statistics
import sys
import time
from dataclasses import replace
from tempfile import TemporaryDirectory

from bot.sandbox.stage import Stage
from bot.service.table import Table
from bot.store.records import Post
from engine.dice import Pool
from engine.table import talk
from tests.chronicle.campaign import begun
from tests.store.conftest import opened, working

PROSE = "Дождь не утихал от самого брода, и про огни на том берегу никто не сказал ни слова. " * 6


async def fill(url, chat_id, game_id, posts):
    """Each post comes with a roll, and every hundredth with a new scene."""
    async with opened(url) as store:
        for start in range(0, posts, 100):
            async with working(store) as work:
                table = Table(work, await work.game(game_id))
                table.do(talk.set_scene(f"Scene {start // 100 + 1}"))
                seat = table.game.seats[0]
                where = {"game_id": game_id, "chat_id": chat_id, "version": 0, "message_id": 0}
                post = Post(
                    **where,
                    user_id=seat.player.user,
                    author=seat.name,
                    kind="player",
                    at=work.now,
                    text=PROSE,
                )
                post = replace(post, entities=[{"type": "italic", "offset": 0, "length": 5}])
                for number in range(start, start + 100):
                    table.do(talk.roll(seat.player, Pool.of(4), "", False))
                    work.add_post(replace(post, version=table.stored.version, message_id=1000 + number))


async def _export(stage, table, elsewhere, kind):
    """Seconds, bytes, and the seconds that each `/roll` in another chat waited for its answer."""
    answers = asyncio.Queue()
    files = []

    def watch(change, message):
        if change == "sent" and message.sender is stage.telegram.bot:
            files.extend([message.file] if message.file else [])
            if message.chat is elsewhere.chat:
                answers.put_nowait(message)

    stage.telegram.watchers.append(watch)
    started, waits = time.perf_counter(), []
    stage.telegram.say(table.group.chat, table.gm.user, f"/export {kind}")
    while not files:
        asked = time.perf_counter()
        stage.telegram.say(elsewhere.chat, stage.person("Passer-by").user, "/roll 2d6")
        await answers.get()
        waits.append(time.perf_counter() - asked)
        await asyncio.sleep(0.05)
    seconds = time.perf_counter() - started
    await stage.settle()
    stage.telegram.watchers.remove(watch)
    return seconds, sum(len(file.content) for file in files), waits


async def main(posts):
    with TemporaryDirectory() as folder:
        url = f"sqlite://{folder}/understudy.sqlite3"
        async with Stage(url) as stage:
            table, elsewhere = await begun(stage), await stage.group()
            (stored,) = await stage.runtime.archive.games_in(table.group.chat.id)
            async with stage.down():
                await fill(url, stored.chat_id, stored.id, posts)
            for kind in ("html", "bbcode", "json"):
                seconds, size, waits = await _export(stage, table, elsewhere, kind)
                median, worst = 1000 * statistics.median(waits), 1000 * max(waits)
                print(
                    f"{kind}: {seconds:.1f} s, {size / 1e6:.0f} MB; "
                    f"{len(waits)} other replies took {median:.0f} ms at the median, {worst:.0f} ms at worst"
                )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 20_000))
