"""Fetching the pictures of posts, so that the chronicle needs nothing from outside itself."""

import asyncio
import base64
from collections.abc import AsyncIterable, AsyncIterator
from io import BytesIO
from typing import TypeVar

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest

from bot.store.records import Post

T = TypeVar("T")

AT_ONCE = 4  # downloads
LOOKAHEAD = 50  # entries
PATIENCE = 2 * AT_ONCE  # failures in a row, after which Telegram is taken to be down
SECONDS = 20

SIGNATURES = {
    "image/jpeg": b"\xff\xd8\xff",
    "image/png": b"\x89PNG",
    "image/gif": b"GIF8",
    "image/webp": b"RIFF",
}


def media_type(content: bytes) -> str | None:
    """None if it is not a picture that a browser can show."""
    return next((kind for kind, start in SIGNATURES.items() if content.startswith(start)), None)


class Pictures:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._failures = 0
        self.missing = 0

    async def beside(self, entries: AsyncIterable[T]) -> AsyncIterator[tuple[T, str | None]]:
        """Each entry with its picture as a data URL, if it has one that could be had."""
        batch: list[T] = []
        async for entry in entries:
            if not batch and not _photo(entry):
                yield entry, None
                continue
            batch.append(entry)
            if len(batch) >= LOOKAHEAD or sum(bool(_photo(each)) for each in batch) >= AT_ONCE:
                for pair in await self._fetched(batch):
                    yield pair
                batch = []
        for pair in await self._fetched(batch):
            yield pair

    async def _fetched(self, batch: list[T]) -> list[tuple[T, str | None]]:
        pictures = await asyncio.gather(*(self._data_url(_photo(entry)) for entry in batch))
        return list(zip(batch, pictures, strict=True))

    async def _data_url(self, file_id: str | None) -> str | None:
        if not file_id:
            return None
        content = await self._download(file_id) if self._failures < PATIENCE else b""
        kind = media_type(content)
        if not kind:
            self.missing += 1
            return None
        return f"data:{kind};base64,{base64.b64encode(content).decode()}"

    async def _download(self, file_id: str) -> bytes:
        """A failure is counted and not logged: its text would hold the address, and so the token."""
        content = BytesIO()
        try:
            async with asyncio.timeout(SECONDS):
                await self._bot.download(file_id, content)
        except TelegramBadRequest:
            return b""
        except (AiogramError, OSError):
            self._failures += 1
            return b""
        self._failures = 0
        return content.getvalue()


def _photo(entry: object) -> str | None:
    return entry.photo if isinstance(entry, Post) else None
