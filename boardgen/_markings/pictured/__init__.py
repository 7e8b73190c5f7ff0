"""From a user's picture to figures that can be painted."""
