"""The rules in little room: columns of sentences, with a small picture for a heading."""

import math
from bisect import bisect_left
from functools import cache, lru_cache
from typing import NamedTuple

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

#: In sizes of the type: the steps in which a column's width and height are searched.
_WIDTH_STEP, _HEIGHT_STEP = 0.5, 0.05


class _Column(NamedTuple):
    rules: tuple[Rule, ...]
    #: Of its text.
    width: float


def _style(look: Look, points: float) -> Style:
    return Style(look.fonts.regular, points, look.theme.ink, _LINE)


def _measure(look: Look, points: float) -> Style:
    return Style(look.fonts.regular.for_measuring, points, leading=_LINE)


@lru_cache(maxsize=4096)
def _rule_height(rule: Rule, style: Style, width: float) -> float:
    return max(_ICON * style.size, wrapped_height(rule.text, style, width))


def _height(column: _Column, style: Style) -> float:
    return sum(_rule_height(rule, style, column.width) + _GAP * style.size for rule in column.rules)


@lru_cache(maxsize=64)
def _lowest(rules: tuple[Rule, ...], style: Style, width: float) -> tuple[list[_Column], float]:
    """The columns, each as wide as its text needs, and their panel's height: infinite if none has room."""
    size = style.size
    room, beside = width - _PADDING * size, (_ICON + _GAP + _PADDING) * size
    steps = range(round(_NARROWEST_TEXT / _WIDTH_STEP), int((room - beside) / size / _WIDTH_STEP) + 1)
    if not (widths := [step * _WIDTH_STEP * size for step in steps]):
        return [], math.inf

    @cache
    def height(first: int, end: int, text: float) -> float:
        return _height(_Column(rules[first:end], text), style)

    def taken(columns: list[_Column]) -> float:
        return sum(column.width + beside for column in columns)

    def within(most: float) -> list[_Column] | None:
        """The narrowest columns of at most this height, if the panel holds them."""

        @cache
        def column(first: int, end: int) -> _Column | None:
            at = bisect_left(widths, True, key=lambda text: height(first, end, text) <= most)
            return _Column(rules[first:end], widths[at]) if at < len(widths) else None

        @cache
        def onwards(first: int, count: int) -> list[_Column] | None:
            if first == len(rules):
                return []
            ways = (
                [own, *rest]
                for end in range(first + 1, len(rules) + 1)
                if count and (rest := onwards(end, count - 1)) is not None and (own := column(first, end))
            )
            return min((way for way in ways if taken(way) <= room + 1e-6), key=taken, default=None)

        return onwards(0, _MOST_COLUMNS)

    step = _HEIGHT_STEP * size
    tries = range(int(height(0, len(rules), widths[-1]) / step) + 2)
    columns = within(step * bisect_left(tries, True, key=lambda at: within(at * step) is not None))
    assert columns, "one column of the whole width holds them"
    tallest, spare = max(_height(each, style) for each in columns), (room - taken(columns)) / len(columns)
    widened = [each._replace(width=each.width + spare) for each in columns]
    return widened, tallest + (2 * _PADDING - _GAP) * size


def compact_height(rules: list[Rule], look: Look, points: float, width: float) -> float:
    return _lowest(tuple(rules), _measure(look, points), width)[1]


def compact_rules(rules: list[Rule], look: Look, box: Box, points: float) -> list[Item] | None:
    """None if they do not fit."""
    size, style, measure = points * POINT, _style(look, points), _measure(look, points)
    columns, height = _lowest(tuple(rules), measure, box.width)
    if height > box.height + _HEIGHT_STEP * size:
        return None
    box = box._replace(top=min(box.top, box.bottom + height * _MOST_STRETCH))
    edge = look.theme.grid if look.mono else mix(look.theme.panel, look.theme.frame, 0.22)
    items: list[Item] = [Shape(box.inset(size * 0.03).polygon(size), look.theme.panel, edge, size * 0.06)]
    room = box.inset(_PADDING * size)
    for own, width in columns:
        column = [(rule, _rule_height(rule, measure, width)) for rule in own]
        spare = (room.height + _GAP * size - sum(tall + _GAP * size for _, tall in column)) / len(column)
        spare = min(spare, size)
        left, top, half = room.left + (_ICON + _GAP) * size, room.top - spare / 2, _ICON * size / 2
        for rule, tall in column:
            items += moved(icon(rule.topic, look, rule.die), room.left + half, top - half, scale=half)
            drop = (tall - wrapped_height(rule.text, style, width)) / 2
            items += paragraph(rule.text, left, top - drop, width, style).items
            top -= tall + _GAP * size + spare
        room = room._replace(left=left + width + _PADDING * size)
    return items
