"""Access follows the group. Telegram tells of some departures, and is asked where one could be missed."""

import asyncio

from bot.handlers import menus
from bot.handlers.context import Context
from bot.handlers.publishing import announce
from bot.handlers.standing import standing
from bot.service.table import Table
from bot.store.records import Priority
from bot.store.work import Work
from engine.events import Illegal
from engine.table import departures


async def groups_left(context: Context) -> list[int]:
    """The groups that this request could reach, and that the asker is no longer in."""
    origin, work = context.origin, context.work
    if origin.private:
        games = await work.games_of(context.user)
        visited = await work.game(await work.memo(f"visited:{context.user}") or 0)
        chats = list({game.chat_id for game in (*games, visited) if game})
    else:
        # Whoever writes in a group is in it, but anyone who can see it can tap. An admin hears of all who go.
        game = await work.game(origin.tap.game) if origin.query and origin.tap else None
        trusted = game is None or (context.voice.admin and context.user in game.members)
        chats = [] if trusted else [origin.chat_id]
    found = await asyncio.gather(*(standing(context.services, chat, context.user) for chat in chats))
    if origin.private and "no-answer" in found:
        raise Illegal("cannot-check")
    return [chat for chat, each in zip(chats, found, strict=True) if each == "gone"]


async def left(work: Work, chat_id: int, user: int) -> None:
    for stored in await work.games_in(chat_id):
        if await work.memo(f"visited:{user}") == stored.id:
            work.drop_memo(f"visited:{user}")
        if stored.packed_state:
            table = Table(work, stored)
            before = table.game
            table.do(departures.depart(user))
            menus.follow(table, before)
            announce(table, Priority.REPLY)


async def returned(work: Work, chat_id: int, user: int) -> None:
    for stored in await work.games_in(chat_id):
        if stored.packed_state and user not in stored.members:
            table = Table(work, stored)
            if user not in table.game.departed:
                continue
            table.do(departures.come_again(user))
            announce(table, Priority.REPLY)
