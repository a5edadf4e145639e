"""`understudy run`."""

import asyncio
import logging

import typer

from bot.cli.operator import fail, settings


def run() -> None:
    """Run the bot, with BOT_TOKEN and any other settings from the environment or a .env file."""
    config = settings(with_token=True)

    from bot import logs
    from bot.app import Understudy
    from bot.runtime.process import serve
    from bot.startup import CannotStart
    from scheduler.clock import SystemClock

    logs.set_up(config.log_level)
    clock = SystemClock()
    try:
        asyncio.run(serve(config, Understudy(config, clock), clock))
    except CannotStart as error:
        fail(error)
    except Exception:
        # Python's own report would print the error's text, which could be the token or a user's words.
        logging.getLogger(__name__).critical("Stopped by a bug. Nothing is lost: start again.", exc_info=True)
        raise typer.Exit(1) from None
