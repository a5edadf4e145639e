"""Dice as people type them: 4d6+2, 3К8, (2d6 + d8) to pick the lock."""

import re

from bot.reading.text import DASH, PUNCTUATION, SIGN, as_note, as_number, excerpt, pattern, tidy
from engine import limits
from engine.dice import Pool
from engine.events import Ambiguous, Invalid

D = "[dдкk]"
# "4d" means six-sided dice, as in Risus; в is the d key on a Russian keyboard.
_DIE = rf"(?:\d++ ?)?{D}(?:\d++|%)|\d++ {D} \d++|\d++в\d++|\d++[dдк](?!\w)"
_TERM = pattern(rf"(?P<dice>{_DIE})|\d++")
_JOINT = pattern(rf" ?(?P<sign>{SIGN}) ?")
_OPENING = pattern(r"[(\[{ ]*+\+?")
_CLOSING = pattern(r"(?: ?[)\]}])*+")
_STARTS_AS_DICE = pattern(
    rf"{SIGN}?(?:(?:\d++[ xх×*.,]++)?(?:{_DIE})|\d++{D}(?![^\W\d]{{2}})|\d++ ?(?:{SIGN}|$))"
)
_AFTER_WORDS = pattern(rf"(?<=[^\d+*/] )(?<! {DASH} )[(\[]?(?:{_DIE})|(?<= {DASH} )(?:{_DIE})")
# What other dice bots understand. To take it for the reason would roll something else than was meant.
_FOREIGN = pattern(
    r"[^\s,;:.#]|[.,]\d| (?:[*/×÷^<>=!]|[xх] ?\d|(?:k[hl]?|d[hl]|r[ro]?|min|max)\d|k[hl]\b|(?:keep|drop) "
    r"(?:\d|high|low))"
)
_UNJOINED = pattern(rf"[,;]? (?:{_DIE}|\d++$)")


def looks_like_dice(text: str) -> bool:
    """Whether dice were meant, even faulty ones, rather than the name of a cliché."""
    return _start(tidy(text)) is not None


def read_roll(text: str) -> tuple[Pool, str]:
    """The dice, and what they are rolled for."""
    text = tidy(text)
    start = _start(text)
    if start is None:
        raise Invalid("dice-missing")
    pool, rest = _sum(text[start:])
    if _FOREIGN.match(rest):
        raise Invalid("dice-unknown-part", text=excerpt(rest.split()[0]))
    if not pool.groups:
        raise Invalid("dice-missing")
    if unjoined := _UNJOINED.match(rest):
        raise Ambiguous("dice-unjoined", dice=str(pool), text=excerpt(unjoined[0].strip(PUNCTUATION)))
    why = f"{text[:start].strip(PUNCTUATION)} {rest.lstrip(PUNCTUATION + '#')}"
    return pool, as_note(why.strip())


def _start(text: str) -> int | None:
    if _STARTS_AS_DICE.match(text, _past(_OPENING, text, 0)):
        return 0
    later = _AFTER_WORDS.search(text)
    return later.start() if later else None


def _past(optional: re.Pattern[str], text: str, at: int) -> int:
    found = optional.match(text, at)
    return found.end() if found else at


def _sum(text: str) -> tuple[Pool, str]:
    """Add up the terms that the text starts with, and return what follows them."""
    pool, sign, at = Pool(()), "+", _past(_OPENING, text, 0)
    while term := _TERM.match(text, at):
        pool = _within_limits(pool + _term(term, sign))
        end = _past(_CLOSING, text, term.end())
        joint = _JOINT.match(text, end)
        if not joint:
            return pool, text[end:]
        sign, at = joint["sign"], joint.end()
        if sign != "+" and joint[0] == f" {sign} ":
            following = _TERM.match(text, _past(_OPENING, text, at))
            if not following:
                return pool, text[end:]
            if sign == "—" and text[following.end() :].startswith(" "):
                raise Ambiguous("dice-dash", dice=str(pool), text=excerpt(following[0]))
        if sign == "+":
            at = _past(_OPENING, text, at)
    if not pool.groups:
        raise Invalid("dice-missing")
    raise Invalid("dice-dangling", sign=sign)


def _term(term: re.Match[str], sign: str) -> Pool:
    if not term["dice"]:
        return Pool((), as_number(sign + term[0], -limits.BONUS, limits.BONUS))
    if sign != "+":
        raise Invalid("dice-subtracted")
    count, sides = (part.strip() for part in re.split(r"[^\d %]", term[0]))
    if len(count) > 9 or len(sides) > 9:
        raise Invalid("dice-too-many", dice=limits.DICE, sides=limits.SIDES)
    number, size = int(count or 1), 100 if sides == "%" else int(sides or 6)
    if not number:
        raise Invalid("dice-none")
    if size < 2:
        raise Invalid("dice-sides")
    return Pool.of(number, size)


def _within_limits(pool: Pool) -> Pool:
    if sum(n for n, _ in pool.groups) > limits.DICE or any(sides > limits.SIDES for _, sides in pool.groups):
        raise Invalid("dice-too-many", dice=limits.DICE, sides=limits.SIDES)
    as_number(f"{pool.bonus:+}", -limits.BONUS, limits.BONUS)
    return pool
