"""The track and the size of squares that suit a site."""
