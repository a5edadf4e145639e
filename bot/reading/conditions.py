"""A condition: `poisoned -1 for 3 rounds`, `состояние отравлен`, `no longer poisoned`."""

from contextlib import suppress

from bot.reading import keywords, names
from bot.reading.away import read_away
from bot.reading.text import NUMERAL, SIGN, as_name, as_number, pattern, tidy
from engine.events import Invalid
from engine.sheet import Condition, Sheet

STRONGEST = 20
LONGEST = 100  # rounds
_CONDITION = pattern(
    rf"(?P<name>[^\W\d][^\d+:]*?)(?:,? \(?(?P<modifier>{SIGN}\d{{1,4}})\)?)?"
    rf"(?P<lasts>,? (?:for |на )?(?:(?P<rounds>\d{{1,4}}|{NUMERAL}) |an? )?(?:rounds?|turns?|раунд\w*"
    rf"|ход(?:а|ов)?))?"
)
_FOR_THE_FIGHT = pattern(
    r",? (?:(?:until|till) (?:the end of the (?:fight|combat)|the (?:fight|combat) ends)"
    r"|for (?:the|this) (?:fight|combat)|до конца боя|на (?:этот |один )?бой)\b"
)
_UNTIL = pattern(
    rf",? (?P<when>(?:until|till|до) .+?|(?:for|на) .*?(?:days?|weeks?|день|дн\w+"
    rf"|недел\w+))(?P<modifier> {SIGN}\d+)?$"
)
_IN_DICE = pattern(rf"{SIGN}\d+ (?:die|dice|куб\w*)\b")
_LIFTED = pattern(
    r"(?:remove|drop|not|no longer|убрать|снять|не|больше не) (?P<name>.+)|(?P<before>.+) (?:off|выкл|нет)"
)
# What a GM may guess to be a keyword must not become a condition of that name.
_A_CHANGE = pattern(
    r"(?:rename|replace|change|swap|(?:переимен(?:овать|уй)|(?:за|из|по|с)мен(?:ить|и|ять|яй)))\b"
)


def read_condition(
    text: str, sheet: Sheet, now: int, zone: str, *, only_text: bool
) -> tuple[Condition, bool] | None:
    """And whether it is put on or lifted. On a sheet that is `only_text`, `Stealth +1` is a line of it."""
    marked, text = keywords.keyword(tidy(text), "condition")
    if not marked and not only_text and _A_CHANGE.match(text):
        raise Invalid("no-such-change", name=text.split()[0])
    if lifted := _LIFTED.fullmatch(text):
        known = names.matches(lifted["name"] or lifted["before"], sheet.conditions, lambda each: each.name)
        return (known[0], False) if len(known) == 1 else None
    text, for_the_fight = _FOR_THE_FIGHT.subn("", text)
    until = None
    if dated := _UNTIL.search(text):
        with suppress(Invalid):  # "until the curse is lifted" is for the GM to judge
            until = read_away(dated["when"], now, zone).until
        text = text[: dated.start()] + (dated["modifier"] or "") if until else text
    if dice := _IN_DICE.search(text):
        if not only_text and names.matches(text[: dice.start()], sheet.abilities, lambda each: each.name):
            return None  # those are dice of its own
        raise Invalid("bonus-in-dice")
    found = _CONDITION.fullmatch(text)
    if found is None:
        return None
    own = [each.name for each in sheet.abilities] + [each.name for each in sheet.items]
    if not (marked or found["lasts"] or until or for_the_fight) and (
        only_text or names.matches(found["name"], own, str)
    ):
        return None
    rounds = keywords.number(found["rounds"] or "1", 1, LONGEST) if found["lasts"] else None
    modifier = as_number(found["modifier"] or "0", -STRONGEST, STRONGEST)
    return Condition(as_name(found["name"]), modifier, rounds, until, bool(for_the_fight)), True
