"""`understudy doctor`."""

import asyncio
from typing import Annotated

import typer

from bot.cli.operator import settings


def doctor(
    delete_webhook: Annotated[
        bool,
        typer.Option("--delete-webhook", help="First remove the bot's webhook, keeping its waiting updates."),
    ] = False,
    chat: Annotated[
        int | None,
        typer.Option(
            metavar="ID", help="Also try messages, pins and files in this group. /help id gives its id."
        ),
    ] = None,
) -> None:
    """Check the token, privacy mode, the webhook, the database and the logs, and say how to mend each."""
    from bot.doctor import Level, examine

    config = settings()
    colours = {Level.OK: "green", Level.NOTE: "yellow", Level.FAULT: "red"}

    async def report() -> bool:
        well = True
        async for finding in examine(config, delete_webhook=delete_webhook, chat=chat):
            level = typer.style(f"{finding.level:5}", fg=colours[finding.level])
            typer.echo(f"{level}  {finding.subject:9}  {finding.text}")
            well &= finding.level is not Level.FAULT
        return well

    if not asyncio.run(report()):
        raise typer.Exit(1)
