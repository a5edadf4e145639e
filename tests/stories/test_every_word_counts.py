"""A die, a second thought or a plain no changes what a post means; and chatter costs nobody a turn."""

import pytest

from bot.reading.prose.faces import die_in
from tests.stories.tables import seated


@pytest.fixture
async def rw(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 6 5 4 1", "Gleb hand 1 1", "Raider hand 2 2 3")
    return table


@pytest.fixture
async def fight(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/npc Orc: Brute 5", "/npc Zed: Merchant 3", "/fight Orc, Zed")
    return table


@pytest.mark.parametrize(
    ("post", "die"),
    [
        ("бьёт по шакалу Б шестёркой", 6),
        ("кидаю гранату, трачу пятерку, шестерку берегу", 5),
        ("шестерку не трачу, бью единицей", 1),
        ("не трачу шестерку, стреляю", None),
        ("поддерживаю бугая, отдаю ему 6 и 5", 6),
        ("I shoot the raider with my 4.", 4),
        ("I give Gleb my five", 5),
        ("I hit him with my one good hand", None),
        ("— Бей шестёркой! — кричит Вера", None),
    ],
)
def test_the_die_that_a_post_spends(post, die):
    assert die_in(post) == die


@pytest.mark.parametrize("die", [4, 5, 6])
@pytest.mark.parametrize("move", ["shoots the raider", "helps Gleb"])
async def test_the_die_that_a_post_names_is_the_one_spent(rw, move, die):
    assert f"You spend your {die}" in await rw.ann.say(rw.group, f"Vera {move} with her {die}.")
    await rw.ann.say(rw.group, "yes")
    assert set((await rw.fighter("Vera")).hand) == {6, 5, 4, 1} - {die}


async def test_a_die_that_cannot_do_it_is_not_swapped_in_silence(rw):
    assert "cannot be done with a 1" in await rw.ann.say(rw.group, "Vera shoots the raider with her 1.")


async def test_a_thing_with_a_range_is_a_weapon(rw):
    await rw.rule("/give Gleb PKM range 2")
    assert (await rw.sheet(rw.bob)).held("weapon").weapon_type == 2


async def test_a_no_takes_back_what_was_read(fight):
    await fight.ann.say(fight.group, "Grolfnar hits the orc.")
    assert await fight.ann.say(fight.group, "no")
    assert not (await fight.party()).battle.heard


async def test_a_second_thought_in_the_same_post_is_the_move(fight):
    offered = await fight.ann.say(fight.group, "I hit the orc. No, wait, I run for it!")
    assert "Flee" in offered and "Attack" not in offered


async def test_an_enemy_is_known_by_their_cliche(fight):
    assert "Attack → Zed" in await fight.ann.say(fight.group, "I stab the merchant.")


async def test_a_contest_that_is_meant_to_be_secret_waits_for_a_tap(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.gm.say(table.gm.private, "/start")
    asked = await table.gm.say(table.gm.private, "/contest Grolfnar Gambler vs Mirel Scholar secretly")
    assert "cannot be hidden" in asked and "contest" not in table.group.text
    await table.gm.tap(asked, "Yes")
    assert "contest" in table.group.text


async def test_a_sheet_pasted_after_the_command_that_shows_one_is_no_post(free):
    assert "nothing has changed" in await free.ann.say(free.group, "/sheet Thorin\nFighter 4\nHP 31/31")
    assert not await free.posts()


@pytest.mark.parametrize(
    "words",
    ["oh shit lol", "guys im at my sisters wedding til sunday, bot can play me", "всем привет я дома"],
)
async def test_chatter_does_not_end_a_turn(free, words):
    await free.rule("/fight Goblin; order Thorin, Goblin, Mirel")
    assert "table talk" in await free.ann.say(free.group, words)
    assert "Your move: Goblin" in await free.ann.say(free.group, "Thorin swings.")
    assert "Your move" not in await free.rule("that hits, nice")


async def test_a_check_for_one_player_gives_the_others_nothing_to_miss(free):
    await free.story_round(*free.players)
    await free.rule("/check Mirel Arcana 12")
    await free.stage.advance_to((await free.party()).deadline)
    assert (await free.seat(free.ann)).step == 0


async def test_a_save_is_answered_by_its_short_name(free):
    await free.rule("/set Thorin add WIS +3, Wis save +5", "/check Thorin wis save 14")
    assert "1d20+5" in await free.ann.say(free.group, "/roll wis")


async def test_a_sentence_after_secret_is_no_roll(free):
    await free.rule("/set Thorin add Initiative +2")
    assert "What shall I do with it" in await free.ann.say(free.group, "/secret i want to pick his pocket")


async def test_a_secret_roll_says_that_a_check_still_waits(free):
    await free.rule("/check Thorin Athletics 12")
    assert "still waiting" in await free.ann.say(free.group, "/secret Athletics")


async def test_orders_in_plain_words_may_say_otherwise(free):
    orders = "heal whoever is under half hp. otherwise sacred flame"
    assert f"1. {orders}" in await free.ann.say(free.group, f"/orders {orders}")


@pytest.mark.parametrize(
    ("name", "words"), [("Отец Никодим", "никодиму согласна"), ("Зинаида Петровна", "зине он нам врет")]
)
async def test_a_whisper_that_may_be_for_an_ally_asks(free, name, words):
    await free.rule(f"/set Mirel name {name}")
    asked = await free.ann.say(free.ann.private, f"/whisper {words}")
    assert any(name in label for label in asked.labels)


async def test_a_refusal_to_fight_one_way_is_not_taken_for_defending(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/npc Ревизор: Упырь 4", "/fight Ревизор")
    await table.ann.say(table.group, "я не лезу в драку с кадилом, а пускаю ток туда, где стоит ревизор")
    assert "defend" not in {intent.kind for intent in (await table.party()).battle.heard.values()}


async def test_what_a_gm_wrote_is_not_taken_for_talk_in_silence(free):
    await free.rule("sorry guys, kid was sick. abbot smashes thorin")
    await free.gm.tap(await free.rule("sorry guys, at work"), "It is my post")
    assert await free.posts() == ["sorry guys, kid was sick. abbot smashes thorin", "sorry guys, at work"]


@pytest.mark.parametrize("refill", ["slots full", "long rest"])
async def test_a_refill_that_refills_nothing_is_refused(free, refill):
    assert "cannot tell what" in await free.rule(f"/set Mirel {refill}")


async def test_a_name_with_an_apostrophe_is_whole(free):
    await free.rule("/set Thorin add Thieves' tools +7")
    assert "Thieves' tools: 1d20+7" in await free.ann.say(free.group, "/roll thieves tools")


@pytest.mark.parametrize("pump", ["pumping Viking by 2", "накачиваю своего боцмана на 2", "pump it by 2"])
async def test_a_pump_may_name_its_cliche(fight, pump):
    assert "+2" in (await fight.ann.say(fight.group, f"I hit the orc, {pump}")).text


async def test_each_try_at_a_move_is_answered(fight):
    for words in ("I whistle a tune.", "I juggle, then."):
        assert "no move" in await fight.ann.say(fight.group, words)


async def test_a_confirmed_move_that_cannot_be_made_gives_the_turn_back(rw):
    await rw.rule("/give Vera Medkit")
    answer = await rw.ann.tap(await rw.ann.say(rw.group, "Vera uses the medkit."), "Do that in my turn")
    assert "cannot be made now" in answer and "Your move: Vera" in answer
    assert sorted((await rw.fighter("Vera")).hand) == [1, 4, 5, 6]


@pytest.mark.parametrize(
    ("post", "move"),
    [
        ("бежит за контейнеры, поближе к цеху", "to zone 1"),
        ("I run forward to the crates.", "to zone 1"),
        ("перехожу на Scout", "Switch"),
        ("Out of ammo, I give Gleb my 5", "Support → Gleb"),
    ],
)
async def test_moves_as_they_are_said_in_a_firefight(sqlite_stage, post, move):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 6 5 4 1", fight="/fight Raider zone 3")
    assert move in (await table.ann.say(table.group, post)).text


async def test_a_post_that_leaves_a_character_bored_says_that_it_helped(free):
    for _ in range(3):
        await free.story_round(free.bob)
    await free.rule("Morning comes.")
    assert "Another post on time" in await free.ann.say(free.group, "Thorin wakes up.")


async def test_the_gm_refills_several_slots_at_once(free):
    await free.rule("/set Mirel add Slots: 1st 1/4, 2nd 0/2", "/set Mirel 1st full, 2nd full")
    assert [each.value for each in (await free.sheet(free.bob)).counters][1:] == [4, 2]


async def test_a_cliche_may_start_as_a_sentence_does(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("/set Grolfnar add I Hate Mondays 3")
    assert "I Hate Mondays: 3d6" in await table.ann.say(table.group, "/roll i hate mondays")
