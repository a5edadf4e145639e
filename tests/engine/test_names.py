import pytest

from engine import names
from engine.events import Ambiguous, Invalid

PEOPLE = ["Ann", "Anna", "Old Tom", "Алёна", "Орк", "Анна Белая"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ANN", "Ann"),
        ("ol", "Old Tom"),
        ("tom", "Old Tom"),
        (" алена ", "Алёна"),
        ("Орка", "Орк"),
        ("Анне", "Анна Белая"),
    ],
)
def test_a_name_matches_in_any_case_by_a_unique_prefix_and_declined(typed, meant):
    assert names.find(typed, PEOPLE, str) == meant


def test_an_ambiguous_name_lists_the_candidates():
    with pytest.raises(Ambiguous) as raised:
        names.find("an", PEOPLE, str)
    assert raised.value.facts["names"] == ["Ann", "Anna"]


@pytest.mark.parametrize("typed", ["", "Bob", "Оркестр"])
def test_an_unknown_name_is_never_taken_for_a_near_one(typed):
    with pytest.raises(Invalid):
        names.find(typed, PEOPLE, str)
