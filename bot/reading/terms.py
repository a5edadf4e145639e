"""The terms of a fight, as they follow its cast: `; zones 3; cover 1 light, 2 heavy; fit Viking, Mage`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from bot.reading import keywords, names
from engine.events import Invalid
from engine.fight import Terms

KEYS = ("zones", "cover", "flee", "fit", "free", "initiative", "sides", "order", "kind")
KINDS = (
    "trial|race|debate|argument|chase|haggling|courtship"
    "|суд|гонка|скачки|спор|погоня|торг|переговоры|ухаживание"
)
MOST_ZONES = 4
_APART = re.compile(r"(?i)(?:distance|range|дистанци\w) (\d)")
_OURS = re.compile(r"(?i)\b(?:we have|for us|у нас|у отряда)\b")
_THEIRS = re.compile(r"(?i)\b(?:they have|for them|у них|у врагов)\b")
_COVER = {"none": 0, "light": 1, "heavy": 2}


def with_zones(terms: Terms, zones: int) -> Terms:
    return replace(terms, cover=(terms.cover + (0,) * zones)[:zones])


def read_terms(
    parts: Iterable[str],
    terms: Terms,
    known: tuple[str, ...],
    cliches: list[str],
    fighters: Sequence[str] = (),
) -> Terms:
    """`known` are the keys that this game system has, and `cliches` those of the `fighters`."""
    for part in parts:
        if "zones" in known and (apart := _APART.fullmatch(part.strip())):
            terms = with_zones(terms, keywords.number(apart[1], 0, MOST_ZONES - 1) + 1)
            continue
        if "cover" in known and not keywords.keyword(part, "cover")[0] and keywords.flag(part, "cover")[0]:
            part = f"cover {keywords.flag(part, 'cover')[1]}"
        part = _THEIRS.sub(str(len(terms.cover) - 1), _OURS.sub("0", part))
        word, value = keywords.first_word(re.sub(r"(?i)^\s*(?:by|по) ", "", part))
        if "kind" in known and _names_a_kind(part.strip()):
            word, value = "kind", part.strip()
        match keywords.choice(word, *known):
            case "kind":
                physical = not value or keywords.meaning(value, "physical")
                terms = replace(
                    terms, kind="" if physical else keywords.title(re.sub("^an? ", "", value.lower()))
                )
            case "initiative" | "sides" as how if not value:
                terms = replace(terms, order="sides" if how == "sides" else "rolled")
            case "initiative" | "sides" | "order":
                named = [ability_named(name, fighters) for name in value.split(",")]
                terms = replace(terms, order="given", sequence=tuple(named))
            case "zones":
                terms = with_zones(terms, keywords.number(value, 1, MOST_ZONES))
            case "cover":
                terms = _with_cover(terms, value)
            case "flee":
                terms = replace(
                    terms, flee_target=None if keywords.meaning(value, "off") else keywords.number(value, 1)
                )
            case "free":
                words = [word for word in value.split() if names.fold(word) not in ("dice", "кубы", "кубики")]
                terms = replace(terms, free_dice=keywords.switch(" ".join(words)))
            case _:
                value = keywords.keyword(value, "fit")[1]
                typed = [] if keywords.meaning(value, "all") else re.split(",| and | и ", value)
                terms = replace(terms, fitting=tuple(ability_named(name, cliches) for name in typed))
    return terms


def _names_a_kind(text: str) -> bool:
    """Any word or two, unless it is a term, or looks like a slip for one."""
    word = keywords.first_word(text)[0]
    term = keywords.meaning(word, *KEYS) or get_close_matches(
        word.lower(), ("free", "fit", "свободные", "подходят")
    )
    return not term and bool(re.fullmatch(r"(?:an? )?[^\W\d]+(?: [^\W\d]+)?", text))


def ability_named(typed: str, abilities: Iterable[str]) -> str:
    """Among several characters' abilities, where the same name can come more than once."""
    return names.find(typed.strip(), {names.fold(name): name for name in abilities}.values(), str)


def _with_cover(terms: Terms, text: str) -> Terms:
    for clause in text.split(","):
        zones = [keywords.number(zone, 0, MOST_ZONES - 1) for zone in re.findall(r"[0-9]+", clause)]
        grades = [grade for word in clause.split() if (grade := keywords.meaning(word, *_COVER))]
        strange = [
            w
            for w in re.findall(r"[^\W\d]+", clause)
            if not keywords.meaning(w, *_COVER, "cover", "zone", "and", "preposition")
        ]
        if len(grades) != 1 or strange:
            raise Invalid("cover-grade")
        terms = with_zones(terms, max([len(terms.cover), *(zone + 1 for zone in zones)]))
        cover = (
            _COVER[grades[0]] if not zones or zone in zones else had for zone, had in enumerate(terms.cover)
        )
        terms = replace(terms, cover=tuple(cover))
    return terms
