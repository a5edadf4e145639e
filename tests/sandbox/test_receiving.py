"""What reaches a bot, and when."""

import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from aiogram.types import InaccessibleMessage
from aiohttp import web

from bot.sandbox.api.server import listen


async def until(condition):
    for _ in range(1000):
        if condition():
            return
        await asyncio.sleep(0.01)
    pytest.fail("waited in vain")


async def test_an_update_comes_again_until_a_higher_offset_confirms_it(telegram, bot, ann):
    for text in ("one", "two"):
        telegram.say(telegram.private(ann), ann, text)
    first, second = await bot.get_updates()
    assert await bot.get_updates(limit=1) == [first]
    assert await bot.get_updates(offset=second.update_id) == [second]
    assert await bot.get_updates() == [second]


async def test_a_long_poll_ends_with_an_update_or_with_a_second_poller(telegram, bot, ann):
    first = asyncio.create_task(bot.get_updates(timeout=30))
    await until(lambda: telegram.updates.polling)
    second = asyncio.create_task(bot.get_updates(timeout=30))
    with pytest.raises(TelegramConflictError):
        await first
    telegram.say(telegram.private(ann), ann, "hello")
    assert [update.message.text for update in await second] == ["hello"]


async def test_taps_keep_for_150_seconds_and_messages_for_a_day(telegram, bot, clock, ann):
    telegram.tap(telegram.say(telegram.private(ann), ann, "hello"), ann, "x")
    kept = []
    for seconds in (150, 1, 24 * 3600 - 151, 1):
        clock.advance(seconds)
        kept.append([update.event_type for update in await bot.get_updates()])
    assert kept == [["message", "callback_query"], ["message"], ["message"], []]
    assert telegram.unanswered == []


async def test_ids_go_down_after_a_silent_week(telegram, bot, clock, ann):
    telegram.say(telegram.private(ann), ann, "before")
    (before,) = await bot.get_updates()
    clock.advance(8 * 24 * 3600)
    telegram.say(telegram.private(ann), ann, "after")
    (after,) = await bot.get_updates(offset=before.update_id + 1)
    assert after.update_id < before.update_id


async def test_a_repeat_arrives_once_in_spite_of_the_offset(telegram, bot, ann, receive):
    telegram.say(telegram.private(ann), ann, "hello")
    (update,) = await receive()
    telegram.updates.push_raw(telegram.updates.last)
    assert await bot.get_updates(offset=update.update_id + 1) == [update]
    assert await bot.get_updates(offset=update.update_id + 1) == []


async def test_the_choice_of_updates_is_remembered(telegram, bot, ann, receive):
    await bot.get_updates(allowed_updates=["edited_message"])
    telegram.edit(telegram.say(telegram.private(ann), ann, "helo"), "hello")
    assert [update.edited_message.text for update in await receive()] == ["hello"]


async def test_privacy_mode_hides_what_is_not_meant_for_the_bot(telegram, bot, group, ann, receive):
    assert not (await bot.get_me()).can_read_all_group_messages
    for text in ("a post", "/early", "/named@understudy_bot", "/other@dice_bot"):
        telegram.say(group, ann, text)
    sent = await bot.send_message(group.id, "hello")
    telegram.say(group, ann, "/late")
    telegram.say(group, ann, "a reply", reply_to=group.messages[sent.message_id])
    assert [u.message.text for u in await receive()] == ["/named@understudy_bot", "/late", "a reply"]

    telegram.set_status(group, telegram.bot, "administrator", by=ann)
    telegram.say(group, ann, "a post")
    promotion, post = await receive()
    assert promotion.my_chat_member.new_chat_member.can_pin_messages
    assert post.message.text == "a post"


async def test_topics_and_reply_threads_look_as_they_do_in_telegram(telegram, group, ann, receive):
    telegram.privacy = False
    topic = telegram.topic(group, "Tavern", ann)
    telegram.say(group, ann, "in the topic", topic=topic)
    telegram.say(group, ann, "a reply in General", reply_to=telegram.say(group, ann, "in General"))
    _, inside, general, reply = [update.message for update in await receive()]
    assert (inside.is_topic_message, inside.message_thread_id) == (True, topic)
    assert inside.reply_to_message.forum_topic_created.name == "Tavern"
    assert general.message_thread_id is None
    assert (reply.is_topic_message, reply.message_thread_id) == (None, general.message_id)


async def test_an_anonymous_admin_writes_under_a_shared_id_and_taps_under_their_own(
    telegram, group, ann, receive
):
    telegram.tap(telegram.say(group, ann, "/next@understudy_bot", disguise="admin"), ann, "x")
    written, tapped = await receive()
    assert (written.message.from_user.id, written.message.sender_chat.id) == (1087968824, group.id)
    assert tapped.callback_query.from_user.id == ann.id


async def test_an_old_buttons_message_is_inaccessible(telegram, bot, clock, group, ann, receive):
    sent = await bot.send_message(group.id, "old")
    clock.advance(3 * 24 * 3600)
    telegram.tap(group.messages[sent.message_id], ann, "x")
    (update,) = await receive()
    assert isinstance(update.callback_query.message, InaccessibleMessage)


async def test_albums_stickers_formatting_and_deep_links_arrive(telegram, bot, ann, receive):
    chat = telegram.private(ann)
    telegram.album(chat, ann, [b"map", b"x" * (20 * 1024 * 1024 + 1)], "/post A map")
    telegram.sticker(chat, ann)
    telegram.say(chat, ann, "<i>softly</i>", html=True)
    telegram.follow(ann, "https://t.me/understudy_bot?start=game7")
    first, second, sticker, soft, start = [update.message for update in await receive()]
    assert (first.caption, second.caption) == ("/post A map", None)
    assert first.media_group_id == second.media_group_id is not None
    assert (sticker.sticker.emoji, soft.html_text, start.text) == ("🎲", "<i>softly</i>", "/start game7")
    assert (await bot.download(first.photo[-1])).read() == b"map"
    with pytest.raises(TelegramBadRequest, match="file is too big"):
        await bot.get_file(second.photo[-1].file_id)


async def test_a_webhook_gets_its_secret_and_each_update_until_it_answers_2xx(telegram, bot, ann):
    seen = []

    async def hook(request):
        seen.append(
            (request.headers["X-Telegram-Bot-Api-Secret-Token"], (await request.json())["message"]["text"])
        )
        return web.Response(status=500 if len(seen) == 1 else 200)

    app = web.Application()
    app.router.add_post("/hook", hook)
    runner, port = await listen(app, 0)
    await bot.set_webhook(f"http://127.0.0.1:{port}/hook", secret_token="s3cret")
    telegram.say(telegram.private(ann), ann, "hello")
    await until(lambda: not telegram.updates)
    await runner.cleanup()

    assert seen == [("s3cret", "hello")] * 2
    assert "500" in (await bot.get_webhook_info()).last_error_message
    with pytest.raises(TelegramConflictError):
        await bot.get_updates()
    await bot.delete_webhook()
    assert await bot.get_updates() == []
