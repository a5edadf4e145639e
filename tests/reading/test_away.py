from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.reading.away import read_absence, read_away
from bot.reading.durations import read_duration
from tests.reading.samples import NOW, refusal, samples

ZONE = "Europe/Moscow"  # where it is Friday 25 December, 15:00

BACK = {
    "3d": ("12-28 15:00", ""),
    "3 дня, командировка": ("12-28 15:00", "командировка"),
    "командировка, 3 дня": ("12-28 15:00", "командировка"),
    "sick for three days": ("12-28 15:00", "sick"),
    "на пару дней": ("12-27 15:00", ""),
    "вернусь через 2 дня": ("12-27 15:00", ""),
    "болею, дня на три": ("12-28 15:00", "болею"),
    "на неделю": ("01-01 15:00", ""),
    "a week (exams)": ("01-01 15:00", "(exams)"),
    "до 12.01": ("01-13 00:00", ""),
    "until 2027-01-12": ("01-13 00:00", ""),
    "12.01": ("01-13 00:00", ""),
    "отпуск по 12 января включительно": ("01-13 00:00", "отпуск"),
    "till Jan 12th, 2027 - skiing": ("01-13 00:00", "skiing"),
    "until 13/01": ("01-14 00:00", ""),
    "until 01/13/27": ("01-14 00:00", ""),
    "до 5-го": ("01-06 00:00", ""),
    "до 25.12": ("12-26 00:00", ""),
    "с 25.12 по 12.01": ("01-13 00:00", ""),
    "back on 12.01": ("01-12 00:00", ""),
    "до 12.01 18:00": ("01-12 18:00", ""),
    "до понедельника": ("12-28 00:00", ""),
    "until next Monday": ("12-28 00:00", ""),
    "until friday": ("01-01 00:00", ""),
    "through monday": ("12-29 00:00", ""),
    "до завтра": ("12-26 00:00", ""),
    "сегодня": ("12-26 00:00", ""),
    "until 6pm": ("12-25 18:00", ""),
    "до 9:00": ("12-26 09:00", ""),
    "на выходные": ("12-28 00:00", ""),
    "until next week": ("12-28 00:00", ""),
    "до конца месяца": ("01-01 00:00", ""),
}
REFUSED = {
    "until 01/12": "date-order",
    "до 31.02": "date-impossible",
    "до 01.13": "date-impossible",
    "until 2020-01-12": "date-past",
    "until 2030-01-12": "duration-outside",
    "0d": "duration-outside",
    "3": "away-unreadable",
    "10-14 дней": "away-unreadable",
    "2-3 дня": "away-unreadable",
    "на 3": "away-unreadable",
    "до весны": "away-unreadable",
    "отпуск до 12": "away-unreadable",
    "с 5.01 по 12.01": "away-starts-now",
    "с 5 по 12 января": "away-starts-now",
    "from monday for a week": "away-starts-now",
    "5.01-12.01": "away-starts-now",
    "1m": "away-minutes-or-months",
}


AHEAD = {
    "tomorrow for 3 days": "12-26 00:00 … 12-29 00:00",
    "завтра": "12-26 00:00 … 12-27 00:00",
    "next week": "12-28 00:00 … 01-04 00:00",
    "на следующей неделе": "12-28 00:00 … 01-04 00:00",
    "this weekend": "12-26 00:00 … 12-28 00:00",
    "next weekend": "01-02 00:00 … 01-04 00:00",
    "с 12 по 18 апреля": "04-12 00:00 … 04-19 00:00",
    "с 28 по 3 января": "12-28 00:00 … 01-04 00:00",
    "12-18 января": "01-12 00:00 … 01-19 00:00",
    "Jan 12-18": "01-12 00:00 … 01-19 00:00",
    "from 5 Jan to 2 Feb": "01-05 00:00 … 02-03 00:00",
    "5.01-12.01": "01-05 00:00 … 01-13 00:00",
    "со следующего понедельника на неделю": "12-28 00:00 … 01-04 00:00",
    "с понедельника по среду": "12-28 00:00 … 12-31 00:00",
    "с понедельника до среды": "12-28 00:00 … 12-30 00:00",
    "mon-wed": "12-28 00:00 … 12-31 00:00",
    "во вторник": "12-29 00:00 … 12-30 00:00",
    "через неделю на 3 дня": "01-01 00:00 … 01-04 00:00",
    "from monday": "12-28 00:00 … -",
    "с 23.12 по 28.12": "- … 12-29 00:00",
}


def shown(instant):
    return f"{datetime.fromtimestamp(instant, ZoneInfo(ZONE)):%m-%d %H:%M}" if instant else "-"


@pytest.mark.parametrize("text", AHEAD)
@pytest.mark.parametrize("form", ["{}", "сессия, {}", "{}, сессия"])
def test_an_absence_can_be_announced_ahead(text, form):
    away = read_absence(form.format(text), NOW, ZONE)
    assert (f"{shown(away.since)} … {shown(away.until)}", away.reason) == (
        AHEAD[text],
        "сессия" * (form != "{}"),
    )


@pytest.mark.parametrize("text", sorted(BACK.keys() - {"на выходные"}))
def test_one_with_no_later_start_begins_now(text):
    away = read_absence(text, NOW, ZONE)
    assert (away.since, shown(away.until), away.reason) == (None, *BACK[text])


def test_every_sample_is_among_the_cases():
    for sample in samples("times"):
        if sample["command"] == "away":
            assert sample["text"] in (REFUSED if "error" in sample else BACK)


@pytest.mark.parametrize("text", BACK)
def test_an_absence_ends_when_the_player_is_back(text):
    until, reason, offstage = read_away(text, NOW, ZONE)
    assert (f"{datetime.fromtimestamp(until, ZoneInfo(ZONE)):%m-%d %H:%M}", reason) == BACK[text]
    assert not offstage


@pytest.mark.parametrize("text", REFUSED)
def test_an_absence_that_could_be_misread_is_refused(text):
    assert refusal(read_away, text, NOW, ZONE).reason == REFUSED[text]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "болею",
        "a bad day",
        "we are moving",
        "еду до Москвы",
        "по работе",
        "на день рождения",
        "to Spain",
        "until further notice",
    ],
)
def test_with_no_time_it_is_open_ended(text):
    assert read_away(text, NOW, ZONE) == (None, text, False)


@pytest.mark.parametrize("text", ["3d offstage exams", "за кадром, 3 дня, exams", "3d, exams (off-stage)"])
def test_the_character_can_stay_offstage(text):
    assert read_away(text, NOW, ZONE) == (NOW + 3 * 86_400, "exams", True)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("1d", 1440),
        ("2 часа", 120),
        ("1h30m", 90),
        ("1 ч. 30 мин.", 90),
        ("1 day and 2 hours", 1560),
        ("1,5 часа", 90),
        ("полтора часа", 90),
        ("half an hour", 30),
        ("на сутки", 1440),
        ("+12H", 720),
        ("Две недели", 20_160),
    ],
)
def test_a_duration(text, minutes):
    assert read_duration(text) == minutes * 60


@pytest.mark.parametrize("text", ["", "10", "1h30", "1:30", "-1d", "1d 1d", "soon", "0m", "59s", "367d"])
def test_a_duration_needs_units_and_a_sensible_size(text):
    assert refusal(read_duration, text).reason.startswith("duration-")


def test_no_time_at_all_is_allowed_where_it_means_something():
    assert read_duration("0", allow_zero=True) == read_duration("0h", allow_zero=True) == 0
