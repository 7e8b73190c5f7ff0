"""The centres of the lines that are painted, in squares."""

from functools import lru_cache
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.track import Cell, Track
from boardgen._drawing.shapes import area_of, line
from boardgen._markings.snakes.painting.start_pad import start_pad

#: One side of a cell, by its ends, the lower or left one first.
Edge = tuple[Cell, Cell]


def edges_of(cell: Cell) -> set[Edge]:
    x, y = cell
    return {
        (cell, (x + 1, y)),
        (cell, (x, y + 1)),
        ((x + 1, y), (x + 1, y + 1)),
        ((x, y + 1), (x + 1, y + 1)),
    }


def step_edges(track: Track) -> set[Edge]:
    """Those that a pawn crosses: from the pad to square 1, and from each square to the next."""
    cells = list(track.cells)
    if pad := start_pad(track):
        cells.insert(0, (cells[0][0] + round(pad.out.real), cells[0][1] + round(pad.out.imag)))
    return {edge for first, second in pairwise(cells) for edge in edges_of(first) & edges_of(second)}


def wall_edges(track: Track) -> set[Edge]:
    """All the others, between squares or along the outside, so that the way is walled on both sides."""
    return {edge for cell in track.cells for edge in edges_of(cell)} - step_edges(track)


def _pad_line(track: Track) -> BaseGeometry:
    pad = start_pad(track)
    return line(*((at.real, at.imag) for at in pad.corners)) if pad else shapely.LineString()


@lru_cache(maxsize=16)
def wall_lines(track: Track) -> BaseGeometry:
    return shapely.line_merge(shapely.MultiLineString(sorted(wall_edges(track))))


@lru_cache(maxsize=16)
def step_lines(track: Track) -> BaseGeometry:
    """Of a walled track: every line that is no wall, with the start pad's."""
    pad = start_pad(track)
    round_pad = pad.box.polygon().boundary if pad else shapely.LineString()
    return (shapely.MultiLineString(sorted(step_edges(track))) | round_pad) - wall_lines(track)


@lru_cache(maxsize=16)
def grid_lines(track: Track) -> BaseGeometry:
    across = [line((0, row), (track.columns, row)) for row in range(track.rows + 1)]
    up = [line((column, 0), (column, track.rows)) for column in range(track.columns + 1)]
    return shapely.union_all(across + up) & area_of(track.cells) | _pad_line(track)
