"""Each module here is one game, and gives its `MARKING`. Its file's name is its kind."""
