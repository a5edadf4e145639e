"""A whole installation as one file that either database can load.

The file is gzipped JSON, one value a line: a header that lists each table with its columns and its number
of rows, then those rows as arrays. The counts and gzip's checksum show any damage.
"""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO, TypeAlias

from bot.store import schema
from bot.store.database import Database, Queries, Row, Table, columns_of, connect, name_of
from bot.store.documents import Damaged, Json, dumps
from bot.store.lock import lock_for
from bot.store.models import TABLES, Installation

FORMAT = 1
_PAGE = 1000
_LONGEST_LINE = 64 << 20

Progress: TypeAlias = Callable[[int, int], None]
"""Told how many rows are done, and of how many."""


class InUse(Exception):
    """A running bot holds the database."""


class NotEmpty(Exception):
    """The database holds something that a restore would destroy."""


async def back_up(database: Database, path: Path, progress: Progress) -> dict[str, int]:
    """One consistent moment of a database that may be in use. The file appears whole or not at all."""
    with _drafted(path) as file:
        async with database.transaction() as snapshot:
            if not snapshot.is_sqlite:  # where a transaction is a snapshot anyway
                await snapshot.fetch("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            return await _write(snapshot, file, progress)


@contextmanager
def _drafted(path: Path) -> Iterator[IO[bytes]]:
    """Readable by its owner alone: it will hold whispers, and the seeds of dice to come."""
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
        try:
            yield draft
            draft.flush()
            os.fsync(draft.fileno())
            draft.close()
            Path(draft.name).replace(path)
        finally:
            draft.close()  # Windows removes no open file
            Path(draft.name).unlink(missing_ok=True)


async def _counts(database: Queries) -> dict[str, int]:
    return {name: await database.value(f"SELECT count(*) FROM {name}") for name in map(name_of, TABLES)}


async def _write(snapshot: Queries, file: IO[bytes], progress: Progress) -> dict[str, int]:
    counts = await _counts(snapshot)
    header = {
        "understudy_backup": FORMAT,
        "migrations": await schema.applied_migrations(snapshot),
        "tables": [
            {"name": name_of(t), "columns": columns_of(t), "rows": counts[name_of(t)]} for t in TABLES
        ],
    }
    done, total = 0, sum(counts.values())
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0) as packed:
        packed.write(f"{dumps(header)}\n".encode())
        for table in TABLES:
            page = await snapshot.select(table, f"true ORDER BY id LIMIT {_PAGE}")
            while page:
                lines = (dumps([row[column] for column in columns_of(table)]) for row in page)
                packed.write("".join(f"{line}\n" for line in lines).encode())
                progress(done := done + len(page), total)
                page = await snapshot.select(table, f"id > $1 ORDER BY id LIMIT {_PAGE}", page[-1]["id"])
    return counts


async def restore(url: str, path: Path, progress: Progress, *, replace: bool) -> dict[str, int]:
    """All or nothing. Raises `Damaged`, `TooNew`, `InUse` or `NotEmpty` without touching any data."""
    counts = {name_of(table): 0 for table in TABLES}
    for table, page in _pages(path):
        counts[name_of(table)] += len(page)
    lock = lock_for(url, idle_seconds=0)
    try:
        if not await lock.acquire():
            raise InUse
        async with connect(url, query_seconds=None) as database:
            await schema.migrate(database)
            async with database.transaction() as transaction:
                await _clear(transaction, replace=replace)
                done = 0
                for table, page in _pages(path):
                    await transaction.put(table, page)
                    progress(done := done + len(page), sum(counts.values()))
                if await _counts(transaction) != counts:
                    raise Damaged("it is damaged: some rows are there twice")
    finally:
        lock.release()
    return counts


async def _clear(transaction: Queries, *, replace: bool) -> None:
    for table in TABLES:
        if not replace and table is not Installation and await transaction.select(table, "true LIMIT 1"):
            raise NotEmpty
        await transaction.fetch(f"DELETE FROM {name_of(table)}")


def _pages(path: Path) -> Iterator[tuple[Table, list[Row]]]:
    tables = {name_of(table): table for table in TABLES}
    with gzip.open(path) as file:
        values = (json.loads(line) for line in iter(lambda: file.readline(_LONGEST_LINE), b""))
        try:
            for listed in _header(next(values, None))["tables"]:
                table, columns, left = tables[listed["name"]], listed["columns"], listed["rows"]
                if set(columns) != set(columns_of(table)):
                    raise Damaged(f"its table {listed['name']} has the wrong columns")
                while left:
                    page: list[Row] = [
                        dict(zip(columns, row, strict=True)) for row in islice(values, min(left, _PAGE))
                    ]
                    if not page:
                        raise EOFError
                    if any(row["id"] is None for row in page):  # SQLite would make one up
                        raise ValueError("a row has no id")
                    left -= len(page)
                    yield table, page
            if any(True for _ in values):
                raise Damaged("it goes on past its last row")
        except EOFError:
            raise Damaged("it is cut short") from None
        except (gzip.BadGzipFile, zlib.error, ValueError, LookupError, TypeError, RecursionError):
            raise Damaged("it is damaged, or was not written by `understudy backup`") from None


def _header(value: Json) -> Json:
    if value["understudy_backup"] > FORMAT:
        raise schema.TooNew(f"written by a newer version of Understudy (format {value['understudy_backup']})")
    schema.refuse_newer(value["migrations"])
    return value
