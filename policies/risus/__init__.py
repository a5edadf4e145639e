"""Choosing moves in Risus."""
