"""The runtime with the tally game, talking HTTP to the stand-in on a manual clock."""

import asyncio

import pytest

from bot.config import Config
from bot.runtime import Runtime
from bot.sandbox.api import StandIn, Telegram
from scheduler.clock import ManualClock
from tests.transport.tally import Tally

on_sqlite_only = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


class Rig:
    def __init__(self, telegram, config):
        self.telegram, self.config, self.clock = telegram, config, telegram.clock
        self.ann = telegram.user("Ann")

    async def start(self, *, settle=True):
        self.app = Tally()
        self.runtime = Runtime(self.config, self.app, self.clock)
        await self.runtime.start()
        if settle:
            await self.settle()

    async def settle(self):
        async with asyncio.timeout(30):
            await self.runtime.settle()

    async def say(self, chat, text, **options):
        message = self.telegram.say(chat, self.ann, text, **options)
        await self.settle()
        return message

    async def table(self, **options):
        """A group with a game in it."""
        chat = self.telegram.group("Table", self.ann, **options)
        await self.say(chat, "/new@understudy_bot" if options.get("admin") is False else "/new")
        return chat

    async def game(self, chat):
        (game,) = await self.runtime.archive.games_in(chat.id)
        return game

    def said(self, chat, topic=None):
        """What the bot has written in a place, but for boards."""
        own = [m for m in chat.messages.values() if m.sender is self.telegram.bot and m.topic == topic]
        return [m.text for m in own if m.text and not m.text.startswith("board")]

    def metric(self, name, **labels):
        return self.runtime.monitor.registry.get_sample_value(f"understudy_{name}", labels)


@pytest.fixture
async def stand_in():
    telegram = Telegram(ManualClock(1_800_000_000))
    async with StandIn(telegram) as api:
        yield telegram, api.url


@pytest.fixture
async def rig(stand_in, database_url):
    telegram, url = stand_in
    rig = Rig(telegram, Config(bot_token=telegram.token, telegram_api_url=url, database_url=database_url))
    await rig.start()
    yield rig
    await rig.runtime.stop()
    assert telegram.mistakes == []
    assert rig.runtime.failures == []
