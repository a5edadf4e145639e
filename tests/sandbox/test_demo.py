"""`understudy demo`: any dice give a week with a missed post, an automatic move and a finished fight."""

import re
import socket

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.sandbox.api import Chat, Message, User
from bot.sandbox.api.markup import parse_html
from bot.sandbox.script import load_script
from bot.sandbox.story import Story
from bot.sandbox.table import new_table
from bot.sandbox.terminal import styled
from bot.service.codec import events_of


def demo(*arguments):
    return CliRunner().invoke(app, ["demo", *arguments])


@pytest.mark.parametrize("system", ["risus", "rw"])
@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("ru", 2)])
async def test_a_week_has_a_missed_post_an_automatic_move_and_a_finished_fight(system, language, seed):
    async with new_table(language, seed=seed) as table:
        stage, monday = table.stage, table.stage.now
        await Story(table, system).whole_week()
        (game,) = await stage.runtime.archive.games_in(table.group.chat.id)
        events = [event async for row in stage.runtime.archive.log(game.id) for event in events_of(row)]
    assert [e.kind for e in events if e.facts.get("cause") == "missed"] == ["goes-along", "automove"]
    assert [e.kind for e in events].count("fight-over") == 1
    assert stage.now - monday < 7 * 24 * 3600
    assert stage.problems == []


async def test_a_fight_that_drags_on_ends_in_a_truce(monkeypatch):
    monkeypatch.setattr("bot.sandbox.story.LONGEST_FIGHT", 0)
    async with new_table("en") as table:
        await Story(table, "rw").whole_week()
        assert (await table.stage.game(table.group)).parties[0].battle is None
    assert table.script.stories["rw"].truce in table.stage.transcript


def test_the_seed_that_the_demo_names_tells_the_same_week_again():
    first = demo().stdout
    assert demo("--seed", re.search(r"Seed:\s+(\d+)", first)[1]).stdout == first
    for lines in load_script("en").stories.values():
        assert "Why:" in first.partition(f"{lines.title} · /newgame")[2].partition("╭")[0]


def test_the_demo_speaks_russian():
    result = demo("--lang", "RU", "--seed", "5")
    assert result.exit_code == 0
    assert "Почему:" in result.stdout
    assert "Why:" not in result.stdout


def test_both_scripts_have_the_same_parts():
    english, russian = load_script("en"), load_script("ru")
    for part in ("stories", "page", "terminal"):
        assert getattr(english, part).keys() == getattr(russian, part).keys()


def test_formatting_after_an_emoji_falls_on_the_right_letters():
    text = styled(
        Message(Chat(1, "private", "Ann"), User(1, "Ann"), 0, *parse_html("🎲 [red] <b>7</b>!", {}))
    )
    assert text.plain == "🎲 [red] 7!"
    assert [(text.plain[span.start : span.end], span.style) for span in text.spans] == [("7", "bold")]


@pytest.mark.parametrize(("arguments", "cause"), [(["--lang", "de"], "'de'"), (["--port", "80"], "needs")])
def test_a_wrong_option_is_named(arguments, cause):
    result = demo(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_port_in_use_gets_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = demo("--web", "--port", str(taken.getsockname()[1]))
    assert result.exit_code == 1
    assert "already in use" in result.stderr
