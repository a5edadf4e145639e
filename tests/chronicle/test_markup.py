import html
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chronicle.markup import BBCODE, HTML
from bot.store.records import Post
from bot.views.wording import Html


def post(text, *entities):
    marks = [dict(zip(("type", "offset", "length", "url"), entity, strict=False)) for entity in entities]
    where = {"game_id": 1, "version": 0, "chat_id": 1, "message_id": 1, "user_id": 1, "at": 0}
    return Post(**where, author="Ann", kind="player", text=text, entities=marks)


def test_entities_count_utf16_units():
    assert HTML.post(post("🐺 howls", ("bold", 3, 5))) == "🐺 <b>howls</b>"


def test_overlapping_entities_become_nested_tags():
    assert BBCODE.post(post("abc", ("bold", 0, 2), ("italic", 1, 2))) == "[b]a[i]b[/i][/b][i]c[/i]"


def test_a_link_keeps_its_address_and_cannot_leave_its_tag():
    link = post("map", ("text_link", 0, 3, 'https://example.org/?a=1&b="]x'))
    assert 'href="https://example.org/?a=1&amp;b=%22%5Dx"' in HTML.post(link)
    assert BBCODE.post(link) == "[url=https://example.org/?a=1&b=%22%5Dx]map[/url]"
    assert 'href="https://example.org"' in HTML.post(post("example.org", ("url", 0, 11)))


@pytest.mark.parametrize(
    "address", ["javascript:alert(1)", "data:text/html,x", "file:///x", "tg://x", " http://x"]
)
def test_a_link_with_any_other_scheme_is_only_text(address):
    link = post("map", ("text_link", 0, 3, address))
    assert HTML.post(link) == BBCODE.post(link) == "map"


def test_the_bots_own_messages_lose_what_works_only_in_telegram():
    message = Html(
        '<a href="tg://user?id=1">&lt;b&gt;</a> <b>[b]</b> <tg-time unix="1">today</tg-time> [3d6]'
    )
    assert HTML.own(message) == "&lt;b&gt; <b>[b]</b> today [3d6]"
    assert BBCODE.own(message) == "<b> [b][\u200bb][/b] today [3d6]"


@settings(derandomize=True, deadline=None)
@given(
    st.text("ab<>&\"'[]/ я\n", max_size=20),
    st.lists(
        st.tuples(st.sampled_from([*HTML.tags, "url", "mention"]), st.integers(0, 22), st.integers(0, 22)),
        max_size=6,
    ),
)
def test_any_formatting_leaves_the_text_as_it_was_in_well_formed_tags(text, entities):
    written = HTML.post(post(text, *entities))
    assert html.unescape(re.sub("<[^>]*>", "", written)) == text
    assert "".join(ElementTree.fromstring(f"<p>{written}</p>").itertext()) == text
