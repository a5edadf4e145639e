"""Dice as the users of other bots write them: rolled as meant, or refused, and never silently wrong."""

import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from icepool import Die, d

from bot.reading.rolls import read_formula, read_rolls
from bot.service.dice import SeededDice
from engine.events import Refusal
from engine.formula import DROPPED, MORE_DICE
from tests.reading.samples import refusal, samples


class Unknown(Exception):
    pass


class Given:
    """Dice that show these faces, and tell of the first die past them."""

    def __init__(self, faces):
        self.faces = list(faces)

    def roll(self, count, sides):
        if len(self.faces) < count:
            raise Unknown(sides)
        return tuple(self.faces.pop(0) for _ in range(count))


def chances(formula, faces=(), most=8):
    """Of each total, by playing every way that the dice can fall. Those of over `most` dice are left out."""
    try:
        return Counter({formula.roll(Given(faces)).total: Fraction(1)})
    except Unknown as unknown:
        (sides,), found = unknown.args, Counter()
    for face in range(1, sides + 1) if len(faces) < most else ():
        found.update({t: p / sides for t, p in chances(formula, (*faces, face), most).items()})
    return found


FATE = Die([-1, 0, 1])
MEANT = {
    "4d6kh3": d(6).highest(4, 3),
    "4d4 drop lowest": d(4).highest(4, 3),
    "4д4kl2": d(4).lowest(4, 2),
    "4d4dh1dl1": d(4).middle(4, 2),
    "1d20+1 adv": d(20).highest(2) + 1,
    "к20 с помехой": d(20).lowest(2),
    "d20+1d4 with advantage": d(20).highest(2) + d(4),
    "2d6ro<3": 2 @ d(6).reroll([1, 2], depth=1),
    "3d4min2": 3 @ d(4).map(lambda face: max(face, 2)),
    "2d6max4": 2 @ d(6).map(lambda face: min(face, 4)),
    "4d6>=5": 4 @ d(6).map(lambda face: int(face >= 5)),
    "3d10>7f1": 3 @ d(10).map(lambda face: (face > 7) - (face == 1)),
    "4dF+2": 4 @ FATE + 2,
    "d%": d(100),
    "(2d6+1)*2": (2 @ d(6) + 1) * 2,
    "2+1d6*3": d(6) * 3 + 2,
    "3d6/2": (3 @ d(6)) // 2,
    "1d20+3-1d4": d(20) + 3 - d(4),
    "1d10 (axe) + 3": d(10) + 3,
    "1d8[cold]+1d4[fire]": d(8) + d(4),
}


@pytest.mark.parametrize("text", MEANT)
def test_every_total_is_as_likely_as_icepool_says(text):
    die = MEANT[text]
    assert chances(read_formula(text)) == {total: die.probability(total) for total in die.outcomes()}


@pytest.mark.parametrize(
    ("text", "die", "below"),
    [
        ("2d4!", 2 @ d(4).explode(depth=8), 20),
        ("2d4!!kh1", d(4).explode(depth=8).highest(2), 12),
        ("1d4!>2", d(4).explode([3, 4], depth=12), 20),
        ("2d4rr1", 2 @ d(4).reroll([1], depth="inf"), 9),
    ],
)
def test_so_is_it_where_dice_can_go_on_for_ever(text, die, below):
    found = chances(read_formula(text), most=10)
    assert all(found[total] == pytest.approx(die.probability(total), abs=1e-4) for total in range(below))


@pytest.mark.parametrize(
    "sample", [each for each in samples("notation") if "Viking" not in each["text"]], ids=lambda s: s["text"]
)
def test_the_samples(sample):
    try:
        formula = read_rolls(sample["text"])[0].formula
    except Refusal:
        assert sample.get("or_refused")
        return
    totals = [formula.roll(SeededDice(str(seed))).total for seed in range(300)]
    if all(not throw.explode and not throw.reroll for throw in formula.throws):
        sizes = [len(throw.faces) for throw in formula.throws for _ in range(throw.count)]
        totals += [formula.roll(Given(faces)).total for faces in ([1] * len(sizes), sizes)]
    assert sample["low"] <= min(totals) and max(totals) <= (sample["high"] or 10**6)
    assert max(totals) - min(totals) >= ((sample["high"] or 20) - sample["low"]) / 2


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("d20+4 & 1d8+2", [("1d20+4", ""), ("1d8+2", "")]),
        ("d20+3 to hit\n1d12+1 damage", [("1d20+3", "to hit"), ("1d12+1", "damage")]),
        ("атака к20+5, урон 2к6", [("1d20+5", "атака"), ("2d6", "урон")]),
        ("3#d20", [("1d20", "")] * 3),
        ("2 4d6kh3 stats", [("4d6kh3", "stats")] * 2),
        ("2d6 twice", [("2d6", "")] * 2),
    ],
)
def test_a_message_can_hold_several_rolls(text, meant):
    assert [(str(each.formula), each.why) for each in read_rolls(text)] == meant


@pytest.mark.parametrize(
    "text",
    [
        "2d8 e8",
        "1d20 % 4",
        "d20 stealth +3",
        "2d6>=7",
        "d6!>0",
        "3d6rr<7",
        "99#d6",
        "d6/0",
        "2d20 adv",
        "d6 ^2",
    ],
)
def test_what_might_be_more_notation_is_never_a_reason(text):
    try:
        (asked,) = read_rolls(text)
    except Refusal:
        refusal(read_rolls, text)
    else:
        assert (text, str(asked.formula)) == ("d20 stealth +3", "1d20 [stealth]+3")


def test_dropped_dice_are_marked_in_the_working():
    assert read_formula("4d6kh3").roll(Given([5, 1, 6, 3])).working == ["4d6kh3 (5 ", f"{DROPPED}1", " 6 3)"]


def test_explosions_end():
    assert read_formula("d6!").roll(Given([6] * 1000)).total == 6 * (1 + MORE_DICE)


PIECES = "d20 2d6 4d6 3д8 к10 dF d% kh1 kl2 dl1 ! !! r1 ro<2 min2 >=5 f1"
PIECES += " + + + - * / ( ) [ ] 1 2 12 adv x # , ; fire"


def test_any_jumble_is_refused_or_rolled_and_its_echo_means_the_same():
    random, rolled = Random(1), 0
    for _ in range(4000):
        pieces = random.choices(PIECES.split(), k=random.randint(0, 5))
        text = random.choice(["d20", "4d6", "(2d8"]) + "".join(
            random.choice(["", "", " "]) + p for p in pieces
        )
        try:
            asked = read_rolls(text)
        except Refusal:
            refusal(read_rolls, text)
            continue
        for each in asked:
            again = read_formula(str(each.formula))
            assert again.roll(SeededDice(text)).total == each.formula.roll(SeededDice(text)).total, text
            assert not re.search(r"\b(kh1|kl2|ro<2|min2)|>=5", each.why) or re.search("#|//|!", text), text
        rolled += 1
    assert rolled > 800
