"""The Bot API's methods that send, edit, pin and delete messages, and answer taps."""

from bot.sandbox.api.errors import ApiError, mishap, mistake
from bot.sandbox.api.markup import covered, units
from bot.sandbox.api.model import Chat, File, Json, Message, User
from bot.sandbox.api.params import Params, formatted, keyboard, reachable_chat
from bot.sandbox.api.telegram import TWO_DAYS, Telegram
from bot.sandbox.api.updates import TAP_LIFE

MENTIONS_THAT_NOTIFY = 5
EPHEMERAL_WINDOW = 15
REACTIONS = ("👍", "👎", "❤", "🔥", "👀", "✍", "👌", "🤔", "🎉")  # some of the fixed list
LONGEST_TOAST = 200
LARGEST_UPLOAD = 50 * 1024 * 1024


def send_message(telegram: Telegram, params: Params) -> Json:
    return _send(telegram, _draft(telegram, params, "text"))


def send_photo(telegram: Telegram, params: Params) -> Json:
    message = _draft(telegram, params, "caption")
    _check_allowed(message.chat, "photos")
    message.file = telegram.files.get(params.string("photo"))
    if message.file is None:
        raise mistake("wrong file identifier/HTTP URL specified")
    message.extra["photo"] = [{**message.file.json(), "width": 1280, "height": 960}]
    return _send(telegram, message)


def set_message_reaction(telegram: Telegram, params: Params) -> bool:
    message, reactions = _find(telegram, params, "react"), params.array("reaction")
    if len(reactions) > 1:
        raise mistake("REACTIONS_TOO_MANY")
    emoji = Params(reactions[0]).string("emoji") if reactions else None
    if emoji and (emoji not in REACTIONS or "reactions" in message.chat.forbidden):
        raise (mishap if emoji in REACTIONS else mistake)("REACTION_INVALID")
    telegram.limits.spend(message.chat, telegram.clock.monotonic())
    message.reaction = emoji
    telegram.tell_watchers("reacted", message)
    return True


def send_document(telegram: Telegram, params: Params) -> Json:
    message = _draft(telegram, params, "caption")
    _check_allowed(message.chat, "documents")
    given = params.get("document")
    if isinstance(given, str):
        given = params.get(given.removeprefix("attach://")) or telegram.files.get(given)
    if not isinstance(given, File):
        raise mistake("there is no document in the request")
    if not given.content:
        raise mistake("file must be non-empty")
    if len(given.content) > LARGEST_UPLOAD:
        raise ApiError(413, "Request Entity Too Large", mistake=True)
    message.file = telegram.keep_file(given.name, given.content)
    message.extra["document"] = {**message.file.json(), "file_name": given.name}
    return _send(telegram, message)


def edit_message_text(telegram: Telegram, params: Params) -> Json:
    return _edit(telegram, _find(telegram, params, "edit"), params, formatted(telegram, params))


def edit_message_reply_markup(telegram: Telegram, params: Params) -> Json:
    return _edit(telegram, _find(telegram, params, "edit"), params)


def edit_ephemeral_message_text(telegram: Telegram, params: Params) -> bool:
    return bool(_edit(telegram, _find_ephemeral(telegram, params), params, formatted(telegram, params)))


def edit_ephemeral_message_reply_markup(telegram: Telegram, params: Params) -> bool:
    return bool(_edit(telegram, _find_ephemeral(telegram, params), params))


def delete_ephemeral_message(telegram: Telegram, params: Params) -> bool:
    telegram.delete(_find_ephemeral(telegram, params))
    return True


def delete_message(telegram: Telegram, params: Params) -> bool:
    message = _find(telegram, params, "delete")
    may_delete = message.chat.is_admin(telegram.bot) and "deleting" not in message.chat.forbidden
    allowed = message.sender is telegram.bot or message.chat.private or may_delete
    if not allowed or telegram.now() - message.date > TWO_DAYS:
        raise mishap("message can't be deleted")
    telegram.delete(message)
    return True


def pin_chat_message(telegram: Telegram, params: Params) -> bool:
    message = _find(telegram, params, "pin")
    pinned = _pinned(telegram, message.chat)
    if message not in pinned:
        pinned.append(message)
        telegram.tell_watchers("pinned", message)
    return True


def unpin_chat_message(telegram: Telegram, params: Params) -> bool:
    pinned = _pinned(telegram, reachable_chat(telegram, params))
    named = [_find(telegram, params, "unpin")] if params.get("message_id") else pinned[-1:]
    for message in named:
        if message in pinned:
            pinned.remove(message)
            telegram.tell_watchers("unpinned", message)
    return True


def answer_callback_query(telegram: Telegram, params: Params) -> bool:
    tap = telegram.taps.get(params.string("callback_query_id"))
    if tap and units(params.string("text")) > LONGEST_TOAST:
        raise mistake("MESSAGE_TOO_LONG")
    if tap is None or tap.answered or telegram.now() - tap.at > TAP_LIFE:
        raise mishap("query is too old and response timeout expired or query ID is invalid")
    url = params.string("url")
    if url and not url.lower().startswith(f"https://t.me/{telegram.bot.username}?start="):
        raise mistake("URL_INVALID")
    tap.answered, tap.toast, tap.alert = True, params.string("text"), params.flag("show_alert")
    tap.url = url or None
    return True


def _draft(telegram: Telegram, params: Params, field: str) -> Message:
    chat = reachable_chat(telegram, params)
    text, entities = formatted(telegram, params, field)
    topic = params.optional_number("message_thread_id")
    if topic is not None and topic not in chat.topics:
        was_a_topic = topic in chat.messages and chat.messages[topic].topic == topic
        raise (mishap if was_a_topic else mistake)("message thread not found")
    message = Message(
        chat, telegram.bot, int(telegram.now()), text, entities, topic, keyboard=keyboard(params)
    )
    message.reply_to = _replied_to(telegram, chat, params)
    if message.reply_to and topic is None:
        message.topic = message.reply_to.topic
    message.receiver = _receiver(telegram, message, params)
    if not params.flag("disable_notification"):
        message.notified = _mentioned(telegram, message)
    return message


def _send(telegram: Telegram, message: Message) -> Json:
    _count(telegram, message)
    message.lost = bool(message.receiver) and telegram.loses_ephemerals
    return telegram.post(message).json()


def _count(telegram: Telegram, message: Message) -> None:
    apart = message.receiver and not telegram.counts_ephemerals
    chat = telegram.private(message.receiver) if apart and message.receiver else message.chat
    telegram.limits.spend(chat, telegram.clock.monotonic())


def _check_allowed(chat: Chat, kind: str) -> None:
    if kind in chat.forbidden:
        raise mishap(f"not enough rights to send {kind} to the chat")


def _replied_to(telegram: Telegram, chat: Chat, params: Params) -> Message | None:
    reply = params.nested("reply_parameters")
    if not reply:
        return None
    if number := reply.optional_number("ephemeral_message_id"):
        target = chat.ephemerals.get(number)
        if target and telegram.now() - target.date <= EPHEMERAL_WINDOW:
            return target
    else:
        target = chat.messages.get(reply.number("message_id"))
        if target and not target.deleted:
            return target
        if reply.flag("allow_sending_without_reply"):
            return None
    raise mishap("message to be replied not found")


def _receiver(telegram: Telegram, message: Message, params: Params) -> User | None:
    ephemeral, chat = params.nested("ephemeral_message_parameters"), message.chat
    command = message.reply_to if message.reply_to and message.reply_to.receiver else None
    if not ephemeral or telegram.old:
        if command:
            raise mistake("a reply to an ephemeral message must be ephemeral")
        return None
    if chat.private:
        raise mistake("ephemeral messages can be sent only to groups and supergroups")
    receiver = telegram.users.get(ephemeral.number("receiver_user_id"))
    if receiver is None or not chat.has(receiver):
        raise mishap("USER_NOT_PARTICIPANT")
    tap = telegram.taps.get(ephemeral.string("callback_query_id"))
    if tap and tap.message.receiver and ephemeral.flag("replace_callback_query_message"):
        raise mistake("an ephemeral message can't be replaced, only edited")
    tapped = tap and tap.user is receiver and telegram.now() - tap.at <= EPHEMERAL_WINDOW
    if not (chat.is_admin(telegram.bot) or tapped or (command and command.sender is receiver)):
        raise mishap("not enough rights to send an ephemeral message")
    return receiver


def _mentioned(telegram: Telegram, message: Message) -> list[User]:
    users: list[User] = []
    for entity in message.entities:
        if entity["type"] == "text_mention":
            users.append(telegram.users[entity["user"]["id"]])
        elif entity["type"] == "mention":
            username = covered(message.text, entity)[1:].lower()
            members = (telegram.users[member] for member in message.chat.statuses)
            users.extend(user for user in members if (user.username or "").lower() == username)
    return list(dict.fromkeys(users[:MENTIONS_THAT_NOTIFY]))


def _find(telegram: Telegram, params: Params, verb: str) -> Message:
    chat, number = reachable_chat(telegram, params), params.number("message_id")
    if number <= 0:
        raise mistake("message identifier is not specified")
    message = chat.messages.get(number)
    if message is None or message.deleted:
        raise mishap(f"message to {verb} not found")
    return message


def _find_ephemeral(telegram: Telegram, params: Params) -> Message:
    message = reachable_chat(telegram, params).ephemerals.get(params.number("ephemeral_message_id"))
    receiver = telegram.users.get(params.number("receiver_user_id"))
    if message is None or message.deleted or message.receiver is not receiver:
        raise mishap("message not found")
    return message


def _edit(
    telegram: Telegram, message: Message, params: Params, content: tuple[str, list[Json]] | None = None
) -> Json:
    if message.sender is not telegram.bot:
        raise mistake("message can't be edited")
    if content and message.file:
        raise mistake("there is no text in the message to edit")
    # An edit that names no keyboard takes the old one away.
    edited = (*(content or (message.text, message.entities)), keyboard(params))
    _count(telegram, message)
    if edited == (message.text, message.entities, message.keyboard):
        raise mishap(
            "message is not modified: specified new message content and reply markup are exactly the same "
            "as a current content and reply markup of the message"
        )
    message.text, message.entities, message.keyboard = edited
    message.edit_date = int(telegram.now())
    telegram.tell_watchers("edited", message)
    return message.json()


def _pinned(telegram: Telegram, chat: Chat) -> list[Message]:
    if not chat.private and not chat.is_admin(telegram.bot):
        raise mishap("not enough rights to manage pinned messages in the chat")
    return chat.pinned
