"""A time zone or a country, by name, and a zone by its offset from UTC."""

import re
from collections.abc import Mapping
from typing import TypeVar

import holidays

from bot.reading import places
from bot.reading.text import DASH, excerpt, pattern, tidy
from engine.events import Ambiguous, Invalid

T = TypeVar("T")

MOSCOW = 3 * 60  # minutes east of UTC; Russians count their other zones from it
MOST_LISTED = 8

_OFFSET = pattern(
    rf"(?:(?:utc|gmt|(?P<moscow>msk|мск)) ?)?(?P<sign>\+|(?<!\d){DASH}) ?(?P<hours>\d\d?)"
    r"(?:[:.]?(?P<minutes>\d\d)|(?P<half>[.,]5))?(?![\w:])"
)
_REGION = re.compile(r"([A-Za-z]{2})-([A-Za-z0-9]{1,3})\b")
_WORDS = re.compile(r"[\w/+.'’-]{1,40}(?: [\w/+.'’-]{1,40}){0,4}")


def read_zone(text: str) -> str:
    """The zone as `Schedule.zone` holds it."""
    text = tidy(text)
    found = zone_at(text, 0)
    if not found or found[1] < len(text):
        raise Invalid("zone-unknown", text=excerpt(text) or "…")
    return found[0]


def zone_at(text: str, at: int) -> tuple[str, int] | None:
    if offset := _OFFSET.match(text, at):
        return _fixed(offset), offset.end()
    found = _name_at(text, at, places.zones())
    if not found:
        return None
    zones, end = found
    if len(zones) > 1:
        listed = [*zones[:MOST_LISTED], *(["…"] if zones[MOST_LISTED:] else [])]
        raise Ambiguous("zone-ambiguous", text=text[at:end], zones=listed)
    return zones[0], end


def country_at(text: str, at: int) -> tuple[str, int] | None:
    if (code := _REGION.match(text, at)) and places.countries().get(places.key(code[1])) == code[1].upper():
        known = code[2].upper() in holidays.country_holidays(code[1].upper()).subdivisions
        return (code[0].upper(), code.end()) if known else None
    return _name_at(text, at, places.countries())


def _fixed(offset: re.Match[str]) -> str:
    minutes = 30 if offset["half"] else int(offset["minutes"] or 0)
    east = (int(offset["hours"]) * 60 + minutes) * (1 if offset["sign"] == "+" else -1)
    east += MOSCOW if offset["moscow"] else 0
    if minutes > 59 or not -12 * 60 <= east <= 14 * 60:
        raise Invalid("zone-unknown", text=offset[0])
    return f"UTC{'+' if east > 0 else '-'}{abs(east) // 60:02}:{abs(east) % 60:02}" if east else "UTC"


def _name_at(text: str, at: int, known: Mapping[str, T]) -> tuple[T, int] | None:
    """The longest run of words here that is a known name."""
    found = _WORDS.match(text, at)
    name = found[0] if found else ""
    while name and places.key(name) not in known:
        name = name.rpartition(" ")[0]
    return (known[places.key(name)], at + len(name)) if name else None
