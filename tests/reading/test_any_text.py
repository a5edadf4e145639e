"""No text makes a reader raise anything but its own refusal, and every refusal has its words."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bot
from bot.reading import places
from bot.reading.abilities import read_ability
from bot.reading.away import read_absence, read_away
from bot.reading.dice import read_roll
from bot.reading.durations import read_duration
from bot.reading.items import read_amount, read_gifts, read_item
from bot.reading.schedule import read_schedule
from bot.reading.sheets import read_npc, read_npcs, read_sheet
from bot.reading.text import LONGEST
from bot.reading.zones import read_zone
from bot.views.wording import Wording
from engine.events import Ambiguous, Invalid
from engine.schedule import Schedule
from scheduler.calendar import WallCalendar, zone_of
from tests.reading import test_away, test_items, test_schedule
from tests.reading.samples import NOW, refusal, samples

BOT = Path(bot.__file__).parent
READERS = [
    read_roll,
    read_amount,
    read_duration,
    read_zone,
    lambda text: read_ability(text, "risus"),
    lambda text: read_sheet(text, "risus"),
    lambda text: read_sheet(text, "rw", npc=True),
    lambda text: read_item(text, "risus", ["Warrior"]),
    lambda text: read_item(text, "rw"),
    lambda text: read_absence(text, NOW, "Europe/Berlin"),
    lambda text: [read_npc(each, "risus") for each in read_npcs(text, "risus")],
    lambda text: read_gifts(text, "risus", []),
    lambda text: WallCalendar().deadline(read_schedule(text, Schedule(), NOW), NOW, 0),
]
REAL = [
    *(sample["text"] for name in ("dice", "sheets") for sample in samples(name)),
    *test_items.RISUS,
    *test_items.RW,
    *test_schedule.CHANGES,
    *test_away.BACK,
    *test_away.AHEAD,
]
PIECES = sorted(
    {piece for text in REAL for piece in re.findall(r"\w+ ?|\W", text)} | {"0", "٣", "²", "İ", "ſ"}
)


@st.composite
def garbled(draw):
    text = draw(st.sampled_from(REAL))
    start = draw(st.integers(0, len(text)))
    noise = "".join(draw(st.lists(st.sampled_from(PIECES), max_size=6)))
    return text[:start] + noise + text[draw(st.integers(start, len(text))) :]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(garbled() | st.text())
def test_any_text_is_read_or_refused(text):
    for read in READERS:
        with suppress(Invalid, Ambiguous):
            assert read(text) is not None


@pytest.mark.parametrize("read", READERS)
def test_more_than_a_message_is_refused_unread(read):
    assert refusal(read, "1" * (LONGEST + 1)).reason == "text-too-long"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_refusal_has_a_message_and_every_message_a_refusal(language):
    source = "".join(path.read_text(encoding="utf-8") for path in (BOT / "reading").glob("*.py"))
    raised = set(re.findall(r'(?:Invalid|Ambiguous)\(\s*"([^"]+)"', source))
    messages = (BOT / "views/locales" / language / "reading.ftl").read_text(encoding="utf-8")
    # A wrong usage is answered with the command's own help.
    assert {reason for reason in raised if not Wording(language).has(f"refusal-{reason}")} <= {"usage"}
    assert set(re.findall(r"^no-(\S+) =", messages, re.MULTILINE)) - raised == set()


def test_an_ambiguous_date_is_asked_about_in_words():
    question = Wording("en").refusal(refusal(read_away, "until 01/12", NOW, "UTC"))
    assert question.startswith("Is 01/12 1 December or 12 January?")


def test_every_known_place_is_a_real_zone():
    assert all(zone_of(zone) for zones in places.zones().values() for zone in zones)
