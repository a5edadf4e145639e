"""The stand-in, real bot processes and some friends, on a clock that runs fast."""

import asyncio
import itertools
import re
import time
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.sandbox.api import StandIn, Telegram
from bot.sandbox.stage import OPENING
from bot.service.codec import game_of
from bot.store.archive import Archive
from bot.store.database import connect
from bot.store.integrity import check_games
from tests.faults.process import BotProcess
from tests.faults.zygote import WarpedClock
from tests.waiting import until

# A group takes 20 messages a minute, so at the real pace the bot would mostly be waiting.
SPEED = 30
SHEETS = {
    "risus": ("{name}: Viking 4, Poet 3, Gambler 2", "Orc: Brute 4, Sneak 3"),
    "rw": ("{name}: Hunter 4, Medic 3, Scout 3", "Orc: Brute 4, Sneak 3"),
}
MARK = re.compile(r"mark\d+x")


class World:
    def __init__(self, zygote, folder, database_url, telegram, api_url):
        self.telegram, self.database_url = telegram, database_url
        self.settings = {"BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": api_url, "THINKING_WORKERS": "0"}
        self.settings["DATABASE_URL"] = database_url
        self.processes = []
        self.rolls = {}  # by mark: whether it was rolled within a game
        self.posts = []
        self._zygote, self._folder = zygote, folder
        self._marks = itertools.count()

    def spawn(self, **settings):
        self.bot = BotProcess(self._zygote, self._folder, self.telegram.clock, self.settings | settings)
        self.processes.append(self.bot)
        return self.bot

    async def start(self, **settings):
        await self.spawn(**settings).becomes("active")
        return self.bot

    def skip(self, seconds):
        """For while no bot is running."""
        self.telegram.clock = replace(self.telegram.clock, start=self.telegram.clock.start + seconds)

    async def quiet(self):
        """Until the bot has taken every update, and has had nothing to do for a moment."""
        async with asyncio.timeout(120):
            calm = 0
            while calm < 3:
                await asyncio.sleep(0.02)
                calm = calm + 1 if not self.telegram.updates and await self.bot.is_idle() else 0

    async def table(self, system="risus", schedule="daily 21:00 UTC"):
        """A group whose game has begun; `chat.people` are its GM and two players."""
        gm, *players = people = [self.telegram.user(name) for name in ("Gwen", "Ann", "Bob")]
        chat = self.telegram.group("Table", gm)
        sheet, enemy = SHEETS[system]
        self.telegram.say(chat, gm, f"/newgame {system}")
        for player in players:
            self.telegram.say(chat, player, f"/join {sheet.format(name=player.name)}")
        for command in (f"/npc {enemy}", f"/schedule {schedule}", "/begin all"):
            self.telegram.say(chat, gm, command)
        await self.quiet()
        assert len((await self.game(chat)).seats) == 2, self.said(chat)
        return chat, people

    def roll(self, chat, person):
        """A command whose every effect can be traced by its mark."""
        mark = f"mark{next(self._marks)}x"
        self.rolls[mark] = not chat.private
        self.telegram.say(chat, person, f"/roll 4d100 {mark}")
        return mark

    def post(self, chat, person):
        self.posts.append(f"The story goes on, mark{next(self._marks)}x")
        self.telegram.say(chat, person, self.posts[-1])

    def said(self, chat):
        return [m.text for m in chat.messages.values() if m.sender is self.telegram.bot and m.text]

    def has_answered(self, chat, mark):
        return any(mark in text for text in self.said(chat))

    async def answered(self, chat, mark):
        await until(lambda: self.has_answered(chat, mark), seconds=60)

    async def game(self, chat):
        async with connect(self.database_url) as database:
            return game_of((await Archive(database).games_in(chat.id))[-1])

    async def audit(self):
        """Everything that was sent happened exactly once. Returns how many answers were shown twice."""
        await self.quiet()
        async with connect(self.database_url) as database:
            assert [verdict async for verdict in check_games(database) if not verdict.is_sound] == []
            assert await database.value("SELECT count(*) FROM inbox WHERE status <> 1") == 0
            logged = [
                set(MARK.findall(row["entry"])) for row in await database.fetch("SELECT entry FROM log")
            ]
            posted = [MARK.findall(row["body"]) for row in await database.fetch("SELECT body FROM posts")]
        assert Counter(mark for marks in logged for mark in marks if mark in self.rolls) == {
            mark: 1 for mark, in_game in self.rolls.items() if in_game
        }
        assert sorted(itertools.chain(*posted)) == sorted(MARK.findall(" ".join(self.posts)))
        shown = {mark: [] for mark in self.rolls}
        for text in (text for chat in self.telegram.chats.values() for text in self.said(chat)):
            for mark in shown.keys() & MARK.findall(text):
                shown[mark].append(text)
        assert {mark: texts for mark, texts in shown.items() if len(set(texts)) != 1} == {}
        return sum(len(texts) - 1 for texts in shown.values())


@asynccontextmanager
async def world_of(zygote, folder, database_url):
    telegram = Telegram(WarpedClock(OPENING.timestamp(), SPEED, time.time()), privacy=False)
    async with StandIn(telegram) as api:
        world = World(zygote, folder, database_url, telegram, api.url)
        try:
            yield world
        finally:
            for process in world.processes:
                await process.end()
    logs = "".join(process.log for process in world.processes)
    assert telegram.token.partition(":")[2] not in logs
    assert not MARK.search(logs)
