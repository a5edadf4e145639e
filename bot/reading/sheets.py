"""A character sheet, from one line or from a page."""

import re
from collections import defaultdict
from dataclasses import replace

from bot.reading.abilities import DICE, abilities_in
from bot.reading.items import read_items
from bot.reading.sections import Line, sections
from bot.reading.text import DASH, PUNCTUATION, as_name, as_note, as_number, excerpt, pattern
from bot.systems.chat import chat_of
from engine import limits
from engine.events import Invalid
from engine.names import fold
from engine.sheet import Ability, Perk, Sheet
from engine.systems import SYSTEMS

PROSE_WORDS = 4  # a line this long with no dice describes; a shorter one is a cliché that lacks them

_GROUP = r"(?:group|grunt squad|группировка|группа)"
_GROUP_MARK = pattern(rf" ?[(\[]{_GROUP}[)\]]|(?:^|[,;] ?|(?<=[\d)\]]) ){_GROUP}(?=$|[,;:.])")
_AFTER_NAME = pattern(rf" ?: ?| {DASH} |[,;.|] (?=(?-i:[A-ZА-ЯЁ]))")
_TAGLINE = pattern(rf" {DASH} |[,:] ")
_DICE_ONLY = pattern(rf"(?:{DICE.pattern})(?:$| ?[,;.])")
_NOTHING = pattern(rf"(?:none|no|nothing|n/a|нет|ничего|{DASH})\.?")


def read_sheet(text: str, system: str, *, npc: bool = False) -> Sheet:
    """An `npc` may be just one cliché, which is then its name too: Rat horde 7d6."""
    if own := chat_of(system).read_sheet(text, npc=npc):
        return own
    marked = [(line, *_GROUP_MARK.subn("", line.text)) for line in sections(text)]
    name, lines = _named([replace(line, text=rest) for line, rest, _ in marked if rest])
    parts, abilities = _sorted(lines)
    if not name and npc and len(abilities) == 1:
        name = abilities[0].name
    if not name:
        raise Invalid("sheet-no-name")
    abilities = chat_of(system).abilities_among(abilities, parts)
    _check(abilities, name)
    sheet = Sheet(
        as_name(name),
        tuple(abilities),
        items=read_items(parts["items"], system, [ability.name for ability in abilities]),
        description=as_note("\n".join(parts["description"])),
        group=any(marks for _, _, marks in marked),
        hook=as_note(" ".join(parts["hook"]).rstrip(",;|")),
        health=_health(parts["health"]),
        perks=_perks(parts["perks"]),
    )
    SYSTEMS[system].validate(sheet)
    return sheet


def _named(lines: list[Line]) -> tuple[str, list[Line]]:
    """The name, from its label or else from the start, and the lines that are left."""
    at = next((at for at, line in enumerate(lines) if line.section == "name"), 0)
    if not lines or lines[at].section not in ("name", None):
        return "", lines
    first, others = lines[at], lines[:at] + lines[at + 1 :]
    others = [replace(line, section=None) if line.section == "name" else line for line in others]
    below = [line for line in others if _section(line, False, True) == "abilities" and DICE.search(line.text)]
    head, abilities = _head(first, below)
    name, *tagline = _TAGLINE.split(head, maxsplit=1)
    rest = [Line(text, "description", labelled=True) for text in tagline]
    if abilities:
        rest.append(Line(abilities, "abilities", labelled=True))
    return name.strip(" ,;:|"), rest + others


def _head(first: Line, others: list[Line]) -> tuple[str, str]:
    """Split the first line into what names the character and what lists abilities, as the `others` do."""
    text = first.text
    if not DICE.search(text):
        head, _, rest = text.partition(":")
        return (text, "") if others else (head, rest.strip())
    # A colon is the surest end of a name, and a full stop the least sure: Dr. Who.
    joints = sorted(
        _AFTER_NAME.finditer(text[: 4 * limits.NAME]), key=lambda joint: ("." in joint[0]) - (":" in joint[0])
    )
    for joint in joints:
        head, rest = text[: joint.start()], text[joint.end() :]
        dice = DICE.search(head)
        numbered = dice and ":" in joint[0] and dice.end() == len(head) and (dice["bare"] or "").isdecimal()
        if (not dice or numbered) and DICE.search(rest) and not _DICE_ONLY.match(rest):
            return (text, "") if _is_prose(rest) and others else (head, rest)
    return (text, "") if first.section == "name" or _is_numbered_name(text, others) else ("", text)


def _is_numbered_name(text: str, others: list[Line]) -> bool:
    """Agent 47, or Bandit 2 above clichés whose dice are written otherwise."""
    numbers = [dice["bare"] or "" for dice in DICE.finditer(text)]
    if not others or not all(number.isdecimal() for number in numbers):
        return False
    below = [dice["bare"] or "" for line in others for dice in DICE.finditer(line.text)]
    labelled = any(line.section == "abilities" for line in others)
    return labelled or len(numbers[0]) > 1 or not any(number.isdecimal() for number in below)


def _is_prose(text: str) -> bool:
    """Whether no number in it can be meant as dice."""
    return all(
        (dice["bare"] or "").isdecimal() and (len(dice["bare"]) > 1 or text[dice.end() :][1:2].islower())
        for dice in DICE.finditer(text)
    )


def _sorted(lines: list[Line]) -> tuple[dict[str, list[str]], list[Ability]]:
    parts: dict[str, list[str]] = defaultdict(list)
    abilities: list[Ability] = []
    has_heading = any(line.section == "abilities" for line in lines)
    label, past_abilities = None, False
    for line in lines:
        if line.section != label:
            label, past_abilities = line.section, bool(abilities)
        section = _section(line, has_heading, past_abilities)
        if section == "abilities":
            found, remark = abilities_in(line.text, alone=line.listed)
            abilities += found
            if remark:
                parts["description"].append(f"{found[-1].name}: {remark}")
        elif not _NOTHING.fullmatch(line.text):
            parts[section].append(line.text)
    return parts, abilities


def _section(line: Line, has_heading: bool, past_abilities: bool) -> str:
    """Abilities need no label, so a line with dice can end the section before it."""
    if line.section and (
        line.labelled or line.section == "health" or (line.section == "items" and past_abilities)
    ):
        return line.section
    if not line.section:
        wordy = len(line.text.split()) >= PROSE_WORDS or line.text[-1] in ".!?…" or ": " in line.text
        return "description" if wordy and not line.listed and _is_prose(line.text) else "abilities"
    return line.section if has_heading or _is_prose(line.text) else "abilities"


def _check(abilities: list[Ability], name: str) -> None:
    if not abilities:
        raise Invalid("sheet-no-abilities", name=excerpt(name))
    if len(abilities) > limits.ABILITIES:
        raise Invalid("too-many-abilities", limit=limits.ABILITIES)
    seen: dict[str, Ability] = {}
    for ability in abilities:
        if (first := seen.setdefault(fold(ability.name), ability)) is not ability:
            raise Invalid("sheet-twice", name=first.name)


def _health(said: list[str]) -> int | None:
    if not said:
        return None
    text = " ".join(said).rstrip(PUNCTUATION)
    if not text.isdecimal():
        raise Invalid("sheet-health", text=excerpt(text) or "…")
    return as_number(text, 1, limits.BONUS)


def _perks(said: list[str]) -> tuple[Perk, ...]:
    names = [name for line in said for part in re.split("[,;]", line) if (name := part.strip(PUNCTUATION))]
    as_number(str(len(names)), 0, limits.PERKS)
    return tuple(Perk(as_name(name)) for name in names)
