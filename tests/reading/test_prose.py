"""A move in a post. `python -m tests.benchmarks.prose` has the figures on whole sets."""

import pytest

from bot.reading import names
from bot.reading.prose.clauses import Scene
from bot.reading.prose.deeds import read_deed
from engine.orders import Intent
from tests.benchmarks.prose import counted

RU = Scene(
    "Грольфнар",
    {"m": "Мирель"},
    {"a": "Орк А", "b": "Орк Б", "g": "Гнилозуб"},
    ["Викинг"],
    ["топор"],
    ["зелье"],
    ["Жезл молнии"],
)
EN = Scene("Mirel", {"t": "Tam"}, {"a": "Orc A", "b": "Orc B"}, ["Scholar"], ["staff"], ["Potion"])
GUARDS = Scene("Tanaka", {}, {"a": "Security Guard A", "b": "Security Guard B"})


@pytest.mark.parametrize(
    ("scene", "text", "intent"),
    [
        (EN, "I hit Orc A. [Scholar 3, pump 2]", Intent("attack", "a", "Scholar", pump=2)),
        (EN, "I use my staff to keep hitting Orc B", Intent("attack", "b")),
        (RU, "— Один, смотри!\n\nБью первого орка топором, с накачкой на 1.", Intent("attack", "a", pump=1)),
        (
            RU,
            "Грольфнар вскидывает жезл и бьёт молнией в Гнилозуба.",
            Intent("attack", "g", item="Жезл молнии"),
        ),
        (RU, "Гнилозуба не трогаю. Викингом по орку Б", Intent("attack", "b", "Викинг")),
        (RU, "Вливаю зелье в рот Мирели.", Intent("use", "m", item="зелье")),
        (
            RU,
            "Гнилозуба пока не трогаю. А вот орк А получает от меня топором в челюсть.",
            Intent("attack", "a"),
        ),
        (RU, "Грольфнар без лишних слов опустил топор на череп орка Б.", Intent("attack", "b")),
        (EN, "Mirel runs for it.", Intent("flee")),
        (GUARDS, "I fire on Security Guard B.", Intent("attack", "b")),
        (EN, "“Die!” She hits the second orc, pumping two.", Intent("attack", "b", pump=2)),
    ],
)
def test_a_stated_move_is_followed(scene, text, intent):
    assert read_deed(text, scene) == (intent, True)


@pytest.mark.parametrize(
    ("scene", "text"),
    [
        *((RU, text) for text in ("Не бью орка.", "Бить орка?", "— Я убью Гнилозуба!", "Орк А бьёт меня.")),
        *(
            (RU, text)
            for text in ("Мирель бьёт Гнилозуба.", "Если он шагнёт, ударю орка.", "Бью третьего орка")
        ),
        *((EN, text) for text in ("I won't attack Orc A.", "Tam stabs Orc A.", '"Run for it!" she shouts.')),
        (EN, "I hit Orc A and then run away."),
        (EN, "Mirel flinched as Tam's axe bit into Orc A."),
        (EN, "“Look at me, Tam.” She opens the potion and packs the wound."),
        *((RU, text) for text in ("Орк А стреляет в меня. Обидно.", "Орочья дубина приходится мне в грудь.")),
        *((RU, text) for text in ("Все в укрытие! Мирель, ты там жива?", "Две пули в забинтованную тварь.")),
    ],
)
def test_what_is_negated_asked_spoken_or_unclear_is_not(scene, text):
    deed = read_deed(text, scene)
    assert deed is None or not deed.sure


@pytest.mark.parametrize("name", ["en-seen", "ru-seen"])
def test_the_posts_that_the_reader_was_written_on_stay_understood(name):
    counts = counted(name)
    assert (
        counts["wrong followed"] == 0
        and counts["right followed"] + counts["right offered"] >= 0.85 * counts["moves"]
    )


@pytest.mark.parametrize("name", ["en-practice", "ru-practice"])
def test_the_harder_practice_posts_stay_within_the_aim(name):
    counts = counted(name)
    assert counts["wrong followed"] <= 1
    assert counts["right followed"] + counts["right offered"] >= 0.8 * counts["moves"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("второго орка", "Орк Б"),
        ("орку 1", "Орк А"),
        ("крыс", "Орда-скелетных-крыс"),
        ("Льву", "Лев"),
        ("«Сова»", "Вера «Сова» Лунина"),
        ("Лунину", "Вера «Сова» Лунина"),
        ("the", None),
    ],
)
def test_a_name_is_known_in_any_case_by_any_word_or_by_an_ordinal(typed, meant):
    known = ["Орк А", "Орк Б", "Орда-скелетных-крыс", "Лев", "Вера «Сова» Лунина"]
    assert names.matches(typed, known, str) == [meant] * bool(meant)


def test_a_move_that_prose_cannot_state_is_never_guessed():
    entering = Scene("Vera", {}, {"r": "Raider"}, ["Hunter"], [], [], moves=("enter", "reroll"))
    assert read_deed("Vera waits behind the pump.", entering) is None
