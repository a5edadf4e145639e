"""Dates, days of the week and hours. Each reader takes a place in a text, and says where it stopped."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from bot.reading.text import DASH, pattern
from engine.events import Ambiguous, Invalid

MIDNIGHT = 24 * 60

_WEEKDAYS = (
    r"mo|mon|mondays?|пн|пнд|пон|понедельник(?:а|у|и|ам|ов)?",
    r"tu|tues?|tuesdays?|вт|втр|вторник(?:а|у|и|ам|ов)?",
    r"we|weds?|wednesdays?|ср|срд|сред(?:а|ы|у|е|ам)?",
    r"th|thur?s?|thursdays?|чт|чтв|четверг(?:а|у|и|ам|ов)?",
    r"fr|fri|fridays?|пт|птн|пятниц(?:а|ы|у|е|ам)?",
    r"sa|sat|saturdays?|сб|сбт|суб|суббот(?:а|ы|у|е|ам)?",
    r"su|sun|sundays?|вс|вск|воскресен(?:ье|ья|ью|ьям|ий|ие)",
)
_MONTHS = (
    r"jan|january|янв|январ[ья]",
    r"feb|february|февр?|феврал[ья]",
    r"mar|march|мар|марта?",
    r"apr|april|апр|апрел[ья]",
    r"may|ма[йя]",
    r"june?|июн[ья]?",
    r"july?|июл[ья]?",
    r"aug|august|авг|августа?",
    r"sept?|september|сент?|сентябр[ья]",
    r"oct|october|окт|октябр[ья]",
    r"nov|november|нояб?|ноябр[ья]",
    r"dec|december|дек|декабр[ья]",
)


def _one_of(names: Iterable[str]) -> re.Pattern[str]:
    """A pattern whose `lastindex` tells which of the names was found, counting from 1."""
    return pattern(rf"(?:{'|'.join(f'({name})' for name in names)})\b")


_WEEKDAY, _MONTH_NAME = _one_of(_WEEKDAYS), _one_of(_MONTHS)
_SOON = _one_of(("today|tonight|сегодня", "tomorrow|завтра", "(?:the )?day after tomorrow|послезавтра"))
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})\b\.?"
_ORDINAL = r"(?:st|nd|rd|th|-?го|-?е)"
_YEAR = r"(?:,? (?P<year>20\d\d)\b(?: ?г(?:ода)?\b\.?)?)?"
_DATES = [
    pattern(form)
    for form in (
        r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)\b",
        r"(?P<day>\d\d?)(?P<mark>[./]|-(?=\d\d?-\d\d))(?P<month>\d\d?)"
        r"(?:(?P=mark)(?P<year>\d{4}|\d\d)г?)?\b(?![./]\d)",
        rf"(?:the )?(?P<day>\d\d?){_ORDINAL}? ?(?:of )?{_MONTH}{_YEAR}",
        rf"{_MONTH} ?(?:the )?(?P<day>\d\d?){_ORDINAL}?\b(?!:\d){_YEAR}",
        rf"(?:the )?(?P<day>\d\d?)(?:{_ORDINAL}(?: числа)?| числа)\b",
    )
]
_HOUR = pattern(
    rf"(?:(?P<hour>\d\d?)(?:(?:[:.h]|{DASH}(?=[0-5][05]\b)|(?<=\d\d)"
    rf" ?(?=[0-5][05]\b))(?P<minute>\d\d)(?::00)?)?"
    r"(?: ?(?:o'?clock|h|ч|час(?:а|ов)?)\b)?"
    r"(?: ?(?:(?P<am>a\.?m\b\.?|утра|in the morning)|(?P<pm>p\.?m\b\.?|вечера|дня|in the (?:evening"
    r"|afternoon))"
    r"|(?P<night>ночи|at night)))?|(?P<noon>noon|midday|полдень|полудня)|midnight|полночь|полуночи)(?![\w:])"
)


def weekday_at(text: str, at: int) -> tuple[int, int] | None:
    found = _WEEKDAY.match(text, at)
    return (found.lastindex - 1, found.end()) if found and found.lastindex else None


def soon_at(text: str, at: int, today: date) -> tuple[date, int] | None:
    """Today, tomorrow or the day after."""
    found = _SOON.match(text, at)
    return (today + timedelta(days=found.lastindex - 1), found.end()) if found and found.lastindex else None


def date_at(text: str, at: int, today: date) -> tuple[date, int] | None:
    """A date with no year, or no month, is the next such one."""
    found = next(filter(None, (form.match(text, at) for form in _DATES)), None)
    if not found:
        return None
    parts = found.groupdict()
    day, month = int(parts["day"]), _month(parts.get("month"))
    year = parts.get("year") and int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    if parts.get("mark", ".") != "." and month:  # with a slash, Americans put the month first
        if day != month and 1 <= day <= 12 and month <= 12:
            one, other = f"{day}.{month:02}", f"{month}.{day:02}"
            raise Ambiguous("date-order", text=found[0], first=day, second=month, one=one, other=other)
        if month > 12:
            day, month = month, day
    dates = []
    for in_year in [int(year)] if year else range(today.year, today.year + 5):
        for in_month in range(1, 13) if month is None else [month]:
            with suppress(ValueError):
                dates.append(date(in_year, in_month, day))
    if not dates:
        raise Invalid("date-impossible", text=found[0])
    if dates[-1] < today:
        raise Invalid("date-past", text=found[0])
    return next(when for when in dates if when >= today), found.end()


def hour_at(text: str, at: int) -> tuple[int, int] | None:
    """The minute of the day. A midnight in words, or 12 am, is the one that ends the day."""
    found = _HOUR.match(text, at)
    if not found:
        return None
    if not found["hour"]:
        return 12 * 60 if found["noon"] else MIDNIGHT, found.end()
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if (found["pm"] and 1 <= hour < 12) or (found["night"] and 9 <= hour < 12):
        hour += 12
    elif hour == 12 and (found["am"] or found["night"]):
        hour = 0 if minute else 24
    elif found["am"] and hour > 12:
        raise Invalid("hour-impossible", text=found[0])
    if minute > 59 or hour * 60 + minute > MIDNIGHT:
        raise Invalid("hour-impossible", text=found[0])
    return hour * 60 + minute, found.end()


def _month(text: str | None) -> int | None:
    if text is None:
        return None
    named = _MONTH_NAME.match(text)
    return named.lastindex if named else int(text)


def mentions_a_day(text: str) -> bool:
    starts = (word.start() for word in re.finditer(r"\w{4,}", text))
    return any(each.match(text, at) for at in starts for each in (_WEEKDAY, _SOON))


def weekdays_in(text: str) -> list[str]:
    return [word for word in re.findall(r"\w{4,}", text) if _WEEKDAY.fullmatch(word)]


def month_after(day: date) -> date:
    """Its first day."""
    return (day.replace(day=28) + timedelta(days=4)).replace(day=1)
