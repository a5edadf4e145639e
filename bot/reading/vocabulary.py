"""What a thing is, going by the common words in its name. The GM can always say otherwise."""

import re
from collections.abc import Mapping
from typing import TypeVar

from bot.reading.text import pattern
from engine.items import ItemKind, School

T = TypeVar("T")

_ENDING = r"(?:e?s|[аяуюеыиоьй]|ов|ев|ей|ой|ом|ами|ок|ек|ья|ье)?"


def _nouns(stems: str) -> re.Pattern[str]:
    return pattern(rf"\b(?:{'|'.join(stems.replace('_', '[ -]?') for stems in stems.split())}){_ENDING}\b")


# Each kind of thing, with its weapon type in RW.
_THINGS: dict[tuple[ItemKind, int], re.Pattern[str]] = {
    ("weapon", 0): _nouns(
        r"weapon melee \w{0,6}sword blade sabre saber rapier scimitar katana cutlass dagger knife knives"
        r" dirk \w{0,6}axe hatchet mace club cudgel \w{0,6}hammer maul flail spear pike lance halberd glaive"
        r" trident \w{0,7}staff whip scythe machete bayonet bat baton crowbar knuckles lightsaber chainsaw"
        r" оружи меч клин клинк сабл шпаг рапир ятаган катан палаш шашк кинжал нож кортик стилет топор"
        r" топорик секир булав дубин дубинк палиц молот кистен цеп коп пик алебард глеф трезубец посох кнут"
        r" хлыст кос мачете штык бит лом кастет тесак монтировк бензопил"
    ),
    ("weapon", 1): _nouns(
        r"pistol handgun gun revolver colt glock blaster shotgun sawn_off sling dart javelin throwing_knife"
        r" throwing_knives browning beretta luger derringer"
        r" пистолет пистол револьвер наган кольт маузер пм тт апс стечкин бластер дробовик двустволк"
        r" обрез пращ дротик браунинг вальтер глок беретт парабеллум люгер макаров дерринджер"
    ),
    ("weapon", 2): _nouns(
        r"automatic machine_gun submachine_gun tommy_gun smg assault_rifle uzi ak akm m16 m4 bow shortbow"
        r" crossbow thompson"
        r" автомат пулемет пистолет_пулемет штурмовая_винтовк калаш ак акм ппш узи лук арбалет"
        r" акс аксу рпк рпд пкм пк печенег ппс ппд мп40 мп5 абакан ксюх томпсон томми_ган шмайсер"
    ),
    ("weapon", 3): _nouns(
        r"rifle sniper carbine musket longbow winchester"
        r" винтовк берданк мосинк снайперк карабин руж мушкет свд трехлинейк длинный_лук винчестер винторез"
        r" скс свт всс сайг штуцер"
    ),
    ("armour", 0): _nouns(
        r"armou?r mail chainmail hauberk plate platemail breastplate cuirass brigandine gambeson jerkin"
        r" leathers vest kevlar flak jacket helm helmet exoskeleton"
        r" брон доспех кольчуг лат кирас панцир бригантин нагрудник стеганк кожанк куртк бронежилет броник"
        r" жилет шлем каск бронекостюм экзоскелет"
    ),
    ("shield", 0): _nouns(r"shield buckler targe pavise щит баклер тарч"),
    ("gear", 0): _nouns(
        r"gear ring amulet talisman charm pendant necklace medallion brooch bracelet crown circlet cloak"
        r" cape robe belt boot glove gauntlet hat mask wand rod orb scroll tome book potion elixir gem stone"
        r" idol relic banner lute kit medkit arrow bolt bullet ammo cartridge oil"
        r" снаряжени предмет вещ кольц колец перстен амулет талисман оберег кулон ожерел медальон брош"
        r" браслет корон плащ накидк манти пояс сапог перчатк шляп маск жезл палочк сфер свит свитк том книг"
        r" зел эликсир камен идол реликви знам лютн аптечк стрел болт патрон масл"
    ),
}
_SCHOOLS: dict[School, re.Pattern[str]] = {
    "fire": pattern(r"\b(?:fire|fiery|flam|burn|ember|inferno|огн|огон|плам|жар\b|фа[йе]е?рбол)"),
    "lightning": pattern(r"\b(?:lightning|thunder|storm|shock|spark|молни|гром|гроз|электр|искр)"),
    "cold": pattern(r"\b(?:cold|ice|icy|frost|freez|snow|winter|холод|лед|льд|мороз|стуж|снег|снеж)"),
    "illusion": pattern(r"\b(?:illus|light\b|mirage|invisib|glamour|иллюз|свет|мираж|невидим|морок)"),
    "holy": pattern(
        r"\b(?:holy|heal|cur(?:e|ing)\b|bless|sacred|divine|свят|свящ|исцел|лечен|целеб|благосл)"
    ),
    "dark": pattern(
        r"\b(?:dark|shadow|death|dead|necro|poison|venom|curses|mind|тьм|темн|тен[ьие]|смерт|мертв|некро"
        r"|яд(?:а|ов)?\b|проклятий|разум)"
    ),
}
_MONEY = {
    "gold": r"gold(?: coins?| pieces?)?|gp",
    "silver": r"silver(?: coins?| pieces?)?|sp",
    "copper": r"coppers?(?: coins?| pieces?)?|cp",
    "coins": r"coins?",
    "credits": r"credits?",
    "dollars": r"dollars?",
    "золото": r"золот(?:о|а|ой|ая|ую|ые|ых)(?: монет[аыу]?)?|зм",
    "серебро": r"серебр(?:о|а|ян(?:ый|ая|ую|ые|ых))(?: монет[аыу]?)?",
    "медь": r"мед(?:ь|и|як(?:а|и|ов)?|н(?:ый|ая|ую|ые|ых))(?: монет[аыу]?)?",
    "монеты": r"монет[аыу]?",
    "кредиты": r"кредит(?:а|ы|ов)?",
    "рубли": r"руб(?:ль|ля|ли|лей)?",
    "патроны": r"патрон(?:а|ы|ов)?",
    "стрелы": r"стрел[аыу]?",
    "arrows": r"arrows?",
}
_PILES = {name: pattern(forms) for name, forms in _MONEY.items()}
_CHARGE = pattern(r"\b(?:толов|тротилов|динамитн|дымов)\w+ шаш")  # and no sabre
_REMEDY = pattern(
    r"\b(?:med ?kit|first[ -]aid|bandage|healing|health potion|аптечк|бинт|лечени|лечебн|исцелени|целебн)"
)


def thing(name: str) -> tuple[ItemKind, int] | None:
    """The kind, and the weapon type, that the name's main noun has."""
    return None if _CHARGE.search(name) else _by_main_word(re.split(r"(?i) of ", name)[0], _THINGS)


def thing_named(word: str) -> tuple[ItemKind, int] | None:
    return next((meaning for meaning, words in _THINGS.items() if words.fullmatch(word)), None)


def school(words: str) -> School | None:
    return _by_main_word(words, _SCHOOLS)


def pile(name: str) -> str | None:
    """One name for money or ammunition in all its forms, so that 1 золотой and 5 золотых add up."""
    return next((pile for pile, forms in _PILES.items() if forms.fullmatch(name)), None)


def is_remedy(name: str) -> bool:
    return bool(_REMEDY.search(name))


def _by_main_word(name: str, meanings: Mapping[T, re.Pattern[str]]) -> T | None:
    """English puts the main word last (shield amulet), and Russian first (амулет щита)."""
    found = [
        (-word.end() if word[0].isascii() else word.start(), -len(word[0]), meaning)
        for meaning, words in meanings.items()
        for word in words.finditer(name)
    ]
    return min(found, key=lambda place: place[:2])[2] if found else None
