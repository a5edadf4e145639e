"""What a character who arrives in mid-campaign brings along: wounds, lost dice and unspent points."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.reading import names
from bot.reading.text import as_number, pattern
from engine import limits
from engine.sheet import Ability, Sheet
from engine.systems import SYSTEMS

LEFT = pattern(r"(?P<name>[^\W\d][^,;:]{0,63}?):? (?P<left>\d\d?) ?(?:/|of|out of|из) ?(?P<whole>\d\d?)")
_WAS = pattern(
    r"(?P<name>[^\W\d][^,;:()\n]{0,63}?) (?P<left>\d\d?) \((?:(?:wounded|hurt|ранена?),? )?(?:was"
    r"|было) (?P<whole>\d\d?)\)"
)
_NOW = pattern(
    r"(?P<name>[^\W\d][^,;:()\n]{0,63}?) \(?(?P<whole>\d\d?)\)?,? (?:now|currently"
    r"|сейчас) (?P<left>\d\d?)\b[^,;\n]*"
)


def apart_from_hurt(text: str) -> tuple[str, list[str]]:
    """In "Sniper 3 (wounded, was 4)" the trait has four dice, of which three are left."""
    text = _NOW.sub(r"\g<name> \g<left> (was \g<whole>)", text)
    hurt = [f": {each['name']} {each['left']}/{each['whole']}" for each in _WAS.finditer(text)]
    return _WAS.sub(r"\g<name> \g<whole>", text), hurt


def with_dice_left(ability: Ability, left: int, system: str) -> Ability:
    """Where there is Health, only healing brings such dice back."""
    gone = ability.dice - as_number(str(left), 0, ability.dice)
    return (
        replace(ability, wounded=gone)
        if "health" in SYSTEMS[system].SETTINGS
        else replace(ability, lost=gone)
    )


def as_it_arrives(
    sheet: Sheet, wounds: Sequence[str], points: Sequence[str], odd: list[str], system: str
) -> Sheet:
    """Each line starts with its label. One that says nothing that can be counted is added to `odd`."""
    for line in wounds:
        said, before = re.split(r":| [—–-] ", line, maxsplit=1)[-1].strip(" ."), sheet
        for each in LEFT.finditer(said):
            known = names.matches(each["name"], sheet.abilities, lambda ability: ability.name)
            if len(known) == 1 and known[0].dice == int(each["whole"]):
                sheet = sheet.with_ability(with_dice_left(known[0], int(each["left"]), system))
        if said.isdecimal() and "health" in SYSTEMS[system].SETTINGS:
            sheet = replace(sheet, wounds=as_number(said, 0, limits.BONUS))
        if sheet == before and not re.fullmatch(r"(?i)0|no|none|нет|[—–-]", said):
            odd.append(line)
    for line in points:
        if len(numbers := re.findall(r"\d+", line)) == 1 and not re.search(r"(?i)years?|лет|года?", line):
            sheet = replace(sheet, points=as_number(numbers[0], 0, limits.BONUS))
        else:
            odd.append(line)
    return sheet
