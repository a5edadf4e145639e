"""Words that were typed to the group with no command, under a heading that says they are not for it."""

import re
from typing import NamedTuple

from bot.reading.morphology import form_of, is_russian
from bot.reading.text import pattern

LONGEST_HEADING = 7  # words

# A character can whisper in the story too, but has no private messages.
_PRIVATE = pattern(r"(?:по)?секрет(?:у|но|ом)?|лс|личк[уеа]|приват\w*|secret|private(?:ly)?|pm")
_HUSHED = pattern(r"ш[её]пот(?:ом)?|шопотом|тайно|втайне|тайком|скрытно|whisper|secretly|ps+t")
_HINTED = pattern(r"только|лично|шеп(?:чу|ну\w*)|тихо|only|whispers|whispering|quietly")
_TO_THE_GM = pattern(r"(?:мастер|гм|дм)[уа]|ведуще(?:му|го)")
_THE_GM = pattern(r"мастер|гм|дм|ведущий|gm|dm")
_FILLER = pattern(r"для|в|по|это|офф|оос|от|всех|остальных|to|for|the|an?|in|note|eyes|ooc")
_OPENING = re.compile(r"(?:^|(?<=[.!?…)] ))[ \t]*(?=\w)|(?P<bracket>[(\[]{1,2}) ?", re.MULTILINE)
_NEXT_WORD = re.compile(r"(?P<word>[^\W\d_]{1,40})(?:(?P<end> ?[:)\]]+| [—–-](?= ))|[, ]|$)\s*")


class Whisper(NamedTuple):
    to: str  # a name as it was typed, unless it is for the GM
    words: str
    span: tuple[int, int]


def whisper_in(text: str, start: int = 0) -> Whisper | None:
    """It runs to its closing bracket, or else to the end: too much is better hidden than too little."""
    for opening in _OPENING.finditer(text, start):
        if heading := _heading(text, opening.end(), bracketed=bool(opening["bracket"])):
            to, at = heading
            still_open = opening["bracket"] and not re.search(r"[)\]]", text[opening.end() : at])
            closed = re.compile(r"(?:[^()\[\]]|\([^()]*\))*+([)\]]+)").match(text, at) if still_open else None
            end = closed.end() if closed else len(text)
            if words := text[at : closed.start(1) if closed else end].strip():
                return Whisper(to, words, (opening.start(), end))
    return None


def _heading(text: str, at: int, *, bracketed: bool) -> tuple[str, int] | None:
    """Whom the longest heading that starts here names, and where it ends."""
    words: list[str] = []
    found = None
    while len(words) < LONGEST_HEADING and (step := _NEXT_WORD.match(text, at)):
        words.append(step["word"])
        at, others = step.end(), [word for word in words if not _is_of_a_heading(word)]
        if len(others) > 1:
            break
        if _says_so(words, others, marked=bool(step["end"]), bracketed=bracketed):
            found = "".join(others), at
        if step["end"]:
            break
    return found


def _is_of_a_heading(word: str) -> bool:
    return any(kind.fullmatch(word) for kind in (_PRIVATE, _HUSHED, _HINTED, _TO_THE_GM, _THE_GM, _FILLER))


def _says_so(words: list[str], others: list[str], *, marked: bool, bracketed: bool) -> bool:
    """A heading is `marked` off by a colon or the like. With none, «мастер тайно кивает» is story."""

    def has(*kinds: re.Pattern[str]) -> bool:
        return any(kind.fullmatch(word) for kind in kinds for word in words)

    opens = " ".join(words[:2]).lower()
    if others:
        unmistakable = has(_PRIVATE) or opens in ("whisper to", "только для", "only for")
        return marked and _is_addressed(others[0], words) and (unmistakable or (bracketed and has(_HUSHED)))
    if not has(_TO_THE_GM, _THE_GM):
        return marked and (has(_PRIVATE) or opens in ("whisper", "шепот", "шёпот"))
    if _FILLER.fullmatch(words[-1]) and not marked:  # it is the first of the words themselves
        return False
    if marked or (bracketed and not has(_HINTED)):
        return has(_PRIVATE, _HUSHED, _HINTED)
    return has(_PRIVATE, _HUSHED) and (has(_TO_THE_GM) or not is_russian(opens))


def _is_addressed(word: str, heading: list[str]) -> bool:
    """As «Маше» is, and the speaker in «Борг по секрету:» is not."""
    before = heading[: heading.index(word)]
    if before and before[-1].lower() in ("to", "for", "для"):
        return True
    return "datv" in form_of(word).grammar
