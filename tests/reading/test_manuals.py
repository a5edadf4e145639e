"""The examples in the rules manuals are read, and played, as written."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from bot.reading.items import read_item
from bot.reading.sheets import read_sheet
from bot.views.wording import Wording
from engine.settings import Settings
from engine.systems import SYSTEMS
from tests.stories.conftest import sqlite_stage

__all__ = ["sqlite_stage"]

pytestmark = pytest.mark.parametrize(
    ("language", "system"), [(each, s) for each in ("en", "ru") for s in ("risus", "rw")]
)


def manual(language, system):
    return (Path(__file__).parents[2] / "docs" / language / f"{system}.md").read_text(encoding="utf-8")


def blocks(kind, page):
    found = re.findall(rf"```{kind}\n(.*?)```", page, re.DOTALL)
    assert found
    return found


def items(language, system):
    table = re.search(r"\| (?:Item|Предмет) \|.*?\n\n", manual(language, system), re.DOTALL)[0]
    return [read_item(text, system, ()) for text in re.findall(r"^\| `(.*?)`", table, re.MULTILINE)]


def test_the_sheets_keep_within_the_rules(language, system):
    for text in blocks("sheet", manual(language, system)):
        assert SYSTEMS[system].breaches(read_sheet(text, system), Settings()) == []


def test_the_items_mean_the_same_in_both_languages(language, system):
    def meanings(page):
        return [
            replace(item, name="", suits=len(item.suits), grants=bool(item.grants), note=bool(item.note))
            for item in items(page, system)
        ]

    assert meanings(language) == meanings("ru" if language == "en" else "en") != []


async def test_the_first_fight_plays_without_a_refusal(sqlite_stage, monkeypatch, language, system):
    refusals = []
    monkeypatch.setattr(Wording, "refusal", lambda _, refusal: refusals.append(refusal) or "refused")
    (session,) = blocks("session", manual(language, system))
    lines = [line.split(": ", 1) for line in session.splitlines()]
    people = {name: sqlite_stage.person(name, language=language) for name in dict(lines)}
    group = await sqlite_stage.group(by=people[lines[0][0]])
    for name, text in lines:
        await people[name].say(group, text)
    assert refusals == []
    (party,) = (await sqlite_stage.game(group)).parties
    assert party.round > 1 and (party.battle is None or party.battle.fight.turn > 1)
