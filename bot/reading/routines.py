"""What a silent player's character does: `if HP < 5: falls back`, `in a fight: attacks [[Sword]]`."""

import re
from dataclasses import replace

from bot.reading.dice import looks_like_dice
from bot.reading.rolls import read_rolls
from bot.reading.synonyms import as_on_sheet
from bot.reading.text import DASH, as_note, excerpt, lines, pattern
from engine.events import Invalid
from engine.formula import Formula, Sign, Test
from engine.orders import Routine
from engine.sheet import Sheet

MOST_LINES = 10
MOST_ROLLS = 6  # in one line

INLINE = re.compile(r"\[\[ ?([^\[\]\n]{1,200}(?:\[[^\[\]\n]{1,40}\][^\[\]\n]{0,40}){0,4}) ?\]\]")
_IN_A_FIGHT = r"(?:in|during) (?:a |the )?(?:fight|combat|battle)s?|в бою|в драке|в битве|бой"
_AT_EASE = r"(?:outside|out of|not in) (?:of )?(?:a |the )?(?:fight|combat|battle)s?|вне боя|не в бою"
AT_EASE = pattern(_AT_EASE)
_OTHERWISE = r"otherwise|else|always|by default|иначе|всегда|обычно|по умолчанию"
_SIGNS: dict[Sign, str] = {
    "<=": "<=|≤|at most|не больше",
    ">=": ">=|≥|at least|не меньше",
    "<": "<|below|under|less than|меньше|ниже",
    ">": ">|above|over|more than|больше|выше",
    "=": "==?|is|равно",
}
_CLAUSE = pattern(
    rf"[, ]*(?:(?:and|if|when|и|если|когда) )*(?:(?P<at_ease>{_AT_EASE})|(?P<fight>{_IN_A_FIGHT})"
    rf"|{_OTHERWISE}|(?:my |у меня |мо[иё] )?(?P<counter>[^\W\d][^<>=≤≥:]{{0,40}}?) ?(?:is |are )?"
    rf"(?P<sign>{'|'.join(_SIGNS.values())})"
    r" ?(?:(?P<value>-?\d{1,9})(?P<percent> ?%)?|half|половины))(?!\w)"
)
_IS_A_CONDITION = pattern(rf"(?:if|when|если|когда|{_AT_EASE}|{_IN_A_FIGHT}|{_OTHERWISE})\b")
_NEXT_CASE = pattern(
    rf"[.;] (?=(?:if|when|если|когда) [^.;,:]{{1,50}}(?:\d|half|половины)|{_AT_EASE}|{_IN_A_FIGHT}\b)"
    r"|[.;,]? (?:(?:and|or|а) )?(?=(?:otherwise|иначе)\b)|[.;,] (?:or )?(?=else\b)"
)
_VIOLENT = pattern(
    r"\b(?:attack|shoot|stab|swing|hit)s?\b|\bcasts? (?:\w+ ){1,3}at\b|\bnearest (?:enemy|foe)"
    r"|\b(?:атаку|стреля|бь[юеё]|рубл?[юи])[а-яё]{0,2}\b"
)
_DENIED = pattern(r"\b(?:never|not|don'?t|doesn'?t|won'?t|не) \w+")
_THEN = pattern(rf" ?[:,] ?(?:then |то )?| {DASH} | (?:then |то )?")


def read_routines(text: str, sheet: Sheet) -> tuple[Routine, ...]:
    written = [part for line in lines(text) for part in _cases(line)]
    if len(written) > MOST_LINES:
        raise Invalid("list-length", limit=MOST_LINES)
    routines = [_routine(re.sub(r"^(?:\d\d?[.)]|[-•]) ", "", line), sheet) for line in written]
    if always := next((each for each in routines[:-1] if each.fighting is None and each.test is None), None):
        raise Invalid("routine-unreachable", text=excerpt(always.text))
    last = routines[-1] if routines else None
    if (
        last
        and last.fighting is None
        and last.test is None
        and _VIOLENT.search(_DENIED.sub("", last.text))
        and not any(each.fighting for each in routines)
    ):
        # Nobody means to shoot the nearest on a quiet day. The echo shows the condition.
        routines[-1] = replace(
            last, fighting=True, condition="in a fight" if last.text.isascii() else "в бою"
        )
    return tuple(routines)


def _cases(line: str) -> list[str]:
    """One line may hold several: "if HP < 5, hides. Otherwise shoots"."""
    parts = re.split(r" / (?=[^\W\d])", line)
    return [
        case for part in parts for case in (_NEXT_CASE.split(part) if _IS_A_CONDITION.match(part) else [part])
    ]


def _routine(line: str, sheet: Sheet) -> Routine:
    routine, at = Routine(""), 0
    while (at == 0 and _IS_A_CONDITION.match(line)) or (at and re.match(r",? (?:and|if|и|если) ", line[at:])):
        clause = _CLAUSE.match(line, at)
        if clause is None or (clause["counter"] and routine.counter):
            raise Invalid("routine-condition", text=excerpt(line))
        routine, at = _with_clause(routine, clause, sheet), clause.end()
    if at == 0 and (clause := _CLAUSE.match(line)) and line[clause.end() :].startswith(":"):
        routine, at = _with_clause(routine, clause, sheet), clause.end()
    then = _THEN.match(line, at) if at else None
    deed = line[then.end() if then else at :]
    rolls = [roll for typed in INLINE.findall(deed) for roll in _rolls(typed, sheet)]
    # It is told under the name.
    words = " ".join(INLINE.sub(" ", deed).split()).removeprefix(f"{sheet.name} ")
    if not words or len(rolls) > MOST_ROLLS or re.match(r"(?:or|или) ", words):
        raise Invalid("routine-condition", text=excerpt(line))
    return replace(routine, text=as_note(words), rolls=tuple(rolls), condition=line[:at].strip(", "))


def _with_clause(routine: Routine, clause: re.Match[str], sheet: Sheet) -> Routine:
    if not clause["counter"]:
        return replace(routine, fighting=True if clause["fight"] else False if clause["at_ease"] else None)
    counter = sheet.counter(as_on_sheet(clause["counter"], (each.name for each in sheet.counters)))
    sign = next(sign for sign, words in _SIGNS.items() if re.fullmatch(words, clause["sign"], re.IGNORECASE))
    percent = bool(clause["percent"]) or not clause["value"]
    if percent and not counter.most:
        raise Invalid("routine-condition", text=excerpt(clause[0]))
    return replace(
        routine, counter=counter.name, test=Test(sign, int(clause["value"] or 50)), percent=percent
    )


def _rolls(typed: str, sheet: Sheet) -> list[str | Formula]:
    if looks_like_dice(typed):
        return [asked.formula for asked in read_rolls(typed)]
    return [sheet.ability(typed.strip()).name]
