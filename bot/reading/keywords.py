"""The small words inside commands, in both languages."""

import re

from bot.reading.text import NUMERALS, visible
from engine import limits
from engine.events import Invalid
from engine.names import fold

_SYNONYMS = {
    "on": "on yes true 1 enable enabled вкл да включить включи включен включена включено включены",
    "off": "off no false 0 never none disable disabled выкл нет никогда "
    "выключить выключи выключен выключена выключено выключены отключить",
    "all": "all everyone everybody party все всем всех партия партии отряд отряду",
    "anyone": "anyone anybody someone кто-нибудь кто-то кому-нибудь любой",
    "fights": "fight fights combat бой бои бою боях",
    "please": "please pls now thanks пожалуйста плиз пж сейчас уже давай ну",
    "whose": "to for from of у для за от",
    "ground": "ground floor земля землю земли пол",
    "add": "add добавить добавь плюс",
    "remove": "remove delete drop убрать удалить убери",
    "over": "over end stop finish конец стоп закончить окончен завершить",
    "reveal": "reveal раскрыть",
    "transfer": "transfer передать",
    "secret": "secret secrets secretly hidden тайно втайне тайна тайны секрет секретно секреты скрыто",
    "free": "free свободные бесплатные",
    "none": "none nothing - — нет ничего",
    "nobody": "nobody no-one никто никому",
    "best": "best лучшее лучший лучшие",
    "clear": "clear reset off cancel сброс сбросить отмена отменить выкл",
    "and": "and и &",
    "against": "vs against dc target difficulty против сложность сложностью сл",
    "me": "me myself мне себе меня я себя",
    "do": "do делай делать",
    "preposition": "as at on to the with in как на в по с",
    "en": "en eng english английский англ",
    "ru": "ru rus russian русский рус ру",
    "html": "html book книга",
    "bbcode": "bbcode bb форум",
    "json": "json",
    # standing orders and plans
    "stance": "stance стойка",
    "bold": "bold дерзко смело смелая отважно",
    "steady": "steady ровно ровная взвешенно",
    "careful": "careful осторожно осторожная",
    "target": "target attack цель атака бить",
    "protect": "protect защищать беречь защита прикрывать guard",
    "spare": "spare щадить пощадить",
    "support": "support help поддержка поддержать",
    "flee": "flee бегство бегству бежать",
    "switch": "switch смена сменить",
    "charges": "charges заряды зарядов",
    # how enemies are played
    "wits": "wits ум сообразительность",
    "dull": "dull тупой тупая тупое тупые глупый глупая глупое глупые",
    "plain": "plain обычный обычная обычное обычные простой простая простое простые",
    "cunning": "cunning хитрый хитрая хитрое хитрые умный умная умное умные",
    "fearless": "fearless бесстрашный бесстрашная бесстрашное бесстрашные бесстрашие",
    # the terms of a fight
    "zone": "zone зона зону зоне",
    "zones": "zones зоны зон",
    "cover": "cover укрытие укрытия укрытию укрытии",
    "light": "light легкое",
    "heavy": "heavy тяжелое",
    "fit": "fit fits only cliches clichés клише подходят только",
    "kind": "kind вид тип",
    "physical": "physical brawl драка бой физический обычный",
    "condition": "condition status состояние статус эффект",
    "advantage": "advantage преимущество выгода выгодное",
    # what /set corrects
    "name": "name имя",
    "title": "title name название имя",
    "sheet": "sheet анкета анкету",
    "out": "out down dead выбыл выбыла выбывает убит убита мертв мертва повержен повержена",
    "initiative": "initiative init roll rolled инициатива инициативе",
    "sides": "sides side стороны сторонам сторонами",
    "order": "order порядок очередь",
    "pump": "pump pumping pumped накачка накачкой накачать кач",
    "hook": "hook зацепка",
    "description": "description описание",
    "points": "points очки очков",
    "health": "health hp здоровье здоровью",
    "wounds": "wounds раны ран",
    "step": "step ступень",
    "hand": "hand рука",
    "defence": "defence defense защита защите",
    "group": "group группировка",
    "tools": "tools инструменты",
    "magic": "magic магия",
    "used": "used использовано",
    "lost": "lost потеряно",
    "wear": "wear износ",
    "perk": "perk трейт перк",
    "full": "full ok on есть полные",
    "two_thirds": "2/3 ⅔ two_thirds two-thirds",
    "half": "half 1/2 ½ половина",
    "unusable": "unusable none off 0 нет",
    # settings and perks
    "deadline": "deadline срок",
    "gm": "gm мастер",
    "at_once": "at_once once сразу",
    "sum": "sum сумма",
    "each": "each каждый",
    "move": "move автоход ход",
    "bored": "bored скучает",
    "wasting": "wasting хиреет",
    "benched": "benched запас",
    "melee": "melee ближний",
    "aim": "aim стрельба стрельбе меткость меткости",
    "check": "check checks проверка проверки проверкам",
}
_WORDS = {key: frozenset(map(fold, words.split())) for key, words in _SYNONYMS.items()}
_UNIT = re.compile(
    r"at|by|to|with|each|left|health|hp|points?|pts|xp|dice|die|wounds?|на|при|по|до|каждому|здоровь\w|хп"
    r"|очк\w*|поинт\w*|опыта?|куб\w*|ран[аыу]?"
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,10}")


def first_word(text: str) -> tuple[str, str]:
    word, *rest = text.split(maxsplit=1) or [""]
    return word, "".join(rest).strip()


def last_word(text: str) -> tuple[str, str]:
    """The text before it, and the word."""
    *rest, word = text.rsplit(maxsplit=1) or [""]
    return "".join(rest), word


def meaning(word: str, *keys: str) -> str | None:
    """Which of these keywords the word is, if any."""
    word = fold(word)
    return next((key for key in keys if word in _WORDS[key] or word.strip(",;:.=") in _WORDS[key]), None)


def in_russian(key: str) -> str:
    """As a Russian game's messages should offer it."""
    return next((word for word in _SYNONYMS.get(key, "").split() if re.search("[а-я]", word)), key)


def keyword(text: str, *keys: str) -> tuple[str | None, str]:
    """The keyword that the text starts with and the rest, or None and the whole text."""
    word, rest = first_word(text)
    key = meaning(word, *keys)
    return (key, rest) if key else (None, text.strip())


def without_preposition(text: str) -> str:
    return keyword(text, "preposition")[1]


def flag(text: str, key: str) -> tuple[bool, str]:
    """Whether the keyword is anywhere in the text, and the text without it."""
    words = text.split()
    kept = [word for word in words if not meaning(word, key)]
    return len(kept) < len(words), " ".join(kept)


def clauses(text: str, *keys: str) -> list[tuple[str | None, str]]:
    """Cut the text before each keyword, and at commas: "careful target Orc, flee 1" has three clauses."""
    found: list[tuple[str | None, str]] = []
    for part in re.split(r"[,;\n]", text):
        for at, word in enumerate(part.split()):
            key = meaning(word, *keys)
            if key or not at:
                found.append((key, "" if key else word))
            else:
                found[-1] = (found[-1][0], f"{found[-1][1]} {word}".strip())
    return found


def choice(word: str, *keys: str) -> str:
    key = meaning(word, *keys)
    if key is None:
        raise Invalid("one-of", typed=word or "—", words=keys)
    return key


def switch(word: str) -> bool:
    """On or off; nothing at all means on."""
    return not word or choice(word, "on", "off") == "on"


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word)) or fold(word) in NUMERALS


def number(word: str, low: int = 0, high: int = limits.BONUS) -> int:
    word = word.strip().replace("−", "-")
    word = str(NUMERALS.get(fold(word), word))
    if not is_number(word) or not low <= int(word) <= high:
        raise Invalid("number-out-of-range", low=low, high=high)
    return int(word)


def short(text: str, limit: int = limits.NOTE) -> str:
    if len(text) > limit:
        raise Invalid("too-long", limit=limit)
    return text.strip()


def title(text: str) -> str:
    if text.strip() and not visible(text).strip():
        raise Invalid("invisible-name")
    return short(" ".join(visible(text).split()), limits.NAME)


def only_number(text: str, low: int = 0, high: int = limits.BONUS) -> int:
    """Among words such as "at" or "points", which change nothing.

    A name would, so those are short or known.
    """
    numbers = [word for word in text.split() if is_number(word)]
    others = [word for word in text.split() if word not in numbers]
    if len(numbers) != 1:
        raise Invalid("number-out-of-range", low=low, high=high)
    if strange := [word for word in others if not _UNIT.fullmatch(fold(word))]:
        raise Invalid("left-over", text=" ".join(strange))
    return number(numbers[0], low, high)
