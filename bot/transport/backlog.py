"""Knowing that nothing sent before some moment is still waiting at Telegram."""

import asyncio

from scheduler.clock import Clock


class Backlog:
    """Those who need to know ask here, and the feed answers by hearing from Telegram afresh."""

    def __init__(self, clock: Clock) -> None:
        self.cleared_to = 0.0
        self.asked = asyncio.Event()
        self._clock = clock
        self._questions: list[tuple[float, asyncio.Future[None]]] = []

    async def clear(self, moment: float | None = None) -> None:
        """Wait until every update sent before the moment, or before this call, is in its chat's queue."""
        if moment is None or not moment <= self.cleared_to <= self._clock.now():  # the clock can step back
            answered = asyncio.get_running_loop().create_future()
            self._questions.append((self._clock.now(), answered))
            self.asked.set()
            await answered

    def open_questions(self) -> int:
        """For the feed, as it begins a call: only these can be answered by that call."""
        self.asked.clear()
        return len(self._questions)

    def answer(self, count: int) -> None:
        for asked_at, answered in self._questions[:count]:
            self.cleared_to = asked_at
            if not answered.done():
                answered.set_result(None)
        del self._questions[:count]
