"""Telegram's rate limits: one message a second in a chat, 20 a minute in a group, 30 a second in all.

A call counts from when its answer came, the latest moment at which Telegram can have counted it. So no
delay on the way can squeeze two calls closer together than the limits allow.
"""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.store.records import Priority
from bot.transport.tasks import Tasks
from scheduler.clock import Clock

PER_SECOND = 30
PER_GROUP_MINUTE = 20
# What bulk traffic leaves free, so that a reply seldom waits at all.
ROOM_FOR_REPLIES = 2
ROOM_BESIDE_BOARDS = 5
# A little over a second and a minute: two clocks never quite agree.
SECOND = 1.002
MINUTE = 60.1


@dataclass(slots=True)
class _Chat:
    sent: deque[float] = field(default_factory=lambda: deque(maxlen=PER_GROUP_MINUTE))
    paused_until: float = 0.0


class Pace:
    def __init__(self, clock: Clock, tasks: Tasks) -> None:
        self._clock = clock
        self._tasks = tasks
        self._chats: dict[int, _Chat] = {}
        self._waiting: dict[Priority, deque[asyncio.Future[None]]] = {p: deque() for p in Priority}
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._taken = 0
        self._freed_at: deque[float] = deque()
        self._timer_set = False
        self._closed = False

    def one_at_a_time(self, chat_id: int) -> asyncio.Lock:
        """For the lines that share a chat's limits, to hold while they have a turn."""
        return self._turns.setdefault(chat_id, asyncio.Lock())

    async def take(self, chat_id: int, priority: Priority) -> None:
        """Wait for a turn to send. It must be followed by `spend` or `give_back`."""
        while (delay := self._free_at(chat_id, priority) - self._clock.monotonic()) > 0:
            await self._clock.sleep(delay)
        turn = asyncio.get_running_loop().create_future()
        self._waiting[priority].append(turn)
        self._grant()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.give_back()
            raise

    def spend(self, chat_id: int) -> None:
        now = self._clock.monotonic()
        self._chats.setdefault(chat_id, _Chat()).sent.append(now)
        self._freed_at.append(now + SECOND)
        self.give_back()

    def give_back(self) -> None:
        self._taken -= 1
        self._grant()

    def pause(self, chat_id: int, seconds: float) -> None:
        self._chats.setdefault(chat_id, _Chat()).paused_until = self._clock.monotonic() + seconds

    def forget_quiet_chats(self) -> None:
        now = self._clock.monotonic()
        self._chats = {
            chat_id: chat
            for chat_id, chat in self._chats.items()
            if chat.paused_until > now or (chat.sent and chat.sent[-1] + MINUTE > now)
        }

    async def close(self) -> None:
        """Give no more turns, and wait for those that were taken."""
        self._closed = True
        while self._taken:  # noqa: ASYNC110 - once, at the end
            await asyncio.sleep(0.01)

    def _free_at(self, chat_id: int, priority: Priority) -> float:
        chat = self._chats.get(chat_id)
        if chat is None:
            return 0.0
        moments = [chat.paused_until]
        if chat.sent:
            moments.append(chat.sent[-1] + SECOND)
        allowed = PER_GROUP_MINUTE - (ROOM_BESIDE_BOARDS if priority >= Priority.BOARD else 0)
        if chat_id < 0 and len(chat.sent) >= allowed:
            moments.append(chat.sent[-allowed] + MINUTE)
        return max(moments)

    def _grant(self) -> None:
        now = self._clock.monotonic()
        while self._freed_at and self._freed_at[0] <= now:
            self._freed_at.popleft()
        for priority, waiting in self._waiting.items():
            allowed = PER_SECOND - (0 if priority is Priority.REPLY else ROOM_FOR_REPLIES)
            while waiting and not self._closed and self._taken + len(self._freed_at) < allowed:
                if not (turn := waiting.popleft()).cancelled():
                    self._taken += 1
                    turn.set_result(None)
        if self._freed_at and not self._timer_set and any(self._waiting.values()):
            self._timer_set = True
            self._tasks.service(self._grant_at(self._freed_at[0]))

    async def _grant_at(self, moment: float) -> None:
        await self._clock.sleep(moment - self._clock.monotonic())
        self._timer_set = False
        self._grant()
