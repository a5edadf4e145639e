"""Telegram and storage."""
