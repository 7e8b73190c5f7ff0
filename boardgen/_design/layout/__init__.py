"""Searches that place snakes, ladders and numbers so that nothing touches."""
