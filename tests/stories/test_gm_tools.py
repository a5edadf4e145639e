"""Seats changing hands, moderation, split parties, patches and undo."""

import re

from tests.stories.tables import seated


def dice_in(replies):
    return re.findall(r"\d+:\d+ ·", replies.text)


async def test_undo_asks_first_keeps_posts_and_gives_the_same_dice_again(stage):
    table = await seated(stage, players=1)
    await table.rule("/npc Orc: Brute 5", "/fight Orc")
    before = await table.fight()
    first = await table.ann.say(table.group, "/attack Orc Viking +1")
    await table.ann.say(table.group, "Oops, wrong cliché.")
    await table.ann.say(table.group, "/roll 3d6")
    await stage.advance(hours=6)
    asked = await table.rule("/undo")
    assert "Grolfnar attacks Orc" in asked and await table.fight() != before
    assert "takes back" in await table.gm.tap(asked, "Yes")
    assert await table.fight() == before and await table.posts() == ["Oops, wrong cliché."]
    assert (await table.party()).deadline >= stage.now + 12 * 3600
    assert dice_in(await table.ann.say(table.group, "/attack Orc Viking +1")) == dice_in(first) != []


async def test_undo_goes_further_back_each_time_and_leaves_players_affairs_alone(stage):
    table = await seated(stage)
    await table.rule("/give Ann Sword +2", "/give Ann Shield +1")
    await table.bob.say(table.group, "/away 3d")
    await table.ann.say(table.group, "I admire my things.")
    await table.confirm("/undo")
    assert [item.name for item in (await table.sheet(table.ann)).items] == ["Sword"]
    await table.confirm("/undo")
    assert (await table.sheet(table.ann)).items == () and (await table.seat(table.bob)).away
    assert (await table.party()).answered == ((await table.seat(table.ann)).id,)
    assert (await table.rule("/log 20")).text.count("(undone)") == 2


async def test_an_undo_that_was_asked_about_an_older_action_does_nothing(stage):
    table = await seated(stage)
    asked = await table.rule("/give Ann Sword +2", "/undo")
    await table.rule("/give Ann Shield +1")
    assert "out of date" in await table.gm.tap(asked, "Yes")


async def test_undoing_a_deadline_takes_back_the_miss(stage):
    table = await seated(stage)
    await table.story_round(table.ann)
    assert "Round 1. Waiting for posts: Mirel" in await table.confirm("/undo")
    assert (await table.seat(table.bob)).step == 0


async def test_patches_are_numbered_and_never_act_backwards(stage):
    table = await seated(stage, "rw")
    await table.rule("/npc Raider: Thug 3", "/fight Raider", "/patch health 5", "/patch Doors open inwards.")
    assert (await table.fighter("Vera")).health == 3
    rules = await table.ann.say(table.group, "/rules")
    assert "Patch 1. Health: 5" in rules and "Patch 2, applied by the GM, not the bot: Doors" in rules
    await table.confirm("/endfight")
    await table.rule("/fight Raider")
    assert (await table.fighter("Vera")).health == 5
    assert "Did you mean: health" in await table.rule("/patch helth 4")


async def test_a_change_that_makes_an_order_illegal_cancels_it_and_renews_the_notice(stage):
    table = await seated(stage)
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    await table.ann.say(table.group, "/attack Orc Viking")
    await stage.advance(hours=11)
    told = await table.rule("/fight fit Poet, Scholar, Brute")
    assert "Grolfnar: the order is no longer legal" in told and "Ann" in told.notified
    assert (await table.party()).deadline >= stage.now + 12 * 3600


async def test_a_kicked_players_character_stays_and_can_get_a_new_player(stage):
    table = await seated(stage)
    cat, dan = stage.person("Cat"), stage.person("Dan", username="dan")
    await table.gm.tap(await table.rule("/kick Bob"), "Cancel")
    assert await table.seat(table.bob)
    await table.confirm("/kick Bob")
    assert "Mirel — no player" in table.group.board.text
    await table.gm.tap(await cat.tap(await table.rule("/replace Mirel"), "play this character"), "Approve")
    assert (await table.seat(cat)).name == "Mirel"
    await cat.tap(await cat.say(table.group, "/leave"), "Yes")
    offer = await dan.say(table.group, "// I could take over")
    await table.gm.say(table.group, "/replace Mirel", reply_to=offer.said)
    assert (await table.seat(dan)).name == "Mirel"


async def test_a_co_gm_runs_the_game_but_cannot_take_it(stage):
    table = await seated(stage)
    helper = stage.person("Hal", username="hal9")
    await helper.say(table.group, "// hello")
    await table.rule("/gm add @hal9")
    assert "paused" in await helper.say(table.group, "/pause")
    assert "first GM" in await helper.say(table.group, "/gm remove Greta")
    await table.rule("/gm transfer @hal9")
    assert "Only the GM" in await table.rule("/resume")


async def test_a_muted_player_is_not_heard_not_awaited_and_not_penalised(stage):
    table = await seated(stage)
    await table.rule("/mute Bob 1d")
    await table.bob.say(table.group, "Listen to me!")
    assert "muted" in await table.bob.say(table.group, "/whisper Psst")
    await table.story_round(table.ann)
    assert "can play again" in await stage.advance(hours=13)
    assert "Listen to me!" not in await table.posts() and (await table.seat(table.bob)).step == 0


async def test_a_struck_post_leaves_the_story(stage):
    table = await seated(stage)
    rude = await table.ann.say(table.group, "I win for ever.")
    assert "struck" in await table.gm.say(table.group, "/strike", reply_to=rude.said)
    assert await table.posts() == []


async def test_each_group_of_a_split_party_has_its_own_round_and_fight(stage):
    table = await seated(stage, players=3)
    cat = table.players[2]
    await table.rule("/split Scouts: Grolfnar, Tam", "/npc Orc: Brute 5")
    assert "The party is split" in await table.rule("/fight Orc")
    await table.rule("/fight Scouts: Orc")
    assert "Round 1 is done" in await table.bob.say(table.group, "I mind the camp.")
    await table.ann.say(table.group, "/attack Orc Viking")
    assert "Scouts · Round 2 is done" in await cat.say(table.group, "/attack Orc Thief")
    await table.rule("/merge", "/fight add Mirel")
    assert len((await table.game()).parties) == 1 and len((await table.fight()).fighters) == 4


async def test_the_cast_of_a_fight_can_change(stage):
    table = await seated(stage)
    await table.rule("/npc Orc: Brute 3", "/npc Wolf: Biter 2", "/fight Orc", "/fight add Wolf with Grolfnar")
    await table.rule("/fight add Orc", "/fight remove Mirel")
    sides = {fighter.name: fighter.side for fighter in (await table.fight()).fighters}
    assert sides == {"Grolfnar": "1", "Orc": "2", "Wolf": "1", "Orc A": "2"}


async def test_an_enemy_that_the_gm_took_over_and_did_not_move_plays_itself_at_the_deadline(stage):
    table = await seated(stage, players=1)
    await table.rule("/npc Orc: Brute 5", "/takeover Orc", "/fight Orc")
    assert "Viking ·" not in await table.ann.say(table.group, "/attack Orc Viking")
    assert "Grolfnar ⇄ Orc" in await stage.to_next_deadline()


async def test_a_private_fight_shows_the_odds_first_and_the_group_sees_only_the_result(stage):
    table = await seated(stage)
    screen = table.gm.private
    assert not (await table.gm.say(screen, "/npc Orc: Brute 3")).seen_by(table.ann.user)
    preview = await table.gm.say(screen, "/fight Orc x2")
    assert (
        "Chance to win: ≈" in preview
        and "Mirel: risk" in preview
        and re.search(r"About \d+ days?", preview.text)
    )
    assert await table.fight() is None
    started = (await table.gm.tap(preview, "Yes")).seen_by(table.ann.user)
    assert "A fight!" in started and "%" not in started
    assert "Orc: Who goes there?" in (await table.gm.say(screen, "/say Orc: Who goes there?")).seen_by(
        table.ann.user
    )


async def test_the_private_chat_asks_which_game_once(stage):
    first = await seated(stage)
    second = await seated(stage, gm=first.gm)
    await second.rule("/scene The Mill")
    screen = first.gm.private
    asked = (await first.gm.say(screen, "/pause")).messages[0]
    await first.gm.press(asked, asked.buttons[1])
    assert ((await first.game()).paused, (await second.game()).paused) == (None, "gm")
    assert "The Mill" in await first.gm.say(screen, "/status")


async def test_an_ended_game_can_be_exported_and_then_erased(stage):
    table = await seated(stage)
    await table.ann.say(table.group, "The last word.")
    assert "Only an ended game" in await table.rule("/erase")
    await table.confirm("/endgame")
    assert not await stage.advance(days=5) and "has ended" in await table.rule("/next")
    (book,) = (await table.ann.say(table.group, "/export")).files
    assert b"The last word." in book.content
    await table.confirm("/erase")
    assert "no game here" in await table.ann.say(table.group, "/export")


async def test_costly_commands_are_rationed_by_the_hour(sqlite_stage):
    table = await seated(sqlite_stage)
    assert (await table.rule(*["/export json"] * 30)).files
    assert "30 times an hour" in await table.rule("/export json")
    await sqlite_stage.advance(hours=1)
    assert (await table.rule("/export json")).files


async def test_undo_names_even_what_the_chat_passed_over(stage):
    table = await seated(stage)
    assert "The deadline is moved" in await table.rule("/extend 1d", "/undo")
    await table.rule("/npc Orc: Brute 3", "/fight Orc")
    await table.ann.say(table.ann.private, "/attack Orc Viking")
    asked = await table.rule("/undo")
    assert "Grolfnar gives an order" in asked and "Viking" not in asked


async def test_undo_keeps_a_return_from_the_bench_and_warns_of_lost_rounds(stage):
    table = await seated(stage)
    await table.rule("/patch next_round at_once", "/set Bob step 5", "/scene Cave")
    await table.ann.say(table.group, "I go in.")
    await table.bob.say(table.group, "/back")
    asked = await table.rule("/undo")
    assert "goes back to round 1" in asked
    await table.gm.tap(asked, "Yes")
    assert not (await table.seat(table.bob)).benched


async def test_next_leaves_another_groups_fight_alone_unless_it_is_named(stage):
    table = await seated(stage)
    await table.rule("/split Scouts: Ann", "/npc Orc: Brute 5", "/fight Scouts vs Orc")
    told = await table.rule("/next Mirel finds a coin.")
    assert "Others · Round 2" in told and "Grolfnar" not in told
    assert "🤖 Grolfnar" in await table.rule("/next Scouts:")
