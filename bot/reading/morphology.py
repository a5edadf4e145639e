"""Word forms: pymorphy3 for Russian, and a stemmer for English and for names that no dictionary has."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

import pymorphy3
import snowballstemmer

from engine.names import fold

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
LONGEST_WORD = 40
UNLIKELY = 0.03  # a rarer reading of a word is left out


class Form(NamedTuple):
    keys: frozenset[str]  # two forms of one word share at least one
    grammar: frozenset[str] = frozenset()  # OpenCorpora's tags, of its likeliest readings
    known: bool = True  # to the dictionary


@cache
def _russian() -> Any:
    """It takes 25 MB, so a bot whose people write no Russian never loads it."""
    return pymorphy3.MorphAnalyzer()


_stemmer = cache(snowballstemmer.stemmer)


def is_russian(text: str) -> bool:
    return bool(re.search("[а-яё]", text, re.IGNORECASE))


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    word = fold(word[:LONGEST_WORD]).replace("’", "'")
    return str(_stemmer("russian" if is_russian(word) else "english").stemWord(word))


@lru_cache(maxsize=4096)
def form_of(word: str) -> Form:
    word = fold(word[:LONGEST_WORD])
    if not is_russian(word):
        return Form(frozenset({stem(word)}))
    # The commonest slips: «бъет», «кидаеться» and «прячеца».
    mended = re.sub("(?:ться|ц+а)$", "тся", word)
    slipped = mended != word and not _russian().word_is_known(word) and _russian().word_is_known(mended)
    readings = _russian().parse(mended if slipped else re.sub("^бъ", "бь", word))
    likely = [each for each in readings if each.score >= min(UNLIKELY, readings[0].score)]
    grammar = frozenset(
        str(tag) for each in likely if each.score >= readings[0].score / 2 for tag in each.tag.grammemes
    )
    return Form(
        frozenset({word, *(fold(each.normal_form) for each in likely)}), grammar, readings[0].is_known
    )


def same_word(typed: str, name: str) -> bool:
    """In any grammatical case. The dictionary only guesses at an invented name, so there the stem decides."""
    one, other = form_of(typed), form_of(name)
    declined = "NOUN" in other.grammar and bool(one.grammar & {"NOUN", "ADJF"})
    if one.keys & other.keys or (declined and fold(typed) in _cases(name)):
        return True
    invented = not (one.known and other.known) or "Name" in one.grammar | other.grammar
    return invented and len(name) > 1 and bool({stem(name), fold(name)} & {stem(typed), fold(typed)[:-1]})


@lru_cache(maxsize=1024)
def _cases(noun: str) -> frozenset[str]:
    """The dictionary takes «качка» for the sea's, though it is a case of «качок» too."""
    lexeme = _russian().parse(noun[:LONGEST_WORD].lower())[0].lexeme
    return frozenset(fold(each.word) for each in lexeme if "Abbr" not in each.tag)


def is_feminine_of(typed: str, name: str) -> bool:
    """As «бухгалтершу» is of «Бухгалтер»."""
    form = form_of(typed)
    hers = {fold(name) + ending for ending in ("ша", "иха", "ка", "ица", "есса")}
    return "anim" in form.grammar and bool(form.keys & hers)


def is_one_of(typed: str, things: str) -> bool:
    """«Граната» of «гранаты», and "arrow" of "arrows"."""
    if " " in typed or " " in things or fold(typed) == fold(things) or not same_word(typed, things):
        return False
    if not is_russian(typed):
        return fold(things) == f"{fold(typed)}s"
    counted = any(
        "plur" in each.tag or "gent" in each.tag for each in _russian().parse(things)
    )  # «2 фильтра»
    return counted and "plur" not in form_of(typed).grammar


def forms(word: str) -> set[str]:
    """Of a Russian word, in each of its likeliest readings."""
    readings = _russian().parse(word[:LONGEST_WORD].lower())[:3]
    return {
        word.lower(),
        *(each.word for reading in readings for each in reading.lexeme if "Abbr" not in each.tag),
    }


def nominative(name: str) -> str:
    """«Длинную секиру» is listed as «Длинная секира». What follows the noun stays as it is."""
    words = name.split(" ")
    for at, word in enumerate(words[:4]):
        reading = _russian().parse(word.lower())[0] if is_russian(word) and len(word) < LONGEST_WORD else None
        if reading is None or not reading.is_known or reading.tag.case != "accs":
            break
        if plain := reading.inflect({"nomn"}):
            words[at] = word[0] + plain.word[1:]
        if reading.tag.POS == "NOUN":
            break
    return " ".join(words)
