"""Boards made to order: layout, tasks and playing time brought together."""
