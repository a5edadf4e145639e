"""`/set Ann HP -4`, `/set HP 12/20`: changing a counter on a sheet."""

import re
from contextlib import suppress

from bot.handlers import naming, offers
from bot.handlers.context import Context
from bot.reading import keywords, names
from bot.reading.corrections import corrected
from bot.reading.rolls import read_formula
from bot.reading.synonyms import FULL, HEALTH, as_on_sheet
from bot.reading.text import DASH, SIGN, as_number, pattern, tidy
from bot.views.buttons import button
from engine import limits
from engine.events import Illegal, Invalid
from engine.sheet import Sheet
from engine.table import sheets, talk

HURTING = ("damage", "dmg", "hurt", "wound", "урон", "рана", "ранить")  # other names of /set
_AMOUNT = rf"(?P<set>= ?)?(?P<sign>{SIGN} ?)?(?P<value>\d{{1,9}})(?: ?/ ?(?P<most>\d{{1,9}}))?"
_FULL = pattern(rf"(?P<name>.+?) {FULL}")
_TALLY = pattern(
    r"e?xp|experience|опыта?|экспа|[gscp]p|gold|silver|coins|money|credits|[зсм]м|золот\w+|монеты?|деньги"
)
_IN_WORDS = pattern(
    r"(?:(?P<takes>takes?|suffers?)|gains?|gets?|marks?|получает|(?P<heals>heals?|regains?|восстанавливает)"
    r"|(?P<loses>loses?|spends?|uses?|теряет|тратит)) (?P<value>\d{1,9})(?: (?P<name>\D+))?"
)
_BY_DICE = pattern(
    rf"(?P<name>[^\W\d]\D*?) ?(?P<sign>{SIGN}) ?(?P<dice>\d{{0,2}}[dдк]\d{{1,3}}(?:\+\d{{1,3}})?)"
)
_DAMAGE = pattern(r"^(?:\w+ )?(?:damage|dmg|урона?)$")
_FILLS_UP = pattern(r"harm|wounds?|stress|ран[аы]?|стресса?")  # towards defeat
_HEALED = pattern(r"(\D*?) ?(?:for |на )?\+?(\d{1,9})(?: ?(?:hp|хп))?")
_CHANGES = (
    pattern(rf"(?P<name>(?:\d ?)?[^\W\d].*?):? ?(?<!\d[dдк])(?<![\d/]){_AMOUNT}"),
    pattern(rf"{_AMOUNT} (?P<name>\D+)"),
)


async def change(context: Context) -> bool:
    """False if the text is not about a counter. A player's own needs no name."""
    game, text = context.game, tidy(context.text)
    if "counters" not in game.rules.has:
        if context.called in HEALTH:
            raise Illegal("not-in-this-system")
        return False
    text = _with_health(text) if context.called in HEALTH else text
    seat, (everyone, rest) = game.seat_of(context.user), keywords.keyword(text, "all")
    if everyone and context.is_gm:
        changed = [_count(context, each.id, rest) for each in game.seats]
        if not any(changed):
            raise Illegal("no-counter-for-all", text=rest)
        return True
    if seat and not naming.replied_to(context) and _count(context, seat.id, text):
        return True
    if (
        not context.is_gm
        and not naming.begins_with_a_name(game, text)
        and not naming.leading(text, naming.seats(game))
    ):
        known = [counter.name for counter in game.sheet(context.seat.id).counters]
        raise Invalid("which-counter", names=known)
    if re.match(r"[^\d,]+(?:,| and | и )", text):
        with suppress(Invalid):  # "Ann, Bob HP -3"
            several, rest = await naming.characters(context, text, naming.in_play(game))
            if len(several) > 1:
                return _for_each(context, several, rest)
    return _count(context, *await naming.character(context, text, naming.in_play(game)))


def _for_each(context: Context, several: list[str], text: str) -> bool:
    for who in several:
        if not _count(context, who, text):
            raise Illegal("one-at-a-time", who=context.game.sheet(who).name, text=text)
    return True


def as_healing(context: Context) -> bool:
    """Whether `/heal Ann 6` has been turned into `/hp Ann +6`."""
    healed = _HEALED.fullmatch(context.text) if "counters" in context.game.rules.has else None
    if healed:
        context.name, context.called, context.text = "set", "hp", f"{healed[1]} +{healed[2]}".strip()
    return bool(healed)


def _with_health(text: str) -> str:
    """`/hp -3` is `/set HP -3`, and `/hp Ann -3` is `/set Ann HP -3`."""
    return re.sub(rf"(?:{_AMOUNT}|\S+)$", r"HP \g<0>", text, count=1)


def _as_a_sum(text: str) -> str:
    """ "takes 3 damage" is `HP -3`, and "takes 1 harm" is `harm +1`."""
    said = _IN_WORDS.fullmatch(text)
    if said is None:
        return text
    name = names.fold(_DAMAGE.sub("hp", said["name"] or "hp"))
    hurts = _DAMAGE.fullmatch(said["name"] or "") or (said["takes"] and name in HEALTH)
    down = said["loses"] or (hurts and not said["heals"]) or (said["heals"] and _FILLS_UP.fullmatch(name))
    return f"{name} {'-' if down else '+'}{said['value']}"


def _rolled(context: Context, who: str, text: str) -> str:
    """`SAN -1d6`, with the dice rolled."""
    said = _BY_DICE.fullmatch(text)
    if not (said and _names_a_counter(context.game.sheet(who), said["name"])):
        return text
    unseen = not context.game.find_seat(who)
    roll = talk.roll(context.origin.person, read_formula(said["dice"]), said["name"], unseen)
    total = next(event.facts["total"] for event in context.do(roll) if event.kind == "rolled")
    return f"{said['name']} {said['sign']}{max(0, int(str(total)))}"


def _count(context: Context, who: str, text: str) -> bool:
    sheet = context.game.sheet(who)
    text = _rolled(context, who, _as_a_sum(text))
    text = f"-{text}" if context.called in HURTING and text.isdecimal() else text
    named = f"HP {text}" if re.fullmatch(_AMOUNT, text) else text  # a number alone is damage or healing
    text = as_on_sheet(named, (counter.name for counter in sheet.counters))
    if (full := _FULL.fullmatch(text)) and _names_a_counter(sheet, full["name"]):
        whole = sheet.counter(full["name"])
        text = f"{whole.name} {whole.value if whole.most is None else whole.most}"
    said = next(filter(None, (each.fullmatch(text) for each in _CHANGES)), None)
    if said and _starts_a_tally(context, sheet, said):
        line = f"{said['name']} {said['value']}"
        write = sheets.correct if context.is_gm else sheets.describe
        context.do(write(who, corrected(sheet, f"add {line}", context.game.system, ())[0], line))
        return True
    if said is None or not _names_a_counter(sheet, said["name"]):
        return False
    counter = sheet.counter(said["name"])
    value, most = int(said["value"]), int(said["most"]) if said["most"] else counter.most
    value = -value if pattern(DASH).match(said["sign"] or "") else value
    if said["sign"] and not said["set"] and not said["most"]:
        raised = counter.value + value
        value = min(raised, max(most, counter.value)) if most is not None else raised
    is_health = names.fold(counter.name) in HEALTH
    if is_health and most is None and counter.value > max(value, 0):
        most = counter.value  # hit points that were written as one number were whole
    if most is not None and counter.value <= most < value and not said["sign"]:
        raise_it = button(
            f"{counter.name} {value}/{value}", context.stashed(f"set #{who} {counter.name} {value}/{value}")
        )
        offers.offer(context, context.say("above-the-most"), [[raise_it]])
    context.do(sheets.count(who, counter.name, as_number(str(value), -limits.COUNT, limits.COUNT), most))
    party = context.game.fighting(who)
    standing = party and party.battle and party.battle.fight.fighter(who).standing
    beaten = value <= 0 if is_health else value == most and _FILLS_UP.fullmatch(counter.name)
    if beaten and context.is_gm and standing and context.voice.can_confide:
        out = button(context.say.label("button-is-out", who=sheet.name), f"set #{who} out")
        offers.offer(context, context.say("no-health-left", who=sheet.name), [[out]])
    return True


def _starts_a_tally(context: Context, sheet: Sheet, said: re.Match[str]) -> bool:
    """A first `XP +150` makes a counter, which the next award adds to. `Stealth +5` is a bonus."""
    gained = (said["sign"] or "").strip() == "+" and _TALLY.fullmatch(said["name"])
    first_health = context.called in HEALTH and not said["sign"] and not said["most"]
    return bool(gained or first_health) and not _names_a_counter(sheet, said["name"])


def _names_a_counter(sheet: Sheet, name: str) -> bool:
    """In STR 16 (+3) the number goes with a bonus, so changing it is a correction of the text."""
    found = names.matches(name, sheet.counters, lambda counter: counter.name)
    rolls = {names.fold(ability.name) for ability in sheet.abilities}
    return any(
        each.most is not None or each.value == 0 or names.fold(each.name) not in rolls for each in found
    )
