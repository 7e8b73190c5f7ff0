"""A sketched game's pages of the plan."""
