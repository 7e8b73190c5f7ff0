"""The web server: its routes, its workers, and starting it."""
