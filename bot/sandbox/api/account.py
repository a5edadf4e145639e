"""The Bot API's methods about the bot itself: who it is, its updates, its menus, its chats and files."""

import re

from yarl import URL

from bot.sandbox.api.errors import mishap, mistake
from bot.sandbox.api.model import Json, present
from bot.sandbox.api.params import Params, reachable_chat
from bot.sandbox.api.telegram import Scope, Telegram
from bot.sandbox.api.updates import LOOPBACK, Webhook

LARGEST_DOWNLOAD = 20 * 1024 * 1024
MOST_UPDATES = 100
MOST_COMMANDS = 100
LARGEST_MENU = 5700  # bytes, by users' reports
LONGEST_DESCRIPTION = 256
LONGEST_PROFILE = {"description": 512, "short_description": 120}
WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")
GIFTS = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription", "gifts_from_channels")


def get_me(telegram: Telegram, params: Params) -> Json:
    return {
        **telegram.bot.json(),
        "can_join_groups": True,
        "can_read_all_group_messages": not telegram.privacy,
    }


async def get_updates(telegram: Telegram, params: Params) -> list[Json]:
    _choose_updates(telegram, params)
    offset, limit, seconds = (params.optional_number(name) or 0 for name in ("offset", "limit", "timeout"))
    return await telegram.updates.poll(offset, limit if 0 < limit < MOST_UPDATES else MOST_UPDATES, seconds)


def set_webhook(telegram: Telegram, params: Params) -> bool:
    if not params.string("url"):
        return delete_webhook(telegram, params)
    url, secret = URL(params.string("url")), params.string("secret_token")
    # Plain HTTP to loopback is what a self-hosted Bot API server allows.
    if url.scheme != "https" and url.host not in LOOPBACK:
        raise mistake("bad webhook: An HTTPS URL must be provided for webhook")
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
        raise mistake("secret token contains unallowed characters")
    _choose_updates(telegram, params)
    connections = params.optional_number("max_connections") or 40
    telegram.updates.set_webhook(Webhook(params.string("url"), secret or None, connections))
    return True


def delete_webhook(telegram: Telegram, params: Params) -> bool:
    _choose_updates(telegram, params)
    telegram.updates.set_webhook(None)
    return True


def get_webhook_info(telegram: Telegram, params: Params) -> Json:
    webhook = telegram.updates.webhook
    return {
        "url": webhook.url if webhook else "",
        "has_custom_certificate": False,
        "pending_update_count": len(telegram.updates),
        **present(
            last_error_message=webhook and webhook.last_error, allowed_updates=telegram.updates.allowed
        ),
    }


def set_my_commands(telegram: Telegram, params: Params) -> bool:
    commands = params.array("commands")
    if len(commands) > MOST_COMMANDS:
        raise mistake("BOT_COMMANDS_TOO_MUCH")
    if sum(len(str(value).encode()) for command in commands for value in command.values()) > LARGEST_MENU:
        raise mistake("BOT_COMMANDS_TOO_MUCH")
    for command in map(Params, commands):
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command.string("command")):
            raise mistake("BOT_COMMAND_INVALID")
        if not 0 < len(command.string("description").strip()) <= LONGEST_DESCRIPTION:
            raise mistake("BOT_COMMAND_DESCRIPTION_INVALID")
    telegram.menus[_menu_key(telegram, params)] = commands
    return True


def get_my_commands(telegram: Telegram, params: Params) -> list[Json]:
    return telegram.menus.get(_menu_key(telegram, params), [])


def delete_my_commands(telegram: Telegram, params: Params) -> bool:
    telegram.menus.pop(_menu_key(telegram, params), None)
    return True


def get_chat(telegram: Telegram, params: Params) -> Json:
    chat = reachable_chat(telegram, params)
    return {
        **chat.json(),
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(GIFTS, False),
        **present(pinned_message=chat.pinned and chat.pinned[-1].json()),
    }


def get_chat_member(telegram: Telegram, params: Params) -> Json:
    chat, user = reachable_chat(telegram, params), telegram.users.get(params.number("user_id"))
    if user is None:
        raise mishap("user not found")
    return chat.member_json(user, telegram.rights)


def get_chat_administrators(telegram: Telegram, params: Params) -> list[Json]:
    chat = reachable_chat(telegram, params)
    members = (telegram.users[user] for user in chat.statuses)
    return [chat.member_json(user, telegram.rights) for user in members if chat.is_admin(user)]


def get_file(telegram: Telegram, params: Params) -> Json:
    file = telegram.files.get(params.string("file_id"))
    if file is None:
        raise mishap("invalid file_id")
    if len(file.content) > LARGEST_DOWNLOAD:
        raise mishap("file is too big")
    path = f"{file.id}/{file.name}"
    if telegram.folder:
        kept = telegram.folder / telegram.token / path
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(file.content)
        path = str(kept) if telegram.local else path
    return {**file.json(), "file_path": path}


def set_my_description(telegram: Telegram, params: Params) -> bool:
    return _describe(telegram, params, "description")


def set_my_short_description(telegram: Telegram, params: Params) -> bool:
    return _describe(telegram, params, "short_description")


def get_my_description(telegram: Telegram, params: Params) -> Json:
    return {"description": telegram.profile.get(("description", params.string("language_code")), "")}


def get_my_short_description(telegram: Telegram, params: Params) -> Json:
    key = ("short_description", params.string("language_code"))
    return {"short_description": telegram.profile.get(key, "")}


def set_my_default_administrator_rights(telegram: Telegram, params: Params) -> bool:
    telegram.profile |= {(right, ""): params.nested("rights").flag(right) for right in telegram.rights}
    return True


def get_my_default_administrator_rights(telegram: Telegram, params: Params) -> Json:
    return {right: telegram.profile.get((right, ""), False) for right in (*telegram.rights, "is_anonymous")}


def _describe(telegram: Telegram, params: Params, field: str) -> bool:
    if len(params.string(field)) > LONGEST_PROFILE[field]:
        raise mistake("BOT_DESC_INVALID")
    telegram.profile[field, params.string("language_code")] = params.string(field)
    return True


def _choose_updates(telegram: Telegram, params: Params) -> None:
    if params.get("allowed_updates") is not None:
        telegram.updates.allowed = params.array("allowed_updates")
    if params.flag("drop_pending_updates"):
        telegram.updates.drop()


def _menu_key(telegram: Telegram, params: Params) -> tuple[Scope, str]:
    scope, language = params.nested("scope"), params.string("language_code")
    kind = scope.string("type") or "default"
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise mistake("invalid language code specified")
    if kind in WIDE_SCOPES:
        return (kind, None, None), language
    if kind not in CHAT_SCOPES:
        raise mistake("can't parse BotCommandScope: Unsupported type specified")
    chat = reachable_chat(telegram, scope)
    if chat.private and kind != "chat":
        raise mistake("can't use specified scope in private chats")
    return (kind, chat.id, scope.number("user_id") if kind == "chat_member" else None), language
