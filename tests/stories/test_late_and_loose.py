"""Those who come late, and words that are looser than a command expects."""

import re

import pytest

from tests.reading.samples import is_talk
from tests.stories.tables import seated


@pytest.fixture
async def table(sqlite_stage):
    return await seated(sqlite_stage, "risus")


async def test_a_newcomer_joins_a_fight_whose_cliches_were_ticked_without_them(table):
    await table.rule("/npc Orc: Brute 3", "/fight Orc; cliches Viking, Scholar, Brute")
    eve = table.stage.person("Eve")
    assert "not in the game yet" in await eve.say(table.group, "Bran steps out of the fog. — Lost, are you?")
    await eve.say(table.group, "/join Bran: Warrior 4, Smith 3")
    await table.rule("/approve Eve")
    assert "not in this fight" in await eve.say(table.group, "Bran hits the orc.")
    await table.rule("/fight add Bran")
    assert set((await table.fight()).terms.fitting) == {"Viking", "Scholar", "Brute", "Warrior", "Smith"}


async def test_a_newcomers_first_blow_keeps_its_target_once_they_are_in_the_fight(table):
    await table.rule("/npc Orc: Brute 6", "/npc Rat: Vermin 1", "/fight Orc, Rat")
    eve = table.stage.person("Eve")
    await eve.say(table.group, "/join Bran: Warrior 4, Smith 3")
    approved = await table.rule("/approve Eve")
    await eve.say(table.group, "Bran hits the orc.")
    await table.gm.tap(approved, "Into the fight")
    assert re.search("Bran [→⇄] Orc", (await table.stage.to_next_deadline()).text)


async def test_someone_who_is_still_making_a_character_reads_the_open_notes(table):
    await table.rule("/note Stats: Grit, Wits and Charm")
    await table.gm.say(table.gm.private, "/note Traitor: the abbot")
    eve = table.stage.person("Eve")
    listed = await eve.tap(table.group.board, "Notes")
    assert listed.labels == ["📌 Stats"]
    shown = await eve.tap(listed, "Stats")
    assert "Grit, Wits and Charm" in shown
    assert not shown.buttons


async def test_a_second_enemys_button_adds_it_to_the_fight_once(table):
    orc, rat = await table.rule("/npc Orc: Brute 3"), await table.rule("/npc Rat: Vermin 1")
    taps = [(card.messages[0], each) for card in (orc, rat) for each in card.buttons if "Fight" in each.label]
    for tap in taps * 2:
        await table.gm.press(*tap)
    assert [each.name for each in (await table.fight()).fighters] == ["Grolfnar", "Mirel", "Orc", "Rat"]


async def test_the_hint_to_make_an_enemy_fits_the_system(free):
    assert "/npc Goblin: HP 7/7" in await free.rule("/fight")


async def test_boredom_warns_of_the_penalty_and_the_gm_lifts_it_in_the_bots_own_words(table):
    await table.story_round(table.bob)
    assert "Another miss brings a penalty" in await table.story_round(table.bob)
    await table.story_round(table.bob)
    assert (await table.sheet(table.ann)).wasting == 1
    await table.rule("/set Grolfnar is no longer wasting away")
    assert ((await table.sheet(table.ann)).wasting, (await table.seat(table.ann)).step) == (0, 0)


async def test_boredom_does_not_warn_of_a_penalty_that_the_ladder_lacks(free):
    await free.story_round(free.bob)
    replies = await free.story_round(free.bob)
    assert "is bored" in replies
    assert "penalty" not in replies


@pytest.mark.parametrize(
    ("roll", "banded"),
    [
        ("/roll 2d6+Arcana", True),
        ("/secret Arcana", True),
        ("/roll 2d6+5", False),
        ("/roll 1d8+Arcana", False),
    ],
)
async def test_bands_are_for_the_base_roll_with_a_stat(free, roll, banded):
    await free.rule("/patch base_roll 2d6", "/patch bands 6- awful, 7+ splendid")
    assert ("splendid" in await free.bob.say(free.group, roll)) == banded


@pytest.mark.parametrize(
    ("aside", "offered"),
    [
        ("(can't today, migraine)", True),
        ("(я сегодня с дежурства, отпишусь вечером)", False),
        ("(опять Катю ждём? она на даче без связи вроде до четверга)", False),
        ("(я на даче без связи до четверга)", True),
    ],
)
async def test_leave_is_offered_only_to_whoever_will_be_away(table, aside, offered):
    assert any("🌴" in label for label in (await table.ann.say(table.group, aside)).labels) == offered


async def test_loot_is_taken_by_a_post_and_a_tap_or_several_at_once(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give ground карабин; бронежилет; нож")
    await table.ann.tap(await table.ann.say(table.group, "Vera забирает карабин себе"), "карабин")
    await table.bob.say(table.group, "/equip бронежилет и нож")
    carried = [[item.name for item in (await table.sheet(each)).items] for each in table.players]
    assert carried == [["карабин"], ["бронежилет", "нож"]]


@pytest.mark.parametrize("post", ["беру карабин", "Vera хватает карабин и стреляет в Raider"])
async def test_a_post_that_reaches_for_the_other_gun_offers_to_draw_it(sqlite_stage, post):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/give Vera обрез", "/give Vera карабин")
    await table.rw_turn(fight="/fight Raider; zones 3")
    await table.ann.tap(await table.ann.say(table.group, post), "карабин")
    assert (await table.sheet(table.ann)).held("weapon").name == "карабин"


@pytest.mark.parametrize("hello", ["Всем привет, я вернулся! Как вступить?", "sorry im late, how do I play"])
async def test_a_newcomers_question_is_answered_among_greetings(table, hello):
    assert "✋ Join" in (await table.stage.person("Eve").say(table.group, hello)).labels


@pytest.mark.parametrize(
    "chatter",
    ["а кубы когда кидать", "Кость, напиши /join, там кнопочки", "check the notes button on the pin!"],
)
def test_help_with_the_bot_is_table_talk(chatter):
    assert is_talk(chatter)


@pytest.mark.parametrize(
    "post",
    ["Grolfnar тасует колоду. — Сыграем, хозяин? Атакую орка, туз в рукаве.", "Grolfnar бъет орка в глаз"],
)
async def test_a_plain_attack_is_followed_after_speech_or_with_a_slip(table, post):
    await table.rule("/npc Орк: Brute 3", "/npc Rat: Vermin 1", "/fight Орк, Rat")
    await table.ann.say(table.group, post)
    (stated,) = (await table.party()).battle.heard.values()
    assert (stated.kind, stated.target) == ("attack", (await table.fighter("Орк")).id)


@pytest.mark.parametrize("protest", ["(я же орка бил, ну ладно)", "(э я вобщето орка бил а не деда)"])
async def test_a_protest_about_the_last_round_is_no_move(table, protest):
    await table.rule("/npc Орк: Brute 3", "/fight Орк")
    assert not await table.ann.say(table.group, protest)


async def test_a_reminder_asks_for_a_roll_only_of_those_who_owe_one(table):
    await table.story_round(table.bob)
    await table.story_round(table.bob)
    await table.rule("The road goes on.", "/check Mirel 10")
    await table.bob.say(table.group, "Mirel climbs.")
    assert "Still waiting for Mirel, Grolfnar" in await table.stage.to_next_deadline()


async def test_awards_add_up_from_the_first(free):
    await free.rule("/set all XP +150", "/set Mirel XP +100")
    assert [(await free.sheet(each)).counter("XP").value for each in (free.ann, free.bob)] == [150, 250]


@pytest.mark.parametrize("lifted", ["not prone", "no longer prone", "-prone"])
async def test_a_word_put_on_a_sheet_is_taken_off_as_a_condition_is(free, lifted):
    before = (await free.sheet(free.bob)).description
    await free.rule("/set Mirel prone", f"/set Mirel {lifted}")
    assert (await free.sheet(free.bob)).description == before


@pytest.mark.parametrize(
    "change", ["/set Mirel add cursed coin (she doesn't know yet)", "/set Mirel тайно проклята"]
)
async def test_a_private_change_that_sounds_secret_is_not_announced(free, change):
    said = free.group.text
    assert "/note" in await free.gm.say(free.gm.private, change)
    assert free.group.text == said


async def test_dice_that_answer_no_check_say_that_it_still_waits(table):
    await table.rule("/check Grolfnar 10")
    waits = await table.ann.say(table.group, "/roll 5d6")
    assert "still waiting" in waits
    await table.ann.tap(waits, "Viking")
    assert not (await table.game()).calls


@pytest.mark.parametrize(
    ("text", "talk"),
    [
        ("ouch", True),
        ("wait which wolf is closer", True),
        ("I take 10 damage :( what do I type", True),
        ("ой я тут. чё было", True),
        ("кто-нибудь смотрел вчера зенит?", True),
        ("sorry guys! will post tonight or tomorrow", True),
        ("sorry guys!! pip stabs the hurt one", False),
    ],
)
def test_an_outcry_or_a_question_about_the_game_is_talk_and_a_deed_after_an_apology_is_not(text, talk):
    assert is_talk(text) == talk


async def test_an_attack_on_one_of_two_alike_goes_to_one_of_them(table):
    await table.rule("/npc Orc: Brute 4", "/npc Rat: Biter 1", "/fight Rat, Orc x2")
    assert "Orc A / Orc B" in await table.ann.say(table.group, "I hit the orc with my axe.")
    await table.ann.say(table.group, "yep")
    assert re.search("Grolfnar . Orc", (await table.bob.say(table.group, "/attack Rat Scholar")).text)


@pytest.mark.parametrize("ruled_out_later", [False, True])
async def test_a_move_with_a_cliche_that_is_ruled_out_keeps_its_target_and_says_so(table, ruled_out_later):
    ticks = "; cliches Viking, Scholar, Brute"
    await table.rule(
        "/npc Orc: Brute 4", "/npc Rat: Brute 1", "/fight Rat, Orc" + ticks * (not ruled_out_later)
    )
    told = await table.ann.say(table.group, "I attack the orc as a Gambler.")
    if ruled_out_later:
        await table.gm.tap(await table.gm.tap(table.group, "fit"), "Gambler")
        told = await table.ann.say(table.group, "yes")
    assert "cannot be done" in told
    (stated,) = (await table.party()).battle.heard.values()
    assert ((await table.fight()).fighter(stated.target).name, stated.ability) == ("Orc", None)


async def test_a_fight_that_is_over_leaves_no_post_owing(table):
    await table.rule("/npc Orc: Brute 6d10", "/set Mirel step 1", "/fight Orc")
    await table.ann.say(table.group, "/attack Orc Viking")
    await table.stage.to_next_deadline()
    await table.ann.say(table.group, "/attack Orc Gambler")
    assert (await table.seat(table.bob)).owes
    await table.gm.tap(await table.rule("/endfight"), "Yes")
    assert not (await table.seat(table.bob)).owes


async def test_damage_is_rolled_though_a_word_stands_before_it(free):
    assert "1d8+3" in await free.ann.say(free.group, "/roll axe rage damage")


async def test_a_score_with_no_bonus_is_not_rolled_bare_unasked(free):
    asked = await free.bob.tap(await free.rule("/set Mirel add DEX 14", "/check Mirel dexterity 12"), "Mirel")
    assert "DEX 14, but no bonus" in asked
    assert "1d20+2" in await free.bob.say(free.group, "/roll +2")
    assert not (await free.game()).calls


async def test_a_yes_takes_the_cliche_that_the_post_speaks_of(table):
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    assert "Attack → Orc, Gambler" in await table.ann.say(
        table.group, "I hit the orc, like the old gambler I am."
    )
    assert "Gambler" in await table.ann.say(table.group, "yes")
    assert (await table.fight()).order_of((await table.seat(table.ann)).id).cliche == "Gambler"


async def test_a_reply_to_a_whisper_is_offered_to_its_sender_alone(table):
    await table.gm.say(table.gm.private, "/start")
    await table.bob.say(table.bob.private, "/whisper Does Grolfnar see me?")
    asked = await table.gm.say(table.gm.private, "He does not.", reply_to=table.gm.private.messages[-1])
    assert [label for label in asked.labels if "Whisper to" in label] == ["🔒 Whisper to Mirel"]


async def test_damage_in_a_fight_never_goes_to_the_saved_enemy(free):
    await free.rule("/npc Wolf: HP 11/11", "/fight Wolf x2")
    assert "Wolf A, Wolf B" in await free.gm.say(free.group, "/set wolf hp -3")
    await free.rule("/set wolf b hp -3")
    assert [npc.sheet.counter("HP").value for npc in (await free.game()).npcs] == [11]
    assert [each.sheet.counter("HP").value for each in (await free.fight()).fighters[-2:]] == [11, 8]


async def test_a_plan_that_forbids_something_is_refused_whole(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/npc Orc: Brute 3", "/npc Rat: Biter 2", "/fight Orc, Rat")
    assert "cannot rule" in await table.ann.say(table.group, "/plan I shoot the rat, I don't touch the orc")
    assert not (await table.party()).battle.plans


async def test_a_whisper_loses_the_word_that_addresses_it(table):
    await table.gm.say(table.gm.private, "/start")
    await table.bob.say(table.bob.private, "/whisper мастеру прячу ключ")
    assert "to the GM: прячу ключ" in table.gm.private.text


async def test_a_round_with_nothing_to_answer_reminds_the_gm_and_no_player(table):
    await table.story_round(table.ann, table.bob)
    reminded = await table.stage.advance_to((await table.party()).reminder)
    assert reminded.notified == {"Greta"}


async def test_a_reminder_says_when_it_is_a_roll_that_is_owed(table):
    await table.rule("/check Grolfnar Viking 10")
    for player in table.players:
        await player.say(table.group, "We walk on.")
    assert "waiting for a roll" in await table.stage.advance_to((await table.party()).reminder)


async def test_a_third_copy_of_an_enemy_gets_the_third_letter(free):
    await free.rule("/npc Wolf: HP 9", "/fight Wolf x2", "/fight add Wolf")
    assert (await free.fighter("Wolf C")).standing


async def test_a_recap_says_what_the_bot_did_for_a_silent_fighter(free):
    await free.rule("/fight Wolf")
    await free.stage.to_next_deadline()
    assert "Mirel defends" in await free.bob.say(free.bob.private, "/recap")


async def test_narration_after_an_unconfirmed_end_confirms_it_where_there_are_no_rules(free):
    await free.rule("/fight Wolf; order Wolf, Thorin, Mirel", "/endfight")
    assert "The fight is over" in await free.rule("The wolf slinks away.")
    assert not await free.fight()
