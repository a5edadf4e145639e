"""The assembly of a running bot: store, transport and tick around an application."""

from bot.runtime.runtime import Runtime

__all__ = ["Runtime"]
