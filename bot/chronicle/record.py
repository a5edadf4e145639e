"""A game's posts and log rows in the order in which they happened, read a page at a time."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.service import codec
from bot.service.history import stands, undone_versions
from bot.service.secrecy import events_for
from bot.store.archive import Archive
from bot.store.records import LogRow, Post, StoredGame
from engine.events import Event


@dataclass(frozen=True, slots=True)
class Step:
    """A log row, with only the events that the reader may see."""

    row: LogRow
    events: list[Event]
    undone: bool


async def record(archive: Archive, stored: StoredGame, *, secrets: bool) -> AsyncIterator[Post | Step]:
    """Up to the game's version: play goes on while a long chronicle is being written."""
    undone: set[int] = set()
    async for row in _rows(archive, stored):
        undone |= undone_versions([row])
    game = codec.game_of(stored)
    posts = archive.posts(stored.id)
    post = await anext(posts, None)
    async for row in _rows(archive, stored):
        events = codec.events_of(row) if secrets else events_for(game, None, row)
        yield Step(row, events, undone=not stands(row, undone))
        while post and post.version <= row.version:
            yield post
            await asyncio.sleep(0)
            post = await anext(posts, None)


async def _rows(archive: Archive, stored: StoredGame) -> AsyncIterator[LogRow]:
    async for row in archive.log(stored.id):
        if row.version <= stored.version:
            yield row
        await asyncio.sleep(0)  # other chats get a turn between any two rows, and any two posts
