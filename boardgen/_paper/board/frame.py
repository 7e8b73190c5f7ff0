"""What surrounds the squares: the frame, the plain grid's arrow at each row's turn, and a place for the id."""

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.track import DOWN, LEFT, UP, Track
from boardgen._drawing.box import Box
from boardgen._drawing.colour import legible_on
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import arrow_head, ellipse, placed, together
from boardgen._paper.board.finish_sign import TAB
from boardgen._paper.board.start_place import OUTLINE, start_place
from boardgen._themes.look import Look

FRAME = 0.26
#: A stretch of the frame this long holds the board's id.
_SIGNATURE = 1.4


def extent(track: Track) -> Box:
    place = start_place(track)
    below, above = (TAB, FRAME) if place.side == UP else (FRAME, TAB)
    framed = Box(-FRAME, -below, track.columns + FRAME, track.rows + above)
    return Box(*(framed.polygon() | place.box.polygon()).bounds).inset(-OUTLINE / 2)


def signature_strip(track: Track) -> Box:
    """A stretch of the frame that nothing else uses: along the bottom if there is room, or else up a side."""
    place, strips = start_place(track), []
    if place.side == DOWN:
        strips = [
            Box(place.box.right + 0.15, -FRAME, track.columns, 0),
            Box(0, -FRAME, place.box.left - 0.15, 0),
        ]
    elif place.side != UP:
        strips = [Box(0, -FRAME, track.columns, 0)]
    # The plain grid's first arrow on the left is two rows up.
    upright = Box(-FRAME, 0, 0, 1.6 if track.is_plain else track.rows)
    upright = upright.moved(track.columns + FRAME, 0) if place.side == LEFT else upright
    return next((strip for strip in strips if strip.width >= _SIGNATURE), upright)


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


def frame(track: Track, look: Look) -> list[Item]:
    theme = look.theme
    outline = grid_outline(track) if track.is_plain else shapely.box(0, 0, track.columns, track.rows)
    items: list[Item] = [Shape(outline.buffer(FRAME, 8), theme.frame, look.edge(theme.frame), OUTLINE)]
    if track.is_plain:
        items.append(Shape(_turn_arrows(track), legible_on(theme.frame, theme.ink), id="turns"))
    return items
