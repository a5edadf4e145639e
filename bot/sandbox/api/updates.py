"""The updates that wait for the bot, and their two ways out: long polling and the webhook."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import aiohttp
from yarl import URL

from bot.sandbox.api.errors import ApiError, rival_poller
from bot.sandbox.api.model import Json

MESSAGE_LIFE = 24 * 3600
TAP_LIFE = 150
SILENT_WEEK = 7 * 24 * 3600
FIRST_ID = 700_000_000
ONLY_ON_REQUEST = ("chat_member", "message_reaction", "message_reaction_count")
LOOPBACK = ("127.0.0.1", "localhost", "::1")
WEBHOOK_RETRY = 0.2


@dataclass(eq=False, slots=True)
class Pending:
    id: int
    update: Json
    expires: float
    forced: bool
    """A repeat or a straggler is handed out once, whatever the offset."""


@dataclass
class Webhook:
    url: str
    secret: str | None
    connections: int
    last_error: str | None = None


class Updates:
    def __init__(self, now: Callable[[], float]) -> None:
        self.allowed: list[str] = []
        self.webhook: Webhook | None = None
        self.proxy: str | None = None
        """Where on loopback a public webhook address leads, as a reverse proxy would have it."""
        self.last: Json = {}
        """The latest update, for a test to repeat."""
        self.expired_taps: set[str] = set()
        self._now = now
        self._pending: deque[Pending] = deque()
        self._last_id = FIRST_ID
        self._last_at = now()
        self._poller: asyncio.Event | None = None
        self._arrived = asyncio.Event()
        self._delivery: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        """How many updates the bot has yet to confirm."""
        return sum(pending.expires >= self._now() for pending in self._pending)

    @property
    def polling(self) -> bool:
        return self._poller is not None

    def push(self, kind: str, payload: Json) -> None:
        if kind in self.allowed if self.allowed else kind not in ONLY_ON_REQUEST:
            self.push_raw({kind: payload})

    def push_raw(self, update: Json) -> None:
        """Queue any JSON at all. With an `update_id` of its own it is a repeat, or out of order."""
        now = self._now()
        if now - self._last_at > SILENT_WEEK:
            # Telegram then picks the next id at random; a lower one is the case that hurts.
            self._last_id //= 2
        self._last_at = now
        forced = "update_id" in update
        update = {"update_id": self._last_id + 1, **update}
        self._last_id = max(self._last_id, update["update_id"])
        life = TAP_LIFE if "callback_query" in update else MESSAGE_LIFE
        self.last = update
        self._pending.append(Pending(update["update_id"], update, now + life, forced))
        self._arrived.set()
        if self._poller:
            self._poller.set()

    def drop(self) -> None:
        self._pending.clear()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        """Confirm what lies before `offset`, and wait for more. The wait is in real time on any clock."""
        self._refuse_beside_webhook()
        self._confirm(offset)
        if self._poller:
            self._poller.set()
        self._poller = mine = asyncio.Event()
        try:
            if not self._next(limit) and seconds:
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await mine.wait()
            self._refuse_beside_webhook()
            if self._poller is not mine:
                raise rival_poller()
            batch = self._next(limit)
            for pending in batch:
                pending.forced = False
            return [pending.update for pending in batch]
        finally:
            if self._poller is mine:
                self._poller = None

    def set_webhook(self, webhook: Webhook | None) -> None:
        if self._delivery:
            self._delivery.cancel()
        self.webhook = webhook
        self._delivery = asyncio.create_task(self._deliver(webhook)) if webhook else None
        if webhook and self._poller:
            self._poller.set()

    async def close(self) -> None:
        if self._poller:
            self._poller.set()
        if self._delivery:
            self._delivery.cancel()
            await asyncio.wait([self._delivery])

    def _refuse_beside_webhook(self) -> None:
        if self.webhook:
            raise ApiError(
                409,
                "Conflict: can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
            )

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            self._pending = deque(list(self._pending)[offset:])
        # Like Telegram, ignore an offset from far beyond the queue: ids have started again lower.
        elif offset <= self._last_id + 10:
            while self._pending and self._pending[0].id < offset and not self._pending[0].forced:
                self._pending.popleft()

    def _next(self, limit: int) -> list[Pending]:
        now = self._now()
        while expired := [p for p in islice(self._pending, limit) if p.expires < now]:
            for pending in expired:
                self._pending.remove(pending)
                if isinstance(tap := pending.update.get("callback_query"), dict):
                    self.expired_taps.add(str(tap.get("id")))
        return list(islice(self._pending, limit))

    async def _deliver(self, webhook: Webhook) -> None:
        headers = {"X-Telegram-Bot-Api-Secret-Token": webhook.secret} if webhook.secret else {}
        async with aiohttp.ClientSession(headers=headers, timeout=aiohttp.ClientTimeout(60)) as session:
            while True:
                self._arrived.clear()
                if not (batch := self._next(webhook.connections)):
                    await self._arrived.wait()
                    continue
                errors = await asyncio.gather(*(self._post(session, webhook, p) for p in batch))
                if error := next(filter(None, errors), None):
                    webhook.last_error = error
                    await asyncio.sleep(WEBHOOK_RETRY)

    async def _post(self, session: aiohttp.ClientSession, webhook: Webhook, pending: Pending) -> str | None:
        url = URL(self.proxy).with_path(URL(webhook.url).path) if self.proxy else URL(webhook.url)
        if url.host not in LOOPBACK:
            return "The stand-in delivers only to loopback"
        try:
            async with session.post(url, json=pending.update, allow_redirects=False) as response:
                if not 200 <= response.status < 300:
                    return f"Wrong response from the webhook: {response.status} {response.reason}"
        except (aiohttp.ClientError, TimeoutError):
            return "Connection refused"
        with suppress(ValueError):
            self._pending.remove(pending)
        return None
