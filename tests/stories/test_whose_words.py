"""Whom a message is about, and whose choice a move was."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    return await seated(sqlite_stage, "risus")


@pytest.fixture
async def fight(table):
    await table.rule("/npc Ревизор: Упырь 4", "/npc Понятой: Утопленник 4", "/fight Ревизор, Понятой")
    return table


async def test_a_friends_absence_is_not_offered_to_whoever_speaks_of_it(table):
    assert not await table.ann.say(table.group, "(Bob на даче без связи, мы опять его ждём?)")


async def test_the_gm_can_give_leave_to_the_player_they_speak_of(table):
    await table.gm.tap(await table.rule("(Bob is out of town until Friday)"), "Away")
    assert (await table.seat(table.bob)).away
    assert not (await table.game()).paused


async def test_a_question_with_no_apostrophe_ends_no_turn(free):
    await free.rule("/fight Goblin")
    await free.ann.say(free.group, "wait whos hurt")
    assert (await free.seat(free.ann)).id in (await free.fight()).to_move()


async def test_a_newcomer_whose_place_has_gone_by_is_told_when_they_move(free):
    await free.rule("/npc Wolf: HP 9, Init +50", "/npc Goblin: HP 7, Init -50", "/fight Goblin; initiative")
    assert "Wolf first moves in the fight's next round" in await free.rule("/fight add Wolf")


async def test_a_cliche_that_the_bot_picked_is_not_put_down_to_the_player(fight):
    await fight.ann.say(fight.group, "бью ревизора")
    await fight.bob.say(fight.group, "бью понятого как Scholar")
    played = await fight.stage.to_next_deadline()
    assert "Mirel — that is what the player's post says" in played
    assert "Grolfnar — the move is from the player's post, and the bot picked the cliché" in played


async def test_an_unconfirmed_guess_keeps_the_cliche_that_the_post_hints_at(sqlite_stage):
    table = await seated(sqlite_stage, "risus", 1)
    await table.rule("/npc Troll: Brute 4", "/fight Troll")
    asked = await table.ann.say(table.group, "Grolfnar, ever the gambler, winks at the troll.")
    assert "Is this your move? ⚔️ Attack → Troll, Gambler" in asked
    assert "Grolfnar ⇄ Troll · Gambler" in await table.stage.to_next_deadline()


async def test_a_thing_thrown_at_an_enemy_called_by_their_cliche_is_offered_as_an_attack(fight):
    post = "Grolfnar орет Mirel держи дверь!! и кидает в упыря огнетушитель"
    assert "Attack → Ревизор" in await fight.ann.say(fight.group, post)


async def test_running_to_an_ally_is_no_flight(fight):
    assert "no move" in await fight.ann.say(fight.group, "Grolfnar бросает тележку и бежит к Mirel")


async def test_a_round_that_early_posts_used_up_says_so(table):
    for each in table.players:
        done = await each.say(table.group, "We walk.")
    assert "Round 1 is done. " in done
    await table.stage.advance(hours=1)
    await table.rule("The road forks.")
    await table.stage.advance(hours=1)
    for each in table.players:
        await each.say(table.group, "We go left.")
    assert "Round 2 is done, since everyone posted before it opened" in await table.stage.to_next_deadline()


@pytest.mark.parametrize(
    "hello", ["к вам ещё можно?", "Как к вам вписаться?", "Greta said I could still join?"]
)
async def test_a_newcomer_is_shown_the_way_in(table, hello):
    assert "✋ Join" in (await table.stage.person("Eve").say(table.group, hello)).labels


@pytest.mark.parametrize(("gun", "reach"), [("дамский браунинг", 1), ("томпсон", 2), ("винчестер", 3)])
async def test_a_gun_is_known_by_its_make(sqlite_stage, gun, reach):
    table = await seated(sqlite_stage, "rw")
    assert f"type {reach}" in await table.rule(f"/give Vera {gun}")
