"""The rules on the board's page, in whichever form it takes: cards, small columns, pictures or none."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from boardgen._drawing.box import Box
from boardgen._drawing.items import Item
from boardgen._paper.board.plain_layout import READABLE_POINTS, PlainLayout
from boardgen._paper.page_head import Extras
from boardgen._paper.rules.compact_rules import compact_height, compact_rules
from boardgen._paper.rules.picture_rules import PictureRule, has_picture_rules, picture_rules
from boardgen._paper.rules.picture_strip import picture_strip, strip_height
from boardgen._paper.rules.rules_panel import fullest_panel, least_height, short_list
from boardgen._paper.rules.rules_text import Rule, rules_text
from boardgen._themes.look import Look

#: The scale of Letter, which is a little smaller than A4 and gets the same type.
_LETTER_SCALE, _A4_SCALE = 0.69, 0.71
#: On A4. Type grows more slowly than larger paper, which leaves more to the squares.
_POINTS, _GROWTH = 9.0, 0.75
#: In square millimetres on A3. Cards that need more give way to columns.
_MOST_FOR_CARDS = 15_000


@dataclass(frozen=True)
class RulesBlock:
    layout: PlainLayout
    look: Look
    extras: Extras
    scale: float

    @cached_property
    def _points(self) -> float:
        """It depends on the paper alone, and not on the room left, so larger paper never gives smaller rules."""
        factor = min(1, self.scale / _LETTER_SCALE) * max(1, self.scale / _A4_SCALE) ** _GROWTH
        return max(READABLE_POINTS, self.look.min_text, _POINTS * factor)

    @cached_property
    def _pictures(self) -> list[PictureRule]:
        is_shown = has_picture_rules(self.layout.board, self.extras.picture_rules)
        return picture_rules(self.layout.board, self.look, self.extras.own_game) if is_shown else []

    @property
    def _is_brief(self) -> bool:
        """Tasks and large print need the room."""
        return self.layout.board.is_lesson or bool(self.layout.board.tasks) or self.look.min_text > _POINTS

    def _text(self, cards: bool | Collection[int], tips: bool = False) -> list[Rule]:
        board, every_jump = self.layout.board, self.extras.own_game
        return rules_text(
            board, self.look.words, cards=cards, every_jump=every_jump, brief=self._is_brief, tips=tips
        )

    @cached_property
    def _longest_text(self) -> list[Rule]:
        """Room is kept for it before it is known which tasks go on cards."""
        return self._text(True)

    def least_height(self, width: float) -> float:
        if self.extras.no_rules:
            return 0
        if self._pictures:
            return strip_height(self._pictures, self.look, width, self.scale, self._points)
        if not self._is_brief:
            cards = least_height(short_list(self._longest_text), self.look, self._points, width)
            if cards * width <= _MOST_FOR_CARDS * self.scale**2:
                return cards
        return compact_height(self._longest_text, self.look, self._points, width)

    def draw(self, box: Box, on_cards: Collection[int]) -> list[Item] | None:
        """None if they do not fit."""
        if self.extras.no_rules:
            return []
        if self._pictures:
            return picture_strip(self._pictures, self.look, box, self.scale, self._points)
        if not self._is_brief and (
            panel := fullest_panel(short_list(self._text(on_cards)), self.look, box, self._points)
        ):
            return panel.draw(box)
        # Tips take no room from the squares.
        forms = (
            compact_rules(self._text(on_cards, tips), self.look, box, self._points) for tips in (True, False)
        )
        return next(filter(None, forms), None)
