"""Rectangles of the lattice that hold no blocked cell, so that their sides and diagonals can be measured."""

from collections.abc import Iterator
from functools import lru_cache

from boardgen._board.track import Cell, Track

#: Lattice points, anticlockwise from the bottom left.
Corners = tuple[Cell, Cell, Cell, Cell]
_MOST_CHECKS = 6


def _free_rectangles(track: Track) -> Iterator[Corners]:
    """Every one that can grow neither sideways nor down."""
    depths = [0] * track.columns
    for top in range(1, track.rows + 1):
        depths = [0 if (column, top - 1) in track.blocked else deep + 1 for column, deep in enumerate(depths)]
        rising: list[tuple[int, int]] = []
        for right, depth in enumerate([*depths, 0]):
            left = right
            while rising and rising[-1][1] > depth:
                left, deep = rising.pop()
                yield (left, top - deep), (right, top - deep), (right, top), (left, top)
            if depth and not (rising and rising[-1][1] == depth):
                rising.append((left, depth))


def _area(corners: Corners) -> int:
    (left, bottom), _, (right, top), _ = corners
    return (right - left) * (top - bottom)


def _held(corners: Corners, cells: set[Cell]) -> set[Cell]:
    (left, bottom), _, (right, top), _ = corners
    return {(column, row) for column, row in cells if left <= column < right and bottom <= row < top}


@lru_cache(maxsize=16)
def _largest_first(track: Track) -> list[Corners]:
    return sorted(_free_rectangles(track), key=lambda each: (-_area(each), each[2][1], each[0]))


@lru_cache(maxsize=16)
def setting_out_corners(track: Track) -> Corners:
    """A, B, C and D: the largest free rectangle that holds a square. With no blocked cell, it holds them all."""
    cells = set(track.cells)
    return next(each for each in _largest_first(track) if _held(each, cells))


def check_rectangles(track: Track) -> list[Corners]:
    """A few more, which hold as many as they can of the squares outside A, B, C and D."""
    cells, found = set(track.cells), list[Corners]()
    cells -= _held(setting_out_corners(track), cells)
    while cells and len(found) < _MOST_CHECKS:
        found.append(max(_largest_first(track), key=lambda each: len(_held(each, cells))))
        cells -= _held(found[-1], cells)
    return found
