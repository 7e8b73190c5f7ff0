"""A board, a theme and a scale in; painted shapes out."""
