"""Choosing moves."""
