"""The board's own sections of the plan."""
