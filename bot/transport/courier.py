"""Making the call that one queued message stands for."""

import asyncio
from collections.abc import AsyncGenerator
from http import HTTPStatus

from bot.store.archive import Archive
from bot.store.database import Unavailable
from bot.store.records import EPHEMERAL, FILE_JOB, Outgoing
from bot.transport import ephemerals
from bot.transport.api import Busy, Refused
from bot.transport.context import Context
from bot.transport.line import Line

# After this long the person has stopped waiting, and Telegram refuses the answer.
TAP_SECONDS = 15
STARTS = "starts"  # in a file job: how many starts of the bot have found it waiting
_TAPS_AT_ONCE = 32
_FILE_JOBS_AT_ONCE = 2


class Courier:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._taps = asyncio.Semaphore(_TAPS_AT_ONCE)
        self._file_jobs = asyncio.Semaphore(_FILE_JOBS_AT_ONCE)

    async def deliver(self, line: Line, outgoing: Outgoing) -> None:
        """Raises `Busy` or `Refused`."""
        params = dict(outgoing.params)
        if reply := params.get("reply_parameters"):
            # Nothing tells a bot that a message was deleted.
            params["reply_parameters"] = {"allow_sending_without_reply": True, **reply}
        if outgoing.method == FILE_JOB:
            line.give_turn_back()
            params.pop(STARTS, None)
            await self._upload(line, params.pop("job"), params)
        elif params.get(EPHEMERAL):
            await ephemerals.send(self._context, line, params)
        else:
            try:
                await line.call(outgoing.method, params)
            except Refused as refusal:
                if not refusal.says("message is not modified"):
                    raise

    async def _upload(self, line: Line, job: object, params: dict[str, object]) -> None:
        context = self._context
        files = context.app.files(job, context.bot, Archive(context.store.database))
        try:
            while True:
                async with self._file_jobs:  # only while it is made: an upload can hang for minutes
                    file = await anext(files, None)
                if file is None:
                    return
                await line.upload(file, params)
        except (Refused, Unavailable):
            raise
        except Exception as error:
            context.monitor.failed("files", f"Files for chat {line.chat_id} could not be made.", error)
            raise Refused(HTTPStatus.BAD_REQUEST, "the files could not be made") from error
        finally:
            if isinstance(files, AsyncGenerator):
                await files.aclose()

    async def answer_tap(self, answer: Outgoing) -> None:
        """No rate limit counts these, so they skip the queue."""
        clock = self._context.clock
        stale_at = clock.monotonic() + TAP_SECONDS
        while True:
            try:
                async with self._taps:
                    await self._context.api.call(answer.method, answer.params, seconds=TAP_SECONDS)
            except Busy as error:
                seconds = error.retry_after or 1
                if clock.monotonic() + seconds < stale_at:
                    await clock.sleep(seconds)
                    continue
            except Refused as refusal:
                if not refusal.says("query is too old", "query ID is invalid"):
                    self._context.monitor.failed(
                        "message", f"An answer to a tap was refused: {refusal}.", refusal
                    )
            return
