"""Every command and button, tried by every kind of person."""

import pytest

from bot.handlers.registry import commands
from bot.sandbox.api.model import Button
from bot.views.buttons import Tap
from tests.stories.tables import seated

# Written out, and not read from the table under test. A new command fails here until it is placed.
ANYONE = (
    "find notes start help rules newgame roll secret games cancel join build status sheet recap "
    "export open rolls recall read_note"
)
PLAYERS = "pass auto orders leave advance plan hint intent unhear as_heard ahead"
MEMBERS = (
    "note for npc away back take strike set post whisper give perk answer act attack support flee defend "
    "reroll switch "
    "enter move "
    "cover use equip"
)
GMS = (
    "approve reject kick replace excuse warn mute unmute begin next schedule extend nudge automove "
    "split merge pause resume endgame scene say fight endfight takeover odds check contest offer "
    "players tick tools introduce zones rest heal award milestone settings patch undo log language "
    "temper decide premise"
)
OWNER = "gm erase"
ELSEWHERE = "here talk"  # for a place with no game, so they have a test of their own

MAY = {
    "gm": f"{ANYONE} {MEMBERS} {GMS} {OWNER}",
    "co-gm": f"{ANYONE} {MEMBERS} {GMS}",
    "player": f"{ANYONE} {PLAYERS} {MEMBERS}",
    "benched player": f"{ANYONE} {PLAYERS} {MEMBERS}",
    "outsider": ANYONE,
    "gm of another game": ANYONE,
}
NO_RIGHT = (
    "Only the GM can",
    "Only the game's first GM",
    "That takes a character",
    "is for this game's players",
)


def test_every_command_is_placed():
    assert sorted(f"{ANYONE} {PLAYERS} {MEMBERS} {GMS} {OWNER} {ELSEWHERE}".split()) == sorted(commands())


async def person_who_is(role, table):
    person = table.stage.person("Zed", username="zed")
    if role == "co-gm":
        await person.say(table.group, "// hello")
        await table.rule("/gm add @zed")
    if role == "gm of another game":
        await seated(table.stage, gm=person)
    if role == "benched player":
        await table.rule("/set Vera step 5")
    return {"gm": table.gm, "player": table.ann, "benched player": table.ann}.get(role, person)


@pytest.mark.parametrize("role", MAY)
async def test_each_role_gets_exactly_its_commands_typed_or_tapped(sqlite_stage, role):
    table = await seated(sqlite_stage, "rw")
    person = await person_who_is(role, table)
    game_id = (await table.stored()).id
    for name, spec in commands().items():
        if name in ELSEWHERE.split():
            continue
        before = await table.game()
        answers = [await person.press(table.group.board, Button("forged", Tap(name, game_id).packed()))]
        answers += [await person.say(table.group, f"/{name}")] if spec.section else []
        allowed = name in MAY[role].split()
        assert {any(words in answer for words in NO_RIGHT) for answer in answers} == {not allowed}, name
        assert allowed or await table.game() == before, name


async def test_an_anonymous_admin_changes_nothing_by_any_command(sqlite_stage):
    table = await seated(sqlite_stage, "rw")
    before = await table.stored()
    for name, spec in commands().items():
        if spec.section:
            await table.gm.say(table.group, f"/{name} Vera 1", disguise="admin")
    assert await table.stored() == before


async def test_a_forged_button_reaches_no_game_in_another_chat(stage):
    table, other = await seated(stage), await seated(stage)
    await other.gm.say(other.gm.private, "/status")
    for command in ("status", "export", "sheet Grolfnar", "open 0 40", "join Spy: Thief 3", "pause"):
        forged = Button("forged", Tap(command, (await table.stored()).id).packed())
        for message in (other.group.board, other.gm.private.messages[-1]):
            assert "out of date" in await other.gm.press(message, forged)


async def test_a_player_can_move_no_fighter_but_their_own(stage):
    table = await seated(stage)
    await table.rule("/npc Orc: Brute 3", "/takeover Orc", "/fight Orc")
    stored, party = await table.stored(), await table.party()
    for name in ("Mirel", "Orc"):
        tap = Tap(f"act {(await table.fighter(name)).id} attack", stored.id, ticket=party.ticket)
        assert "someone else's" in await table.ann.press(table.group.board, Button("forged", tap.packed()))


async def test_only_its_gm_can_move_a_game_or_name_its_table_talk(stage):
    table = await seated(stage, forum=True)
    topic = await table.group.topic("Mine now")
    for command in ("/here", "/talk", f"/here #{(await table.stored()).id}"):
        assert "Only the GM" in await table.ann.say(topic, command)
