"""A strict stand-in for Telegram's Bot API: it refuses what the real service would refuse."""

from bot.sandbox.api.errors import Refusal
from bot.sandbox.api.model import Button, Chat, File, Json, Message, Tap, User
from bot.sandbox.api.server import StandIn
from bot.sandbox.api.telegram import Telegram

__all__ = ["Button", "Chat", "File", "Json", "Message", "Refusal", "StandIn", "Tap", "Telegram", "User"]
