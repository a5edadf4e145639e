"""The engine and the policies against a separate solver."""

from statistics import fmean

import pytest

from policies.conduct import allowance
from policies.heuristic import heuristic
from policies.search import search
from tests.policies.solved import FILES, PARTY, key_of, regret, solved

CASES = solved(*FILES)
AMPLE = 60  # seconds: a solved search returns at once, so no test depends on the machine's speed


def of(system):
    return [case for case in CASES if case.request.fight.system == system]


def dice_in(case):
    return sum(a.current for fighter in case.request.fight.fighters for a in fighter.sheet.abilities)


def test_the_engines_legal_moves_are_those_of_every_solved_position():
    assert len(CASES) == 132
    for case in CASES:
        (actor,), fight = case.request.actors, case.request.fight
        bold = case.request.orders[actor].stance == "bold"
        legal = [key_of(move) for move in fight.legal_moves(actor) if not (bold and move.kind == "flee")]
        assert sorted(legal) == sorted(case.scores)


@pytest.mark.parametrize("system", ["risus", "rw"])
def test_the_heuristic_gives_away_under_four_points_and_claims_nothing_exact(system):
    decisions = [heuristic(case.request, 1)[0] for case in of(system)]
    assert fmean(map(regret, of(system), decisions)) < 4
    assert not any(decision.exact for decision in decisions)


def test_risus_duels_and_fights_against_one_are_solved_exactly():
    for case in [case for case in of("risus") if dice_in(case) <= 15] + solved(PARTY):
        (decision,) = search(case.request, AMPLE)
        assert decision.exact
        assert decision.value == pytest.approx(case.value, abs=1e-6)
        assert regret(case, decision) <= 100 * allowance("cunning", case.value)


def test_small_rw_positions_get_the_exact_score_of_every_move():
    small = [case for case in of("rw") if case.size == "small"]
    for case in [small[at] for at in (2, 5, 7, 12, 14, 23, 24, 28, 32)]:
        (decision,) = search(case.request, AMPLE)
        assert decision.exact
        found = {key_of(move): value for move, value in decision.alternatives}
        assert found == pytest.approx({move: score for move, (score,) in case.scores.items()}, abs=1e-6)
