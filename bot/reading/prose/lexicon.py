"""The word lists, loaded once."""

import tomllib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from bot.reading.morphology import form_of, is_russian, stem
from engine.names import fold

GAP = 2  # other words that may stand within a phrase


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "words.toml").read_text("utf-8"))


def _key(word: str) -> str:
    return fold(word) if is_russian(word) else stem(word)


@cache
def _phrases() -> dict[str, list[tuple[str, list[str]]]]:
    """By its first word, each phrase's meaning and its other words."""
    found = defaultdict(list)
    for meaning, listed in _lists().items():
        for phrase in listed.split() if meaning != "alike" else ():
            first, *rest = map(_key, phrase.split("_"))
            found[first].append((meaning, rest))
    return found


@cache
def _kin() -> dict[str, int]:
    return {_key(word): number for number, line in enumerate(_lists()["alike"]) for word in line.split()}


def are_alike(word: str, other: str) -> bool:
    """As "mutt" and "Hound" are."""
    ours, theirs = ({_kin()[key] for key in form_of(each).keys if key in _kin()} for each in (word, other))
    return bool(ours & theirs)


def meanings(words: Sequence[str], at: int) -> set[str]:
    """Of the word at this place, and of the phrases that start with it."""
    starting = (each for key in form_of(words[at]).keys for each in _phrases().get(key, ()))
    return {meaning for meaning, rest in starting if _goes_on(words, at, rest, _gap(meaning, words[at]))}


def _gap(meaning: str, first: str) -> int:
    """None in an English hedge: "use my rope to" is not "used to"."""
    return 0 if meaning == "unsure" and not is_russian(first) else GAP


def _goes_on(words: Sequence[str], at: int, rest: Sequence[str], gap: int) -> bool:
    if not rest:
        return True
    near = range(at + 1, min(len(words), at + 2 + gap))
    return any(rest[0] in form_of(words[each]).keys and _goes_on(words, each, rest[1:], gap) for each in near)
