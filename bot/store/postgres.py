"""Tortoise's asyncpg engine, with the URL left to asyncpg, which reads it as libpq does."""

from typing import Any

import asyncpg
from tortoise.backends.asyncpg.client import AsyncpgDBClient


class _Client(AsyncpgDBClient):
    async def create_pool(self, **options: Any) -> asyncpg.Pool:
        del options["port"]  # Tortoise's default would override the URL's
        return await asyncpg.create_pool(**options)

    async def _close(self) -> None:
        # Every commit has been awaited by now, and a polite goodbye to a server that is gone takes 10 s.
        if self._pool:
            self._pool.terminate()


client_class = _Client
