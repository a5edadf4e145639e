"""Telegram on loopback: the Bot API stand-in, and the stage that the demo and the tests play on."""
