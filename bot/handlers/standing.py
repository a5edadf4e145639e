"""What someone is in a group, as Telegram has it now."""

from typing import Literal

from aiogram.exceptions import AiogramError, TelegramBadRequest
from aiogram.types import ChatMemberUnion

from bot.handlers.context import Services

ASKING_SECONDS = 5
# It is "unknown" where Telegram will not say, as when the bot has been removed: then what is stored holds.
Standing = Literal["admin", "member", "gone", "unknown", "no-answer"]


def standing_of(member: ChatMemberUnion) -> Standing:
    if member.status in ("left", "kicked") or not getattr(member, "is_member", True):
        return "gone"
    return "admin" if member.status in ("creator", "administrator") else "member"


async def standing(services: Services, chat_id: int, user: int) -> Standing:
    try:
        return standing_of(await services.bot.get_chat_member(chat_id, user, request_timeout=ASKING_SECONDS))
    except TelegramBadRequest:
        return "unknown"
    except AiogramError:
        return "no-answer"
