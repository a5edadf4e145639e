import pytest

from bot.reading.dice import looks_like_dice, read_roll
from tests.reading.samples import refusal, samples


@pytest.mark.parametrize("sample", samples("dice"), ids=lambda sample: sample["text"])
def test_the_samples(sample):
    assert looks_like_dice(sample["text"])
    if "error" in sample:
        assert refusal(read_roll, sample["text"]).reason.startswith("dice-")
    else:
        pool, why = read_roll(sample["text"])
        assert (str(pool), why) == (sample["dice"], sample.get("why", ""))


@pytest.mark.parametrize(
    ("text", "dice", "why"),
    [
        ("  4 d 6  ", "4d6", ""),
        ("4 д6 + 2", "4d6+2", ""),
        ("к20", "1d20", ""),
        ("3k6", "3d6", ""),
        ("4в6", "4d6", ""),
        ("4d", "4d6", ""),
        ("4d+1", "4d6+1", ""),
        ("d%", "1d100", ""),
        ("2+3d6", "3d6+2", ""),
        ("2d6+1d6-1+3", "3d6+2", ""),
        ("[4d6]", "4d6", ""),
        ("(2d6+1) + (d8)", "2d6+1d8+1", ""),
        ("４ｄ６＋２", "4d6+2", ""),
        ("\u200b4d6\u00a0+\u00a02", "4d6+2", ""),
        ("3d6—2", "3d6-2", ""),
        ("4d6+-2", "4d6-2", ""),
        ("2d6 - (1+2)", "2d6-3", ""),
        ("4d6.", "4d6", ""),
        ("2d6, дверь", "2d6", "дверь"),
        ("2d6 — дверь", "2d6", "дверь"),
        ("2d6 к двери", "2d6", "к двери"),
        ("2d6 # door", "2d6", "door"),
        ("2d6 room12", "2d6", "room12"),
        ("2d6 3 locks", "2d6", "3 locks"),
        ("2d6\nthe <b>door</b>", "2d6", "the <b>door</b>"),
        ("4d6 drop the rope", "4d6", "drop the rope"),
        ("атака 2d6+1", "2d6+1", "атака"),
        ("stealth: d20", "1d20", "stealth"),
        ("200d1000", "200d1000", ""),
    ],
)
def test_dice_are_read_as_people_write_them(text, dice, why):
    pool, reason = read_roll(text)
    assert (str(pool), reason) == (dice, why)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "dice-missing"),
        ("5", "dice-missing"),
        ("0d6", "dice-none"),
        ("2d1", "dice-sides"),
        ("4d6+", "dice-dangling"),
        ("4d6 -", "dice-dangling"),
        ("4d6 + luck", "dice-dangling"),
        ("201d6", "dice-too-many"),
        ("150d6+150d8", "dice-too-many"),
        ("1d1001", "dice-too-many"),
        ("9" * 4000 + "d6", "dice-too-many"),
        ("1d6+1001", "number-outside"),
        ("4d6 2d8", "dice-unjoined"),
        ("4d6 2", "dice-unknown-part"),
        ("2d6 — 3 стражника", "dice-dash"),
        ("2d6 " + "a" * 1001, "text-too-long"),
        *[(text, "dice-not-plain") for text in ("4d6kh3", "2d6-1d4", "4dF", "3x4d6", "4d6, 2d8")],
        *[(text, "dice-unknown-part") for text in ("4d6+1.5", "4d6+2,5", "4d6 x2", "4d6d6")],
        ("1.5d6", "dice-unknown-part"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_rolled_as_written_is_refused(text, reason):
    assert looks_like_dice(text) or not text
    assert refusal(read_roll, text).reason == reason


@pytest.mark.parametrize("text", ["Viking", "Кузнец", "R2D2", "7th Legion", "Dwarf", "дверь", "Viking +1d6"])
def test_a_name_does_not_look_like_dice(text):
    assert not looks_like_dice(text)
