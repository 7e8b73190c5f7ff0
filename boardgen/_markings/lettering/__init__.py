"""Digits and letters, and the stencils for them that all games share."""
