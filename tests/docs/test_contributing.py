"""The command that CONTRIBUTING.md adds works, with nothing but its handler and its words."""

import re

from fluent.runtime import FluentResource

from bot.handlers import registry
from bot.handlers.context import Context
from bot.sandbox.stage import Stage
from bot.service.dice import SeededDice
from bot.views import wording
from tests.stories.tables import seated
from tools.reference import ROOT


def block(language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "CONTRIBUTING.md").read_text("utf-8"), re.DOTALL)[1]


async def test_a_handler_and_its_words_make_a_command(sqlite_url, monkeypatch):
    caches = (registry.commands, registry.typed_names, wording.bundle, wording.message_names)
    monkeypatch.setattr(registry, "_COMMANDS", dict(registry.commands()))
    shipped = wording.resources
    monkeypatch.setattr(
        wording, "resources", lambda language: [*shipped(language), FluentResource(block("ftl"))]
    )
    exec(
        block("python"),
        {"command": registry.command, "Who": registry.Who, "Context": Context, "SeededDice": SeededDice},
    )
    try:
        for cache in caches:
            cache.cache_clear()
        async with Stage(sqlite_url) as stage:
            table = await seated(stage)
            assert (await table.ann.say(table.group, "/coin")).text in ("Heads.", "Tails.")
            assert "/coin" in await table.ann.say(table.group, "/help")
    finally:
        for cache in caches:
            cache.cache_clear()
