from dataclasses import replace

import pytest

from bot.reading.schedule import read_schedule
from bot.reading.zones import read_zone
from engine.schedule import Schedule
from tests.reading.samples import NOW, refusal, samples

WEEKDAYS, DAILY = (0, 1, 2, 3, 4), (0, 1, 2, 3, 4, 5, 6)
MOSCOW = {"days": WEEKDAYS, "minute": 21 * 60, "zone": "Europe/Moscow"}
CURRENT = Schedule(days=(1, 3, 6), minute=600, zone="Asia/Tokyo", country="JP", days_off=("2027-03-01",))

CHANGES = {
    "mon-fri 21:00 Europe/Moscow": MOSCOW,
    "пн–пт 21.00 мск": MOSCOW,
    "будни 21 москва": MOSCOW,
    "по будням в 9 вечера по Москве": MOSCOW,
    "с понедельника по пятницу до 21-00 по московскому времени": MOSCOW,
    "Moscow time, 9 p.m., Monday to Friday": MOSCOW,
    "every weekday at 21h (MSK)": MOSCOW,
    "Пн - Пт, 21ч, Питер": MOSCOW,
    "пн вт ср чт пт 2100 Europe/moscow": MOSCOW,
    "daily except sat and sun 21:00 moscow": MOSCOW,
    "каждый день кроме выходных 21:00 МСК": MOSCOW,
    "Weekdays 9pm GMT+3": MOSCOW | {"zone": "UTC+03:00"},
    "mon-fri 21:00+03:00": MOSCOW | {"zone": "UTC+03:00"},
    "mon-fri 21:00 -5": MOSCOW | {"zone": "UTC-05:00"},
    "mon, wed, fri 24:00 europe/berlin": {"days": (0, 2, 4), "minute": 1440, "zone": "Europe/Berlin"},
    "daily 02:30 Europe/Berlin": {"days": DAILY, "minute": 150, "zone": "Europe/Berlin"},
    "fri-mon": {"days": (0, 4, 5, 6)},
    "mon/wed": {"days": (0, 2)},
    "выходные 21.00": {"days": (5, 6), "minute": 1260},
    "без выходных": {"days": DAILY},
    "sunday off": {"days": (1, 3)},
    "tue, sun off": {"days": (3,)},
    "пн-пт, сб и вс выходные": {"days": WEEKDAYS},
    "midnight": {"minute": 1440},
    "12am": {"minute": 1440},
    "12:30 am": {"minute": 30},
    "12pm": {"minute": 720},
    "0:00": {"minute": 0},
    "2 ночи": {"minute": 120},
    "в 3 часа дня": {"minute": 900},
    "every 10m": {"every": 600},
    "10m": {"every": 600},
    "каждые полчаса": {"every": 1800},
    "every hour": {"every": 3600},
    "every 2 days": {"every": 172_800},
    "15 минут на раунд": {"every": 900},
    "every 2 days at 20:00": {"days": DAILY, "minute": 1200, "days_per_round": 2},
    "mon-fri 2 days per round": {"days": WEEKDAYS, "days_per_round": 2},
    "3 дня на раунд": {"days_per_round": 3},
    "раз в неделю в пятницу": {"days": (4,)},
    "holidays RU": {"country": "RU"},
    "праздники Россия": {"country": "RU"},
    "праздники в Казахстане": {"country": "KZ"},
    "holidays of the United States 20:00": {"country": "US", "minute": 1200},
    "UK holidays": {"country": "GB"},
    "Berlin holidays DE": {"zone": "Europe/Berlin", "country": "DE"},
    "holidays off": {"country": None},
    "без праздников": {"country": None},
    "Moscow holidays off": {"zone": "Europe/Moscow", "country": None},
    "off 31.12, 2.01": {"days_off": ("2026-12-31", "2027-01-02", "2027-03-01")},
    "выходные 31.12-1.01 21.00": {"days_off": ("2026-12-31", "2027-01-01", "2027-03-01"), "minute": 1260},
    "off 1-2 Jan": {"days_off": ("2027-01-01", "2027-01-02", "2027-03-01")},
    "off none": {"days_off": ()},
}
REFUSED = {
    "daily 21:00 IST": "zone-ambiguous",
    "21:00 Россия": "zone-ambiguous",
    "mon-fri 25:00": "hour-impossible",
    "24:01": "hour-impossible",
    "21:60": "hour-impossible",
    "13am": "hour-impossible",
    "": "schedule-empty",
    "1-5 21:00": "schedule-unreadable",
    "daily 21:00 Narnia": "schedule-unreadable",
    "daily ../../etc/passwd": "schedule-unreadable",
    "21:00 UTC+15": "zone-unknown",
    "mon 20:00, fri 21:00": "schedule-twice",
    "09:00-11:00": "schedule-unreadable",
    "Moscow Berlin": "schedule-twice",
    "every 10m 21:00": "schedule-fixed-or-daily",
    "every 10": "duration-unreadable",
    "2h": "schedule-hour-or-length",
    "every 30s": "duration-outside",
    "31 days per round": "number-outside",
    "except tue, thu, sun": "schedule-no-days",
    "holidays Narnia": "schedule-country",
    "off 31.02": "date-impossible",
    "off 1.01.2090": "schedule-days-off",
}


def test_every_sample_is_among_the_cases():
    for sample in samples("times"):
        if sample["command"] == "schedule":
            assert sample["text"] in (REFUSED if "error" in sample else CHANGES)


@pytest.mark.parametrize("text", CHANGES)
def test_a_schedule_changes_only_what_it_names(text):
    assert read_schedule(text, CURRENT, NOW) == replace(CURRENT, **CHANGES[text])


@pytest.mark.parametrize("text", REFUSED)
def test_a_schedule_that_could_be_misread_is_refused(text):
    assert refusal(read_schedule, text, CURRENT, NOW).reason == REFUSED[text]


def test_an_hour_ends_fixed_rounds_and_a_zone_does_not():
    live = replace(CURRENT, every=600)
    assert read_schedule("21:00", live, NOW).every is None
    assert read_schedule("Berlin", live, NOW).every == 600


def test_days_off_that_have_passed_are_forgotten():
    assert read_schedule("21:00", replace(CURRENT, days_off=("2026-01-01",)), NOW).days_off == ()


def test_a_shared_abbreviation_lists_its_zones():
    assert "Asia/Kolkata" in refusal(read_zone, "ist").facts["zones"]


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("AMERICA/NEW_YORK", "America/New_York"),
        ("new york", "America/New_York"),
        ("Нью-Йорк", "America/New_York"),
        ("EST", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Екатеринбург", "Asia/Yekaterinburg"),
        ("Санкт-Петербург", "Europe/Moscow"),
        ("Киев", "Europe/Kyiv"),
        ("Japan", "Asia/Tokyo"),
        ("cet", "Europe/Berlin"),
        ("gmt", "UTC"),
        ("UTC+0", "UTC"),
        ("utc +5:30", "UTC+05:30"),
        ("GMT−3.5", "UTC-03:30"),
        ("+0545", "UTC+05:45"),
        ("мск+2", "UTC+05:00"),
        ("Etc/GMT+3", "Etc/GMT+3"),
        ("Etc/GMT-3", "Etc/GMT-3"),
    ],
)
def test_a_zone_is_named_in_many_ways(text, zone):
    assert read_zone(text) == zone
