"""The game on a screen: the player, its data for one board, and the game file."""
