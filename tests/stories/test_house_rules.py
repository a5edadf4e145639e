"""Wands, kinds of fight, pumped checks, tools, flaws and conditions."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("The road goes on.", "/npc Orc: Brute 5")
    return table


@pytest.fixture
async def mage(table):
    await table.rule("/give Mirel wand of lightning 5/5", "/set Mirel magic Scholar")
    return table


async def dice_of(table, result):
    return (await table.gm.tap(result, "The dice")).text


async def test_a_wand_used_on_an_enemy_strikes(mage):
    await mage.rule("/fight Mirel vs Orc")
    result = await mage.bob.say(mage.group, "/use wand Orc")
    assert "3d6+3" in await dice_of(mage, result)
    assert (await mage.sheet(mage.bob)).items[0].charges == 4
    assert all(not each.sheet.boost for each in getattr(await mage.fight(), "fighters", ()))


@pytest.mark.parametrize(("orders", "left"), [("bold", 5), ("bold, charges on", 4)])
async def test_the_bot_strikes_only_where_charges_are_allowed(table, orders, left):
    await table.rule("/give Grolfnar wand of fire 5/5, +9", "/set Grolfnar magic Viking")
    await table.ann.say(table.group, f"/orders {orders}")
    await table.rule("/npc Troll: Brute 5d10", "/fight Grolfnar vs Troll", "/automove")
    assert (await table.sheet(table.ann)).items[0].charges == left


@pytest.mark.parametrize(
    ("terms", "pool"), [("", "4d8+2"), ("; trial", "4d8 ("), ("; kind duel of wits", "4d8 (")]
)
async def test_a_sword_counts_only_in_a_physical_fight(table, terms, pool):
    await table.rule("/give Grolfnar Sword +2", f"/fight Grolfnar vs Orc{terms}")
    assert pool in await dice_of(table, await table.ann.say(table.group, "/attack Orc Viking"))


async def test_the_gm_ticks_what_fits_and_the_next_such_fight_remembers(table):
    menu = await table.gm.tap(await table.rule("/fight Orc"), "What fits")
    await table.gm.tap(menu, "Viking")
    assert "Viking" not in (await table.fight()).terms.fitting
    await table.confirm("/endfight")
    await table.rule("/fight Orc")
    assert "Viking" not in (await table.fight()).terms.fitting
    assert "as Viking" not in await dice_of(table, await table.rule("/automove"))
    await table.confirm("/endfight")
    await table.rule("/rest", "/fight Orc; race")
    assert not (await table.fight()).terms.fitting


async def test_a_check_can_be_pumped_and_carry_a_bonus(table):
    await table.rule("/check Grolfnar Viking 15 +2")
    assert "5d8+2" in await table.ann.say(table.group, "/roll Viking pump 1")
    assert (await table.sheet(table.ann)).ability("Viking").current == 3


async def test_so_can_a_contest(table):
    await table.rule("/contest Grolfnar Viking -1 vs Mirel Scholar")
    await table.ann.say(table.group, "/roll Viking pump 1")
    assert "5d8-1" in (await table.bob.say(table.group, "/roll Scholar")).text.replace("−", "-")


async def test_losing_ones_tools_offers_the_grade(table):
    await table.rule("/give Grolfnar Axe +1 for Viking")
    await table.gm.tap(await table.rule("/take Grolfnar Axe"), "Viking ½")
    assert "2d8" in await table.ann.say(table.group, "/roll Viking")


async def test_the_shipped_perks_have_flaws_and_the_gm_can_add_one(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    assert any(perk.amount < 0 for perk in (await table.game()).perks)
    await table.rule("/patch perks on", "/perk add Clumsy: check -2", "/set Vera perk Clumsy")
    await table.rule("/check Vera 10")
    assert "4d6-2" in (await table.ann.say(table.group, "/roll Hunter")).text.replace("−", "-")


@pytest.mark.parametrize(
    ("system", "who", "roll", "pool"),
    [
        ("risus", "Grolfnar", "Viking", "4d8-1"),
        ("rw", "Vera", "Hunter", "4d6-1"),
        ("free", "Thorin", "Athletics", "-1"),
    ],
)
async def test_a_condition_changes_rolls_until_it_ends(stage, system, who, roll, pool):
    table = await seated(stage, system)
    await table.rule(f"/set {who} poisoned -1 for 2 rounds")
    for _ in range(2):
        assert pool in (await table.ann.say(table.group, f"/roll {roll}")).text.replace("−", "-")
        news = await table.rule("/next")
    assert "no longer poisoned" in news and not (await table.sheet(table.ann)).conditions


async def test_a_condition_with_no_end_is_lifted_or_undone(table):
    await table.rule("/set Grolfnar blessed +2", "/next", "/next")
    assert "blessed +2" in await table.ann.say(table.group, "/sheet")
    await table.rule("/set Grolfnar no longer blessed")
    assert not (await table.sheet(table.ann)).conditions
    await table.confirm("/undo")
    assert (await table.sheet(table.ann)).modifier == 2


async def test_a_condition_can_end_with_the_fight_or_on_a_day(table):
    await table.rule(
        "/condition Mirel shaken -1 until tomorrow", "/set Grolfnar stunned for 1 round", "/fight Orc"
    )
    assert "until the fight ends" in await table.rule("/set Grolfnar raging +2 until the end of the fight")
    assert len((await table.sheet(table.ann)).conditions) == 2
    assert "no longer raging" in await table.confirm("/endfight")
    assert "no longer shaken" in await table.stage.advance(days=2)


@pytest.mark.parametrize(
    "typed", ["/check Grolfnar 12 bonus +1 die", "/set Grolfnar ill -1 die for 2 rounds"]
)
async def test_a_bonus_in_dice_is_not_taken_for_a_number(table, typed):
    assert "not dice" in await table.rule(typed)


async def test_the_gm_is_offered_what_a_gift_needs(table):
    await table.gm.tap(await table.rule("/give Mirel wand of lightning"), "3")
    await table.gm.tap(await table.rule("/give Mirel staff of fire 2/2"), "Scholar")
    await table.rule("/set Mirel tools Scholar half")
    await table.gm.tap(await table.rule("/give Mirel books"), "Scholar")
    sheet = await table.sheet(table.bob)
    assert sheet.items[0].strikes and (sheet.ability("Scholar").magic, sheet.ability("Scholar").tools) == (
        True,
        "full",
    )
