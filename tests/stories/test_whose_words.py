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
    assert "Round 2 is done: the posts made since the last one" in await table.stage.to_next_deadline()


@pytest.mark.parametrize(
    "hello", ["к вам ещё можно?", "Как к вам вписаться?", "Greta said I could still join?"]
)
async def test_a_newcomer_is_shown_the_way_in(table, hello):
    assert "✋ Join" in (await table.stage.person("Eve").say(table.group, hello)).labels


@pytest.mark.parametrize(("gun", "reach"), [("дамский браунинг", 1), ("томпсон", 2), ("винчестер", 3)])
async def test_a_gun_is_known_by_its_make(sqlite_stage, gun, reach):
    table = await seated(sqlite_stage, "rw")
    assert f"type {reach}" in await table.rule(f"/give Vera {gun}")


async def test_an_aside_that_speaks_of_a_roll_rolls_nothing(free):
    assert not await free.rule("(no setting for it. just do /roll d100 and I'll compare)")


async def test_a_pin_in_the_story_is_no_table_talk(free):
    await free.ann.say(free.group, "Thorin keeps one hand on the pin. It is very quiet.")
    assert len(await free.posts()) == 1


async def test_a_post_taken_for_talk_costs_no_miss_if_it_names_the_character(free):
    await free.rule("The road goes on.")
    assert "table talk" in await free.ann.say(free.group, "Thorin is at work on the lock")
    await free.story_round(free.bob)
    assert (await free.seat(free.ann)).step == 0


async def test_whoever_is_shielded_is_not_the_target(fight):
    replies = await fight.ann.say(fight.group, "Grolfnar заслоняет собой Ревизора и бьёт по утопленнику.")
    assert "Attack → Понятой" in replies
    assert "Attack → Ревизор" not in replies


async def test_a_refusal_to_hit_one_enemy_is_no_sure_defence_if_another_is_named(fight):
    await fight.ann.say(fight.group, "Grolfnar не хочет бить книги. Лягушки лезут Ревизору за шиворот.")
    assert not (await fight.party()).battle.heard


@pytest.mark.parametrize(("where", "flees"), [("телеге", False), ("выходу", True), ("двери", True)])
async def test_only_a_run_to_a_way_out_is_a_flight(fight, where, flees):
    replies = await fight.ann.say(fight.group, f"Grolfnar бежит к {where}")
    assert ("Flee" in replies) == flees


async def test_one_tap_starts_a_fight_with_all_the_enemies(table):
    await table.gm.tap(await table.rule("/npc Orc: Brute 3", "/npc Rat: Vermin 1", "/fight"), "All of them")
    assert [each.name for each in (await table.fight()).fighters][2:] == ["Orc", "Rat"]


async def test_the_gm_takes_one_of_two_rifles(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give Vera Rifle", "/give Vera Rifle", "/take Vera Rifle")
    assert [item.label for item in (await table.sheet(table.ann)).items] == ["Rifle"]


async def test_a_thing_lit_and_thrown_is_not_played_as_a_shot(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give Vera Динамит")
    await table.rw_turn()
    assert "Динамит" in await table.ann.say(table.group, "Vera поджигает динамит и кидает в Raider")


@pytest.mark.parametrize("enemy", ["Ревизор", "Понятой"])
async def test_him_is_whoever_the_character_attacked_last(table, enemy):
    await table.rule("/npc Ревизор: Упырь 5", "/npc Понятой: Утопленник 5", "/fight Ревизор, Понятой")
    await table.ann.say(table.group, f"/attack {enemy} Viking")
    await table.bob.say(table.group, "/defend Scholar")
    assert f"Attack → {enemy}" in await table.ann.say(table.group, "Grolfnar с кулаками на него")


async def test_a_rename_that_names_nobody_is_offered_as_the_games_title(table):
    await table.gm.tap(await table.rule("/rename The Last Ferry"), "The Last Ferry")
    assert (await table.game()).title == "The Last Ferry"
