"""What a bot may send, and how the rest is refused."""

import pytest
from aiogram import Bot
from aiogram import exceptions as refused
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BufferedInputFile,
    EphemeralMessageParameters,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    ReplyParameters,
)


def keys(data):
    return InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(text="Go", callback_data=data)]])


async def test_length_is_counted_after_parsing(bot, group):
    assert len((await bot.send_message(group.id, "<b>" + "&lt;" * 4096 + "</b>")).text) == 4096


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"text": "x" * 4097}, "too long"),
        ({"text": "<b> </b>"}, "text is empty"),
        ({"text": "<3"}, "can't parse entities"),
        ({"text": "<b>x</b> " * 101}, "ENTITIES_TOO_LONG"),
        ({"text": "x", "reply_markup": keys("я" * 33)}, "BUTTON_DATA_INVALID"),
        ({"text": "x", "reply_markup": keys("")}, "Text buttons"),
        ({"text": "x", "message_thread_id": 1}, "thread not found"),
    ],
)
async def test_a_bad_message_is_refused_and_recorded_as_a_mistake(telegram, bot, group, arguments, cause):
    with pytest.raises(refused.TelegramBadRequest, match=cause):
        await bot.send_message(group.id, **arguments)
    assert [mistake.method for mistake in telegram.mistakes] == ["sendMessage"]


async def test_only_the_first_five_mentions_notify(telegram, bot, group, ann):
    others = [telegram.user(f"Player {number}") for number in range(6)]
    links = " ".join(f'<a href="tg://user?id={user.id}">x</a>' for user in others)
    sent = await bot.send_message(group.id, f"@ann_k {links}")
    assert group.messages[sent.message_id].notified == [ann, *others[:4]]


async def test_an_edit_must_change_something_and_drops_an_unnamed_keyboard(telegram, bot, group):
    sent = await bot.send_message(group.id, "one", reply_markup=keys("a"))
    with pytest.raises(refused.TelegramBadRequest, match="not modified"):
        await sent.edit_text("one", reply_markup=keys("a"))
    assert (await sent.edit_reply_markup(reply_markup=keys("b"))).text == "one"
    assert (await sent.edit_text("two")).reply_markup is None
    assert telegram.mistakes == []


async def test_a_reply_needs_its_message_unless_told_otherwise(telegram, bot, group, ann):
    gone = telegram.say(group, ann, "oops")
    telegram.delete(gone)
    with pytest.raises(refused.TelegramBadRequest, match="replied not found"):
        await bot.send_message(group.id, "x", reply_parameters=ReplyParameters(message_id=gone.id))
    anyway = ReplyParameters(message_id=gone.id, allow_sending_without_reply=True)
    assert (await bot.send_message(group.id, "x", reply_parameters=anyway)).reply_to_message is None


async def test_pinning_and_deleting_need_rights_and_deleting_a_fresh_message(
    telegram, bot, clock, group, ann
):
    first, second = telegram.say(group, ann, "one"), telegram.say(group, ann, "two")
    for method in (bot.pin_chat_message, bot.delete_message):
        with pytest.raises(refused.TelegramBadRequest):
            await method(group.id, first.id)
    telegram.set_status(group, telegram.bot, "administrator", by=ann)
    assert (await bot.get_chat_member(group.id, bot.id)).status == "administrator"
    await bot.delete_message(group.id, first.id)
    await bot.pin_chat_message(group.id, second.id)
    assert (await bot.get_chat(group.id)).pinned_message.text == "two"
    await bot.unpin_chat_message(group.id)
    clock.advance(48 * 3600 + 1)
    with pytest.raises(refused.TelegramBadRequest, match="can't be deleted"):
        await bot.delete_message(group.id, second.id)
    assert (first.deleted, second.deleted, group.pinned) == (True, False, [])


async def test_a_tap_is_answered_once_and_briefly(telegram, bot, group, ann):
    tap = telegram.tap(telegram.say(group, ann, "x"), ann, "x")
    with pytest.raises(refused.TelegramBadRequest, match="TOO_LONG"):
        await bot.answer_callback_query(tap.id, "x" * 201)
    assert telegram.unanswered == [tap]
    await bot.answer_callback_query(tap.id, "Done")
    assert (tap.toast, telegram.unanswered) == ("Done", [])
    with pytest.raises(refused.TelegramBadRequest, match="too old"):
        await bot.answer_callback_query(tap.id)


async def test_a_mere_member_sends_ephemeral_messages_only_just_after_a_tap(telegram, bot, clock, group, ann):
    tap = telegram.tap(telegram.say(group, ann, "x"), ann, "x")
    for_ann = EphemeralMessageParameters(receiver_user_id=ann.id, callback_query_id=tap.id)
    sent = await bot.send_message(group.id, "menu", ephemeral_message_parameters=for_ann)
    menu = group.ephemerals[sent.ephemeral_message_id]
    assert (sent.message_id, menu.visible_to(ann), menu.visible_to(telegram.user("Bob"))) == (0, True, False)

    clock.advance(16)
    with pytest.raises(refused.TelegramBadRequest, match="not enough rights"):
        await bot.send_message(group.id, "late", ephemeral_message_parameters=for_ann)
    where = {"chat_id": group.id, "receiver_user_id": ann.id, "ephemeral_message_id": menu.ephemeral_id}
    await bot.edit_ephemeral_message_text(text="step 2", **where)
    await bot.edit_ephemeral_message_reply_markup(reply_markup=keys("a"), **where)
    await bot.delete_ephemeral_message(**where)
    assert (menu.text, menu.buttons[0].data, menu.deleted) == ("step 2", "a", True)


async def test_a_reply_to_an_ephemeral_command_is_private_but_an_answer_is_public(
    telegram, group, ann, receive
):
    telegram.say(group, ann, "/hint", ephemeral=True)
    (update,) = await receive()
    assert (await update.message.reply("psst")).receiver_user.id == ann.id
    assert (await update.message.answer("aloud")).receiver_user is None


async def test_a_document_is_kept_whole_up_to_50_mb(bot, group):
    sent = await bot.send_document(group.id, BufferedInputFile(b"<html>", "book.html"), caption="<b>Book</b>")
    assert (sent.document.file_name, sent.caption) == ("book.html", "Book")
    assert group.messages[sent.message_id].file.content == b"<html>"
    with pytest.raises(refused.TelegramEntityTooLarge):
        await bot.send_document(group.id, BufferedInputFile(bytes(50 * 1024 * 1024 + 1), "big"))


async def test_a_private_chat_is_closed_until_its_person_writes_and_after_they_block(telegram, bot, ann):
    with pytest.raises(refused.TelegramForbiddenError, match="can't initiate"):
        await bot.send_message(ann.id, "hello")
    telegram.say(telegram.private(ann), ann, "/start")
    await bot.send_message(ann.id, "hello")
    telegram.set_status(telegram.private(ann), telegram.bot, "kicked", by=ann)
    with pytest.raises(refused.TelegramForbiddenError, match="blocked"):
        await bot.send_message(ann.id, "hello")


async def test_a_lost_place_is_bad_luck_and_no_mistake(telegram, bot, group, ann):
    topic = telegram.topic(group, "Tavern", ann)
    telegram.delete_topic(group, topic)
    with pytest.raises(refused.TelegramBadRequest, match="thread not found"):
        await bot.send_message(group.id, "x", message_thread_id=topic)
    telegram.set_status(group, telegram.bot, "kicked", by=ann)
    with pytest.raises(refused.TelegramForbiddenError, match="kicked"):
        await bot.send_message(group.id, "x")
    assert (len(telegram.refusals), telegram.mistakes) == (2, [])


async def test_a_send_to_a_migrated_group_names_the_new_id(telegram, bot, ann, receive):
    old = telegram.group("Friends", ann, basic=True)
    await receive()
    new = telegram.migrate(old, ann)
    left, arrived, _ = [update.message for update in await receive()]
    assert (left.migrate_to_chat_id, arrived.migrate_from_chat_id) == (new.id, old.id)
    with pytest.raises(refused.TelegramMigrateToChat) as error:
        await bot.send_message(old.id, "x")
    assert error.value.migrate_to_chat_id == new.id


@pytest.mark.parametrize(
    ("chats", "pause", "allowed", "retry_after"), [(1, 0, 3, 3), (1, 1, 20, 40), (31, 0, 30, 1)]
)
async def test_sending_too_fast_gets_a_429(telegram, bot, clock, ann, chats, pause, allowed, retry_after):
    telegram.limits.enforced = True
    groups = [telegram.group("Friends", ann) for _ in range(chats)]
    for number in range(allowed):
        await bot.send_message(groups[number % chats].id, "x")
        await clock.sleep(pause)
    with pytest.raises(refused.TelegramRetryAfter) as error:
        await bot.send_message(groups[-1].id, "x")
    assert error.value.retry_after == retry_after
    await clock.sleep(retry_after)
    await bot.send_message(groups[-1].id, "x")


async def test_the_menu_is_that_of_the_narrowest_scope_and_language(telegram, bot, group, ann):
    admins = BotCommandScopeAllChatAdministrators()
    await bot.set_my_commands([BotCommand(command="help", description="Help")])
    await bot.set_my_commands([BotCommand(command="help", description="Помощь")], language_code="ru")
    await bot.set_my_commands([BotCommand(command="next", description="Next")], admins)
    people = ann, telegram.user("Bob"), telegram.user("Вера", language="ru")
    assert [telegram.menu(group, user)[0]["description"] for user in people] == ["Next", "Help", "Помощь"]
    await bot.delete_my_commands(admins)
    assert await bot.get_my_commands(admins) == []
    with pytest.raises(refused.TelegramBadRequest, match="BOT_COMMAND_INVALID"):
        await bot.set_my_commands([BotCommand(command="бросок", description="x")])


@pytest.mark.parametrize(
    ("kind", "error", "arrives"),
    [
        (429, refused.TelegramRetryAfter, False),
        (500, refused.TelegramServerError, False),
        (502, refused.ClientDecodeError, False),
        ("hang", refused.TelegramNetworkError, False),
        ("lost", refused.TelegramNetworkError, True),
    ],
)
async def test_an_ordered_fault_hits_one_matching_call(telegram, bot, group, kind, error, arrives):
    telegram.faults.add(kind, method="sendMessage", chat_id=group.id)
    await bot.get_me()
    with pytest.raises(error):
        await bot.send_message(group.id, "first", request_timeout=1 if kind == "hang" else None)
    await bot.send_message(group.id, "second")
    assert ("first" in [message.text for message in group.messages.values()]) == arrives
    assert telegram.mistakes == []


async def test_a_wrong_token_is_unauthorized(bot):
    with pytest.raises(refused.TelegramUnauthorizedError):
        await Bot("1:wrong", bot.session).get_me()
