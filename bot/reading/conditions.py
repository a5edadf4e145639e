"""A condition: `poisoned -1 for 3 rounds`, `состояние отравлен`, `no longer poisoned`."""

from bot.reading import keywords, names
from bot.reading.text import NUMERAL, SIGN, as_name, as_number, pattern, tidy
from engine.sheet import Condition, Sheet

STRONGEST = 20
LONGEST = 100  # rounds
_CONDITION = pattern(
    rf"(?P<name>[^\W\d][^\d+:]*?)(?:,? \(?(?P<modifier>{SIGN}\d{{1,4}})\)?)?"
    rf"(?P<lasts>,? (?:for |на )?(?:(?P<rounds>\d{{1,4}}|{NUMERAL}) |an? )?(?:rounds?|turns?|раунд\w*"
    rf"|ход(?:а|ов)?))?"
)
_LIFTED = pattern(
    r"(?:remove|drop|not|no longer|убрать|снять|не|больше не) (?P<name>.+)|(?P<before>.+) (?:off|выкл|нет)"
)


def read_condition(text: str, sheet: Sheet, *, only_text: bool) -> tuple[Condition, bool] | None:
    """And whether it is put on or lifted. On a sheet that is `only_text`, `Stealth +1` is a line of it."""
    marked, text = keywords.keyword(tidy(text), "condition")
    if lifted := _LIFTED.fullmatch(text):
        known = names.matches(lifted["name"] or lifted["before"], sheet.conditions, lambda each: each.name)
        return (known[0], False) if len(known) == 1 else None
    found = _CONDITION.fullmatch(text)
    if found is None:
        return None
    own = [each.name for each in sheet.abilities] + [each.name for each in sheet.items]
    if not (marked or found["lasts"]) and (only_text or names.matches(found["name"], own, str)):
        return None
    rounds = keywords.number(found["rounds"] or "1", 1, LONGEST) if found["lasts"] else None
    return Condition(
        as_name(found["name"]), as_number(found["modifier"] or "0", -STRONGEST, STRONGEST), rounds
    ), True
