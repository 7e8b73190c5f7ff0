"""Who does what and when, from a swept yard to the last coat."""
