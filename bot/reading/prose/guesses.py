"""What a fight post may still mean, where it states no move in so many words."""

import re
from collections.abc import Iterable, Mapping

from bot.reading.morphology import form_of
from bot.reading.names import is_called
from bot.reading.prose.clauses import Scene, narration, sentences, spoken_of
from bot.reading.prose.deeds import Deed, likely_ability
from bot.reading.prose.faces import die_in
from bot.reading.prose.lexicon import meanings
from bot.reading.text import pattern
from engine.orders import Intent

MOST_WORDS = 60  # that are tried against every enemy
_MEANS_TO = "буд|стан|собира|хоч|хот|намерен|жела"
_HOLDS_FIRE = pattern(
    r"\b(?:не|don'?t|doesn'?t|won'?t|(?:do|does|will) not|stops?|holds?) "
    rf"(?:(?:{_MEANS_TO})\w* (?:\w+ )?)?"
    r"(?:стреля|бь|бей|бить|атак|трога|дер[уеё]|драт|напада|сража|сопротивля|лез\w+ [вк]"
    r"|shoot|attack|fir|fight)\w*"
    rf"|\b(?:стрелять|бить|атаковать|драться|сражаться|нападать) (?:\w+ ){{0,3}}не (?:{_MEANS_TO})\w*"
    r"|\bв (?:драку|бой|схватку) (?:\w+ )?не (?:лез|полез|вступа|ввязыва|су[юеё])\w+"
    r"|\b(?:пропуска(?:ю|ет) ход|(?:skips?|pass(?:es)?) (?:my|his|her) turn)"
    r"|\bstays? out of the fight|\bне высовыва\w+|\bоставля\w+ (?:\w+ )?в покое|\bleaves? (?:\w+ ){1,2}alone"
    r"|\b(?:опуска(?:ю|ет)|lowers? (?:his|her|my|the)) "
    r"(?:оружие|ствол|пистолет|револьвер|автомат|винтовку|обрез|ружь[её]|gun|weapon|pistol|rifle)(?=\.|$)"
    r"|\b(?:бь[ею]т|лупит|атакует|удар\w*)\b[^.!?]{0,40} не отвеча\w+"
)
_WIDE = pattern(
    r"\b(?:(?:стрел|выстрел|пал|очеред)\w* (?:\w+ ){0,2}"
    r"(?:в воздух|в небо|в потолок|по (?:кол[её]сам|шинам)|(?:над|поверх) голов\w*)"
    r"|в воздух стрел\w+|предупредительн\w+|warning shot"
    r"|(?:shoot|fire)s? (?:\w+ ){0,2}(?:in(?:to)? the air|over \S+ heads?|(?:at|out) the t[iy]res))"
)
_LOWERS = pattern(r"\b(?:опуска|убира)(?:ю|ет)\b|\b(?:lowers?|holsters?)\b")
_OPEN_SPEECH = re.compile(r"(?:\s*|[^—–]*[.!?…:] )[—–][^—–]*")
_NEXT_SENTENCE = re.compile(r"(?<=[.!?…]) (?=(\w+) (\w+))")
_EXCEPT = pattern(r"\b(?:кроме|except|(?:everyone|everybody|all|anyone) but) (?:for )?([^.,!?;]+)")
_SHIELDS = pattern(r"\b(?:заслоня|закрыва|прикрыва)(?:ю|ет) собой (\w+(?: (?!и\b|от\b)\w+)?)")
_TAKES_UP = pattern(
    r"\b(?:(?:доста|выхватыва|вытаскива|подбира|поднима|хвата|забира)(?:ю|[её]т)|бер(?:у|[её]т)"
    r"|draws?|picks? up|grabs?|takes?)((?: \w+){1,3})"
)
_HANDS = pattern(
    r"\b(?:(?:отда|переда)(?:ю|[её]т)|(?:протягива|вруча)(?:ю|ет)|gives?|hands?)((?:[ -]\w+){1,5})"
)
_THROWS = pattern(r"\b(?:(?:кида|броса|швыря|мета)(?:ю|ет)|throws?|lobs?|toss(?:es)?)((?: \w+){1,4})")
_THROWS_IT = pattern(r"\b(\w+) и (?:кида|броса|швыря|мета)(?:ю|ет) (?:его |е[её] )?(?:в|на|под) ")
_THROWS_AT = pattern(r"\b(?:(?:кида|швыря|мета)(?:ю|ет)|throws?|hurls?) (?:\w+ ){0,3}(?:в|at) ")
_AT = pattern(r"^(?:\w+ ){0,3}(?:в|по|in the) \w+(?:\W|$)")
_HIM = pattern(
    r"\b(?:(?:на|в) (?:него|не[её])|по (?:нему|ней)|то(?:го|му) же|him"
    r"|(?:е[гв]о|е[её]|их)(?: снова| опять| ещ[её]|(?=\W*$)))\b"
)
_AGAIN = pattern(
    r"(?:е[гв]о |е[её] )?(?:ещ[её](?: раз\w*)?|снова|опять|(?:same )?again)(?: е[гв]о| е[её])?\W*"
)
_I = pattern(r"\W*(?:(?:я|i)\b.*)?")
_PEACE = pattern(
    r"\bда ну (?:его|е[её]|их)\b|"
    r"\b(?:сда[юёе]|сдава[йт]|пощад|мир(?:ом|а)?\b|переговор(?!ы (?:[оз]а?конч|конч))"
    r"|поговор|(?:бросай|брось)(?:те)? (?:оружие|ствол)"
    r"|(?:брать|взять|нужен) живым|жив(?:ой|ым) нужен"
    r"|договор[иа]|взятк|подкуп|bribe|make a deal"
    r"|мири[тл]|по.хорошему|разнима|(?:умоля|прос|призыва)\w+ (?:\w+ )?(?:останов|прекрат|перест)"
    r"|(?:begs?|pleads?) (?:\w+ ){0,2}to stop|surrender|yield|peace|truce|parley|drop (?:it|your weapon))"
)


def with_speech_closed(text: str, me: str) -> str:
    """The dash that ends speech is often left out: «— Защищайтесь! Бриссак делает выпад», or «И бьёт»."""

    def closed(start: re.Match[str]) -> str:
        goes_on = start[1] == "И" and "attack" in meanings([start[2]], 0)
        acts = (goes_on or is_called(start[1], me)) and "3per" in form_of(start[2]).grammar
        return "\n" if acts else start[0]

    return "\n".join(
        _NEXT_SENTENCE.sub(closed, line) if _OPEN_SPEECH.fullmatch(line) else line
        for line in text.split("\n")
    )


def taken_up(text: str) -> list[str]:
    """The words that may name what the character draws or picks up."""
    return " ".join(_TAKES_UP.findall(narration(text))).split()


def handed_over(text: str) -> list[list[str]]:
    """For each thing that the character gives, the words that may name it and its new owner."""
    return [words.split() for words in _HANDS.findall(narration(text))]


def thrown(text: str) -> list[str]:
    """What follows the verb, or in «поджигает динамит и кидает в него» what comes before it."""
    told = narration(text)
    return " ".join([*_THROWS.findall(told), *_THROWS_IT.findall(told)]).split()


def by_calling(text: str, callings: Mapping[str, Iterable[str]]) -> tuple[str, ...]:
    """Those whom the post speaks of by one of their clichés or traits, as «главаря» or "the sniper"."""
    words = re.findall(r"[^\W\d]{4,}", narration(text))[:MOST_WORDS]
    return tuple(
        who for who, own in callings.items() if any(is_called(word, name) for name in own for word in words)
    )


def holds_fire(text: str) -> bool:
    return bool(_HOLDS_FIRE.search(text))


def says_him(text: str) -> bool:
    return bool(_HIM.search(narration(text)))


def says_again(text: str) -> bool:
    return bool(_AGAIN.fullmatch(text.strip()))


def aims_wide(text: str) -> bool:
    return bool(_WIDE.search(text))


def exceptions(text: str) -> str:
    """The last two words of "at everyone except the boy", and whomever the character shields."""
    told = narration(text)
    return ". ".join([*_EXCEPT.findall(told), *_SHIELDS.findall(told)])


def refusals(text: str) -> str:
    """The clauses in which somebody will not attack."""
    return ". ".join(filter(holds_fire, re.split(r"[.,!?;]", narration(text))))


def is_peaceful(text: str) -> bool:
    return holds_fire(text) or aims_wide(text) or bool(_PEACE.search(text))


def seeks_peace(text: str, scene: Scene) -> bool:
    """By deed: «Сдавайтесь!» is as often shouted over a blow."""
    return bool(_PEACE.search(narration(text))) or says(text, scene, "heal")


def says(text: str, scene: Scene, meaning: str) -> bool:
    return any(meaning in word.means for each in sentences(text, scene) for clause in each for word in clause)


def ceases_fire(text: str, scene: Scene) -> bool:
    """Whether the author plainly attacks nobody: by saying so, or by lowering their weapon."""
    told = narration(text)
    refusal = _HOLDS_FIRE.search(told) or (bool(_PEACE.search(text)) and _LOWERS.search(told))
    some_only = len(scene.enemies) > 1 and spoken_of(refusals(text), scene, "enemy")
    return bool(refusal and _holds_back(refusal, scene) and not some_only)


def spares(text: str, scene: Scene, target: str | None) -> bool:
    """Whether a post is peaceful towards this enemy, and not only towards another."""
    refusals = [each for each in re.split(r"[.,!?;]", text) if holds_fire(each)]
    if not (refusals or aims_wide(text)) and says(text, scene, "attack"):
        return False  # «— Сдавайтесь! — и колет его в руку»
    spared = [spoken_of(each, scene, "enemy") for each in refusals]
    others_only = spared and all(some and target not in some for some in spared)
    return is_peaceful(text) and not (others_only and not _PEACE.search(text))


def guess(text: str, scene: Scene, by_cliche: Iterable[str] = ()) -> Deed | None:
    """A post that speaks of one enemy is often an attack on them, in words that the lists lack.

    Whoever will not fight may want only to defend, unless they turn from one enemy to another.
    """
    narrated = narration(text)
    foes = spoken_of(narrated, scene, "enemy")
    refusal = _HOLDS_FIRE.search(narrated)
    if refusal and len(instead := spoken_of(_but(refusal), scene, "enemy")) == 1 and not _PEACE.search(text):
        return Deed(Intent("attack", min(instead), likely=likely_ability(_but(refusal), scene)), sure=False)
    if "defend" in scene.moves and len(foes) < 2 and holds_fire(text):
        return Deed(Intent("defend"), sure=bool(refusal and _holds_back(refusal, scene)))
    friends = spoken_of(narrated, scene, "ally")
    if "support" in scene.moves and len(friends) == 1 and not foes and (die := die_in(text)):
        return Deed(Intent("support", min(friends), die=die), sure=False)
    words = (word for each in sentences(text, scene) for clause in each for word in clause)
    if not (foes or friends) and any("body" in word.means for word in words) and _AT.search(narrated):
        foes = set(scene.enemies)  # «ещё раз в челюсть!»
    throws = _THROWS_AT.search(narrated)  # «кидаю в него ведро»
    if not foes and (throws or not friends):
        # In Risus, to use a cliché on somebody is to attack them, though it be with a tantrum.
        acts = throws or ("defend" in scene.moves and spoken_of(narrated, scene, "ability"))
        foes = set(by_cliche) or (set(scene.enemies) if acts and not friends else set())
    tends = says(text, scene, "heal") and not spoken_of(narrated, scene, "enemy")
    if len(foes) != 1 or tends or is_peaceful(text) or foes & spoken_of(exceptions(text), scene, "enemy"):
        return None
    return Deed(Intent("attack", min(foes), likely=likely_ability(text, scene)), sure=False)


def _but(refusal: re.Match[str]) -> str:
    """What the character does instead."""
    return re.split(r"(?i), (?:а|но|он|она|but|he|she) |$", refusal.string[refusal.end() :], maxsplit=1)[1]


def _holds_back(refusal: re.Match[str], scene: Scene) -> bool:
    """Whether it is plainly the author who will not attack, and no other blow follows."""
    before, after = refusal.string[: refusal.start()], refusal.string[refusal.end() :]
    # A Russian verb says by its own form who it is that refuses.
    in_person = any({"VERB", "1per", "sing"} <= form_of(word).grammar for word in refusal[0].split())
    others = spoken_of(before, scene, "enemy") or spoken_of(before, scene, "ally")
    # In «Зинка прячется за Прохора и не высовывается» both verbs are hers.
    one_clause = re.fullmatch(r"(\S+) [^,.!?;:—]* (?:и|and) ", before)
    in_person |= bool(one_clause and spoken_of(one_clause[1], scene, "self"))
    own = in_person or (not others and (_I.fullmatch(before) or spoken_of(before, scene, "self")))
    words = (word for each in sentences(after, scene, hedged=True) for clause in each for word in clause)
    later = "".join(re.split(r"[.!?]", after, maxsplit=1)[1:])
    later = re.sub(r"(?i)\b(?:пока|while) [^.!?]*", "", later)  # what somebody else does meanwhile
    instead = spoken_of(f"{_but(refusal)} {later}", scene, "enemy")
    return bool(own) and not instead and not any("attack" in word.means for word in words)
