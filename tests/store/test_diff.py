import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.store.diff import apply, diff, inverse
from bot.store.documents import Damaged, dumps, pack, unpack

# Few keys and few values, so that two documents have much in common.
documents = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0, "", "a"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abcd"), inner),
    max_leaves=12,
)


def copy(value):
    return unpack(pack(value))


@settings(derandomize=True, max_examples=400, deadline=None)
@given(documents, documents)
def test_a_stored_diff_leads_there_and_back_to_the_letter(old, new):
    edits = diff(old, new)
    assert dumps(apply(copy(old), copy(edits))) == dumps(new)
    assert dumps(apply(copy(new), inverse(copy(edits)))) == dumps(old)


def test_a_diff_holds_only_what_changed():
    old = {"seats": [{"name": "Ann", "dice": 4}, {"name": "Bob", "dice": 3}], "rounds": list(range(99))}
    new = {"seats": [{"name": "Ann", "dice": 4}, {"name": "Bob", "dice": 2}], "rounds": list(range(100))}
    assert diff(old, new) == [[["seats", 1, "dice"], 3, 2], [["rounds"], 99, [], [99]]]


@pytest.mark.parametrize("other", [{"dice": 9}, {}, [], None, {"dice": 4.0}])
def test_a_diff_refuses_a_state_that_it_was_not_made_for(other):
    with pytest.raises(Damaged):
        apply(other, diff({"dice": 4}, {"dice": 3}))
