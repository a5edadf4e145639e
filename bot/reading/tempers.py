"""A non-player character's wits and fearlessness: `cunning, fearless`, `wits dull`, `fearless off`."""

import re
from dataclasses import replace
from typing import cast, get_args

from bot.reading import keywords
from engine.orders import Temper, Wits

KEYS = ("wits", "fearless", *get_args(Wits))


def read_temper(text: str, temper: Temper) -> Temper:
    for key, value in keywords.clauses(text.replace(":", " "), *KEYS):
        value = keywords.flag(value, "and")[1]
        if key == "fearless":
            temper = replace(temper, fearless=keywords.switch(value))
        elif value or key != "wits":
            temper = replace(temper, wits=cast(Wits, keywords.choice(value or key or "", *get_args(Wits))))
    return temper


def apart_from_temper(sheet: str) -> tuple[str, str]:
    """A typed sheet without such words, where they end a line or an item of a list; and those words."""
    found = []

    def taken(part: re.Match[str]) -> str:
        words = part[0].strip(",;.\n").replace(":", " ").split()
        if not words or not all(keywords.meaning(word, "and", *KEYS) for word in words):
            return part[0]
        found.extend(words)
        return ""

    return re.sub(r"(?:[,;\n]|(?<=[\d)\]]) )[^,;\n\d]*(?![^,;\n])", taken, sheet), " ".join(found)
