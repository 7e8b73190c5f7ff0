"""Tasks in their squares."""
