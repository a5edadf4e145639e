"""Items: Sword +2, 30 gold, жезл молнии 5/5, Rifle type 3, +1 at 3, damage 2."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.reading import names, vocabulary
from bot.reading.morphology import WORD, form_of, is_russian, nominative
from bot.reading.properties import CURSED, RANGE, Described, describe, is_properties
from bot.reading.text import (
    DASH,
    NUMERAL,
    NUMERALS,
    PUNCTUATION,
    as_name,
    as_note,
    as_number,
    excerpt,
    pattern,
    tidy,
)
from bot.systems.chat import chat_of
from engine import limits
from engine.events import Ambiguous, Invalid
from engine.items import Item, ItemKind

_COUNT = r"\d{1,3}(?:[ ,']\d{3}){1,4}|\d++"
_MEASURE = r"(?:ft|foot|feet|inch|m|mm|м|мм|метр\w*|фут\w*)\b"
_LEADING = pattern(
    rf"(?:[xх×]?(?P<digits>{_COUNT})(?: ?[xх×*] | (?:шт\.? |pcs )?(?!{_MEASURE})|(?=[gsc]p$|зм$))"
    rf"|(?P<numeral>{NUMERAL}) (?!ring\b)|(?:an?|(?P<all>all(?: the| my)?|вс[её]|весь|всю)) )"
)
_TRAILING = pattern(rf" (?:[xх×*] ?)?(?P<digits>{_COUNT})(?: ?шт\.?)?$")
_NOT_A_COUNT = pattern(rf"(?:{DASH}\d++|\d++[.,]\d\d?) ")
_UNREAD_BONUS = pattern(r"\+ ?\d|\+$")
_ROLLED_EFFECT = pattern(r"\b(?:heals|damage|лечит|урон):? \d{0,3}[dдк]\d")
_ENTRY = re.compile(r"(?:\([^()]{0,200}\)|,(?=\d{3}\b)|[^,;])++|;")
_AND = pattern(r"(?P<before>[^,;]{0,80}?) (?:and|и) (?=(?P<after>[^,;]{1,80}))")
_OWN_BONUS = pattern(r"^[^\W\d][^()]* \+\d+$")
_SUITS = pattern(r" (?:for|to|suits|для|к):? ")


def read_amount(text: str) -> tuple[int | None, str]:
    """How many, if that is said, and of what."""
    text = tidy(text)
    count, name = _counted(text)
    if count is None and (trailing := _TRAILING.search(name)):
        rest = name[: trailing.start()]
        # A second sword is called "Sword 2", so a bare number counts only what comes in piles.
        if vocabulary.pile(rest) or not trailing[0].strip().isdecimal():
            count, name = as_number(trailing["digits"], 1, limits.COUNT), rest
    if not name:
        raise Invalid("item-no-name")
    return count, vocabulary.pile(name) or as_name(name)


def read_item(text: str, system: str, cliches: Sequence[str] = ()) -> Item:
    """With the bearer's `cliches`, those that the item suits are checked and spelled as on the sheet."""
    count, text = _counted(tidy(text))
    said = describe(re.sub(rf"(?i)(?<=\w) (?={RANGE.pattern})", ", ", text))
    chat_of(system).check_item(said)
    _settle_numbers(said, system, counted=count is not None)
    if not said.name or said.name.isdecimal():
        raise Invalid("item-no-name")
    if _UNREAD_BONUS.search(said.name) or _ROLLED_EFFECT.search(text):
        raise Invalid("item-unreadable", text=excerpt(text))
    kind, weapon_type = _kind(said)
    item = Item(
        vocabulary.pile(said.name) or as_name(said.name),
        kind,
        count=count or number_of(said, "count", 1, limits.COUNT, 1),
        bonus=number_of(said, "bonus", -limits.BONUS, limits.BONUS)
        or number_of(said, "defence", 0, limits.BONUS),
        note=as_note(said.note),
        heals=number_of(said, "heals", 1, limits.BONUS, int("heals" in said.properties)),
        cursed="cursed" in said.properties or bool(CURSED.search(said.name)),
    )
    item = _charged(item, said)
    if vocabulary.is_remedy(item.name) and kind == "gear" and not item.heals and not item.note:
        item = replace(item, heals=max(1, item.bonus), bonus=0)
    return chat_of(system).finished_item(item, said, weapon_type, cliches)


def read_items(lines: Sequence[str], system: str, cliches: Sequence[str]) -> tuple[Item, ...]:
    """A sheet's list. A comma starts a new item, unless what follows says more about the last one."""
    entries: list[str] = []
    for line in lines:
        for part in (part.strip(" .") for part in _ENTRY.findall(_AND.sub(_between_things, line))):
            if entries and _says_more(part, entries[-1][: 2 * limits.NAME], cliches):
                entries[-1] += f", {part}"
            elif part.strip(PUNCTUATION):
                entries.append(part)
            if len(entries) > limits.ITEMS:
                raise Invalid("too-many-items", limit=limits.ITEMS)
    return tuple(read_item(entry, system, cliches) for entry in entries)


def read_gifts(text: str, system: str, cliches: Sequence[str]) -> tuple[Item, ...]:
    """One item with remarks, or a list: a count, a bonus or a known thing starts a new one."""
    entries: list[str] = []
    for line in text.splitlines():
        for at, part in enumerate(part.strip() for part in _ENTRY.findall(_AND.sub(_between_things, line))):
            fresh = _LEADING.match(part) or _OWN_BONUS.search(part) or part[:1].isupper() or _is_a_thing(part)
            if at and entries and (_says_more(part, entries[-1][: 2 * limits.NAME], cliches) or not fresh):
                entries[-1] += f", {part}" if part != ";" else ""
            elif part.strip(PUNCTUATION):
                entries.append(part)
    items = [read_item(entry, system, cliches) for entry in entries[: limits.ITEMS + 1] or [""]]
    return tuple(replace(item, name=nominative(item.name)) for item in items)


def _is_a_thing(part: str) -> bool:
    """A word or two, or in Russian three with no verb. Anything longer is a remark."""
    words = WORD.findall(part)
    acts = any(form_of(word).grammar & {"VERB", "PREP", "PRTS"} for word in words)
    named = not is_russian(part) or any("NOUN" in form_of(word).grammar for word in words)
    return 0 < len(words) <= 2 + is_russian(part) and named and not acts


def _between_things(joint: re.Match[str]) -> str:
    """It parts "axe +1 and 120 gold", but not "flint and steel" or "for Mage and Bard"."""
    counted = _LEADING.match(joint["after"]) and not joint["after"].lower().startswith("all")
    apart = (
        counted
        or (vocabulary.thing(joint["after"]) and not is_properties(joint["after"]))
        or vocabulary.thing_named(joint["after"].split()[0])
        or (
            is_russian(joint["after"])
            and _is_a_thing(joint["after"])
            and len(joint["before"].split()) == 1
            and "ADJF" not in form_of(joint["before"].strip()).grammar
        )
    )
    return f"{joint['before']}; " if apart else joint[0]


def _says_more(part: str, last: str, cliches: Sequence[str]) -> bool:
    """So in "Vest, armour 2" and "Bearskin +1, armour", but not in "Pistol, armour 1"."""
    if RANGE.match(part):
        return True
    if names.fold(part) in map(names.fold, cliches) and _SUITS.search(last):
        return True
    if not is_properties(part):
        return False
    if not (thing := vocabulary.thing(part)):
        return True
    before = describe(last)
    if vocabulary.thing_named(part):
        return before.properties.keys() == {"bonus"} and not vocabulary.thing(before.name)
    return thing == ("armour", 0) == vocabulary.thing(before.name) and not before.properties


def _counted(text: str) -> tuple[int | None, str]:
    if (odd := _NOT_A_COUNT.match(text)) and vocabulary.pile(text[odd.end() :]):
        raise Invalid("item-count", text=excerpt(odd[0].strip()))
    if text.startswith("+") and vocabulary.pile(text.partition(" ")[2]):
        text = text[1:]
    found = _LEADING.match(text)
    if not found:
        return None, text
    if found["digits"]:
        return as_number(found["digits"], 1, limits.COUNT), text[found.end() :]
    return None if found["all"] else NUMERALS.get((found["numeral"] or "").lower(), 1), text[found.end() :]


def number_of(said: Described, name: str, low: int, high: int, default: int = 0) -> int:
    return as_number(said.value(name), low, high) if said.value(name) else default


def _settle_numbers(said: Described, system: str, *, counted: bool) -> None:
    """Decide what a number with no sign means, and whether the word before it belongs to the name."""
    kind, _ = vocabulary.thing(said.name) or ("gear", 0)
    _, armour = said.properties.get("defence", ("", ""))
    if armour and kind == "gear":  # Leather armour 2, as opposed to Vest armour 2
        said.name = f"{said.name} {armour}".strip()
    number = said.value("number")
    if trailing := _TRAILING.search(said.name):
        words = said.name[: trailing.start()]
        if kind == "weapon" and len(trailing["digits"]) > 1:  # Colt 1911
            return
        if kind == "gear" and " " in words and not vocabulary.pile(words):  # Key to room 12
            return
        if counted or (said.properties and kind != "armour"):
            return
        number, said.name = trailing["digits"], words.strip(PUNCTUATION)
    if not number:
        return
    if kind == "gear" and not said.properties.keys() & {"charges", "full_charges"}:
        said.properties.setdefault("count", (number, ""))
    elif kind not in ("weapon", "gear") and chat_of(system).NUMBER_IS_DEFENCE:
        said.properties.setdefault("defence", (number, ""))
    else:
        raise Ambiguous("item-bare-number", name=excerpt(said.name), number=excerpt(number))


def _kind(said: Described) -> tuple[ItemKind, int]:
    by_name, stated = vocabulary.thing(said.name), vocabulary.thing_named(said.value("kind"))
    if stated:
        return by_name if by_name and by_name[0] == "weapon" and stated == ("weapon", 0) else stated
    if "defence" in said.properties:
        return "shield" if by_name == ("shield", 0) else "armour", 0
    if said.by_distance or said.properties.keys() & {"type", "damage"}:
        return "weapon", by_name[1] if by_name else 0
    works_otherwise = said.properties.keys() & {"charges", "full_charges", "heals", "grants", "adds_dice"}
    helps = "bonus" in said.properties and not works_otherwise and not vocabulary.is_remedy(said.name)
    return by_name or ("weapon" if helps else "gear", 0)


def _charged(item: Item, said: Described) -> Item:
    left, most = said.properties.get("charges") or (said.value("full_charges"),) * 2
    school = vocabulary.school(said.value("school"))
    if "school" in said.properties and not school:
        raise Invalid("item-school", text=said.value("school"))
    if not most:
        if "rest" in said.properties:
            raise Invalid("item-no-charges")
        return replace(item, school=school)
    full = as_number(most, 1, limits.BONUS)
    return replace(
        item,
        charges=as_number(left, 0, full),
        max_charges=full,
        school=school or vocabulary.school(item.name) or vocabulary.school(said.value("grants")),
        recharge="rest" if "rest" in said.properties else "gm",
    )
