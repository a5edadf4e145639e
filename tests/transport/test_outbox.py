import pytest

from bot.store.records import Outgoing, Priority
from bot.transport import outbox
from tests.transport.conftest import on_sqlite_only
from tests.transport.tally import say
from tests.waiting import until

pytestmark = on_sqlite_only


async def send(rig, *messages):
    async def script(message, work):
        for outgoing in messages:
            work.send(outgoing)

    rig.app.scripts["/send"] = script
    await rig.say(rig.telegram.private(rig.ann), "/send")


def record_order(rig):
    texts = []
    rig.telegram.watchers.append(lambda _, m: m.sender is rig.telegram.bot and texts.append(m.text))
    return texts


async def test_a_burst_keeps_within_every_rate_limit(rig):
    chats = [rig.telegram.group("Table", rig.ann) for _ in range(70)]
    long_queue = [say(chats[0].id, str(number)) for number in range(45)]
    await send(rig, *long_queue, *(say(chat.id, "once") for chat in chats[1:]))
    assert rig.said(chats[0]) == [str(number) for number in range(45)]
    assert all(rig.said(chat) == ["once"] for chat in chats[1:])
    assert rig.telegram.refusals == []


async def test_a_reply_overtakes_results_and_results_overtake_reminders(rig):
    chats = [rig.telegram.group("Table", rig.ann) for _ in range(121)]
    kinds = [Priority.REMINDER] * 90 + [Priority.RESULT] * 30 + [Priority.REPLY]
    order = record_order(rig)
    await send(
        rig, *(say(chat.id, kind.name, priority=kind) for chat, kind in zip(chats, kinds, strict=True))
    )
    assert order.index("REPLY") < 60
    assert set(order[-25:]) == {"REMINDER"}


@pytest.mark.parametrize("fault", [429, 500, 502])
async def test_a_failed_message_waits_and_goes_out_in_order_while_other_chats_go_on(rig, fault):
    troubled, other = await rig.table(), await rig.table()
    rig.telegram.faults.add(fault, chat_id=troubled.id, times=None)
    for chat in (troubled, troubled, other):
        rig.telegram.say(chat, rig.ann, "/add 1")
    await until(lambda: rig.said(other))
    assert rig.said(troubled) == []
    rig.telegram.faults.clear()
    await rig.settle()
    assert rig.said(troubled) == ["total 1", "total 2"]


async def test_queued_messages_survive_a_restart(rig):
    chat = await rig.table()
    rig.telegram.faults.add(500, chat_id=chat.id, times=None)
    rig.telegram.say(chat, rig.ann, "/add 1")
    await until(lambda: rig.metric("calls_total", outcome="failed"))
    await rig.runtime.stop()
    rig.telegram.faults.clear()
    await rig.start()
    assert rig.said(chat) == ["total 1"]
    assert chat.pinned[0].text == "board 1"


async def test_a_private_message_to_a_stranger_gives_way_to_its_fallback(rig):
    chat, stranger = await rig.table(), rig.telegram.user("Stranger")
    await send(rig, say(stranger.id, "secret", fallback=say(chat.id, "start me first")))
    assert rig.said(chat) == ["start me first"]


async def test_an_undeliverable_private_message_never_goes_to_its_games_group(rig):
    chat, stranger = await rig.table(), rig.telegram.user("Stranger")
    await send(rig, say(stranger.id, "secret", game_id=(await rig.game(chat)).id))
    assert rig.said(chat) == []


async def test_a_message_that_telegram_refuses_is_reported_and_blocks_nothing(rig):
    chat = await rig.table()
    broken = Outgoing("sendMessage", chat.id, {"text": "<secret>", "parse_mode": "HTML"})
    await send(rig, broken, say(chat.id, "next \ud800"))
    assert rig.said(chat) == ["next \ufffd"]
    assert "secret" not in str(rig.runtime.failures.pop())
    rig.telegram.refusals.clear()


async def test_a_reply_to_a_deleted_message_is_still_sent(rig):
    chat = await rig.table()
    gone = await rig.say(chat, "a post")
    rig.telegram.delete(gone)
    await send(
        rig, Outgoing("sendMessage", chat.id, {"text": "hi", "reply_parameters": {"message_id": gone.id}})
    )
    assert rig.said(chat) == ["hi"]


async def test_a_tap_is_answered_while_its_chat_is_held_up(rig):
    chat = await rig.table()
    rig.telegram.faults.add(429, method="sendMessage", times=None)
    rig.telegram.say(chat, rig.ann, "/add 1")
    tap = rig.telegram.tap(chat.pinned[0], rig.ann, "pong")
    await until(lambda: tap.answered)
    assert tap.toast == "pong"
    rig.telegram.faults.clear()


async def test_files_hold_up_no_other_chat_and_each_goes_once(rig):
    chat, other = await rig.table(), await rig.table()

    async def export(message, work):
        work.send(Outgoing.files(chat.id, ["one.html", "two.html"]))

    rig.app.scripts["/export"] = export
    rig.app.may_export.clear()
    rig.telegram.say(chat, rig.ann, "/export")
    rig.telegram.say(other, rig.ann, "/add 1")
    await until(lambda: rig.said(other))
    rig.telegram.faults.add(500, method="sendDocument", times=2)
    rig.app.may_export.set()
    await rig.settle()
    files = [(m.file.name, m.file.content) for m in chat.messages.values() if m.file]
    assert files == [("one.html", b"one.html"), ("two.html", b"two.html")]


async def test_files_that_cannot_be_made_give_way_to_their_fallback(rig):
    chat = await rig.table()
    await send(rig, Outgoing.files(chat.id, ["не ascii"], fallback=say(chat.id, "no luck")))
    assert rig.said(chat) == ["no luck"]
    assert isinstance(rig.runtime.failures.pop(), UnicodeError)


async def test_one_persons_flood_goes_behind_the_rest_of_the_chat_and_is_cut_off(rig, monkeypatch):
    monkeypatch.setattr(outbox, "FLOOD", 25)
    chat, bob = await rig.table(), rig.telegram.user("Bob")
    rig.telegram.faults.add(500, method="sendMessage", times=None)
    for number in range(30):
        rig.telegram.say(chat, rig.ann, f"/echo {number}")
    rig.telegram.say(chat, rig.ann, "a post is never ignored")
    rig.telegram.say(chat, bob, "/echo bob")
    await until(lambda: rig.metric("queue_depth", queue="outbox") == 26)
    rig.telegram.faults.clear()
    await rig.settle()
    assert rig.said(chat) == [*map(str, range(10)), "bob", *map(str, range(10, 25))]
    assert rig.metric("updates_total", outcome="ignored") == 5
    assert (await rig.game(chat)).state["posts"] == 1
