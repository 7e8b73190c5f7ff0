"""Paint, time and money."""
