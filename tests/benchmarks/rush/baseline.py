"""The yardstick: a bare aiogram handler that does one Tortoise transaction for each post."""

import asyncio
import sys

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from tortoise import Tortoise, fields
from tortoise.models import Model
from tortoise.transactions import in_transaction


class Game(Model):
    id = fields.BigIntField(primary_key=True, generated=False)
    posts = fields.IntField(default=0)


class Post(Model):
    game_id = fields.BigIntField()
    text = fields.TextField()


async def main(api_url, token, database_url, expected, *chats):
    await Tortoise.init(db_url=database_url, modules={"baseline": [__name__]})
    await Tortoise.generate_schemas()
    await Game.bulk_create([Game(id=int(chat)) for chat in chats])
    dispatcher, left = Dispatcher(), int(expected)

    @dispatcher.message()
    async def store(message):
        nonlocal left
        async with in_transaction():
            game = await Game.select_for_update().get(id=message.chat.id)
            game.posts += 1
            await game.save()
            await Post.create(game_id=game.id, text=message.text)
        if not (left := left - 1):
            print("done", flush=True)

    print("ready", flush=True)
    try:
        await dispatcher.start_polling(Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(api_url))))
    finally:
        await Tortoise.close_connections()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
