"""What the table and the policies may expect of a fight in any system, over seeded random fights."""

from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import pytest
from pydantic import TypeAdapter

from engine.chance import outcomes
from engine.dice import RandomDice
from engine.events import Refusal
from engine.fight import QUIET_TURNS, Entrant, Terms
from engine.settings import Settings
from engine.sheet import Ability, Sheet
from engine.systems import SYSTEMS, KnownFight
from tests.engine.positions import Loaded
from tests.engine.random_fights import any_moves, playthrough

FIGHTS = 40
LONGEST = 2000  # moves, far more than any of these fights takes


@pytest.fixture(scope="module", params=[name for name, rules in SYSTEMS.items() if rules.MOVES])
def system(request):
    return request.param


@pytest.fixture(scope="module")
def fights(system):
    return [list(islice(playthrough(system, Random(seed)), LONGEST)) for seed in range(FIGHTS)]


@pytest.fixture(scope="module")
def positions(fights):
    return [position for fight in fights for position in fight]


def test_every_fight_ends_or_stops_for_the_gm(fights):
    assert all(fight[-1].outcome() or fight[-1].stalled() for fight in fights)


def test_the_same_dice_give_the_same_fight(system, fights):
    assert list(playthrough(system, Random(0))) == fights[0]


def test_until_the_end_someone_standing_has_a_move_and_after_it_nobody_has(positions):
    for fight in positions:
        assert bool(fight.to_move()) == (fight.outcome() is None)
        assert all(fight.fighter(who).standing and fight.legal_moves(who) for who in fight.to_move())
        assert not any(fight.legal_moves(f.id) for f in fight.fighters if fight.outcome() or not f.standing)


def test_no_count_goes_negative(positions):
    for sheet in (fighter.sheet for fight in positions for fighter in fight.fighters):
        assert all(
            a.dice + a.extra >= a.lost + a.wounded and min(a.lost, a.wounded) >= 0 for a in sheet.abilities
        )
        assert all(item.count > 0 and 0 <= item.charges <= item.max_charges for item in sheet.items)
        assert sheet.wounds >= 0


def test_nobody_who_has_left_comes_back(fights):
    for before, after in (pair for fight in fights for pair in pairwise(fight)):
        assert all(after.fighter(f.id).status == f.status for f in before.fighters if not f.standing)


def test_every_legal_move_is_listed_once_and_can_be_played(positions):
    dice = RandomDice(Random(0))
    for fight in positions[::5]:
        for who in fight.to_move()[:1]:
            moves = fight.legal_moves(who)
            assert len(set(moves)) == len(moves)
            assert all(fight.play(who, move, dice)[0] != fight for move in moves)


def test_any_other_move_is_refused_before_a_die_is_rolled(positions):
    random = Random(0)
    for fight in positions:
        who = random.choice([*fight.to_move() * 5, *(fighter.id for fighter in fight.fighters)])
        for move in set(any_moves(fight, random)).difference(fight.legal_moves(who)):
            with pytest.raises(Refusal):
                fight.play(who, move, Loaded())


def test_a_position_cannot_be_changed_in_place(positions):
    """Only a value with nothing mutable inside can be hashed, so a refused move has nothing to spoil."""
    assert len(set(positions)) == len(positions)


def test_a_position_survives_storage(positions):
    stored = TypeAdapter(KnownFight)
    assert all(stored.validate_json(stored.dump_json(fight)) == fight for fight in positions)


def test_a_sound_position_needs_no_mending(positions):
    assert all(fight.mended(Loaded()) == (fight, []) for fight in positions)


def test_the_fight_goes_on_when_the_gm_takes_out_whoever_is_to_move(positions):
    for fight in positions:
        for who in fight.to_move()[:1]:
            mended, _ = fight.without(who).mended(RandomDice(Random(0)))
            assert mended.outcome() or mended.to_move()


def test_a_side_sees_its_own_moves_whatever_is_hidden_from_it(positions):
    for fight in positions[::5]:
        for who in fight.to_move():
            assert fight.seen_by(fight.fighter(who).side).legal_moves(who) == fight.legal_moves(who)


def test_a_fight_has_a_score_once_it_is_over_and_only_a_standing_winner_gets_all_of_it(fights):
    assert all(fight[0].score("a0", "bold") is None for fight in fights)
    for end in (fight[-1] for fight in fights if fight[-1].outcome()):
        for fighter in end.fighters:
            assert (end.score(fighter.id, "steady") == 1) == fighter.standing


def test_the_outcomes_of_a_move_have_all_the_chance_and_hold_what_happens(system):
    rules, random = SYSTEMS[system], Random(0)
    fight = rules.new_fight(Terms())
    for who in "ab":
        fight = fight.adding(
            Entrant(who, who, rules.entering(Sheet(who, (Ability("Hunter", 2),)), Settings()))
        )
    while fight.to_move():
        who = fight.to_move()[0]
        move = fight.legal_moves(who)[0]
        possible = outcomes(fight, who, move)
        fight, _ = fight.play(who, move, RandomDice(random))
        assert sum(possible.values()) == 1 and fight in possible


def test_a_fight_stalls_after_four_quiet_turns_for_each_standing_fighter(fights):
    fight = fights[0][0]
    limit = QUIET_TURNS * len(fight.standing())
    assert [replace(fight, quiet=quiet).stalled() for quiet in (limit - 1, limit)] == [False, True]
