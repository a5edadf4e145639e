"""The pace that a GM types: mon-fri 21:00 Europe/Moscow, будни 21 мск, every 10m."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import TypeVar

from bot.reading.dates import date_at, hour_at, soon_at, weekday_at
from bot.reading.durations import DAY, HOUR, MOST_DAYS, WEEK, as_duration, duration_at
from bot.reading.text import DASH, as_number, excerpt, pattern, tidy
from bot.reading.zones import country_at, zone_at
from engine.events import Ambiguous, Invalid
from engine.schedule import Schedule
from scheduler.calendar import local_day

T = TypeVar("T")

MOST_DAYS_PER_ROUND = 30
ALL_WEEK = frozenset(range(7))

_WEEKDAYS = r"m-f|week ?days?|work(?:ing)? ?days?|business days?|будн(?:и|ям|ие|ий)|рабочи[емй]"
_DAILY = r"daily|(?:every|each) ?day|all week|ежедневно|каждый день|все дни|всю неделю|без выходных"
_TWICE = r"twice(?: a week| weekly)|(?:два|2) раза в неделю|дважды в неделю"
_DAY_SETS = {
    pattern(rf"(?:{words})(?: (?:день|дни|дням|дней))?\b"): frozenset(days)
    for words, days in (
        (_WEEKDAYS, range(5)),
        ("weekends?|выходны[емх]", (5, 6)),
        (_DAILY, ALL_WEEK),
        (_TWICE, (0, 3)),
    )
}
_FILLER = pattern(
    rf"[ ,;:./&()]|{DASH}(?= \D| \d\d?[:.]\d\d)|(?:at|on|by|in|and|from|until|every|each|time|zone"
    rf"|timezone|deadline"
    r"|weekly|в|во|и|с|со|по|до|к|кажд(?:ый|ую|ое|ые)|время|времени|пояс|дедлайн|еженедельно)\b"
)
_THROUGH = pattern(rf"\.? ?(?:{DASH}|\.\.) ?| (?:to|through|thru|till|по|до) ")
_DAY_THROUGH = pattern(rf"(?P<day>\d\d?)(?:{_THROUGH.pattern})")  # 1-8 January
_AND = pattern(r"\.?(?: ?[,/&] ?(?:and |и )?| and | и | )")
_NONE = r"(?:off|none|no|clear|нет|выкл|убрать)\b"
_HOLIDAYS = r"(?:(?:public |bank )?holidays?|праздник(?:и|ов))\b"
_NO_HOLIDAYS = pattern(rf"{_HOLIDAYS}:? {_NONE}|(?:no|without|без) {_HOLIDAYS}")
_HOLIDAYS_OF = pattern(rf"(?:except |кроме )?{_HOLIDAYS}:? ?(?:(?:of|in|в) (?:the )?(?=[^\W\d]{{2}}))?")
_THEIR_HOLIDAYS = pattern(rf" {_HOLIDAYS}(?![: ]+[^\W\d])")
_OFF = r"(?:(?:days? )?off|выходн(?:ой|ые)|перерыв)"
_NO_DAYS_OFF = pattern(rf"{_OFF}:? {_NONE}|no days off")
_DAYS_OFF = pattern(
    rf"(?:{_OFF}|(?P<except>except|but|not|skip|кроме|без)|{_HOLIDAYS}):? (?:from |on |со? )?"
)
_IS_OFF = pattern(rf" (?:{DASH} )?(?:off|выходн(?:ой|ые))(?=$|[,;.]| \d\d?:)")
_AN_HOUR = pattern(r"\d\d?[.-](?:00|[1-5]5|[2-5]0)\b")
_EVERY = pattern(r"(?:every|each|once an?|once every|кажд(?:ый|ую|ые)|раз в|(?P<round>round|раунд):?) ")
_A_ROUND = pattern(r"(?: (?:per|a|на|за) | ?/ ?| )(?:rounds?|turn|раунд|ход)\b")
_OTHER_DAY = pattern(r"(?:every (?:other|second) day|через день)\b")
_AFTER_AT = pattern(r"(?<=\bat )|(?<=\b[вк] )|(?<=\bдо )")
_UNREADABLE = pattern(rf"\d{DASH}\d\b")  # days as numbers: programs disagree on which is the first


def read_schedule(text: str, current: Schedule, now: int) -> Schedule:
    """Whatever the text leaves out stays as it is."""
    said = _Said(tidy(text), local_day(now, current.zone))
    said.read()
    return said.applied_to(current)


@dataclass
class _Said:
    """The parts of a schedule, in any order. Each reader returns where it stopped, or None."""

    text: str
    today: date
    days: set[int] = field(default_factory=set)
    days_left_out: set[int] = field(default_factory=set)
    days_off: set[date] = field(default_factory=set)
    forget_days_off: bool = False
    minute: int | None = None
    zone: str | None = None
    country: str | None = None  # empty for no holidays
    days_per_round: int | None = None
    every: int | None = None

    def read(self) -> None:
        readers = (self._off, self._holidays, self._days, self._length, self._hour, self._filler, self._zone)
        at, untouched = 0, _Said(self.text, self.today)
        while at < len(self.text):
            end = next(filter(None, (reader(at) for reader in readers)), None)
            if end is None:
                raise Invalid("schedule-unreadable", text=excerpt(self.text[at:].split()[0]))
            at = end
        if self == untouched:
            raise Invalid("schedule-empty")

    def applied_to(self, current: Schedule) -> Schedule:
        by_the_clock = bool(self.days or self.days_left_out) or self.minute is not None
        if self.every and by_the_clock:
            self._count_in_days(self.every)
        days = (self.days or set(current.days)) - self.days_left_out
        if not days:
            raise Invalid("schedule-no-days")
        kept = () if self.forget_days_off else current.days_off
        days_off = {day for day in (*kept, *map(str, self.days_off)) if day >= str(self.today)}
        if len(days_off) > MOST_DAYS:
            raise Invalid("schedule-days-off", days=MOST_DAYS)
        return replace(
            current,
            days=tuple(sorted(days)),
            minute=current.minute if self.minute is None else self.minute,
            zone=self.zone or current.zone,
            days_per_round=self.days_per_round or current.days_per_round,
            country=current.country if self.country is None else self.country or None,
            days_off=tuple(sorted(days_off)),
            every=self.every or (None if by_the_clock or self.days_per_round else current.every),
        )

    def _count_in_days(self, every: int) -> None:
        """With an hour or days of the week, "every 2 days" is two days a round, not a fixed 48 hours."""
        if every % DAY:
            raise Ambiguous("schedule-fixed-or-daily")
        if every % WEEK or len(self.days) != 1:
            self.days_per_round = as_number(str(every // DAY), 1, MOST_DAYS_PER_ROUND)
        else:
            self.days_per_round = as_number(str(every // WEEK), 1, MOST_DAYS_PER_ROUND)
        self.days, self.every = self.days or set(ALL_WEEK), None

    def _once(self, old: T | None, found: tuple[T, int], at: int) -> tuple[T, int]:
        if old is not None and old != found[0]:
            raise Ambiguous("schedule-twice", text=excerpt(self.text[at : found[1]]))
        return found

    def _filler(self, at: int) -> int | None:
        found = _FILLER.match(self.text, at)
        return found.end() if found else None

    def _zone(self, at: int) -> int | None:
        found = zone_at(self.text, at)
        if not found:
            return None
        self.zone, end = self._once(self.zone, found, at)
        return end

    def _hour(self, at: int) -> int | None:
        found = None if _UNREADABLE.match(self.text, at) else hour_at(self.text, at)
        if not found:
            return None
        self.minute, end = self._once(self.minute, found, at)
        return end

    def _length(self, at: int) -> int | None:
        if other_day := _OTHER_DAY.match(self.text, at):
            self.every = 2 * DAY
            return other_day.end()
        every = _EVERY.match(self.text, at)
        found = duration_at(self.text, every.end() if every else at)
        if not found:
            if every and self.text[every.end()].isdecimal():
                raise Invalid("duration-unreadable", text=excerpt(self.text[every.end() :]))
            return None
        seconds, end = found
        a_round = _A_ROUND.match(self.text, end)
        if not every and not a_round:
            if _AFTER_AT.match(self.text, at) or (self.days and hour_at(self.text, at)):
                return None  # будни 21ч
            if HOUR <= seconds <= DAY and not seconds % HOUR and hour_at(self.text, at):
                raise Ambiguous("schedule-hour-or-length", hours=seconds // HOUR)
        if (a_round or (every and every["round"])) and not seconds % DAY:
            self.days_per_round = as_number(str(seconds // DAY), 1, MOST_DAYS_PER_ROUND)
        else:
            self.every, _ = self._once(self.every, (as_duration(seconds), end), at)
        return a_round.end() if a_round else end

    def _days(self, at: int) -> int | None:
        found = self._days_at(at)
        if not found:
            return None
        days, end = found
        # An "off" after a list of single days is about them all: mon-fri, and sat, sun off.
        while len(found[0]) == 1 and (joint := _AND.match(self.text, end)):
            found = self._days_at(joint.end())
            if not found or len(found[0]) > 1:
                break
            days, end = days | found[0], found[1]
        if off := _IS_OFF.match(self.text, end):
            self.days_left_out |= days
            return off.end()
        self.days |= days
        return end

    def _days_at(self, at: int) -> tuple[frozenset[int], int] | None:
        for words, days in _DAY_SETS.items():
            if named := words.match(self.text, at):
                return days, named.end()
        first = weekday_at(self.text, at)
        if not first:
            return None
        through = _THROUGH.match(self.text, first[1])
        last, end = (through and weekday_at(self.text, through.end())) or first
        return frozenset((first[0] + passed) % 7 for passed in range((last - first[0]) % 7 + 1)), end

    def _holidays(self, at: int) -> int | None:
        if none := _NO_HOLIDAYS.match(self.text, at):
            self.country = ""
            return none.end()
        if of := _HOLIDAYS_OF.match(self.text, at):
            found = country_at(self.text, of.end())
            if not found:
                raise Invalid("schedule-country")
            self.country, end = self._once(self.country, found, at)
            return end
        word_end = self.text.find(" ", at)
        theirs = _THEIR_HOLIDAYS.match(self.text, word_end) if word_end > at else None
        if theirs and (found := country_at(self.text, at)):
            self.country = found[0]
            return theirs.end()
        return None

    def _off(self, at: int) -> int | None:
        """A list of dates, or of days of the week, on which there is no deadline."""
        if none := _NO_DAYS_OFF.match(self.text, at):
            self.forget_days_off = True
            return none.end()
        joint, end = _DAYS_OFF.match(self.text, at), None
        if joint and joint["except"] and self._days_at(at):
            return None  # без выходных
        while joint:
            if days := self._days_at(joint.end()):
                self.days_left_out |= days[0]
                end = days[1]
            elif after_dates := self._dates_off(joint.end()):
                end = after_dates
            else:
                break
            joint = _AND.match(self.text, end)
        return end

    def _dates_off(self, at: int) -> int | None:
        if _AN_HOUR.match(self.text, at):
            return None
        first = date_at(self.text, at, self.today) or soon_at(self.text, at, self.today)
        day = _DAY_THROUGH.match(self.text, at)
        if day and not first and (ending := date_at(self.text, day.end(), self.today)):
            first = ending[0].replace(day=as_number(day["day"], 1, ending[0].day)), day.end("day")
        if not first:
            return None
        through = _THROUGH.match(self.text, first[1])
        last, end = (through and date_at(self.text, through.end(), first[0])) or first
        if (last - self.today).days > 2 * MOST_DAYS:
            raise Invalid("schedule-days-off", days=MOST_DAYS)
        self.days_off |= {first[0] + timedelta(days=n) for n in range((last - first[0]).days + 1)}
        return end
