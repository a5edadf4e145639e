"""A connection to either database, through Tortoise, with failures sorted into two kinds.

Queries are short SQL that both databases read. Tortoise's query builder costs more than the queries on
the hot path do, and binds a model class to one database at a time.
"""

import json
import sqlite3
from collections.abc import AsyncIterator, Collection, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import urlsplit

import asyncpg
from tortoise import BaseDBAsyncClient
from tortoise.context import TortoiseContext
from tortoise.exceptions import IntegrityError
from tortoise.models import Model
from tortoise.transactions import in_transaction

from bot.store import postgres

Table: TypeAlias = type[Model]
Row: TypeAlias = Mapping[str, Any]

SQLITE_PREFIX = "sqlite://"
APPS = {"store": {"models": ["bot.store.models"], "migrations": "bot.store.migrations"}}
QUERY_SECONDS = 60


class Unavailable(Exception):
    """The database cannot be reached or written to. A commit that was under way may have happened."""


class Unfit(Unavailable):
    """The database answers, but can never serve. The text says why, and how to mend it."""


class Rejected(Exception):
    """The database works, but refused this query or its values."""


_OUR_MISTAKES = (IntegrityError, OverflowError, TypeError, UnicodeError, sqlite3.ProgrammingError)
_SQLITE_MISTAKES = {
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_RANGE,
    sqlite3.SQLITE_TOOBIG,
}
_POSTGRES_MISTAKES = ("0A", "21", "22", "23", "42", "54")  # classes of SQLSTATE


def _is_our_mistake(error: BaseException | None) -> bool:
    """Whether it is the query's fault. Tortoise wraps a driver's error, so the causes count too."""
    match error:
        case None | asyncpg.InsufficientPrivilegeError():
            return False
        case asyncpg.PostgresError():
            return bool(error.sqlstate.startswith(_POSTGRES_MISTAKES))
        case asyncpg.InterfaceError():
            return isinstance(error, ValueError) or "argument" in str(error)
        case sqlite3.Error() if code := getattr(error, "sqlite_errorcode", 0):
            return code & 0xFF in _SQLITE_MISTAKES
    wrapped = error.__cause__ or next((each for each in error.args if isinstance(each, Exception)), None)
    return isinstance(error, (*_OUR_MISTAKES, sqlite3.DataError)) or _is_our_mistake(wrapped)


@contextmanager
def sorted_failures(*, setting_up: bool = False) -> Iterator[None]:
    """Turn whatever a driver raises into `Rejected` or `Unavailable`, neither of which quotes stored text.

    While `setting_up` there is no such text, and any failure leaves the database unusable.
    """
    try:
        yield
    except (Unavailable, Rejected):
        raise
    except Exception as error:
        if not setting_up and _is_our_mistake(error):
            raise Rejected(type(error).__name__) from error
        raise Unavailable(str(error).partition("\n")[0] or type(error).__name__) from error


def sqlite_path(url: str) -> Path | None:
    return Path(url.removeprefix(SQLITE_PREFIX)) if url.startswith(SQLITE_PREFIX) else None


def describe(url: str) -> str:
    """Where a database is, without its password."""
    if path := sqlite_path(url):
        return f"the SQLite file {path}"
    parts = urlsplit(url)
    return f"Postgres at {parts.netloc.rpartition('@')[2]}{parts.path}"


def name_of(table: Table) -> str:
    return table._meta.db_table


@cache
def columns_of(table: Table) -> tuple[str, ...]:
    return tuple(table._meta.fields_db_projection)


@cache
def _upsert(table: Table) -> str:
    columns = columns_of(table)
    values = ", ".join(f"${number}" for number in range(1, len(columns) + 1))
    updates = ", ".join(f"{column} = excluded.{column}" for column in columns if column != "id")
    return (
        f"INSERT INTO {name_of(table)} ({', '.join(columns)}) VALUES ({values}) "
        f"ON CONFLICT (id) DO UPDATE SET {updates}"
    )


class Queries:
    """SQL with `$1` placeholders, on a database or within one of its transactions."""

    def __init__(self, client: BaseDBAsyncClient) -> None:
        self.client = client
        self.is_sqlite = client.capabilities.dialect == "sqlite"

    def _in_dialect(self, sql: str) -> str:
        return sql.replace("$", "?") if self.is_sqlite else sql

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        with sorted_failures():
            return await self.client.execute_query_dict(self._in_dialect(sql), list(values))

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, if there is one."""
        rows = await self.fetch(sql, *values)
        return next(iter(rows[0].values())) if rows else None

    async def select(self, table: Table, where: str, *values: object) -> Sequence[Row]:
        return await self.fetch(f"SELECT * FROM {name_of(table)} WHERE {where}", *values)

    async def among(
        self, table: Table, ids: Collection[object], columns: str = "*", *, by: str = "id"
    ) -> Sequence[Row]:
        if not ids:
            return []
        select = f"SELECT {columns} FROM {name_of(table)} WHERE {by}"
        if self.is_sqlite:
            return await self.fetch(f"{select} IN (SELECT value FROM json_each($1))", json.dumps(list(ids)))
        return await self.fetch(f"{select} = ANY($1)", list(ids))

    async def put(self, table: Table, rows: Collection[Row]) -> None:
        """Insert whole rows, replacing those with the same ids."""
        columns = columns_of(table)
        await self._many(_upsert(table), [[row[column] for column in columns] for row in rows])

    async def drop(self, table: Table, ids: Collection[object]) -> None:
        await self._many(f"DELETE FROM {name_of(table)} WHERE id = $1", [[key] for key in ids])

    async def _many(self, sql: str, values: list[list[Any]]) -> None:
        if values:
            with sorted_failures():
                await self.client.execute_many(self._in_dialect(sql), values)


class Database(Queries):
    def __init__(self, context: TortoiseContext) -> None:
        super().__init__(context.db())
        self._context = context

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Queries]:
        """One at a time. What the block itself raises passes through unchanged."""
        with self._context:
            transaction = in_transaction()
            with sorted_failures():
                client = await transaction.__aenter__()
            try:
                yield Queries(client)
            except BaseException as error:
                # A lost connection cannot roll back, and has no need to.
                with suppress(Exception):
                    await transaction.__aexit__(type(error), error, None)
                raise
            with sorted_failures():
                await transaction.__aexit__(None, None, None)


async def _keep_session(_connection: object) -> None:
    """asyncpg resets a connection each time it returns to the pool; nothing here needs that round trip."""


async def _limit_transactions(connection: asyncpg.Connection) -> None:
    """A frozen process must not keep a transaction open. `Store.take_over` ends one that this misses.

    It is a query, since a pooler refuses such a setting as a parameter of the connection.
    """
    await connection.execute("SET idle_in_transaction_session_timeout = '10s'")


def _connection(url: str, query_seconds: float | None) -> dict[str, Any]:
    if path := sqlite_path(url):
        pragmas = {"synchronous": "FULL", "journal_size_limit": 1 << 24, "secure_delete": "ON"}
        return {"engine": "tortoise.backends.sqlite", "credentials": {"file_path": str(path), **pragmas}}
    options = {
        **postgres.arguments(url),
        "command_timeout": query_seconds,
        "reset": _keep_session,
        "minsize": 0,  # or the pool reconnects by itself, and logs a traceback each time that it cannot
    }
    if query_seconds:
        options["init"] = _limit_transactions
    return {"engine": "bot.store.postgres", "credentials": options}


@asynccontextmanager
async def connect(url: str, *, query_seconds: float | None = QUERY_SECONDS) -> AsyncIterator[Database]:
    context = TortoiseContext()
    with context:
        await context.init({"connections": {"default": _connection(url, query_seconds)}, "apps": APPS})
    database = Database(context)
    try:
        with sorted_failures(setting_up=True):
            await database.client.execute_query("SELECT 1")
        yield database
    finally:
        with suppress(Exception):
            await database.client.close()
