"""Fonts, shaping and typesetting."""
