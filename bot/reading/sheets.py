"""A character sheet, from one line or from a page."""

import re
from collections import defaultdict
from dataclasses import replace

from bot.reading import vocabulary
from bot.reading.abilities import DICE, abilities_in
from bot.reading.arrivals import apart_from_hurt, as_it_arrives
from bot.reading.items import read_items
from bot.reading.morphology import form_of
from bot.reading.sections import Line, sections
from bot.reading.text import DASH, PUNCTUATION, SIGN, as_name, as_note, as_number, excerpt, pattern
from bot.systems.chat import chat_of
from engine import limits
from engine.events import Invalid
from engine.items import Item
from engine.names import fold
from engine.sheet import Ability, Perk, Sheet
from engine.systems import SYSTEMS

PROSE_WORDS = 4  # a line this long with no dice describes; a shorter one is a cliché that lacks them

_GROUP = r"(?:group|grunt squad|группировка|группа)"
_GROUP_MARK = pattern(rf" ?[(\[]{_GROUP}[)\]]|(?:^|[,;] ?|(?<=[\d)\]]) ){_GROUP}(?=$|[,;:.])")
_AFTER_NAME = pattern(rf" ?: ?| {DASH} |[,;.|] (?:an? )?(?=(?-i:[A-ZА-ЯЁ]))")
_GOES_ON = re.compile(r".[a-zа-яё½¼¾]")
# "Here is mine:" above the name, and "My name is Irma, I am a…".
_GREETING = pattern(
    r"^\s*(?:вот|привет|всем|это мо[йя]|мо[йя] (?:перс|анкет)|here|hi\b|hello|this is my"
    r"|my char)[^\n\d]{0,80}[:!]\s*\n"
)
_CALLED = pattern(
    r"^\s*(?:меня зовут|my name is|i am|i'm|я (?:буду|играю за)(?= (?-i:[А-ЯЁ]))) "
    r"([^\n,.:]{1,64})[,.:] ?(?:я |i am an? |i'm an? )?"
)
_TAGLINE = pattern(rf" {DASH} |[,:] ")
_DICE_ONLY = pattern(rf"(?:{DICE.pattern})(?:$| ?[,;.])")
_NO_ABILITY = pattern(r"re-?rolls?|lucky shots?|questing dice|перебросы?|счастливые случаи")
_A_BONUS = pattern(rf"\w {SIGN}\d|\d/\d")
_OF_A_PERSON = pattern(
    r"\b(?:is|was|has|had|really|actually|secretly|grew|born|fears?|afraid|hates?|loves?|wants?|owes?|works?"
    r"|на самом деле|втайне|тайно|родом|брат|сестра|сын|дочь|отец|мать)\b"
)
_WITH_THEM = pattern(r"[,.;] (?:с собой|при себе|carries|carrying):? ")
_LINE_WITH_THEM = re.compile(r"(?im)^(?:(?:носит )?с собой|при себе|carries|carrying) (?=\w)")
# The name ends at the first comma in "Fox, thief 4, liar 2".
# In «Тимур, первокурсник. Блогер 4» it is followed by a few words about him.
_FIRST_COMMA = pattern(
    r"^(?![^,]* [—–-] )([^\d,:\n]{1,64}), (?![^\d,:.\n]{4,64}\. )(?=[^\d,:\n]{1,64}\d[^:\n]*,[^:\n]*\d)"
)
# In «Бугай пулеметчик 4, механик 3» the one word with a capital is the name.
_ONLY_CAPITAL = re.compile(r"^([A-ZА-ЯЁ]\w+) (?=[a-zа-яё][a-zа-яё -]+ \d(?:, [a-zа-яё][a-zа-яё -]+ \d)+$)")
_DICE_THEN_WORDS = re.compile(r"(?<=\w )(?P<dice>\d)[,.]? (?=(?P<word>\w+))")
_A_LIFE = pattern(r"\d\d+ (?:лет|год|years)|\w+ing (?:for|his|her|their|to)\b")
_NOTHING = pattern(rf"(?:none|no|nothing|n/a|нет|ничего|{DASH})\.?")


def read_sheet(text: str, system: str, *, npc: bool = False) -> Sheet:
    """An `npc` may be just one cliché, which is then its name too: Rat horde 7d6."""
    return read_sheet_fully(text, system, npc=npc)[0]


def read_sheet_fully(text: str, system: str, *, npc: bool = False) -> tuple[Sheet, list[str]]:
    """And the parts that could only be kept as description."""
    if own := chat_of(system).read_sheet(text, npc=npc):
        return own, []
    text, hurt = apart_from_hurt(_CALLED.sub(r"\1: ", _GREETING.sub("", text)))
    if "\n" not in text.strip() and text.count(":") < 2:  # one line, with no labels in it
        text = _WITH_THEM.sub(
            "\nItems: ", _FIRST_COMMA.sub(r"\1: ", text if npc else _ONLY_CAPITAL.sub(r"\1: ", text))
        )
        text = _apart_from_story(text)
    elif not npc and ":" not in text.partition("\n")[0]:
        text = _FIRST_COMMA.sub(r"\1: ", text)
    text = _LINE_WITH_THEM.sub("Items: ", text)
    marked = [(line, *_GROUP_MARK.subn("", line.text)) for line in sections(text)]
    name, lines = _named([replace(line, text=rest) for line, rest, _ in marked if rest])
    parts, abilities = _sorted(lines)
    if not name and npc and len(abilities) == 1:
        name = abilities[0].name
    if not name:
        raise Invalid("sheet-no-name")
    abilities = chat_of(system).abilities_among(abilities, parts)
    if not abilities and parts["odd"]:
        raise Invalid("ability-no-dice", name=excerpt(parts["odd"][0]))
    _check(abilities, name)
    sheet = Sheet(
        as_name(name),
        tuple(abilities),
        items=_items(parts, system, [ability.name for ability in abilities]),
        group=any(marks for _, _, marks in marked),
        hook=as_note(" ".join(parts["hook"]).rstrip(",;|")),
        health=_health(parts["health"]),
        perks=_perks(parts["perks"]),
    )
    sheet = as_it_arrives(sheet, [*hurt, *parts["wounds"]], parts["points"], parts["odd"], system)
    SYSTEMS[system].validate(sheet)
    return replace(sheet, description=as_note("\n".join([*parts["description"], *parts["odd"]]))), parts[
        "odd"
    ]


def _apart_from_story(text: str) -> str:
    """In «наёмник 4 кузнец 2 ищет брата» the clichés end where a verb follows the dice."""
    line, newline, below = text.partition("\n")
    for dice in reversed(list(_DICE_THEN_WORDS.finditer(line))[1:]):
        story = line[dice.start("word") :]
        if "VERB" in form_of(dice["word"]).grammar or _OF_A_PERSON.match(story) or _A_LIFE.match(story):
            told = len(story.split()) > 1 and _is_prose(story)
            return f"{line[: dice.end('dice')]}\nDescription: {story}{newline}{below}" if told else text
    return text


def read_npc(text: str, system: str) -> Sheet:
    """One who is never rolled for needs no dice: a name is enough, with any words after it."""
    try:
        return read_sheet(text, system, npc=True)
    except Invalid as refusal:
        name, *about = re.split(rf" {DASH} |[:,\n] ?", text.strip(), maxsplit=1)
        if refusal.reason not in ("sheet-no-abilities", "ability-no-dice") or not _is_prose(text) or not name:
            raise
    return Sheet(as_name(" ".join(name.split())), (), description=as_note("".join(about).strip()))


def read_npcs(text: str, system: str) -> list[str]:
    """The text of each sheet, where there are several: a line each, or as in `Ghoul (4), Toad (3)`."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    headed = [
        bool(re.match(r"[^\d:]+: .*\d", line)) and next(sections(line)).section is None for line in lines
    ]
    if (
        len(lines) > 1
        and all(headed)
        and not any(_DICE_ONLY.match(line.partition(": ")[2]) for line in lines)
    ):
        return lines
    try:
        read_sheet(text, system, npc=True)
    except Invalid as refusal:
        if refusal.reason == "sheet-no-name" and len(lines) <= limits.FIGHTERS:
            each = [ability for line in lines for ability in abilities_in(line, alone=False)[0]]
            return [f"{a.name}: {a.name} {a.notation}" for a in each] or [text]
    return [text]


def _items(parts: dict[str, list[str]], system: str, abilities: list[str]) -> tuple[Item, ...]:
    """The best armour comes first, and so is the one that is worn."""
    readable = []
    for line in parts["items"]:
        try:
            read_items([line], system, abilities)
            readable.append(line)
        except Invalid as refusal:
            if refusal.reason == "too-many-items":
                raise
            parts["odd"].append(line)
    items = read_items(readable, system, abilities)
    armour = iter(sorted((item for item in items if item.kind == "armour"), key=lambda item: -item.bonus))
    return tuple(next(armour) if item.kind == "armour" else item for item in items)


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
        (dice["bare"] or "").isdecimal() and (len(dice["bare"]) > 1 or _GOES_ON.match(text, dice.end()))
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
            abilities += _abilities(line, parts)
        elif not _NOTHING.fullmatch(line.text):
            parts[section].append(line.text)
    return parts, abilities


def _abilities(line: Line, parts: dict[str, list[str]]) -> list[Ability]:
    """Whatever else is on the line is put among the other `parts`."""
    try:
        found, remark = abilities_in(line.text, alone=line.listed)
    except Invalid as refusal:
        if refusal.reason != "ability-no-dice":
            raise
        return _piece_by_piece(line.text, parts, refusal)
    if remark:
        parts["description"].append(f"{found[-1].name}: {remark}")
    parts["odd"] += [f"{each.name} {each.dice}" for each in found if _NO_ABILITY.fullmatch(each.name)]
    return [each for each in found if not _NO_ABILITY.fullmatch(each.name)]


def _piece_by_piece(text: str, parts: dict[str, list[str]], refusal: Invalid) -> list[Ability]:
    found: list[Ability] = []
    for sentence in re.split(r"(?<=[\d)\]a-zа-яё])\. (?=[A-ZА-ЯЁ])", text):
        pieces = [
            piece for piece in re.split(r"[,;] (?![^()]{0,200}\))", sentence) if piece.strip(PUNCTUATION)
        ]
        things = [piece for piece in pieces if _is_a_thing(piece)]
        rolled = [piece for piece in pieces if piece not in things and DICE.search(piece)]
        others = [piece for piece in pieces if piece not in (*things, *rolled)]
        # In "Thief, Liar (3)" a cliché lacks its dice. Kept as description, it would be lost.
        if rolled and any(len(piece.split()) < PROSE_WORDS and not things for piece in others):
            raise refusal
        for piece in rolled:
            try:
                found += abilities_in(piece, alone=True)[0]
            except Invalid:
                others.append(piece)
        parts["items"] += things
        parts["odd"] += others if things or rolled else [sentence]
    return found


def _is_a_thing(piece: str) -> bool:
    money = vocabulary.pile(piece.partition(" ")[2].strip(PUNCTUATION))
    return bool(
        money
        or (
            not DICE.search(piece)
            and (_A_BONUS.search(piece) or (len(piece.split()) < PROSE_WORDS and vocabulary.thing(piece)))
        )
    )


def _tells_a_story(text: str) -> bool:
    """As "grew up in the tunnels" does, on the line after a list of gear."""
    words = re.findall(r"[^\W\d]+", text)
    if len(words) < PROSE_WORDS or re.search(r"\d", text) or any(map(vocabulary.thing, words)):
        return False
    return bool(_OF_A_PERSON.search(text)) or any("VERB" in form_of(word).grammar for word in words)


def _section(line: Line, has_heading: bool, past_abilities: bool) -> str:
    """Abilities need no label, so a line with dice can end the section before it."""
    if line.section == "items" and not (line.labelled or line.listed) and _tells_a_story(line.text):
        return "description"
    if line.section and (
        line.labelled or line.section == "health" or (line.section == "items" and past_abilities)
    ):
        return line.section
    if not line.section:
        wordy = len(line.text.split()) >= PROSE_WORDS or line.text[-1] in ".!?…" or ": " in line.text
        if wordy and all(map(_is_a_thing, line.text.split(", "))):
            return "items"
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
