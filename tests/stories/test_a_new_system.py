"""The system in `tests/toy` is put in the two registries, and played through the chat."""

import pytest

from bot.systems import PACKAGES
from bot.views import wording
from engine.systems import SYSTEMS
from tests.toy.rules import Snowballs


@pytest.fixture
def snowballs(monkeypatch):
    monkeypatch.setitem(SYSTEMS, "snow", Snowballs())
    monkeypatch.setitem(PACKAGES, "snow", "tests.toy")
    wording.reload()
    yield
    monkeypatch.undo()
    wording.reload()


async def test_it_plays_a_fight_by_typing_by_buttons_and_by_itself(snowballs, stage):
    gm, ann = stage.person("Greta"), stage.person("Ann")
    group = await stage.group(by=gm)
    assert "· Snowballs" in await gm.tap(group, "Snowballs")
    await ann.say(group, "/join Kay: Arm 5")
    for command in ("/begin all", "/npc Gerda: Arm 3", "/fight Gerda"):
        await gm.say(group, command)
    typed = await ann.say(group, "/attack Gerda")
    assert "Gerda with a snowball" in typed and "Kay with a snowball" in typed
    await stage.restart()
    assert "Gerda with a snowball" in await ann.tap(await ann.tap(group, "Attack"), "Throw at Gerda")
    assert "the bot moves for Kay" in await stage.to_next_deadline()
    while (await stage.game(group)).parties[0].battle:
        await ann.say(group, "/attack Gerda")
    (book,) = (await gm.say(group, "/export")).files
    said = group.text + (await gm.say(group, "/help")).text + (await gm.say(group, "/rules")).text
    assert "Victory: Kay" in said and "snowball" in book.content.decode()
    assert not [word for word in ("cliché", "trait", "/plan", "/odds") if word in said]
