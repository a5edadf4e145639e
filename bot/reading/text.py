"""What all the readers share: tidying text, and the limits on names, notes and numbers."""

import re
import unicodedata

from engine import limits
from engine.events import Invalid

LONGEST = 4096  # characters: one Telegram message
DASHES = r"\-‐‑‒–—―−"  # to go inside a character class
DASH = f"[{DASHES}]"
SIGN = f"[+{DASHES}]"
PUNCTUATION = " ,;:.|-‐‑‒–—―−"
WORD_END = r"(?![^\W\d_])"  # unlike \b, it lets a digit follow, as in 1h30m

# What comes along, unseen, with pasted text, and the fillers that pass for letters.
_BLANKS = (
    r"\x00-\x08\x0e-\x1b\x7f\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    r"\u2800\u3164\ud800-\udfff\ufeff\uffa0"
)
# A joiner holds an emoji together, and so is kept unless it begins a word.
_UNSEEN = re.compile(rf"(?<!\S)[{_BLANKS}\u200c\u200d\ufe00-\ufe0f]+|[{_BLANKS}]")
_WIDE = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}  # full-width forms of ASCII
_CHARACTER_CLASS = re.compile(r"((?<!\\)\[(?:\\.|[^\]\\])+\])")
_NUMERALS = (
    "one один одна одну одно одни",
    "two два две двое пара пару",
    "three три трое",
    "four четыре",
    "five пять",
    "six шесть",
    "seven семь",
    "eight восемь",
    "nine девять",
    "ten десять",
)
NUMERALS = {word: value for value, words in enumerate(_NUMERALS, 1) for word in words.split()}
NUMERAL = f"(?:{'|'.join(NUMERALS)})"


def pattern(source: str) -> re.Pattern[str]:
    """Compile for any case, with ё as е."""
    parts = _CHARACTER_CLASS.split(source)
    spelled = (part.replace("е", "её" if part.startswith("[") else "[её]") for part in parts)
    return re.compile("".join(spelled), re.IGNORECASE)


def visible(text: str) -> str:
    return _UNSEEN.sub("", text)


def lines(text: str) -> list[str]:
    """The lines that are not blank, each with single spaces."""
    if len(text) > LONGEST:
        raise Invalid("text-too-long", limit=LONGEST)
    text = unicodedata.normalize("NFC", visible(text).translate(_WIDE))
    return [" ".join(words) for line in text.splitlines() if (words := line.split())]


def tidy(text: str) -> str:
    return " ".join(lines(text))


def excerpt(text: str) -> str:
    """Enough of the text for a refusal to point at."""
    return text if len(text) <= limits.NAME else text[: limits.NAME - 1] + "…"


def as_name(text: str) -> str:
    if len(text) > limits.NAME:
        raise Invalid("name-too-long", text=excerpt(text), limit=limits.NAME)
    return text


def as_note(text: str) -> str:
    if len(text) > limits.NOTE:
        raise Invalid("text-too-long", limit=limits.NOTE)
    return text


def as_number(text: str, low: int, high: int) -> int:
    """Digits, with any sign and any separators of thousands."""
    digits = re.sub(r"\D", "", text).lstrip("0") or "0"
    size = int(digits[:18])  # any longer is out of every range, and slow to convert
    number = -size if re.match(DASH, text) else size
    if not low <= number <= high:
        raise Invalid("number-outside", text=excerpt(text), low=low, high=high)
    return number
