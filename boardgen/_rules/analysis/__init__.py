"""Exact figures, with no dice."""
