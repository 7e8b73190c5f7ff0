"""A yard with its walls and obstacles, and where in it the painting goes."""
