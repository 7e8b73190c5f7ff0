"""Themes, and the look of a print: its theme, fonts, wording and title."""
