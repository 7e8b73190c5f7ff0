"""Rules, exact analysis and simulation. Squares are only numbers here."""
