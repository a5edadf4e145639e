"""The calls to one chat: each waits for its turn, and a failed one makes the next wait longer."""

import io
import re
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

UPLOAD_TRIES = 3
_LONGEST_RETRY = 60
_ONE_KIND = re.compile(r"rights to send (?!text|a message)|CHAT_SEND_(?!PLAIN)")


def forbids_that_kind(refusal: Refused) -> bool:
    """A group can forbid photos, say, and allow all else."""
    return bool(_ONE_KIND.search(refusal.description))


def unreachable(refusal: Refused) -> Unreachable | None:
    if refusal.says("message thread not found", "TOPIC_DELETED", "TOPIC_CLOSED"):
        return Unreachable.TOPIC
    if forbids_that_kind(refusal):
        return None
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
    def __init__(self, context: Context, pace: Pace, chat_id: int, paced_as: int | None = None) -> None:
        """`paced_as` is whose limits the calls count against, if not the chat's."""
        self.chat_id = chat_id
        self._context = context
        self._pace = pace
        self._paced_as = chat_id if paced_as is None else paced_as
        self._alone = pace.one_at_a_time(self._paced_as)
        self._has_turn = False
        self._failures = 0

    async def take_turn(self, priority: Priority) -> None:
        await self._alone.acquire()
        try:
            await self._pace.take(self._paced_as, priority)
        except BaseException:
            self._alone.release()
            raise
        self._has_turn = True

    def give_turn_back(self) -> None:
        if self._has_turn:
            self._has_turn = False
            self._pace.give_back()
            self._alone.release()

    async def call(self, method: str, params: Mapping[str, Json]) -> Json:
        """Spend the turn that was taken. Raises `Busy` or `Refused`."""
        try:
            return await self._make(
                partial(self._context.api.call, method, {**params, "chat_id": self.chat_id})
            )
        except Busy as error:
            self._pace.pause(self._paced_as, self._wait_after(error))
            raise
        finally:
            self._spend_turn()

    async def upload(self, file: File, params: Mapping[str, Json]) -> None:
        """Takes its own turns, and spends each at once: the chat must not wait for a slow upload."""
        params = {**params, "chat_id": self.chat_id, "caption": file.caption, "parse_mode": "HTML"}
        tries = 0
        while tries < UPLOAD_TRIES:
            await self.take_turn(Priority.REPLY)
            self._spend_turn()
            try:
                with (
                    io.BytesIO(file.content)
                    if isinstance(file.content, bytes)
                    else file.content.open("rb") as content
                ):
                    await self._make(partial(self._context.api.upload, params, file.name, content))
            except Busy as error:
                tries += not error.retry_after
                await self._context.clock.sleep(self._wait_after(error))
            else:
                return
        raise Refused(None, f"the upload failed {UPLOAD_TRIES} times")

    def _spend_turn(self) -> None:
        self._has_turn = False
        self._pace.spend(self._paced_as)
        self._alone.release()

    def _wait_after(self, error: Busy) -> float:
        self._failures += 1
        seconds = error.retry_after or backoff(self._failures, _LONGEST_RETRY)
        self._context.monitor.trouble(
            "telegram", f"A call to chat {self.chat_id} waits {seconds:g} s: {error}."
        )
        return seconds

    async def _make(self, call: Callable[[], Awaitable[Json]]) -> Json:
        self._context.lock.check()
        outcome = "sent"
        try:
            result = await call()
        except Busy as error:
            outcome = "limited" if error.status == HTTPStatus.TOO_MANY_REQUESTS else "failed"
            raise
        except Refused:
            outcome = "refused"
            raise
        finally:
            self._context.monitor.calls.labels(outcome).inc()
        self._failures = 0
        return result
