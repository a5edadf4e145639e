"""Thinking time."""

from time import perf_counter


class Clock:
    def __init__(self, seconds: float) -> None:
        self.seconds, self._started = seconds, perf_counter()

    @property
    def spent(self) -> float:
        return perf_counter() - self._started

    @property
    def left(self) -> float:
        return self.seconds - self.spent

    def running(self) -> bool:
        return self.left > 0
