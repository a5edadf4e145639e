"""A message as prose, asides and commands."""

import pytest

from bot.reading.message import read_message

REACH = {
    "attack": "line",
    "flee": "line",
    "roll": "line",
    "give": "paragraph",
    "join": "page",
    "whisper": "all",
}


def heard(text):
    found = read_message(text, REACH.get)
    return found.prose, [f"{each.name} {each.text}".strip() for each in found.commands]


@pytest.mark.parametrize(
    ("text", "prose", "commands"),
    [
        ("Mirel runs for it.\n/flee Scholar", "Mirel runs for it.", ["flee Scholar"]),
        ("/attack Orc Viking\nHe roars.", "He roars.", ["attack Orc Viking"]),
        ("He roars. /attack Orc", "He roars.", ["attack Orc"]),
        ("He bows.\n\n/roll Courtier\n\nHe waits.", "He bows.\n\nHe waits.", ["roll Courtier"]),
        ("/roll d20 to hit\n1d8 damage\nHe swings hard.", "He swings hard.", ["roll d20 to hit\n1d8 damage"]),
        ("/roll\n2d6", "", ["roll 2d6"]),
        ("/d20+3", "", ["roll d20+3"]),
        ("/ attack Orc", "", ["attack Orc"]),
        ("/roll d20\n/roll d6\nlol", "", ["roll d20", "roll d6"]),
        ("/give Ann Sword\nShield\n\nShe nods.", "She nods.", ["give Ann Sword\nShield"]),
        ("/join Tam\n\nThief 4", "", ["join Tam\n\nThief 4"]),
        ("/whisper I lie.\n/roll Liar", "", ["whisper I lie.\n/roll Liar"]),
        ("Yes and/or no.\n/s", "Yes and/or no.\n/s", []),
        ("((Sorry.)) Grolfnar lights the lamp.", "Grolfnar lights the lamp.", []),
        ("// late again\nGrolfnar lights the lamp.", "Grolfnar lights the lamp.", []),
        ("(sorry) He waits. (really)", "(sorry) He waits. (really)", []),
        ("// try this. /roll d20", "", []),
        ("See https://example.org/map now.", "See https://example.org/map now.", []),
    ],
)
def test_words_and_commands_share_a_message(text, prose, commands):
    assert heard(text) == (prose, commands)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "(will post tonight)",
            "[brb]",
            "{later}",
            "(завтра)))",
            "((no end",
            "OOC: brb",
            "офф: я тут",
            "// hi",
        ),
        *("ок", "+", "+1", "😂", "угу", "lol", "ща", "Ok, thanks!", "ахаха одноглазый 😂", "завтра напишу"),
        *("сорри завал на работе", "ребят, я сегодня не успею, завтра отпишусь", "will post tonight"),
    ],
)
def test_table_talk_is_no_post(text):
    assert read_message(text, REACH.get).talk and heard(text) == ("", [])


@pytest.mark.parametrize(
    "text",
    [
        "We walk.",
        "— Да.",
        "Жду.",
        "[[2d6]]",
        "Офицер кивает.",
        "Сорри, завал на работе. Тэм лезет в окно.",
        "Бью орка",
    ],
)
def test_a_short_post_is_a_post(text):
    assert heard(text) == (text, [])
