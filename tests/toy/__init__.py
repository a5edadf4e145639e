"""A whole game system, to show that one needs no change to any other file."""
