"""The board's stencil parts."""
