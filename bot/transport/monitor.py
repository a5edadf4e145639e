"""What an operator can see of a running bot: its failures and its Prometheus metrics."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from bot.store.database import Unavailable

logger = logging.getLogger(__name__)

_KEPT_FAILURES = 20


class Monitor:
    def __init__(self) -> None:
        self.failures: list[BaseException] = []
        self.problems: dict[str, str] = {}  # what is failing now, and a sentence on it
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.active = Gauge("understudy_active", "1 in the active process, else 0.", registry=registry)
        self.depth = Gauge("understudy_queue_depth", "Items waiting.", ["queue"], registry=registry)
        self.updates = Counter("understudy_updates", "Updates, by their end.", ["outcome"], registry=registry)
        self.calls = Counter("understudy_calls", "Calls that send or edit.", ["outcome"], registry=registry)
        self._failures = Counter("understudy_failures", "Failures, by kind.", ["kind"], registry=registry)
        self.lateness = Histogram(
            "understudy_deadline_lateness_seconds",
            "From when a game was due to when it had been attended.",
            buckets=(1, 2, 5, 15, 60, 180, 600, 3600),
            registry=registry,
        )
        self.thinking = Histogram(
            "understudy_thinking_seconds",
            "Preparing for a due game, with the wait for a worker.",
            buckets=(0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30),
            registry=registry,
        )

    def trouble(self, kind: str, sentence: str) -> None:
        """Something outside the bot is wrong, and the bot is coping."""
        self._failures.labels(kind).inc()
        logger.warning(sentence)

    def failed(self, kind: str, sentence: str, error: BaseException) -> None:
        """Something was not done that should have been."""
        self._failures.labels(kind).inc()
        self.failures.append(error)
        del self.failures[:-_KEPT_FAILURES]
        logger.error(sentence, exc_info=error)

    @contextmanager
    def containing(self, kind: str, sentence: str) -> Iterator[None]:
        """A bug in the block is reported, and goes no further. Only a lost database does."""
        try:
            yield
        except Unavailable:
            raise
        except Exception as error:
            self.failed(kind, sentence, error)
