"""Games played by dice."""
