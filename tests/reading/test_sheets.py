import pytest

from bot.reading.abilities import read_ability
from bot.reading.sheets import read_npcs, read_sheet, read_sheet_fully
from engine.settings import Settings
from engine.sheet import Ability, Perk
from engine.systems import SYSTEMS
from tests.reading.samples import refusal, samples

CAUSES = {
    "no name": "sheet-no-name",
    "no dice given for Viking": "ability-no-dice",
    "Viking is there twice": "sheet-twice",
    "a cliché needs at least one die": "ability-zero",
    "traits are d6 only": "traits-are-d6",
}


def written(sheet):
    return [f"{ability.name} {ability.notation}" for ability in sheet.abilities]


def label(item):
    return f"{item.name} " + (f"{item.charges}/{item.max_charges}" if item.magic else f"{item.bonus:+}")


@pytest.mark.parametrize("sample", samples("sheets"), ids=lambda sample: sample["text"][:30])
def test_the_samples(sample):
    if "npcs" in sample:
        sheets = [read_sheet(text, "risus") for text in read_npcs(sample["text"], "risus")]
        assert [each for sheet in sheets for each in written(sheet)] == sample["npcs"]
        return
    if "error" in sample:
        assert refusal(read_sheet, sample["text"], sample["system"]).reason == CAUSES[sample["error"]]
        return
    sheet = read_sheet(sample["text"], sample["system"])
    assert (sheet.name, written(sheet)) == (sample["name"], sample["abilities"])
    assert sheet.hook == sample.get("hook", "")
    assert [label(item) for item in sheet.items] == sample.get("items", [])
    if "warning" in sample:
        assert SYSTEMS[sample["system"]].breaches(sheet, Settings())


@pytest.mark.parametrize(
    "text",
    [
        "Tam:Thief(4),Liar(3)",
        "Tam: Thief (4) Liar (3)",
        "Tam: Thief 4 Liar 3",
        "Tam: Thief 4d6 Liar 3d6.",
        "Tam: Thief 4,Liar 3",
        "Tam: Thief4d6, Liar 3(d6)",
        "Tam: Thief (4d6) = 24, Liar 3d6 - 18 points",
        "Tam: Thief 4, Liar 3\nItems:\n- Potion (3)",
        "Tam\nThief 4\nLiar 3\nItems:\n- Potion (3)",
        "Tam: Thief 4 and Liar 3",
        "Tam: Thief (4) / Liar (3)",
        "Tam: Thief-4; Liar=3",
        "Tam: Thief: 4, Liar: 3",
        "Tam: Thief 4 dice, Liar (3 dice)",
        "Tam: 4d6 Thief, 3d6 Liar",
        "Tam — Thief (4), Liar (3)",
        "Tam, Thief (4), Liar (3)",
        "Tam. Thief 4. Liar 3.",
        "Tam:\nThief 4\nLiar 3",
        "Tam: Thief 4,\nLiar 3",
        "Tam\n-Thief 4\n* Liar 3",
        "Tam\n1) Thief — 4\n2) Liar – 3",
        "Tam\n-----\nCLICHES\nThief (4)\nLiar (3)",
        "Tam\n(4) Thief\n(3) Liar",
        "**Name:** Tam\n**Clichés:** Thief (4), Liar (3)",
        "Name - Tam\nClichés - Thief (4), Liar (3)",
        "Name: Tam, Clichés: Thief (4), Liar (3)",
        "Name:\nTam\nThief 4\nLiar 3",
        "Clichés: Thief (4), Liar (3)\nName: Tam",
        "Tam\nAge: 31\nThief 4\nLiar 3\nTotal: 42",
        "Tam\nDescription: small.\nHe has 2 cats and is 31\nThief (4)\nLiar 3",
        "Tam: a small thief of 31\nThief (4)\nLiar (3)",
        "Tam\nA small man from the docks\nThief (4) - locks, pockets\nLiar (3) (a bad one)",
        "Tam\nItems: rope\nThief (4)\nLiar (3)",
        "\ufeffTam:\u00a0Thief\t（4）， Liar (3)",
    ],
)
def test_the_same_sheet_in_many_hands(text):
    sheet = read_sheet(text, "risus")
    assert (sheet.name, written(sheet)) == ("Tam", ["Thief 4d6", "Liar 3d6"])


@pytest.mark.parametrize(
    ("text", "name", "abilities"),
    [
        ("Agent 47\nSpy 4", "Agent 47", ["Spy 4d6"]),
        ("Bandit 2\nThug (3)", "Bandit 2", ["Thug 3d6"]),
        ("Bandit 2: Thug 3", "Bandit 2", ["Thug 3d6"]),
        ("R2-D2: Droid 4", "R2-D2", ["Droid 4d6"]),
        ("Dr. Who: Time lord (4)", "Dr. Who", ["Time lord 4d6"]),
        ("Dr. Who, Time lord (4)", "Dr. Who", ["Time lord 4d6"]),
        ("Анна-Мария: Экс-пилот 3 куба", "Анна-Мария", ["Экс-пилот 3d6"]),
        ("Odo: Father of 3 sons 2, Agent 47 (3)", "Odo", ["Father of 3 sons 2d6", "Agent 47 3d6"]),
        ("Odo: 3D artist (2), T-34 driver (3)", "Odo", ["3D artist 2d6", "T-34 driver 3d6"]),
        ("Odo\n- Tall, Dark stranger (4)", "Odo", ["Tall, Dark stranger 4d6"]),
        ("Odo\nHistory: 3\nИстория: 2", "Odo", ["History 3d6", "История 2d6"]),
        ("Mirel: [Fire mage 3d8], [Seer] (2)", "Mirel", ["Fire mage [3d8]", "Seer [2d6]"]),
        ("там: вор 4 лжец 3", "там", ["вор 4d6", "лжец 3d6"]),
        ("🐺: 🗡 (4)", "🐺", ["🗡 4d6"]),
    ],
)
def test_numbers_and_punctuation_can_be_part_of_a_name(text, name, abilities):
    sheet = read_sheet(text, "risus")
    assert (sheet.name, written(sheet)) == (name, abilities)


def test_words_around_the_dice_are_kept_as_the_description():
    sheet = read_sheet("Odo, a sergeant\nAge: 51\nSoldier (4) - drill, dice\nHook: owes\nthe Guild", "risus")
    assert (sheet.description, sheet.hook) == ("a sergeant\nAge: 51\nSoldier: drill, dice", "owes the Guild")


def test_labels_work_on_one_line():
    sheet = read_sheet(
        "Бран: Воин 4, Вор 2. Зацепка: боится воды. Вещи: меч +2 для Воина, Вор, 5 зм", "risus"
    )
    assert sheet.hook == "боится воды."
    assert [(item.name, item.suits) for item in sheet.items] == [("меч", ("Воин", "Вор")), ("золото", ())]


@pytest.mark.parametrize("more", ["Health: 30", "Items: Club +1, 5 gold", "Items:\n- Potion (3)", "Huge."])
@pytest.mark.parametrize("first", ["Troll: Troll 12", "Troll 12"])
def test_many_dice_on_the_first_line_are_dice_when_no_other_line_has_any(first, more):
    sheet = read_sheet(f"{first}\n{more}", "rw", npc=True)
    assert (sheet.name, written(sheet)) == ("Troll", ["Troll 12d6"])


def test_saying_that_there_is_no_hook_earns_no_points():
    assert read_sheet("Бран: Воин 4\nЗацепка: нет", "risus").hook == ""


@pytest.mark.parametrize(
    ("listed", "kinds"),
    [
        ("pistol, armour 1", ["weapon", "armour"]),
        ("верёвка, броня 1", ["gear", "armour"]),
        ("Sword, +1 shield", ["weapon", "shield"]),
        ("Sword +1, shield", ["weapon", "shield"]),
        ("Knife, Rifle", ["weapon", "weapon"]),
        ("Vest, armour 2", ["armour"]),
        ("Bearskin +1, armour", ["armour"]),
    ],
)
def test_a_kind_of_thing_in_a_list_is_a_new_item_unless_it_explains_the_last(listed, kinds):
    sheet = read_sheet(f"Odo: Rifle 4\nItems: {listed}", "risus")
    assert [item.kind for item in sheet.items] == kinds


def test_an_item_keeps_its_properties_in_a_list():
    text = "Vera: Hunter 4\nItems: Rifle type 3, +1 at 3, damage 2, Pistol, Vest armour 2\nPerk: Tough"
    sheet = read_sheet(text, "rw")
    assert [(item.name, item.damage) for item in sheet.items] == [("Rifle", 2), ("Pistol", 1), ("Vest", 1)]
    assert sheet.perks == (Perk("Tough"),)


@pytest.mark.parametrize(
    "text",
    [
        "Raider: Thug 3, health 2, armour 1",
        "Raider\nThug 3\nHP 2\nArmour: 1",
        "Raider: Thug 3, Health: 2, Armor 1",
    ],
)
def test_health_and_armour_are_not_traits(text):
    sheet = read_sheet(text, "rw")
    assert (written(sheet), sheet.health) == (["Thug 3d6"], 2)
    assert [(item.kind, item.bonus) for item in sheet.items] == [("armour", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "Rats (group): Horde 7",
        "Rats: Horde 7d6, group",
        "Rats\nHorde (7)\nГруппировка",
        "Rats: Horde 7 group",
    ],
)
def test_a_group_is_marked_anywhere(text):
    sheet = read_sheet(text, "risus")
    assert (sheet.name, written(sheet), sheet.group) == ("Rats", ["Horde 7d6"], True)


@pytest.mark.parametrize("text", ["Rat horde 7d6", "Rat horde: 7", "Rat horde (7)"])
def test_a_non_player_character_can_be_one_cliche(text):
    sheet = read_sheet(text, "risus", npc=True)
    assert (sheet.name, written(sheet)) == ("Rat horde", ["Rat horde 7d6"])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "sheet-no-name"),
        ("Viking 4\nPoet 2", "sheet-no-name"),
        ("Viking: 4, Poet: 2", "sheet-no-name"),
        ("Клише: Викинг (4)", "sheet-no-name"),
        ("Tam", "sheet-no-abilities"),
        ("Tam: Thief, Liar (3)", "ability-no-dice"),
        ("Tam: Thief (4), Liar", "ability-no-dice"),
        ("Tam: Thief (4), Liar (3", "ability-no-dice"),
        ("Tam: Thief (4), Liar (-1)", "ability-no-dice"),
        ("Tam: Thief (4), Liar 2.5", "ability-no-dice"),
        ("Tam: Thief (4), (3)", "ability-no-name"),
        ("Tam: Thief (4d6+2)", "ability-bonus"),
        ("Tam: Thief 4d6-1", "ability-bonus"),
        ("Там: Отец 3 детей 2", "ability-run-on"),
        ("Там: Ёж 3, еж 2", "sheet-twice"),
        ("Tam: Thief (51)", "cliche-size"),
        ("Tam: Thief (2d0)", "cliche-size"),
        ("Tam: Thief 4\nHealth: lots", "sheet-health"),
        ("T" * 65 + ": Thief 4", "name-too-long"),
        ("Tam: " + ", ".join(f"C{n}x (1)" for n in range(21)), "too-many-abilities"),
        ("Tam: Thief 4\nItems: " + "rope, " * 61, "too-many-items"),
    ],
    ids=lambda value: value[:30],
)
def test_a_sheet_that_could_be_misread_is_refused(text, reason):
    assert refusal(read_sheet, text, "risus").reason == reason


def test_one_ability_is_read_alone():
    assert read_ability("Viking 4d8", "risus") == Ability("Viking", 4, 8)
    assert read_ability("Mage [3, magic]", "risus") == Ability("Mage", 3, double_pump=True, magic=True)
    assert refusal(read_ability, "Viking 4, Poet 2", "risus").reason == "ability-one"
    assert refusal(read_ability, "Mage [3]", "rw").reason == "traits-are-d6"


@pytest.mark.parametrize(
    ("text", "odd"),
    [
        ("Tam\nClichés:\nThief of the old town\nLiar (3)", "Thief of the old town"),
        ("Tam\nThief\nLiar (3)", "Thief"),
        ("Tam: Liar (3), Rerolls 3", "Rerolls 3"),
        ("Tam: Liar (3)\nWounds: a bad knee", "Wounds: a bad knee"),
        ("Tam: Liar (3)\nItems: potion heals 2d4", "potion heals 2d4"),
    ],
)
def test_one_odd_line_is_kept_as_description_and_named(text, odd):
    sheet, unplaced = read_sheet_fully(text, "risus")
    assert (written(sheet), unplaced, sheet.description) == (["Liar 3d6"], [odd], odd)


def arrived(sheet):
    hurt = [f"{each.name} {each.current}/{each.dice}" for each in sheet.abilities if each.current < each.dice]
    armour = next((item.bonus for item in sheet.items if item.kind == "armour"), 0)
    return hurt, sheet.wounds, sheet.points, len(sheet.items), armour


ARRIVING = [each for each in samples("typed") if each["text"].startswith(("/join", "/вступить"))]


@pytest.mark.parametrize(
    ("sample", "meant"),
    list(
        zip(
            ARRIVING,
            [
                (["Рыцарь 2/4"], 0, 0, 3, 1),
                (["Рыцарь 2/4"], 0, 0, 3, 1),
                ([], 0, 0, 3, 1),
                ([], 0, 4, 3, 0),
                ([], 1, 0, 6, 1),
                ([], 0, 0, 5, 2),
                (["Снайпер 3/4"], 0, 0, 1, 0),
            ],
            strict=True,
        )
    ),
)
def test_a_character_arrives_with_wounds_points_and_gear(sample, meant):
    sheet, unplaced = read_sheet_fully(sample["text"].partition(" ")[2], sample["system"])
    assert (arrived(sheet), len(sheet.abilities), unplaced) == (meant, 3, [])
