"""Whether a short message with no mark on it is table talk, by weighing its words.

People chat in too many ways for a list. `tools/fit_chatter.py` fits the weights.
"""

import json
import math
import re
from enum import IntEnum
from functools import cache
from importlib.resources import files
from itertools import pairwise

from bot.reading.morphology import LONGEST_WORD, WORD, form_of, is_russian, stem

MOST_WORDS, LONGEST = 22, 250  # a longer message is a post
ENOUGH_WORDS = 4  # fewer are weaker evidence
NEAT = 3  # against talk, which seldom has a capital and a full stop; the labelled sets are even in that
WEIGHTS = files("bot.reading") / "chatter.json"
BIAS = ""

_TOKEN = re.compile(rf"{WORD.pattern}|[?!.,:*—\"«)/]")
# Speech, an action between asterisks, or a roll: its author has marked it as story.
_OF_THE_STORY = re.compile(r"^\s*(?:[—–«“\"]|- ?\w|\*.+\*)|\[\[")
_TAG = re.compile(
    "VERB|INFN|NOUN|ADJF|NPRO|PREP|PRCL|ADVB|CONJ|GRND|[123]per|past|pres|futr|impr|Name|plur|ablt"
)
_SMALL_WORD = re.compile(
    "i|we|you|s?he|it|they|the|an?|my|his|her|y?our|me|him|them|is|are|was|were|am|be|do|does|did|can|could"
    "|will|would|to|of|in|on|at|for|with|and|but|or|so|not?|this|that|what|how|why|who|when|where|if|i'?m"
)
_ENDING = re.compile("(?:s|ed|ing|ly)$")


class Chatter(IntEnum):
    """How much like table talk a message is."""

    NO = 0
    MAYBE = 1
    LIKELY = 2
    SURELY = 3


# The log of the odds at which each begins. To lose a post is worse than to keep some chatter.
_BARS = {Chatter.SURELY: 3.0, Chatter.LIKELY: 1.5, Chatter.MAYBE: 0.0}


def chatter_in(text: str) -> Chatter:
    if not is_weighed(text):
        return Chatter.NO
    odds = _odds(text)
    return next((level for level, bar in _BARS.items() if odds >= bar), Chatter.NO)


def _odds(text: str) -> float:
    weights, found = _weights(), features(text)
    odds = weights[BIAS] + sum(weights.get(each, 0) for each in found) / math.sqrt(len(found))
    neat = text[0].isupper() and text.endswith((".", "…"))
    return odds * min(1, len(WORD.findall(text)) / ENOUGH_WORDS) - NEAT * neat


def is_weighed(text: str) -> bool:
    return (
        len(text) <= LONGEST and 0 < len(WORD.findall(text)) <= MOST_WORDS and not _OF_THE_STORY.search(text)
    )


def features(text: str) -> set[str]:
    """Its words, their pieces, and runs of their stems and of their grammar."""
    words = [word[:LONGEST_WORD].replace("’", "'") for word in _TOKEN.findall(text)]
    stems, shapes = ["^", *map(stem, words), "$"], ["^", *map(_shape, words), "$"]
    bounded = [f"<{word.lower()}>" for word in words]
    return {
        *bounded,
        *(word[at : at + size] for word in bounded for size in (3, 4) for at in range(len(word) - size + 1)),
        *(f"s {each}" for each in stems),
        *(f"s {first} {second}" for first, second in pairwise(stems)),
        *(
            f"g {' '.join(shapes[at : at + size])}"
            for size in (1, 2, 3)
            for at in range(len(shapes) - size + 1)
        ),
    }


def _shape(word: str) -> str:
    if word[0].isdigit():
        return "0"
    if is_russian(word):
        form = form_of(word)
        return ".".join(sorted(filter(_TAG.fullmatch, form.grammar))) + "?" * (not form.known)
    if not word[0].isalpha() or _SMALL_WORD.fullmatch(word.lower()):
        return word.lower()
    return ("X" if word[0].isupper() else "x") + "".join(_ENDING.findall(word.lower()))


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights
