"""Words that mean the same on the sheets of D&D and its kin: a player types «хп» for the sheet's «Хиты»."""

import re
from collections.abc import Iterable

from engine.names import fold

FULL = r"(?:full|max|полн\w+|макс\w*)"  # of a counter that is refilled
HEALTH = ("hp", "хп", "хиты", "хитов", "оз", "hits", "hit points", "health", "здоровье", "жизни")
_SAME = (
    HEALTH,
    ("ac", "кд", "кб"),
    ("str", "strength", "сил", "сила", "силы", "силу"),
    ("dex", "dexterity", "лов", "лвк", "ловкость", "ловкости"),
    ("con", "constitution", "тел", "телосложение", "телосложения", "вын", "выносливость"),
    ("int", "intelligence", "инт", "интеллект", "интеллекта"),
    ("wis", "wisdom", "мдр", "муд", "мудрость", "мудрости"),
    ("cha", "charisma", "хар", "харизма", "харизмы", "харизму"),
    ("fort", "fortitude", "стойкость", "стойкости"),
    ("ref", "reflex", "рефлекс", "рефлексы", "рефлексов"),
    ("will", "воля", "воли", "волю"),
    ("save", "saving throw", "спас", "спасбросок"),
    ("damage", "dmg", "урон"),
    ("perception", "внимательность", "восприятие"),
    ("stealth", "скрытность"),
    ("athletics", "атлетика"),
    ("initiative", "init", "инициатива"),
)
_GROUP = {word: group for group in _SAME for word in group}
_WORD = re.compile(rf"\b(?:{'|'.join(sorted(_GROUP, key=len, reverse=True))})\b", re.IGNORECASE)


def as_on_sheet(text: str, names: Iterable[str]) -> str:
    """The text with each such word spelled as it is among the names."""
    written = [fold(word) for name in names for word in _WORD.findall(name)]

    def spelled(word: re.Match[str]) -> str:
        group = _GROUP.get(fold(word[0]), ())
        return word[0] if fold(word[0]) in written else next((w for w in written if w in group), word[0])

    return re.sub(r"(?i)\b(спасбросок|save) (\w+)", _turned, _WORD.sub(spelled, text))


def _turned(found: re.Match[str]) -> str:
    return f"{found[2]} {found[1]}" if fold(found[2]) in _GROUP else found[0]
