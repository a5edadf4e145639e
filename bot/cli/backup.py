"""`understudy backup` and `understudy restore`."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot.cli.operator import fail, settings


def backup(
    file: Annotated[
        Path, typer.Argument(help="The file to write, such as understudy.jsonl.gz.", metavar="FILE")
    ],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite FILE if it exists.")] = False,
) -> None:
    """Save every game to one file. The bot may be running."""
    from bot.startup import database_advice
    from bot.store.backup import back_up
    from bot.store.database import Unavailable, connect, describe, sqlite_path
    from bot.store.schema import SHIPPED, TooNew, applied_migrations

    url = settings().database_url
    source = sqlite_path(url)
    nothing = (
        f"There is nothing of this version to back up in {describe(url)}: check DATABASE_URL, or run the bot."
    )
    if source and not source.exists():
        fail(nothing)
    if file.exists() and (not file.is_file() or (source and file.samefile(source))):
        fail(f"{file} cannot be replaced by a backup: name a new file.")
    if file.exists() and not replace:
        fail(f"{file} already exists: name a new file, or add --replace.")

    async def save() -> dict[str, int] | None:
        async with connect(url, query_seconds=None) as database:
            if await applied_migrations(database) != SHIPPED:
                return None
            with _progress("Backing up") as progress:
                return await back_up(database, file, progress)

    try:
        counts = asyncio.run(save()) or fail(nothing)
    except (Unavailable, TooNew) as error:
        fail(database_advice(url, error))
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    typer.echo(f"Saved {describe(url)} to {file} ({_summary(counts)}).")


def restore(
    file: Annotated[Path, typer.Argument(help="A file written by `understudy backup`.", metavar="FILE")],
    replace: Annotated[bool, typer.Option("--replace", help="Destroy what the database holds now.")] = False,
) -> None:
    """Load a backup into the database that DATABASE_URL names, SQLite or Postgres. Stop the bot first."""
    from bot.startup import database_advice
    from bot.store import backup as backups
    from bot.store.database import Rejected, Unavailable, describe
    from bot.store.documents import Damaged
    from bot.store.schema import TooNew

    url = settings().database_url
    try:
        with _progress("Restoring") as progress:
            counts = asyncio.run(backups.restore(url, file, progress, replace=replace))
    except backups.InUse:
        fail(f"A running bot is using {describe(url)}: stop it and any standby, then restore.")
    except backups.NotEmpty:
        fail(f"There is already data in {describe(url)}: back it up, then add --replace to destroy it.")
    except (Damaged, Rejected) as error:
        reason = error if isinstance(error, Damaged) else "it holds values that the database refuses"
        fail(f"Cannot restore {file}: {reason}. Nothing was changed.")
    except TooNew as error:
        fail(f"The backup or the database was {error}: upgrade Understudy. Nothing was changed.")
    except Unavailable as error:
        fail(database_advice(url, error))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    typer.echo(f"Restored {file} to {describe(url)} ({_summary(counts)}).")


@contextmanager
def _progress(label: str) -> Iterator[Callable[[int, int], None]]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _summary(counts: dict[str, int]) -> str:
    return f"games: {counts['games']:,}, posts: {counts['posts']:,}, log rows: {counts['log']:,}"
