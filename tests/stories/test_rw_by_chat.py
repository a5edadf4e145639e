"""RW, as a GM and players meet it."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    return await seated(sqlite_stage, "rw")


async def test_a_fighter_enters_by_naming_a_trait_and_armour_is_rolled_then(table):
    await table.rule("/give Vera Vest armour 2", "/npc Raider: Thug 3", "/fight Raider")
    assert "First name the trait" in await table.ann.say(table.group, "/attack Raider")
    await table.ann.say(table.group, "/enter scout")
    vera = await table.fighter("Vera")
    assert (vera.active, len(vera.hand), len(vera.defence)) == ("Scout", 3, 2)


@pytest.mark.parametrize(
    "typed", ["Raider 5: 2 3", "raid 5 3 2", "5 -> 2, 3", "RAIDER 5:2+3", "Raider 5 takes 2 3"]
)
async def test_an_attack_trades_one_die_for_several(table, typed):
    await table.rw_turn("Vera hand 5 1", "Raider hand 2 3 6")
    assert "5 takes 2, 3" in await table.ann.say(table.group, f"/attack {typed}")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("/attack Raider 5: 6", "worth 5, and those add up to 6"),
        ("/attack Raider 4: 2", "Vera has no 4"),
        ("/attack Raider 5: 2 2", "Raider has no 2"),
        ("/attack Gleb 5: 2", "do not know “Gleb”"),
        ("/support Gleb 5 1 1", "turn would be over"),
        ("/switch Hunter", "active already"),
        ("/flee Scout", "fleeing takes 23"),
        ("/move 1", "from 0 to 0"),
        ("/cover", "has no cover"),
    ],
)
async def test_an_illegal_move_changes_nothing_and_gets_the_cause_and_an_example(table, typed, cause):
    await table.rw_turn("Vera hand 5 1", "Raider hand 2 3 6 6 6")
    before = await table.game()
    refused = await table.ann.say(table.group, typed)
    assert cause in refused and ("For example" in refused or typed == "/cover")
    assert await table.game() == before


async def test_a_move_out_of_turn_says_whose_turn_it_is(table):
    await table.rw_turn("Vera hand 5 1")
    assert "waiting for Vera" in await table.bob.say(table.group, "/reroll")


async def test_a_name_that_ends_in_a_number_is_not_mistaken_for_a_die(table):
    await table.rule("/npc Raider 2: Thug 3", "/takeover Raider 2")
    await table.rw_turn(
        "Vera hand 2 5", "Raider hand 1 1", "Raider 2 hand 1 4", fight="/fight Raider, Raider 2"
    )
    assert "a name and a die" in await table.ann.say(table.group, "/attack Raider 2 5 1")
    assert "→ Raider 2: 5 takes 1" in await table.ann.say(table.group, "/attack Raider 2 5: 1")


async def test_a_defence_die_is_named_by_a_mark_or_by_not_being_in_the_hand(table):
    await table.rw_turn("Vera hand 6 1", "Raider hand 2 6", "Raider defence 2 4")
    assert "takes 🛡2, 🛡4" in await table.ann.say(table.group, "/attack Raider 6: d2 4")


async def test_support_leaves_the_turn_and_its_deadline_as_they_were(table):
    await table.rw_turn("Vera hand 2 4 6", "Gleb hand 1")
    before = await table.party()
    await table.ann.say(table.group, "/support Gleb 2 4")
    assert len((await table.fighter("Gleb")).received) == 2
    assert ((await table.fight()).mover, (await table.party()).ticket) == (
        before.battle.fight.mover,
        before.ticket,
    )


async def test_a_patch_changes_what_an_attack_can_take_from_then_on(table):
    await table.rw_turn("Vera hand 5 1", "Raider hand 4 5 6")
    await table.rule("/patch attack each")
    assert "takes 4, 5" in await table.ann.say(table.group, "/attack Raider 5: 4 5")


async def test_the_board_shows_who_can_hit_whom_and_range_decides_attacks(table):
    await table.rule("/give Vera Pistol", "/give Vera Rifle, +1 at 2, damage 2")
    await table.rw_turn("Vera hand 5 1", "Raider hand 6", fight="/fight Raider; zones 3; cover 0 heavy")
    assert (
        "Pistol (0–1) reaches nobody" in table.group.board.text
        and "Zone 0, heavy cover" in table.group.board.text
    )
    assert "nothing in your hands reaches" in await table.ann.say(table.group, "/attack Raider 5: 6")
    assert "takes up Rifle" in await table.ann.say(table.group, "/equip rifle")
    assert "Rifle (1–3) reaches: Raider" in table.group.board.text


async def test_cover_gives_defence_and_things_on_the_ground_can_be_picked_up(table):
    await table.rw_turn("Vera hand 5 1", fight="/fight Raider; cover heavy")
    await table.rule("/give ground Shotgun")
    assert "On the ground: Shotgun" in table.group.board.text
    assert "✋ Pick up" in [button.label for button in table.group.board.buttons]
    await table.ann.tap(table.group.board, "Cover")
    assert len((await table.fighter("Vera")).defence) == 2


async def test_the_gm_can_set_the_number_that_fleeing_takes(table):
    await table.rw_turn("Raider hand 6 6 6 6 6")
    await table.rule("/fight flee 3")
    assert "gets away" in await table.ann.say(table.group, "/flee Scout")


async def test_rest_and_healing_bring_back_different_things(table):
    await table.rw_turn("Vera hand 1")
    assert "🩸 Vera ❤2" in await table.ann.say(table.group, "/reroll 1")
    assert "during a fight" in await table.rule("/rest")
    await table.confirm("/endfight")
    await table.rule("/rest")
    hunter = (await table.sheet(table.ann)).ability("Hunter")
    assert (hunter.current, hunter.used) == (3, False)
    await table.rule("/heal Vera")
    assert "Hunter 4d6\n" in await table.ann.say(table.group, "/sheet")


async def test_a_player_chooses_one_perk_and_draws_a_different_second(table):
    assert "Perks are off" in await table.ann.say(table.group, "/perk Old hand")
    await table.rule("/patch perks on", "/perk add Lucky: check 3")
    await table.rule(
        *(f"/perk remove {name}" for name in ("Sixth", "Heavy", "Steady", "Quick", "Keeps", "Old"))
    )
    assert "draws a second perk: Hard to kill" in await table.ann.say(table.group, "/perk lucky")
    assert "4d6+3" in await table.ann.say(table.group, "/roll Hunter")
    assert "Health 4/4" in await table.ann.say(table.group, "/sheet")
    assert "only once" in await table.ann.say(table.group, "/perk lucky")


async def test_a_plan_plays_three_turns_a_day_and_goes_on_the_next_morning(sqlite_stage):
    table = await seated(sqlite_stage, "rw", players=1)
    await table.rule(
        "/set Vera health 30", "/set Vera Hunter 12", "/npc Troll: Brute 12\nHealth: 30", "/fight Troll"
    )
    await table.ann.say(table.group, "/enter Hunter")
    await sqlite_stage.advance(hours=4)
    await table.ann.say(table.group, "/reroll")
    turn = (await table.fight()).turn
    await table.ann.say(table.group, "/plan target Troll")
    await table.rule("/extend 1d")
    assert (await table.fight()).turn == turn + 2 * 4
    await sqlite_stage.advance(hours=12)
    assert (await table.fight()).turn == turn + 2 * 7
    assert (await table.seat(table.ann)).step == 0


async def test_a_fight_in_which_no_die_is_lost_stops_for_the_gm(sqlite_stage):
    table = await seated(sqlite_stage, "rw", players=1)
    await table.rw_turn("Vera hand 5 1", fight="/fight Raider; zones 4")
    for vera, raider in ((1, 2), (0, 3)) * 2:
        await table.ann.say(table.group, f"/move {vera}")
        stopped = await table.rule(f"/move {raider}")
    assert "waits for your ruling" in stopped and not await sqlite_stage.advance(days=5)
    assert "Your move: Vera" in await table.gm.tap(stopped, "Fight on")


async def test_hints_are_the_gms_to_allow_and_can_be_played_with_a_tap(table):
    await table.rw_turn("Vera hand 6 6", "Raider hand 1")
    assert "Hints are off" in await table.ann.say(table.group, "/hint")
    await table.rule("/patch hints on")
    hint = await table.ann.say(table.group, "/hint")
    assert "%" in hint and not hint.seen_by(table.bob.user)
    assert "Vera " in await table.ann.tap(hint, "Make this move")
