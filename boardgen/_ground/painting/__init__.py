"""What ends up on the ground."""
