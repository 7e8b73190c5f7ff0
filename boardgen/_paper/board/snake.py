"""A snake on paper, in squares. Only its face and tail may outgrow the room that the layout reserved."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.lines import SnakeLine, direction
from boardgen._board.proportions import HEAD_RADIUS
from boardgen._design.layout.lane_lines import LaneLine
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, placed, polygon, together
from boardgen._paper.board.jump_strips import along as along_line
from boardgen._paper.board.jump_strips import bendable
from boardgen._themes.drawings import Tints, drawing, nth, tints
from boardgen._themes.look import Look
from boardgen._themes.theme import SnakeLook

_OUTLINE = 0.02
_HALF_WIDTH, _NECK_HALF_WIDTH, _TIP_HALF_WIDTH = 0.13, 0.1, 0.012
_PITCH = 0.27
#: Half the width of a theme's strips, and the length of its tail.
_STRIP, _TAIL = 0.14, 0.3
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


class Head(NamedTuple):
    """Which of the theme's faces, and the circle that it fills."""

    face: int
    middle: complex
    radius: float


def _body(
    line: SnakeLine | LaneLine, end: float, half_width: Width, colours: SnakeLook, look: Look, slim: float
) -> list[Item]:
    """`slim` scales the pattern and the outline."""
    style = look.theme.down_style

    def skin(along: np.ndarray, across: np.ndarray) -> np.ndarray:
        """From a distance along the snake, and a share of its half-width to the left, to a point."""
        centres, travel = line.at(along)
        return centres + 1j * travel * across * half_width(along) * style.body

    pitch, outline = _PITCH * slim, _OUTLINE * slim**0.6
    along = np.linspace(0, end, int(end / (0.05 * slim)) + 2)
    body = polygon(skin(np.concatenate((along, along[::-1])), np.repeat((1, -1), len(along))))
    places = np.arange(0.3 * slim, min(line.length - 0.24 * slim, end - pitch / 2), pitch)
    repeats = places[:, None] / pitch + _MARKINGS[style.pattern or colours.pattern]
    points = skin(repeats.real * pitch, repeats.imag)
    markings = shapely.multipolygons(shapely.polygons(np.stack((points.real, points.imag), axis=-1)))
    edge = look.edge(colours.body)
    return [
        Shape(body, colours.body),
        Shape(markings, colours.markings, edge if look.mono else None, outline * 0.45),
        Shape(body, None, edge, outline),
    ]


def _trimmings(
    line: SnakeLine | LaneLine, end: float, half_width: Width, look: Look, slim: float, own: Tints
) -> list[Item]:
    """Fins or rails along the body up to `end`."""
    if not (middle := drawing(look, "down/middle")):
        return []
    scale = 2 * _STRIP * slim / middle.height
    count = max(1, round(end / (middle.width * scale)))
    copies = along_line(line, middle, 0, end, count, lambda at: half_width(at) * _STRIP / _HALF_WIDTH)
    return [*bendable(middle).tinted(own).copied(copies, scale)]


def _tail(line: SnakeLine, free: Width, look: Look, own: Tints) -> list[Item]:
    if not (tail := drawing(look, "down/tail")):
        return []
    copies = along_line(line, tail, line.length - _TAIL, line.length, 1, lambda at: free(at).clip(0, _STRIP))
    return [*bendable(tail).tinted(own).copied(copies, 2 * _STRIP / tail.height)]


def _plain_head(line: SnakeLine | LaneLine, colours: SnakeLook, look: Look, slim: float) -> list[Item]:
    middle, head = line.start, 1.0
    if isinstance(line, LaneLine):
        # A lesson leaves no room for the tongue beyond the circle of a face.
        middle, head = middle + direction(line.heading) * 0.08 * line.head, 0.8 * line.head
    fork, skull, eyes, dark, glints = (
        placed(part, middle.real, middle.imag, line.heading + 180, head) for part in _face()
    )
    edge, outline = look.edge(colours.body), _OUTLINE * slim**0.6
    return [
        Shape(fork, None, look.theme.tongue, 0.03 * head),
        Shape(skull, colours.body, edge, outline),
        Shape(eyes, WHITE, edge, outline * 0.7),
        Shape(dark, mix(look.theme.ink, "#000000", 0.5)),
        Shape(glints, WHITE),
    ]


def _dressed(
    line: SnakeLine | LaneLine, end: float, half_width: Width, colours: SnakeLook, look: Look, head: Head
) -> list[Item]:
    slim = 0.85 if isinstance(line, LaneLine) else 1
    own = tints(look, colours.body, colours.markings)
    items = _body(line, end, half_width, colours, look, slim) + _trimmings(
        line, end, half_width, look, slim, own
    )
    if not (face := nth(look, "down/head", head.face)):
        return items + _plain_head(line, colours, look, slim)
    scale, middle = 2 * head.radius / max(face.width, face.height), complex(face.width, face.height) / 2
    return items + face.tinted(own).copied(lambda points: (points - middle) * scale + head.middle, scale)


def snake(
    line: SnakeLine, colours: SnakeLook, look: Look, head: Head | None = None, tail_room: Width = np.ones_like
) -> list[Item]:
    """A full-size snake, or the theme's other kind of jump downwards, such as a slide."""
    length, has_tail = line.length, "down/tail" in look.theme.pictures
    taper, end = min(1.5, 0.55 * length), length - (_TAIL - 0.03) * has_tail
    tip = _NECK_HALF_WIDTH / 2 if has_tail else _TIP_HALF_WIDTH

    def half_width(along: np.ndarray) -> np.ndarray:
        if has_tail and not look.theme.down_style.taper:
            return np.full_like(along, _HALF_WIDTH)
        belly = np.interp(along, (0.15, 0.6), (_NECK_HALF_WIDTH, _HALF_WIDTH))
        thinning = np.clip(1 - (end - along) / taper, 0, 1) ** 2
        return belly + (tip - belly) * thinning

    dressed = _dressed(line, end, half_width, colours, look, head or Head(0, line.start, HEAD_RADIUS))
    return dressed + _tail(line, tail_room, look, tints(look, colours.body, colours.markings))


def lane_snake(line: LaneLine, colours: SnakeLook, look: Look, face: int) -> list[Item]:
    head = Head(face, line.start, HEAD_RADIUS * line.head)
    return _dressed(line, line.length, line.half_width, colours, look, head)
