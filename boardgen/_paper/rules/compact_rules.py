"""The rules in little room: columns of sentences, with a small picture for a heading."""

import math
from collections.abc import Iterator
from itertools import combinations, pairwise

from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.colour import mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.text.typeset import Style, paragraph, wrapped_height
from boardgen._drawing.transform import moved
from boardgen._paper.rules.icons import icon
from boardgen._paper.rules.rules_text import Rule
from boardgen._themes.look import Look

# In sizes of the type.
_ICON, _PADDING, _GAP, _NARROWEST_TEXT, _LINE = 2.1, 0.6, 0.35, 10, 1.17
_MOST_COLUMNS, _MOST_STRETCH = 4, 1.25

_Column = list[tuple[Rule, float]]


def _style(look: Look, points: float) -> Style:
    return Style(look.fonts.regular, points, look.theme.ink, _LINE)


def _layouts(
    rules: list[Rule], look: Look, points: float, width: float
) -> Iterator[tuple[list[_Column], float, float]]:
    """Each way to share the rules among columns: the rules with their heights, the text's width and the height."""
    size = points * POINT
    for count in range(1, min(len(rules), _MOST_COLUMNS) + 1):
        text = (width - _PADDING * size) / count - (_ICON + _GAP + _PADDING) * size
        if text < _NARROWEST_TEXT * size:
            return
        entries = [
            (rule, max(_ICON * size, wrapped_height(rule.text, _style(look, points), text))) for rule in rules
        ]
        for cuts in combinations(range(1, len(rules)), count - 1):
            columns = [entries[first:end] for first, end in pairwise((0, *cuts, len(rules)))]
            tallest = max(sum(height + _GAP * size for _, height in column) for column in columns)
            yield columns, text, tallest + (2 * _PADDING - _GAP) * size


def compact_height(rules: list[Rule], look: Look, points: float, width: float) -> float:
    return min((height for *_, height in _layouts(rules, look, points, width)), default=math.inf)


def compact_rules(rules: list[Rule], look: Look, box: Box, points: float) -> list[Item] | None:
    """None if they do not fit."""
    lowest = min(_layouts(rules, look, points, box.width), key=lambda layout: layout[2], default=None)
    if lowest is None or lowest[2] > box.height + 1e-6:
        return None
    (columns, width, height), size, style = lowest, points * POINT, _style(look, points)
    box = box._replace(top=min(box.top, box.bottom + height * _MOST_STRETCH))
    edge = look.theme.grid if look.mono else mix(look.theme.panel, look.theme.frame, 0.22)
    items: list[Item] = [Shape(box.inset(size * 0.03).polygon(size), look.theme.panel, edge, size * 0.06)]
    for column, room in zip(
        columns, box.inset(_PADDING * size).columns(len(columns), _PADDING * size), strict=True
    ):
        spare = (room.height + _GAP * size - sum(tall + _GAP * size for _, tall in column)) / len(column)
        spare = min(spare, size)
        left, top, half = room.left + (_ICON + _GAP) * size, room.top - spare / 2, _ICON * size / 2
        for rule, tall in column:
            items += moved(icon(rule.topic, look, rule.die), room.left + half, top - half, scale=half)
            drop = (tall - wrapped_height(rule.text, style, width)) / 2
            items += paragraph(rule.text, left, top - drop, width, style).items
            top -= tall + _GAP * size + spare
    return items
