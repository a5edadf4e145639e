"""The stage, under a bot small enough to know by heart: it echoes, and keeps an egg timer."""

import pytest

from bot.sandbox.cast import NoSuchButton
from bot.sandbox.stage import Stage
from bot.store.records import Entry, Outgoing
from bot.transport.application import Board

KEYS = {
    "inline_keyboard": [
        [{"text": "Ring twice", "callback_data": "2"}, {"text": "Ring", "callback_data": "1"}]
    ]
}


class EggTimer:
    def __init__(self, config, clock):
        pass

    async def handle(self, update, work):
        if tap := update.callback_query:
            if tap.data == "1":
                answer = {"callback_query_id": tap.id, "text": "Ding"}
                work.send(Outgoing("answerCallbackQuery", tap.message.chat.id, answer))
        elif (message := update.message) and message.text:
            chat = message.chat.id
            if message.text.startswith("/boil"):
                work.new_game(chat, 0, 0, Entry(None, "boil"), due_at=work.now + 60)
            elif message.text == "/crash":
                raise ZeroDivisionError
            else:
                words = message.text.removeprefix("/whisper ")
                params = {"text": words, "parse_mode": "HTML", "reply_markup": KEYS}
                work.send(
                    Outgoing("sendMessage", chat if words == message.text else message.from_user.id, params)
                )

    async def attend(self, game, thought, work):
        work.save_game(game, game.state + 1, Entry(None, "tick"), due_at=work.now + 60)
        work.send(Outgoing("sendMessage", game.chat_id, {"text": f"tick {work.now % 3600}"}))

    def board(self, game):
        return Board(f"{game.state} minutes")

    async def nothing(self, *arguments):
        pass

    started = crashed = think = unreachable = close = nothing


@pytest.fixture
async def stage(sqlite_url):
    async with Stage(sqlite_url, application=EggTimer) as stage:
        yield stage


@pytest.fixture
def ann(stage):
    return stage.person("Ann")


@pytest.fixture
async def group(stage):
    return await stage.group()


async def test_a_person_gets_the_replies_that_they_can_see(stage, ann, group):
    replies = await ann.say(group, "<b>hello</b>")
    assert (replies.text, replies.labels) == ("hello", ["Ring twice", "Ring"])
    await ann.say(ann.private, "/start")
    assert "psst" in await ann.say(group, "/whisper psst")
    assert "psst" not in group.text
    assert not await stage.person("Bob").say(group, "/whisper psst")
    assert "Ann (group Friends):\n    <b>hello</b>" in stage.transcript


async def test_an_exact_label_wins_and_a_missing_one_lists_the_buttons(ann, group):
    await ann.say(group, "hello")
    assert (await ann.tap(group, "Ring")).toast == "Ding"
    with pytest.raises(NoSuchButton, match="Ring twice"):
        await ann.tap(group, "Knock")


@pytest.mark.parametrize("admin", [True, False])
async def test_time_stops_wherever_a_game_is_due(stage, ann, admin):
    group = await stage.group(admin=admin)
    await ann.say(group, "/boil@understudy_bot")
    replies = await stage.advance(seconds=200)
    assert [message.text for message in replies] == ["tick 60", "tick 120", "tick 180"]
    assert (group.board.text, replies.edited) == ("3 minutes", [group.board])
    assert stage.problems == []


async def test_what_is_said_while_the_bot_is_down_is_answered_on_its_return(stage, ann, group):
    async with stage.down() as backlog:
        assert not await ann.say(group, "anyone there?")
        await stage.advance(hours=6)
    assert backlog.text == "anyone there?"
    assert not await stage.restart()


async def test_a_group_is_followed_when_it_becomes_a_supergroup(stage, ann):
    group = await stage.group(basic=True)
    await ann.say(group, "before")
    await group.migrate()
    await ann.say(group, "after")
    assert (group.chat.type, group.text) == ("supergroup", "before\nafter")


async def test_a_crash_a_refused_message_and_a_spinning_tap_are_problems(stage, ann, group):
    await ann.tap(await ann.say(group, "hello"), "twice")
    await ann.say(group, "/crash")
    await ann.say(group, "I <3 you")
    problems = "\n".join(stage.problems)
    for problem in ("ZeroDivisionError", "can't parse entities", "unanswered tap of Ann"):
        assert problem in problems
