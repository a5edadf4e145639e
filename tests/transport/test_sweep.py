import asyncio

from tests.waiting import until

HOUR = 3600


async def due_table(rig, seconds=HOUR):
    chat = await rig.table()
    await rig.say(chat, f"/due {seconds}")
    return chat


async def test_a_game_is_attended_at_its_deadline_and_only_once(rig):
    chat = await due_table(rig)
    heard = []
    for seconds in (HOUR - 1, 1, HOUR):
        rig.clock.advance(seconds)
        await rig.settle()
        heard.append(len(rig.said(chat)))
    assert heard == [0, 1, 1]
    assert rig.metric("thinking_seconds_count") == rig.metric("deadline_lateness_seconds_count") == 1


async def test_the_tick_alone_finds_a_deadline(rig):
    chat = await due_table(rig)
    rig.clock.advance(HOUR)
    await until(lambda: rig.said(chat))


async def test_a_game_saved_as_due_now_is_attended_at_once(rig):
    assert rig.said(await due_table(rig, 0)) == ["deadline: 0 posts, down 0 s"]


async def test_a_long_backlog_in_a_private_chat_counts_before_the_deadline_is_judged(rig):
    chat = await due_table(rig)
    await rig.runtime.stop()
    rig.clock.advance(HOUR - 1)
    for _ in range(120):
        rig.telegram.say(rig.telegram.private(rig.ann), rig.ann, "a post")
    rig.clock.advance(5 * HOUR + 1)
    await rig.start()
    assert rig.said(chat) == [f"deadline: 120 posts, down {6 * HOUR} s"]


async def test_no_deadline_is_judged_while_telegram_cannot_be_heard(rig):
    chat = await due_table(rig)
    rig.telegram.faults.add(502, method="getUpdates", times=None)
    await rig.runtime.stop()
    await rig.start(settle=False)
    await until(lambda: rig.runtime.health == (False, "telegram_unreachable"))
    rig.telegram.say(chat, rig.ann, "a post")
    rig.clock.advance(2 * HOUR)
    await until(lambda: rig.metric("queue_depth", queue="due") == 1)
    assert rig.said(chat) == []
    rig.telegram.faults.clear()
    await rig.settle()
    assert rig.said(chat) == [f"deadline: 1 posts, down {2 * HOUR} s"]


async def test_one_failed_poll_or_a_quick_restart_is_no_outage(rig):
    chat = await due_table(rig)
    await rig.runtime.stop()
    rig.clock.advance(30)
    await rig.start()
    rig.telegram.faults.add(502, method="getUpdates")
    rig.clock.advance(HOUR)
    await rig.settle()
    assert rig.said(chat) == ["deadline: 0 posts, down 0 s"]


async def test_a_chat_is_served_while_its_game_is_thought_about(rig):
    chat = await rig.table()
    rig.app.may_think.clear()
    rig.telegram.say(chat, rig.ann, "/due 0")
    await rig.app.thinking.wait()
    rig.telegram.say(chat, rig.ann, f"/due {HOUR}")
    rig.telegram.say(chat, rig.ann, "/add 1")
    await until(lambda: rig.said(chat))
    rig.app.may_think.set()
    await rig.settle()
    assert rig.said(chat) == ["total 1"]


async def test_a_failing_game_backs_off_stops_no_other_and_recovers(rig):
    broken, sound = await due_table(rig), await due_table(rig)
    rig.app.broken_games.add((await rig.game(broken)).id)
    rig.clock.advance(HOUR)
    for _ in range(8):
        await rig.settle()
        rig.clock.advance(1)
    assert rig.said(sound) and not rig.said(broken)
    assert len(rig.runtime.failures) == 4  # at 0, 1, 3 and 7 seconds
    rig.runtime.failures.clear()
    rig.app.broken_games.clear()
    rig.clock.advance(8)
    await rig.settle()
    assert rig.said(broken)


async def test_a_chat_with_a_long_queue_delays_no_other_games_deadline(rig):
    may_go_on = asyncio.Event()
    rig.app.scripts["/slow"] = lambda message, work: may_go_on.wait()
    busy, chat = await rig.table(), await rig.table()
    rig.telegram.say(busy, rig.ann, "/slow")
    rig.telegram.say(chat, rig.ann, "/due 0")
    await until(lambda: rig.said(chat), seconds=20)
    may_go_on.set()
