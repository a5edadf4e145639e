"""What a player has said still holds when the game has moved on, or back; and all of it is read."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def fight(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/npc Orc: Brute 5, Cook 5", "/fight Orc")
    return table


async def test_a_move_stated_after_a_round_survives_the_undoing_of_that_round(fight):
    await fight.rule("/next")
    await fight.ann.say(fight.group, "Grolfnar runs for it.")
    assert "not sure" in await fight.bob.say(fight.group, "Mirel sings a rude song about the orc.")
    await fight.confirm("/undo")
    assert "✓ Mirel: attack Orc" in await fight.bob.say(fight.group, "yes")
    assert "Grolfnar runs" in await fight.stage.advance_to((await fight.party()).deadline)


async def test_a_yes_does_not_answer_the_offer_of_a_round_that_is_over(fight):
    await fight.ann.say(fight.group, "Grolfnar hits the orc.")
    await fight.rule("/next", "/next")
    await fight.ann.say(fight.group, "yes")
    assert not (await fight.fight()).order_of((await fight.seat(fight.ann)).id)


async def test_a_yes_still_answers_an_offer_after_other_peoples_turns(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    await rw.rw_turn("Vera hand 6 6 5 4")
    assert "not sure" in await rw.bob.say(rw.group, "Gleb eyes the raider, rifle in hand.")
    await rw.ann.say(rw.group, "/reroll 4 5")
    assert "✓ ⚔️ Attack → Raider" in await rw.bob.say(rw.group, "yes")


async def test_of_several_who_may_be_meant_the_nearest_is_attacked(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/npc Boss: Chief 3", "/takeover Boss", "/give Vera Pistol type 1")
    await rw.rw_turn("Vera hand 6 6 5 4", fight="/fight Raider zone 3, Raider zone 1, Boss zone 3")
    await rw.ann.say(rw.group, "Vera shoots at the raiders.")
    assert "Vera → Raider B" in await rw.ann.say(rw.group, "yes")


async def test_a_step_towards_a_target_is_not_put_down_to_the_post(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/give Vera Pistol type 1")
    await rw.rw_turn("Vera hand 6 6 5 4", fight="/fight Raider zone 2")
    await rw.ann.say(rw.group, "Vera shoots the raider.")
    assert "cannot reach from here" in await rw.stage.advance_to((await rw.party()).deadline)


@pytest.mark.parametrize(
    ("post", "read"),
    [
        ("Grolfnar defends", "I read that as: 🛡 Only defend"),
        ("отступаю и защищаюсь", "Is this your move"),
        ("grolfnar viking +2 at the orc", "Viking +2"),
    ],
)
async def test_a_terse_move_is_read_whole(fight, post, read):
    assert read in await fight.ann.say(fight.group, post)


async def test_running_forward_is_not_guessed_to_be_flight(fight):
    assert "Flee" not in (await fight.ann.say(fight.group, "бегу вперед к бетонным блокам")).text


@pytest.mark.parametrize(
    "orders",
    [
        "if hp under 8 hides. otherwise shoots the nearest enemy [[Axe]]",
        "if hp < 8: hides, else shoots the nearest enemy [[Axe]]",
        "если hp меньше 8 hides, иначе shoots the nearest enemy [[Axe]]",
        "if hp < 8 hides; in a fight: shoots the nearest enemy [[Axe]]",
    ],
)
async def test_two_cases_on_one_line_are_two_orders(free, orders):
    await free.ann.say(free.group, f"/orders {orders}")
    assert "shoots" not in await free.story_round(free.bob)
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    assert "Thorin: shoots the nearest enemy" in await free.rule("/automove")


async def test_dice_that_an_edit_adds_are_offered_and_the_old_ones_are_not(free):
    post = (await free.ann.say(free.group, "Thorin climbs [[Athletics]]")).said
    assert not await free.ann.edit(post, "Thorin climbs up [[Athletics]]")
    offered = await free.ann.edit(post, "Thorin climbs up [[Athletics]] and swings [[Axe]]")
    assert offered.labels == ["🎲 Axe"]
    assert "Axe: 1d20+5" in await free.ann.tap(offered, "Axe")


@pytest.mark.parametrize(
    ("line", "name", "damage"),
    [
        ("Slam. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2)", "Slam", "damage"),
        ("Long bow. Ranged Weapon Attack: +4 to hit, range 80/320 ft. Hit: 1d8+2", "Long bow", "damage"),
        ("Меч. Рукопашная атака оружием: +4 к попаданию, 5 фт. Попадание: 6 (1к8 + 2)", "Меч", "урон"),
    ],
)
async def test_a_stat_blocks_attack_is_rolled_by_its_own_name(free, line, name, damage):
    assert "80/320" not in (await free.rule(f"/npc Sexton\nHP 30\n{line}")).text.partition("Counters")[2]
    assert f"{name}: 1d20+4" in await free.rule(f"/roll Sexton {name}")
    assert f"{name} {damage}: 1d8+2" in await free.rule(f"/roll Sexton {name} {damage}")


async def test_a_guessed_keyword_does_not_become_a_condition(fight):
    assert "I cannot “rename”" in await fight.rule("/set Grolfnar rename Poet to Skald")
    assert not (await fight.sheet(fight.ann)).conditions


async def test_a_player_changes_several_counters_or_none(free):
    await free.rule("/set Mirel add 1st 1/4")
    await free.bob.say(free.group, "/set HP -3, mana 2")
    await free.bob.say(free.group, "/set HP -3, 1st 4")
    assert [each.value for each in (await free.sheet(free.bob)).counters] == [11, 4]


async def test_whoever_joins_a_fight_has_been_met(fight):
    await fight.rule("/npc Wolf: Beast 2", "/fight add Wolf")
    assert "Wolf" in await fight.ann.say(fight.group, "/notes")


async def test_an_absence_with_no_end_that_was_understood_says_so(free):
    assert "until Mon, 12 April" in await free.ann.say(free.group, "/away на выхи")
    assert "until their next post" in await free.bob.say(free.group, "/away exams")


async def test_a_roll_that_two_enemies_have_asks_whose_it_is(free):
    await free.rule("/npc Eel: HP 7, bite +4", "/fight Eel x2")
    assert "Put the name first: Eel A, Eel B" in await free.rule("The eels swarm. [[bite]]")


async def test_a_no_to_a_guess_does_not_make_it_the_move(fight):
    await fight.ann.say(fight.group, "Grolfnar sings a rude song about the orc.")
    await fight.ann.say(fight.group, "no, he is only a Poet")
    assert not (await fight.party()).battle.heard
