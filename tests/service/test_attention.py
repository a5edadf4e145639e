"""Thinking ahead of a game, and what becomes of the thought."""

import pytest

from bot.service import attention
from bot.service.dice import SeededDice
from bot.service.table import Table
from engine.fight import Terms
from engine.table import battles, talk
from policies.thinker import Thinker
from tests.engine.table.test_checks import GAME
from tests.store.conftest import CHAT, opened, working

POST = talk.post(GAME.gms[0].user, sent=0)
ADVANTAGE = battles.correct_fighter("a", "advantage", (1,), "advantage")


@pytest.mark.parametrize(("meanwhile", "round_played"), [(POST, True), (ADVANTAGE, False)])
async def test_a_thought_is_used_only_if_the_fight_is_unchanged(sqlite_url, meanwhile, round_played):
    async with opened(sqlite_url) as store, working(store) as work:
        table = Table.create(work, CHAT, 0, GAME)
        table.do(battles.start_fight([battles.Role("a", "1"), battles.Role("orc", "2")], Terms()))
        work.now = table.game.parties[0].deadline
        thoughts = await attention.think(table.stored, Thinker(0), 0, work.now)
        table.do(meanwhile)
        attention.attend(table, thoughts)
        assert any(told.event.kind == "automove" for told in table.told) == round_played
        assert (table.stored.due_at == work.now) != round_played


def test_in_a_rush_each_move_gets_less_time_but_never_none():
    seconds = [attention.seconds_to_think(1.0, waiting) for waiting in (1, 20, 100_000)]
    assert seconds[0] == 1.0 > seconds[1] > seconds[2] > 0


def test_dice_depend_on_their_seed_and_are_all_kept_for_the_log():
    first, again, other = SeededDice("a"), SeededDice("a"), SeededDice("b")
    assert first.roll(20, 6) == again.roll(20, 6) != other.roll(20, 6)
    assert first.roll(20, 6) != first.rolled[0][1] and len(first.rolled) == 2
