import pytest

from bot.reading.items import read_amount, read_item
from engine.items import Granted, Item
from tests.reading.samples import refusal

RISUS = {
    "Sword +2": Item("Sword", "weapon", bonus=2),
    "+2 longsword": Item("longsword", "weapon", bonus=2),
    "Меч+2": Item("Меч", "weapon", bonus=2),
    "Sword (+2)": Item("Sword", "weapon", bonus=2),
    "Ржавый меч −1": Item("Ржавый меч", "weapon", bonus=-1),
    "Frying pan +1": Item("Frying pan", "weapon", bonus=1),
    "Frying pan +1, shield": Item("Frying pan", "shield", bonus=1),
    "Кольчуга +1": Item("Кольчуга", "armour", bonus=1),
    "Leather armour 2": Item("Leather armour", "armour", bonus=2),
    "Шкура +1 броня": Item("Шкура", "armour", bonus=1),
    "Tower shield +2": Item("Tower shield", "shield", bonus=2),
    "Shield amulet +1": Item("Shield amulet", bonus=1),
    "Амулет щита +1": Item("Амулет щита", bonus=1),
    "Ring of the sword +1": Item("Ring of the sword", bonus=1),
    "Копьё +1": Item("Копьё", "weapon", bonus=1),
    "30 gold": Item("gold", count=30),
    "30gp": Item("gold", count=30),
    "+30 gold": Item("gold", count=30),
    "1,500 gold coins": Item("gold", count=1500),
    "1 000 золотых": Item("золото", count=1000),
    "золото 30": Item("золото", count=30),
    "Gold: 30": Item("gold", count=30),
    "две стрелы": Item("стрелы", count=2),
    "a rope": Item("rope"),
    "50 ft rope": Item("50 ft rope"),
    "Верёвка 2 шт.": Item("Верёвка", count=2),
    "Ключ от комнаты 12": Item("Ключ от комнаты 12"),
    "Меч +2 к Воину": Item("Меч", "weapon", bonus=2, suits=("Воину",)),
    "Food for the horse": Item("Food for the horse"),
    "Potion x3 heals 2": Item("Potion", count=3, heals=2),
    "3x Potion (heals 2 dice)": Item("Potion", count=3, heals=2),
    "Зелье х3, лечит 2": Item("Зелье", count=3, heals=2),
    "Healing potion": Item("Healing potion", heals=1),
    "Зелье лечения +2": Item("Зелье лечения", heals=2),
    "Cursed ring -1": Item("Cursed ring", bonus=-1, cursed=True),
    "Меч -2, проклят": Item("Меч", "weapon", bonus=-2, cursed=True),
    "Axe +2 for Warrior, Viking": Item("Axe", "weapon", bonus=2, suits=("Warrior", "Viking")),
    "Axe for Warrior and Viking +2": Item("Axe", "weapon", bonus=2, suits=("Warrior", "Viking")),
    "Axe +2 for Warrior, cursed": Item("Axe", "weapon", bonus=2, suits=("Warrior",), cursed=True),
    "Belt +1 die for Warrior": Item("Belt", adds_dice=1, suits=("Warrior",)),
    "Ring grants Fire 4d6": Item("Ring", grants=Granted("Fire", 4)),
    "Кольцо, даёт Невидимка (3d8)": Item("Кольцо", grants=Granted("Невидимка", 3, 8)),
    "жезл молнии 5/5": Item("жезл молнии", charges=5, max_charges=5, school="lightning"),
    "Wand of frost (3 charges)": Item("Wand of frost", charges=3, max_charges=3, school="cold"),
    "Wand 2/5, dark, +3, recharges on rest": Item(
        "Wand", bonus=3, charges=2, max_charges=5, school="dark", recharge="rest"
    ),
    "Жезл 3/3, школа огня, заряжается на отдыхе": Item(
        "Жезл", charges=3, max_charges=3, school="fire", recharge="rest"
    ),
    "Amulet: glows near orcs": Item("Amulet", note="glows near orcs"),
    "Amulet: +2 against undead": Item("Amulet", note="+2 against undead"),
    "Sword +1 (a gift), cursed": Item("Sword", "weapon", bonus=1, note="a gift", cursed=True),
    "Key, note: fits lock 5/5, cursed": Item("Key", note="fits lock 5/5, cursed"),
    "<b>Key</b> & co": Item("<b>Key</b> & co"),
}
RW = {
    "Rifle type 3, +1 at 3, -1 at 1, damage 2": Item(
        "Rifle", "weapon", weapon_type=3, by_distance=(0, -1, 0, 1), damage=2
    ),
    "Винтовка (тип 3, +1 на дистанции 3, урон: 2)": Item(
        "Винтовка", "weapon", weapon_type=3, by_distance=(0, 0, 0, 1), damage=2
    ),
    "Пистолет": Item("Пистолет", "weapon", weapon_type=1),
    "Пистолет-пулемёт": Item("Пистолет-пулемёт", "weapon", weapon_type=2),
    "Assault rifle": Item("Assault rifle", "weapon", weapon_type=2),
    "AK-47": Item("AK-47", "weapon", weapon_type=2),
    "Colt 1911": Item("Colt 1911", "weapon", weapon_type=1),
    "Old Betsy, rifle": Item("Old Betsy", "weapon", weapon_type=3),
    "Rifle type 1": Item("Rifle", "weapon", weapon_type=1),
    "Нож +1": Item("Нож", "weapon", bonus=1),
    "Claws damage 2": Item("Claws", "weapon", damage=2),
    "Vest armour 2": Item("Vest", "armour", bonus=2),
    "Бронежилет 2": Item("Бронежилет", "armour", bonus=2),
    "Плащ, защита 1": Item("Плащ", "armour", bonus=1),
    "Каска": Item("Каска", "armour", bonus=1),
    "Аптечка x2": Item("Аптечка", count=2, heals=1),
}


@pytest.mark.parametrize("text", RISUS)
def test_an_item_in_risus(text):
    assert read_item(text, "risus") == RISUS[text]


@pytest.mark.parametrize("text", RW)
def test_an_item_in_rw(text):
    assert read_item(text, "rw") == RW[text]


@pytest.mark.parametrize(
    ("system", "text", "reason"),
    [
        ("risus", "", "item-no-name"),
        ("risus", "+2", "item-no-name"),
        ("risus", "30", "item-no-name"),
        ("risus", "0 gold", "number-outside"),
        ("risus", "-5 gold", "item-count"),
        ("risus", "1.5 gold", "item-count"),
        ("risus", "9999999999 gold", "number-outside"),
        ("risus", "Sword 2", "item-bare-number"),
        ("risus", "Sword +2 +3", "item-twice"),
        ("risus", "Sword +1.5", "item-unreadable"),
        ("risus", "Sword +1d8", "item-unreadable"),
        ("risus", "Potion heals 2d6", "item-unreadable"),
        ("risus", "Potion, heals 2d6", "item-unreadable"),
        ("risus", "Wand 6/5", "number-outside"),
        ("risus", "Wand 5/5, school cheese", "item-school"),
        ("risus", "Wand, recharges on rest", "item-no-charges"),
        ("risus", "Rifle type 3", "item-other-system"),
        ("rw", "Ring grants Fire 4", "item-other-system"),
        ("rw", "Rifle +1 at 0", "item-reach"),
        ("rw", "Rifle type 4", "number-outside"),
        ("rw", "Pistol 6/6", "item-ammunition"),
        ("rw", "Vest armour 11", "number-outside"),
    ],
)
def test_an_item_that_could_be_misread_is_refused(system, text, reason):
    assert refusal(read_item, text, system).reason == reason


def test_the_cliches_that_an_item_suits_are_spelled_as_on_the_sheet():
    cliches = ["Боец", "Огненный маг", "Viking"]
    assert read_item("Меч +1 для Бойца, огненного мага и vik", "risus", cliches).suits == tuple(cliches)
    assert refusal(read_item, "Меч +1 для Вора", "risus", cliches).reason == "unknown-name"


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("5 gold", (5, "gold")),
        ("gold 5", (5, "gold")),
        ("1 золотой", (1, "золото")),
        ("Potion x2", (2, "Potion")),
        ("Sword", (None, "Sword")),
        ("Sword 2", (None, "Sword 2")),
        ("всё золото", (None, "золото")),
    ],
)
def test_an_amount(text, amount):
    assert read_amount(text) == amount
