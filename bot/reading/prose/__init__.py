"""Hearing a move in a post, by word lists and grammar alone. Being wrong is far worse than being unsure."""
