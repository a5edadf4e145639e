"""A name as people type it: as in `engine.names`, declined, by any word, or by an ordinal."""

import re
from collections.abc import Callable, Iterable
from string import ascii_lowercase
from typing import TypeVar

from bot.reading.morphology import WORD, form_of, same_word
from engine import names
from engine.names import fold as fold
from engine.names import stamp as stamp
from engine.table.battles import CYRILLIC

T = TypeVar("T")
MOST_WORDS = 8
QUOTES = "«»\"“”„'"
_ORDINALS = (
    "first 1st первый",
    "second 2nd второй",
    "third 3rd третий",
    "fourth 4th четвертый",
    "fifth 5th пятый",
    "sixth 6th шестой",
)
_PLACES = {word: place for place, words in enumerate(_ORDINALS, 1) for word in words.split()}


def ordinal(word: str) -> int | None:
    if short := re.fullmatch(r"([1-9])-?(?:го|му|ого|ому|ую|ой)", word):
        return int(short[1])
    return next((_PLACES[key] for key in (word.lower(), *form_of(word).keys) if key in _PLACES), None)


def place_of(mark: str) -> int | None:
    """Of a copy among its kind, by the letter or number after its name."""
    letters = ascii_lowercase if mark.isascii() else CYRILLIC.lower()
    if mark.isdecimal():
        return int(mark) if len(mark) < 3 else None
    return letters.index(mark.lower()) + 1 if len(mark) == 1 and mark.lower() in letters else None


def parts_of(name: str) -> tuple[list[str], int | None]:
    """Its words, and its place if it is a copy."""
    words = WORD.findall(name)
    place = place_of(words[-1]) if len(words) > 1 else None
    return words[:-1] if place else words, place


def is_called(typed: str, name: str) -> bool:
    """Whether each typed word is a whole word of the name, or tells which copy it is."""
    words, (own, place) = WORD.findall(typed), parts_of(name)
    if not 0 < len(words) <= MOST_WORDS or any(mark in typed for mark in ",:;+/"):
        return False
    others = [word for word in words if not any(same_word(word, each) for each in own)]
    if not others:
        return len(words) <= len(own)
    told = ordinal(others[0]) or (place_of(others[0]) if others[0] == words[-1] != words[0] else None)
    return len(others) == 1 and place is not None and told == place


def _run_together(name: str) -> str:
    return re.sub(r"[ -]", "", fold(name))


def matches(typed: str, things: Iterable[T], name_of: Callable[[T], str]) -> list[T]:
    things = list(things)
    return (
        names.matches(typed, things, name_of)
        or names.matches(typed.strip(QUOTES), things, name_of)
        or [thing for thing in things if is_called(typed, name_of(thing))]
        or [thing for thing in things if _run_together(typed) == _run_together(name_of(thing))]
    )


def find(typed: str, things: Iterable[T], name_of: Callable[[T], str]) -> T:
    things = list(things)
    found = matches(typed, things, name_of)
    return found[0] if len(found) == 1 else names.find(typed, found or things, name_of)


def is_first_word(typed: str, name: str) -> bool:
    """Whether it is the name's whole first word or words, in any grammatical case."""
    words, own = typed.split(), name.split()
    declined = 0 < len(words) <= len(own) and all(map(same_word, words, own))
    return names.is_first_word(typed, name) or declined
