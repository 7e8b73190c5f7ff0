"""The rules of the game, their exact analysis and the simulator. Squares are only numbers here."""
