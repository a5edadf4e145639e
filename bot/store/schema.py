"""Bringing a database to this version's schema, and refusing one from a later version."""

import pkgutil
from collections.abc import Iterable
from typing import Any

from tortoise.migrations.executor import MigrationExecutor
from tortoise.migrations.recorder import MigrationRecorder
from tortoise.migrations.schema_editor import AsyncpgSchemaEditor, SqliteSchemaEditor

from bot.store import migrations
from bot.store.database import APPS, Database, Queries, sorted_failures
from bot.store.fitness import check_may_make_tables

SHIPPED = sorted(module.name for module in pkgutil.iter_modules(migrations.__path__))


class TooNew(Exception):
    """The data was written by a later version, and this one could damage it."""


class _Recorder(MigrationRecorder):
    async def ensure_schema(self, schema_editor: Any) -> None:
        """Done beforehand: it runs as a script, which on SQLite commits the transaction around it."""


def refuse_newer(applied: Iterable[str]) -> None:
    if unknown := set(applied) - set(SHIPPED):
        raise TooNew(f"written by a newer version of Understudy (migration {max(unknown)})")


async def applied_migrations(database: Queries) -> list[str]:
    exists = (
        "SELECT 1 FROM sqlite_master WHERE name = 'tortoise_migrations'"
        if database.is_sqlite
        else "SELECT to_regclass('tortoise_migrations')::text"
    )
    if not await database.value(exists):
        return []
    applied = sorted(row["name"] for row in await database.fetch("SELECT name FROM tortoise_migrations"))
    refuse_newer(applied)
    return applied


async def migrate(database: Database) -> None:
    """For the holder of the lock only.

    Tortoise records a migration after committing it, so a crash in between would break the next start.
    One transaction around both prevents that.
    """
    if await applied_migrations(database) == SHIPPED:
        return
    await check_may_make_tables(database)
    editor = SqliteSchemaEditor if database.is_sqlite else AsyncpgSchemaEditor
    with sorted_failures(setting_up=True):
        await MigrationRecorder(database.client).ensure_schema(editor(database.client, atomic=False))
    async with database.transaction() as transaction:
        executor = MigrationExecutor(transaction.client, APPS)
        executor.recorder = _Recorder(transaction.client)
        with sorted_failures(setting_up=True):
            await executor.migrate()
