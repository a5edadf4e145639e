"""The two ways that updates reach the inbox: long polling and a webhook."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from http import HTTPStatus

from bot.store.documents import Json
from bot.store.work import Work, perform
from bot.transport import updates
from bot.transport.api import CALL_SECONDS, ApiError, Busy
from bot.transport.context import Context
from bot.transport.inbox import Inbox
from bot.transport.tasks import backoff

logger = logging.getLogger(__name__)

BATCH = 100
LONG_POLL_SECONDS = 25
WEBHOOK_MEMO = "transport/webhook"
_LONGEST_RETRY = 15
# Telegram is heard from far more often than this, unless the whole machine was suspended.
_SUSPENDED_SECONDS = 120


class Feed(ABC):
    """Besides bringing updates, a feed notices outages and tells when the backlog is clear."""

    def __init__(self, context: Context, inbox: Inbox) -> None:
        self.problem: str | None = None
        self._context = context
        self._inbox = inbox
        self._failures = 0
        self._last_heard = 0.0

    async def run(self) -> None:
        backlog = self._context.backlog
        while True:
            questions = backlog.open_questions()
            try:
                if await self._listen(in_a_hurry=bool(questions)):
                    backlog.answer(questions)
            except ApiError as error:
                await self._failed(error)

    async def sign_off(self) -> None:
        """A clean stop knows better than the last answer does when the silence began."""
        if not self._was_silent():
            await self._heard()

    @abstractmethod
    async def _listen(self, *, in_a_hurry: bool) -> bool:
        """Hear from Telegram once. True if all that was waiting when this began is now in the inbox."""

    def _was_silent(self) -> bool:
        return bool(self._failures) or time.time() - self._last_heard > _SUSPENDED_SECONDS

    async def _heard(self) -> None:
        after_silence = self._was_silent()
        if self._failures:
            logger.info("Telegram can be heard again.")
        self._failures, self.problem, self._last_heard = 0, None, time.time()
        await self._context.store.heard(after_silence=after_silence)

    async def _failed(self, error: ApiError) -> None:
        if not self._was_silent():
            # All was well until the call that has now failed was made.
            store, longest_call = self._context.store, LONG_POLL_SECONDS + CALL_SECONDS
            store.heard_at = max(store.heard_at or 0, int(store.clock.now()) - longest_call)
        self._failures += 1
        self.problem = _explained(error)
        self._context.monitor.trouble("telegram", f"{self.problem} Trying again.")
        asked = error.retry_after if isinstance(error, Busy) else 0
        await self._context.clock.sleep(asked or backoff(self._failures, _LONGEST_RETRY))

    async def _remember_webhook(self, url: str | None) -> None:
        async def remember(work: Work) -> None:
            work.set_memo(WEBHOOK_MEMO, url)

        await perform(self._context.store, remember)


def _explained(error: ApiError) -> str:
    if isinstance(error, Busy) and error.token_rejected:
        return "Telegram no longer accepts BOT_TOKEN: get the current one from @BotFather, and restart."
    if error.status == HTTPStatus.CONFLICT:
        return "Another poller or a webhook is taking this bot's updates: run `understudy doctor`."
    return f"Updates cannot be had from Telegram: {error}."


class Poller(Feed):
    def __init__(self, context: Context, inbox: Inbox) -> None:
        super().__init__(context, inbox)
        self._offset: int | None = None

    async def _listen(self, *, in_a_hurry: bool) -> bool:
        # The first answer after a silence ends the outage, so it should come at once.
        at_once = in_a_hurry or self._was_silent()
        batch = await (self._poll(0) if at_once else self._long_poll())
        if batch is None:
            return False
        await self._heard()
        await self._inbox.receive(batch)
        confirming = self._offset is not None
        ids = [update_id for update in batch if (update_id := updates.id_of(update)) is not None]
        # An offset is only ever sent to confirm the batch before it: after a silent week ids can go down.
        self._offset = max(ids) + 1 if ids else None
        if batch and not ids:
            raise Busy(None, "its updates have no ids")
        # Asked twice running with the same offset, Telegram may answer with one update of many.
        return not batch or (confirming and len(batch) < BATCH)

    async def _long_poll(self) -> list[Json] | None:
        """None if it was given up because someone needs to know that nothing is waiting."""
        poll = asyncio.ensure_future(self._patient_poll())
        hurry = asyncio.ensure_future(self._context.backlog.asked.wait())
        try:
            await asyncio.wait([poll, hurry], return_when=asyncio.FIRST_COMPLETED)
            return poll.result() if poll.done() else None
        finally:
            poll.cancel()
            hurry.cancel()

    async def _patient_poll(self) -> list[Json]:
        batch = await self._poll(LONG_POLL_SECONDS)
        if not batch:
            # Some stand-ins and proxies answer a long poll at once, and must not make this spin.
            await asyncio.sleep(0.1)
        return batch

    async def _poll(self, seconds: int) -> list[Json]:
        self._context.lock.check()
        params = {
            "offset": self._offset,
            "limit": BATCH,
            "timeout": seconds,
            "allowed_updates": updates.KINDS,
        }
        try:
            batch = await self._context.api.call("getUpdates", params, seconds=seconds + CALL_SECONDS)
        except Busy as error:
            if error.says("webhook") and await self._remove_own_webhook():
                return await self._poll(seconds)
            raise
        if not isinstance(batch, list):
            raise Busy(None, "its answer is not a list of updates")
        return batch

    async def _remove_own_webhook(self) -> bool:
        """A webhook that something else has set may be another installation's, and is left alone."""
        own = await Work(self._context.store).memo(WEBHOOK_MEMO)
        if not own or own != (await self._context.api.call("getWebhookInfo"))["url"]:
            return False
        await self._context.api.call("deleteWebhook")
        await self._remember_webhook(None)
        logger.info("WEBHOOK_URL is no longer set, so the webhook has been removed.")
        return True


class Webhook(Feed):
    """Telegram calls us, so whether we can be heard is learnt by asking it how its deliveries are going."""

    _STUCK_SECONDS = 10

    def __init__(self, context: Context, inbox: Inbox, url: str, secret: str) -> None:
        super().__init__(context, inbox)
        self.secret = secret
        self._url = url
        self._registered = False
        self._delivered = 0

    async def deliver(self, update: Json) -> None:
        await self._heard()
        await self._inbox.receive([update])
        self._delivered += 1

    async def _listen(self, *, in_a_hurry: bool) -> bool:
        if not self._registered:
            await self._remember_webhook(self._url)
            settings = {"url": self._url, "secret_token": self.secret, "allowed_updates": updates.KINDS}
            await self._context.api.call("setWebhook", settings)
            self._registered = True
        elif not (in_a_hurry or self._failures):
            with suppress(TimeoutError):
                async with asyncio.timeout(LONG_POLL_SECONDS):
                    await self._context.backlog.asked.wait()
                return False
        await self._await_backlog()
        await self._heard()
        return True

    async def _await_backlog(self) -> None:
        """Under steady traffic the backlog is never empty, so it is enough that as many have come since."""
        backlog = await self._backlog()
        enough = self._delivered + backlog
        seen, moved_at = self._delivered, time.monotonic()
        while backlog and self._delivered < enough:
            if self._delivered > seen:
                seen, moved_at = self._delivered, time.monotonic()
            elif time.monotonic() - moved_at > self._STUCK_SECONDS:
                raise Busy(None, "its calls to WEBHOOK_URL do not arrive; run `understudy doctor`")
            await asyncio.sleep(0.2)
            backlog = await self._backlog()

    async def _backlog(self) -> int:
        info = await self._context.api.call("getWebhookInfo")
        if info["url"] != self._url:
            self._registered = False
            raise Busy(HTTPStatus.CONFLICT, "the webhook was changed")
        return int(info["pending_update_count"])
