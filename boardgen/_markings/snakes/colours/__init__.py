"""Which paint goes on which part of the board."""
