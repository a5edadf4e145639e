"""Sending a message to one member of a group, on a server that may show it to them all.

A self-hosted server before Bot API 10.3 ignores the receiver, and reports no version. So until the server has
been seen to keep one private, a message is sent as a bare padlock, and its words are then edited in.
"""

import logging
from collections.abc import Mapping
from contextlib import suppress

from bot.store.documents import Json
from bot.store.records import EPHEMERAL, Priority
from bot.transport.api import Api, ApiError, Refused
from bot.transport.context import Context
from bot.transport.line import Line

logger = logging.getLogger(__name__)

PADLOCK = "🔒"
_CONTENT = ("text", "parse_mode", "link_preview_options", "reply_markup")


async def is_old(api: Api) -> bool:
    """This right came with ephemeral messages as they now are. Its presence is only a sign, not a proof."""
    try:
        return "can_send_welcome_messages" not in await api.call("getMyDefaultAdministratorRights")
    except ApiError:
        return False


async def send(context: Context, line: Line, params: Mapping[str, Json]) -> None:
    """Raises `Busy`, or `Refused` if the message must go another way."""
    api = context.api
    if api.has_ephemerals is None and await is_old(api):
        api.has_ephemerals = False
    if api.has_ephemerals is False:
        raise Refused(None, "this server has no ephemeral messages")
    trial = api.has_ephemerals is None
    padlock = {name: value for name, value in params.items() if name not in _CONTENT} | {"text": PADLOCK}
    sent = await line.call("sendMessage", padlock if trial else params)
    api.has_ephemerals = bool(sent.get("ephemeral_message_id"))
    if not api.has_ephemerals:
        logger.warning("This Bot API server has no ephemeral messages: private chats are used instead.")
        await line.take_turn(Priority.REPLY)
        with suppress(ApiError):
            await line.call("deleteMessage", {"message_id": sent["message_id"]})
        raise Refused(None, "this server has no ephemeral messages")
    if trial:
        address = {
            "receiver_user_id": params[EPHEMERAL]["receiver_user_id"],
            "ephemeral_message_id": sent["ephemeral_message_id"],
        }
        await line.take_turn(Priority.REPLY)
        await line.call("editEphemeralMessageText", address | {name: params.get(name) for name in _CONTENT})
