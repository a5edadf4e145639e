"""Reading typed moves. Each system's own grammar is in `bot/systems`."""

from bot.systems.chat import Choices

__all__ = ["Choices"]
