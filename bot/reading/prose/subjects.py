"""Which clauses of a post its author's character acts in."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, pairwise

from bot.reading.morphology import is_russian
from bot.reading.prose.clauses import Clause, Word

DEEDS = {"attack", "carry", "flee", "run", "use", "heal", "support", "cover"}
THINGS = {"weapon", "wand", "item", "ability"}
_ARTICLES = {"the", "that", "a", "his", "her", "their", "its", "my", "of", "under"}
_ARTICLES |= {"one", "two", "both", "three"}
_BEFALLS = ("приходится", "прилетает", "прилетело", "попадает", "достаётся", "достается", "досталось")


@dataclass(frozen=True, slots=True)
class Part:
    """A clause, without whatever it negates."""

    words: Clause
    sentence: int
    own: bool = True  # the author's character does it
    others: bool = False  # it names someone else as doing it, or is told in passing

    def has(self, *meanings: str) -> bool:
        return any(word.means.intersection(meanings) for word in self.words)

    def verbs(self, *meanings: str) -> bool:
        """In "the shot" or "my fire" the word is a noun, and «забинтованную» only describes."""
        return any(
            word.means.intersection(meanings)
            and not word.names
            and "PRTF" not in word.grammar
            and not (last and (last.text.lower() in _ARTICLES or _owns(last)))
            for last, word in zip([None, *self.words], self.words, strict=False)
        )


def _owns(word: Word) -> bool:
    return bool(word.names.keys() & {"ally", "enemy"}) and word.text.endswith(("'s", "’s"))


def parts_of(sentences: list[list[Clause]]) -> Iterator[Part]:
    """A clause with no subject has that of the one before."""
    mine = True
    for number, sentence in enumerate(sentences):
        aside, others = False, False
        for at, clause in enumerate(sentence):
            subject = _subject(clause, starts=at == 0)
            opens_one = "aside" in clause[0].means and not any(
                "ability" in word.names for word in clause[1:2]
            )
            opens_one &= not (at and sentence[at - 1][-1].text.lower() == "так")  # «так что» goes on
            aside = opens_one or (aside and subject is None and "joint" in clause[0].means)
            if not aside and subject is not None:
                mine, others = subject, not subject and any(_is_somebody(word) for word in clause)
            if stated := _stated(clause):
                yield Part(stated, number, mine and not aside, others or aside)


def _stated(clause: Clause) -> Clause:
    """Up to the word that negates the rest. «Отступать мы не будем» negates what comes before it too."""
    stops = (
        at
        for at, word in enumerate(clause)
        if "never" in word.means and not any("GRND" in each.grammar for each in clause[at + 1 : at + 2])
    )
    stop = next(stops, None)
    if stop is None:
        return clause
    finite = any(word.means & DEEDS and "INFN" not in word.grammar for word in clause[:stop])
    return clause[:stop] if finite else []


def _subject(clause: Clause, *, starts: bool) -> bool | None:
    """Whether the author's character acts, if the clause says who does."""
    words = [word for word in clause if not word.means & {"joint", "filler"} or word.names]
    if not words:
        return None
    if any("dealt" in word.means for word in words):
        return True
    if _is_an_enemys_blow(words):
        return False
    struck = any(map(_is_struck, words, words[1:]))
    if struck and _may_act(words[0], None) and "self" not in words[0].names:
        return False
    if any(word.means & {"i", "me"} == {"i"} or {"1per", "sing", "VERB"} <= word.grammar for word in words):
        return True
    verb = next((at for at, word in enumerate(words) if is_verb(word)), len(words))
    if words[0].text.lower() in ("все", "всем", "everyone", "everybody") and "1per" not in words[-1].grammar:
        return False
    if any("impr" in word.grammar and "indc" not in word.grammar for word in words[verb : verb + 1]):
        return False  # said to someone
    russian = is_russian(words[0].text)
    places = words if russian else words[: max(1, min(verb, 3) if verb < len(words) else 1)]
    actor = next((w for last, w in pairwise([None, *places]) if w and _may_act(w, last)), None)
    if actor and not _is_shorthand(words):
        return "self" in actor.names
    if struck:
        return False
    if any(word.names.keys() & THINGS or "self" in word.names for word in words):
        return True if starts else None
    if russian and 0 < verb < len(words) and _is_a_stranger(words[0]):
        return False
    return True if starts and verb in (0, len(words)) and not (russian and verb == 0) else None


def is_verb(word: Word) -> bool:
    if is_russian(word.text):
        return bool(word.grammar & {"VERB", "INFN"}) and not word.names
    return bool(word.means & (DEEDS | {"never"})) and not word.names


def names_its_author(part: Part) -> bool:
    return any("self" in word.names or "i" in word.means or "1per" in word.grammar for word in part.words)


def _is_somebody(word: Word) -> bool:
    return bool(word.names.keys() & {"self", "ally", "enemy"})


def _is_a_stranger(word: Word) -> bool:
    """A subject that the scene has no name for."""
    return word.grammar >= {"NOUN", "nomn"} and "accs" not in word.grammar and not word.means - {"foe"}


def _may_act(word: Word, last: Word | None) -> bool:
    if not _is_somebody(word) or (last and "preposition" in last.means):
        return False
    if is_russian(word.text):
        return word.plain and len(word.text) > 1
    return not word.text.endswith(("'s", "’s")) or last is None


def _is_an_enemys_blow(words: Clause) -> bool:
    """«Ржавый меч драугра скользнул…»: the subject is a thing of theirs."""
    named = list(dropwhile(lambda word: "ADJF" in word.grammar and not word.names, words))
    if len(named) < 3 or "NOUN" not in named[0].grammar or _is_somebody(named[0]):
        return False
    told = any("VERB" in word.grammar and "1per" not in word.grammar for word in named[2:])
    return told and "enemy" in named[1].names and not named[1].plain


def _is_shorthand(words: Clause) -> bool:
    """As in "Orc A", "Orc A with the axe" or "target Orc A"."""
    rest = [word for word in words if "enemy" not in word.names]
    return len(rest) < len(words) and all(
        word.names.keys() & THINGS or word.means & {"preposition", "rolling", "target"} for word in rest
    )


def _is_struck(last: Word, word: Word) -> bool:
    """The author's character is what the clause is done to."""
    if word.text.lower() in ("me", "меня"):
        return "preposition" not in last.means or last.text.lower() in ("at", "в", "на")
    if word.text.lower() == "мне":
        return "attack" in last.means or last.text.lower() in _BEFALLS
    declined = not word.plain if is_russian(word.text) else not word.text.endswith("s")
    return "self" in word.names and declined and (is_verb(last) or "preposition" in last.means)
