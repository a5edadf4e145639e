"""Picking an item's description apart: its name, its properties, and the words left for the GM."""

import re
from dataclasses import dataclass, field

from bot.reading.dice import D
from bot.reading.text import DASH, PUNCTUATION, excerpt, pattern
from engine.events import Ambiguous

_N = r"\d{1,12}"
_IS = r"(?: ?[:=] ?| )"
_DICE = r"(?:dice|die|куб(?:а|ов|ика?|иков)?|кост(?:ь|и|ей))"
# A hyphen after a capital or before a long number is part of a name: AK-47.
_SIGNED = rf"(?:\+ ?|(?<!\w){DASH}|(?-i:(?<=[a-zа-я]{{2}})){DASH}(?=\d\b)){_N}"
_GIVES = r"(?:\b(?:gives|adds|grants|bonus|penalty|дает|добавляет|бонус|штраф):? )?"
_RECHARGES = r"\b(?:recharg\w{1,3}|(?:пере)?заря(?:жается|дка)|восстанавливается):? "
_FORMS = {
    "distance": rf"(?P<value>{_SIGNED}) (?:at|на) (?:distance |range |дистанции |расстоянии )?(?P<more>{_N})",
    "adds_dice": rf"{_GIVES}(?P<value>{_SIGNED}) ?(?:{_DICE}|[dд]6?|к6)",
    "bonus": rf"{_GIVES}(?P<value>{_SIGNED})(?![.,]\d)",
    "charges": rf"\b(?:(?:charges|заряд(?:ы|ов)){_IS})?(?P<value>{_N}) ?/ ?(?P<more>{_N})(?: charges|"
    rf" заряд\w{{0,2}})?",
    "full_charges": rf"\b(?:with )?(?P<value>{_N}) (?:charges?|заряд(?:а|ов)?)",
    "count": rf"(?:\b[xх]|[×*]) ?(?P<value>{_N})|\b(?P<more>{_N}) ?(?:[xх×]|pcs|шт\.?|штук[аи]?)",
    "heals": rf"\b(?:heals?(?={_IS}\+?\d)|heals|restores|лечит|исцеляет|восстанавливает)"
    rf"(?:{_IS}(?:на )?\+?(?P<value>{_N})(?: {_DICE}| wounds?| ран[уы]?)?|(?=$|[,;)]))",
    "grants": r"\b(?:grants|gives|дает|дарует):? (?:the )?(?:clich[eé] |клише )?"
    rf"(?P<value>[^\W\d][^,;:()+]{{0,63}}? ?(?:\({_N}(?:{D}\d{{0,3}})?\)|(?<= ){_N}(?:{D}\d{{0,3}})?))",
    "type": rf"\b(?:type|тип){_IS}?(?P<value>{_N})|\b(?P<more>\d)(?:-?го)? типа?",
    "damage": rf"\b(?:damage|dmg|урон){_IS}(?P<value>{_N})|\b(?P<more>{_N}) (?:damage|dmg|урона?)",
    "defence": rf"\b(?:(?P<more>armou?r|броня)|defen[cs]e|защита){_IS}(?P<value>{_N})",
    "school": r"\b(?:school(?: of)?|школ[аы]):? (?P<value>\w{1,20})|\b(?P<more>\w{1,20}) school",
    "rest": rf"(?:{_RECHARGES})?\b(?:(?:on|at|after|per) (?:a )?rest|(?:на|при|после|с) отдых(?:е|а|ом))",
    "gm": rf"{_RECHARGES}(?:by (?:the )?gm|when the gm says(?: so)?|мастером|по слову мастера)",
}
_PROPERTIES = {name: pattern(rf"(?:{form})(?!\w)") for name, form in _FORMS.items()}
_WORDS = {
    "cursed": pattern(r"(?:cursed|проклят(?:а|о|ы|ый|ая|ое|ые)?)\b"),
    "rest": pattern(r"(?:rest|отдых)\b"),
    "kind": pattern(
        r"(?:as )?(?P<value>weapon|armou?r|shield|gear|melee|pistol|automatic|rifle"
        r"|оружие|броня|доспех|щит|предмет|вещь|снаряжение|пистолет|автомат|винтовка)\b"
    ),
    "school": pattern(
        r"(?P<value>fire|lightning|cold|illusion|light|holy|dark"
        r"|огонь|молния|холод|иллюзи[яи]|свет|святая|святость|тьма|темная)\b"
    ),
    "suits": pattern(
        r"(?:only |только )?(?:for|to|suits|для|к):? (?:clich[eé]s? |клише )?"
        r"(?P<value>[^\W\d](?:(?! [+−–-]\d| [xх×]\d| \d)[^,;:()]){0,200})"
    ),
    "number": pattern(rf"(?P<value>{_N})(?=$|[,;)])"),
}
_BREAK = pattern(rf"[;:()\[\]]|,(?!\d)| {DASH} ")
_NOTE = pattern(r"\b(?:note|заметка|примечание): ")
_FOR = pattern(r" (?=(?:for|для) )")
_AND = pattern(r"(?:^| )(?:and|or|и|или) | ?/ ?")
# As an item's line shows it.
RANGE = pattern(rf"\b(?:range|дистанция|дальность):? (\d)(?: ?{DASH} ?(\d))?(?!\w)")
CURSED = _WORDS["cursed"]


@dataclass
class Described:
    name: str = ""
    note: str = ""
    # Each property by its name in `_FORMS` or `_WORDS`, with its one or two values.
    properties: dict[str, tuple[str, str]] = field(default_factory=dict)
    by_distance: dict[str, str] = field(default_factory=dict)
    suits: list[str] = field(default_factory=list)

    def value(self, name: str) -> str:
        value, more = self.properties.get(name, ("", ""))
        return value or more

    def add(self, name: str, found: re.Match[str]) -> None:
        value, more = (found.groupdict().get(group) or "" for group in ("value", "more"))
        if name == "suits":
            self.suits += _AND.split(value.strip(PUNCTUATION))
        elif name == "distance" and more not in self.by_distance:
            self.by_distance[more] = value
        elif name == "distance" or self.properties.setdefault(name, (value, more)) != (value, more):
            raise Ambiguous("item-twice", text=excerpt(found[0]))


def describe(text: str) -> Described:
    """The name runs up to the first property. A later clause is either all properties, or all words."""
    text, *notes = _NOTE.split(text, maxsplit=1)
    described = Described()
    at = _take_name(text, described)
    words: list[str] = []
    listing = False  # whether the last thing read was a cliché that the item suits
    fresh = False  # whether a clause of its own has begun
    while at < len(text):
        if joint := _BREAK.match(text, at):
            listing, fresh, at = listing and joint[0] == ",", True, joint.end()
            continue
        if text[at] in " .":
            at += 1
            continue
        found, end = _properties_at(text, at)
        if fresh and end < len(text) and not _BREAK.match(text, end):
            found = []
        for name, match in found:
            described.add(name, match)
        if found:
            listing, at = found[-1][0] == "suits", end
            continue
        clause = _BREAK.search(text, at)
        end = clause.start() if clause else len(text)
        if listing:
            described.suits += filter(None, _AND.split(text[at:end].strip(PUNCTUATION)))
        else:
            words.append(text[at:end].strip())
        at = end
    described.note = ", ".join(words + notes)
    return described


def is_properties(text: str) -> bool:
    found, end = _properties_at(text, 0)
    return bool(found) and end == len(text)


def _take_name(text: str, described: Described) -> int:
    start = 0
    if leading := _PROPERTIES["bonus"].match(text):  # +2 sword
        described.add("bonus", leading)
        start = leading.end()
    ends = (mark.search(text, start) for mark in (_BREAK, *_PROPERTIES.values()))
    end = min((found.start() for found in ends if found), default=len(text))
    # Food for the horse is a name; a sword for Warrior, with a bonus, is not.
    if (suits := _FOR.search(text, start, end)) and _PROPERTIES["bonus"].match(text, end):
        end = suits.start()
    described.name = text[start:end].strip(PUNCTUATION)
    return end


def _properties_at(text: str, at: int) -> tuple[list[tuple[str, re.Match[str]]], int]:
    """The properties that follow each other from here, and where they end."""
    found, end = [], at
    forms = (*_PROPERTIES.items(), *_WORDS.items())
    while first := next(((name, match) for name, form in forms if (match := form.match(text, at))), None):
        found.append(first)
        end = first[1].end()
        at = end + text.startswith(" ", end)
    return found, len(text) if text[end : end + 2] == "." else end + text.startswith(" (", end)
