"""A firm's price list."""
