"""A lesson's track as one winding band, with a wall wherever the way does not lead on."""

from collections.abc import Mapping

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.track import Track
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.shapes import area_of, placed
from boardgen._paper.board.road import wall_colour
from boardgen._paper.board.track_style import SQUARE_LINE, TrackStyle
from boardgen._themes.look import Look

#: Walls are heavier where the way is not simply to and fro.
_ROW_WALL, _WALL = 0.07, 0.115
_KERB, _BEND = 0.04, 0.18
#: Squares are this much paler than the theme's, so that those of a jump stand out.
_PALER = 0.6


def _walls(track: Track) -> BaseGeometry:
    return shapely.MultiLineString(list(track.walls())).buffer(
        (_ROW_WALL if track.is_plain else _WALL) / 2, 4
    )


def _colour(track: Track, style: TrackStyle, square: int, look: Look) -> str:
    theme = look.theme
    if square == track.squares:
        return theme.finish
    return mix(theme.squares[style.band(square) % len(theme.squares)], WHITE, _PALER)


def ribbon(track: Track, style: TrackStyle, look: Look, colours: Mapping[int, str]) -> list[Item]:
    """Each straight has a colour of its own. `colours` replaces it for some squares."""
    area, wall, cell = area_of(track.cells), wall_colour(look), Box(0, 0, 1, 1).polygon()
    surface = (area - _walls(track)).buffer(-_BEND, join_style="mitre").buffer(_BEND, 6)
    squares: list[Item] = [
        Shape(
            placed(cell, *track.cell(square)),
            colours.get(square) or _colour(track, style, square, look),
            mix(wall, WHITE, 0.5),
            SQUARE_LINE,
            id=f"square-{square}",
        )
        for square in track.numbers
    ]
    kerb = area.buffer(-_BEND, join_style="mitre").buffer(_BEND + _KERB, 6)
    return [Shape(kerb, wall, id="kerb"), Group(squares, clip=surface)]
