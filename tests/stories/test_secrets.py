"""No secret reaches the wrong person, by any route."""

import pytest

from tests.stories.tables import seated

SECRETS = ("I am the heir", "The duke lies", "987", "the hidden latch", "Assassin")
ROUTES = (
    "/status",
    "/recap",
    "/recap 100",
    "/log",
    "/rules",
    "/sheet Assassin",
    "/sheet Ass",
    "/npc",
    "/odds",
)
EXPORTS = ("/export html", "/export bbcode", "/export json", "/export json secrets")


async def everything_within_reach(person, table):
    """All that a person can read after trying every command and every button, in the group and in private."""
    found = []
    for place in (table.group, person.private):
        for command in (*ROUTES, *EXPORTS):
            replies = await person.say(place, command)
            found += [
                replies.text.replace("“Assassin”", ""),
                *(file.content.decode() for file in replies.files),
            ]
    for message in person.sees(table.group):
        found.append(
            message.text * ("Assassin”" not in message.text and not message.text.startswith("/sheet"))
        )
        for button in message.buttons:
            if any(label in button.label for label in ("Open", "figures", "Show")):
                found.append((await person.press(message, button)).text)
    return "\n".join(found)


@pytest.mark.parametrize("admin", [True, False])
async def test_whispers_targets_rolls_and_plots_stay_with_those_entitled(stage, admin):
    stage.telegram.privacy = False
    table = await seated(stage, admin=admin)
    gm, ann = table.gm, table.ann
    await ann.say(ann.private, "/whisper I am the heir")
    await ann.say(ann.private, "/secret 2d6 the hidden latch")
    for command in ("/whisper Ann The duke lies", "/check Grolfnar 987 secret", "/npc Assassin: Killer 5"):
        await gm.say(gm.private, command)
    seen = await everything_within_reach(table.bob, table)
    assert "Grolfnar" in seen and [secret for secret in SECRETS if secret in seen] == []
    own = await everything_within_reach(ann, table)
    assert [secret for secret in SECRETS if secret in own] == [
        "I am the heir",
        "The duke lies",
        "the hidden latch",
    ]
    (revealed,) = (await gm.say(gm.private, "/export html secrets")).files
    assert all(secret in revealed.content.decode() for secret in SECRETS[:4])


async def test_a_whisper_waits_behind_a_button_for_a_player_with_no_private_chat(stage):
    table = await seated(stage)
    await table.gm.say(table.gm.private, "/whisper Grolfnar The duke lies")
    assert "The duke lies" in await table.ann.tap(table.group, "Open")
    assert "someone else's eyes" in await table.bob.tap(table.group, "Open")


async def test_a_secret_typed_in_the_open_is_deleted_and_its_author_is_told(stage):
    table = await seated(stage)
    told = await table.rule("/check Grolfnar 17 secret")
    assert told.said.deleted and "could see that" in told and "17" not in table.group.text


async def test_an_order_is_seen_by_allies_and_never_by_the_other_side(stage):
    table = await seated(stage, players=3)
    ann, bob, cat = table.players
    await table.rule("/npc Orc: Brute 3", "/takeover Orc", "/fight Grolfnar, Mirel vs Tam, Orc")
    await ann.tap(table.group, "Flee")
    await ann.tap(table.group, "Gambler +1")
    await table.gm.say(table.gm.private, "/attack Mirel Brute +2")
    assert "flee as Gambler +1" in await bob.say(bob.private, "/status")
    assert "Brute +2" in await cat.say(cat.private, "/status")
    assert "Gambler +1" not in await everything_within_reach(cat, table)
    assert "Gambler +1" not in await table.gm.say(table.gm.private, "/status")
    seen = await everything_within_reach(bob, table)
    assert "Brute +2" not in seen and '"pump": 2' not in seen and '"pump":2' not in seen


async def test_the_figures_behind_a_move_are_for_its_player_and_the_gm(stage):
    table = await seated(stage)
    result = await table.rule("/npc Orc: Brute 5", "/fight Grolfnar vs Orc", "/automove")
    assert "≈" not in result
    assert "≈" in await table.ann.tap(result, "figures") and "≈" in await table.gm.tap(result, "figures")
    assert "%" not in await table.bob.tap(result, "figures")
