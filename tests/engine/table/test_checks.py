"""Checks, contests and the automatic fight's limit, with loaded dice."""

from dataclasses import replace

import pytest

from engine.events import event
from engine.fight import Terms
from engine.risus.moves import Attack
from engine.sheet import Ability, Sheet
from engine.table import battles, calls, moves
from engine.table.play import play
from engine.table.state import Entry, Game, Npc, Party, Person, Seat
from scheduler.calendar import WallCalendar
from tests.engine.positions import Loaded

GAME = Game(
    "risus",
    "Test",
    "en",
    gms=(Person(1, "Greta"),),
    stage="playing",
    seats=(Seat("a", Sheet("Ann", (Ability("Viking", 2),)), Person(2, "Ann"), "p0"),),
    npcs=(Npc("orc", Sheet("Orc", (Ability("Brute", 2),))),),
    parties=(Party("p0", open=True, round=1, deadline=10**9),),
)


def told(game, command, *faces):
    game, events = play(game, command, Loaded(*faces), 0, WallCalendar())
    return game, {each.kind: each.facts for each in events}


@pytest.mark.parametrize(
    ("faces", "target", "passed"),
    [((3, 4), 7, True), ((3, 3), 7, False), ((6, 6), 50, True), ((1, 1), 2, False)],
)
def test_a_sum_that_reaches_the_target_succeeds_and_a_critical_overrules_it(faces, target, passed):
    game, _ = told(GAME, calls.call_check(["a"], (), target, False))
    assert told(game, calls.answer_call("a", "Viking"), *faces)[1]["check-result"]["passed"] == passed


def test_a_tied_contest_is_rolled_again_and_the_higher_sum_wins():
    game, _ = told(GAME, calls.call_contest(Entry("a"), Entry("orc"), False))
    _, events = told(game, calls.answer_call("a", "Viking"), 3, 4, 5, 2, 1, 2, 2, 2)
    assert "contest-tied" in events and events["contest-won"]["who"] == "Orc"


def test_a_fight_stops_for_the_gm_after_a_hundred_automatic_moves_in_a_row():
    game, _ = told(GAME, battles.start_fight([battles.Role("orc", "1"), battles.Role("orc", "2")], Terms()))
    party = game.parties[0]
    first, second = (fighter.id for fighter in party.battle.fight.fighters)
    choices = [
        moves.Choice(who, Attack(other, "Brute"), event("why"))
        for who, other in ((first, second), (second, first))
    ]
    for streak, halted in ((97, False), (98, True)):
        tired = game.with_battle(party, replace(party.battle, streak=streak))
        assert ("fight-halted" in told(tired, moves.automatic_move("p0", choices), 1, 2, 3, 4)[1]) == halted
