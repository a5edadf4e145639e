"""What has to be right before the bot can run, and the sentence to say when it is not."""

import logging
from urllib.parse import urlsplit

from bot.config import Config
from bot.store.database import describe, sqlite_path
from bot.store.documents import Json
from bot.store.schema import TooNew
from bot.transport.api import Api, ApiError, Busy
from bot.transport.tasks import backoff
from scheduler.clock import Clock

logger = logging.getLogger(__name__)

_TRIES_WITHOUT_ANSWER = 3
_LONGEST_RETRY = 15


class CannotStart(Exception):
    """One sentence on what to do."""


def database_advice(url: str, error: Exception) -> str:
    if isinstance(error, TooNew):
        return (
            f"Cannot use {describe(url)}, which was {error}: upgrade Understudy, or restore an older backup."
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
    host = urlsplit(config.telegram_api_url).netloc.rpartition("@")[2]
    return f"Cannot reach Telegram at {host} ({error}): check the network, and TELEGRAM_API_URL if it is set."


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
