"""The stand-in, with aiogram's own Bot as its client."""

import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from bot.sandbox.api import StandIn, Telegram
from scheduler.clock import ManualClock


@pytest.fixture
def clock():
    return ManualClock(1_800_000_000)


@pytest.fixture
def telegram(clock):
    return Telegram(clock, limits=False)


@pytest.fixture
async def api(telegram):
    async with StandIn(telegram) as api:
        yield api


@pytest.fixture
async def bot(telegram, api):
    session = AiohttpSession(api=TelegramAPIServer.from_base(api.url))
    async with Bot(telegram.token, session, DefaultBotProperties(parse_mode="HTML")) as bot:
        yield bot


@pytest.fixture
def ann(telegram):
    return telegram.user("Ann", username="ann_k")


@pytest.fixture
def group(telegram, ann):
    """A supergroup in which the bot is an ordinary member."""
    chat = telegram.group("Friends", ann, admin=False, forum=True)
    telegram.updates.drop()
    return chat


@pytest.fixture
def receive(bot):
    async def receive():
        updates = await bot.get_updates()
        if updates:
            await bot.get_updates(offset=updates[-1].update_id + 1)
        return updates

    return receive
