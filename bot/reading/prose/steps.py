"""A step to another zone, as a post states it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.reading.prose.subjects import Part
from bot.reading.text import pattern

_TO_A_ZONE = pattern(r"\b(?:в|до|к|to|into|for|towards?) (?:зон[уые]|zone) (\d)\b")


class Step(NamedTuple):
    zone: int
    sure: bool  # a verb says that they go there


def step_in(own: Iterable[Part]) -> Step | None:
    """What is shot or thrown into a zone takes nobody there."""
    for part in own:
        found = _TO_A_ZONE.search(" ".join(word.text for word in part.words))
        goes = part.verbs("go", "run", "flee", "cover")
        if found and (goes or not part.has("attack", "carry", "weapon")):
            return Step(int(found[1]), goes)
    return None


def advances(own: Sequence[Part]) -> bool:
    """As in «бегу вперёд, к контейнерам», which names no zone."""
    return any(part.has("forward") for part in own) and any(part.verbs("go", "run") for part in own)
