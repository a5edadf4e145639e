"""Which die of their hand a post says to spend: «шестёркой», «трачу пятёрку», "with my 6"."""

from bot.reading.prose.clauses import narration
from bot.reading.text import pattern

_STEMS = ("единиц|единичк", "двойк", "тройк", "четв[её]рк", "пят[её]рк", "шест[её]рк")
_WORDS = ("one", "two", "three", "four", "five", "six")
_RUSSIAN, _ENGLISH = "|".join(_STEMS), "|".join(_WORDS)
_SPENT = pattern(
    rf"(?<!не )\b(?:(?P<with>{_RUSSIAN})[ое]й"
    rf"|(?:трачу|тратит|отда[юеё]т?)(?: [^\W\d]+){{0,2}}? (?P<spent>(?:{_RUSSIAN})(?=у)|[1-6]\b)"
    rf"|(?:with|using|spend(?:s|ing)?|giv(?:es?|ing)(?: [^\W\d]+)?) (?:my|the|his|her|an?) "
    rf"(?P<english>{_ENGLISH}|[1-6])(?=$|[.,!;]| (?:and|to|on)\b))"
)


def die_in(text: str) -> int | None:
    """Of several, the first."""
    found = _SPENT.search(narration(text))
    if found is None:
        return None
    said = found["with"] or found["spent"] or found["english"]
    names = (f"{face}|{stem}|{word}" for face, (stem, word) in enumerate(zip(_STEMS, _WORDS, strict=True), 1))
    return next(face for face, name in enumerate(names, 1) if pattern(name).fullmatch(said))
