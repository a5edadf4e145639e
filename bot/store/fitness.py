"""Databases that answer but cannot serve. Each is refused at the start, with its cause."""

import sqlite3
from collections.abc import Awaitable, Callable
from functools import partial

import asyncpg

from bot.store import postgres
from bot.store.database import Queries, Unfit, sorted_failures, sqlite_path

OLDEST_SQLITE = (3, 35)  # for RETURNING
OLDEST_POSTGRES = 14  # for idle_session_timeout
_POOLER_TRIALS = 4


def check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        version = ".".join(map(str, sqlite3.sqlite_version_info))
        raise Unfit(f"this Python has SQLite {version}, and 3.35 is needed: use a newer Python, or Postgres")


async def check_server(
    session: asyncpg.Connection, connect: Callable[[], Awaitable[asyncpg.Connection]]
) -> None:
    if (version := session.get_server_version().major) < OLDEST_POSTGRES:
        raise Unfit(f"it is version {version}, and {OLDEST_POSTGRES} or later is needed")
    if (encoding := await session.fetchval("SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
        raise Unfit(
            f"its encoding is {encoding}, which cannot hold all that people write: "
            "make one with CREATE DATABASE understudy ENCODING 'UTF8' TEMPLATE template0"
        )
    other = await connect()
    try:
        shared = await _share_sessions(session, other)
    finally:
        other.terminate()
    if shared:
        raise Unfit(
            "it is behind a pooler in transaction mode, which cannot hold the bot's lock: "
            "use the direct address, or the pooler's session mode"
        )


async def _share_sessions(one: asyncpg.Connection, other: asyncpg.Connection) -> bool:
    """Such a pooler gives two clients one session in turn, or one client several."""
    ones, others = set(), set()
    for _ in range(_POOLER_TRIALS):
        ones.add(await one.fetchval("SELECT pg_backend_pid()"))
        others.update([await other.fetchval("SELECT pg_backend_pid()") for _ in range(2)])
    return bool(ones & others) or len(ones | others) > 2


async def check_may_make_tables(database: Queries) -> None:
    allowed = "SELECT has_schema_privilege(current_schema(), 'CREATE')"
    if not database.is_sqlite and not await database.value(allowed):
        user = await database.value("SELECT quote_ident(current_user)")
        raise Unfit(
            f"the user {user} may not make tables in it: "
            f"as the database's owner, run GRANT ALL ON SCHEMA public TO {user}"
        )


async def check(url: str) -> None:
    """What taking the lock checks, without taking it."""
    if sqlite_path(url):
        check_sqlite()
        return
    connect = partial(asyncpg.connect, **postgres.arguments(url), statement_cache_size=0)
    with sorted_failures(setting_up=True):
        session = await connect()
        try:
            await check_server(session, connect)
        finally:
            session.terminate()
