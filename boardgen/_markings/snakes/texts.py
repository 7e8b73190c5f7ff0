"""The board's name and lesson ideas. Its rules differ from board to board, and have a page of their own."""

from boardgen._markings.marking import Texts

TEXTS = {"en": Texts("Snakes and ladders")}
