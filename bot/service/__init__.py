"""Applying commands to stored games, and attending to the ones that are due. No Telegram here."""
