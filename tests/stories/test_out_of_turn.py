"""What people say before their turn, after it, or in place of a tap."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    return await seated(sqlite_stage)


async def test_a_yes_files_the_very_order_that_was_offered(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/npc Orc: Brute 3")
    await table.rule("/fight Orc")
    await table.ann.say(table.group, "I hit the orc, as Viking.")
    assert "Viking" in await table.ann.say(table.group, "yes")
    assert (await table.fight()).order_of((await table.seat(table.ann)).id).cliche == "Viking"


async def test_a_yes_out_of_turn_holds_for_one_move_and_a_yes_to_a_guess_makes_the_move(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 6 6", "Raider hand 1 1 1")
    await table.bob.say(table.group, "I shoot the raider.")
    await table.bob.say(table.group, "yes")
    battle = (await table.party()).battle
    assert battle.heard[(await table.seat(table.bob)).id].confirmed
    assert not battle.plans
    assert "Is this your move?" in await table.ann.say(table.group, "Vera rounds on the raider.")
    assert "Vera → Raider" in await table.ann.say(table.group, "yes")


async def test_a_stated_move_that_cannot_be_made_is_owned_up_to(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 2 2 2 2 2", "Raider hand 6")
    await table.ann.say(table.group, "I punch the raider.")
    assert "the move in the post is impossible now" in await sqlite_stage.to_next_deadline()


async def test_a_gift_to_an_enemy_reaches_its_copies_in_the_fight(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/npc Guard: Thug 3")
    assert "Nobody has a weapon" in await table.rule("/fight Guard x2; zones 3")
    await table.rule("/give Guard rifle")
    assert [f.name for f in (await table.fight()).fighters if f.sheet.held("weapon")] == [
        "Guard A",
        "Guard B",
    ]


async def test_a_post_before_its_turn_can_be_that_turn(free):
    await free.rule("/fight Goblin; order Thorin, Mirel, Goblin")
    await free.bob.tap(await free.bob.say(free.group, "Mirel burns the goblin."), "my turn")
    assert "Your move: Goblin" in await free.ann.say(free.group, "Thorin swings.")


async def test_a_newcomer_takes_nobody_s_turn(free):
    await free.rule("/fight Goblin; initiative")
    movers = (await free.fight()).to_move()
    asked = await free.stage.person("Dan").say(free.group, "/join Tobin: HP 9, Initiative +99")
    await free.gm.tap(await free.gm.tap(asked, "Approve"), "Into the fight")
    fight = await free.fight()
    assert (fight.fighters[0].name, fight.to_move()) == ("Tobin", movers)


async def test_a_roll_that_no_sheet_has_takes_its_bonus_and_a_misspelt_one_keeps_its_own(free):
    await free.rule("/set Mirel sheet Athletics +3")
    assert "sleight of hand: 1d20+5" in await free.bob.say(free.group, "/roll sleight of hand +5")
    assert "Athletics: 1d20+3+2" in await free.bob.say(free.group, "/roll athletcs +2")
    assert "The sheet has no" in await free.bob.say(free.group, "/roll acrobatics")


@pytest.mark.parametrize("ending", ["don't tell the players", "игрокам не говорить", "GM only"])
async def test_a_note_that_says_it_is_not_for_the_players_is_secret(table, ending):
    await table.gm.say(table.group, f"/note Zuev: her father, {ending}")
    assert [note.secret for note in (await table.game()).notes] == [True]


async def test_an_absence_taken_from_talk_keeps_its_dates_and_no_scraps_of_the_talk(table):
    await table.ann.tap(await table.ann.say(table.group, "(guys I am away until Friday, no signal)"), "Away")
    away = (await table.seat(table.ann)).away
    assert (away.reason, away.until - table.stage.now) == ("", (3 * 24 + 15) * 3600)


async def test_a_post_made_before_a_turn_of_the_same_day_is_no_miss(sqlite_stage):
    table = await seated(sqlite_stage, "free")
    await table.rule("/fight Goblin; order Thorin, Mirel, Goblin")
    await table.bob.say(table.group, "Mirel mutters over her book.")
    await table.ann.say(table.group, "Thorin swings.")
    await sqlite_stage.to_next_deadline()
    assert (await table.seat(table.bob)).step == 0 and (await table.fight()).acted[-1] == (
        await table.seat(table.bob)
    ).id


async def test_a_post_that_only_names_an_enemy_is_offered_as_an_attack_and_not_followed(table):
    await table.rule("/npc Orc: Brute 3")
    await table.rule("/fight Orc")
    assert "Is this your move?" in await table.ann.say(table.group, "I play a jig until the orc drops.")
    assert not (await table.party()).battle.heard


async def test_the_cliche_that_a_post_hints_at_is_the_one_that_is_rolled(table):
    await table.rule("/set Grolfnar add Fistfighter 4d8")
    await table.rule("/npc Orc: Brute 3")
    await table.rule("/fight Orc")
    await table.ann.say(table.group, "I hit the orc with both fists.")
    assert "Orc · Fistfighter" in await table.stage.to_next_deadline()


async def test_a_player_spends_from_the_party_s_things_only_by_saying_so(table):
    await table.rule("/give party 10 gold")
    assert "/take party 3 gold" in await table.ann.say(table.group, "/take 3 gold")
    await table.ann.say(table.group, "/take party 3 gold")
    assert [item.count for item in (await table.game()).stash] == [7]
    assert not (await table.sheet(table.ann)).items


async def test_a_save_is_rolled_with_the_bonus_of_that_name(free):
    await free.rule("/set Mirel sheet Fort +1, Will +7")
    for asked, dice in (("will save", "1d20+7"), ("fortitude save", "1d20+1")):
        assert dice in await free.bob.tap(await free.rule(f"/check Mirel {asked} 15"), "Mirel")


async def test_hit_points_amid_other_words_are_a_counter_and_no_change_erases_a_neighbour(free):
    await free.rule("/set Mirel sheet rogue 22 hp dagger +8 1d4+4 stealth +8")
    await free.rule("/set Mirel hp -3")
    assert (await free.sheet(free.bob)).as_it_stands == "rogue 19/22 hp dagger +8 1d4+4 stealth +8"
    await free.rule("/set Mirel sheet luck dagger +8 1d4+4")
    for change in ("hp -3", "luck +1"):
        await free.gm.say(free.group, f"/set Mirel {change}")
        assert (await free.sheet(free.bob)).as_it_stands == "luck dagger +8 1d4+4"


async def test_a_gm_s_call_to_one_player_is_offered_as_a_check(table):
    await table.gm.tap(
        await table.gm.say(table.group, "A log. Mirel, roll Scholar against 10"), "Call a check"
    )
    (call,) = (await table.game()).calls
    assert (call.target, [entry.allowed for entry in call.entries]) == (10, [("Scholar",)])


@pytest.mark.parametrize(
    ("first", "then", "meant"),
    [
        ("Grolfnar runs away.", "as Poet", ("flee", None, "Poet")),
        ("I hit the orc as a Viking.", "oh no, the troll instead", ("attack", "Troll", "Viking")),
        ("I hit the orc as a Viking.", "rather Gambler", ("attack", "Orc", "Gambler")),
        ("I hit the orc as a Viking.", "Grolfnar spits in the mud.", ("attack", "Orc", "Viking")),
    ],
)
async def test_a_few_words_more_amend_the_move_that_was_stated(table, first, then, meant):
    await table.rule("/npc Orc: Brute 3", "/npc Troll: Brute 3", "/fight Orc, Troll")
    for text in (first, then):
        await table.ann.say(table.group, text)
    battle = (await table.party()).battle
    (stated,) = battle.heard.values()
    assert (stated.kind, stated.target and battle.fight.fighter(stated.target).name, stated.ability) == meant


@pytest.mark.parametrize("going_on", ["The orc slinks off.", "/next", "/next The orc slinks off."])
async def test_a_gm_who_missed_the_question_of_endfight_is_asked_again(table, going_on):
    await table.rule("/npc Orc: Brute 3", "/fight Orc", "/endfight")
    before = await table.fight()
    again = await table.gm.say(table.group, going_on)
    assert "still on" in again and await table.fight() == before
    await table.gm.tap(again, "Yes")
    assert (await table.party()).battle is None


async def test_a_gm_who_said_no_to_endfight_is_not_asked_again(table):
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    (question,) = await table.rule("/endfight")
    await table.gm.press(question, question.buttons[1])
    assert not await table.gm.say(table.group, "The orc snarls.")


async def test_a_roll_of_another_skill_goes_to_the_gm_and_passes_no_check(free):
    await free.rule("/set Mirel sheet Stealth +7, WIS +1", "/check Mirel perception 2")
    offered = await free.bob.say(free.group, "/roll stealth")
    assert "succeeds" not in offered
    await free.gm.press(offered.messages[-1], offered.buttons[1])
    assert "succeeds" in await free.bob.say(free.group, "/roll wis")


@pytest.mark.parametrize(
    ("old", "change", "new"),
    [
        ("Slots: 4 first, 2 second, AC 12", "Slots: 4 first, 1 second", "Slots: 4 first, 1 second, AC 12"),
        ("Axe +5, 1d8+3, 40 gp", "Axe +6, 1d8+4", "Axe +6, 1d8+4, 40 gp"),
        ("Axe +5, 40 gp", "Axe +6, 1d8+4", "Axe +6, 1d8+4, 40 gp"),
        ("HP 9/9, AC 18, Axe +5 (1d8)", "HP 12/12, Axe +6 (1d8+1)", "HP 12/12, AC 18, Axe +6 (1d8+1)"),
        ("halfling rogue hp 21 ac 14", "gp +25", "halfling rogue hp 21 ac 14\ngp 25"),
    ],
)
async def test_a_correction_leaves_no_old_value_beside_the_new(free, old, change, new):
    await free.rule(f"/set Mirel sheet {old}")
    await free.gm.say(free.group, f"/set Mirel {change}")
    sheet = await free.sheet(free.bob)
    assert sheet.as_it_stands == new and "halfling rogue hp" not in [each.name for each in sheet.counters]


async def test_a_move_confirmed_before_its_turn_keeps_nobody_waiting(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/npc Orc: Brute 4, health 3", "/fight Orc x2", "/automove")
    mover, other = table.ann, table.bob
    if (await table.seat(mover)).id not in (await table.fight()).to_move():
        mover, other = other, mover
    who = (await table.seat(other)).id
    await other.say(table.group, "I attack.")
    assert "in your turn" in await other.say(table.group, "yes")
    while (await table.party()).battle.heard:
        assert who not in (await table.fight()).to_move()
        await mover.say(table.group, "/pass")
    assert "the player's post says to attack, and the bot picked the target" in table.group.text


async def test_a_fallen_character_can_be_sent_back_into_the_fight(table):
    await table.rule("/npc Orc: Brute 3", "/fight Orc", "/set Mirel lost Scholar 3")
    who = (await table.seat(table.bob)).id
    assert not (await table.fight()).fighter(who).standing
    await table.rule("/heal Mirel", "/fight add Mirel")
    assert (await table.fight()).fighter(who).standing


async def test_a_gift_may_name_its_taker_last_and_everyone_can_be_excused(table):
    await table.rule("/give a rope to Mirel")
    assert [item.name.split()[-1] for item in (await table.sheet(table.bob)).items] == ["rope"]
    await table.rule("/set Mirel step 2", "/set Grolfnar step 1", "/excuse all")
    assert [seat.step for seat in (await table.game()).seats] == [0, 1]


async def test_cliches_typed_into_the_builder_with_their_dice_keep_them(table):
    eve = table.stage.person("Eve")
    await eve.tap(await eve.say(table.group, "/join"), "own")
    assert "Drunkard 4d6\nAngler 2d6" in await eve.say(table.group, "Drunkard 4, Angler 2")


async def test_a_check_that_moves_the_deadline_says_so(table):
    await table.rule("The road goes on.")
    assert "deadline moves" not in await table.rule("/check all 10")
    await table.rule("/check cancel")
    await table.stage.advance_to((await table.party()).deadline - 3600)
    assert (await table.rule("/check all 10")).text.count("The deadline moves") == 1


@pytest.mark.parametrize(
    "words", ["я вернулся! что было?", "anyone heard from tom?", "ребят я уезжаю до понедельника"]
)
async def test_news_of_the_players_is_no_post(table, words):
    assert "table talk" in await table.ann.say(table.group, words)
    assert words not in await table.posts()


async def test_second_thoughts_drop_a_stated_flight(table):
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    await table.ann.say(table.group, "Я убегаю.")
    assert (await table.party()).battle.heard
    await table.ann.say(table.group, "ой не, остаюсь")
    assert not (await table.party()).battle.heard


async def test_sparing_one_enemy_for_another_is_no_defence(table):
    await table.rule("/npc Волк: Зверь 3", "/npc Кощей: Злодей 3", "/fight Волк, Кощей")
    answer = await table.ann.say(table.group, "Не трогаю волка, а заговариваю зубы Кощею")
    assert "Is this your move? ⚔️ Attack → Кощей" in answer


@pytest.mark.parametrize(("word", "taken"), [("болел", True), ("sick", True), ("Mirle", False)])
async def test_one_word_is_a_reason_if_it_says_what_happened(table, word, taken):
    await table.story_round(table.bob)
    await table.rule(f"/excuse Grolfnar {word}")
    assert (await table.seat(table.ann)).step == (0 if taken else 1)


async def test_a_question_in_private_can_go_to_the_gm(table):
    await table.ann.tap(await table.ann.say(table.ann.private, "can I roll again?"), "GM")
    assert "🔒" in table.group.text


async def test_a_routine_that_forswears_attack_is_not_only_for_fights(free):
    await free.ann.say(free.group, "/orders keeps watch, never attacks first")
    assert [each.fighting for each in (await free.seat(free.ann)).orders.routines] == [None]
