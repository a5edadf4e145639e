"""Choosing moves in RW."""
