"""Turning a schedule into deadlines, by the wall clock of its time zone."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from itertools import count, islice
from typing import NamedTuple
from zoneinfo import ZoneInfo

import holidays

from engine.schedule import Schedule

HOUR = 3600
REMINDER_LEAD = 3 * HOUR  # at most; a short round gets a quarter of its length
SHORTEST_REMINDED = 600  # a round shorter than this is being played live
MORNING, EVENING, NIGHT = 8, 21, 23  # local hours
WORKING_WEEK = frozenset(range(5))


def zone_of(name: str) -> tzinfo:
    """The zone that `Schedule.zone` names."""
    if offset := re.fullmatch(r"UTC([+-])(\d\d):(\d\d)", name):
        east = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(east if offset[1] == "+" else -east)
    return UTC if name == "UTC" else ZoneInfo(name)


def local_day(now: int, zone: str) -> date:
    return datetime.fromtimestamp(now, zone_of(zone)).date()


def instant(day: date, minute: int, zone: str) -> int:
    """When the clocks show that minute. A repeated one is its first; a skipped one comes after the gap."""
    return int((datetime.combine(day, time(), zone_of(zone)) + timedelta(minutes=minute)).timestamp())


class WallCalendar:
    """See `engine.schedule.Calendar`."""

    def deadline(self, schedule: Schedule, now: int, notice: int) -> int:
        if schedule.every:
            return now + schedule.every
        return next(islice(_deadlines(schedule, now + max(1, notice)), schedule.days_per_round - 1, None))

    def reminder(self, schedule: Schedule, now: int, deadline: int) -> int | None:
        if deadline - now < SHORTEST_REMINDED:
            return None
        at = deadline - min(REMINDER_LEAD, (deadline - now) // 4)
        local = datetime.fromtimestamp(at, zone_of(schedule.zone))
        if schedule.every or MORNING <= local.hour < NIGHT:
            return at
        # Nobody reads a reminder at night, so it comes the evening before, if the round is open by then.
        evening = instant((local - timedelta(hours=MORNING)).date(), EVENING * 60, schedule.zone)
        return evening if evening >= now + HOUR else at

    def day(self, schedule: Schedule, now: int) -> int:
        return now // schedule.every if schedule.every else local_day(now, schedule.zone).toordinal()


def _deadlines(schedule: Schedule, earliest: int) -> Iterator[int]:
    # Yesterday's 24:00 is today's first instant.
    yesterday = local_day(earliest, schedule.zone) - timedelta(days=1)
    for day in (yesterday + timedelta(days=passed) for passed in count()):
        if _is_played(schedule, day) and (at := instant(day, schedule.minute, schedule.zone)) >= earliest:
            yield at


def _is_played(schedule: Schedule, day: date) -> bool:
    if day.isoformat() in schedule.days_off:
        return False
    if schedule.country:
        days_off, working_weekends = _public_days(schedule.country, day.year)
        if day in days_off:
            return False
        if day in working_weekends and WORKING_WEEK.issubset(schedule.days):
            return True
    return day.weekday() in schedule.days


@lru_cache(maxsize=512)
def _public_days(country: str, year: int) -> tuple[frozenset[date], frozenset[date]]:
    """A country's holidays, and the weekend days that it works in exchange for some of them."""
    try:
        known = _holidays(country, year)
    except NotImplementedError:  # a later version of the library has dropped the name
        return frozenset(), frozenset()
    return frozenset(known), frozenset(known.weekend_workdays)


def _holidays(country: str, year: int) -> holidays.HolidayBase:
    code, _, region = country.partition("-")
    return holidays.country_holidays(code, subdiv=region or None, years=year)


class HolidayGaps(NamedTuple):
    """What the library does not know of a country's days off."""

    nothing: bool
    moved_until: int | None  # the last year for which it has the days that the government moves
    region: str | None  # an example, if regions have holidays of their own and none was named


def holiday_gaps(country: str, year: int) -> HolidayGaps:
    known = _holidays(country, year)
    moved = getattr(known, "special_public_holidays", None) if known.has_substituted_holidays else None
    region = f"{country}-{known.subdivisions[0]}" if known.subdivisions and not known.subdiv else None
    return HolidayGaps(not known, max(moved) if moved else None, region)
