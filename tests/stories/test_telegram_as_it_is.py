"""The ways in which Telegram, and a self-hosted server, differ from what one would guess."""

import pytest

from tests.stories.tables import seated

PICTURE = b"\xff\xd8\xff a map"


async def test_a_reply_that_privacy_mode_lets_through_proves_nothing(stage):
    table = await seated(stage, admin=False)
    post = (await table.ann.say(table.group, "/post@understudy_bot I knock.")).said
    await table.gm.say(table.group, "Nobody opens.", reply_to=post)
    assert await table.posts() == ["I knock.", "Nobody opens."] and (await table.game()).deaf


@pytest.mark.parametrize("counted", [False, True])
async def test_four_people_use_the_builder_at_once(sqlite_stage, counted):
    stage = sqlite_stage
    table = await seated(stage, players=0, begin=False)
    stage.telegram.counts_ephemerals = counted
    people = [stage.person(name) for name in "ABCD"]
    menus = [(await person.tap(table.group, "Join")).messages[0] for person in people]
    for label in ("Warrior", "＋", "−", "＋", "−", "＋", "−"):
        for person, menu in zip(people, menus, strict=True):
            before, text = stage.clock.monotonic(), menu.text
            await person.tap(menu, label)
            assert menu.text != text and (counted or stage.clock.monotonic() - before < 2)
    stage.telegram.refusals.clear()  # if they do count, a 429 is the only way to learn it


@pytest.mark.parametrize("joined_first", [False, True])
async def test_nothing_changes_when_the_group_becomes_a_supergroup(stage, joined_first):
    table = await seated(stage, basic=True)
    menu = stage.telegram.menu(table.group.chat, table.gm.user)
    assert "Hello" not in await table.group.migrate(joined_first=joined_first)
    assert stage.telegram.menu(table.group.chat, table.gm.user) == menu
    assert (await table.rule("/шепнуть Ann Psst")).said.deleted and not (await table.game()).deaf


async def test_rights_that_come_with_the_supergroup_are_not_forgotten(stage):
    table = await seated(stage, basic=True, admin=False)
    table.group.chat.statuses[stage.telegram.bot.id] = "administrator"
    await table.group.migrate(joined_first=True)
    assert (await table.rule("/шепнуть Ann Psst")).said.deleted and not (await table.game()).deaf


async def test_an_anonymous_post_with_a_changed_preview_is_kept(stage):
    table = await seated(stage)
    preview = {"link_preview_options": {"is_disabled": True}}
    await table.gm.tap(await table.gm.say(table.group, "A map.", disguise="admin", extra=preview), "It's me")
    assert await table.posts() == ["A map."]


UNKNOWN_BLOCK = {"blocks": [{"type": "paragraph", "text": "I knock."}, {"type": "novelty", "text": "Twice."}]}


async def test_a_post_counts_though_part_of_it_is_newer_than_aiogram(stage):
    table = await seated(stage)
    rich = (await table.ann.say(table.group, extra={"rich_message": UNKNOWN_BLOCK})).said
    await table.bob.say(table.group, "So do I.", reply_to=rich, extra={"story": {"novelty": 1}})
    assert await table.posts() == ["I knock.\nTwice.", "So do I."]


@pytest.mark.parametrize("local", [True, False])
async def test_the_chronicle_gets_its_pictures_from_a_self_hosted_servers_disk(sqlite_stage, tmp_path, local):
    sqlite_stage.telegram.folder, sqlite_stage.telegram.local = tmp_path, local
    await sqlite_stage.restart(telegram_files_dir=None if local else tmp_path)
    table = await seated(sqlite_stage)
    await table.ann.say(table.group, "A map.", photo=PICTURE)
    assert b"data:image/jpeg" in (await table.rule("/export")).files[0].content


@pytest.mark.parametrize("forbidden", [set(), {"photos", "documents"}])
async def test_a_group_that_forbids_photos_loses_only_the_photo(stage, forbidden):
    table = await seated(stage)
    table.group.chat.forbidden = forbidden
    answer = await table.ann.say(table.ann.private, "/post A map.", photo=PICTURE)
    assert ("did not take your picture" in answer) == bool(forbidden) != bool(answer.files)
    assert ("could not be sent" in await table.rule("/export")) == bool(forbidden)
    assert "A map." in table.group.text and not (await table.game()).paused


async def test_a_menu_that_telegram_delays_holds_up_no_message(sqlite_stage):
    stage = sqlite_stage
    gm = stage.person("Greta")
    group = await stage.group(by=gm)
    stage.telegram.faults.add(429, method="setMyCommands", seconds=600)
    sent_at = []
    stage.telegram.watchers.append(lambda *_: sent_at.append(stage.telegram.calls["setMyCommands"]))
    await gm.say(group, "/newgame risus")
    assert sent_at[-1] <= stage.telegram.calls["setMyCommands"] - 2


async def test_the_link_that_adds_the_bot_greets_once(stage):
    gm = stage.person("Greta")
    group = await stage.group(by=gm)
    await gm.say(group, "/start@understudy_bot new")
    assert group.text.count("Hello") == 1
    assert "Hello" in await gm.say(group, "/start")


async def test_the_bot_describes_itself_unless_its_host_has(sqlite_stage):
    profile = sqlite_stage.telegram.profile
    assert "ролевые" in profile["description", "ru"] and profile["can_pin_messages", ""]
    profile["description", ""] = "Our club's bot"
    await sqlite_stage.restart()
    assert profile["description", ""] == "Our club's bot"


@pytest.mark.parametrize(
    ("typed", "country", "warning"),
    [
        ("england", "GB-ENG", None),
        ("us-ca", "US-CA", None),
        ("Germany", "DE", "national"),
        ("RU", "RU", "only up to"),
    ],
)
async def test_holidays_know_regions_and_say_what_they_lack(sqlite_stage, typed, country, warning):
    table = await seated(sqlite_stage)
    answer = await table.rule(f"/schedule holidays {typed}")
    assert (await table.game()).schedule.country == country
    assert warning in answer if warning else "⚠️" not in answer
