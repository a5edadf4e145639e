"""`kill -9` at random moments of play. `make faults` sets KILLS=200."""

import asyncio
import os
import random

KILLS = int(os.environ.get("KILLS", "6"))


async def play(world, tables, chance):
    """Fights, posts and rolls, faster than people would, through deadlines that come every few seconds."""
    stranger = world.telegram.user("Stranger")  # has no game, so the dice come straight from the system
    while True:
        chat, (gm, *players) = chance.choice(tables)
        player = chance.choice(players)
        match chance.choice(["post", "post", "roll", "private roll", "move", "move", "gm"]):
            case "post":
                world.post(chat, player)
            case "roll":
                world.roll(chat, player)
            case "private roll":
                world.roll(world.telegram.private(stranger), stranger)
            case "move":
                world.telegram.say(chat, player, "/pass")
            case "gm":
                world.telegram.say(chat, gm, chance.choice(["/fight Orc", "/heal all", "/resume", "/next"]))
        await asyncio.sleep(chance.expovariate(40))


async def test_nothing_is_lost_or_done_twice_however_often_the_process_is_killed(world):
    chance = random.Random(KILLS)
    await world.start()
    tables = [await world.table(system, "every 2m") for system in ("risus", "rw") * 2]
    for chat, (gm, *_) in tables:
        world.telegram.say(chat, gm, "/fight Orc")
    playing = asyncio.create_task(play(world, tables, random.Random(1)))
    for _ in range(KILLS):
        # One kill in four falls in the start-up, with its recovery of what the last one left.
        if chance.random() < 0.75:
            await world.bot.becomes("active")
        await asyncio.sleep(chance.uniform(0, 0.6))
        await world.bot.end()
        world.spawn()
    assert playing.cancel()
    await world.bot.becomes("active")
    repeated = await world.audit()
    assert repeated <= KILLS * len(world.telegram.chats)
    assert not any("Traceback" in process.log for process in world.processes)
    print(f"\n{KILLS} kills, {len(world.rolls)} rolls, {len(world.posts)} posts, {repeated} answers repeated")
