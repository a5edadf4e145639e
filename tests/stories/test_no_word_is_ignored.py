"""A date, a number or a name after any command's example is used, kept as a stated reason, or refused."""

import json

import pytest

from bot.handlers import dispatch
from bot.handlers.context import Services
from bot.handlers.registry import commands
from bot.store.models import Log, Posts
from bot.store.work import Work
from bot.transport.application import Later
from bot.transport.updates import parsed
from bot.views.help import attributes
from bot.views.wording import Wording, plain
from engine.systems import SYSTEMS
from tests.docs.test_chats import CAST

MORE = {"en": ("12.04", "7", "Bob", "tomorrow"), "ru": ("12.04", "7", "Борис", "завтра")}


@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("language", MORE)
async def test_more_words_change_what_a_command_does(sqlite_stage, monkeypatch, language, system, fighting):
    stage, say = sqlite_stage, Wording(language)
    gm, ann, bob = (stage.person(name, language=language) for name in ("GM", "One", "Two"))
    group, (her, him, enemy, _) = await stage.group(by=gm), CAST[language, system]
    served, handle = [], dispatch.handle
    monkeypatch.setattr(dispatch, "handle", lambda *given: served.append(given) or handle(*given))
    await gm.say(group, f"/newgame {system}")
    await ann.say(group, f"/join {her}")
    await bob.say(group, f"/join {him}")
    for command in ("/begin all", f"/npc {enemy}", "/give party 9 gold", "/give party 9 золотых"):
        await gm.say(group, command)
    await gm.say(group, f"/fight {enemy.partition(':')[0]}" if fighting else "/status")
    services: Services = served[0][0]
    refusals, refusal = [], Wording.refusal
    monkeypatch.setattr(Wording, "refusal", lambda *given: refusals.append(given) or refusal(*given))

    async def tried(person, text):
        """All that the message would write, or None if it is refused. Nothing is committed."""
        message = {**group.messages[0].json(), "from": person.user.json(), "text": text, "entities": []}
        message = {key: message[key] for key in ("message_id", "date", "chat", "from", "text")}
        work = Work(served[0][2]._store)
        monkeypatch.setattr(work, "new_seed", lambda: "seed")
        refusals.clear()
        try:
            await handle(services, parsed({"update_id": 1, "message": message}), work)
        except Later:
            return None
        states = [game.packed_state for game in work.changes.games.values()]
        states += [row["body"] for row in work.changes.rows[Posts].values()]
        states += [json.loads(row["entry"])["data"]["events"] for row in work.changes.rows[Log].values()]
        return None if refusals else (states, [each.params for each in work.changes.messages.values()])

    ignored, tested = [], 0
    for spec in (spec for spec in commands().values() if spec.section and spec.is_offered_in(system)):
        person = ann if spec.who.admits(await stage.game(group), ann.id) and spec.name != "give" else gm
        for example in map(plain, attributes(say, spec.name, "example", system) or [f"/{spec.name}"]):
            if usual := await tried(person, example):
                tested += 1
                longer = [f"{example} {words}" for words in MORE[language] if words not in example]
                ignored += [text for text in longer if await tried(person, text) == usual]
    # Telegram itself puts words after /start.
    assert tested > 30
    assert "\n".join(text for text in ignored if not text.startswith("/start")) == ""
