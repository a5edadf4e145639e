"""What the author of a post says that their character does."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from bot.reading.names import is_called
from bot.reading.prose.clauses import SCOFF, Scene, narration, sentences, spoken_of
from bot.reading.prose.faces import die_in
from bot.reading.prose.pumps import PLUS, PUMP, pump_in
from bot.reading.prose.steps import advances, step_in
from bot.reading.prose.subjects import Part, names_its_author, parts_of
from bot.reading.text import pattern
from engine.names import fold
from engine.orders import Intent

KINDS = ("use", "support", "attack", "flee", "cover")  # of several in a post, the first is offered
ROOT = 4  # letters
TERSE, AMENDMENT, ANSWER = 5, 8, 3  # words
_TAKEN_BACK = pattern(
    r"^\W*(?:(?:ой|а|хотя|oh|oops|wait|actually)(?:\W+стоп)?\W+(?:нет\b|no\b|не[,.!])|(?:нет|неа?|no|nah|стоп)[,.!]|отмена\b)"
    rf"|^\W*(?:я )?остаюсь\W*$|\b(?:передумал\w?|scratch that|never ?mind|changed? my mind)\b|{SCOFF}"
)
_ON_SECOND_THOUGHTS = pattern(
    r"[.!…] (?:нет,? (?:стоп|лучше)|(?:хотя|а),? нет|no,? wait|wait,? no|actually,? no|scratch that)\b[,.!]*"
)
_RATHER = pattern(rf"{_TAKEN_BACK.pattern}|\b(?:лучше|точнее|вернее|rather|instead|actually)\b")


class Deed(NamedTuple):
    intent: Intent
    sure: bool  # otherwise it is only a guess, to be offered and never followed


def read_deed(text: str, scene: Scene, kind: str | None = None) -> Deed | None:
    """With the `kind` known, as after a command, only its particulars are read."""
    if kind is None and len(thoughts := _ON_SECOND_THOUGHTS.split(narration(text))) > 1:
        text = thoughts[-1]
    post = _Post(text, scene, commanded=kind is not None)
    if kind:
        return Deed(post.intent(kind, post.everything(), named=True), sure=True)
    step = step_in(post.own) if scene.zones else None
    # To fall back to another zone is not to leave the fight.
    kinds = [each for each in KINDS if each in scene.moves and not (step and each == "flee")]
    stated = {each: parts for each in kinds if (parts := post.stating(each))}
    step = step if step and step.zone in scene.zones else None
    if step and not stated:
        return Deed(Intent("move", zone=step.zone), step.sure)
    # In «Пуля сносит зеркало. Искра перебегает вперёд», the blow is only scenery.
    scenery = list(stated) == ["attack"] and post.is_scenery(stated["attack"])
    if scene.ahead is not None and (scenery or not stated) and advances(post.own):
        return Deed(Intent("move", zone=scene.ahead), sure=False)
    if scene.ahead is not None and list(stated) == ["cover"] and not step and advances(post.own):
        return Deed(Intent("cover", cover=True, zone=scene.ahead), sure=True)
    if "defend" in scene.moves and not stated and (post.defends() or post.hides()):
        return Deed(post.intent("defend", post.own), sure=post.hides() or not post.hinting("flee"))
    picks = "enter" if scene.entering else "switch" if "switch" in scene.moves and post.switches() else None
    if picks and not stated and (picked := post.picking(picks)):
        return picked
    if "attack" in stated and not _named(stated["attack"], "enemy") and stated.keys() & {"use", "support"}:
        del stated["attack"]  # the jab of a needle, or covering fire
    if len(stated) > 1:
        stated.pop("cover", None)
    guessed = stated or {each: parts for each in kinds if (parts := post.hinting(each))}
    if not guessed:
        return None
    if list(stated) == ["attack"] and post.is_vague(stated["attack"]):
        guessed = {each: parts for each in kinds if (parts := post.hinting(each))} | stated
    kind = min(guessed, key=KINDS.index)
    intent = post.intent(kind, guessed[kind])
    if "support" in scene.moves and kind in ("attack", "support"):
        intent = replace(intent, die=die_in(text))
    if step and step.sure and kind != "use":
        intent = replace(intent, zone=step.zone)
    elif kind == "attack" and scene.exposed:  # a log to shoot from is scenery, and no reason to walk off
        intent = replace(intent, cover=False)
    if intent.target is None and (addressed := post.addressed(kind, guessed[kind])):
        return Deed(replace(intent, target=addressed), sure=False)
    return Deed(intent, list(stated) == [kind] and not post.casts_doubt(intent, guessed[kind]))


def read_amendment(text: str, scene: Scene, earlier: Intent) -> Intent | None:
    """A few words that finish or correct a move already stated: «трусом, конечно», "no, the goblin"."""
    if len(text.split()) > AMENDMENT or "?" in text:
        return None
    post = _Post(text, scene, commanded=True)
    if any(post.stating(kind) for kind in KINDS):
        return None
    said, corrects = post.intent(earlier.kind, post.everything(), named=True), _RATHER.search(text)
    says_which = said.target in earlier.among and len(text.split()) <= ANSWER
    target = said.target if (corrects or says_which) and earlier.kind in ("attack", "support") else None
    ability = (
        said.ability or said.likely if corrects else said.ability if len(text.split()) <= ANSWER else None
    )
    amended = replace(
        earlier,
        target=target or earlier.target,
        among=() if target else earlier.among,
        ability=ability or earlier.ability,
        pump=earlier.pump if said.pump is None else said.pump,
    )
    return amended if amended != earlier else None


def likely_ability(text: str, scene: Scene) -> str | None:
    return _Post(text, scene, commanded=False).likely_ability()


def has_second_thoughts(text: str) -> bool:
    return bool(_RATHER.search(narration(text)))


def takes_it_back(text: str) -> bool:
    return bool(_TAKEN_BACK.search(narration(text)))


def is_wordy(text: str, scene: Scene) -> bool:
    """Whether a command's text is plain words round names that are known, and so can be read as a post is.

    A stray number, an ally or a capital that names nobody may each change what was meant.
    """
    words = [
        word
        for each in sentences(PUMP.sub(" ", text), scene, hedged=True)
        for clause in each
        for word in clause
    ]
    strange = [
        w for at, w in enumerate(words) if not w.names and (not w.text.isalpha() or (at and w.text.istitle()))
    ]
    known = any(
        word.names.keys() & {"enemy", "item", "wand", "weapon", "ability"} or word.means for word in words
    )
    friendly = any(word.names.keys() == {"ally"} for word in words) and not any(
        "item" in w.names for w in words
    )
    gone = any(word.names.get("enemy") == set() or "never" in word.means for word in words)
    return known and not (friendly or gone or [word for word in strange if word.text != "I"])


def _plus_in(text: str, scene: Scene) -> int | None:
    """A bare +2 is a pump after a cliché, or at the very end; but not a sword's."""
    for plus in PLUS.finditer(text):
        placed = plus["last"] is not None or spoken_of(plus[1], scene, "ability")
        if placed and not spoken_of(plus[1], scene, "weapon"):
            return int(plus[2])
    return None


def _named(parts: Iterable[Part], role: str) -> set[str]:
    return {key for part in parts for word in part.words for key in word.names.get(role, ())}


def _runs_up_to(part: Part) -> bool:
    """To run to an ally or a cart, or at an enemy, is to stay in the fight. To run to the door is not."""
    words = [fold(word.text) for word in part.words]
    leaves = part.has("away") or any(word.startswith("двер") for word in words)
    charges = {"на", "at"} & {*words} and _named([part], "enemy")
    return bool(part.verbs("run") and (_named([part], "ally") or charges or ("к" in words and not leaves)))


def _strikes_a_friend(part: Part) -> bool:
    """«Кусаю Вику» is for the GM, and no attack on whichever enemy is left."""
    return any(
        "attack" in verb.means and whom.names.keys() == {"ally"} for verb, whom in pairwise(part.words)
    )


def _only(keys: set[str]) -> str | None:
    return next(iter(keys)) if len(keys) == 1 else None


class _Post:
    def __init__(self, text: str, scene: Scene, *, commanded: bool) -> None:
        self._text, self._scene = text, scene
        self._heard = list(sentences(text, scene))
        self._parts = list(parts_of(self._heard))
        # With what is denied left in.
        self._whole = [Part(clause, 0) for sentence in self._heard for clause in sentence]
        self.own = [part for part in self._parts if part.own]
        self._open = [part for part in self._parts if not part.others]  # nobody else is said to do these
        self._speaks = narration(text).split() != text.split()  # to someone, who may be the patient
        self._terse = len(text.split()) <= TERSE
        self._hedged = "?" not in text and len(self._heard) < len(list(sentences(text, scene, hedged=True)))
        self._pump = pump_in(
            " ".join(w.text for sentence in self._heard for clause in sentence for w in clause)
        )
        if self._pump is None and commanded:  # elsewhere +1 may be a sword's
            self._pump = pump_in(text)
        if self._pump is None and "support" not in scene.moves and not self._hedged:
            self._pump = _plus_in(text, scene)
        self._rolls = bool(self._pump or self._ability(named=False))
        self._has_a_purpose = any(part.has("purpose", "support") for part in self._whole)
        self._armed = self._holds_a_weapon(self._open)
        # «Целится, но не стреляет»: a weapon that is only pointed is no attack then.
        self._holds_fire = any(
            p.has("never") and p.has("attack") and not _named([p], "enemy") for p in self._whole
        )
        self._negated = _named((part for part in self._whole if part.has("never")), "enemy")

    def everything(self) -> list[Part]:
        """Take all of it for the author's doing, as after a command."""
        self.own = self._open = self._parts
        return self._parts

    def stating(self, kind: str) -> list[Part]:
        """The clauses that say so in as many words."""
        if kind == "attack":
            return [part for part in self.own if self._attacks(part)]
        if kind == "flee":
            return [
                p
                for p in self.own
                if (p.verbs("flee") and not p.has("step")) or (p.verbs("run") and self._says(p, "away"))
            ]
        if kind == "use":
            return [part for part in self.own if self._uses(part)]
        if kind == "support":
            return [
                p for p in self.own if p.verbs("support") and not p.has("cover") and not _named([p], "enemy")
            ]
        return [part for part in self.own if part.has(kind)]

    def hinting(self, kind: str) -> list[Part]:
        """Those that look as if they might."""
        doing = [part for part in self._open if not part.has("calm")]
        foes, friends = _named(doing, "enemy"), _named(self._whole, "ally")
        if kind == "use":
            found = [p for p in self._open if _named([p], "item") or p.has("remedy", "heal")]
            found = found or [p for p in self._parts if _named([p], "item") and p.verbs("use")]
            return found if self._scene.usable else []
        if kind == "support":
            helps = any(part.has("support") for part in self._whole)
            meant = (friends or self._speaks) and helps
            return self._whole if meant or (friends and self._has_a_purpose and not foes) else []
        if kind == "attack":
            violent = [
                p
                for p in doing
                if _named([p], "enemy")
                or ((p.verbs("attack") or self._holds_a_weapon([p])) and not _strikes_a_friend(p))
            ]
            if not violent and _named(self._parts, "weapon") and _named(self._parts, "enemy"):
                violent = self._parts  # "Orc A gets both barrels of my shotgun"
            aimed = any(part.verbs("attack") and part.has("foe") for part in doing)
            leaving = self.hinting("flee") and not (
                aimed or foes or self._rolls or _named(self._parts, "weapon")
            )
            refuses = any(part.has("never") and part.has("attack") for part in self._whole)
            tends = any(part.verbs("heal") for part in self.own) and not (foes or aimed)
            return (
                []
                if leaving or tends or (refuses and not self._armed and not self._rolls)
                else violent or (self._open if self._rolls else [])
            )
        if kind == "flee":
            elsewhere = (part for part in self._open if not (part.has("forward") or _runs_up_to(part)))
            if any(part.verbs("heal") for part in self.own):  # «рвёт пакет и перевязывает»
                return [part for part in elsewhere if part.verbs("flee")]
            return [part for part in elsewhere if part.verbs("flee", "run") or part.has("away")]
        return [part for part in self._open if part.has("behind", "cover")]

    def intent(self, kind: str, parts: list[Part], *, named: bool = False) -> Intent:
        ability = self._ability(named=named)
        if kind == "attack":
            wand, cover = _only(_named(self._open, "wand")), bool(self.stating("cover"))
            covers = cover and "cover" in self._scene.moves
            target, spoken = self._enemy(parts), _named(parts, "enemy")
            among = tuple(sorted(spoken)) if not target and len(spoken) < len(self._scene.enemies) else ()
            return Intent(kind, target, ability, wand, self._pump, covers, self.likely_ability(), among)
        if kind == "use":
            things = _named(parts, "item") or _named(self._open, "item") or set(self._scene.usable)
            return Intent(kind, self._patient(parts), item=_only(things))
        ally = (
            _only(_named(parts, "ally")) or _only(_named(self._whole, "ally")) if kind == "support" else None
        )
        return Intent(kind, ally, ability, pump=self._pump, cover=kind == "cover")

    def defends(self) -> bool:
        """In a longer post, "defends himself" is often only the start of a blow."""
        return any(part.has("defend") or (self._terse and part.has("guard")) for part in self.own)

    def hides(self) -> bool:
        """And says no more than that. A refusal to fight is for `guesses`."""
        # An umbrella that is held up may be the name of a cliché too, and is no blow for that.
        strikes = self._pump or any(p.verbs("attack") or _named([p], "enemy") for p in self.hinting("attack"))
        leaves = any(p.has("away") or not p.has("step") for p in self.hinting("flee"))
        more = strikes or leaves or any(p.has("never") for p in self._whole)
        return bool(self.stating("cover")) and not more

    def switches(self) -> bool:
        return any(part.has("switch") for part in self.own)

    def picking(self, kind: str) -> Deed | None:
        """A trait, as in «вступаю как солдат» or "I switch to Scout"."""
        ability = self._ability(named=True)
        sure = self._terse or bool(self._ability(named=False))
        return Deed(Intent(kind, ability=ability), sure or kind == "switch") if ability else None

    def addressed(self, kind: str, parts: list[Part]) -> str | None:
        """The one whom the character speaks to, where the story names nobody."""
        role = {"attack": "enemy", "support": "ally", "use": "ally"}.get(kind)
        if not role or not self._speaks or _named(self._whole, role):
            return None
        if kind == "use" and any(part.has("own", "drink") for part in parts):
            return None
        return _only(spoken_of(self._text, self._scene, role))

    def is_vague(self, attack: list[Part]) -> bool:
        return not (_named(attack, "enemy") or self._rolls or any(map(self._takes_aim, attack)))

    def is_scenery(self, attack: list[Part]) -> bool:
        """A blow at nobody, in a sentence that comes before the character is spoken of."""
        first = min((part.sentence for part in self.own if names_its_author(part)), default=0)
        return self.is_vague(attack) and all(part.sentence < first for part in attack)

    def _takes_aim(self, blow: Part) -> bool:
        """As in «целится в монаха и стреляет» or «хватает его за бороду и швыряет»."""
        near = (part for part in self.own if part.sentence == blow.sentence)
        return bool(_named((part for part in near if part.verbs("carry", "seize")), "enemy"))

    def casts_doubt(self, intent: Intent, parts: list[Part]) -> bool:
        """Whether something else in the post may change what those clauses mean."""
        if intent.kind == "attack":
            gone = any(word.names.get("enemy") == set() for part in parts for word in part.words)
            owned = self._terse or self._armed or any(map(names_its_author, parts))
            borrowed = intent.target and len(self._scene.enemies) > 1 and not _named(self.own, "enemy")
            gone |= bool(borrowed) and not any(part.has("it") for part in parts)
            helps = "support" in self._scene.moves and _named(self._whole, "ally") and self._has_a_purpose
            return (
                gone
                or bool(helps)
                or (self.is_vague(parts) and (self._hedged or not owned or bool(_named(self.own, "ally"))))
            )
        if intent.kind == "use":
            unowned = any(p.has("heal") for p in parts) and not any(p.has("own") for p in parts)
            for_another = self._is_for_someone(parts) or (unowned and self._speaks)
            return intent.item is None or (for_another and not _named(parts, "ally"))
        if intent.kind == "support":
            return not _named(parts, "ally")
        return bool(
            self._hedged
            or self.hinting("use")
            or _named(self.own, "enemy")
            or (intent.cover and self._pump)
            or (intent.kind == "flee" and (self._armed or any(part.has("guard") for part in self.own)))
        )

    def _says(self, part: Part, meaning: str) -> bool:
        return any(meaning in word.means for clause in self._heard[part.sentence] for word in clause)

    @staticmethod
    def _holds_a_weapon(parts: list[Part]) -> bool:
        return any(part.has("weapon") for part in parts) or bool(
            _named(parts, "weapon") or _named(parts, "wand")
        )

    def _attacks(self, part: Part) -> bool:
        enemy = _named([part], "enemy")
        if part.verbs("attack"):
            # With no enemy named, someone may only be biting their lip.
            verb = next(at for at, word in enumerate(part.words) if "attack" in word.means)
            at_someone = (
                Part(part.words[verb:], 0).has("it", "foe") or self._armed or self._terse or self._rolls
            )
            return bool(enemy) or (
                (at_someone or self._takes_aim(part))
                and not _named([part], "ally")
                and not part.has("own", "remedy")
            )
        if enemy and part.has("dealt") and self._holds_a_weapon([part]):
            return True
        if not enemy or part.has("calm") or self._holds_fire:
            return False
        return (
            self._rolls
            or (part.verbs("carry") and (self._armed or part.has("body")))
            or (self._holds_a_weapon([part]) and part.has("body", "towards"))
        )

    def _uses(self, part: Part) -> bool:
        if not self._scene.usable or _named([part], "enemy"):
            return False
        near = [each for each in self.own if each.sentence == part.sentence]
        thing = _named([part], "item") or part.has("remedy") or (part.has("it") and _named(near, "item"))
        return part.verbs("heal") or bool(part.verbs("use") and thing)

    def _patient(self, parts: list[Part]) -> str | None:
        """None is the author's own character."""
        if enemy := _only(_named(parts, "enemy")):
            return enemy
        near = _named(parts, "ally")
        if not near and any(part.has("own") for part in parts):
            return None
        return _only(
            near
            or _named(self.own, "ally")
            or _named(self._parts if self._is_for_someone(parts) else (), "ally")
        )

    def _is_for_someone(self, parts: list[Part]) -> bool:
        """As in "I open the kit and patch him up"."""
        near = [each for each in self.own if each.sentence in {part.sentence for part in parts}]
        others = ("him", "ему", "ей", *(("his", "her") if any(part.has("i") for part in near) else ()))
        for_him = any(word.text.lower() in others for part in near for word in part.words)
        for_him |= any(w.text.endswith(("'s", "’s")) and not w.names for part in parts for w in part.words)
        for_him |= any(
            w.text.istitle() and not (w.names or w.means) for part in parts for w in part.words[1:]
        )
        return (for_him or any(part.has("them") for part in parts)) and not any(p.has("own") for p in parts)

    def _enemy(self, parts: list[Part]) -> str | None:
        """None if the post does not say which."""
        if len(self._scene.enemies) == 1:
            return next(iter(self._scene.enemies))
        numbers = {part.sentence for part in parts}
        last = [part for part in parts if _named([part], "enemy")][-1:]
        for near in (last, [part for part in self.own if part.sentence in numbers]):
            if keys := _named(near, "enemy"):
                return _only(keys)
        if keys := _named(self.own, "enemy") - self._negated:
            return _only(keys)
        # "Orc B is laughing. I hit him": the one enemy that the post has spoken of.
        for near in (self._parts, self._whole if any(part.has("it") for part in parts) else []):
            if keys := _named(near, "enemy") - self._negated:
                return _only(keys)
        return None

    def likely_ability(self) -> str | None:
        """One that the post speaks of, or that shares a root with it: «кулаком», and «Кулачный боец»."""
        # «Поручик» is only his name, even if he is «отставной поручик» too.
        text = re.sub(r"\w+", lambda word: "" if is_called(word[0], self._scene.me) else word[0], self._text)
        if named := _only(spoken_of(text, self._scene, "ability")):
            return named  # «как настоящий пьяница»
        return _only(self._akin(self.own) or self._akin(self._parts))

    def _akin(self, parts: list[Part]) -> set[str]:
        said = (w for part in parts for w in part.words if not w.names.keys() & {"self", "ally", "enemy"})
        said = (w for w in said if "flee" not in w.means)  # «отступаю» is no hint at «Отставной»
        roots = {fold(word.text)[:ROOT] for word in said if len(word.text) > ROOT}
        theirs = " ".join(name for own in self._scene.callings.values() for name in own)
        roots -= {word[:ROOT] for word in fold(theirs).split()}  # «по драконьим очкам» is about the dragon
        return {a for a in self._scene.abilities if roots & {w[:ROOT] for w in fold(a).split()}}

    def _ability(self, *, named: bool) -> str | None:
        """Only where it is said to be what is rolled: "the Viking roars" names nothing."""
        found: set[str] = set()
        for part in self._open:
            bare = all(
                word.names or word.text.isdecimal() or word.means & {"preposition", "rolling", "filler"}
                for word in part.words
            )
            bare |= bool(PUMP.search(" ".join(word.text for word in part.words)))
            for at, word in enumerate(part.words):
                rolled = "ablt" in word.grammar or Part(part.words[max(0, at - 3) : at], 0).has("rolling")
                if named or bare or rolled:
                    found |= word.names.get("ability", set())
        return _only(found)
