"""A choice that is half made still counts, and what follows from a whisper stays as quiet as the whisper."""

import pytest

from tests.stories.tables import seated


@pytest.fixture
async def risus(sqlite_stage):
    return await seated(sqlite_stage)


@pytest.fixture
async def fight(risus):
    await risus.rule("/npc Boss: Chief 2", "/npc Ghoul: Drowned man 6", "/fight Boss, Ghoul x2")
    return risus


async def stated(table):
    return (await table.party()).battle.heard.get((await table.seat(table.ann)).id)


async def test_a_target_that_was_tapped_is_attacked_though_no_cliche_was(fight):
    await fight.ann.tap(await fight.ann.say(fight.group, "/attack"), "Ghoul B")
    result = await fight.stage.advance_to((await fight.party()).deadline)
    assert "Grolfnar → Ghoul B" in result or "Grolfnar ⇄ Ghoul B" in result


async def test_a_typed_attack_keeps_to_the_enemies_whom_it_may_mean(fight):
    await fight.ann.say(fight.group, "/attack the drowned one with my axe")
    assert set((await stated(fight)).among) == {(await fight.fighter(f"Ghoul {each}")).id for each in "AB"}


@pytest.mark.parametrize("word", ["ок", "+", "ok"])
async def test_ok_confirms_a_move_only_just_after_its_offer(fight, word):
    who = (await fight.seat(fight.ann)).id
    await fight.ann.say(fight.group, "Grolfnar hits the boss.")
    await fight.stage.advance(hours=2)
    await fight.ann.say(fight.group, word)
    assert not (await fight.fight()).order_of(who)
    await fight.ann.say(fight.group, "Grolfnar kicks the boss.")
    await fight.ann.say(fight.group, word)
    assert (await fight.fight()).order_of(who)


@pytest.mark.parametrize(
    ("post", "offer", "followed"),
    [
        ("Зинка прячется за спину Прохора и не высовывается", "Only defend", True),
        ("Зинка не стреляет, она заламывает монаху руку", "Attack → Монах", False),
        ("Зинка не стреляет, а вызывает духов реки против монаха", "Attack → Монах", False),
        ("Зинка целится в монаха и стреляет", "Attack → Монах", True),
        ("Зинка ловит в прицел монаха, но переводит ствол на беса и стреляет.", "Attack → Бес", True),
    ],
)
async def test_a_sentence_is_read_to_its_end(risus, post, offer, followed):
    await risus.rule("/set Grolfnar name Зинка", "/set Mirel name Прохор")
    await risus.rule("/npc Монах: Маг 4", "/npc Бес: Вор 2", "/fight Монах, Бес")
    assert offer in await risus.ann.say(risus.group, post)
    assert bool(await stated(risus)) == followed


async def test_a_thrown_thing_that_the_bot_cannot_play_is_not_passed_over(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    await rw.rule("/give Vera grenade")
    await rw.rw_turn("Vera hand 6 6 5")
    assert "grenade" in await rw.ann.say(rw.group, "I throw a grenade at the raider!")


@pytest.mark.parametrize("change", ["/give Grolfnar vial", "/take Grolfnar rope"])
async def test_after_a_whisper_a_private_gift_or_theft_asks_before_it_is_announced(risus, change):
    await risus.gm.say(risus.gm.private, "/give Grolfnar rope")
    await risus.bob.say(risus.bob.private, "/whisper I have a plan")
    asked = await risus.gm.say(risus.gm.private, change)
    assert [item.name for item in (await risus.sheet(risus.ann)).items] == ["rope"]
    await risus.gm.tap(asked, "Yes")
    assert [item.name for item in (await risus.sheet(risus.ann)).items] != ["rope"]


async def test_dice_in_a_whisper_are_rolled_in_secret(free):
    await free.ann.say(free.ann.private, "/whisper I pick her pocket [[1d20+5]]")
    assert "1d20+5 (" in await free.gm.say(free.gm.private, "/recap 5")
    assert "1d20" not in await free.bob.say(free.bob.private, "/recap 5")


async def test_a_whisper_is_found_only_by_those_in_on_it(risus):
    await risus.gm.say(risus.gm.private, "/whisper Grolfnar: you get a brass key")
    assert "brass" in await risus.ann.say(risus.group, "/find key")
    assert "brass" in await risus.gm.say(risus.gm.private, "/find key")
    assert "brass" not in await risus.bob.say(risus.group, "/find key")


@pytest.mark.parametrize(
    "said",
    [
        "greta is the case locked?",
        "а как мне винтовку добавить? у всех вещи есть",
        "what did the gm whisper me again",
        "ugh do i really have to axe a kid lol",
    ],
)
async def test_a_question_to_the_table_does_not_answer_the_round(risus, said):
    assert "table talk" in await risus.ann.say(risus.group, said)
    assert not (await risus.party()).answered


async def test_what_did_i_miss_in_private_is_the_recap(risus):
    await risus.rule("The salt is gone.")
    assert "The salt is gone" in await risus.ann.say(risus.ann.private, "что я пропустил?")


async def test_healing_with_no_system_adds_hit_points(free):
    await free.rule("/set Thorin HP -9", "/heal Thorin 6")
    assert (await free.sheet(free.ann)).counter("HP").value == 25


async def test_i_am_is_no_part_of_a_name(free):
    await free.stage.person("Tom").say(free.group, "/join im pip, halfling rogue hp 21")
    assert (await free.game()).applicants[0].sheet.name == "pip"


async def test_a_newcomer_gets_the_whole_opening_and_is_told_what_is_left_out(risus):
    await risus.rule("Fog on the river.", "/say Fomich: Do not open the crate.")
    for _ in range(3):
        await risus.story_round(risus.ann, risus.bob)
    told = await risus.stage.person("Cat").say(risus.group, "/recap")
    assert "Do not open the crate" in told
    assert "Earlier" in told.buttons[-1].label


async def test_too_few_points_are_told_the_price(risus):
    assert "Viking — 8" in await risus.ann.say(risus.group, "/advance")


async def test_an_unknown_order_is_named(risus):
    assert "loudly" in await risus.ann.say(risus.group, "/orders careful, loudly")


async def test_the_rules_of_rw_say_what_a_weapon_does(sqlite_stage):
    rw = await seated(sqlite_stage, "rw")
    assert "A weapon's type is its range" in await rw.rule("/rules")
