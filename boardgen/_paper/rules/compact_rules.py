"""A lesson's rules: columns of small type, which leave the page to the board."""

import math
from itertools import combinations, pairwise

from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.colour import mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.text.fitting import SMALLEST_POINTS
from boardgen._drawing.text.typeset import Style, paragraph, wrapped_height
from boardgen._drawing.transform import moved
from boardgen._paper.rules.icons import icon
from boardgen._paper.rules.rules_text import Rule
from boardgen._themes.look import Look

# In sizes of the type.
_ICON, _PADDING, _GAP, _COLUMN, _NARROWEST_TEXT = 2.7, 0.75, 0.55, 20, 8


def _styles(look: Look, points: float) -> tuple[Style, Style]:
    theme, fonts = look.theme, look.fonts
    return Style(fonts.bold, points, theme.title, 1.25), Style(fonts.regular, points, theme.ink, 1.2)


def _columns(
    rules: list[Rule], look: Look, points: float, width: float
) -> tuple[list[list[tuple[Rule, float]]], float, float]:
    """Each rule with its height, shared among the columns as evenly as may be; the text's width; the height."""
    size, (bold, regular) = points * POINT, _styles(look, points)
    count = max(1, min(len(rules), 3, int(width / size / _COLUMN)))
    text = (width - _PADDING * size) / count - (_ICON + _GAP + _PADDING) * size
    if text < _NARROWEST_TEXT * size:
        return [], 0, math.inf
    tall = [
        wrapped_height(each.heading, bold, text) + wrapped_height(each.text, regular, text) for each in rules
    ]
    entries = [(rule, max(height, _ICON * size)) for rule, height in zip(rules, tall, strict=True)]

    def tallest(columns: list[list[tuple[Rule, float]]]) -> float:
        return max(sum(height + _GAP * size for _, height in column) for column in columns)

    splits = (
        [entries[first:end] for first, end in pairwise((0, *cuts, len(rules)))]
        for cuts in combinations(range(1, len(rules)), count - 1)
    )
    best = min(splits, key=tallest)
    return best, text, tallest(best) + (2 * _PADDING - _GAP) * size


def compact_height(rules: list[Rule], look: Look, points: float, width: float) -> float:
    return _columns(rules, look, points, width)[2]


def compact_rules(rules: list[Rule], look: Look, box: Box, points: float) -> list[Item] | None:
    """In `points`, or as much smaller as it takes to fit; None if they would be too small to read."""
    points = max(points, SMALLEST_POINTS)
    while compact_height(rules, look, points, box.width) > box.height + 1e-6:
        if points == SMALLEST_POINTS:
            return None
        points = max(SMALLEST_POINTS, points * 0.97)
    columns, width, height = _columns(rules, look, points, box.width)
    size, (bold, regular) = points * POINT, _styles(look, points)
    box = box._replace(top=min(box.top, box.bottom + height * 1.15))
    edge = look.theme.grid if look.mono else mix(look.theme.panel, look.theme.frame, 0.22)
    items: list[Item] = [Shape(box.inset(size * 0.03).polygon(size), look.theme.panel, edge, size * 0.06)]
    for column, room in zip(
        columns, box.inset(_PADDING * size).columns(len(columns), _PADDING * size), strict=True
    ):
        spare = (box.height - height) / len(column)
        left, top = room.left + (_ICON + _GAP) * size, room.top - spare / 2
        for rule, tall in column:
            half = _ICON * size / 2
            heading = paragraph(rule.heading, left, top, width, bold)
            items += moved(icon(rule.topic, look, rule.die), room.left + half, top - half, scale=half)
            items += heading.items + paragraph(rule.text, left, top - heading.height, width, regular).items
            top -= tall + _GAP * size + spare
    return items
