"""In Risus a player whose character is busy with something else need not attack."""

import pytest

from engine.risus.moves import Defend
from tests.stories.tables import seated


@pytest.fixture(params=[0, 1], ids=["heuristic", "search"])
async def table(sqlite_stage, request):
    await sqlite_stage.restart(thinking_workers=request.param, thinking_seconds=0.1)
    table = await seated(sqlite_stage, "risus")
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    return table


async def test_a_defender_deals_no_loss_and_the_bot_moves_beside_them(table):
    await table.ann.tap(await table.ann.tap(table.group, "Only defend"), "Viking")
    assert (await table.fighter("Grolfnar")).order == Defend("Viking")
    result = await table.stage.to_next_deadline()
    assert "Grolfnar only defends · Viking" in result and "🤖 Mirel" in result


async def test_when_all_defend_the_enemy_loses_nothing(table):
    await table.rule("/takeover Orc", "/attack Grolfnar Brute")
    await table.ann.say(table.group, "/defend Viking")
    await table.bob.say(table.group, "/защищаюсь")  # the menu is never tapped
    assert "Mirel only defends" in await table.stage.to_next_deadline()
    fight = await table.fight()
    assert not any(move.kind == "defend" for each in fight.standing() for move in fight.legal_moves(each.id))
    assert (await table.fighter("Orc")).sheet.ability("Brute").current == 3


async def test_a_defence_that_is_tapped_or_written_holds_with_no_cliche_picked(table):
    await table.ann.tap(table.group, "Only defend")
    await table.bob.say(table.group, "Mirel keeps her head down and only defends.")
    result = await table.stage.to_next_deadline()
    assert "Grolfnar only defends" in result and "Mirel only defends" in result


@pytest.mark.parametrize(
    "words",
    [
        "хватит! опускаю меч и больше не дерусь",
        "бить его не собираюсь, просто стою",
        "орк бьет меня а я даже не отвечаю",
    ],
)
async def test_whoever_refuses_to_fight_only_defends(sqlite_stage, words):
    table = await seated(sqlite_stage, "risus")
    await table.rule("/npc Орк: Громила 3", "/fight Орк")
    await table.ann.say(table.group, words)
    assert "Grolfnar only defends" in await table.stage.to_next_deadline()
