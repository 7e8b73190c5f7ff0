"""From a board to patches of paint."""
