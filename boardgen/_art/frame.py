"""What surrounds the squares: the frame, the start and finish tabs, and an arrow at each row's turn."""

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._art.look import Look
from boardgen._base.units import POINT
from boardgen._board.track import Track
from boardgen._drawing.box import Box
from boardgen._drawing.colour import legible_on
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import arrow_head, ellipse, placed, together
from boardgen._drawing.typeset import label

FRAME = 0.26
_TAB = 0.46
_OUTLINE = 0.022
_LETTERS = 0.3


def extent(track: Track) -> Box:
    return Box(-FRAME, -_TAB, track.columns + FRAME, track.rows + _TAB).inset(-_OUTLINE / 2)


def grid_outline(track: Track) -> BaseGeometry:
    column, row = track.cell(track.squares)
    top_row = (
        shapely.box(column, row, track.columns, row + 1)
        if row % 2
        else shapely.box(0, row, column + 1, row + 1)
    )
    return (shapely.box(0, 0, track.columns, row) | top_row).simplify(0)


def _turn_arrows(track: Track) -> BaseGeometry:
    bend = ellipse(-0.05, -0.04, 0.185, 0.26, 48).exterior & shapely.box(0.07, -1, 1, 0.1)
    arrow = shapely.line_merge(bend).buffer(0.021, 3) | arrow_head(0.055, 0.25, 118, 0.19, 0.15)
    mirrored = shapely.transform(arrow, lambda points: points * (-1, 1))
    return together(
        placed(arrow, track.columns, row) if row % 2 else placed(mirrored, 0, row)
        for row in range(1, track.rows)
    )


def _tab(track: Track, square: int, word: str, colour: str, look: Look) -> list[Item]:
    """A label outside the grid, with a point towards its square."""
    style = look.bold(_LETTERS / POINT).within(word, min(2.2, track.columns - 0.5))
    width, (x, y) = max(1.0, style.width(word) + 0.36), track.centre(square)
    left = min(max(x - width / 2, 0), track.columns - width)
    side = -1 if square == 1 else 1
    near, far = y + side * 0.555, y + side * (0.5 + _TAB)
    box = Box(left, min(near, far), left + width, max(near, far))
    shape = box.polygon(0.14) | arrow_head(x, near - side * 0.115, -90 * side, 0.13, 0.26)
    return [
        Shape(shape, colour, look.edge(colour), _OUTLINE),
        label(word, *box.centre, style, "centre", middle=True),
    ]


def frame(track: Track, look: Look) -> list[Item]:
    theme = look.theme
    return [
        Shape(grid_outline(track).buffer(FRAME, 8), theme.frame, look.edge(theme.frame), _OUTLINE),
        Shape(_turn_arrows(track), legible_on(theme.frame, theme.ink), id="turns"),
    ]


def tabs(track: Track, look: Look) -> list[Item]:
    return [
        *_tab(track, 1, look.words("board.start"), look.theme.start, look),
        *_tab(track, track.squares, look.words("board.finish"), look.theme.finish, look),
    ]
