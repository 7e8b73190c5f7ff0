"""The rules as a grid of small illustrated cards."""

import math
from dataclasses import dataclass

from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.colour import mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.text.typeset import Style, label, paragraph, wrap
from boardgen._drawing.transform import moved
from boardgen._paper.rules.icons import icon
from boardgen._paper.rules.rules_text import Rule
from boardgen._themes.look import Look

# In sizes of the type.
_ICON, _PADDING, _GAP, _HEADING, _LINE = 3.1, 0.6, 0.55, 1.5, 1.28
_NARROWEST_TEXT, _WIDEST_TEXT = 9, 42


def short_list(rules: list[Rule]) -> list[Rule]:
    """An even number of cards fills a grid, so starting and moving share a card if that makes it even."""
    if len(rules) % 2 == 0 or len(rules) < 5:
        return rules
    start, move, *rest = rules
    return [Rule("move", start.heading, f"{start.text} {move.text}", move.die), *rest]


@dataclass(frozen=True)
class Panel:
    rules: list[Rule]
    look: Look
    points: float
    columns: int
    width: float

    @property
    def _size(self) -> float:
        return self.points * POINT

    @property
    def text_width(self) -> float:
        card = (self.width + _GAP * self._size) / self.columns - _GAP * self._size
        return card - (_ICON + 3 * _PADDING) * self._size

    def _heading(self, rule: Rule) -> tuple[Style, list[str]]:
        style = self.look.bold(self.points * 1.14, self.look.theme.title)
        return style, wrap(rule.heading, style, self.text_width)

    def _heading_height(self, rule: Rule) -> float:
        style, lines = self._heading(rule)
        return _HEADING * self._size + (len(lines) - 1) * style.line_height

    def _text_height(self, rule: Rule) -> float:
        lines = wrap(rule.text, Style(self.look.fonts.regular.for_measuring, self.points), self.text_width)
        return self._heading_height(rule) + _LINE * len(lines) * self._size

    def _rows(self) -> list[tuple[list[Rule], float]]:
        rows = (self.rules[first : first + self.columns] for first in range(0, len(self.rules), self.columns))
        return [
            (row, max(_ICON * self._size, *map(self._text_height, row)) + 2 * _PADDING * self._size)
            for row in rows
        ]

    @property
    def height(self) -> float:
        return sum(height + _GAP * self._size for _, height in self._rows()) - _GAP * self._size

    def _card(self, rule: Rule, box: Box, text_height: float) -> list[Item]:
        look, size = self.look, self._size
        left, top = box.left + (_ICON + 2 * _PADDING) * size, box.centre[1] + text_height / 2
        edge = look.theme.grid if look.mono else mix(look.theme.panel, look.theme.frame, 0.22)
        heading, lines = self._heading(rule)
        return [
            Shape(box.inset(size * 0.03).polygon(size * 0.8), look.theme.panel, edge, size * 0.06),
            *moved(
                icon(rule.topic, look, rule.die),
                box.left + (_PADDING + _ICON / 2) * size,
                box.centre[1],
                scale=_ICON * size / 2,
            ),
            *(
                label(line, left, top - size * 1.1 - index * heading.line_height, heading)
                for index, line in enumerate(lines)
            ),
            *paragraph(
                rule.text, left, top - self._heading_height(rule), self.text_width, look.regular(self.points)
            ).items,
        ]

    def draw(self, box: Box) -> list[Item]:
        """Spare height is shared among the rows."""
        rows, gap = self._rows(), _GAP * self._size
        spare, top = (box.height - self.height) / len(rows), box.top
        items: list[Item] = []
        for row, height in rows:
            cards = Box(box.left, top - height - spare, box.right, top).columns(self.columns, gap)
            for rule, card in zip(row, cards, strict=False):
                items += self._card(rule, card, max(map(self._text_height, row)))
            top -= height + spare + gap
        return items


def panels(rules: list[Rule], look: Look, points: float, width: float) -> list[Panel]:
    """Each full grid whose lines are a readable length."""
    grids = [
        Panel(rules, look, points, columns, width) for columns in (1, 2, 3, 4) if len(rules) % columns == 0
    ]
    readable = [
        track for track in grids if _NARROWEST_TEXT <= track.text_width / (points * POINT) <= _WIDEST_TEXT
    ]
    return readable or [track for track in grids if track.text_width > _NARROWEST_TEXT * points * POINT]


def least_height(rules: list[Rule], look: Look, points: float, width: float) -> float:
    return min((panel.height for panel in panels(rules, look, points, width)), default=math.inf)


def fullest_panel(rules: list[Rule], look: Look, box: Box, points: float) -> Panel | None:
    """None if none fits."""
    fitting = (panel for panel in panels(rules, look, points, box.width) if panel.height <= box.height + 1e-6)
    return max(fitting, key=lambda panel: panel.height, default=None)
