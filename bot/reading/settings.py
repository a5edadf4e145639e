"""`/patch setting value`, and a perk for the game's list."""

import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, get_args

from bot.reading import keywords
from bot.reading.durations import read_duration
from bot.systems.chat import own_setting
from engine import limits
from engine.events import Ambiguous, Invalid
from engine.settings import Settings, Step
from engine.sheet import Perk

_RANGES = {
    "points": (1, limits.BONUS),
    "hook_points": (0, limits.BONUS),
    "max_dice": (1, limits.CLICHE_DICE),
    "trait_dice": (1, 100),
    "max_trait": (1, limits.TRAIT_DICE),
    "trait_cap": (1, limits.TRAIT_DICE),
    "health": (1, 100),
    "planned_turns": (0, 20),
    "least_words": (0, 500),
}
_CHOICES = {"next_round": ("deadline", "gm", "at_once"), "attack": ("sum", "each")}
_EFFECTS = ("health", "defence", "melee", "aim", "flee", "cover", "check")
LONGEST_LIST = 12
LONGEST_NOTICE = 14 * 24 * 3600
STRONGEST_PERK = 5


def setting_named(
    text: str, titles: Mapping[str, str], shown: Mapping[str, str] | None = None
) -> tuple[str | None, str]:
    """The setting that the text starts with, by its name or title, and its value. Or else a rule in words.

    `shown` has the values that the bot's messages spell otherwise, such as "at the deadline".
    """
    names, keyed = tuple(titles), re.sub(r"(?i)^перки\b", "perks", text)
    for name, title in sorted(titles.items(), key=lambda each: -len(each[1])):
        keyed = re.sub(rf"(?i)^{re.escape(title)}(?=[\s:=]|$)", name, keyed)
    for key, words in (shown or {}).items():
        keyed = re.sub(rf"(?i)(?<=[\s:=,]){re.escape(words)}\b", key, keyed)
    word, value = keywords.first_word(re.sub(r"[=:]", " ", keyed, count=1))
    word = word.lower().replace("-", "_")
    second, after = keywords.first_word(value)
    if f"{word}_{second.lower()}" in names:
        word, value = f"{word}_{second.lower()}", after
    # "Attack rolls are made in the open" starts with a setting's name, and is a sentence all the same.
    brief = (
        len(value.split()) <= 2
        or word in ("absence_ladder", "die_sizes", "min_notice")
        or bool(own_setting(word) and re.search("[0-9]", value))
    )
    if word in names and brief:
        return word, value
    if brief and value and (close := get_close_matches(word, [*names, *Settings.__slots__], 1, 0.8)):
        raise Ambiguous("which-setting", typed=word, names=close if close[0] in names else names)
    return None, text


def with_setting(settings: Settings, name: str, text: str) -> Settings:
    return replace(settings, **{name: _value(name, text)})


def _value(name: str, text: str) -> Any:
    if own := own_setting(name):
        return own.read(text)
    if name == "side_turns":
        return 0 if keywords.meaning(text, "off") else keywords.number(text, 1, limits.FIGHTERS)
    if name == "points" and (dice := re.fullmatch(r"(?i)(\d{1,3}) ?(?:dice|d6|куб\w*)", text)):
        return keywords.number(dice[1], 1, 100) * 6
    if name == "least_words" and keywords.meaning(text, "off"):
        return 0
    if name in _RANGES:
        return keywords.number(text, *_RANGES[name])
    if name in _CHOICES:
        return keywords.choice(text.replace(" ", "_"), *_CHOICES[name])
    if name == "min_notice":
        notice = read_duration(text, allow_zero=True)
        if notice > LONGEST_NOTICE:
            raise Invalid("notice-too-long", days=LONGEST_NOTICE // 86400)
        return notice
    if name not in ("absence_ladder", "die_sizes"):
        return keywords.switch(text)
    words = re.findall(r"[^\s,;]+", text)
    if not 0 < len(words) <= LONGEST_LIST:
        raise Invalid("list-length", limit=LONGEST_LIST)
    if name == "die_sizes":
        return tuple(
            sorted({keywords.number(word.lstrip("dDдДкК"), 2, limits.CLICHE_SIDES) for word in words})
        )
    return (
        ("move",)
        if keywords.meaning(text, "off")
        else tuple(keywords.choice(w, *get_args(Step)) for w in words)
    )


def read_perk(text: str) -> Perk:
    """As in "Tough: health +1" or "Lame: -3 to flee". A name alone is for the GM to apply."""
    name, _, effect_text = text.partition(":")
    if not name.strip():
        raise Invalid("usage")
    if not effect_text.strip():
        return Perk(keywords.title(name))
    words = [word for word in effect_text.replace("−", "-").split() if word.lower() not in ("to", "к", "на")]
    amounts = [word for word in words if keywords.is_number(word)]
    word = " ".join(word for word in words if word not in amounts)
    effect: Any = keywords.choice(word, *_EFFECTS)
    strength = keywords.number(amounts[0] if amounts else "1", -STRONGEST_PERK, STRONGEST_PERK)
    if len(amounts) > 1 or not strength:
        raise Invalid("usage")
    return Perk(keywords.title(name), effect, strength)
