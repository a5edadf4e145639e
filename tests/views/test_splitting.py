from hypothesis import given, settings
from hypothesis import strategies as st

from bot.views.buttons import Tap
from bot.views.splitting import ENTITIES, LENGTH, MENTIONS, first_message, messages, units
from bot.views.wording import bold, escaped, lines, mention, plain

texts = st.builds(
    lambda text, times: text * times,
    st.text("a <&🎲\n", min_size=1, max_size=9),
    st.sampled_from([1, 40, 900]),
)
parts = st.one_of(texts.map(escaped), texts.map(bold), st.builds(mention, st.integers(1, 12), st.just("Ann")))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(parts, max_size=30))
def test_a_text_is_split_within_every_limit_with_whole_markup_and_nothing_lost(pieces):
    whole = lines(pieces)
    split = messages(whole)
    for message in split:
        assert 0 < units(plain(message)) <= LENGTH
        assert message.count("<b>") == message.count("</b>") <= ENTITIES
        assert message.count("tg://user") <= MENTIONS
    assert "".join("".join(map(plain, split)).split()) == "".join(plain(whole).split())


def test_people_named_twice_do_not_cost_a_second_message():
    (message,) = messages(lines(mention(user, "Ann") for user in (3, 4, 1, 2, 3, 4)))
    assert message.count("tg://user") == 4 and message.startswith("Ann\nAnn\n<a")


def test_a_text_that_must_be_one_message_says_when_it_is_cut():
    assert first_message("short", "cut") == "short"
    assert first_message("a line\n" * 1000, "cut").startswith("cut\na line")


@settings(derandomize=True)
@given(st.text(max_size=64))
def test_any_forged_button_is_read_or_refused(data):
    tap = Tap.unpacked(data)
    assert tap is None or Tap.unpacked(tap.packed()) == tap


def test_the_longest_button_fits_in_64_bytes():
    tap = Tap("act f99999 pick_up ffffffff", game=2**48, owner=2**52, ticket=999_999, confirms=True)
    assert len(tap.packed().encode()) <= 64
