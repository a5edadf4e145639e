"""The long stories."""

import json
import statistics
from random import Random

from tests.stories.firefight import days_of_firefight
from tests.stories.tables import seated


async def test_with_plans_a_firefight_takes_a_week_at_most(sqlite_stage):
    days = [await days_of_firefight(sqlite_stage, Random(seed), plans=True) for seed in range(3)]
    assert statistics.median(days) <= 7


async def test_five_players_and_a_gm_get_through_a_month_of_real_life(stage):
    table = await seated(stage, players=5)
    ann, bob, cat, dan, eve = table.players
    gm, group = table.gm, table.group

    # A good first week, but Eve stops posting after her first day.
    await table.rule("/schedule mon-fri 21:00 UTC, off 16.04", "/scene The Salt Road")
    await table.story_round(*table.players)
    await gm.say(gm.private, "/check all 9 secret")
    await dan.say(dan.private, "/whisper I work for the duke.")
    for _ in range(4):
        await table.story_round(ann, bob, cat, dan)
    assert (await table.seat(eve)).mood == "wasting"

    # Bob goes on holiday, Eve is benched, and the party splits for a fight.
    await bob.say(bob.private, "/away 9 days, seaside")
    await table.story_round(ann, cat, dan)
    assert (await table.seat(eve)).benched
    await table.rule(
        "/scene Ambush",
        "/split Van: Grolfnar, Mirel, Tam",
        "/npc Bandit: Cutthroat 2",
        "/fight Van: Bandit x2",
    )
    await cat.say(group, "/orders bold, protect Mirel")
    await cat.say(group, "/auto on")
    for _ in range(10):
        if not any(party.battle for party in (await table.game()).parties):
            break
        await dan.say(group, "I guard the wagon.")
        await ann.say(group, "/pass")
        await table.rule("Steel rings.")
        await stage.advance(days=1)
    assert "The fight is over" in group.text and "Bob is away, so the bot moves for Mirel" in group.text
    await table.rule("/merge", "/rest", "/milestone")

    # A wrong command, a new house rule, a rude post, and a new player for Bran.
    await table.rule("/give Tam Crown +9")
    await table.confirm("/undo")
    await table.rule("/patch Salt is worth its weight in silver.", "/patch hints on")
    await gm.say(group, "/strike", reply_to=(await cat.say(group, "I kill everyone.")).said)
    await table.confirm("/kick Eve")
    fay = stage.person("Fay")
    await gm.tap(await fay.say(group, "/join Bran"), "Approve")

    # The GM falls ill, and the bot is restarted meanwhile. The game waits, and nobody pays for it.
    await table.story_round(ann, cat, dan, fay)
    steps = [seat.step for seat in (await table.game()).seats]
    await stage.restart()
    await stage.advance(days=20)
    assert (await table.game()).paused == "gm-gone"
    assert [seat.step for seat in (await table.game()).seats] == steps
    await table.rule("I am well again.", "/scene Home")
    assert "acted for you" in await bob.say(group, "/recap 200")
    await table.story_round(ann, bob, cat, dan, fay)
    await table.confirm("/endgame")

    assert stage.now - group.messages[0].date > 28 * 24 * 3600
    book = (await ann.say(group, "/export")).files[0].content.decode()
    assert all(
        part in book
        for part in ("The Salt Road", "Ambush", "Home", "Salt is worth", "I guard the wagon.", "<svg")
    )
    assert not any(part in book for part in ("Crown", "I kill everyone", "the duke"))
    assert "the duke" in json.dumps(
        json.loads((await gm.say(gm.private, "/export json secrets")).files[0].content)
    )
