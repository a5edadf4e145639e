"""Where release 1.0 had it."""

from engine.moved import moved

__getattr__ = moved(read="bot.systems.rw.moves:read")
