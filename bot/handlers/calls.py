"""Bot API calls for the outbox, built from aiogram's methods, so a wrong parameter is a type error."""

from typing import Any

from aiogram.methods import TelegramMethod

from bot.store.records import Outgoing, Priority


def queued(
    method: TelegramMethod[Any],
    chat_id: int,
    priority: Priority = Priority.REPLY,
    game: int | None = None,
    fallback: Outgoing | None = None,
) -> Outgoing:
    """The sender fills `chat_id` in, since a group's can change while the call waits."""
    params = method.model_dump(mode="json", exclude_unset=True, exclude={"chat_id"})
    return Outgoing(method.__api_method__, chat_id, params, priority, game, fallback)
