"""The printed board: squares, numbers, snakes and ladders."""
