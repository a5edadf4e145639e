"""Cutting a sheet into its labelled parts: Name, Clichés, Hook, Items and so on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.reading.abilities import DICE
from bot.reading.text import DASH, lines, pattern

_LABELS = {
    "name": r"name|character(?: name)?|имя(?: персонажа)?|персонаж",
    "abilities": r"clich[eé](?:s|\(s\))?|traits?|abilities|skills|клише|свойств[ао]|навыки|умения"
    r"|способности",
    "hook": r"(?:tale ?(?:\+|&|and) ?)?hooks?|flaw|зацепк[аи]|крючок|недостаток|слабость|weakness|изъян",
    "description": r"description|about|bio|tale|story|background|backstory|appearance|concept|notes?|secret"
    r"|описание|внешность|биография|история|предыстория|квента|концепт|заметки|секрет|тайна",
    "items": r"items?|gear|equipment|inventory|tools(?: of the trade)?|weapons?|armou?r(?=:)|money"
    r"|вещи|предметы|снаряжение|инвентарь|экипировка|инструменты|оружие|броня(?=:)|доспехи(?=:)|деньги",
    "wounds": r"wounds|wounded|injuries|hurt|ранения|раны|(?:сейчас )?ранена?",
    "points": r"xp|experience|unspent(?: points)?|points left|опыт|свободн\w+ (?:очки|очков)",
    "health": r"health|hp|здоровье|хп",
    "perks": r"perks?|трейты?|перки?",
    # Their numbers must not be taken for dice.
    "detail": r"age|height|weight|level|total|points|player|игрок(?=: ?\D)|возраст|рост|вес|уровень"
    r"|итого|всего|очки",
}
_LABEL = "|".join(f"(?P<{label}>{words})" for label, words in _LABELS.items())
_HEADING = pattern(
    rf"[*_#]{{0,3}} ?(?:{_LABEL})(?: \([^()]{{1,20}}\)(?=:))?[*_]{{0,2}}(?: ?:[*_]{{0,2}}| {DASH} |$) ?"
)
_INLINE = pattern(rf"(?<=[\d)\].,;:|] )(?=(?:{'|'.join(_LABELS.values())}) ?:|(?:{_LABELS['hook']}) {DASH} )")
# No name or cliché starts with these words, so their colon may be left out. "Hook hand 3" is a cliché.
_NO_COLON = pattern(
    rf"^(?:вещи|снаряжение|инвентарь|экипировка|зацепка|описание|items|equipment|inventory|(?:gear|hook)(?=\D*$))"
    rf"(?= (?!{DASH}|[:(])\S)"
)
_BULLET = pattern(rf"(?:[•·●○▪◦‣►▸→✓✔🔹🔸▫]\ufe0f? ?|[*>+] |{DASH}(?: |(?=[^\W\d]))|\d\d?[.)](?!\d) ?)")
_EMPHASIS = pattern(r"(?<![\w*])(\*\*?|__?)(?=[^\s*_])([^*_]{1,300}?)(?<=\S)\1(?![\w*])")
_RULE = pattern(rf"(?:[=_*~`]|{DASH})++")


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    section: str | None  # the label that it comes under
    labelled: bool = False  # the label is on this very line
    listed: bool = False  # it had a bullet or a number


def sections(text: str) -> Iterator[Line]:
    section = None
    for line in lines(text):
        if _RULE.fullmatch(line):
            continue
        line = _EMPHASIS.sub(r"\2", line)
        line = _NO_COLON.sub(r"\g<0>:", line)
        bullet = _BULLET.match(line)
        for part in _INLINE.split(line[bullet.end() if bullet else 0 :]):
            heading = _HEADING.match(part)
            label = heading and heading.lastgroup
            value = part[heading.end() if heading else 0 :].strip()
            if label == "detail":
                yield Line(part.strip(), "description", labelled=True)
            elif label in ("wounds", "points") and value:
                yield Line(part.strip(), label, labelled=True)
            elif (
                (label == "items" and re.match("(?i)armou?r|броня", part) and value.isdecimal())
                or not label
                or (label != "health" and DICE.fullmatch(value))
            ):
                yield Line(part.strip(), section, listed=bool(bullet))
            elif label == "health" and "," in value:
                health, rest = value.split(",", 1)
                yield from (Line(health, label, labelled=True), Line(rest.strip(), section))
            else:
                yield Line(value, label, labelled=True)
                section = None if label in ("name", "health") and value else label
