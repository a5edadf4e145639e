"""Clichés and traits with their dice: Viking (4), Mage [2d10], Охотник — 4."""

import re

from bot.reading.dice import D
from bot.reading.text import DASH, DASHES, PUNCTUATION, SIGN, excerpt, pattern, tidy
from engine.events import Ambiguous, Invalid
from engine.sheet import Ability, Sheet
from engine.systems import SYSTEMS

LONGEST_NAME = 160  # a cliché can be a whole phrase
_IN_WORDS = r"(?: ?(?:dice|die|куб(?:а|ов|ика?|иков)?|кост(?:ь|и|ей))\b)?"
_SIZE = rf"(?:\d{{1,12}} ?{D} ?\d{{1,12}}|\d{{1,12}}[dдк]|{D}\d{{1,3}}|\d{{1,12}}){_IN_WORDS}"
_MAGIC = r"(?:,? (?P<magic>magic|магия))?"
DICE = pattern(
    rf"(?:(?P<round>\()|(?P<square>\[)) ?(?P<bracketed>{_SIZE}){_MAGIC} ?(?(round)\)|\])"
    rf"|(?<![^ :={DASHES}])(?<!\+ )(?:(?<!\w-)|(?=\d\b)|(?=\d{D}))[x×]?(?!\d{{3,12}}(?!\w))(?P<bare>{_SIZE})"
    r"(?=$|[ ;|/]|[,.](?!\d))(?!/\d)"
)
_WITH_BONUS = pattern(rf"\d{D}\d{{0,3}}[)\]]? ?{SIGN} ?\d|[(\[] ?\d{{1,3}} ?{SIGN} ?\d|\d[)\]] ?\+ ?\d")
_POINTS = r"\d{1,3} (?:points?|pts|очк(?:о|а|ов))"
# Rarer ways to write the same, in turn: [Mage 3], [Mage] 3, Bard3d8, Bard 3(d8), Bard 3d8 = 24.
_RESPELLED = {
    pattern(r"\((?:level|lvl|ур\.?|уровень) (\d\d?)(?:/\1)?\)"): r"(\1)",
    pattern(rf"\[([^\W\d][^\[\]]{{0,63}}?)(?: \(?({_SIZE})\)?\]|\] ?\(?({_SIZE})\)?)"): r"\1 [\2\3]",
    re.compile(rf"(?<=[a-zа-яё]{{2}})(?=\d{D}\d)"): " ",
    pattern(rf"(?<= \d) ?\(({D}\d\d?)\)"): r"\1",
    pattern(rf"(?<=[\d)\]]) ?(?:= ?\d{{1,3}}(?=$|[,;])|(?:=|{DASH}) ?{_POINTS}|\({_POINTS}\))"): "",
}
_ENDS_ENTRY = pattern(rf"$| ?[,;.|/(]| {DASH} |: ")
_REMARK = pattern(rf" {DASH} |: | ?\(")
_JOINT = pattern(r"^[ ,;.|/]*+(?:(?:and|и|&|\+) )?(?-i:(?:[a-z]+ ){0,4}an? (?=[A-Z]))?")
_BEFORE_A_NUMBER = pattern(r"\b(?:of|the|no\.?|with|in|at|from|из|с|в|на|номер) $|[№#] $")
_NEW_ENTRY = re.compile(r";|, (?=[A-ZА-ЯЁ])")


def read_ability(text: str, system: str) -> Ability:
    text = tidy(text)
    abilities, _ = abilities_in(text, alone=True)
    if len(abilities) != 1:
        raise Invalid("ability-one")
    SYSTEMS[system].validate(Sheet("", (abilities[0],)))
    return abilities[0]


def abilities_in(line: str, *, alone: bool) -> tuple[list[Ability], str]:
    """The abilities on one line, and any remark after the last.

    A line that stands `alone` in a list may have a name with any commas in it.
    """
    for form, usual in _RESPELLED.items():
        line = form.sub(usual, line)
    if _WITH_BONUS.search(line):
        raise Invalid("ability-bonus", text=excerpt(line))
    marks = _dice_marks(line)
    if marks and not marks[0].start():
        ends = [*(mark.start() for mark in marks[1:]), len(line)]
        named = [
            _REMARK.split(line[mark.end() : end].strip(PUNCTUATION), 1)
            for mark, end in zip(marks, ends, strict=True)
        ]
        return [_ability(name[0], mark) for name, mark in zip(named, marks, strict=True)], "".join(
            named[-1][1:]
        )
    abilities, at = [], 0
    for mark in marks:
        name = _JOINT.sub("", line[at : mark.start()])
        if (split := _NEW_ENTRY.search(name)) and not (alone and len(marks) == 1):
            raise Invalid("ability-no-dice", name=excerpt(name[: split.start()]))
        abilities.append(_ability(name, mark))
        at = mark.end()
    rest = line[at:].strip(PUNCTUATION)
    explained = abilities and (
        _REMARK.match(line, at) or (marks[-1]["bracketed"] and re.match(" [a-zа-яё]", line[at:]))
    )
    if rest and not explained:
        raise Invalid("ability-no-dice", name=excerpt(re.split("[,;]", rest)[0]))
    return abilities, rest


def _dice_marks(line: str) -> list[re.Match[str]]:
    """The dice on a line, without the numbers that are part of a name, as in Father of 3 (2)."""
    marks: list[re.Match[str]] = []
    found = list(DICE.finditer(line))
    for mark, following in zip(found, [*found[1:], None], strict=False):
        between = line[mark.end() : following.start() if following else len(line)]
        if not mark["bare"] or not mark["bare"].rstrip("DД").isdecimal():  # 3D artist
            marks.append(mark)
        elif following and not between.strip(PUNCTUATION):
            continue  # Agent 47 (3)
        elif _ENDS_ENTRY.match(line, mark.end()) or (mark.end() == 1 and line[2:3].isupper()):
            marks.append(mark)
        elif following and following["bare"] and _may_be_dice(line, mark):
            if line[0].isupper() and between[1:2].islower() and not between.startswith((" and ", " и ")):
                raise Ambiguous("ability-run-on", text=excerpt(line))
            marks.append(mark)
    return marks


def _may_be_dice(line: str, number: re.Match[str]) -> bool:
    start = number.start()
    return (
        start > 0 and len(number["bare"]) == 1 and not _BEFORE_A_NUMBER.search(line, max(0, start - 7), start)
    )


def _ability(name: str, dice: re.Match[str]) -> Ability:
    name = name.strip(PUNCTUATION + "=")
    if not name:
        raise Invalid("ability-no-name", dice=dice[0])
    size = dice["bracketed"] or dice["bare"]
    numbers = [int(number) for number in re.findall(r"\d+", size)]
    count, sides, *_ = (*numbers, 6) if size[0].isdecimal() else (1, *numbers)
    if not count:
        raise Invalid("ability-zero", name=excerpt(name))
    if len(name) > LONGEST_NAME:
        raise Invalid("name-too-long", text=excerpt(name), limit=LONGEST_NAME)
    return Ability(name, count, sides, double_pump=bool(dice["square"]), magic=bool(dice["magic"]))
