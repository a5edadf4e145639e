"""A game: seats, rounds, scenes, absence and patches, whichever system it uses."""
