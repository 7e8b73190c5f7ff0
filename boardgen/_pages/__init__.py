"""Pages, composed from artwork and wording."""
