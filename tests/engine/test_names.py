import pytest

from engine.events import Ambiguous
from engine.names import find
from tests.engine.positions import refused

NAMES = ["Ann", "Anna", "Old Пётр", "Orc chief", "Orc archer"]


@pytest.mark.parametrize(
    ("typed", "meant"), [("ANN", "Ann"), ("ol", "Old Пётр"), ("петр", "Old Пётр"), ("orc  a", "Orc archer")]
)
def test_a_name_matches_in_any_case_by_a_unique_prefix_with_yo_as_ye(typed, meant):
    assert find(typed, NAMES, str) == meant


def test_an_ambiguous_name_lists_the_candidates():
    with pytest.raises(Ambiguous) as raised:
        find("orc", NAMES, str)
    assert raised.value.facts["names"] == ["Orc chief", "Orc archer"]


@pytest.mark.parametrize("typed", ["", "nn", "Bob"])
def test_an_unknown_name_is_refused(typed):
    assert refused(find, typed, NAMES, str) == "unknown-name"
