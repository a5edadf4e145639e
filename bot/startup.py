"""What has to be right before the bot can run, and the sentence to say when it is not."""

import logging
import re
from contextlib import AbstractAsyncContextManager
from urllib.parse import urlsplit

from bot.config import Config
from bot.store.database import Unfit, describe, sqlite_path
from bot.store.documents import Json
from bot.store.schema import TooNew
from bot.transport.api import Api, ApiError, Busy, open_api
from bot.transport.tasks import backoff
from scheduler.clock import Clock

logger = logging.getLogger(__name__)

_TRIES_WITHOUT_ANSWER = 3
_LONGEST_RETRY = 15


class CannotStart(Exception):
    """One sentence on what to do."""


def api_for(config: Config) -> AbstractAsyncContextManager[Api]:
    url, proxy, files = config.telegram_api_url, config.telegram_proxy, config.telegram_files_dir
    return open_api(url, config.token, proxy=proxy, files=files)


def host_of(url: str) -> str:
    """Without the password."""
    return urlsplit(url).netloc.rpartition("@")[2]


def database_advice(url: str, error: Exception) -> str:
    if isinstance(error, TooNew):
        return (
            f"Cannot use {describe(url)}, which was {error}: upgrade Understudy, or restore an older backup."
        )
    if isinstance(error, Unfit):
        return f"Cannot use {describe(url)}, since {error}."
    if "channel_binding=require" in url and re.search("SSL|certificate", str(error)):
        return (
            f"Cannot use {describe(url)} ({error}): for channel_binding=require the server needs a "
            "certificate that this system trusts. Name its authority's file with sslrootcert, "
            "or leave channel_binding out."
        )
    mend = (
        "check that its folder is writable and the disk is not full, or set DATABASE_URL"
        if sqlite_path(url)
        else "check that the server is running and that DATABASE_URL is right"
    )
    return f"Cannot use {describe(url)} ({error}): {mend}."


def telegram_advice(config: Config, error: ApiError) -> str:
    if isinstance(error, Busy) and error.token_rejected:
        return "Telegram rejected BOT_TOKEN: get the current token from @BotFather (/mybots, API Token)."
    problem = f"Cannot reach Telegram at {host_of(config.telegram_api_url)}"
    if error.says("certificate"):
        return f"{problem} ({error}): its certificate is not trusted. Add the authority to the system's own."
    if config.telegram_proxy:
        proxy = host_of(config.telegram_proxy)
        return (
            f"{problem} through the proxy at {proxy} ({error}): check the proxy, its kind and its password."
        )
    return (
        f"{problem} ({error}): check the network, and TELEGRAM_API_URL if it is set. "
        "Where Telegram is blocked, set TELEGRAM_PROXY."
    )


async def identify(api: Api, config: Config, clock: Clock, *, patient: bool) -> Json:
    """Ask who the bot is. Unless `patient`, give up if the cause looks like a wrong setting."""
    tries = 0
    while True:
        tries += 1
        try:
            return await api.call("getMe", seconds=5)
        except ApiError as error:
            passing = error.status == 429 or (error.status or 0) >= 500
            unanswered = error.status is None and tries < _TRIES_WITHOUT_ANSWER
            if not (patient or passing or unanswered):
                raise CannotStart(telegram_advice(config, error)) from None
            if patient or passing:
                logger.warning("%s Trying again.", telegram_advice(config, error))
            asked = error.retry_after if isinstance(error, Busy) else 0
            await clock.sleep(asked or backoff(tries, _LONGEST_RETRY))
