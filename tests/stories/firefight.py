"""How long a 4-against-3 RW firefight takes in calendar days, through the real bot.

Each player looks in once a day, at a random hour between 8:00 and 23:00. With plans they ask for what is
best; without, they make the best move whenever it is their turn. `python -m tests.stories.firefight` prints
the figures.
"""

import asyncio
import statistics
import tempfile
from random import Random

from bot.sandbox.stage import Stage
from engine.table.waiting import awaited
from tests.stories.tables import seated

DAY, HOUR = 24 * 3600, 3600
MOST_DAYS = 90


async def days_of_firefight(stage, random, *, plans):
    table = await seated(stage, "rw", players=4)
    for player, weapon in zip(table.players, ("Rifle", "Automatic", "Pistol", "Pistol"), strict=True):
        await table.rule(f"/give {player.name} {weapon}")
    await table.rule(
        "/npc Raider: Thug 4, Runner 3, Sneak 3\nItems: Automatic", "/fight Raider x3; zones 3; cover light"
    )
    began = stage.now
    for day in range(MOST_DAYS):
        visits = {
            began - began % DAY + day * DAY + random.randrange(8 * HOUR, 23 * HOUR): p for p in table.players
        }
        for moment in sorted(moment for moment in visits if moment > stage.now):
            await stage.advance_to(moment)
            await look_in(table, visits[moment], plans=plans)
            if not await table.fight():
                (last,) = [message for message in table.group.messages if "The fight is over" in message.text]
                return (last.date - began) / DAY
    raise AssertionError("the fight did not end")


async def look_in(table, player, *, plans):
    game = await table.game()
    battle, seat = game.parties[0].battle, game.seat_of(player.id)
    if battle and battle.halted:
        await table.rule("/resume")
    elif battle and plans and seat.id not in battle.plans and battle.fight.fighter(seat.id).standing:
        await player.say(table.group, "/plan best")
    while await table.fight() and seat.id in awaited(await table.game(), await table.party()):
        await player.say(table.group, "/plan best" if plans else "/pass")
    await player.say(table.group, "I keep my head down.")


async def measure(seeds=range(21)):
    for plans in (True, False):
        days = []
        for seed in seeds:
            with tempfile.TemporaryDirectory() as folder:
                async with Stage(f"sqlite:///{folder}/firefight.sqlite3", seed=seed) as stage:
                    days.append(await days_of_firefight(stage, Random(seed), plans=plans))
        how = "with plans" if plans else "without"
        print(f"{how}: median {statistics.median(days):.1f} days, {min(days):.1f} to {max(days):.1f}")


if __name__ == "__main__":
    asyncio.run(measure())
