"""What follows a whisper out of the group's sight is not announced without a tap."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def plot(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/give all 3 gems", "/give Grolfnar ring", "/npc Guard: Watchman 3")
    await table.ann.say(table.group, "/whisper I pocket a gem while they sleep")
    return table


@pytest.mark.parametrize(
    "command", ["/check Grolfnar Gambler 10", "/check Grolfnar 10", "/contest Grolfnar vs Guard"]
)
async def test_the_gms_private_call_asks_first(plot, command):
    asked = await plot.gm.say(plot.gm.private, command)
    assert "Announce it?" in asked
    assert not (await plot.game()).calls
    await plot.gm.tap(asked, "Yes")
    assert (await plot.game()).calls


@pytest.mark.parametrize("command", ["/take all 1 gem", "/give Mirel ring", "/equip 1 gem"])
async def test_a_players_private_dealing_asks_first(plot, command):
    before = await plot.game()
    asked = await plot.ann.say(plot.ann.private, command)
    assert "Announce it?" in asked
    assert (await plot.game()).sheets() == before.sheets() and (await plot.game()).stash == before.stash
    await plot.ann.tap(asked, "Yes")
    assert ((await plot.game()).sheets(), (await plot.game()).stash) != (before.sheets(), before.stash)


async def test_one_undo_puts_back_what_was_spent_from_the_stash(plot):
    before = await plot.game()
    await plot.ann.say(plot.group, "/take all 1 gem")
    await plot.gm.tap(await plot.gm.say(plot.group, "/undo"), "Yes")
    assert ((await plot.game()).sheets(), (await plot.game()).stash) == (before.sheets(), before.stash)


@pytest.mark.parametrize(("label", "public"), [("Only the GM", False), ("Everyone", True)])
async def test_a_players_private_roll_asks_who_should_see_it(plot, label, public):
    asked = await plot.ann.say(plot.ann.private, "/roll Gambler to palm it")
    assert "palm it" not in plot.group.text
    await plot.ann.tap(asked, label)
    assert ("palm it" in plot.group.text) == public
