"""Nothing that a person wrote is dropped in silence, taken for something else, or held against them."""

import pytest

from tests.stories.tables import seated

FORWARDED = {"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}}
VOICE = {"voice": {"file_id": "v", "file_unique_id": "v", "duration": 3}}


@pytest.fixture
async def table(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule("The road goes on.")
    return table


@pytest.fixture
async def fight(table):
    await table.rule("/npc Orc: Brute 5", "/fight Orc x2")
    return table


async def answered(table, person):
    return (await table.seat(person)).id in (await table.party()).answered


async def test_a_command_on_any_line_runs_and_the_rest_is_the_post(fight):
    said = await fight.bob.say(fight.group, "Mirel runs for it.\n/flee Scholar")
    assert (await fight.fighter("Mirel")).order.kind == "flee" and said.said.reaction == "✍"
    assert "do not know" in await fight.ann.say(fight.group, "/attack Dragon\nGrolfnar spits on his palms.")
    assert (await fight.posts())[-2:] == ["Mirel runs for it.", "Grolfnar spits on his palms."]


async def test_a_stated_move_is_offered_and_followed_if_nobody_taps(fight):
    offer = await fight.ann.say(fight.group, "Grolfnar recites at the second orc, as Poet.")
    assert "Orc B, Poet" in offer and all(message.receiver for message in offer)
    await fight.bob.say(fight.group, "Mirel runs for it.")
    result = await fight.stage.to_next_deadline()
    assert "Orc B" in result and "Poet" in result and "player's post says" in result
    rolls = (await fight.gm.tap(result, "The dice")).text
    assert "Grolfnar attacks Orc B as Poet" in rolls and "Mirel tries to flee" in rolls
    assert "⏰" not in result and "Still waiting" not in result
    assert (await fight.seat(fight.ann)).step == 0 and not (await fight.party()).battle.heard


async def test_one_tap_makes_it_and_another_takes_it_back(fight):
    await fight.ann.tap(await fight.ann.say(fight.group, "I hit Orc A as Viking, pumping 1."), "✓")
    order = (await fight.fighter("Grolfnar")).order
    assert (order.target, order.cliche, order.pump) == ((await fight.fighter("Orc A")).id, "Viking", 1)
    await fight.bob.tap(await fight.bob.say(fight.group, "Mirel runs for it."), "Not that")
    assert not (await fight.party()).battle.heard


async def test_in_rw_it_becomes_a_plan(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rule(
        "/npc Raider: Thug 3", "/npc Boss: Thug 6", "/takeover all", "/fight Raider, Boss; cover light"
    )
    offer = await table.ann.say(table.group, "Vera ducks behind the crates and shoots the boss.")
    await table.ann.tap(offer, "Make it my plan")
    (plan,) = (await table.party()).battle.plans.values()
    assert (plan.cover, plan.target) == (True, (await table.fighter("Boss")).id)


@pytest.mark.parametrize(
    "typed", ["/attack I swing at the second orc as Viking", "/attack second orc Viking"]
)
async def test_a_move_forgives_extra_words(fight, typed):
    await fight.ann.say(fight.group, typed)
    assert (await fight.fighter("Grolfnar")).order.target == (await fight.fighter("Orc B")).id


async def test_a_misplaced_attempt_is_pointed_to_the_move_and_is_no_miss(fight):
    assert "/attack Viking" in await fight.ann.say(fight.group, "/roll Viking")
    await fight.stage.to_next_deadline()
    assert [(await fight.seat(each)).step for each in fight.players] == [0, 1]


@pytest.mark.parametrize("typed", ["/roll 4d8", "I look round. [Viking 4d8]", "4d8"])
async def test_her_very_dice_answer_a_check(table, typed):
    assert "alertness" in await table.rule("/check Grolfnar alertness 10")
    await table.ann.say(table.group, typed)
    assert not (await table.game()).calls


async def test_talk_does_not_count_and_says_so_once(table):
    first, second = [await table.ann.say(table.group, "ok") for _ in range(2)]
    assert (
        "table talk" in first
        and not second
        and not first.said.reaction
        and not await answered(table, table.ann)
    )
    await table.ann.tap(first, "It is my post")
    assert await answered(table, table.ann)


async def test_a_picture_or_a_voice_message_counts_and_what_is_forwarded_does_nothing(table):
    await table.ann.say(table.group, "A fine post of someone else's.", extra=FORWARDED)
    await table.gm.say(table.group, "/pause", extra=FORWARDED)
    assert not await answered(table, table.ann) and not (await table.game()).paused
    await table.ann.say(table.group, photo=b"picture")
    assert "is done" in await table.bob.say(table.group, extra=VOICE)


async def test_a_post_in_two_messages_answers_one_round(table):
    await table.rule("/patch next_round at_once")
    for person, text in (
        (table.bob, "Mirel reads."),
        (table.ann, "Grolfnar rises."),
        (table.ann, "And sits."),
    ):
        await person.say(table.group, text)
    assert (await table.party()).round == 2 and not await answered(table, table.ann)
    await table.stage.advance(hours=1)
    await table.ann.say(table.group, "Grolfnar rises again.")
    assert await answered(table, table.ann)


async def test_the_gm_can_ask_for_a_least_length(table):
    await table.rule("/patch least_words 6")
    assert "you have 3" in await table.ann.say(table.group, "Grolfnar walks on.")
    await table.ann.say(table.group, "He hums a saga.")
    assert await answered(table, table.ann)


async def test_an_author_withdraws_a_post_and_the_gms_strike_can_be_undone(table):
    mine, his = [(await each.say(table.group, f"{each.name} walks.")).said for each in (table.ann, table.gm)]
    assert "Only the GM" in await table.ann.say(table.group, "/strike", reply_to=his)
    assert "Ann walks." in await table.ann.say(table.group, "/strike", reply_to=mine)
    assert not await answered(table, table.ann)
    (copy,) = await table.rule("/say Innkeeper: We are closed.")
    await table.gm.say(table.group, "/strike", reply_to=copy)
    assert "We are closed." not in await table.posts()
    await table.confirm("/undo")
    assert (await table.posts())[-1] == "We are closed."


async def test_an_absence_is_announced_ahead_and_a_post_ends_it(table):
    assert "from Mon, 12 April" in await table.ann.say(table.group, "/away next week")
    assert "until Thu, 8 April" in await table.rule("/away Bob until 7.04")
    assert not (await table.seat(table.ann)).away
    assert "is back" in await table.bob.say(table.group, "Mirel is here after all.")
    await table.stage.advance(days=7)
    assert (await table.seat(table.ann)).away
    await table.stage.advance(days=7)
    assert not (await table.seat(table.ann)).away


async def test_talk_of_an_absence_gets_the_offer(table):
    await table.ann.tap(await table.ann.say(table.group, "(I am away until friday)"), "Away through")
    assert (await table.seat(table.ann)).away.until


@pytest.mark.parametrize("typed", ["/pause until 7.04", "/away until 7.04"])
async def test_a_pause_and_the_gms_own_absence_end_by_themselves(table, typed):
    assert "until Thu, 8 April" in await table.rule(typed)
    assert not await table.stage.advance(days=2)
    assert "The game goes on" in await table.stage.advance(days=1)


async def test_whoever_lags_is_still_called_and_is_awaited_once_they_post(table):
    await table.rule("/set Grolfnar step 3")
    assert "Ann" in (await table.rule("/next")).notified
    assert "is done" in await table.bob.say(table.group, "Mirel goes on.")
    assert (await table.stage.advance_to((await table.party()).reminder)).notified == {"Ann"}
    await table.ann.say(table.group, "Grolfnar catches up.")
    await table.rule("/next")
    assert not await table.bob.say(table.group, "Mirel goes on.")


async def test_fights_can_have_their_own_pace_and_a_slow_game_a_gentler_ladder(table):
    await table.rule(
        "/schedule twice a week", "/schedule fights every 12h", "/npc Orc: Brute 3", "/fight Orc"
    )
    assert (await table.party()).deadline == table.stage.now + 12 * 3600
    assert "wasting" not in (await table.game()).settings.absence_ladder


async def test_a_sheet_with_no_command_is_offered_and_a_question_waits(table):
    cat, dan = table.stage.person("Cat"), table.stage.person("Dan")
    await cat.tap(await cat.say(table.group, "Tam: Thief 4, Liar 3"), "Send to the GM")
    assert "is taken" in await dan.say(table.group, "/join Tam: Cook 3")
    await dan.tap(await dan.say(table.group, "/join"), "Name")
    await table.stage.advance(hours=1)
    assert "Odo" in await dan.say(table.group, "Odo")
    await dan.tap(table.group, "Name")
    await dan.say(table.group, "/join Odo: Sergeant 4")
    await table.rule("/approve all")
    await dan.say(table.group, "Odo salutes.")
    assert (await table.posts())[-1] == "Odo salutes."


async def test_a_gm_with_a_character_narrates_unless_the_post_is_marked(table):
    await table.rule("/join Tam: Thief 4", "/approve", "/next", "The gate opens.")
    assert not await answered(table, table.gm)
    await table.rule("Tam: I slip through.")
    assert await answered(table, table.gm)


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        ("Автомат, Бронежилет", ["Автомат", "Бронежилет"]),
        ("секиру +1 и 120 золотых", ["секира", "золото"]),
        ("Long sword +2\nMail +1\nshield +1", ["Long sword", "Mail", "shield"]),
        ("Staff of thunder 5/5, lightning, +3", ["Staff of thunder"]),
        ("спички, нож, святая вода", ["спички", "нож", "святая вода"]),
        ("Амулет, светится в темноте", ["Амулет"]),
        ("flint and steel", ["flint and steel"]),
    ],
)
async def test_a_list_of_things_is_several(table, typed, items):
    await table.rule(f"/give to Grolfnar {typed}")
    assert [item.name for item in (await table.sheet(table.ann)).items] == items


async def test_two_sheets_on_two_lines_are_two_enemies(table):
    await table.rule("/npc Orc: Brute 3d8, axe +1\nGoblin: Sneak 2", "/fight two orcs and Goblin")
    assert [len(f.sheet.items) for f in (await table.fight()).fighters] == [0, 0, 1, 1, 0]


async def test_an_unknown_command_gets_a_quiet_hint_unless_it_is_another_bots(table):
    (hint,) = await table.ann.say(table.group, "/abracadabra")
    assert hint.receiver and not await table.ann.say(table.group, "/abracadabra@other_bot")
