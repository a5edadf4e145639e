"""Games in which a low roll is good."""

import re

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    table = await seated(sqlite_stage, "free")
    await table.rule("/set Thorin sheet HP 9/9, Spot Hidden 100, First Aid 60, Occult 0")
    await table.rule("/patch base_roll 1d100")
    return table


@pytest.mark.parametrize("called", ["coc", "gurps"])
async def test_a_game_known_to_roll_under_starts_so(sqlite_stage, called):
    gm = sqlite_stage.person("Greta")
    assert "Roll under: on" in await gm.say(await sqlite_stage.group(by=gm), f"/newgame {called}")


@pytest.mark.parametrize(
    ("check", "verdict"),
    [
        ("Spot Hidden", "succeeds"),
        ("Occult", "fails"),
        ("Occult 100", "succeeds"),
        ("Occult 1 +100", "succeeds"),
    ],
)
async def test_one_tap_rolls_under_the_target_or_else_the_score(table, check, verdict):
    called = await table.rule(f"/check Thorin {check}")
    assert "secret" not in called
    assert f"Thorin {verdict}" in await table.ann.tap(called, "Thorin")


async def test_the_gm_can_have_percentile_dice_roll_high(table):
    await table.rule("/patch roll under off")
    assert "Thorin succeeds" in await table.ann.tap(await table.rule("/check Thorin Luck 1"), "Thorin")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("/roll spot hidden", "Spot Hidden (≤100)"), ("Thorin kneels. [[First Aid]]", "First Aid (≤60)")],
)
async def test_a_score_is_rolled_by_its_name_in_the_open(table, typed, shown):
    await table.ann.say(table.group, typed)
    assert re.search(rf"Thorin — {re.escape(shown)}: 1d100 \(\d+\)", table.group.text)


async def test_a_roll_by_name_answers_the_check(table):
    await table.rule("/check Thorin Spot Hidden")
    assert "Thorin succeeds" in await table.ann.say(table.group, "/roll spot hidden")


@pytest.mark.parametrize(("typed", "secret"), [("1d100 Spot Hidden", False), ("First Aid hidden", True)])
async def test_only_the_skills_own_name_makes_hidden_no_secret(table, typed, secret):
    await table.ann.say(table.group, f"/roll {typed}")
    assert ("rolls in secret" in table.group.text) == secret


async def test_a_contest_is_rolled_and_left_to_the_gm(table):
    await table.rule("/contest Thorin vs Mirel")
    await table.stage.to_next_deadline()
    assert table.group.text.count("1d100 (") == 2
    assert "wins" not in table.group.text


async def test_a_score_may_have_a_per_cent_sign(table):
    await table.rule("/set Thorin sheet Listen 100%, Firearms (Handgun) 65%", "/set Thorin Handgun 70")
    assert (await table.sheet(table.ann)).description == "Listen 100%, Firearms (Handgun) 65%\nHandgun 70"
    assert "Firearms (≤65)" in await table.ann.say(table.group, "/roll firearms")
    assert "Thorin succeeds" in await table.ann.tap(await table.rule("/check Thorin Listen"), "Thorin")


async def test_an_unknown_score_is_answered_with_those_that_the_sheet_has(table):
    refused = await table.ann.say(table.group, "/roll throw")
    assert "It has: HP, Spot Hidden, First Aid" in refused
    assert "/roll 1d100" in refused
