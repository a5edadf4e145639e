"""Games that could harm others: eight huge fights beside a plain deadline, and one game at its limits."""

import asyncio
import time
from itertools import pairwise

from tests.benchmarks.rush.measures import depths

FIGHTS = 8
AWARDS = 600


class Group:
    """A new game, set up through the running bot."""

    def __init__(self, telegram):
        self._telegram = telegram
        self.gm = telegram.user("Gwen")
        self.chat = telegram.group("Giants", self.gm)

    def say(self, *lines):
        for line in lines:
            self._telegram.say(self.chat, self.gm, line)

    def begin(self, system, sheet, schedule):
        self.say(f"/newgame {system}", f"/schedule {schedule}")
        self._telegram.say(self.chat, self._telegram.user("Ann"), f"/join Ann: {sheet}")
        self.say("/begin all")

    def said(self, words):
        return [m for m in self.chat.messages.values() if m.sender.is_bot and words in m.text]


async def _handled(bot, telegram):
    while len(telegram.updates) or (await depths(bot))["inbox"]:  # noqa: ASYNC110
        await asyncio.sleep(0.25)


async def beside_large_fights(bot, telegram):
    """How late a plain deadline is, and the longest that any of the fights is silent."""
    plain, fights = Group(telegram), [Group(telegram) for _ in range(FIGHTS)]
    for group in fights:
        group.begin("rw", "Hunter 4", "every 1d")
        group.say(*(f"/npc {name}: Thug 4, Scout 3, Medic 3, cunning" for name in ("Red", "Blue")))
    await asyncio.sleep(15)
    plain.begin("risus", "Viking 4", "every 1m")
    await asyncio.sleep(15)
    (opened,) = plain.said("begins")
    deadline = next(entity["unix_time"] for entity in opened.entities if "unix_time" in entity)
    began, times = telegram.now(), {group.chat: [] for group in (plain, *fights)}

    def watch(change, message):
        if change == "sent" and message.sender.is_bot and message.chat in times:
            times[message.chat].append(telegram.now())

    telegram.watchers.append(watch)
    for group in fights:
        group.say("/fight Red x12 vs Blue x12")
    while not plain.said("did not post"):  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    late, ended = telegram.now() - deadline, telegram.now()
    assert not any(group.said("is over") for group in fights), "the fights were too short to be in the way"
    silences = [b - a for g in fights for a, b in pairwise([began, *times[g.chat], ended])]
    for group in fights:
        group.say("/pause")
    return late, max(silences)


async def at_the_limits(bot, telegram):
    """Fill a game until it refuses more, then change it again and again. Returns the seconds a change."""
    giant = Group(telegram)
    giant.begin("risus", "Viking 4", "every 1d")
    items = ", ".join(f"🐉 relic {'x' * 20}{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(60))
    cliches = ", ".join(f"{'Brute' * 10}{chr(97 + n)} 3" for n in range(20))
    for number in range(100):
        name = f"Orc {chr(97 + number // 26)}{chr(97 + number % 26)}"
        telegram.say(telegram.private(giant.gm), giant.gm, f"/npc {name}: {cliches}\nItems: {items}")
    await _handled(bot, telegram)
    began = time.perf_counter()
    for _ in range(AWARDS):
        # As a button, since a person's typed commands are ignored once 200 answers wait for them.
        telegram.tap(giant.said("begins")[0], giant.gm, "0:0::award 1")
        if len(telegram.updates) > 50:
            await _handled(bot, telegram)
    await _handled(bot, telegram)
    return (time.perf_counter() - began) / AWARDS, giant.chat.id
