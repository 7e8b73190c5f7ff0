"""The frozen board, its geometry in square units, and its file."""
