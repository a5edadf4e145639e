import asyncio
from dataclasses import replace

import pytest

from bot.store import archive, cache
from bot.store.archive import Archive
from bot.store.database import Rejected, name_of
from bot.store.documents import dumps
from bot.store.models import TABLES
from bot.store.pruning import pruning
from bot.store.records import Outgoing, Person
from bot.store.store import Conflict
from bot.store.work import Work, perform
from tests.store.conftest import ANN, AWKWARD, BOB, CHAT, ENTRY, new_game, opened, post_in, working


async def test_awkward_text_and_the_order_of_keys_survive_a_restart(database_url):
    state = {"zebra": AWKWARD, "apple": [1, True, 1.5], AWKWARD: None}
    async with opened(database_url) as store:
        game = await new_game(store, state)
        async with working(store) as work:
            work.add_post(post_in(game, 1, text=AWKWARD))
            work.save_person(Person(ANN, AWKWARD, "Ann_K"))
            work.set_memo(AWKWARD, AWKWARD)
    async with opened(database_url) as store:
        work = Work(store)
        assert await work.game(game.id) == game
        assert dumps((await work.game(game.id)).state) == dumps(state)
        assert (await work.post(CHAT, 1)).text == AWKWARD
        assert (await work.person_named("@ann_k")).name == AWKWARD
        assert await work.person_named(AWKWARD) is None
        assert await work.memo(AWKWARD) == AWKWARD


async def test_a_unit_of_work_sees_its_own_saves_and_nobody_else_does(store):
    game = await new_game(store)
    work = Work(store)
    saved = work.save_game(game, 1, ENTRY, due_at=None, members=[BOB])
    assert await work.games_in(CHAT) == await work.games_of(BOB) == [saved]
    assert await work.games_of(ANN) == []
    assert await work.state_at(saved, 0) == 0
    assert await Work(store).games_in(CHAT) == await Work(store).games_of(ANN) == [game]
    work.discard()
    assert await work.game(game.id) == game


async def test_the_log_pages_both_ways_and_gives_back_any_earlier_state(store):
    game = await new_game(store, {"n": 0})
    async with working(store) as work:
        for number in range(1, 8):
            game = work.save_game(game, {"n": number}, ENTRY, due_at=None)
    work = Work(store)
    assert [row.version for row in await work.log(game, limit=3)] == [7, 6, 5]
    assert [row.version for row in await work.log(game, before=2)] == [1, 0]
    assert [row.version for row in await work.log_since(game, 4, limit=2)] == [5, 6]
    assert [await work.state_at(game, version) for version in (0, 3, 7)] == [{"n": 0}, {"n": 3}, {"n": 7}]
    (row,) = await work.log(game, limit=1)
    assert (row.by, row.command, row.dice, row.events) == (ANN, ENTRY.command, ENTRY.dice, ENTRY.events)


async def test_a_save_from_an_old_reading_is_refused_whole(store):
    game = await new_game(store)
    late = Work(store)
    late.save_game(game, "late", ENTRY, due_at=None)
    late.set_memo("note", 1)
    async with working(store) as work:
        work.move_game(game, CHAT - 1, 0)
    with pytest.raises(Conflict):
        await store.commit(late.changes)
    work = Work(store)
    assert await work.memo("note") is None
    assert await work.games_in(CHAT) == []
    assert [moved.state for moved in await work.games_in(CHAT - 1)] == [0]


async def test_racing_units_of_work_are_run_again_until_each_has_counted(store):
    game = await new_game(store)

    async def count(work):
        current = await work.game(game.id)
        work.save_game(current, current.state + 1, ENTRY, due_at=None)

    await asyncio.gather(*(perform(store, count) for _ in range(12)))
    assert (await Archive(store.database).game(game.id)).state == 12


async def test_values_that_the_database_refuses_spoil_no_other_work_in_their_transaction(store):
    results = await asyncio.gather(
        new_game(store), new_game(store, chat_id=2**70), new_game(store), return_exceptions=True
    )
    assert isinstance(results.pop(1), Rejected)
    assert await Archive(store.database).games_in(CHAT) == results


async def test_posts_are_edited_struck_and_read_in_pages(store, monkeypatch):
    monkeypatch.setattr(archive, "PAGE", 2)
    game = await new_game(store)
    async with working(store) as work:
        for message_id in range(1, 7):
            work.add_post(post_in(game, message_id, BOB if message_id == 3 else ANN))
            if message_id == 4:
                game = work.save_game(game, 1, ENTRY, due_at=None)
    async with working(store) as work:
        work.edit_post(await work.post(CHAT, 5), text="better", entities=[], photo=None, at=9)
        work.strike_post(await work.post(CHAT, 6))
    work = Work(store)
    assert [post.message_id async for post in Archive(store.database).posts(game.id)] == [1, 2, 3, 4, 5]
    assert [(post.text, post.edited_at) for post in await work.posts_since(game.id, 1)] == [("better", 9)]
    assert [(await work.last_post(game.id, who)).message_id for who in (ANN, BOB)] == [5, 3]


async def test_a_person_is_written_only_when_changed_and_a_username_follows_its_latest_owner(store):
    ann = Person(ANN, "Ann", "star")
    async with working(store) as work:
        work.save_person(ann)
    store.clock.advance(1)
    async with working(store) as work:
        work.save_person(ann)
        assert not any(work.changes.rows.values())
        work.save_person(replace(ann, user_id=BOB))
    assert (await Work(store).person_named("Star")).user_id == BOB


async def test_a_memo_expires_is_pruned_and_follows_its_chat(store):
    async with working(store) as work:
        work.set_memo("draft", "soon gone", expires_at=work.now + 10)
        work.set_memo("fact", "kept", chat_id=CHAT)
    store.clock.advance(10)
    async with working(store) as work:
        assert await work.memo("draft") is None
        await work.move_chat(CHAT, CHAT - 1)
    await store.commit(pruning(work.now))
    assert [await Work(store).memo("fact", chat_id=chat) for chat in (CHAT, CHAT - 1)] == [None, "kept"]
    assert await store.database.value("SELECT count(*) FROM memos") == 1


async def test_erasing_a_game_leaves_nothing_of_it_and_its_id_is_never_reused(database_url):
    async with opened(database_url) as store:
        game = await new_game(store)
        async with working(store) as work:
            work.add_post(post_in(game, 1))
            work.set_memo("whisper", "secret", game_id=game.id)
            work.send(Outgoing("sendMessage", CHAT, {"text": "unsent"}, game_id=game.id))
        async with working(store) as work:
            work.erase_game(game)
        work = Work(store)
        assert [await work.game(game.id), await work.memo("whisper"), *await work.games_in(CHAT)] == [
            None
        ] * 2
        in_use = [name_of(table) for table in TABLES if await store.database.select(table, "true")]
        assert in_use == ["installation"]
    async with opened(database_url) as store:
        assert (await new_game(store)).id == game.id + 1


async def test_games_that_have_left_the_cache_are_read_again(database_url, monkeypatch):
    monkeypatch.setattr(cache, "GAME_BYTES", 2000)
    async with opened(database_url) as store:
        games = [await new_game(store, number) for number in range(10)]
        for _ in range(2):
            assert await Work(store).games_in(CHAT) == games


async def test_an_id_from_a_forged_button_finds_nothing(store):
    assert [await Work(store).game(10**30), await Work(store).person(-(10**30))] == [None, None]
