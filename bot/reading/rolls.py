"""The rolls in a message, with the words around them: `attack d20+5 adv, damage 2d6`, `6 4d6kh3`.

Whatever looks like more notation is never taken for a reason: it is rolled, or refused by name.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.reading import notation
from bot.reading.notation import ADVANTAGE, DIE, DISADVANTAGE, D
from bot.reading.text import (
    DASH,
    DASHES,
    NUMERAL,
    NUMERALS,
    PUNCTUATION,
    SIGN,
    as_note,
    as_number,
    excerpt,
    lines,
    pattern,
)
from engine import limits
from engine.events import Ambiguous, Invalid
from engine.formula import Formula

MOST_ROLLS = 20  # in one message, with repeats

_ANY_DIE = pattern(DIE)
_START = pattern(
    rf"(?<![^ :,;&])(?:(?P<times>\d{{1,4}})(?: ?[xх#] ?| (?=[(\[]?\d+{D}[\df%])))?"
    rf"(?P<dice>(?:[(\[{{] ?){{0,9}}(?:(?:\d{{1,12}}\)? ?[+*×/{DASHES}] ?\(?){{0,9}})(?:{DIE}))"
)
_COMMENT = pattern(r"(?<!\d)#|#(?![\d]*[dдк]\d)|//| ! ?(?=[^\W\d])")
_SEPARATOR = pattern(r"[;&]|,(?!\d)| (?:and|then|и|потом)(?: |$)")
_EDGE = pattern(
    rf"^(?:{ADVANTAGE}|{DISADVANTAGE})(?! (?:over|of|над)\b)"
    # In Fate, to "create an advantage" is what the roll is for.
    rf"|(?<!\ban )(?<!create )(?<!создать )(?<!создаю )[(\[]?\b(?:{ADVANTAGE}|{DISADVANTAGE})[)\]]?$"
)
_REPEATS = pattern(rf"\b(?:(?P<times>\d{{1,4}}|{NUMERAL}) (?:times|раза?)|twice|дважды)\b")
_TARGET = r"(?:dc|ac|vs|сл|кд|кб)\d"
# Right after the dice: anything that touches them, a sign, or the short words that other bots take as marks.
_MORE_NOTATION = pattern(
    rf"[^\s,;:.&]|[.,]\d|,? (?:[*/×÷^%<>=!|@]|[xх] ?\d|(?!{_TARGET})(?:[a-z]{{1,3}}|keep|drop)[<>=]*\d"
    rf"|[(\[{{] ?(?:[\d+-]|{D}\d)"
    r"|\d+(?:$|[,;&])|(?!hp|ac|to)[a-z]{1,2}$|(?:ul|nr|crit|крит)$|(?:reroll|explod\w+|переброс\w*|взрыв\w*)\b"
    r"|(?:keep|drop|min|max|мин|макс) \d|(?:high|low)(?:est)?$|(?:times|divided|умножить|делить)\b)"
)
_A_WORD = pattern(r"(?:[^\W\d]{2}|[^\W\d]\d+[^\W\d])[\w.,!?]*")  # with something like a die in it: R2D2
_BONUS = pattern(  # or any other mark of notation, wherever it stands
    rf"(?:^|(?<= ))[+{DASHES}]\d|\+ ?\d|[*×] ?\d|(?:\b(?:[kd][hl]|r[ro]|min|max)|[<>])[<>=]*\d"
)
_ANOTHER_BOTS_PREFIX = pattern(r"(?:(?!hp|ac)[a-z]{1,2}|gbs|hsn|wng|repeat|[\d\W]+)$")


@dataclass(frozen=True, slots=True)
class Asked:
    formula: Formula
    why: str = ""
    times: int = 1


def read_rolls(text: str) -> list[Asked]:
    """Each as often as it is to be rolled. A line with no dice is more of the reason."""
    if re.search(rf"\d{{13}}{D}\d", text, re.IGNORECASE):
        raise Invalid("dice-too-many", dice=limits.DICE, sides=limits.SIDES)
    found: list[Asked] = []
    waiting = ""
    for line in lines(text):
        line, *comment = _COMMENT.split(line, maxsplit=1)
        asked = list(_in_line(line)) if _ANY_DIE.search(line) else []
        if asked:
            found += [replace(asked[0], why=_together(waiting, asked[0].why)), *asked[1:]]
            waiting = ""
        elif _BONUS.match(line):
            raise Invalid("dice-unknown-part", text=excerpt(line))
        words = _together("" if asked else line, *comment)
        if found:
            found[-1] = replace(found[-1], why=as_note(_together(found[-1].why, words)))
        else:
            waiting = _together(waiting, words)
        if sum(each.times for each in found) > MOST_ROLLS:
            raise Invalid("dice-too-often", limit=MOST_ROLLS)
    if not found:
        raise Invalid("dice-missing")
    if sum(each.times * throw.count for each in found for throw in each.formula.throws) > 2 * limits.DICE:
        raise Invalid("dice-too-many", dice=limits.DICE, sides=limits.SIDES)
    return [replace(each, times=1) for each in found for _ in range(each.times)]


def read_formula(text: str) -> Formula:
    """Dice and nothing else."""
    first, *others = read_rolls(text)
    if others or first.why:
        raise Invalid("dice-unknown-part", text=excerpt(first.why or str(others[0].formula)))
    return first.formula


def _together(*parts: str) -> str:
    return " ".join(
        filter(None, (part.strip(PUNCTUATION.replace(".", "") + "&").lstrip(". ") for part in parts))
    )


def _in_line(line: str) -> Iterator[Asked]:
    start = _START.search(line)
    stray = None if start else re.search(rf"(?<!\w)\S*(?:{DIE})\S*", line, re.IGNORECASE)
    if stray and not _A_WORD.fullmatch(stray[0]):
        raise Invalid("dice-unknown-part", text=excerpt(line.split()[0] if line[0] in "+-" else stray[0]))
    before = line[: start.start()] if start else ""
    for _ in range(MOST_ROLLS + 1):
        if start is None:
            return
        parsed = notation.longest(line[start.start("dice") :])
        if parsed is None or not parsed.formula.throws:
            raise Invalid("dice-unknown-part", text=excerpt(line[start.start() :]))
        end = start.start("dice") + parsed.end
        _check_dash(line[start.start("dice") : end], line[end:])
        following = _START.search(line, end)
        after, next_before = line[end : following.start() if following else None], ""
        if following and (cuts := list(_SEPARATOR.finditer(after))):
            after, next_before = after[: cuts[-1].start()], after[cuts[-1].end() :]
        # 5d6 d2 drops two dice for one bot, and is two rolls for another.
        elif following and not after.strip():
            raise Ambiguous("dice-unjoined", dice=str(parsed.formula), text=excerpt(following["dice"]))
        elif following and before.strip():
            after, next_before = "", after
        yield _asked(parsed, before.strip(), after.rstrip(), int(start["times"] or 1))
        start, before = following, next_before


def _check_dash(dice: str, rest: str) -> None:
    if (dash := re.search(r" — (\d+)$", dice)) and re.match(r" [^\W\d]", rest):
        raise Ambiguous("dice-dash", dice=dice[: dash.start()], text=dash[1])
    sign = re.match(f" ?({SIGN})", rest)
    if sign and not re.match(rf" {DASH} (?![\d(])", rest):
        raise Invalid("dice-dangling", sign=sign[1])


def _asked(parsed: notation.Parsed, before: str, after: str, times: int) -> Asked:
    edge = parsed.edge
    if re.search(rf"[+*/{DASHES}]$", before) and not re.search(f" {DASH}$", before):
        raise Invalid("dice-unknown-part", text=excerpt(before))
    why = _together(before, after)
    if repeats := _REPEATS.search(why):
        said = (repeats["times"] or "2").lower()
        times *= NUMERALS.get(said) or as_number(said, 1, MOST_ROLLS)
        before, after = _REPEATS.sub("", before), _REPEATS.sub("", after).rstrip()
    if _MORE_NOTATION.match(after) or _ANOTHER_BOTS_PREFIX.match(before.strip(PUNCTUATION)):
        raise Invalid(
            "dice-unknown-part", text=excerpt(after.split()[0] if _MORE_NOTATION.match(after) else before)
        )
    parts = []
    for part in (_together(before), _together(after)):
        if stray := _BONUS.search(part) or re.search(
            rf"(?<![^\W\d])(?<!\d)\S?(?:{DIE})", part, re.IGNORECASE
        ):
            raise Invalid("dice-unknown-part", text=excerpt(part[stray.start() :]))
        if words := _EDGE.search(part):
            if edge:
                raise Invalid("dice-edge")
            edge = notation.edge_in(words[0])
        parts.append(_EDGE.sub("", part, count=1))
    if not times:
        raise Invalid("dice-none")
    return Asked(notation.with_edge(parsed.formula, edge), as_note(_together(*parts)), times)
