"""From an empty group to an automatic move."""

import pytest

from tests.stories.tables import seated


async def test_a_game_is_set_up_by_buttons_alone(stage):
    gm, ann = stage.person("Greta"), stage.person("Ann")
    group = await stage.group("Salt Road", by=gm)
    await gm.tap(group, "Risus")
    await gm.tap(group, "Schedule")
    assert "Europe/Berlin" in await gm.tap(group, "Berlin")
    await ann.tap(group, "Join")
    assert "Points left: 36 of 54" in await ann.tap(group, "Thief")
    await ann.tap(group, "＋")
    assert "Thief 4d8" in await ann.tap(group, "d8")
    await ann.tap(group, "Send to the GM")
    begun = await gm.tap(group, "Approve all and begin")
    assert "Round 1" in begun and begun.notified == {"Ann"}
    assert "⏳ Ann" in group.board.text


async def test_the_builder_offers_nothing_past_the_budget_and_takes_typed_answers(stage):
    gm, ann = stage.person("Greta"), stage.person("Ann")
    group = await stage.group("Wastes", by=gm)
    await gm.say(group, "/newgame rw")
    await ann.say(group, "/join")
    await ann.tap(group, "Name")
    await ann.say(group, "Vera")
    await ann.tap(group, "My own")
    await ann.say(group, "Rat catcher")
    for trait in ("Scout", "Medic", "Driver"):
        menu = await ann.tap(group, trait)
    assert "Dice left: 0 of 10" in menu and "Driver 1d6" in menu
    assert "＋" not in menu.labels and "Hunter" not in menu.labels
    assert "Vera\nRat catcher 3d6" in await ann.tap(menu, "Send to the GM")


@pytest.mark.parametrize("system", ["risus", "rw"])
async def test_a_silent_player_is_moved_for_with_a_reason_across_a_restart(stage, system):
    table = await seated(stage, system, players=1)
    await table.rule("/npc Ogre: Brute 4", "/fight Ogre")
    await stage.restart()
    reminder = await stage.advance(hours=10)
    assert "Still waiting" in reminder and reminder.notified == {"Ann"}
    result = await stage.to_next_deadline()
    assert "Ann did not post" in result and "Why: " in result
    assert (await table.seat(table.ann)).step == 1
    assert "%" in await table.ann.tap(result, "The figures")


@pytest.mark.parametrize("system", ["risus", "rw"])
async def test_a_fight_is_played_to_its_end_by_buttons_in_three_taps_a_move(stage, system):
    table = await seated(stage, system, players=1)
    await table.rule("/patch next_round at_once", "/npc Rat: Biter 2", "/fight Rat x2")
    for _ in range(80):
        if not (fight := await table.fight()):
            break
        board = table.group.board
        shown = await table.ann.press(board, board.buttons[0])
        for _ in range(2):
            if await table.fight() == fight:
                shown = await table.ann.press(shown.messages[-1], shown.messages[-1].buttons[-1])
        assert await table.fight() != fight
    assert "The fight is over" in table.group.text


async def test_a_game_starts_in_the_language_of_its_gm_and_takes_russian_commands(stage):
    gm, ann = stage.person("Марина", language="ru"), stage.person("Ann")
    group = await stage.group("Тракт", by=gm)
    assert "Europe/Moscow" in await gm.say(group, "/новаяигра risus")
    await ann.say(group, "/ВСТУПИТЬ Фёкла: Воин 4")
    assert "Фёкла в игре" in await gm.say(group, "/принять фекла")
    assert "Фёкла получает: Меч" in await gm.say(group, "/дать Фёкле Меч +2")
    assert "English" in await gm.say(group, "/language english")


async def test_a_sheet_past_the_limits_gets_a_warning_and_can_still_be_approved(stage):
    table = await seated(stage, players=1)
    bob = stage.person("Bob")
    warned = await bob.say(table.group, "/join Big: Viking 2d12, Womaniser 2d6, Gambler 2d8, Poet 1d6")
    assert "d12 is not allowed" in warned and "58 points, of 54 with no hook" in warned
    assert "Big joins" in await table.gm.tap(warned, "Approve")


async def test_the_gm_approves_only_the_sheet_that_they_have_read(stage):
    table = await seated(stage, players=1)
    bob = stage.person("Bob")
    modest = await bob.say(table.group, "/join Tam: Thief 3")
    await bob.say(table.group, "/join Tam: Thief 5d10, Lord 5d10")
    assert "out of date" in await table.gm.tap(modest, "Approve")
    assert "too strong" in await table.rule("/reject Tam too strong")
    assert await table.seat(bob) is None


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("/attack Dragon", "I do not know “Dragon”"),
        ("/attack Orc Viking +4", "pumped by 3 at most"),
        ("/attack Orc Poet", "Poet cannot be used here"),
        ("/attack O Viking", "could be any of: Orc, Ogre"),
        ("/roll 4d6 e8", "e8"),
        ("/away until 31.02", "31"),
        ("/join Other: Thief 3", "already has a character"),
        ("/atack Orc", "Did you mean /attack"),
    ],
)
async def test_bad_input_changes_nothing_and_gets_the_cause(sqlite_stage, typed, cause):
    table = await seated(sqlite_stage)
    await table.rule(
        "/npc Orc: Brute 3", "/npc Ogre: Brute 3", "/fight Orc, Ogre; fit Viking, Scholar, Brute"
    )
    before = await table.stored()
    assert cause in await table.ann.say(table.group, typed)
    assert await table.stored() == before


async def test_only_words_in_character_count_as_posts(stage):
    table = await seated(stage)
    for text in ("// back in five", "((dinner))", "/status"):
        await table.ann.say(table.group, text)
    await table.ann.say(table.group, "(my cat)", photo=b"no post")
    await stage.after(lambda: stage.telegram.sticker(table.group.chat, table.ann.user))
    await stage.person("Outsider").say(table.group, "Nice game!")
    assert (await table.party()).answered == ()
    assert not await table.ann.say(table.group, "The map.", photo=b"captioned")
    assert await table.posts() == ["The map."] and "✓ Grolfnar" in table.group.board.text


async def test_the_command_menu_goes_by_role_and_by_the_language_of_the_game(stage):
    table = await seated(stage)
    await table.rule("/language ru")

    def menu(person):
        return {
            each["command"]: each["description"]
            for each in stage.telegram.menu(table.group.chat, person.user)
        }

    assert menu(table.gm)["undo"].startswith("отменить")
    assert "undo" not in menu(table.ann) and menu(table.ann)["whisper"].startswith("тайно")
    await table.rule("/gm transfer Ann")
    assert "undo" in menu(table.ann) and "undo" not in menu(table.gm)


@pytest.mark.stage(allowed_gms=frozenset({1}))
async def test_the_host_can_limit_who_starts_games(sqlite_stage):
    gm = sqlite_stage.person("Greta")
    group = await sqlite_stage.group("Salt Road", by=gm)
    assert str(gm.id) in await gm.say(group, "/newgame risus")
    assert "no game here" in await gm.say(group, "/status")


async def test_someone_seen_in_the_group_can_join_from_the_private_chat_but_read_nothing_there(stage):
    table = await seated(stage, players=1)
    bob = stage.person("Bob")
    assert "in its group" in await bob.say(bob.private, "/join Tam: Thief 3")
    await bob.say(table.group, "// Room for one more?")
    await bob.say(bob.private, "/join")
    await bob.tap(bob.private, "Thief")
    assert "Bob asks for a seat" in (await bob.tap(bob.private, "Send to the GM")).seen_by(table.gm.user)
    assert "Grolfnar" not in await bob.say(bob.private, "/status")
