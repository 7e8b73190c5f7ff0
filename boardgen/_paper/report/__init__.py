"""The report on how a board plays."""
