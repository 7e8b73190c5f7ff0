"""A snake on paper, in squares. It stays inside the room that the layout reserved."""

from collections.abc import Callable
from functools import cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._art.look import Look
from boardgen._art.theme import SnakeLook
from boardgen._board.lines import SnakeLine
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, placed, polygon, together
from boardgen._layout.slim_jumps import SlimLine

_OUTLINE = 0.02
_HALF_WIDTH, _NECK_HALF_WIDTH, _TIP_HALF_WIDTH = 0.13, 0.1, 0.012
_PITCH = 0.27
_TURNS = np.linspace(0, 2 * np.pi, 16, endpoint=False)

Width = Callable[[np.ndarray], np.ndarray]


def _traced(*corners: complex) -> np.ndarray:
    """An outline with points enough along its sides to follow a bend."""
    ring = np.array([*corners, corners[0]])
    return np.interp(np.arange(3 * len(corners)) / 3, np.arange(len(ring)), ring)


#: One repeat of each pattern: x along the body in pitches, y across it from -1 to 1.
_MARKINGS = {
    "spots": 0.21 * np.cos(_TURNS) + 0.46j * np.sin(_TURNS),
    "bands": _traced(-0.19 - 1j, 0.19 - 1j, 0.19 + 1j, -0.19 + 1j),
    "diamonds": _traced(-0.46, -0.72j, 0.46, 0.72j),
    "chevrons": _traced(-0.36 - 1j, -0.02 - 1j, 0.36, -0.02 + 1j, -0.36 + 1j, 0.02),
    "zigzag": _traced(-0.51 - 0.68j, 0.12j, 0.51 - 0.68j, 0.51 - 0.12j, 0.68j, -0.51 - 0.12j),
    "stripe": _traced(-0.51 - 0.3j, 0.51 - 0.3j, 0.51 + 0.3j, -0.51 + 0.3j),
}


def head_outline(scale: float = 1) -> BaseGeometry:
    """Facing along x, with the body's first point at the origin. Wide at the cheeks, narrower at the snout."""
    turns = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    return polygon(scale * (0.228 * np.cos(turns) + 0.185j * np.sin(turns) * (1 - 0.17 * np.cos(turns))))


@cache
def _face() -> tuple[BaseGeometry, ...]:
    def pair(x: float, y: float, radius: float) -> BaseGeometry:
        return together(ellipse(x, y * side, radius, corners=24) for side in (1, -1))

    fork = shapely.MultiLineString([[(0.2, 0), (0.32, 0), (0.385, 0.045)], [(0.32, 0), (0.385, -0.045)]])
    glints = together(ellipse(0.028, y + 0.014, 0.013, corners=10) for y in (0.082, -0.082))
    dark = together((pair(0.012, 0.082, 0.04), pair(0.165, 0.04, 0.012)))
    return fork, head_outline(), pair(-0.005, 0.088, 0.074), dark, glints


def dressed(
    line: SnakeLine | SlimLine,
    half_width: Width,
    colours: SnakeLook,
    look: Look,
    head: float = 1,
    slim: float = 1,
) -> list[Item]:
    """`head` scales the face, and `slim` the pattern and the outline."""

    def skin(along: np.ndarray, across: np.ndarray) -> np.ndarray:
        """From a distance along the snake, and a share of its half-width to the left, to a point."""
        centres, travel = line.at(along)
        return centres + 1j * travel * across * half_width(along)

    length, pitch, outline = line.length, _PITCH * slim, _OUTLINE * slim**0.6
    along = np.linspace(0, length, int(length / (0.05 * slim)) + 2)
    sides = np.repeat((1, -1), len(along))
    body = polygon(skin(np.concatenate((along, along[::-1])), sides))
    repeats = np.arange(0.3 * head, length - 0.24 * slim, pitch)[:, None] / pitch + _MARKINGS[colours.pattern]
    points = skin(repeats.real * pitch, repeats.imag)
    markings = shapely.multipolygons(shapely.polygons(np.stack((points.real, points.imag), axis=-1)))
    fork, skull, eyes, dark, glints = (
        placed(part, line.start.real, line.start.imag, line.heading + 180, head) for part in _face()
    )
    edge = look.edge(colours.body)
    return [
        Shape(body, colours.body),
        Shape(markings, colours.markings),
        Shape(body, None, edge, outline),
        Shape(fork, None, look.theme.tongue, 0.03 * head),
        Shape(skull, colours.body, edge, outline),
        Shape(eyes, WHITE, edge, outline * 0.7),
        Shape(dark, mix(look.theme.ink, "#000000", 0.5)),
        Shape(glints, WHITE),
    ]


def snake(line: SnakeLine, colours: SnakeLook, look: Look) -> list[Item]:
    length = line.length
    taper = min(1.5, 0.55 * length)

    def half_width(along: np.ndarray) -> np.ndarray:
        belly = np.interp(along, (0.15, 0.6), (_NECK_HALF_WIDTH, _HALF_WIDTH))
        thinning = np.clip(1 - (length - along) / taper, 0, 1) ** 2
        return belly + (_TIP_HALF_WIDTH - belly) * thinning

    return dressed(line, half_width, colours, look)


def slim_snake(line: SlimLine, colours: SnakeLook, look: Look) -> list[Item]:
    return dressed(line, line.half_width, colours, look, line.head, 0.48)
