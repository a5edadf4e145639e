"""In RW the bot makes many moves for a player, and none may be a shot that their post has ruled out."""

import pytest

from tests.stories.tables import seated

CEASEFIRES = [
    "Vera не стреляет. Она лежит за санями, закрыв голову руками.",
    "— Брать живым! — Vera опускает маузер. — Сдавайся, атаман!",
    "Vera пропускает ход и просто лежит в снегу.",
]


@pytest.fixture
async def rw(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    await table.rw_turn("Vera hand 6 6 6", "Raider hand 1", "Gleb hand 1 1")
    return table


async def holds(table):
    habit = (await table.party()).battle.habits.get((await table.seat(table.ann)).id)
    return bool(habit and habit.holds_fire)


@pytest.mark.parametrize("post", CEASEFIRES)
async def test_the_bot_neither_attacks_nor_runs_after_a_ceasefire(rw, post):
    assert "no attack for you" in await rw.ann.say(rw.group, post)
    played = await rw.stage.to_next_deadline()
    assert "says not to attack" in played
    assert "Vera → Raider" not in played
    assert (await rw.fighter("Vera")).standing


async def test_without_one_the_bot_attacks(rw):
    await rw.ann.say(rw.group, "Vera щурится на солнце.")
    assert "Vera → Raider" in await rw.stage.to_next_deadline()


async def test_a_ceasefire_takes_back_a_stated_attack(rw):
    await rw.ann.say(rw.group, "Vera punches the Raider.")
    await rw.ann.say(rw.group, CEASEFIRES[1])
    assert "Vera → Raider" not in await rw.stage.to_next_deadline()


@pytest.mark.parametrize("then", ["Vera punches the Raider.", "Vera щурится.", "/plan target Raider"])
async def test_the_next_word_ends_it(rw, then):
    await rw.ann.say(rw.group, CEASEFIRES[0])
    assert await holds(rw)
    await rw.ann.say(rw.group, then)
    assert not await holds(rw)


@pytest.mark.parametrize("post", ["Raider не стреляет.", "Gleb не стреляет.", "— Не стреляй! — кричит Vera."])
async def test_somebody_elses_silence_is_no_ceasefire(rw, post):
    await rw.ann.say(rw.group, post)
    assert not await holds(rw)


@pytest.mark.parametrize("trait", ["Hunter", "Gunner"])
async def test_of_two_equal_traits_the_one_in_the_post_is_entered_with(sqlite_stage, trait):
    table = await seated(sqlite_stage, "rw")
    await table.rule("/set Vera add Gunner 4", "/npc Raider: Thug 3", "/fight Raider")
    await table.ann.say(table.group, f"Vera, old {trait.lower()} that she is, punches the Raider.")
    assert f"Vera enters as {trait}" in await table.stage.to_next_deadline()


async def test_a_move_stated_out_of_turn_is_not_promised_for_the_next_deadline(rw):
    post = "I shoot the raider."
    assert "as soon as your turn comes" in await rw.bob.say(rw.group, post)
    assert "I will at the deadline" in await rw.ann.say(rw.group, post)
