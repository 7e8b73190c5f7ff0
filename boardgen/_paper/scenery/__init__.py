"""A theme's scene round the board."""
