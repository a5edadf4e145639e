"""Lengths of time: 1d, 2 часа, 1h30m, a week, полтора дня."""

from bot.reading.text import NUMERAL, NUMERALS, PUNCTUATION, WORD_END, excerpt, pattern, tidy
from engine.events import Invalid

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800
MOST_DAYS = 366

_UNITS = {
    1: r"s|secs?|seconds?|с|сек|секунд[аыу]?",
    MINUTE: r"m|mins?|minutes?|м|мин|минут[аыу]?",
    HOUR: r"h|hrs?|hours?|ч|час(?:а|ов|ик)?",
    DAY: r"d|days?|д|дн|день(?! рожден)|дня|дней|денек|сут|сутки|суток",
    WEEK: r"w|wks?|weeks?|н|нед|недел(?:[яиюь]|ьку)",
    2 * WEEK: r"fortnights?",
    30 * DAY: r"mo|months?|мес|месяц(?:а|ев)?",
    365 * DAY: r"y|years?|года?|лет",
}
_AMOUNTS = {0.5: r"half(?: an?)? |пол[ -]?", 1.5: r"полтор[аы] ", 2: r"(?:a )?couple(?: of)? ", 1: r"an? "}
_AMOUNT = "|".join(f"(?P<amount{n}>{words})" for n, words in enumerate(_AMOUNTS.values()))
_UNIT = "|".join(f"(?P<unit{seconds}>{words})" for seconds, words in _UNITS.items())
# A unit with no number must be a whole word: "неделю" is a week, but "с" is not a second.
_PART = pattern(
    rf"(?:(?P<digits>\d{{1,12}}(?:[.,]\d{{1,3}})?) ?|(?P<numeral>{NUMERAL}) |{_AMOUNT}|(?=[^\W\d]{{3}}))"
    rf"(?:{_UNIT}){WORD_END}"
)
_JOINT = pattern(r"\.?,? ?(?:and |и )?(?=\d)")
_LEAD_IN = pattern(r"^(?:\+ ?|(?:for|by|another|на|еще) ){1,2}")


def read_duration(text: str, *, allow_zero: bool = False) -> int:
    """Seconds, from a minute to a year."""
    text = _LEAD_IN.sub("", tidy(text))
    found = duration_at(text, 0)
    if allow_zero and (text == "0" or found == (0, len(text))):
        return 0
    if not found or text[found[1] :].strip(PUNCTUATION):
        raise Invalid("duration-unreadable", text=excerpt(text) or "…")
    return as_duration(found[0])


def as_duration(seconds: int) -> int:
    if not MINUTE <= seconds <= MOST_DAYS * DAY:
        raise Invalid("duration-outside", days=MOST_DAYS)
    return seconds


def duration_at(text: str, at: int) -> tuple[int, int] | None:
    """The seconds written at this place, and where they end. Each part has a smaller unit than the last."""
    seconds, end, last_unit = 0.0, None, None
    while part := _PART.match(text, at):
        unit = next(unit for unit in _UNITS if part[f"unit{unit}"])
        if last_unit and unit >= last_unit:
            break
        if part["digits"]:
            amount = float(part["digits"].replace(",", "."))
        else:
            worded = (amount for n, amount in enumerate(_AMOUNTS) if part[f"amount{n}"])
            amount = next(worded, NUMERALS.get((part["numeral"] or "").lower(), 1))
        seconds, end, last_unit = seconds + amount * unit, part.end(), unit
        joint = _JOINT.match(text, end)
        if not joint:
            break
        at = joint.end()
    return None if end is None else (round(seconds), end)
