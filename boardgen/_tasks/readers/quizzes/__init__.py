"""Anki, GIFT and lists of word pairs."""
