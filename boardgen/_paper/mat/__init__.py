"""Floor mats: the print file, its panels, and the order note."""
