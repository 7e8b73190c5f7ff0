"""A mat's title: on a sign above or below the squares, in room that the mat has anyway."""

from collections.abc import Iterator
from typing import NamedTuple

import shapely

from boardgen._board.track import Track
from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Shape, Text
from boardgen._drawing.outlines import bounds
from boardgen._drawing.shapes import polygons
from boardgen._drawing.text.fitting import SMALLEST_POINTS, no_room_for
from boardgen._drawing.text.typeset import Style, centred, largest_style, wrap, wrapped_height
from boardgen._paper.board.frame import FRAME
from boardgen._paper.board.paper_board import BoardDrawing
from boardgen._paper.board.start_place import OUTLINE
from boardgen._themes.lettering import REACH, lettered
from boardgen._themes.look import Look

#: In squares: the sign's distance from the squares and the cut, and from what stands beside it.
_CLEAR, _APART = 0.055, 0.15
_LEAST_HEIGHT, _LARGEST_TYPE = 0.3, 0.7
#: The title leaves the top only for type this many times as large.
_WORTH_MOVING = 1.7


class TitleSign(NamedTuple):
    box: Box
    items: list[Item]


def _free_stretches(row: Box, art: BoardDrawing, side: float) -> Iterator[Box]:
    signs = (
        item
        for layer in art.items
        if isinstance(layer, Group) and layer.id in ("start-and-finish", "board-id")
        for item in layer.items
    )
    boxes = (bounds([item]).inset(-_APART * side, 0) for item in signs)
    blocked = [
        row._replace(left=box.left, right=box.right).polygon()
        for box in boxes
        if box.bottom < row.top and box.top > row.bottom
    ]
    return (Box(*part.bounds) for part in polygons(row.polygon() - shapely.union_all(blocked)))


def _places(art: BoardDrawing, track: Track, side: float) -> Iterator[Box]:
    """Where the title's sign may go: across the frame like the finish's tab, or wholly outside it."""
    for gap in (_CLEAR * side, (FRAME + _CLEAR) * side):
        above = Box(0, track.rows * side + gap, track.columns * side, art.extent.top - OUTLINE * side / 2)
        below = above._replace(bottom=art.extent.bottom + OUTLINE * side / 2, top=-gap)
        for row in (above, below):
            if row.height >= _LEAST_HEIGHT * side:
                yield from _free_stretches(row, art, side)


def _lettering(look: Look, place: Box, side: float) -> Style | None:
    size = min(_LARGEST_TYPE * side, place.height * 0.72)
    style = Style(look.fonts.bold.for_titles, size / POINT, look.theme.letter_edge or look.theme.title, 1.02)
    room = place.inset(min(size / 2, place.width / 12), place.height / 20)
    return largest_style(look.title, room, style, SMALLEST_POINTS)


def title_sign(art: BoardDrawing, track: Track, look: Look, side: float) -> TitleSign | None:
    """None if there is no title, or if the usual one finds no room on a tiny mat."""
    if not look.title:
        return None
    fitting = [(box, style) for box in _places(art, track, side) if (style := _lettering(look, box, side))]
    if not fitting:
        if look.title == look.words("board.title"):
            return None
        raise no_room_for(look.title, "title")
    place, style = max(
        fitting, key=lambda each: (each[1].size * (_WORTH_MOVING if each[0].top > 0 else 1), each[0].width)
    )
    widest = place.width - 2 * min(style.size / 2, place.width / 12)
    words = max(map(style.width, wrap(look.title, style, widest)))
    width = min(place.width, words + 1.3 * style.size)
    tall = wrapped_height(look.title, style, widest) + 2 * REACH * style.size
    height = min(place.height, max(tall, 0.4 * side))
    left = min(max((track.columns * side - width) / 2, place.left), place.right - width)
    box = Box(left, place.bottom, left + width, place.top).inset(0, (place.height - height) / 2)
    lines = (line for line in centred(look.title, box.inset((width - widest) / 2, 0), style))
    letters = (
        item
        for index, line in enumerate(lines)
        if isinstance(line, Text)
        for item in lettered(line, look, 2 * index)
    )
    plate = Shape(box.polygon(0.14 * side), look.theme.panel, look.edge(look.theme.frame), OUTLINE * side)
    return TitleSign(box, [Group([plate, *letters], "title", layer=True)])
