"""A sheet that is any text, kept as written. The bot finds its counters and its named rolls."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from bot.reading import keywords, notation
from bot.reading.synonyms import FULL, HEALTH
from bot.reading.text import DASH, LONGEST, PUNCTUATION, SIGN, as_name, as_number, lines, pattern
from bot.views.wording import Html, Wording, bold, joined
from bot.views.wording import lines as one_under_another
from engine import limits
from engine.events import Invalid, Refusal
from engine.formula import Base, Formula
from engine.names import fold
from engine.sheet import Ability, Counter, Sheet

MOST_NUMBERS = 80  # of each kind; any more stay as text
NAME_WORDS = 4
MOST_AT_ONCE = 20  # things that one correction replaces

_NAME_LABEL = pattern(r"^(?:name|character(?: name)?|имя(?: персонажа)?|персонаж) ?[:—–-] ?(.+)$\n?")
_AFTER_NAME = pattern(rf" ?[:,|(] ?| {DASH} |\n|$")
_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]+)*(?:(?<=s)['’](?= ))?"
_LEVEL = r"(?:st|nd|rd|th|-?й)? ?(?:ур(?:овень|овня)?|лвл|lvl|level|круга?)\b"
_NUMBER = rf"\d{{1,9}}(?![\w%]|[.,]\d|{_LEVEL})"
_SAVES = pattern(r"[*_]*(?:saves|saving throws|спасброски|спасы)\b")
_ENTRY = pattern(
    rf"(?<![\w'’-])(?P<name>(?:(?:ячейки|слоты|slots) )?(?:\d{_LEVEL}|(?:l|lvl|level) ?\d(?=:? \d+/))"
    rf"|(?:\d{_LEVEL}|(?:lvl|level) ?\d) (?:spell )?(?:slots|spells|ячейки|слоты)"
    r"|(?:\d(?:st|nd|rd|th)|[^\W\d_]{4,}\d)(?= \d+/)"
    rf"|{_WORD}(?: {_WORD}){{0,{NAME_WORDS - 1}}})\.?"
    rf"(?: \([^()\d\n]{{1,20}}\))?[*_]*(?: ?[:=][*_]* ?| {DASH} (?=\D|\d)| ?\(| |(?=\+))"
    rf"(?:(?P<dice>(?={notation.DIE}))|(?P<bonus>{SIGN} ?{_NUMBER})"
    rf"|(?P<value>{_NUMBER}|\d{{1,3}}(?=%))"
    rf"(?:(?: ?/ ?| (?:of|из) )(?P<most>{_NUMBER})| ?\((?P<modifier>{SIGN}?\d{{1,3}})\))?)"
)
_BONUS_FIRST = pattern(
    rf"(?:^|(?<=[,;\n] )|(?<=\n))(?P<bonus>{SIGN}\d{{1,2}}) (?P<name>{_WORD}(?: {_WORD})?)(?=$|[,;\n])"
)
# In "Sword +5 to hit, 1d8+3 slashing" the dice are the sword's damage.
_DAMAGE = pattern(
    rf"(?: to hit| на попадание| к попаданию)?\)?[,;/]? ?\(?(?:(?:damage|dmg|урон):? )?(?={notation.DIE})"
)
# Where the name ends in "Goblin HP 7/7" or "Mira WIS+2".
_FIRST_NUMBER = pattern(rf" (?=\S+ (?:{SIGN}?\d|{notation.DIE})|[^\W\d]{{3,}}{SIGN}\d\b)")
_CAPITAL_THEN_KIND = re.compile(r"([A-ZА-ЯЁ][^\W\d]+)(?: (?!the |of |из )[a-zа-яё][\w-]{2,})+")
_PLAYING = pattern(r"^(?:i'?m|i am|i'?ll be) playing(?: as)? |^я (?:буду )?игра(?:ю|ть) за ")
_I_AM = pattern(r"^(?:i'?m|i am|my name is|меня зовут) (?=[^\s,:]+(?: [^\s,:]+)?[,:])(?!an? )")
_CALLED = pattern(
    r"^(?:i'?m |i am |я )?(?:an? )?(?P<kind>[^\d:,\n]{1,60}?),? (?:called|named|по имени|(?:меня )?зовут)"
    r" (?P<name>[\w'’-]+(?: (?-i:[A-ZА-ЯЁ])\w+)?)"
)
# In "35 hp ac 14" and "15gp" the number comes before its name.
_UNITS = pattern("hp|хп|хитов|[gscp]p|gold|зм|см|мм|золотых|arrows|bolts|стрел|патронов")
_UNIT_LAST = pattern(
    r"(?:^|(?<=[,;|.:] )|(?<=\n)|(?<=[^\W\d] )(?=[\d/]+ ?(?:hp|хп)\b))"
    r"(?P<value>\d{1,9})(?:/(?P<most>\d{1,9}))? ?"
    rf"(?P<name>{_UNITS.pattern})\b(?! ?[:=]? ?\d)"
)
_NEXT_ENTRY = pattern(r"(?:[,;] |\n)(?!damage|dmg|урон)(?=[^\W\d])(?![^(]{0,40}\))")
_GOES_ON = rf", (?:(?:damage|dmg|урон):? )?\d(?![\d/]* ?(?:{_UNITS.pattern})\b)[^,;|\n]*"
# A sheet that opens "halfling rogue hp 21" has HP, but "temp hp" is a counter of its own.
_BEFORE_HEALTH = pattern(r"^(?:(?!temp|max|врем|макс)\S+ )+(?=(?:hp|хп)$)")
_LIFTED = pattern(r"(?:(?:is )?(?:not|no longer) |(?:больше )?не |[-−] ?)(?P<name>[^\W\d][^\d\n]{1,60})")
_REFILL = pattern(rf"(?: {FULL}|^(?:(?:long|short|долгий|короткий) )?(?:rest|отдых))$")
_CRITICAL = pattern(r"(?<=\d)/(?=(?:1\d[-–]20|[x×]\d)\b)")  # as in Pathfinder's 1d6+1/18-20
# A stat block's "Slam. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2)"
_STAT_BLOCK_ATTACK = pattern(
    rf"(?:^|(?<=\n))[*_]*(?P<name>{_WORD}(?: {_WORD}){{0,{NAME_WORDS - 1}}})\.[*_]* [*_]*"
    rf"[^\d\n:]{{0,30}}(?:attack|атака)[^\d\n:]{{0,20}}:[*_]* (?P<bonus>{SIGN}\d{{1,2}})\b[^\n]{{0,120}}?"
    rf"(?P<damage>\b\d{{1,2}}[dдк]\d{{1,3}}(?: ?{SIGN} ?\d{{1,3}})?)\b"
)
_LINKS = pattern(r"^(?:(?:and|with|и|с|skills|senses|навыки) )+")


def read_sheet(text: str, *, npc: bool) -> Sheet:
    text = _PLAYING.sub("", "\n".join(lines(text)))
    text = _CALLED.sub(r"\g<name>: \g<kind>", text if npc else _I_AM.sub("", text))
    labelled = re.search(_NAME_LABEL.pattern, text, re.IGNORECASE | re.MULTILINE)
    if labelled:
        text = f"{labelled[1]}\n{text[: labelled.start()]}{text[labelled.end() :]}"
    end = _AFTER_NAME.search(text)
    assert end is not None
    name, rest = text[: end.start()], text[end.start() + 1 if "(" in end[0] else end.end() :]
    if number := _FIRST_NUMBER.search(name):
        name, rest = name[: number.start()], text[number.end() :]
    # In «Лиара эльфийка» the name is what has a capital. An enemy may well be a "Goblin chief".
    if not (npc or labelled) and (own := _CAPITAL_THEN_KIND.fullmatch(name)):
        name, rest = own[1], text[own.end(1) :].lstrip()
    if not (name := name.strip(PUNCTUATION + "*_#")) or len(name.split()) > (
        NAME_WORDS - 1 if name.islower() and not npc else NAME_WORDS + 2
    ):
        raise Invalid("free-name")
    return written(Sheet(as_name(name), ()), rest.strip())


def written(sheet: Sheet, text: str) -> Sheet:
    """The sheet with this text, and all that is found in it. Of two things of one name, the first counts."""
    if len(text) > LONGEST:
        raise Invalid("text-too-long", limit=LONGEST)
    rolls: dict[str, Ability] = {}
    counters: dict[str, Counter] = {}
    for found in _entries(text):
        if len(found.name) <= limits.NAME:
            (counters if isinstance(found, Counter) else rolls).setdefault(fold(found.name), found)  # type: ignore[arg-type]
    abilities = tuple(rolls.values())[:MOST_NUMBERS]
    return replace(
        sheet, description=text, abilities=abilities, counters=tuple(counters.values())[:MOST_NUMBERS]
    )


def _entries(text: str) -> Iterator[Ability | Counter]:
    for attack in _STAT_BLOCK_ATTACK.finditer(text):
        with suppress(Refusal):
            yield _bonus(attack["name"], attack["bonus"])
            yield _damage(attack["name"], _dice(attack["damage"], 0)[0])
    text = _STAT_BLOCK_ATTACK.sub(lambda attack: ";" * len(attack[0]), text)
    turned = list(_UNIT_LAST.finditer(text))
    # Blanked to the same length, so that every other number keeps its place.
    text, at = _CRITICAL.sub(";", _UNIT_LAST.sub(lambda entry: ";" * len(entry[0]), text)), 0
    while entry := _ENTRY.search(text, at):
        name, at = _LINKS.sub("", entry["name"]), entry.end()
        # As in "1d8 slashing Bow 1d6", a name starts at a capital that follows small letters.
        name = re.sub(r"^(?:[a-zа-яё]\S* )+(?=[A-ZА-ЯЁ])", "", name)
        name = _BEFORE_HEALTH.sub("", name) if entry.start() == 0 else name
        if _SAVES.match(text, text.rfind("\n", 0, entry.start()) + 1):
            name = f"{_SAVES.sub('', name).strip()} {'save' if name.isascii() else 'спасбросок'}"
        if entry["value"]:
            most = int(entry["most"]) if entry["most"] else None
            yield Counter(
                name,
                int(entry["value"]),
                most,
                (entry.start("value"), entry.end("most" if most is not None else "value")),
            )
        bonus = (
            entry["bonus"]
            or entry["modifier"]
            or ("0" if entry["value"] == "0" and not entry["most"] else "")
        )
        with suppress(Refusal):  # it stays as text, and the echo shows that it is no roll
            if bonus:
                yield _bonus(name, bonus)
            elif entry["dice"] is not None:
                formula, at = _dice(text, at)
                yield Ability(name, 1, formula=formula)
            if not entry["value"] and (damage := _DAMAGE.match(text, at)):
                formula, at = _dice(text, damage.end())
                yield _damage(name, formula)
    for last in turned:  # after the others, so that "HP 35/35" wins over a potion's "10 hp"
        span = last.start("value"), last.end("most" if last["most"] else "value")
        yield Counter(last["name"], int(last["value"]), int(last["most"]) if last["most"] else None, span)
    for entry in _BONUS_FIRST.finditer(text):
        yield _bonus(entry["name"], entry["bonus"])


def _bonus(name: str, bonus: str) -> Ability:
    return Ability(name, 1, formula=Formula(Base()).plus(as_number(bonus, -limits.BONUS, limits.BONUS)))


def _damage(weapon: str, formula: Formula) -> Ability:
    return Ability(f"{weapon} {'damage' if weapon.isascii() else 'урон'}", 1, formula=formula)


def _dice(text: str, at: int) -> tuple[Formula, int]:
    """Only what is written with no words in it: on a sheet the next word starts the next thing."""
    run = re.match(rf"[^\s,;|]+(?: ?{SIGN} ?\d[^\s,;|]*)*", text[at : at + 200])
    parsed = notation.longest(run[0]) if run else None
    if run is None or parsed is None or re.match(r"[\w!<>=]", run[0][parsed.end :]):
        raise Invalid("dice-missing")
    return notation.with_edge(parsed.formula, parsed.edge), at + parsed.end


def corrected(sheet: Sheet, text: str) -> Sheet:
    """`name Thorin`, `sheet TEXT`, `remove Sword`, or a line that replaces what it names or is added."""
    key, rest = keywords.keyword(text, "name", "description", "sheet", "add", "remove")
    if key and not rest:
        raise Invalid("usage")
    if key is None and (lifted := _LIFTED.fullmatch(text)):
        key, rest = "remove", lifted["name"]
    if key == "name":
        return replace(sheet, name=keywords.title(rest))
    new, old = "\n".join(lines(rest)), sheet.as_it_stands
    if key in ("description", "sheet"):
        return written(sheet, new)
    first = _ENTRY.match(new)
    if key == "add" and first and fold(first["name"]) in (fold(each.name) for each in sheet.abilities):
        key = None  # a second line for one roll would never be rolled
    several = _NEXT_ENTRY.split(new, maxsplit=MOST_AT_ONCE)
    if key is None and 1 < len(several) <= MOST_AT_ONCE and all(map(_ENTRY.match, several)):
        return reduce(corrected, several, sheet)
    name = new if key == "remove" else first["name"] if first and key is None else None
    # "Slots: 4 first, 2 second" and "Axe +5, 1d8+3" go on past a comma, and so does what replaces them.
    more = min(len(re.findall(_GOES_ON, new, re.IGNORECASE)), MOST_AT_ONCE)
    entry = rf"(?<![\w(]){re.escape(name or '')}(?!\w)[^,;|\n]*(?:{_GOES_ON}){{0,{more}}}"
    starts = rf"(?:^|(?<=[,;|] )|(?<=\n)){entry}"  # "prone", before the end of "knocks prone"
    known = (re.search(starts, old, re.IGNORECASE) or re.search(entry, old, re.IGNORECASE)) if name else None
    if key == "remove" and known is None:
        raise Invalid("free-not-written", name=new)
    counted = any(f"{fold(new)} ".startswith(f"{fold(each.name)} ") for each in sheet.counters)
    # A mistyped change to a counter is no new line.
    uncounted = (
        first and first["bonus"] and (fold(first["name"]) in HEALTH or _UNITS.fullmatch(first["name"]))
    )
    # Nor is a sentence with a number and then a counter in it.
    after_a_number = (
        re.findall(r"\d+ (\w+)$", new) if first and fold(first["name"]) not in _named_in(sheet) else []
    )
    uncounted = uncounted or any(fold(each.name) in map(fold, after_a_number) for each in sheet.counters)
    uncounted = uncounted or _REFILL.search(new) or (counted and re.search(r", [^\d(]+$", new))
    if key is None and (uncounted or (first is None and (counted or re.search(r"\d", new)))):
        raise Invalid("free-what-change", text=new, counters=[counter.name for counter in sheet.counters])
    if known is None:
        return written(sheet, f"{old}\n{new}".strip())
    after = old[known.end() :]
    # Where things stand side by side with no commas, only the one that is named goes.
    if (own := _ENTRY.match(old, known.start())) and (
        following := None if more else _ENTRY.search(old, own.end(), known.end())
    ):
        after = f" {old[following.start() :]}"
    kept = f"{old[: known.start()]}{after.lstrip(',;| ') if key else new + after}"
    mended = written(sheet, "\n".join(line.rstrip(",;| ") for line in lines(kept)))
    lost = _named_in(sheet) - _named_in(mended)
    if not key and lost - {fold(f"{name}{ending}") for ending in ("", " damage", " урон")}:
        raise Invalid("free-would-lose", names=sorted(lost))
    return mended


def _named_in(sheet: Sheet) -> set[str]:
    return {fold(each.name) for each in sheet.abilities} | {fold(each.name) for each in sheet.counters}


def sheet_text(say: Wording, sheet: Sheet, *, new: bool) -> Html:
    counters = [f"{c.name} {c}" for c in sheet.counters if c.most is not None or fold(c.name) in HEALTH]
    rolls = [ability.name for ability in sheet.abilities]
    understood = [
        say("free-counters", counters=counters) if counters else "",
        say("free-rolls", rolls=rolls) if rolls else "",
    ]
    if new and (counters or rolls):  # the sheet itself is just above, in its author's message
        return one_under_another(
            [
                bold(sheet.name),
                Html(f"<blockquote expandable>{joined([sheet.as_it_stands])}</blockquote>"),
                *understood,
            ]
        )
    wasting = say("free-wasting", penalty=sheet.wasting) if sheet.wasting else ""
    return one_under_another([bold(sheet.name), sheet.as_it_stands, wasting])
