"""The rules on the board's page, in whichever form it takes: cards, small columns, pictures or none."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from boardgen._board.board import Board
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item
from boardgen._paper.page_head import Extras
from boardgen._paper.rules.compact_rules import compact_height, compact_rules
from boardgen._paper.rules.picture_rules import (
    PictureRule,
    is_for_non_readers,
    picture_rules,
    picture_strip,
    strip_height,
)
from boardgen._paper.rules.rules_panel import largest_panel, least_height, short_list
from boardgen._paper.rules.rules_text import Rule, rules_text
from boardgen._themes.look import Look

# For a page as large as A3.
_LEAST_POINTS, _MOST_POINTS, _LEAST_LESSON_POINTS, _MOST_LESSON_POINTS = 10.0, 17.0, 9.0, 13.0
READABLE_POINTS = 6.5


@dataclass(frozen=True)
class RulesBlock:
    board: Board
    look: Look
    extras: Extras
    scale: float

    @cached_property
    def _pictures(self) -> list[PictureRule]:
        asked = self.extras.picture_rules
        is_shown = is_for_non_readers(self.board) if asked is None else asked
        return picture_rules(self.board, self.look, self.extras.own_game) if is_shown else []

    def _text(self, cards: bool | Collection[int] = True) -> list[Rule]:
        rules = rules_text(self.board, self.look.words, cards=cards, every_jump=self.extras.own_game)
        return rules if self.board.is_lesson else short_list(rules)

    def least_height(self, width: float) -> float:
        if self.extras.no_rules:
            return 0
        if self._pictures:
            return strip_height(len(self._pictures), width, self.scale)
        if self.board.is_lesson:
            points = max(READABLE_POINTS, _LEAST_LESSON_POINTS * self.scale)
            return compact_height(self._text(), self.look, points, width)
        return least_height(self._text(), self.look, max(READABLE_POINTS, _LEAST_POINTS * self.scale), width)

    def draw(self, box: Box, on_cards: Collection[int]) -> list[Item] | None:
        """None if they would be too small to read."""
        if self.extras.no_rules:
            return []
        if self._pictures:
            return picture_strip(self._pictures, self.look, box, self.scale)
        if self.board.is_lesson:
            points = max(READABLE_POINTS, _MOST_LESSON_POINTS * self.scale)
            return compact_rules(self._text(on_cards), self.look, box, points)
        panel = largest_panel(self._text(on_cards), self.look, box, _MOST_POINTS * self.scale)
        return panel.draw(box) if panel else None
