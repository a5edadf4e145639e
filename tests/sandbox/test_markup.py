"""The stand-in reads HTML as Telegram does."""

import pytest
from aiogram import html
from aiogram.types import MessageEntity
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.sandbox.api import User
from bot.sandbox.api.errors import ApiError
from bot.sandbox.api.markup import covered, finish, parse_html


def read(source):
    return finish(*parse_html(source, {7: User(7, "Ann")}))


def test_offsets_count_utf16_units_after_trimming():
    assert read("\n 🎲 <b>Гном 🪓</b> ") == ("🎲 Гном 🪓", [{"type": "bold", "offset": 3, "length": 7}])


@pytest.mark.parametrize(
    ("source", "details"),
    [
        ("<blockquote expandable>x</blockquote>", {"type": "expandable_blockquote"}),
        ('<span class="tg-spoiler">x</span>', {"type": "spoiler"}),
        ("<a href='https://a.b/?c=1&amp;d'>x</a>", {"type": "text_link", "url": "https://a.b/?c=1&d"}),
        ('<a href="tg://user?id=7">x</a>', {"type": "text_mention", "user": User(7, "Ann").json()}),
        (html.date_time("x", 99, "wDt"), {"type": "date_time", "unix_time": 99, "date_time_format": "wDt"}),
    ],
)
def test_a_tag_becomes_its_entity(source, details):
    assert read(source) == ("x", [{**details, "offset": 0, "length": 1}])


def test_a_mention_of_a_stranger_stays_plain_text():
    assert read('<a href="tg://user?id=8">x</a>') == ("x", [])


@pytest.mark.parametrize(
    "source",
    [
        *(
            "I <3 you",
            "a < b",
            "<b>open",
            "shut</b>",
            "<b><i>x</b></i>",
            "a<br>b",
            "<span>x</span>",
            "&#xD800;",
        ),
        *('<tg-time unix="1" format="rt">x</tg-time>', "<tg-time>x</tg-time>", '<a href="x>y</a>'),
    ],
)
def test_broken_html_is_refused(source):
    with pytest.raises(ApiError, match="can't parse entities"):
        read(source)


def test_only_four_named_escapes_exist():
    assert read("&lt;&gt;&amp;&quot;&#39;&#x41;&nbsp; & >")[0] == "<>&\"'A&nbsp; & >"


def test_commands_and_usernames_are_found_but_not_in_code_or_cyrillic():
    text, entities = read("/roll@understudy_bot 5/5 /бросок @ann_k <code>/join</code>")
    assert [covered(text, entity) for entity in entities] == ["/roll@understudy_bot", "@ann_k", "/join"]
    assert [entity["type"] for entity in entities] == ["bot_command", "mention", "code"]


@settings(derandomize=True, deadline=None)
@given(st.text(min_size=1), st.text(min_size=1))
def test_aiogram_turns_what_was_read_back_into_its_source(plain, bold):
    source = html.quote(plain) + html.bold(html.quote(bold))
    text, entities = parse_html(source, {})
    assert text == plain + bold
    assert html.unparse(text, [MessageEntity(**entity) for entity in entities]) == source
