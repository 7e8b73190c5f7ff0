"""Snakes and ladders as a ground marking. `marking.py` is the way in."""
