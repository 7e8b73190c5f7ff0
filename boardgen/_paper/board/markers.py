"""Task markers. Each kind has a badge of its own shape, so they differ without colour."""

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.colour import legible_on
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, placed, star
from boardgen._drawing.text.fonts import load_fonts
from boardgen._tasks.task import Kind
from boardgen._themes.look import Look

_LIMBS = (
    ((-0.5, 0.36), (0, 0.1), (0.5, 0.36)),
    ((0, 0.1), (0, -0.16)),
    ((-0.32, -0.56), (0, -0.16), (0.32, -0.56)),
)


def symbol(kind: Kind) -> BaseGeometry:
    """A question mark, a jumping child or an exclamation mark, about 1.2 high around the origin."""
    if kind == "movement":
        limbs = shapely.union_all(
            shapely.buffer([shapely.LineString(limb) for limb in _LIMBS], 0.095, quad_segs=4)
        )
        return limbs | ellipse(0, 0.42, 0.2, corners=20) | shapely.box(-0.08, 0.1, 0.08, 0.3)
    mark = load_fonts().bold.outline("?" if kind == "question" else "!")
    left, bottom, right, top = mark.bounds
    scale = 1.24 / (top - bottom)
    return placed(mark, -scale * (left + right) / 2, -scale * (bottom + top) / 2, scale=scale)


def marker_colour(kind: Kind, look: Look) -> str:
    return look.theme.question if kind == "question" else look.theme.movement


def marker(kind: Kind, x: float, y: float, radius: float, look: Look) -> list[Item]:
    colour = marker_colour(kind, look)
    if kind == "question":
        badge, scale = ellipse(0, 0, 0.95), 1.0
    elif kind != "movement":
        badge, scale = Box(-0.88, -0.88, 0.88, 0.88).polygon(0.3), 1.0
    else:
        badge, scale = star(0, 0, 0.6, 0.7071, 4).buffer(0.37, 5), 0.86
    return [
        Shape(placed(badge, x, y, scale=radius), colour, look.edge(colour), radius * 0.08),
        Shape(placed(symbol(kind), x, y, scale=radius * scale), legible_on(colour, look.theme.ink)),
    ]
