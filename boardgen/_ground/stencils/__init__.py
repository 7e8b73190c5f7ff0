"""Stencils: from the painting to pieces that can be cut, and the proof that they paint it."""
