"""Small pictures for the rules, each within one unit of the origin."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.lines import LadderLine, SnakeLine
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, line, placed, polygon, star, together
from boardgen._drawing.transform import fitted, moved
from boardgen._paper.board.ladder import ladder
from boardgen._paper.board.markers import marker
from boardgen._paper.board.snake import Head, snake
from boardgen._paper.scenery.scene import figure
from boardgen._themes.look import Look

_OUTLINE, _FACE = 0.05, 0.36
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def pips(count: int, x: float, y: float, side: float) -> BaseGeometry:
    """A die's face of that side, centred on (x, y)."""
    places = (np.array(divmod(int(place), 3)) - 1 for place in _PIPS[count])
    return together(
        ellipse(x + across * side * 0.26, y - down * side * 0.26, side * 0.09, corners=20)
        for down, across in places
    )


def pawn(colour: str, look: Look) -> list[Item]:
    body = shapely.Polygon([(-0.42, -0.7), (0.42, -0.7), (0.08, 0.3), (-0.08, 0.3)]).buffer(0.08, 3)
    edge = look.edge(colour)
    return [
        Shape(body, colour, edge, _OUTLINE),
        Shape(ellipse(0, 0.44, 0.34, corners=28), colour, edge, _OUTLINE),
    ]


def _spinner(count: int, faces: int, look: Look) -> list[Item]:
    """Its pointer is on `count`. A face shows its pips, where there are few enough to see."""
    ink, sector, items = look.theme.ink, math.tau / faces, list[Item]()
    for face in range(faces):
        middle = math.pi / 2 - (face + 1 - count) * sector
        rim = 0.88 * np.exp(1j * np.linspace(middle - sector / 2, middle + sector / 2, 60 // faces + 2))
        colour = look.theme.finish if face + 1 == count else WHITE
        items.append(Shape(polygon(np.append(rim, 0)), colour, ink, _OUTLINE * 0.8))
        if faces < 6:
            at = 0.6 * np.exp(1j * middle)
            items.append(Shape(pips(face + 1, at.real, at.imag, 0.52), ink))
    pointer = polygon(np.array((-0.11, 0.4j if faces < 6 else 0.75j, 0.11)))
    return [*items, Shape(pointer | ellipse(0, 0, 0.13, corners=16), ink)]


def thrown(count: int, faces: int, look: Look) -> list[Item]:
    """A die that shows `count`, or the pack's spinner for any other number of faces."""
    if faces != 6:
        return _spinner(count, faces, look)
    face = Box(-0.66, -0.66, 0.66, 0.66).polygon(0.24)
    return [
        Shape(placed(face, 0, 0, 12), WHITE, look.theme.ink, _OUTLINE),
        Shape(placed(pips(count, 0, 0, 1.32), 0, 0, 12), look.theme.ink),
    ]


def way_down(path: SnakeLine, look: Look) -> list[Item]:
    """The icon of the theme's snake or slide, with a large face so that it is known at a glance."""
    return snake(path, look.theme.snake[2 % len(look.theme.snake)], look, Head(0, path.start, _FACE))


def verdict(right: bool, x: float, y: float, look: Look, scale: float = 1) -> list[Item]:
    """A tick or a cross."""
    tick = [line((-0.3, 0), (-0.08, -0.25), (0.32, 0.3))]
    cross = [line((-0.26, -0.26), (0.26, 0.26)), line((-0.26, 0.26), (0.26, -0.26))]
    colour = look.theme.ink if look.mono else "#1d7a34" if right else "#c22a1e"
    return moved([Shape(together(tick if right else cross), None, colour, 0.14)], x, y, scale=scale)


def gold_star(x: float, y: float, radius: float, look: Look) -> list[Item]:
    return [Shape(star(x, y, radius), look.theme.finish, look.edge(look.theme.finish), _OUTLINE)]


def _bell(look: Look) -> list[Item]:
    body = ellipse(0, 0.2, 0.5, 0.55) | shapely.Polygon(
        [(-0.5, 0.2), (0.5, 0.2), (0.56, -0.25), (0.8, -0.55), (-0.8, -0.55), (-0.56, -0.25)]
    )
    colour = look.theme.finish
    parts = ellipse(0, -0.62, 0.2, corners=20), ellipse(0, 0.78, 0.13, corners=16), body
    return [Shape(placed(part, 0, 0, 12), colour, look.edge(colour), _OUTLINE) for part in parts]


def icon(topic: str, look: Look, die: int = 6) -> list[Item]:
    theme = look.theme
    first, second = theme.snake[0], theme.snake[1 % len(theme.snake)]
    if topic == "start":
        return [
            *moved(pawn(second.body, look), 0.38, 0.1, scale=0.85),
            *moved(pawn(first.body, look), -0.28, -0.05),
        ]
    if topic == "ladder":
        return moved(ladder(LadderLine(-0.36 - 0.42j, 0.36 + 0.42j), theme.rails[0], look), 0, 0, scale=2)
    if topic == "snake":
        path = SnakeLine(0j, -100, ((0.9, 16), (0.27, 105), (0.3, -75)))
        return fitted(way_down(path, look), Box(-1, -1, 1, 1))
    if topic == "capture":
        return [
            *moved(pawn(second.body, look), 0.42, 0.1, -40, 0.72),
            *moved(pawn(first.body, look), -0.4, -0.05),
        ]
    if topic == "task":
        return marker("question", 0, 0, 0.8, look)
    if topic == "check":
        return [*verdict(True, -0.4, 0.35, look, 1.4), *verdict(False, 0.45, -0.42, look, 1.3)]
    if topic == "bell":
        return _bell(look)
    if topic == "finish":
        prize = figure(look, "finish", Box(-0.9, -0.85, 0.9, 0.9))
        return prize or gold_star(0, -0.05, 0.92, look)
    if topic in ("action", "movement"):
        return marker("action" if topic == "action" else "movement", 0, 0, 0.8, look)
    return thrown(min(die, 5 if topic == "move" else 3), die, look)
