"""The place where pawns wait. It lies outside the track's rectangle, where no jump comes."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.board import GameBoard
from boardgen._board.track import DOWN, LEFT, RIGHT, UP, Cell, Track, beside
from boardgen._common.units import POINT
from boardgen._documents.captions import least_points
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.shapes import arrow_head, together
from boardgen._drawing.text.fitting import SMALLEST_SIZE
from boardgen._drawing.text.typeset import Style, label
from boardgen._paper.board.pawn_places import GAP, PawnPlaces
from boardgen._paper.scenery.scene import figure
from boardgen._themes.look import Look

OUTLINE, LETTERS = 0.022, 0.3
#: The gap between the track's rectangle and the place.
_NEAR = 0.13
#: Its depth is this share of the board's width, since a pawn is the same size however many squares there are.
_DEPTH_SHARE, _LEAST_DEPTH, _MOST_DEPTH = 0.087, 0.56, 1.5
#: Beside the track, it is wide enough for its word.
_LEAST_WIDTH = 1.2
SHORTEST, _LONGEST = 2.4, 9.0
_PADDING, _WAY = 0.06, 0.5
#: The length of the theme's picture, in depths of the place.
_PICTURE = 1.2
_SIDES = (DOWN, UP, LEFT, RIGHT)


@dataclass(frozen=True)
class StartPlace:
    box: Box
    #: The side of the track that it lies on.
    side: Cell
    #: The cells from the place to square 1, over open ground. Empty if square 1 is enclosed.
    way: tuple[Cell, ...]


def _way_in(track: Track) -> tuple[Cell, ...]:
    """The shortest path to square 1 from a cell outside the track's rectangle."""
    reached = [track.cell(1)]
    leads_to: dict[Cell, Cell | None] = {reached[0]: None}
    for cell in reached:
        for column, row in (beside(cell, step) for step in _SIDES):
            if not (0 <= column < track.columns and 0 <= row < track.rows):
                way = [(column, row), cell]
                while onward := leads_to[way[-1]]:
                    way.append(onward)
                return tuple(way)
            if (column, row) in track.open_ground and (column, row) not in leads_to:
                leads_to[column, row] = cell
                reached.append((column, row))
    return ()


def stretch(middle: float, length: float, room: float) -> tuple[float, float]:
    """About `middle`, but between 0 and `room`; what is too long for that sticks out at both ends."""
    low = min(max(middle - length / 2, 0), room - length) if length < room else (room - length) / 2
    return low, low + length


@lru_cache(maxsize=16)
def start_place(track: Track) -> StartPlace:
    way = _way_in(track)
    (column, row), inside = way[:2] or ((track.cell(1)[0], -1), (track.cell(1)[0], 0))
    side = column - inside[0], row - inside[1]
    depth = min(max(_DEPTH_SHARE * min(track.columns, 2 * track.rows), _LEAST_DEPTH), _MOST_DEPTH)
    far = _NEAR + (depth if side in (DOWN, UP) else max(depth, _LEAST_WIDTH))
    if side in (DOWN, UP):
        length = min(max(track.columns * 0.55, SHORTEST), _LONGEST)
        left, right = stretch(column + 0.5, length, track.columns)
        bottom, top = (-far, -_NEAR) if side == DOWN else (track.rows + _NEAR, track.rows + far)
    else:
        bottom, top = stretch(row + 0.5, min(max(track.rows / 3, SHORTEST), _LONGEST), track.rows)
        left, right = (-far, -_NEAR) if side == LEFT else (track.columns + _NEAR, track.columns + far)
    return StartPlace(Box(left, bottom, right, top), side, way)


def _grown(place: StartPlace, track: Track, length: float, depth: float) -> Box:
    """The waiting place, made at least so long and so deep. It grows away from the track."""
    box = place.box
    if place.side in (LEFT, RIGHT):
        bottom, top = stretch(box.centre[1], max(length, box.height), track.rows)
        more = max(0, depth - box.width)
        return Box(
            box.left - more * (place.side == LEFT), bottom, box.right + more * (place.side == RIGHT), top
        )
    left, right = stretch(box.centre[0], max(length, box.width), track.columns)
    more = max(0, depth - box.height)
    return Box(left, box.bottom - more * (place.side == DOWN), right, box.top + more * (place.side == UP))


def _way(place: StartPlace) -> tuple[BaseGeometry, BaseGeometry]:
    """The path up to the edge of square 1, and the arrows on it."""
    centres = np.array([complex(*cell) + 0.5 + 0.5j for cell in place.way])
    steps, edges = np.diff(centres), (centres[:-1] + centres[1:]) / 2
    points = np.array([edges[0] - 0.3 * steps[0], *centres[1:-1], edges[-1] + 0.01 * steps[-1]])
    path = shapely.linestrings(points.real, points.imag).buffer(_WAY / 2, 6, cap_style="flat")
    tips = edges - 0.035 * steps
    arrows = (
        arrow_head(tip.real, tip.imag, angle, 0.15, 0.26)
        for tip, angle in zip(tips, np.angle(steps, deg=True), strict=True)
    )
    return path, together(arrows)


@dataclass(frozen=True)
class _Layout:
    """Along the place lie its word, the pawns and the picture."""

    box: Box
    style: Style
    #: The size of the tile that names square 1, where no path leads to it.
    sign: float
    word_length: float
    picture_length: float
    #: The pawns stand in so many lines, side by side.
    lines: int


def _layout(places: PawnPlaces, least_depth: float) -> _Layout:
    """It grows along the track for more pawns, then gives up the theme's picture, and only then gets deeper."""
    track, look = places.board.track, places.look
    place, word = start_place(track), look.words("board.start")
    is_upright, inside = place.side in (LEFT, RIGHT), place.box.inset(_PADDING)
    style = look.bold(LETTERS / POINT).within(word, inside.width if is_upright else inside.width * 0.3)
    # Squares smaller than the smallest readable letters make only a picture of a board.
    if places.side > SMALLEST_SIZE:
        style = style.at(max(style.points, least_points(look) / places.side))
    sign = 0 if place.way else max(0.42, style.size)
    across, up = style.width(word) + 2 * _PADDING + 2 * sign, style.size + _PADDING
    word_length, word_depth = (up, across) if is_upright else (across, style.size)
    along, deep = (each + GAP for each in places.least_size[:: -1 if is_upright else 1])
    room = max(track.rows if is_upright else track.columns, SHORTEST) - 2 * _PADDING - word_length + GAP
    picture = _PICTURE * min(inside.width, inside.height) * ("start" in look.theme.pictures)
    is_own = "start" in look.theme.own_pictures
    lines = math.ceil(places.count / max(1, int((room - picture * is_own) / along)))
    pawns = math.ceil(places.count / lines) * along
    picture *= is_own or pawns + picture <= room
    length = word_length + pawns - GAP + picture + 2 * _PADDING
    depth = max(max(word_depth, lines * deep - GAP) + 2 * _PADDING, least_depth)
    return _Layout(_grown(place, track, length, depth), style, sign, word_length, picture, lines)


def waiting_box(board: GameBoard, look: Look, side: float, least_depth: float = 0) -> Box:
    """The place as it is drawn with squares of `side` millimetres, with room for every pawn."""
    return _layout(PawnPlaces(board, look, side), least_depth).box


def _parts(place: StartPlace, layout: _Layout) -> tuple[Box, Box, Box]:
    """The boxes of the word, the pawns and the picture. The word takes the end that is nearer square 1."""
    inside, word, picture = layout.box.inset(_PADDING), layout.word_length, layout.picture_length
    if place.side in (LEFT, RIGHT):
        pawns = inside._replace(bottom=inside.bottom + picture, top=inside.top - word)
        return inside._replace(bottom=pawns.top), pawns, inside._replace(top=pawns.bottom - GAP)
    if place.way and place.way[0][0] + 0.5 > layout.box.centre[0] + 0.01:
        pawns = inside._replace(left=inside.left + picture, right=inside.right - word)
        return inside._replace(left=pawns.right), pawns, inside._replace(right=pawns.left - GAP)
    pawns = inside._replace(left=inside.left + word, right=inside.right - picture)
    words = inside._replace(right=pawns.left - 2 * layout.sign)
    return words, pawns, inside._replace(left=pawns.right + GAP)


def waiting_place(board: GameBoard, look: Look, side: float, least_depth: float) -> list[Item]:
    """The place where pawns wait. If no path can lead from it to square 1, it names that square."""
    place, colour, places = start_place(board.track), look.theme.start, PawnPlaces(board, look, side)
    layout = _layout(places, least_depth)
    words, pawns, picture = _parts(place, layout)
    area, (x, y), style, sign = layout.box.polygon(0.2), words.centre, layout.style, layout.sign
    signs: list[Item] = []
    if place.way:
        path, arrows = _way(place)
        area |= path
    else:
        arrows = arrow_head(words.right + 0.5 * sign, y, 0, 0.45 * sign, 0.7 * sign)
        tile = Box(0, -sign / 2, sign, sign / 2).moved(words.right + 0.7 * sign, y)
        signs = [
            Shape(tile.polygon(0.06), colour, look.theme.ink, OUTLINE),
            label("1", *tile.centre, style.at(max(style.size, LETTERS) / POINT), "centre", middle=True),
        ]
    if layout.picture_length:
        signs.append(Group(figure(look, "start", picture), "start-picture"))
    rows = math.ceil(places.count / layout.lines) if place.side in (LEFT, RIGHT) else layout.lines
    return [
        Shape(area, colour, look.edge(colour), OUTLINE, id="start"),
        *places.draw(pawns, rows),
        Shape(arrows, look.theme.ink, id="way-in"),
        label(look.words("board.start"), x, y, style, "centre", middle=True),
        *signs,
    ]
