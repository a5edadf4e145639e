import asyncio

import pytest

from bot.runtime import Runtime, term
from bot.store.database import connect
from bot.store.models import Inbox
from bot.transport import context
from tests.transport.tally import Tally, say
from tests.waiting import until


async def test_the_updates_of_a_chat_are_handled_in_order(rig):
    chat = await rig.table()
    for number in range(1, 6):
        rig.telegram.say(chat, rig.ann, f"/add {number}")
    await rig.settle()
    assert rig.said(chat) == ["total 1", "total 3", "total 6", "total 10", "total 15"]
    assert len(rig.telegram.updates) == 0


async def test_a_repeated_update_is_handled_once_even_after_a_restart(rig):
    chat = await rig.table()
    rig.telegram.say(chat, rig.ann, "/add 1")
    update = rig.telegram.updates.last
    rig.telegram.updates.push_raw(update)
    await rig.settle()
    await rig.runtime.stop()
    assert rig.app.closed
    rig.telegram.updates.push_raw(update)
    await rig.start()
    assert rig.said(chat) == ["total 1"]


async def test_updates_are_heard_when_their_ids_go_down_after_a_silent_week(rig):
    chat = await rig.table()
    before = rig.telegram.updates.last["update_id"]
    rig.clock.advance(8 * 24 * 3600)
    await rig.say(chat, "/add 2")
    assert rig.telegram.updates.last["update_id"] < before
    assert rig.said(chat) == ["total 2"]


@pytest.mark.parametrize(
    "junk",
    [{"message": 5}, {"message": {"chat": {"id": 10**30}, "text": "\0\ud800"}}, {"callback_query": [1]}],
)
async def test_a_malformed_update_is_parked_and_stalls_nothing(rig, junk):
    chat = await rig.table()
    rig.telegram.updates.push_raw(junk)
    await rig.say(chat, "/add 1")
    assert rig.said(chat) == ["total 1"]
    assert rig.metric("updates_total", outcome="parked") == 1
    assert isinstance(rig.runtime.failures.pop(), ValueError)


async def test_a_crashed_handler_changes_nothing_and_apologises_once(rig):
    async def crash(message, work):
        work.send(say(message.chat.id, "half done"))
        raise KeyError("boom")

    rig.app.scripts["/crash"] = crash
    chat = await rig.table()
    await rig.say(chat, "/crash")
    assert isinstance(rig.runtime.failures.pop(), KeyError)
    await rig.runtime.stop()
    await rig.start()
    await rig.say(chat, "/add 1")
    assert rig.said(chat) == ["sorry", "total 1"]


async def test_a_stuck_handler_holds_up_no_other_chat_and_is_given_up(rig, monkeypatch):
    async def hang(message, work):
        await asyncio.Event().wait()

    rig.app.scripts["/hang"] = hang
    stuck, other = await rig.table(), await rig.table()
    monkeypatch.setattr(context, "HANDLER_SECONDS", 1)
    rig.telegram.say(stuck, rig.ann, "/hang")
    rig.telegram.say(other, rig.ann, "/add 1")
    await until(lambda: rig.said(other))
    await rig.settle()
    assert rig.said(stuck) == ["sorry"]
    assert isinstance(rig.runtime.failures.pop(), TimeoutError)


async def test_an_update_that_keeps_ending_the_process_is_parked_after_three_more_tries(rig, monkeypatch):
    monkeypatch.setattr(term, "GOODBYE_SECONDS", 0)
    chat, tried = await rig.table(), asyncio.Event()
    await rig.runtime.stop()
    rig.telegram.say(chat, rig.ann, "/deadly")
    rig.telegram.say(chat, rig.ann, "/echo innocent")

    async def never_return(message, work):
        tried.set()
        await asyncio.Event().wait()

    for _ in range(4):
        app = Tally()
        app.scripts["/deadly"] = never_return
        life = asyncio.create_task(Runtime(rig.config, app, rig.clock).run())
        await asyncio.wait_for(tried.wait(), 20)
        tried.clear()
        life.cancel()
        await asyncio.wait([life])
    await rig.start()
    assert rig.said(chat) == ["sorry", "innocent"]


async def test_commands_for_one_game_from_two_chats_are_all_applied(rig):
    chat = await rig.table()
    for _ in range(8):
        rig.telegram.say(chat, rig.ann, "/add 1")
        rig.telegram.say(rig.telegram.private(rig.ann), rig.ann, "/add 100")
    await rig.settle()
    assert (await rig.game(chat)).state["total"] == 808
    assert len(rig.said(chat)) == 16


@pytest.mark.parametrize("fault", [409, 429, 500, 502, "lost"])
async def test_polling_goes_on_after_telegram_fails(rig, fault):
    chat = await rig.table()
    rig.telegram.faults.add(fault, method="getUpdates", times=3)
    await rig.say(chat, "/add 1")
    await rig.say(chat, "/add 1")
    assert rig.said(chat) == ["total 1", "total 2"]
    assert rig.metric("failures_total", kind="telegram") >= 1


async def test_a_handled_update_keeps_none_of_its_text(rig):
    await rig.say(await rig.table(), "/echo a secret")
    async with connect(rig.config.database_url) as database:
        assert {row["body"] for row in await database.select(Inbox, "true")} == {None}
