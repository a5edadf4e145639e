"""Every failure has a smallest scope: an update or a game, and never the process or another chat."""

import asyncio
import inspect
from pkgutil import resolve_name

import pytest

from bot.handlers import dispatch
from bot.service import codec
from bot.store import cache
from bot.transport import tasks
from engine import limits
from tests.stories.tables import seated
from tests.waiting import until

UPDATES_WAY = [
    "bot.transport.feeds:Poller._listen",
    "bot.transport.inbox:Inbox._store_new",
    "bot.transport.updates:migration_in",
    "bot.transport.updates:is_command",
    "bot.transport.updates:parsed",
    "bot.handlers.dispatch:context_for",
    "bot.store.cache:Cache.games_in",
    "bot.service.codec:game_of",
    "bot.service.table:play",
    "bot.store.diff:diff",
    "bot.handlers.publishing:announcement",
    "bot.store.store:write",
    "bot.store.store:Store._without_conflicts",
    "bot.transport.courier:Courier.deliver",
    "bot.transport.api:Api.call",
    "bot.transport.outbox:Outbox._strike_off",
    "bot.transport.boards:refresh",
    "bot.app:board_text",
]
DEADLINES_WAY = [
    "bot.store.archive:Archive.falling_due",
    "bot.store.cache:Cache.game",
    "bot.transport.tasks:Lanes.passed",
    "bot.service.attention:takes_thought",
    "bot.service.attention:request_for",
    "policies.thinker:heuristic",
    "bot.service.attention:attend",
    "bot.service.table:chances",
    "bot.app:announce",
    "bot.store.store:write",
    "bot.transport.courier:Courier.deliver",
]


class Bug(Exception):
    pass


def fail_once(monkeypatch, step):
    """Returns a list that gets an item when the step has failed."""
    module, _, path = step.partition(":")
    owner, _, name = path.rpartition(".")
    holder = resolve_name(f"{module}:{owner}")
    real, failed = getattr(holder, name), []

    def faulty(*arguments, **named):
        if not failed:
            failed.append(step)
            raise Bug
        return real(*arguments, **named)

    async def faulty_coroutine(*arguments, **named):
        return await faulty(*arguments, **named)

    monkeypatch.setattr(holder, name, faulty_coroutine if inspect.iscoroutinefunction(real) else faulty)
    return failed


async def term_of(stage):
    return await stage.runtime.archive._database.value("SELECT term FROM installation")


async def test_a_bug_at_any_step_of_an_update_costs_at_most_that_update(stage, monkeypatch):
    monkeypatch.setattr(tasks, "backoff", lambda *_: 0)
    table, other = await seated(stage), await seated(stage)
    term = await term_of(stage)
    for step in UPDATES_WAY:
        failed = fail_once(monkeypatch, step)
        await table.rule("/award Ann 1")
        assert failed, step
        for each in (other, table):
            assert "🎲" in await each.ann.say(each.group, "/roll d6"), step
    assert await term_of(stage) == term
    stage.failures.clear()


async def test_a_bug_at_any_step_of_a_deadline_only_delays_it(stage, monkeypatch):
    monkeypatch.setattr(tasks, "backoff", lambda *_: 0)
    term = await term_of(stage)
    for step in DEADLINES_WAY:
        table, other = await seated(stage), await seated(stage)
        await table.rule("/npc Orc: Brute 9", "/fight Orc")
        deadline = (await table.party()).deadline
        await stage.advance_to(deadline - 1)
        failed = fail_once(monkeypatch, step)
        stage.clock.advance(1)
        await until(lambda: failed)  # noqa: B023
        await stage.settle()
        await stage.advance(seconds=5)
        assert (await table.fight()).turn == (await other.party()).round == 2, step
        for each in (table, other):
            await each.confirm("/endgame")
    assert await term_of(stage) == term
    stage.failures.clear()


async def test_health_names_a_part_and_a_game_that_keep_failing(sqlite_stage, monkeypatch):
    stage = sqlite_stage
    table = await seated(stage)
    assert (stage.runtime.health, stage.runtime.problems) == ((True, "active"), [])
    monkeypatch.setattr("bot.service.attention.attend", None)
    await stage.advance_to((await table.party()).reminder)
    assert (
        stage.runtime.health == (True, "active") and "cannot be attended to: 1" in stage.runtime.problems[0]
    )
    monkeypatch.setattr("bot.store.archive.Archive.falling_due", None)
    stage.clock.advance(1)
    await until(lambda: stage.runtime.health == (False, "failing"))
    assert "sweep for deadlines" in stage.runtime.problems[0]
    stage.failures.clear()
    stage.runtime.failures.clear()


@pytest.mark.parametrize(
    "query", ["SELECT nothing FROM games", "SELEKT 1", "SELECT 1 FROM games WHERE id = $1"]
)
async def test_a_faulty_query_parks_its_update(stage, monkeypatch, query):
    table, term = await seated(stage), await term_of(stage)

    async def faulty(services, update, work):
        await work._database.fetch(query)

    monkeypatch.setattr(dispatch, "handle", faulty)
    assert "Something went wrong" in await table.rule("/status")
    assert await term_of(stage) == term
    stage.failures.clear()


async def test_a_full_game_takes_nothing_new_but_plays_on_and_can_shrink(stage, monkeypatch):
    monkeypatch.setattr(cache, "GAME_BYTES", 1000)
    monkeypatch.setattr(codec, "_decoded", type(codec._decoded)(1000, codec._decoded.getsizeof))
    await stage.restart()
    table = await seated(stage)
    await table.rule("/npc Orc: Brute 5", "/npc Elf: Archer 3", "/fight Orc")
    monkeypatch.setattr(limits, "GAME_BYTES", 2000)
    for command in ("/npc Ogre: Brute 5, Cook 2", "/give Ann Sword +2", "/patch " + "No magic. " * 50):
        assert "This game is full" in await table.rule(command)
    assert "Removed" in await table.rule("/npc remove Elf")
    await table.ann.say(table.group, "/attack Orc Viking")
    await stage.to_next_deadline()
    assert (await table.fight()).turn == 2


async def test_a_long_thought_leaves_the_chat_and_plain_deadlines_free(sqlite_stage, monkeypatch):
    stage, may_think, thinking = sqlite_stage, asyncio.Event(), []
    fights = [await seated(stage) for _ in range(9)]
    for table in fights:
        await table.rule("/npc Orc: Brute 5", "/fight Orc")
    plain = await seated(stage)
    deadline = (await plain.party()).deadline
    await stage.advance_to(deadline - 1)

    async def slowly(*_):
        thinking.append(True)
        await may_think.wait()

    monkeypatch.setattr("policies.thinker.Thinker._think", slowly)
    stage.telegram.say(plain.group.chat, plain.gm.user, "/npc Orc: Brute 5")
    stage.telegram.say(plain.group.chat, plain.gm.user, "/odds Orc")
    stage.telegram.say(plain.group.chat, plain.ann.user, "/roll d6 meanwhile")
    await until(lambda: "meanwhile" in plain.group.text)
    stage.clock.advance(1)
    await until(lambda: "Round 2" in plain.group.text and len(thinking) == 9)
    may_think.set()
    await stage.settle()
    assert any("Chance to win" in message.text for message in plain.gm.sees(plain.group))
    assert [(await table.fight()).turn for table in fights] == [2] * 9


async def test_uploads_that_fail_hold_up_nothing_and_are_given_up(sqlite_stage):
    stage = sqlite_stage
    *stuck, third = [await seated(stage) for _ in range(3)]
    for table in stuck:
        stage.telegram.faults.add("hang", method="sendDocument", chat_id=table.group.chat.id, seconds=2)
        stage.telegram.faults.add(500, method="sendDocument", chat_id=table.group.chat.id, times=None)
    for table in (*stuck, third):
        for text in ("/export", "/roll d6 after"):
            stage.telegram.say(table.group.chat, table.gm.user, text)
    await stage.settle()
    assert any(message.file for message in third.group.messages) and "after" in third.group.text
    for table in stuck:
        assert (
            "after" in table.group.messages[-2].text and "could not be sent" in table.group.messages[-1].text
        )


async def test_a_clock_that_was_a_year_ahead_is_forgotten(stage):
    table = await seated(stage)
    year = 365 * 86400
    async with stage.down():
        stage.clock.advance(year)
    assert (await table.party()).deadline > stage.now
    async with stage.down():
        stage.clock.advance(60)
        stage.clock._now -= year
    assert stage.now < (await table.party()).deadline < stage.now + 4 * 86400
    await table.story_round(table.ann)
    result = await table.story_round(table.ann)
    assert "offline" not in result and "Bob did not post" in result


async def test_a_fight_ends_however_much_the_fallen_carried(sqlite_stage):
    table = await seated(sqlite_stage)
    await table.rule(
        "/npc Orc: Brute 1", "/give Orc 600000000 gold", "/fight Orc x2", "/set Orc A lost Brute 1"
    )
    assert "The fight is over" in await table.rule("/set Orc B lost Brute 1")
    assert sum(item.count for item in (await table.game()).ground) == 1_200_000_000


@pytest.mark.parametrize("command", ["/rest", "/heal", "/award"])
async def test_an_endless_list_of_names_is_refused_early(sqlite_stage, command):
    table = await seated(sqlite_stage)
    assert "list of 1 to" in await table.rule(f"{command} {'a, ' * 1300}")
