"""The `understudy` command. Importing aiogram takes seconds, so each subcommand imports what it needs."""

import sys
from io import TextIOWrapper

import typer

from bot.cli.advise import advise
from bot.cli.arena import arena
from bot.cli.backup import backup, restore
from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.health import health
from bot.cli.run import run

app = typer.Typer(
    help="A Telegram bot for play-by-post games that goes on when a player goes quiet.",
    no_args_is_help=True,
    add_completion=False,
    # A pretty traceback prints local variables, and one of them is the token.
    pretty_exceptions_enable=False,
)
for command in (demo, run, advise, arena, doctor, health, backup, restore):
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # redirected on Windows, it has a code page with no emoji
        sys.stdout.reconfigure(encoding="utf-8")
    app()
