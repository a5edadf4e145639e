"""`/set Ann HP -4`, `/set HP 12/20`: changing a counter on a sheet."""

import re

from bot.handlers import naming
from bot.handlers.context import Context
from bot.reading import names
from bot.reading.synonyms import as_on_sheet
from bot.reading.text import DASH, SIGN, as_number, pattern, tidy
from engine import limits
from engine.events import Invalid
from engine.sheet import Sheet
from engine.table import sheets

HURTING = ("damage", "hurt", "wound", "урон", "рана", "ранить")  # other names of /set
_AMOUNT = rf"(?P<set>= ?)?(?P<sign>{SIGN} ?)?(?P<value>\d{{1,9}})(?: ?/ ?(?P<most>\d{{1,9}}))?"
_CHANGES = (
    pattern(rf"(?P<name>(?:\d ?)?[^\W\d].*?):? ?(?<!\d[dдк])(?<![\d/]){_AMOUNT}"),
    pattern(rf"{_AMOUNT} (?P<name>\D+)"),
)


async def change(context: Context) -> bool:
    """False if the text is not about a counter. A player's own needs no name."""
    game, text = context.game, tidy(context.text)
    if "counters" not in game.rules.has:
        return False
    seat = game.seat_of(context.user)
    if seat and not naming.replied_to(context) and _count(context, seat.id, text):
        return True
    if (
        not context.is_gm
        and not naming.begins_with_a_name(game, text)
        and not naming.leading(text, naming.seats(game))
    ):
        known = [counter.name for counter in game.sheet(context.seat.id).counters]
        raise Invalid("which-counter", names=known)
    return _count(context, *await naming.character(context, text, naming.everyone(game)))


def _count(context: Context, who: str, text: str) -> bool:
    sheet = context.game.sheet(who)
    text = f"-{text}" if context.called in HURTING and text.isdecimal() else text
    named = f"HP {text}" if re.fullmatch(_AMOUNT, text) else text  # a number alone is damage or healing
    text = as_on_sheet(named, (counter.name for counter in sheet.counters))
    said = next(filter(None, (each.fullmatch(text) for each in _CHANGES)), None)
    if said is None or not _names_a_counter(sheet, said["name"]):
        return False
    counter = sheet.counter(said["name"])
    value, most = int(said["value"]), int(said["most"]) if said["most"] else counter.most
    value = -value if pattern(DASH).match(said["sign"] or "") else value
    if said["sign"] and not said["set"] and not said["most"]:
        raised = counter.value + value
        value = min(raised, max(most, counter.value)) if most is not None else raised
    context.do(sheets.count(who, counter.name, as_number(str(value), -limits.COUNT, limits.COUNT), most))
    return True


def _names_a_counter(sheet: Sheet, name: str) -> bool:
    """In STR 16 (+3) the number goes with a bonus, so changing it is a correction of the text."""
    found = names.matches(name, sheet.counters, lambda counter: counter.name)
    rolls = {names.fold(ability.name) for ability in sheet.abilities}
    return any(
        each.most is not None or each.value == 0 or names.fold(each.name) not in rolls for each in found
    )
