"""Places for several games in one site."""
