"""People edit, change their minds, chat and half-remember. None of it is dropped or misread."""

import pytest

from bot.reading.sheets import read_sheet
from bot.reading.talk import announces_absence, talk_in
from tests.reading.samples import is_talk
from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("The road goes on.")
    return table


@pytest.fixture
async def fight(table):
    await table.rule("/npc Orc: Brute 5", "/npc Wolf: Biter 4", "/fight Orc, Wolf")
    return table


async def heard(table):
    return [
        (await table.fight()).fighter(each.target).name
        for each in (await table.party()).battle.heard.values()
    ]


async def test_an_edited_application_is_the_one_that_the_gm_approves(table):
    cat = table.stage.person("Cat")
    first = await cat.say(table.group, "/join Tam: Thief 9")
    assert "Thief 4d6" in await cat.edit(first.said, "/join Tam: Thief 4")
    assert "out of date" in await table.gm.tap(first, "Approve")
    await table.rule("/approve all")
    assert (await table.sheet(cat)).ability("Thief").dice == 4


async def test_so_is_an_edited_answer_and_chatter_is_no_name(free):
    dan = free.stage.person("Dan")
    await dan.say(free.group, "/join")
    await dan.say(free.group, "i already posted it lol, scroll up")
    assert not (await free.game()).applicants
    await dan.say(free.group, "/join")
    await dan.edit((await dan.say(free.group, "Grok, HP 3")).said, "im playing Grok, 35 hp ac 14")
    (applicant,) = (await free.game()).applicants
    assert (applicant.sheet.name, {c.name: c.value for c in applicant.sheet.counters}) == (
        "Grok",
        {"hp": 35, "ac": 14},
    )


async def test_another_edited_command_is_not_run_and_its_author_is_told(table):
    away = await table.ann.say(table.group, "/away 2d")
    until = (await table.seat(table.ann)).away.until
    assert "new message" in await table.ann.edit(away.said, "/away 9d")
    assert (await table.seat(table.ann)).away.until == until


async def test_an_edited_post_is_heard_anew(fight):
    post = (await fight.ann.say(fight.group, "I hit the orc with my axe.")).said
    await fight.ann.edit(post, "I hit the wolf with my axe.")
    assert await heard(fight) == ["Wolf"]
    assert "no move" in await fight.ann.edit(post, "Grolfnar thinks of home.")
    assert await heard(fight) == []


async def test_a_doubtful_second_thought_calls_off_the_first(fight):
    await fight.ann.say(fight.group, "I hit the orc with my axe.")
    assert "without a tap" in await fight.ann.say(fight.group, "and now for the wolf")
    assert await heard(fight) == []


async def test_a_post_with_no_move_in_it_says_what_will_happen(fight):
    told = await fight.ann.say(fight.group, "Grolfnar stares at the sky, lost in thought.")
    assert "no move" in told and all(message.receiver for message in told)
    await fight.ann.tap(told, "Best move")
    assert not await fight.ann.say(fight.group, "Grolfnar sighs deeply.")


async def test_the_gm_can_have_enemies_yield_whatever_the_odds(table):
    await table.rule("/npc Ogre: Brute 5", "/fight Grolfnar vs Ogre")
    assert "Victory: Grolfnar" in await table.gm.tap(await table.rule("/endfight"), "yields")


async def test_a_plan_to_take_cover_goes_to_where_there_is_some(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give Vera Rifle")
    await table.rw_turn(fight="/fight Raider; zones 3; cover 1 light, cover 2 heavy")
    await table.ann.say(table.group, "/plan take cover")
    assert (await table.fighter("Vera")).zone == 1


async def test_what_the_gm_wrote_about_an_enemy_is_no_loot_and_no_players_to_read(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.gm.say(table.gm.private, "/npc Хромой: Главарь 4\nВещи: автомат\nна самом деле брат Веры")
    await table.rule("/fight Хромой")
    shown = await table.ann.say(table.group, "/sheet Хромой")
    assert "автомат" in shown and "брат" not in shown


async def test_a_gms_private_answer_can_be_whispered_by_one_tap(table):
    await table.gm.tap(await table.gm.say(table.gm.private, "You find a cult token."), "Whisper to Mirel")
    assert "cult token" in await table.bob.tap(table.group, "Open") and "token" not in table.group.text


async def test_nobody_is_said_to_be_silent_in_a_round_that_the_gm_did_not_open(table):
    await table.story_round(*table.players)
    assert "did not post" not in await table.stage.to_next_deadline()
    assert "missed: 1" not in await table.rule("/players")


@pytest.mark.parametrize(
    "text", ["Жора - боцман 4 пьяница 3 бабник 3", "Жора, боцман 4, пьяница 3", "можно к вам?"]
)
async def test_a_newcomer_is_shown_the_way_in(sqlite_stage, text):
    table = await seated(sqlite_stage, begin=False)
    assert (await sqlite_stage.person("Боря").say(table.group, text)).buttons
    assert not await sqlite_stage.person("Гость").say(table.group, "встречаемся в 5, я буду к 6")


@pytest.mark.parametrize(
    "text",
    [
        "ребят простите, завал был. что я пропустила?",
        "omg sorry guys, family stuff. what did i miss",
        "wait do we roll initiative or not?",
        "(я с телефона если что, туплю",
        "эээ я же написал не бить кока!!",
    ],
)
def test_talk_about_the_game_is_no_post_unless_a_character_says_it(text):
    assert is_talk(text) and not is_talk(f"— {text.lstrip('(')}")


def test_an_absence_that_is_over_is_not_announced():
    assert announces_absence("(буду на даче)") and not announces_absence("(сорян, на даче был)")


def test_a_line_after_the_gear_is_gear_only_if_it_could_be():
    text = "Лиса: вор 4\nвещи: нож\nмоток верёвки, старый армейский бинокль\nвыросла в метро, боится собак"
    sheet = read_sheet(text, "rw")
    assert (len(sheet.items), sheet.description) == (3, "выросла в метро, боится собак")


async def test_hit_points_are_hurt_healed_and_filled_as_people_say_it(free):
    async def health():
        return [str((await free.sheet(each)).counters[0]) for each in free.players]

    await free.rule("/set Mirel sheet Hit Points: 17\nSlots: 1st 4/4, 2nd 2/2")
    await free.ann.say(free.group, "/hp -6")
    await free.rule("/set Mirel hp -3", "/set Mirel hp +1")
    assert await health() == ["22/28", "15/17"]
    await free.rule("/set all hp full")
    assert await health() == ["28/28", "17/17"]
    assert "4 → 3/4" in await free.bob.say(free.group, "/set 1st -1")
    assert "cannot tell" in await free.rule("/set Thorin HP lots")


async def test_an_enemy_with_no_hit_points_is_one_tap_from_out(free):
    await free.rule("/npc Goblin: HP 7", "/fight Goblin")
    assert "is over" in await free.gm.tap(await free.rule("/set Goblin HP -9"), "is out")


async def test_a_roll_at_the_end_of_a_line_is_rolled(free):
    assert "1d20+5" in await free.ann.say(free.group, "thorin finishes it /roll 1d20+5")
    assert (await free.posts())[-1] == "thorin finishes it"


async def test_a_yes_makes_the_move_that_was_heard_and_otherwise_is_only_talk(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 6 6", "Raider hand 1 1 1")
    assert "Vera →" not in await table.ann.say(table.group, "yes")
    await table.ann.say(table.group, "Vera punches the raider.")
    assert "Vera → Raider" in await table.ann.say(table.group, "Yes!")


async def test_a_weapon_that_is_named_is_never_swapped_for_the_one_in_hand(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give Vera Pistol", "/give Vera Grenade, range 0-2, damage 2")
    assert [(item.weapon_type, item.damage) for item in (await table.sheet(table.ann)).items] == [
        (1, 1),
        (2, 2),
    ]
    assert "does not fit" in await table.rule("/give Vera Bomb type 1, range 1-2")
    await table.rw_turn()
    assert "/equip Grenade" in await table.ann.say(table.group, "/attack Raider with the grenade")


async def test_whoever_holds_fire_is_told_that_their_plan_stands(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn()
    await table.ann.say(table.group, "/plan best")
    await table.ann.tap(await table.ann.say(table.group, "Vera doesn't shoot any more."), "plan")
    assert not (await table.party()).battle.plans


async def test_a_reply_to_a_sealed_whisper_is_taken_out_of_the_chat_and_a_whisper_is_no_silence(table):
    await table.gm.say(table.gm.private, "/whisper Bob: the cook lies")
    sealed = table.group.messages[-1]
    assert not await table.ann.say(table.group, "Grolfnar frowns.", reply_to=sealed)
    for person, way in ((table.bob, "Whisper it to the GM"), (table.gm, "Whisper to Mirel")):
        asked = await person.say(table.group, "The cook has the key.", reply_to=sealed)
        assert asked.said.deleted
        assert "Passed on" in await person.tap(asked, way)
    assert "has the key" not in await table.ann.say(table.group, "/find cook")
    await table.stage.to_next_deadline()
    await table.ann.say(table.ann.private, "/whisper I pocket the key.")
    await table.stage.to_next_deadline()
    assert (await table.seat(table.ann)).step == 0


async def test_a_post_written_before_the_approval_can_be_kept(table):
    cat = table.stage.person("Cat")
    await cat.say(table.group, "/join Tam: Thief 4")
    waiting = await cat.say(table.group, "Tam drops from the rafters.")
    await table.rule("/approve all")
    await table.stage.advance(days=3)
    await cat.tap(waiting, "my post")
    assert (await table.posts())[-1] == "Tam drops from the rafters."


async def test_a_pathfinder_sheet_and_another_bots_habits(free):
    await free.rule("/set Mirel sheet Melee scimitar +4 (1d6+1/18-20)\nSkills Diplomacy +7\nGear: rope, 35gp")
    assert "1d20+4" in await free.bob.say(free.group, "/roll scimitar")
    assert "1d6+1 (" in await free.bob.say(free.group, "/roll scimitar damage")
    assert "1d20+7" in await free.bob.say(free.group, "!r 1d20+7")
    await free.bob.say(free.group, "/set gp +40")
    assert "rope, 75gp" in await free.bob.say(free.group, "/sheet")
    assert "Thorin, Mirel" in await free.rule("/check diplomacy 15")
    assert "/fight Goblin x3" in await free.rule("/npc Goblin x3: HP 6")


async def test_a_question_to_the_gm_ends_no_turn(free):
    await free.rule("/fight Goblin; sides")
    await free.ann.say(free.group, "can i reach the goblin from here?")
    assert (await free.seat(free.ann)).id in (await free.fight()).to_move()


async def test_a_stated_move_outlasts_an_undo_and_an_edit_of_another_post(fight):
    await fight.rule("/scene The bridge")
    stated = (await fight.ann.say(fight.group, "/post I hit the wolf with my axe.")).said
    other = (await fight.ann.say(fight.group, "The rain keeps faling.")).said
    await fight.confirm("/undo")
    await fight.ann.edit(other, "The rain keeps falling.")
    assert await heard(fight) == ["Wolf"]
    await fight.ann.edit(stated, "/post I hit the orc with my axe.")
    assert await heard(fight) == ["Orc"]
    await fight.ann.tap(await fight.ann.say(fight.group, "/leave"), "Yes")
    assert await heard(fight) == []


async def test_a_deputy_is_offered_the_moves_of_the_one_they_post_for(fight):
    menu = await fight.gm.tap(await fight.rule("/for Grolfnar The rain keeps falling on him."), "move")
    assert "Grolfnar" in menu


async def test_the_post_that_wakes_an_emptied_group_counts(table):
    await table.rule("/split Scouts: Ann")
    await table.ann.say(table.group, "/away")
    assert "Scouts · Round 1 is done" in await table.ann.say(table.group, "I creep back along the ridge.")


async def test_a_number_beside_hp_elsewhere_is_not_the_hit_points_and_their_most_is_kept(free):
    await free.rule("/set Mirel sheet Healing potion, 10 hp\nHP 20")
    for change in ("0", "- 2", "+10"):
        await free.bob.say(free.group, f"/hp {change}")
    assert str((await free.sheet(free.bob)).counter("HP")) == "8/20"


def test_story_that_only_looks_like_talk_or_gear_is_left_alone():
    assert talk_in("The work was hard, but she finishes the wall by dusk.") is None
    assert announces_absence("(work was mad, I am away until Friday)")
    assert not read_sheet("Tam: Thief 4\nHook: owes money, carrying a grudge", "risus").items
