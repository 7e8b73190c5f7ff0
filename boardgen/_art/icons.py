"""Small pictures for the rules, each within one unit of the origin."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._art.ladder import ladder
from boardgen._art.look import Look
from boardgen._art.markers import marker
from boardgen._art.snake import snake
from boardgen._board.lines import LadderLine, SnakeLine
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, placed, star, together
from boardgen._drawing.transform import moved

_OUTLINE = 0.05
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


def icon(topic: str, look: Look) -> list[Item]:
    theme = look.theme
    first, second = theme.snake[0], theme.snake[1 % len(theme.snake)]
    if topic == "start":
        return [
            *moved(pawn(second.body, look), 0.38, 0.1, scale=0.85),
            *moved(pawn(first.body, look), -0.28, -0.05),
        ]
    if topic == "ladder":
        return moved(ladder(LadderLine(-0.17 - 0.42j, 0.17 + 0.42j), theme.rails[0], look), 0, 0, scale=1.95)
    if topic == "snake":
        line = SnakeLine(-0.17 + 0.42j, -35, ((0.3, -115), (0.24, 150), (0.3, 30)))
        return moved(snake(line, theme.snake[2 % len(theme.snake)], look), 0.12, 0.02, scale=1.2)
    if topic == "capture":
        return [
            *moved(pawn(second.body, look), 0.42, 0.1, -40, 0.72),
            *moved(pawn(first.body, look), -0.4, -0.05),
        ]
    if topic == "task":
        return marker("question", 0, 0, 0.8, look)
    if topic == "finish":
        return [Shape(star(0, -0.05, 0.92), theme.finish, look.edge(theme.finish), _OUTLINE)]
    face = Box(-0.66, -0.66, 0.66, 0.66).polygon(0.24)
    count = 5 if topic == "move" else 3
    return [
        Shape(placed(face, 0, 0, 12), WHITE, theme.ink, _OUTLINE),
        Shape(placed(pips(count, 0, 0, 1.32), 0, 0, 12), theme.ink),
    ]
