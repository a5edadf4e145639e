"""Finding words in any of their forms. The database looks for a few letters, and each hit is then read."""

import re
from functools import lru_cache
from itertools import takewhile

from bot.reading.morphology import WORD, form_of, forms, is_russian, same_word, stem
from engine.names import fold

MOST_WORDS = 5
LEAST_LETTERS = 3
MOST_NEEDLES = 6
AROUND = 60  # characters on each side of a hit


def words_of(query: str) -> list[str]:
    words = WORD.findall(query)
    return [word for word in words if len(word) >= LEAST_LETTERS] or words


def _shared_start(words: list[str]) -> str:
    agreed = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    return "".join(letters[0] for letters in agreed)


@lru_cache(maxsize=256)
def needles(word: str) -> list[str]:
    """Every form of the word holds one of these. They leave out the first letter, which may be a capital."""
    known = forms(word) if is_russian(word) and form_of(word).known else {word.lower()}
    roots = {each[: max(1, len(_shared_start([fold(each), stem(each)])))] for each in known}
    roots |= {fold(root) for root in roots}
    short = sorted(
        (root for root in roots if not any(root.startswith(other) for other in roots - {root})), key=len
    )
    if len(shared := _shared_start(short)) >= LEAST_LETTERS:
        short = [shared]
    found = [root[1:] if len(root) > LEAST_LETTERS else root for root in short[:MOST_NEEDLES]]
    return [*found, *(root.capitalize() for root in short if len(root) <= LEAST_LETTERS), short[0].upper()]


def _word_at(text: str, place: int) -> re.Match[str] | None:
    return next(
        (word for word in WORD.finditer(text, text.rfind(" ", 0, place) + 1) if word.end() > place), None
    )


def snippet(text: str, wanted: list[str]) -> tuple[str, str, str] | None:
    """Before the first hit, the hit and after it, if the text has all the words."""
    hits = []
    for word in wanted:
        likely = re.compile("|".join(map(re.escape, needles(word))), re.IGNORECASE)
        near = (_word_at(text, letters.start()) for letters in likely.finditer(text))
        hit = next((each for each in near if each and same_word(each[0], word)), None)
        if hit is None:
            return None
        hits.append(hit)
    start, end = hits[0].span()
    before, after = text[max(0, start - AROUND) : start], text[end : end + 2 * AROUND]
    return "…" * (start > AROUND) + before, hits[0][0], after + "…" * (len(text) > end + 2 * AROUND)
