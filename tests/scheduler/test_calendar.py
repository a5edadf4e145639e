from dataclasses import replace
from datetime import datetime

import pytest

from engine.schedule import Schedule
from scheduler.calendar import HOUR, WallCalendar, zone_of

CALENDAR = WallCalendar()
MOSCOW = Schedule(zone="Europe/Moscow")
BERLIN = Schedule(days=tuple(range(7)), minute=150, zone="Europe/Berlin")


def at(text, schedule=MOSCOW):
    return int(datetime.fromisoformat(text).replace(tzinfo=zone_of(schedule.zone)).timestamp())


def deadlines(schedule, start, count=1, notice=12 * HOUR):
    """Of rounds that each open at the deadline of the last."""
    now, found = at(start, schedule), []
    for _ in range(count):
        now = CALENDAR.deadline(schedule, now, notice)
        found.append(f"{datetime.fromtimestamp(now, zone_of(schedule.zone)):%a %d %H:%M}")
    return found


def test_one_deadline_each_weekday():
    assert deadlines(MOSCOW, "2026-12-24 08:00", 3) == ["Thu 24 21:00", "Fri 25 21:00", "Mon 28 21:00"]


def test_a_start_with_less_than_the_notice_takes_the_next_deadline():
    assert deadlines(MOSCOW, "2026-12-24 09:00") == ["Thu 24 21:00"]
    assert deadlines(MOSCOW, "2026-12-24 09:00:01") == ["Fri 25 21:00"]


def test_with_no_notice_a_deadline_still_lies_ahead():
    assert deadlines(MOSCOW, "2026-12-24 21:00", notice=0) == ["Fri 25 21:00"]


def test_24_00_is_the_midnight_that_ends_the_day():
    fridays = replace(MOSCOW, days=(4,), minute=1440)
    assert deadlines(fridays, "2026-12-25 12:00", 2) == ["Sat 26 00:00", "Sat 02 00:00"]


def test_a_round_can_take_several_playing_days():
    assert deadlines(replace(MOSCOW, days_per_round=2), "2026-12-22 21:00", 2) == [
        "Thu 24 21:00",
        "Mon 28 21:00",
    ]


def test_a_skipped_hour_gives_one_deadline_that_day():
    assert deadlines(BERLIN, "2027-03-27 02:30", 2, notice=0) == ["Sun 28 03:30", "Mon 29 02:30"]


def test_a_repeated_hour_gives_one_deadline_that_day():
    assert deadlines(BERLIN, "2026-10-24 02:30", 2, notice=0) == ["Sun 25 02:30", "Mon 26 02:30"]


def test_midnight_on_the_monday_after_the_clocks_change_is_kept():
    assert deadlines(Schedule(minute=0, zone="Europe/Berlin"), "2027-03-26 00:00") == ["Mon 29 00:00"]


def test_holidays_are_off_and_the_saturday_worked_for_them_is_on():
    russia = replace(MOSCOW, country="RU")
    assert deadlines(russia, "2025-10-31 21:00", 2) == ["Sat 01 21:00", "Wed 05 21:00"]
    assert deadlines(replace(russia, days=(0, 2)), "2025-10-31 21:00") == ["Wed 05 21:00"]


def test_the_tables_own_days_off_are_skipped():
    assert deadlines(replace(MOSCOW, days_off=("2026-12-25",)), "2026-12-24 21:00") == ["Mon 28 21:00"]


def test_a_fixed_time_is_its_own_notice_on_any_day():
    assert deadlines(replace(MOSCOW, every=600), "2026-12-26 20:03", 2) == ["Sat 26 20:13", "Sat 26 20:23"]


def test_a_fixed_offset_is_a_zone():
    assert at("2026-12-25 00:00", Schedule(zone="UTC-03:30")) == at("2026-12-25 03:30", Schedule())


@pytest.mark.parametrize(
    ("opened", "deadline", "reminder"),
    [
        ("2026-12-23 21:00", "2026-12-24 21:00", "2026-12-24 18:00"),
        ("2026-12-24 17:00", "2026-12-24 21:00", "2026-12-24 20:00"),
        ("2026-12-23 09:00", "2026-12-24 09:00", "2026-12-23 21:00"),
        ("2026-12-23 21:00", "2026-12-24 09:00", "2026-12-24 06:00"),
    ],
)
def test_the_reminder_comes_a_while_before_and_by_day_if_it_can(opened, deadline, reminder):
    assert CALENDAR.reminder(MOSCOW, at(opened), at(deadline)) == at(reminder)


def test_a_very_short_round_has_no_reminder():
    assert CALENDAR.reminder(replace(MOSCOW, every=300), 0, 300) is None


def test_a_day_is_the_local_one():
    morning, night, after = (at(f"2026-12-{text}") for text in ("24 00:00", "24 23:59", "25 00:00"))
    assert CALENDAR.day(MOSCOW, morning) == CALENDAR.day(MOSCOW, night) != CALENDAR.day(MOSCOW, after)
