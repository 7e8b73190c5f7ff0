"""Emoji and users' pictures."""
