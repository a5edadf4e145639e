from dataclasses import replace

import pytest

from tests.engine.positions import hunter, rw


@pytest.mark.parametrize(
    ("hero", "ally", "enemy", "scores"),
    [
        ("standing", "out", "out", [1, 1, 1]),
        ("out", "standing", "fled", [1, 0.75, 0.4]),
        ("fled", "standing", "out", [0, 0.25, 0.4]),
        ("fled", "out", "standing", [0, 0.25, 0.4]),
        ("fled", "standing", "standing", [0, 0.25, 0.4]),
        ("out", "out", "standing", [0, 0, 0]),
        ("out", "out", "out", [0.5, 0.375, 0.2]),
        ("out", "standing", "standing", [None] * 3),
    ],
)
def test_each_ending_has_its_score_and_whoever_leaves_has_no_share_in_it(hero, ally, enemy, scores):
    a, a2, b = (replace(hunter(1), status=status) for status in (hero, ally, enemy))
    assert [rw(a=a, a2=a2, b=b).score("a", stance) for stance in ("bold", "steady", "careful")] == scores
