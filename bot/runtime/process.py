"""The runtime as a whole process: with its status port, until a signal."""

import asyncio
import gc
import logging
import signal
from contextlib import AsyncExitStack, suppress
from typing import Any

from bot.config import Config
from bot.runtime.runtime import Runtime
from bot.runtime.web import CannotListen, serving, status_routes
from bot.startup import CannotStart
from bot.transport.application import Application
from scheduler.clock import Clock

logger = logging.getLogger(__name__)


async def serve(config: Config, app: Application[Any], clock: Clock) -> None:
    """Raises `CannotStart`."""
    # What the imports built lives for ever, and almost all else is freed without the collector's help.
    gc.freeze()
    gc.set_threshold(50_000)
    runtime = Runtime(config, app, clock)
    async with AsyncExitStack() as stack:
        await _open_status_port(stack, config, runtime)
        life = asyncio.create_task(runtime.run())
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # on Windows, where Ctrl+C cancels this task
                asyncio.get_running_loop().add_signal_handler(
                    number, lambda: life.cancelling() or life.cancel()
                )
        with suppress(asyncio.CancelledError):
            await life
        logger.info("Stopped.")


async def _open_status_port(stack: AsyncExitStack, config: Config, runtime: Runtime) -> None:
    if config.status_listen is None:
        return
    routes = status_routes(lambda: runtime.health, runtime.monitor, lambda: runtime.problems)
    try:
        await stack.enter_async_context(serving(routes, config.status_listen, "STATUS_LISTEN"))
    except CannotListen as error:
        if "status_listen" in config.model_fields_set:
            raise CannotStart(str(error)) from None
        # Nobody asked for this port, and a standby on the same machine finds it taken.
        logger.warning("%s Going on without /health and /metrics.", error)
