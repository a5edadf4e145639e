"""The word lists, loaded once."""

import tomllib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from bot.reading.morphology import form_of, is_russian, stem
from engine.names import fold

GAP = 2  # other words that may stand within a phrase


@cache
def _phrases() -> dict[str, list[tuple[str, list[str]]]]:
    """By its first word, each phrase's meaning and its other words."""
    found = defaultdict(list)
    for meaning, listed in tomllib.loads((files(__package__) / "words.toml").read_text("utf-8")).items():
        for phrase in listed.split():
            first, *rest = (fold(word) if is_russian(word) else stem(word) for word in phrase.split("_"))
            found[first].append((meaning, rest))
    return found


def meanings(words: Sequence[str], at: int) -> set[str]:
    """Of the word at this place, and of the phrases that start with it."""
    starting = (each for key in form_of(words[at]).keys for each in _phrases().get(key, ()))
    return {meaning for meaning, rest in starting if _goes_on(words, at, rest)}


def _goes_on(words: Sequence[str], at: int, rest: Sequence[str]) -> bool:
    if not rest:
        return True
    near = range(at + 1, min(len(words), at + 2 + GAP))
    return any(rest[0] in form_of(words[each]).keys and _goes_on(words, each, rest[1:]) for each in near)
