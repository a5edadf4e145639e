"""A post as clauses, without its dialogue, and with who and what each word names."""

import itertools
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from bot.reading.morphology import WORD, form_of, is_feminine_of, is_russian, same_word
from bot.reading.names import fold, is_called, ordinal, parts_of, place_of
from bot.reading.prose.lexicon import are_alike, meanings

TYPO = 0.8  # how alike a misspelt name must be
_QUOTED = re.compile(r"«[^«»]*»?|“[^“”]*”?|„[^„“]*“?|\"[^\"\n]*\"?|(?<!\w)['‘][^\n]{1,300}?[,.!?…]['’](?!\w)")
_SPEECH_DASH = re.compile(r"(?:^ *|(?<=[.!?…,:]) +)[—–-]{1,2} *(?=\w)")
# A player's word, not a character's, though no dash has closed the speech before it.
_DECLARATION = re.compile(r"(?<=[.!?…]) +(?=[Аа]такую\b)")
_SENTENCE = re.compile(r"[^.!?…\n]+[.!?…]*")
_PAUSE = re.compile(r"[,;:()\[\]*]| [—–-] ")
# A question typed with no question mark.
_ASKS = re.compile(
    r"(?i)\W*(?:how (?:many|much|far)|(?:can|could|do|does|did|is|are) (?:i|we|you|the|it)|сколько)\b"
)
SCOFF = r"\b[Кк]ак(?:ое|ая|ой) (?:ещ[её] )?(?:бегство|побег|атака|укрытие)\b"  # at a wrong guess
_ASKED_ASIDE = r"\([^()?]{0,80}\?[^()]{0,80}\)"  # it does not make a question of the sentence round it
_SMALL = {"of", "the", "and", "из", "для"}
_SOMEBODYS = {"напарник", "помощник", "подручный", "приятель", "дружок", "телохранитель", "слуга"}
_ALSO_WORDS = {"a", "i", "w", "а", "в", "и", "к", "о", "с", "у"}


@dataclass(frozen=True, slots=True)
class Scene:
    """What the author of a post can name. Fighters go by id."""

    me: str
    allies: Mapping[str, str]
    enemies: Mapping[str, str]
    abilities: Sequence[str] = ()
    weapons: Sequence[str] = ()
    usable: Sequence[str] = ()  # items
    wands: Sequence[str] = ()  # items that strike
    moves: Sequence[str] = ("attack", "flee", "use", "support", "cover")
    zones: Sequence[int] = ()  # those that they are not in
    entering: bool = False  # they have yet to pick what they fight with
    ahead: int | None = None  # the next zone on the way to the nearest enemy
    exposed: bool = False  # their own zone has no cover
    callings: Mapping[str, Collection[str]] = field(
        default_factory=dict
    )  # the enemies' own clichés or traits

    def names(self) -> Iterator[tuple[str, str, str]]:
        """The role, the key and the name."""
        yield "self", "", self.me
        for role, named in (("enemy", self.enemies), ("ally", self.allies)):
            yield from ((role, *each) for each in named.items())
        lists = {"ability": self.abilities, "wand": self.wands, "item": self.usable, "weapon": self.weapons}
        yield from ((role, name, name) for role, listed in lists.items() for name in listed)


@dataclass(slots=True)
class Word:
    text: str
    means: set[str]
    names: dict[str, set[str]] = field(default_factory=dict)  # by role, the keys of those whom it may name
    plain: bool = False  # it is spelled as in a name, and so not declined

    @property
    def grammar(self) -> frozenset[str]:
        return form_of(self.text).grammar


Clause = list[Word]


def narration(text: str) -> str:
    """Dashes open and close speech in turn."""
    told = []
    unquoted = re.sub(r"\0,? *[—–-]?", ". ", _QUOTED.sub("\0", text))
    for line in _DECLARATION.sub("\n", unquoted).splitlines():
        parts = _SPEECH_DASH.split(line)
        told.append(". ".join(parts[::2]))
    return "\n".join(told)


def sentences(text: str, scene: Scene, *, hedged: bool = False) -> Iterator[list[Clause]]:
    """Those that state something: no question, and unless `hedged`, nothing that only might be."""
    namer = _Namer(scene)
    for sentence in _SENTENCE.findall(re.sub(f"{SCOFF}|{_ASKED_ASIDE}", " ", narration(text))):
        clauses = [namer.named(WORD.findall(part)) for part in _PAUSE.split(sentence)]
        if "?" not in sentence and (hedged or not (_ASKS.match(sentence) or any(map(_hedges, clauses)))):
            yield [each for clause in clauses for each in _cut(clause) if each]


def spoken_of(text: str, scene: Scene, role: str) -> set[str]:
    """Everyone of this role whom the text names, in dialogue too."""
    words = _Namer(scene).named(WORD.findall(text))
    return {key for word in words for key in word.names.get(role, ())}


def _hedges(clause: Clause) -> bool:
    """In "as fast as she could", nothing is left that only might be."""
    return any(
        "unsure" in word.means
        and not (word.text == "could" and (not after or after.means & {"joint", "aside", "preposition"}))
        for word, after in itertools.zip_longest(clause, clause[1:])
    )


def _cut(clause: Clause) -> Iterator[Clause]:
    for word, after in itertools.pairwise(clause):
        if word.text == "as" and after.names.keys() & {"ally", "enemy"} and "ability" not in after.names:
            word.means.add("aside")  # "as Brannoc's axe bit"
        if word.text.lower() in ("keep", "keeps", "kept") and after.text.endswith(("ing", "on")):
            word.means.discard("never")  # "keep firing"
        if (word.text, after.text) == ("пока", "не") and clause[0].names:
            word.means.discard("aside")  # «колдуна пока не трогаю»
        if word.means & {"manner", "use"}:
            word.means.discard("never")
    starts = [at for at, word in enumerate(clause) if at and word.means & {"joint", "aside"}]
    return (clause[start:end] for start, end in zip([0, *starts], [*starts, len(clause)], strict=True))


class _Namer:
    def __init__(self, scene: Scene) -> None:
        self._names = [(role, key, *parts_of(name)) for role, key, name in scene.names()]
        self._places = {key: place for role, key, _, place in self._names if role == "enemy" and place}
        self._plain = {fold(word) for _, _, own, _ in self._names for word in own}
        self._callings = scene.callings
        self._known: dict[str, dict[str, set[str]]] = {}

    def named(self, texts: list[str]) -> Clause:
        words = [
            Word(text, meanings(texts, at), self._whom(text), fold(text) in self._plain)
            for at, text in enumerate(texts)
        ]
        for word in words:
            if word.names.keys() & {"self", "enemy", "ally"} and not word.text.islower():
                word.means = set()  # Bolt does not flee
            elif word.names:
                word.means -= {"unsure", "never", "calm"}
        for before, word in itertools.pairwise(words):  # Orc Shaman is no other orc
            shared = {role: keys & before.names.get(role, set()) for role, keys in word.names.items()}
            if any(shared.values()):
                before.names = word.names = {role: keys for role, keys in shared.items() if keys}
                word.plain &= before.plain  # «в капитана Мори»
        for before, word in itertools.pairwise(words):  # «напарника Фомича» is not Фомич
            if not before.names and form_of(before.text).keys & _SOMEBODYS and not word.plain:
                word.names = {role: keys for role, keys in word.names.items() if role != "enemy"}
        for before, word in itertools.pairwise(words):  # «рвёт орка когтями», and not «рвёт когти»
            if "рвать" in form_of(before.text).keys and "enemy" in word.names:
                before.means = {"attack"}
        for at in range(len(words)):
            self._tell_copies_apart(words, at)
        return words

    def _whom(self, text: str) -> dict[str, set[str]]:
        if text not in self._known:
            self._known[text] = (
                self._by(text, same_word) or self._by(text, _misspelt) or self._also_called(text)
            )
        return dict(self._known[text])

    def _also_called(self, text: str) -> dict[str, set[str]]:
        found = self._by(text, are_alike) or self._by(text, is_feminine_of)
        # «Кузнеца» is whoever has that cliché, but the «лопатой» of «Дачник с лопатой» is nobody.
        if "enemy" not in found and "anim" in form_of(text).grammar:
            called = {
                key for key, own in self._callings.items() if any(is_called(text, name) for name in own)
            }
            found |= {"enemy": called} if called else {}
        return next(({role: found[role]} for role in ("enemy", "ally") if role in found), {})

    def _by(self, text: str, alike: Callable[[str, str], bool]) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        # The «по» of «КМС по волейболу» names nothing.
        small = text.lower() in _SMALL | _ALSO_WORDS or (
            text.islower() and "preposition" in meanings([text], 0)
        )
        for role, key, own, _ in () if small else self._names:
            if any(alike(text, word) for word in own):
                found.setdefault(role, set()).add(key)
        return found

    def _tell_copies_apart(self, words: Clause, at: int) -> None:
        """By a letter after the name, an ordinal before it, or either alone."""
        word, after = words[at], words[at + 1 : at + 4]
        name: Word | None
        if place := ordinal(word.text):
            linked = [each for each in after if each.text.lower() not in _SMALL][:1]
            name = next((each for each in linked if "enemy" in each.names), None)
            alone = not after or after[0].text == "one" or bool(after[0].means & {"preposition", "joint"})
            alone |= is_russian(word.text) and bool(after) and "ablt" in after[0].grammar
            alone &= not word.grammar >= {"femn", "nomn"}  # «третья в визор» is a bullet
            if not is_russian(word.text):  # "face first" and "the first into Orc B" count nobody
                alone |= bool(after) and "foe" in after[0].means
                alone &= at > 0 and "filler" in words[at - 1].means
                alone &= not any("enemy" in each.names for each in after)
        else:
            mark = word.text.removesuffix("'s").removesuffix("’s")
            place, name = place_of(mark), words[at - 1] if at and "enemy" in words[at - 1].names else None
            ends = not after or bool(after[0].means & {"preposition", "joint"} or "ability" in after[0].names)
            if name and after and is_russian(mark) and mark.lower() != "в":
                ends |= "ablt" in after[0].grammar  # «орка А топором»
            if mark in _ALSO_WORDS and ((not ends and mark == word.text) or mark == "w"):
                return
            alone = mark.isupper() and mark != "I" and (at > 0 or mark.lower() not in _ALSO_WORDS)
            alone |= at > 0 and not after and mark.isalpha() and "attack" in words[at - 1].means  # "shoot b"
        among = name.names["enemy"] if name else self._places if alone else ()
        if place and any(key in self._places for key in among):
            # A copy that is not standing is nobody.
            word.names, word.means = (
                {"enemy": {key for key in among if self._places.get(key) == place}},
                set(),
            )
            if name:
                whole = name.names  # the words of a longer name share it
                for each in words:
                    each.names = word.names if each.names is whole else each.names


def _misspelt(text: str, name: str) -> bool:
    if text.isascii() and len(text) > 3 and name.lower().startswith(text.lower()):
        return not meanings([text], 0)  # "vamp", but not "fire" for Firebrand
    strange = not form_of(text).known if is_russian(text) else len(text) > 5
    # As they sound: «салавей», «прикащик».
    typed, meant = (re.sub("[зсж]ч", "щ", each.lower().replace("о", "а")) for each in (text, name))
    # The dictionary knows «прикащик», as an old spelling.
    strange |= "щ" in typed and typed.startswith(meant[:-1]) and "щ" not in name
    alike = strange and len(typed) > 4 and typed[:2] == meant[:2] and abs(len(typed) - len(meant)) < 3
    return alike and SequenceMatcher(None, typed, meant).ratio() >= TYPO - 0.1 * is_russian(text)
