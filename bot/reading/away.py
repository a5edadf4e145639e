"""A declared absence: for how long, why, and whether the character stays out of fights."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.reading.dates import MIDNIGHT, date_at, hour_at, mentions_a_day, month_after, soon_at, weekday_at
from bot.reading.durations import MINUTE, as_duration, duration_at
from bot.reading.starts import INCLUSIVE, ONE_DAY, start_in
from bot.reading.text import DASH, NUMERAL, PUNCTUATION, as_note, excerpt, pattern, tidy
from engine.events import Ambiguous, Invalid
from engine.table.state import Away
from scheduler.calendar import instant, local_day

_OFFSTAGE = pattern(r"\(?\b(?:off[ -]?stage|за кадром|за сценой)\b\)?")
_ROUGHLY = pattern(rf"(?<!\d )\b(дня|дней|недели|недель|часа|часов) (?:на )?(\d\d?|{NUMERAL})(?=$|[ ,])")
_WORD = pattern(r"(?<![^ ,;(])\w")
_FOR = pattern(r"(?:for(?: the next| about)?|(?:back )?in|на|(?:вернусь |буду )?через) ")
_UNTIL = pattern(
    r"(?:(?P<back>back(?: on| by| at)?|(?:вернусь|буду|отвечу|напишу|отпишусь)(?: во?| к)?)"
    r"|(?P<through>through|thru|по)"
    r"|until|untill|till?|to|до) (?P<next>(?:next|следующ\w+) )?"
)
_BACK_LAST = pattern(r"(?<=, )((?:во? |к )?\w+) (вернусь|буду|отвечу|напишу|отпишусь)\b")
_AT_HOUR = pattern(r",? (?:at |в )?(?=\d\d?(?::\d| ?[ap]\.?m\b| утра| вечера))")
_CLOCK = pattern(r"\d\d?(?::\d| ?[ap]\.?m\b| утра| вечера)|noon|midnight|полудня|полуночи")
_PERIOD = pattern(
    r"(?:(?:the |this )?(?:(?:end|rest) of (?:the |this )?)|конца |(?<=next )|(?<=следующей )"
    r"|(?<=следующего ))"
    r"(?:(?P<week>week|недели)|(?P<month>month|месяца)|(?P<year>year|года))\b"
    r"|(?P<weekend>(?:the |this )?weekend|выходные|выходных|выхи|выхах|уик-?[эе]нд)\b"
)
_FROM = pattern(r"\b(?:from|starting|со?) ")
_RANGE = pattern(rf" ?{DASH} ?\d| (?:to|по|до) \d")
_DAY_RANGE = pattern(rf"\d\d?(?:{_RANGE.pattern})")
# What is meant as a time, and so must not pass for the reason of an absence with no end.
_A_TIME = pattern(
    r"^\d|^(?:until|untill|till?|до) (?!further notice|лучших времен)"
    r"|(?:until|till?|through|for|back on|до|по|на|вернусь) \d"
)
_MORE = pattern(r"(?:(?:and|or|и|или) (?!we\b)|(?=эт\w+ и$|this and$))(?P<part>\d|эт\w+ и$|this and$)?")
_BARE_M = pattern(r"(?:\d|1[0-2]) ?[mм]")


class Absence(NamedTuple):
    until: int | None  # the instant that the player is back; None is until they say so
    reason: str
    offstage: bool


def read_absence(text: str, now: int, zone: str) -> Away:
    """As `read_away`, and it may begin on a later day."""
    today = local_day(now, zone)
    text = _BACK_LAST.sub(
        lambda said: f"{said[2]} {said[1]}" if mentions_a_day(said[1]) else said[0], tidy(text)
    )
    start = start_in(text, today)
    if start is None:
        return _whole(Away(*read_away(text, now, zone)))
    since = max(now, instant(start.first, 0, zone))
    as_duration(max(since - now, MINUTE))
    until, reason, offstage = read_away(start.rest, since, zone)
    if start.last:
        if until and start.closed:
            raise Invalid("away-unreadable", text=excerpt(start.rest))
        until = until or instant(start.last, MIDNIGHT, zone)
    return _whole(Away(until, reason, offstage, since if since > now else None))


def _whole(away: Away) -> Away:
    """More of the time, as in "April 8 and 9", must not pass for the reason."""
    more = _MORE.match(away.reason)
    if more and (
        more["part"] or weekday_at(away.reason, more.end()) or mentions_a_day(away.reason[: more.end() + 12])
    ):
        raise Invalid("away-unreadable", text=excerpt(away.reason))
    return away


def read_away(text: str, now: int, zone: str) -> Absence:
    """One that begins now."""
    text, offstage = _OFFSTAGE.subn("", tidy(text))
    text = _ROUGHLY.sub(r"на \2 \1", tidy(text))
    text = _from_today(text, local_day(now, zone)).strip(PUNCTUATION)
    for word in _WORD.finditer(text):
        start = word.start()
        if found := _lasting(text, start, now) or _ending(text, start, now, zone):
            until, end = found
            as_duration(until - now)
            before, after = text[:start].strip(PUNCTUATION + "("), text[end:].strip(PUNCTUATION)
            reason = ", ".join(filter(None, (before, after.lstrip(PUNCTUATION + ")"))))
            return Absence(until, as_note(reason), bool(offstage))
        if _A_TIME.match(text, start):
            raise Invalid("away-unreadable", text=excerpt(text[start:]))
    return Absence(None, as_note(text), bool(offstage))


def read_day(text: str, today: date) -> date | None:
    """The day that is all of a text such as "until Saturday"."""
    text = tidy(text)
    if text[:1].isdecimal():  # 1.5 may be a length with no unit
        return None
    lead_in = _UNTIL.match(text) or _FOR.match(text)
    at = lead_in.end() if lead_in else 0
    found = date_at(text, at, today) or soon_at(text, at, today) or _next_weekday_at(text, at, today, True)
    return found[0] if found and found[1] == len(text) else None


def _from_today(text: str, today: date) -> str:
    """Drop a start that is today, and refuse a later one."""
    for since in _FROM.finditer(text):
        start = date_at(text, since.end(), today) or soon_at(text, since.end(), today)
        if start and start[0] == today:
            return tidy(text[: since.start()] + text[start[1] :])
        if start or weekday_at(text, since.end()) or _DAY_RANGE.match(text, since.end()):
            raise Invalid("away-starts-now")
    return text


def _lasting(text: str, at: int, now: int) -> tuple[int, int] | None:
    """Three days, на неделю. Among other words it takes a number or a "for": a bad day is only a reason."""
    lead_in = _FOR.match(text, at)
    start = lead_in.end() if lead_in else at
    found = duration_at(text, start)
    if not found or (at and not lead_in and not text[at].isdecimal()):
        return None
    seconds, end = found
    if _BARE_M.fullmatch(text, start, end):
        raise Ambiguous("away-minutes-or-months", number=text[start : end - 1].strip())
    return now + seconds, end


def _ending(text: str, at: int, now: int, zone: str) -> tuple[int, int] | None:
    """Away until a date is through that date; away until Monday, or tomorrow, is back on that day."""
    today = local_day(now, zone)
    lead_in = _UNTIL.match(text, at)
    preposition = lead_in or _FOR.match(text, at)
    if at and not preposition:
        return None
    start = preposition.end() if preposition else at
    if period := _period_at(text, start, today):
        return instant(period[0], 0, zone), period[1]
    if lead_in and _CLOCK.match(text, start) and (hour := hour_at(text, start)):
        day = today if instant(today, hour[0], zone) > now else today + ONE_DAY
        return instant(day, hour[0], zone), hour[1]
    dated = date_at(text, start, today)
    found = dated or soon_at(text, start, today) or _next_weekday_at(text, start, today, lead_in is not None)
    if not found:
        return None
    day, end = found
    if dated and _RANGE.match(text, end) and not lead_in:
        raise Invalid("away-starts-now")
    if (joint := _AT_HOUR.match(text, end)) and (hour := hour_at(text, joint.end())):
        return instant(day, hour[0], zone), hour[1]
    inclusive = INCLUSIVE.match(text, end)
    back_that_day = lead_in and (lead_in["back"] or not (dated or lead_in["through"] or inclusive))
    minute = 0 if back_that_day and day > today else MIDNIGHT
    return instant(day, minute, zone), inclusive.end() if inclusive else end


def _next_weekday_at(text: str, at: int, today: date, expected: bool) -> tuple[date, int] | None:
    found = weekday_at(text, at)
    if not found or (not expected and found[1] < len(text)):  # "we are moving" names no Wednesday
        return None
    return today + timedelta(days=(found[0] - today.weekday() - 1) % 7 + 1), found[1]


def _period_at(text: str, at: int, today: date) -> tuple[date, int] | None:
    """The first day after this week, month or year."""
    found = _PERIOD.match(text, at)
    if not found:
        return None
    if found["year"]:
        return date(today.year + 1, 1, 1), found.end()
    if found["month"]:
        return month_after(today), found.end()
    return today + timedelta(days=7 - today.weekday()), found.end()
