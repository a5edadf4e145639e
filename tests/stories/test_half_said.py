"""Things said by half: a roll inside a sentence, a title alone, a word to show that one is back."""

from tests.stories.tables import seated


async def test_a_roll_inside_a_sentence_is_offered_even_if_the_sheet_lacks_it(free):
    offered = await free.ann.say(free.group, "thorin goes thru the bag /roll wits")
    assert "no “wits”" in await free.ann.tap(offered, "wits")


async def test_a_small_score_with_no_sign_is_rolled_as_a_bonus(free):
    await free.rule("/set Thorin add wits 2", "/set Thorin add STR 16")
    assert "wits: 1d20+2" in await free.ann.say(free.group, "/roll wits")
    assert "STR 16, but no bonus for it" in await free.ann.say(free.group, "/roll STR")


async def test_bare_dice_that_answer_a_check_say_which(free):
    await free.rule("/check Thorin Perception 13")
    assert "Thorin, Perception: 1d20+3" in await free.ann.say(free.group, "/r d20+3")


async def test_a_roll_with_a_sentence_is_offered_as_the_turns_post(free):
    await free.rule("/fight Wolf; order Thorin, Wolf, Mirel")
    offered = await free.ann.say(free.group, "/roll Axe Thorin rams it with his shoulder")
    assert "Your move: Wolf" in await free.ann.tap(offered, "post")


async def test_a_secret_notes_title_in_the_open_makes_no_second_note(free):
    await free.gm.say(free.gm.private, "/note The old mill: the miller lives")
    offered = await free.rule("/note The old mill")
    assert "miller" not in free.group.text and len((await free.game()).notes) == 1
    await free.gm.tap(offered, "Show everyone")
    assert "miller" in free.group.text


async def test_two_counters_need_no_comma_and_a_dead_arm_is_a_condition(free):
    await free.rule("/set Thorin add slots 3/3", "/set Thorin dead arm -1 for 2 rounds")
    await free.ann.say(free.group, "/set HP -7 slots -1")
    sheet = await free.sheet(free.ann)
    assert [sheet.counter(name).value for name in ("HP", "slots")] == [21, 2]
    assert sheet.conditions[0].name == "dead arm"


async def test_a_player_who_is_told_that_they_are_awaited_is_waited_for(sqlite_stage):
    table = await seated(sqlite_stage, "risus")
    for _ in range(2):
        await table.story_round(table.bob)
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    assert "still awaited" in await table.ann.say(table.group, "sorry guys, was at work. what did i miss")
    assert "Grolfnar" not in await table.bob.say(table.group, "/attack Orc Scholar")
