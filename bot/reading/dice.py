"""Telling dice from a name, and reading a plain sum of them. `rolls` reads every kind."""

from bot.reading.notation import DIE, D
from bot.reading.rolls import read_rolls
from bot.reading.text import DASH, SIGN, pattern, tidy
from engine.dice import Pool
from engine.events import Invalid

__all__ = ["D", "looks_like_dice", "read_roll"]

_STARTS_AS_DICE = pattern(
    rf"[(\[{{ ]*+{SIGN}?(?:(?:\d++[ xх×*.,#]++\(?)?(?:{DIE})|\d++{D}(?![^\W\d]{{2}})|\d++ ?(?:{SIGN}|$))"
)
_AFTER_WORDS = pattern(rf"(?<=[^\d+*/] )(?<! {DASH} )[(\[]?(?:\d++\+)?(?:{DIE})|(?<= {DASH} )(?:{DIE})")


def looks_like_dice(text: str) -> bool:
    """Whether dice were meant, even faulty ones, rather than the name of a cliché."""
    text = tidy(text)
    return bool(_STARTS_AS_DICE.match(text) or _AFTER_WORDS.search(text))


def read_roll(text: str) -> tuple[Pool, str]:
    """Dice and numbers that are added up, and what they are rolled for."""
    first, *others = read_rolls(text)
    pool = first.formula.as_pool()
    if others or pool is None:
        raise Invalid("dice-not-plain")
    return pool, first.why
