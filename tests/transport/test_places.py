"""Boards, and games whose place moves or disappears."""

from tests.waiting import until


async def test_a_board_is_pinned_once_and_edited_only_when_it_would_change(rig):
    chat = await rig.table()
    await rig.say(chat, "/add 3")
    await rig.say(chat, "a post leaves the total as it was")
    assert [board.text for board in chat.pinned] == ["board 3"]
    assert (rig.telegram.calls["pinChatMessage"], rig.telegram.calls["editMessageText"]) == (1, 1)


async def test_a_deleted_board_comes_back_at_the_next_change(rig):
    chat = await rig.table()
    rig.telegram.delete(chat.pinned[0])
    await rig.say(chat, "/add 3")
    assert [board.text for board in chat.pinned] == ["board 3"]


async def test_a_fresh_board_takes_the_old_ones_pin(rig):
    chat = await rig.table()
    (old,) = chat.pinned
    await rig.say(chat, "/repost")
    (new,) = chat.pinned
    assert new.id > old.id


async def test_a_bot_that_may_not_pin_keeps_its_board_all_the_same(rig):
    chat = await rig.table(admin=False)
    await rig.say(chat, "/add@understudy_bot 3")
    assert chat.pinned == []
    assert [m.text for m in chat.messages.values() if m.text.startswith("board")] == ["board 3"]


async def test_a_game_follows_its_group_to_a_supergroup_with_its_queued_messages(rig):
    group = await rig.table(basic=True)
    rig.telegram.faults.add(500, chat_id=group.id, times=None)
    rig.telegram.say(group, rig.ann, "/add 1")
    await until(lambda: rig.metric("calls_total", outcome="failed"))
    rig.telegram.say(group, rig.ann, "/add 2")
    supergroup = rig.telegram.migrate(group, rig.ann)
    rig.telegram.say(supergroup, rig.ann, "/add 4")
    await rig.settle()
    assert rig.said(supergroup) == ["total 1", "total 3", "total 7"]
    assert supergroup.pinned[0].text == "board 7"


async def test_a_migration_that_was_never_announced_is_learnt_from_the_first_send(rig):
    group = await rig.table(basic=True)
    await rig.say(group, "/due 60")
    await rig.runtime.stop()
    supergroup = rig.telegram.migrate(group, rig.ann)
    rig.clock.advance(25 * 3600)
    await rig.start()
    assert rig.said(supergroup) == ["deadline: 0 posts, down 90000 s"]
    assert (await rig.game(supergroup)).state["deadlines"] == 1


async def test_messages_for_a_deleted_topic_wait_until_the_game_is_moved(rig):
    forum = rig.telegram.group("Forum", rig.ann, forum=True)
    old, new = rig.telegram.topic(forum, "Old", rig.ann), rig.telegram.topic(forum, "New", rig.ann)
    await rig.say(forum, "/new", topic=old)
    await rig.say(forum, "/due 60", topic=old)
    rig.telegram.delete_topic(forum, old)
    rig.clock.advance(60)
    await rig.settle()
    assert (await rig.game(forum)).state["unreachable"] == "topic"
    await rig.runtime.stop()
    await rig.start()
    await rig.say(forum, "/here", topic=new)
    assert rig.said(forum, new) == ["deadline: 0 posts, down 0 s"]
    assert [board.topic for board in forum.pinned] == [new]


async def test_messages_for_a_group_that_removed_the_bot_go_out_first_when_it_is_back(rig):
    chat = await rig.table()
    await rig.say(chat, "/due 60")
    rig.telegram.set_status(chat, rig.telegram.bot, "kicked", by=rig.ann)
    rig.clock.advance(60)
    await rig.settle()
    assert (await rig.game(chat)).state["unreachable"] == "chat"
    rig.telegram.set_status(chat, rig.telegram.bot, "administrator", by=rig.ann)
    await rig.say(chat, "/add 1")
    assert rig.said(chat) == ["deadline: 0 posts, down 0 s", "total 1"]
