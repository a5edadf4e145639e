"""A game with no system, in the chat."""
