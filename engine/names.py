"""Finding a thing by the name that someone typed: in any case, by a unique prefix, with ё as е."""

import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable
from typing import TypeVar

from engine.events import Ambiguous, Invalid

T = TypeVar("T")
_CASE_ENDING = re.compile(
    r"(?:(?<=[а-я]{3})(?:ого|его|ому|ему|[оеыи][мй]|ую|ая|[ьй])|(?<=[а-я]{2})[аяуюеиы])\b"
)


def fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("ё", "е").split())


def stamp(name: str) -> str:
    """A few characters that stand for a name where there is no room for it."""
    return f"{zlib.crc32(name.encode(errors='replace')):x}"


def matches(typed: str, things: Iterable[T], name_of: Callable[[T], str]) -> list[T]:
    """The best class of match: the whole name, else its start, else a later word, else a declined form."""
    wanted = fold(typed)
    if not wanted:
        return []
    named = [(fold(name_of(thing)), thing) for thing in things]
    return (
        [thing for name, thing in named if name == wanted]
        or [thing for name, thing in named if name.startswith(wanted)]
        or [thing for name, thing in named if f" {wanted}" in name]
        or [thing for name, thing in named if f" {_undeclined(wanted)} " in f" {_undeclined(name)} "]
    )


def is_first_word(typed: str, name: str) -> bool:
    """Whether it is the name's whole first word or words, in any grammatical case."""
    return f"{_undeclined(fold(name))} ".startswith(f"{_undeclined(fold(typed))} ")


def _undeclined(name: str) -> str:
    """Russians decline the names that they type: «Анне» is «Анна», and «Орка» is «Орк»."""
    return _CASE_ENDING.sub("", name)


def find(typed: str, things: Iterable[T], name_of: Callable[[T], str]) -> T:
    things = list(things)
    found = matches(typed, things, name_of)
    if len(found) > 1:
        raise Ambiguous("ambiguous-name", name=typed, names=[name_of(thing) for thing in found])
    if not found:
        names = [name_of(thing) for thing in things]
        raise Invalid("unknown-name", name=typed, names=names, known=len(names))
    return found[0]
