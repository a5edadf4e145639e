"""Risus, house edition. Risus: The Anything RPG is by S. John Ross."""
