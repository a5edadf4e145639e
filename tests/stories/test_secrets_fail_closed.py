"""Nothing private reaches the group because of a guess, an old server, a refusal or a fallback."""

import pytest

from bot.reading.secrecy import apart_from_secrecy
from bot.sandbox.api.model import ADMIN_RIGHTS
from tests.stories.tables import Table, seated


async def russian_table(stage):
    gm = stage.person("Марина", language="ru")
    group = await stage.group("Стол", by=gm)
    await gm.say(group, "/newgame rw")
    players = [stage.person(name, language="ru") for name in ("Аня", "Костя", "Олег")]
    for player, name in zip(players, ("Вера", "Глеб", "Тимур"), strict=True):
        await player.say(group, f"/join {name}: Охотник 4")
        await player.say(player.private, "/start")
    await gm.say(group, "/begin all")
    return Table(stage, group, gm, players)


def told(table, words):
    return [player.name for player in table.players if words in player.private.text]


async def test_a_reply_to_an_ephemeral_message_is_published_only_by_a_tap(stage):
    table = await seated(stage)
    (hint,) = await table.ann.say(table.group, "/whisper")
    offer = await table.ann.say(table.group, "I am the heir", reply_to=hint)
    (log,) = await table.rule("/log")
    plot = await table.gm.say(table.group, "The duke lies", reply_to=log)
    assert await table.posts() == [] and "heir" not in table.group.text
    await table.ann.tap(offer, "Whisper")
    assert "I am the heir" in await table.gm.tap(table.group, "Open") and "heir" not in table.group.text
    await table.gm.tap(plot, "Post it")
    assert await table.posts() == ["The duke lies"] and "The duke lies" in table.group.text


@pytest.mark.parametrize(
    ("text", "readers"),
    [
        ("Вере Он врёт", ["Аня"]),
        ("Ане: Он врёт", ["Аня"]),
        ("Он врёт", ["Олег"]),
        ("Вера, Глеб Он врёт", []),
        ("Вера тебе врёт", []),
        ("Вере и Глебу он врёт", ["Аня", "Костя"]),
    ],
)
async def test_a_name_beats_the_message_replied_to_or_the_bot_asks(sqlite_stage, text, readers):
    table = await russian_table(sqlite_stage)
    post = (await table.players[2].say(table.group, "Иду вперёд.")).said
    assert await table.gm.say(table.group, f"/шепнуть {text}", reply_to=post)
    assert told(table, "врёт") == readers and "врёт" not in table.group.text


async def test_a_declined_name_beats_the_reply_in_every_command(sqlite_stage):
    table = await russian_table(sqlite_stage)
    post = (await table.players[2].say(table.group, "Иду вперёд.")).said
    for command, named in (("/warn Косте", "Костя"), ("/give Вере Нож", "Вера"), ("/kick Костю", "Костя")):
        assert named in await table.gm.say(table.group, command, reply_to=post)


@pytest.mark.parametrize(
    ("text", "readers"),
    [
        ("Вера, Тимур Он врёт", ["Аня", "Олег"]),
        ("Вера и Тимур он врёт", ["Аня", "Олег"]),
        ("Вере, Тимуру он врёт", ["Аня", "Олег"]),
        ("Вера, Глеб, Тимур: он врёт", ["Аня", "Костя", "Олег"]),
        ("Вера, Тимур вам врёт", ["Аня", "Олег"]),
        ("Вера: и Тимур тоже врёт", ["Аня"]),
        ("Вера Тимур врёт", ["Аня"]),
        ("Вера, он врёт", ["Аня"]),
        ("аня костя вам он врёт", ["Аня", "Костя"]),
        ("вере и глеб врёт", []),
    ],
)
async def test_a_whisper_goes_to_all_who_are_listed_and_nobody_else(sqlite_stage, text, readers):
    table = await russian_table(sqlite_stage)
    await table.gm.say(table.gm.private, f"/шепнуть {text}")
    assert told(table, "врёт") == readers


async def test_a_name_that_may_be_the_whispers_subject_is_asked_about(sqlite_stage):
    table = await russian_table(sqlite_stage)
    asked = await table.gm.say(table.gm.private, "/шепнуть Вера, Тимур врёт")
    assert told(table, "врёт") == [] and asked.labels == ["Вера, Тимур", "Вера"]
    await table.gm.tap(asked, "Вера")
    assert told(table, "врёт") == told(table, "Тимур врёт") == ["Аня"]


SECRETS = [
    "/шепнуть Краду ключ у Глеба",
    "/шепнуть Вере Краду " + "очень " * 600,
    "/тайно 2d6 краду у Глеба",
    "/тайно краду у Глеба",
    "/шепни Вере краду ключ",
    "/шепнут Вере краду ключ",
    "/check Краду 17 тайно",
]


@pytest.mark.parametrize("text", SECRETS, ids=range(len(SECRETS)))
@pytest.mark.parametrize("may_delete", [True, False])
async def test_a_secret_typed_in_the_open_is_never_quoted_and_is_deleted_or_warned_of(
    sqlite_stage, text, may_delete
):
    table = await russian_table(sqlite_stage)
    table.group.chat.forbidden |= set() if may_delete else {"deleting"}
    answer = await table.gm.say(table.group, text)
    assert "краду" not in table.group.text.lower()
    assert answer.said.deleted == may_delete and ("Удалите его сами" in answer) != may_delete


async def test_the_author_of_a_refused_and_deleted_whisper_can_have_its_words_back(sqlite_stage):
    table = await seated(sqlite_stage)
    refused = await table.rule("/шепнуть Nobody The duke lies")
    assert "The duke lies" in await table.gm.tap(refused, "what I wrote") and "duke" not in table.group.text


@pytest.mark.parametrize(
    ("text", "secret", "rest"),
    [
        ("all 16 (secret)", True, "all 16"),
        ("all 16, тайно", True, "all 16"),
        ("всем 13 скрытая сложность", True, "всем 13"),
        ("всем 18 тайнл", True, "всем 18"),
        ("secret all 16", True, "all 16"),
        ("all 16 [secret] to hear it", True, "all 16 to hear it"),
        ("all 14 to find the secret door", False, "all 14 to find the secret door"),
        ("all 14 заметить, что скрыто под полом", False, "all 14 заметить, что скрыто под полом"),
        ("all 14 to keep it secret", True, "all 14 to keep it secret"),
        ("Ann Secret agent 12", False, "Ann Secret agent 12"),
    ],
)
def test_a_checks_target_is_hidden_only_when_that_may_be_meant(text, secret, rest):
    assert apart_from_secrecy(text, ["Secret agent"]) == (secret, rest)


@pytest.mark.parametrize(("admin", "looks_new"), [(True, False), (False, False), (True, True)])
async def test_an_old_server_that_shows_ephemeral_messages_to_all_gets_no_secret(
    sqlite_stage, monkeypatch, admin, looks_new
):
    stage = sqlite_stage
    if looks_new:
        monkeypatch.setattr("bot.sandbox.api.Telegram.rights", ADMIN_RIGHTS)
        stage.telegram.limits.enforced = False  # the padlock is public, which the bot cannot foresee
    stage.telegram.old, stage.telegram.privacy = True, False
    await stage.restart()
    table = await seated(stage, admin=admin)
    gm, ann = table.gm, table.ann
    await gm.say(gm.private, "/npc Assassin: Killer 5")
    await gm.say(gm.private, "/whisper Grolfnar The duke lies. " + "Truly. " * 40)
    await ann.tap(table.group, "Open")
    for command in ("/secret 3d1000 the latch", "/recap 50", "/log", "/npc"):
        if "Show me" in (answer := await gm.say(table.group, command)).labels:
            await gm.tap(answer, "Show me")
    ever_shown = "\n".join(
        str(each) for each in stage.happenings if " Understudy (group" in str(each).splitlines()[0]
    )
    assert not [word for word in ("duke", "Assassin", "latch") if word in ever_shown]
    assert "Assassin" in gm.private.text
    assert "The duke lies" in await ann.tap(table.group, "private chat")


async def test_a_menu_asked_for_unseen_never_falls_back_to_the_open(sqlite_stage):
    table = await seated(sqlite_stage, admin=False)
    sqlite_stage.telegram.faults.add(429, method="sendMessage", seconds=1)
    async with sqlite_stage.down():
        await table.ann.say(table.group, "/orders")
        sqlite_stage.clock.advance(20)
    assert "Target" not in table.group.text and "private chat" in table.group.text


async def test_an_ephemeral_menu_that_is_lost_can_be_had_in_the_private_chat(stage):
    table = await seated(stage, players=0, begin=False)
    stage.telegram.loses_ephemerals = True
    ann = stage.person("Ann")
    lost = await ann.tap(table.group, "Join")
    assert not lost.messages and "/start" in lost.toast
    await ann.tap(await ann.say(ann.private, "/start"), "Warrior")
    assert "Ann asks for a seat" in await ann.tap(ann.private, "Send to the GM")


async def test_a_players_choice_of_name_reveals_no_hidden_character(stage):
    table = await seated(stage, players=1)
    await table.gm.say(table.gm.private, "/npc Dracula: Count 5")
    asked = await stage.person("Bob").say(table.group, "/join Dracula: Bat 3")
    assert "has become “Dracula 2”" in await table.gm.tap(asked, "Approve")
    assert "Dracula joins" in table.group.text and "Dracula 2" not in table.group.text
