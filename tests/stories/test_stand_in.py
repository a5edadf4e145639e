"""What the bot does in an absent player's name, and how the GM runs the other side."""

import re

import pytest

from tests.stories.tables import seated


async def reminded(table):
    return await table.stage.advance_to((await table.party()).reminder)


async def lopsided(stage):
    """Three against a rat that takes some rounds to put out."""
    table = await seated(stage, players=3)
    await table.rule("/npc Rat: Biter 8d2", "/fight Rat")
    await table.rule(
        "/set Rat lost Biter 3",
        "/set Rat advantage",
        "/automove",
        "/set Rat lost Biter 5",
        "/set Rat advantage",
    )
    return table, await table.rule("/next", "/automove")


@pytest.mark.parametrize("system", ["risus", "rw"])
@pytest.mark.stage(thinking_workers=1, thinking_seconds=0.05)
async def test_the_reminder_shows_the_bots_move_in_private_and_the_bot_then_makes_that_move(
    sqlite_stage, system
):
    table = await seated(sqlite_stage, system)
    await table.rule("/npc Orc: Brute 4", "/fight Orc x3")
    for _ in range(3):
        if not (await table.party()).open:
            await table.rule("/next")
        reminder, (who, *_) = await reminded(table), (await table.fight()).to_move()
        player = table.ann if (await table.seat(table.ann)).id == who else table.bob
        shown = await player.tap(reminder, "What will the bot do?")
        assert all(message.receiver for message in shown) and "Why:" in shown
        assert (await player.tap(reminder, "What will the bot do?")).text.split("Why")[0] == shown.text.split(
            "Why"
        )[0]
        await sqlite_stage.to_next_deadline()
        log = [row.command async for row in sqlite_stage.runtime.archive.log((await table.stored()).id)]
        at = max(at for at, command in enumerate(log) if command["name"] == "promise")
        made = (c for command in log[at:] for c in command["arguments"].get("choices", ()) if c["who"] == who)
        assert next(made)["move"] == log[at]["arguments"]["shown"]
        await table.rule("/excuse Ann", "/excuse Bob", "/resume")


async def test_the_shown_move_or_another_is_made_in_one_tap(sqlite_stage):
    table = await seated(sqlite_stage, players=3)
    await table.rule("/npc Orc: Brute 4", "/fight Orc")
    reminder = await reminded(table)
    await table.ann.tap(await table.ann.tap(reminder, "What will"), "Make this move")
    assert (await table.fighter("Grolfnar")).order.kind == "attack"
    assert "You have given your order" in await table.ann.tap(reminder, "What will")
    await table.bob.tap(await table.bob.tap(reminder, "What will"), "Another move")
    assert "takes a character" in await table.gm.tap(reminder, "What will")


async def test_new_orders_free_the_bot_from_what_it_showed(sqlite_stage):
    table = await seated(sqlite_stage, players=1)
    await table.rule("/npc Orc: Brute 2", "/fight Orc")
    assert "attack Orc" in await table.ann.tap(await reminded(table), "What will")
    await table.ann.say(table.group, "/orders flee 5")
    result = await sqlite_stage.to_next_deadline()
    assert "Grolfnar runs" in result and "the standing orders say to run" in result


async def test_the_bot_keeps_to_the_cliche_that_the_player_usually_picks(sqlite_stage):
    table = await seated(sqlite_stage, players=1)
    await table.rule("/set Grolfnar Gambler 4d8", "/npc Rat: Biter 1", "/fight Rat")
    await table.ann.say(table.group, "/attack Rat Gambler")
    await table.rule("/endfight", "/rest", "/fight Rat")
    assert "Rat · Gambler" in await table.rule("/automove")


@pytest.mark.parametrize(
    ("commands", "wits", "fearless"),
    [
        (["/npc Orc: Brute 3"], "plain", False),
        (["/npc Orc: Brute 3, cunning"], "cunning", False),
        (["/npc Orc: Brute 3\nУм: тупой, бесстрашный"], "dull", True),
        (["/npc Orc: Brute 3", "/set Orc хитрый и бесстрашный"], "cunning", True),
        (["/npc Orc: Brute 3, fearless", "/set Orc fearless off", "/set Orc wits dull"], "dull", False),
        (["/npc Orc: Brute 3, dull", "/npc Orc: Brute 4"], "dull", False),
        (["/npc Orc: Brute 3 тупой"], "dull", False),
        (["/npc Orc: Brute 3", "/npc orc cunning, fearless"], "cunning", True),
    ],
)
async def test_the_gm_says_how_an_enemy_is_played(sqlite_stage, commands, wits, fearless):
    table = await seated(sqlite_stage)
    await table.rule(*commands, "/fight Orc")
    (temper,) = (await table.party()).battle.tempers.values()
    assert (temper.wits, temper.fearless) == (wits, fearless)


async def test_wits_are_set_by_buttons_and_only_by_the_gm(sqlite_stage):
    table = await seated(sqlite_stage)
    card = await table.rule("/npc Orc: Brute 3")
    await table.ann.tap(card, "Cunning")
    assert (await table.game()).npcs[0].temper.wits == "plain"
    assert "never yields" in await table.gm.tap(await table.gm.tap(card, "Cunning"), "Fearless")
    assert (await table.game()).npcs[0].temper.wits == "cunning"
    assert "dull, plain, cunning" in await table.rule("/set Orc wits sly")


async def test_a_change_of_wits_reaches_the_copies_in_a_fight(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/npc Orc: Brute 3", "/fight Orc x2")
    await table.gm.tap(await table.rule("/npc Orc"), "Cunning")
    await table.rule("/npc Orc B dull")
    assert [temper.wits for temper in (await table.party()).battle.tempers.values()] == ["cunning", "dull"]


async def test_a_cornered_enemy_yields_and_the_fight_is_won(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 6 6 6 6 6", "Gleb hand 1", "Raider hand 5", "Raider wounds 2")
    await table.rule("/takeover Raider off")
    result = await table.ann.say(table.group, "/reroll 6 6")
    assert "Raider yields" in result and "Victory: Vera, Gleb" in result


@pytest.mark.parametrize(
    ("label", "told"),
    [("Rat yields", "Rat yields."), ("Rat runs", "Rat runs."), ("plays it out", "Rat is out")],
)
async def test_a_decided_fight_offers_the_gm_one_tap_to_end_it(sqlite_stage, label, told):
    table, _ = await lopsided(sqlite_stage)
    assert table.group.text.count("it looks lost for Rat") == 1
    await table.ann.tap(table.group, label)
    assert await table.fight()
    result = await table.gm.tap(table.group, label)
    assert told in result and "Victory: Grolfnar, Mirel, Tam" in result
    await table.confirm("/undo")
    assert await table.fight()


async def test_nobody_yields_once_the_tide_has_turned(sqlite_stage):
    table, _ = await lopsided(sqlite_stage)
    await table.rule("/set Rat Biter 20d6")
    assert "open again" in await table.gm.tap(table.group, "Rat yields")


async def test_a_long_run_of_turns_is_folded_under_what_changed(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/npc <Raider>: Thug 3", "/fight <Raider> x2")
    (message,) = [
        m for m in await table.gm.tap(await table.rule("/endfight"), "plays it out") if "Victory" in m.text
    ]
    (fold,) = [entity for entity in message.entities if entity["type"] == "expandable_blockquote"]
    assert fold["length"] > len(message.text) / 2
    assert re.search("Meanwhile: .*💥 <Raider> A is out|🏳", message.text)


async def test_a_prompt_shows_the_movers_hand_and_reach_and_not_the_whole_position(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 6 5 4", "Gleb hand 3 2", "Raider hand 1")
    prompt = (await table.ann.say(table.group, "/reroll 4 5")).text.partition("Your move")[2]
    assert prompt.startswith(": Gleb · 3 2 ❤3\n🎯 Raider 1 ❤3") and "Vera" not in prompt


async def test_a_new_game_limits_a_sides_turns_and_a_patch_lifts_that(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    assert "new house rule" not in await table.rule("/npc Raider: Thug 3", "/fight Raider")
    assert (await table.fight()).terms.side_turns == 3
    assert "Turns in a row for a side: off" in await table.rule("/patch side_turns off")
    assert (await table.fight()).terms.side_turns == 0
