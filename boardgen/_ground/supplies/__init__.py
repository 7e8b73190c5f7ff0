"""Paint, tins, materials and working speeds."""
