"""Risus in the chat."""
