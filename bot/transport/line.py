"""The calls to one chat: each waits for its turn, and a failed one makes the next wait longer."""

import io
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from http import HTTPStatus

from bot.store.documents import Json
from bot.store.records import Priority
from bot.transport.api import Busy, Refused
from bot.transport.application import File, Unreachable
from bot.transport.context import Context
from bot.transport.pace import Pace
from bot.transport.tasks import backoff

_LONGEST_RETRY = 60


def unreachable(refusal: Refused) -> Unreachable | None:
    if refusal.says("message thread not found", "TOPIC_DELETED", "TOPIC_CLOSED"):
        return Unreachable.TOPIC
    if refusal.status == HTTPStatus.FORBIDDEN or refusal.says(
        "chat not found",
        "rights to send",
        "need administrator rights",
        "chat was deactivated",
        "CHAT_WRITE_FORBIDDEN",
        "CHAT_RESTRICTED",
    ):
        return Unreachable.CHAT
    return None


def new_chat_id(refusal: Refused) -> int | None:
    new_id: int | None = refusal.parameters.get("migrate_to_chat_id")
    return new_id


class Line:
    def __init__(self, context: Context, pace: Pace, chat_id: int) -> None:
        self.chat_id = chat_id
        self._context = context
        self._pace = pace
        self._has_turn = False
        self._failures = 0

    async def take_turn(self, priority: Priority) -> None:
        await self._pace.take(self.chat_id, priority)
        self._has_turn = True

    def give_turn_back(self) -> None:
        if self._has_turn:
            self._has_turn = False
            self._pace.give_back()

    async def call(self, method: str, params: Mapping[str, Json]) -> Json:
        """Spend the turn that was taken. Raises `Busy` or `Refused`."""
        return await self._spend(partial(self._context.api.call, method, {**params, "chat_id": self.chat_id}))

    async def upload(self, file: File, params: Mapping[str, Json]) -> None:
        """Takes its own turns, until the file is sent or refused."""
        params = {**params, "chat_id": self.chat_id, "caption": file.caption, "parse_mode": "HTML"}
        while True:
            await self.take_turn(Priority.REPLY)
            try:
                with (
                    io.BytesIO(file.content)
                    if isinstance(file.content, bytes)
                    else file.content.open("rb") as content
                ):
                    await self._spend(partial(self._context.api.upload, params, file.name, content))
            except Busy:
                continue
            return

    async def _spend(self, call: Callable[[], Awaitable[Json]]) -> Json:
        self._context.lock.check()
        monitor, outcome = self._context.monitor, "sent"
        try:
            result = await call()
        except Busy as error:
            outcome = "limited" if error.status == HTTPStatus.TOO_MANY_REQUESTS else "failed"
            self._failures += 1
            seconds = error.retry_after or backoff(self._failures, _LONGEST_RETRY)
            self._pace.pause(self.chat_id, seconds)
            monitor.trouble("telegram", f"A message to chat {self.chat_id} waits {seconds:g} s: {error}.")
            raise
        except Refused:
            outcome = "refused"
            raise
        finally:
            self._has_turn = False
            self._pace.spend(self.chat_id)
            monitor.calls.labels(outcome).inc()
        self._failures = 0
        return result
