"""Stories with the real search, in its worker process. The others use the instant heuristic."""

import pytest

from tests.stories.tables import seated

ENEMIES = {"risus": "Orc: Brute 3, cunning", "rw": "Orc: Thug 3, cunning"}


@pytest.mark.stage(thinking_workers=1, thinking_seconds=0.05)
@pytest.mark.parametrize("system", ENEMIES)
async def test_a_fight_is_weighed_hinted_at_and_played_to_its_end(sqlite_stage, monkeypatch, system):
    monkeypatch.setattr("policies.thinker.heuristic", None)  # so that only the worker can move
    table = await seated(sqlite_stage, system)
    await table.rule(f"/npc {ENEMIES[system]}", "/patch hints on")
    assert "Chance to win" in await table.rule("/odds Orc x2")
    await table.rule("/fight Orc x2")
    assert "Make this move" in (await table.ann.say(table.group, "/hint")).labels
    assert "did not post" in await sqlite_stage.to_next_deadline()
    if await table.fight():
        await table.gm.tap(await table.rule("/endfight"), "plays it out")
    assert "The fight is over" in table.group.text
