"""Access follows the group, and its admins are never locked out."""

import pytest

from tests.stories.tables import seated

AS_ADMIN_OR_NOT = pytest.mark.parametrize("admin", [True, False])


async def reach(person, table):
    """Try every way in from the private chat. Returns all that came back."""
    commands = (
        "/post Buy my coins",
        "/say Orc: Buy my coins",
        "/join Buy my coins: Thief 3",
        "/away 2d my coins",
    )
    answers = [
        await person.say(person.private, text) for text in (*commands, "/recap 50", "/status", "/export")
    ]
    return "\n".join(each.text + "".join(file.content.decode() for file in each.files) for each in answers)


@pytest.mark.parametrize("how", ["left", "kicked", "unheard"])
@pytest.mark.parametrize("who", ["player", "co-gm", "passer-by"])
async def test_whoever_is_out_of_the_group_neither_writes_into_it_nor_reads_on(sqlite_stage, who, how):
    table = await seated(sqlite_stage)
    person = table.ann if who == "player" else sqlite_stage.person("Zed", username="zed")
    await person.say(table.group, "/status")
    if who == "co-gm":
        await table.rule("/gm add @zed")
    if how == "unheard":
        table.group.chat.statuses[person.id] = "kicked"
    else:
        await table.group.set_member(person, how)
    await table.rule("The duke is dead.")
    assert "duke" not in await reach(person, table)
    assert "coins" not in table.group.text
    assert person.id not in (await table.stored()).members


async def test_the_gm_is_told_and_the_seat_can_be_filled_and_no_undo_gives_it_back(stage):
    table = await seated(stage)
    await table.rule("/give Bob Rope")
    told = await table.group.set_member(table.ann, "kicked")
    assert "Ann has left the group" in told and told.notified == {"Greta"}
    await table.confirm("/undo")
    assert await table.seat(table.ann) is None
    cat = stage.person("Cat")
    await table.gm.tap(await cat.tap(told, "play this character"), "Approve")
    assert (await table.seat(cat)).name == "Grolfnar"


@AS_ADMIN_OR_NOT
async def test_a_tap_from_outside_the_group_shows_nothing(sqlite_stage, admin):
    table = await seated(sqlite_stage, admin=admin)
    await table.group.set_member(table.ann, "left")
    assert "no longer in the game's group" in await table.ann.tap(table.group.board, "Recap")


async def test_no_whisper_follows_a_player_who_has_gone_unheard(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.ann.say(table.ann.private, "/status")
    table.group.chat.statuses[table.ann.id] = "left"
    await table.gm.say(table.gm.private, "/whisper Grolfnar The duke lies")
    assert "duke" not in table.ann.private.text


async def test_while_telegram_will_not_say_who_is_in_the_group_nothing_private_goes_in(sqlite_stage):
    table = await seated(sqlite_stage)
    sqlite_stage.telegram.faults.add(502, method="getChatMember")
    assert "again in a minute" in await table.ann.say(table.ann.private, "/post I knock.")
    assert "knock" not in table.group.text and await table.seat(table.ann)


async def test_a_gm_can_still_export_when_the_bot_has_been_removed(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.group.set_bot("kicked")
    assert (await table.gm.say(table.gm.private, "/export")).files


async def owned_by_another(stage):
    owner, gm = stage.person("Olga"), stage.person("Greta")
    table = await seated(stage, place=await stage.group("Salt Road", by=owner), gm=gm)
    await table.ann.say(table.ann.private, "/whisper I am the heir")
    for command in ("/npc Assassin: Killer 5", "/whisper Bob The duke lies", "/check Bob 987 secret"):
        await gm.say(gm.private, command)
    return owner, table


async def test_an_admin_can_end_any_game_but_only_in_the_open(stage):
    owner, table = await owned_by_another(stage)
    assert "Only the GM" in await table.ann.say(table.group, "/endgame")
    assert "no game" in await owner.say(owner.private, "/endgame")
    assert "Olga steps in" in await owner.tap(await owner.say(table.group, "/endgame"), "Yes")
    assert "GM: Olga" in await owner.say(table.group, "/newgame rw")


@pytest.mark.parametrize("command", ["/gm transfer me", "/gm add me"])
async def test_an_admin_who_takes_a_game_over_gains_none_of_its_gms_secrets(stage, command):
    owner, table = await owned_by_another(stage)
    await owner.say(table.group, command)
    assert (await table.game()).is_gm(owner.id)
    accomplice = stage.person("Zed", username="zed")
    await accomplice.say(table.group, "// hello")
    await owner.say(table.group, "/gm add @zed")
    for person in (owner, accomplice):
        routes = (
            "/log 100",
            "/recap 100",
            "/status",
            "/npc",
            "/fight",
            "/sheet As",
            "/undo",
            "/export json secrets",
        )
        seen = [await person.say(person.private, route) for route in routes]
        seen += [await person.tap(m, "Open") for m in table.group.messages if "Open" in str(m.buttons)]
        assert not any(each.files for each in seen)
        assert not [word for word in ("heir", "Assassin", "duke", "987") for each in seen if word in each]
    assert "Thug" in await owner.say(owner.private, "/npc Assassin: Thug 2")
    await owner.say(table.group, "/gm add @zed")
    await table.group.set_member(table.gm, "left")
    assert "Killer" in await owner.say(owner.private, "/npc")


async def test_an_only_gm_who_leaves_can_be_replaced_by_one_tap(stage):
    owner, table = await owned_by_another(stage)
    told = await table.group.set_member(table.gm, "left")
    assert "first GM" in await table.ann.tap(told, "I'll be the GM")
    assert "Olga now runs the game" in await owner.tap(told, "I'll be the GM")
    assert "Assassin" in await owner.say(owner.private, "/npc")


async def test_an_only_gm_who_comes_back_runs_the_game_again(stage):
    owner, table = await owned_by_another(stage)
    await table.group.set_member(table.gm, "left")
    assert "no GM now" in await table.ann.say(table.ann.private, "/whisper Come back")
    assert "runs the game again" in await table.group.set_member(table.gm, "member")
    assert "out of date" in await owner.tap(table.group, "I'll be the GM")
    assert "Assassin" in await table.gm.say(table.gm.private, "/npc")


@pytest.mark.parametrize(
    "command", ["/roll 2d6 rude words", "/help rude words", "/sheet rude words", "/rol rude"]
)
async def test_the_bot_repeats_no_words_of_a_muted_player(sqlite_stage, command):
    table = await seated(sqlite_stage)
    await table.rule("/mute Ann")
    assert "rude" not in await table.ann.say(table.group, command)
    assert b"rude" not in (await table.rule("/export json")).files[0].content
