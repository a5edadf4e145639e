"""When an absence begins: from Monday, 12-18 April, tomorrow, next week, на выходных."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from bot.reading.dates import date_at, month_after, soon_at, weekday_at
from bot.reading.durations import DAY, duration_at
from bot.reading.text import DASH, PUNCTUATION, as_number, excerpt, pattern
from engine.events import Invalid

ONE_DAY, WEEK = timedelta(days=1), timedelta(days=7)
_NEXT = r"(?P<next>(?:next|(?:следующ|будущ|след)\w*\.?) )?"
_THIS = r"(?:(?:this|the|эт\w+|ближайш\w+) )?"
_WORD = re.compile(r"(?<![^ ,;(])\w")
_FROM = pattern(
    rf"(?:(?P<open>from|starting(?: from| on)?|(?:начиная )?со?)|(?P<on>on|во?|на)) {_THIS}|{_THIS}"
)
_PERIOD = pattern(
    rf"{_NEXT}(?:(?P<weekend>weekend|выходн(?:ые|ых))|(?P<week>week|недел[еиюя])|month|месяц[еа]?)\b"
)
_NEXT_DAY = pattern(_NEXT)
_THROUGH = pattern(rf" ?{DASH} ?| (?:to|through|till?|until|по|до) ")
_DAY_THROUGH = pattern(rf"(?P<day>\d\d?)(?:st|nd|rd|th|-?го)?(?:{_THROUGH.pattern})")
_ALSO = pattern(r"(?:,? (?P<and>and|or|и|или|&|\+) |[,/] ?| )(?:(?:on|во?|на) )?(?:the )?(?!we\b)")
_LISTED_DAYS = pattern(r"(?:\d\d?(?:st|nd|rd|th|-?го)?(?:,? (?:and|и) |, ?)){1,7}")
_BARE_DAY = pattern(r"(\d\d?)(?:st|nd|rd|th)?(?![\w.:/])")
INCLUSIVE = pattern(r",? (?:inclusive|включительно)\b")
_IN = pattern(r"(?:in|через) ")
_LASTING = pattern(r",? (?:for|на) ")
# After one of these a day is an end, and no beginning.
_AN_END = pattern(
    r"\b(?:until|untill|till?|to|through|thru|back(?: on| by)?|of"
    r"|до|по|конца|(?:вернусь|буду|отвечу|напишу|отпишусь)(?: во?)?) (?:\w+ )?$"
)


class Start(NamedTuple):
    first: date
    last: date | None  # unless the rest of the text says how long
    rest: str
    closed: bool = False  # the last day was given, so the rest may not say


def start_in(text: str, today: date) -> Start | None:
    for word in _WORD.finditer(text):
        at = word.start()
        if _AN_END.search(text, max(0, at - 30), at):
            return None
        if found := _listed_at(text, at, today) or _range_at(text, at, today) or _day_at(text, at, today):
            first, last, end, closed = found
            while last and (more := _one_more(text, end, today, last)):
                last, end = more
            end = inclusive.end() if (inclusive := INCLUSIVE.match(text, end)) else end
            parts = (text[:at].strip(PUNCTUATION), text[end:].strip(PUNCTUATION))
            return Start(first, last, ", ".join(filter(None, parts)), closed)
    return None


def _one_more(text: str, at: int, today: date, last: date) -> tuple[date, int] | None:
    """The Friday of "Thursday and Friday". An absence is one stretch, so it cannot skip a day."""
    also = _ALSO.match(text, at)
    if also is None:
        return None
    found = soon_at(text, also.end(), today) or _weekday_at(text, also.end(), last - ONE_DAY)
    if not found and (period := _PERIOD.match(text, also.end())) and period["weekend"]:
        first, ending = _period(period, today)
        return (ending, period.end()) if first <= last + ONE_DAY <= ending else None
    found = found or date_at(text, also.end(), today)
    if found and last <= found[0] <= last + ONE_DAY:
        return found
    if found and also["and"]:
        raise Invalid("away-one-stretch", text=excerpt(text))
    return None


def _listed_at(text: str, at: int, today: date) -> tuple[date, date, int, bool] | None:
    """12, 13 and 14 April."""
    listed = _LISTED_DAYS.match(text, at)
    ending = listed and date_at(text, listed.end(), today)
    if not (listed and ending):
        return None
    numbers = [int(each) for each in re.findall(r"\d+", listed[0])]
    days = [ending[0] - ONE_DAY * back for back in range(len(numbers), 0, -1)]
    if numbers != [day.day for day in days]:
        raise Invalid("away-one-stretch", text=excerpt(text))
    return days[0], ending[0], ending[1], True


def _range_at(text: str, at: int, today: date) -> tuple[date, date, int, bool] | None:
    lead_in = _FROM.match(text, at)
    at = lead_in.end() if lead_in else at
    first = date_at(text, at, today - WEEK)  # a range may have begun a few days ago
    if (day := _DAY_THROUGH.match(text, at)) and (ending := date_at(text, day.end(), today)):
        number = as_number(day["day"], 1, 31)
        month = ending[0] if number <= ending[0].day else ending[0].replace(day=1) - timedelta(days=1)
        return month.replace(day=1) + timedelta(days=number - 1), ending[0], ending[1], True
    through = first and _THROUGH.match(text, first[1])
    if not first or not through or re.match(r"\d\d?:", text[through.end() :]):
        return None
    if ending := date_at(text, through.end(), max(first[0], today)):
        return first[0], ending[0], ending[1], True
    if bare := _BARE_DAY.match(text, through.end()):  # April 12-18
        return (
            first[0],
            first[0] + timedelta(as_number(bare[1], first[0].day, 31) - first[0].day),
            bare.end(),
            True,
        )
    return None


def _day_at(text: str, at: int, today: date) -> tuple[date, date | None, int, bool] | None:
    if (
        (ahead := _IN.match(text, at))
        and (wait := duration_at(text, ahead.end()))
        and _LASTING.match(text, wait[1])
    ):
        return today + timedelta(days=wait[0] // DAY), None, wait[1], False
    lead_in = _FROM.match(text, at)
    assert lead_in is not None
    start, open_ended = lead_in.end(), bool(lead_in["open"])
    period = _PERIOD.match(text, start)
    if period and (period["next"] or period["weekend"] or re.search("(?i)this|эт", lead_in[0])):
        first, last = _period(period, today)
        return first, None if open_ended else last, period.end(), False
    found = soon_at(text, start, today) or _weekday_at(text, start, today)
    dated = None if found else date_at(text, start, today)
    listed = (one := found or dated) and _one_more(text, one[1], today, one[0])
    found = found or (dated if open_ended or lead_in["on"] or listed else None)
    # In "we are moving" there is no Wednesday.
    bare = (
        found
        and not lead_in[0]
        and not soon_at(text, start, today)
        and not text[start:].lower().startswith("next")
    )
    if not found or (
        bare and not (listed or _THROUGH.match(text, found[1]) or _LASTING.match(text, found[1]))
    ):
        return None
    day, end = found
    through = _THROUGH.match(text, end)
    if through and day == today + WEEK and weekday_at(text, start) and weekday_at(text, through.end()):
        day = today  # "Friday to Sunday", said on a Friday
    if through and (last_day := _weekday_at(text, through.end(), day)) and "до" not in through[0]:
        return day, last_day[0], last_day[1], True
    return day, None if open_ended else day, end, False


def _period(period: re.Match[str], today: date) -> tuple[date, date]:
    monday = today - timedelta(days=today.weekday()) + WEEK * bool(period["next"])
    if period["weekend"] or period["week"]:
        return monday + timedelta(days=5 * bool(period["weekend"])), monday + timedelta(days=6)
    first = month_after(today) if period["next"] else today
    return first, month_after(first) - timedelta(days=1)


def _weekday_at(text: str, at: int, today: date) -> tuple[date, int] | None:
    """The coming one; or with "next", that of next week."""
    lead_in = _NEXT_DAY.match(text, at)
    assert lead_in is not None
    found = weekday_at(text, lead_in.end())
    if found is None:
        return None
    days = found[0] - today.weekday()
    return today + timedelta(days=days + 7 if lead_in["next"] else (days - 1) % 7 + 1), found[1]
