"""Time, injected: the system's in production, and one moved by hand in tests and the demo."""

import asyncio
import time
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since the Unix epoch: the time that games live by."""

    def monotonic(self) -> float:
        """Seconds since an arbitrary start: the time that rate limits and retries are measured in."""

    async def sleep(self, seconds: float) -> None:
        """Wait until `monotonic` has gone on by this much."""


class SystemClock:
    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class ManualClock:
    """Stands still until it is moved.

    A sleep costs no real time and moves only `monotonic`, so waiting out a rate limit never brings a
    deadline nearer, and a story told twice has the same dates.
    """

    def __init__(self, start: float) -> None:
        self._now = start
        self._monotonic = 0.0

    def now(self) -> float:
        return self._now

    def monotonic(self) -> float:
        return self._monotonic

    async def sleep(self, seconds: float) -> None:
        end = self._monotonic + seconds
        await asyncio.sleep(0)
        self._monotonic = max(self._monotonic, end)

    def advance(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("the clock only moves forward")
        self._now += seconds
        self._monotonic += seconds

    def advance_to(self, moment: float) -> None:
        self.advance(moment - self._now)
