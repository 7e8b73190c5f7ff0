"""The place where pawns wait. It lies outside the track's rectangle, where no jump comes."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.track import DOWN, LEFT, RIGHT, UP, Cell, Track, beside
from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.shapes import arrow_head, ellipse, together
from boardgen._drawing.text.typeset import label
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
_PADDING, _WAY = 0.08, 0.5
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


def _grown(place: StartPlace, track: Track, width: float, height: float) -> Box:
    """The waiting place, enlarged to at least the given size."""
    box = place.box
    if place.side in (LEFT, RIGHT):
        more = max(0, width - box.width)
        return (
            box._replace(left=box.left - more) if place.side == LEFT else box._replace(right=box.right + more)
        )
    left, right = stretch(box.centre[0], max(width, box.width), track.columns)
    more = max(0, height - box.height)
    return Box(left, box.bottom - more * (place.side == DOWN), right, box.top + more * (place.side == UP))


def _spots(box: Box) -> BaseGeometry:
    """Rings for pawns to stand on, as many as fit."""
    short, long = sorted((box.width, box.height))
    radius = min(short / 2, 0.55)
    count = int(long / (2 * radius + 0.04)) if radius > 0.15 else 0
    if count == 1:
        radius, count = min(radius, long / 4 - 0.02), 2
    cells = (box.columns(count) if box.width > box.height else box.rows(count)) if count else []
    return together(ellipse(*cell.centre, radius) for cell in cells)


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


def _with_picture(spots: Box, words: Box, look: Look) -> tuple[Box, list[Item]]:
    """The theme's picture takes the end furthest from the word, if that leaves the pawns a place."""
    if spots.height > spots.width:
        length = min(spots.width, spots.height * 0.45)
        own, rest = spots._replace(top=spots.bottom + length), spots._replace(bottom=spots.bottom + length)
    else:
        length = min((spots.height + _PADDING) * 1.35, spots.width * 0.45)
        own, rest = spots._replace(left=spots.right - length), spots._replace(right=spots.right - length)
        if words.left > spots.left:
            own, rest = spots._replace(right=spots.left + length), spots._replace(left=spots.left + length)
    if length <= 0 or not (picture := figure(look, "start", own.inset(0, -_PADDING / 2))):
        return spots, []
    return rest, [Group(picture, "start-picture")]


def waiting_place(track: Track, look: Look, least_letters: float, least_depth: float) -> list[Item]:
    """The place where pawns wait. If no path can lead from it to square 1, it names that square."""
    place, colour = start_place(track), look.theme.start
    word, is_upright = look.words("board.start"), place.side in (LEFT, RIGHT)
    inside = place.box.inset(_PADDING)
    style = look.bold(LETTERS / POINT).within(word, inside.width if is_upright else inside.width * 0.45)
    style = style.at(max(style.points, least_letters / POINT))
    size = style.points * POINT
    width, sign = style.width(word) + 3 * _PADDING, 0 if place.way else max(0.42, size)
    least_width = max(width + 2 * sign + _PADDING, least_depth * is_upright)
    box = _grown(place, track, least_width, max(size + _PADDING, least_depth))
    inside = box.inset(_PADDING)
    if is_upright:
        words = inside._replace(bottom=inside.top - size - _PADDING)
        spots = inside._replace(top=words.bottom)
    elif place.way and place.way[0][0] + 0.5 > box.centre[0] + 0.01:
        words = inside._replace(left=inside.right - width + _PADDING)
        spots = inside._replace(right=words.left - _PADDING / 2)
    else:
        words = inside._replace(right=inside.left + width - _PADDING)
        spots = inside._replace(left=words.right + 2 * sign + _PADDING / 2)
    edge, area, (x, y) = look.edge(colour), box.polygon(0.2), words.centre
    spots, picture = _with_picture(spots, words, look)
    signs: list[Item] = []
    if place.way:
        path, arrows = _way(place)
        area |= path
    else:
        arrows = arrow_head(words.right + 0.6 * sign, y, 0, 0.45 * sign, 0.7 * sign)
        tile = Box(0, -sign / 2, sign, sign / 2).moved(words.right + 0.8 * sign, y)
        signs = [
            Shape(tile.polygon(0.06), colour, look.theme.ink, OUTLINE),
            label("1", *tile.centre, style.at(max(size, LETTERS) / POINT), "centre", middle=True),
        ]
    return [
        Shape(area, colour, edge, OUTLINE, id="start"),
        Shape(_spots(spots), mix(colour, WHITE, 0.6), mix(edge, colour, 0.45), 0.014),
        Shape(arrows, look.theme.ink, id="way-in"),
        label(word, x, y, style, "centre", middle=True),
        *signs,
        *picture,
    ]
