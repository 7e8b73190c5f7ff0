"""Searches that place snakes and ladders."""
