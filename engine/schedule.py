"""The pace that the GM sets, and the calendar that turns it into deadlines."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Schedule:
    days: tuple[int, ...] = (0, 1, 2, 3, 4)  # Monday is 0
    minute: int = 21 * 60  # of the local day; 1440 is the midnight that ends it
    zone: str = "UTC"  # an IANA name, or a fixed offset such as UTC+03:00
    days_per_round: int = 1
    country: str | None = None  # whose public holidays are days off, as an ISO code such as RU or GB-SCT
    days_off: tuple[str, ...] = ()  # the table's own, as ISO dates
    every: int | None = None  # seconds a round; when set, it replaces the days and the hour


class Calendar(Protocol):
    """Instants are whole seconds since the epoch."""

    def deadline(self, schedule: Schedule, now: int, notice: int) -> int:
        """The deadline of a round that opens now, with at least `notice` seconds to answer."""

    def reminder(self, schedule: Schedule, now: int, deadline: int) -> int | None:
        """When to remind those still awaited, if there is time for it."""

    def day(self, schedule: Schedule, now: int) -> int:
        """A number that is the same for all instants of one local day, or of one fixed-length round."""
