"""The rules on the board's page, in whichever form it takes: cards, small columns, pictures or none."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from boardgen._drawing.box import Box
from boardgen._drawing.items import Item
from boardgen._paper.board.plain_layout import PlainLayout
from boardgen._paper.page_head import Extras
from boardgen._paper.rules.picture_rules import (
    PictureRule,
    is_for_non_readers,
    picture_rules,
    picture_strip,
    strip_height,
)
from boardgen._paper.rules.rules_text import Rule, rules_text
from boardgen._themes.look import Look


@dataclass(frozen=True)
class RulesBlock:
    layout: PlainLayout
    look: Look
    extras: Extras
    scale: float

    @cached_property
    def _pictures(self) -> list[PictureRule]:
        asked = self.extras.picture_rules
        is_shown = is_for_non_readers(self.layout.board) if asked is None else asked
        return picture_rules(self.layout.board, self.look, self.extras.own_game) if is_shown else []

    def _text(self, cards: bool | Collection[int] = True) -> list[Rule]:
        return rules_text(self.layout.board, self.look.words, cards=cards, every_jump=self.extras.own_game)

    def least_height(self, width: float) -> float:
        if self.extras.no_rules:
            return 0
        if self._pictures:
            return strip_height(len(self._pictures), width, self.scale)
        return self.layout.rules_height(self._text(), self.look, width, self.scale)

    def draw(self, box: Box, on_cards: Collection[int]) -> list[Item] | None:
        """None if they would be too small to read."""
        if self.extras.no_rules:
            return []
        if self._pictures:
            return picture_strip(self._pictures, self.look, box, self.scale)
        return self.layout.draw_rules(self._text(on_cards), self.look, box, self.scale)
