"""Clock faces, shaded shapes and things to count. Each is about 1 across, and must be clear at 20 mm."""

import cmath
import math
from collections.abc import Sequence
from functools import cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Item, Shape, Text
from boardgen._drawing.outlines import bounds, text_outline
from boardgen._drawing.pictures.picture_specs import ClockFace, ShadedShape
from boardgen._drawing.shapes import ellipse, line, placed, polygon, together
from boardgen._drawing.text.fonts import load_fonts
from boardgen._drawing.transform import fitted

#: Small numbers make patterns that a child can take in. Larger ones stand in fives.
_ROWS = {
    1: (1,), 2: (2,), 3: (1, 2), 4: (2, 2), 5: (3, 2), 6: (3, 3),
    7: (2, 3, 2), 8: (3, 2, 3), 9: (3, 3, 3), 10: (3, 4, 3), 11: (4, 3, 4), 12: (4, 4, 4),
}  # fmt: skip


def _on_dial(turns: float, radius: float) -> tuple[float, float]:
    return radius * math.sin(turns * math.tau), radius * math.cos(turns * math.tau)


@cache
def _numerals() -> BaseGeometry:
    font, placings = load_fonts().bold, []
    for hour in range(1, 13):
        outline = text_outline(Text(str(hour), 0, 0, 0.155, font, stretch=0.88 if hour > 9 else 1))
        (x, y), (own_x, own_y) = _on_dial(hour / 12, 0.36 if hour > 9 else 0.368), Box(*outline.bounds).centre
        placings.append(placed(outline, x - own_x, y - own_y).simplify(0.0006))
    return together(placings)


def clock_face(clock: ClockFace, ink: str, rim: str, hour_hand: str) -> list[Item]:
    def ticks(minutes: Sequence[int], start: float) -> BaseGeometry:
        return together(line(_on_dial(at / 60, start), _on_dial(at / 60, 0.49)) for at in minutes)

    def hand(turns: float, length: float, half: float) -> BaseGeometry:
        outline = np.array(
            (
                -0.03 - half * 1j,
                length - 0.06 - half * 1j,
                length,
                length - 0.06 + half * 1j,
                -0.03 + half * 1j,
            )
        )
        return polygon(outline * cmath.rect(1, math.tau * (0.25 - turns)))

    return [
        Shape(ellipse(0, 0, 0.49, corners=72), WHITE),
        Shape(ticks([at for at in range(60) if at % 5], 0.46), None, ink, 0.006),
        Shape(ticks(range(0, 60, 5), 0.452), None, ink, 0.014),
        Shape(ellipse(0, 0, 0.49, corners=72), None, rim, 0.024),
        Shape(_numerals(), ink),
        Shape(hand((clock.hour + clock.minute / 60) / 12, 0.205, 0.031), hour_hand),
        Shape(hand(clock.minute / 60, 0.315, 0.014), ink),
        Shape(ellipse(0, 0, 0.036, corners=20), ink),
    ]


def _pieces(parts: int, shape: str) -> list[BaseGeometry]:
    """Equal parts, in the order in which they are shaded."""
    if shape == "circle":
        if parts == 1:
            return [ellipse(0, 0, 0.5, corners=72)]
        arcs = (np.linspace(part, part + 1, 72 // parts + 1) / parts for part in range(parts))
        return [shapely.Polygon([(0, 0), *(_on_dial(turns, 0.5) for turns in arc)]) for arc in arcs]
    if shape == "bar":
        return [box.polygon() for box in Box(0, 0, 1, 0.42).columns(parts)]
    rows = max(count for count in range(1, math.isqrt(parts) + 1) if parts % count == 0)
    rows = parts if rows == 1 else rows
    return [box.polygon() for row in Box(0, 0, 1, 1).rows(rows) for box in row.columns(parts // rows)]


def shaded_shape(fraction: ShadedShape, ink: str, shade: str) -> list[Item]:
    """Beyond one whole, bars lie under each other, and other shapes two to a row."""
    pieces, wholes = (
        _pieces(fraction.parts, fraction.shape),
        max(1, math.ceil(fraction.shaded / fraction.parts)),
    )
    spots = (
        [(0, 0), (0, -0.54), (0, -1.08)] if fraction.shape == "bar" else [(0, 0), (1.14, 0), (0.57, -1.14)]
    )
    laid = [placed(piece, x, y) for x, y in spots[:wholes] for piece in pieces]
    pen = 0.018 if wholes == 1 or fraction.shape == "bar" else 0.032
    return [Shape(piece, shade if at < fraction.shaded else WHITE, ink, pen) for at, piece in enumerate(laid)]


def things_to_count(number: int, thing: Sequence[Item]) -> list[Item]:
    """A picture of things to count, of which no two touch."""
    rows = _ROWS.get(number) or [min(5, number - done) for done in range(0, number, 5)]
    items, extent = [], bounds(thing)
    for row, length in enumerate(rows):
        left = -length / 2 if number in _ROWS else 0
        for column in range(length):
            items += fitted(thing, Box(0, 0, 1, 1).inset(0.06).moved(left + column, -row), extent)
    return items
