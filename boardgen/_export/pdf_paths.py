"""Geometry as a PDF's path operators. A whole page at once is several times faster than shape by shape."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._common.units import POINT
from boardgen._drawing.shapes import parts_of_each

#: What follows a point: the first, one in the middle, and the last of a ring or a line. Zeros are left out.
_OPERATORS = np.array([b"m ", b"l ", b"l h\n", b"l \n"]).view(np.uint8).reshape(4, -1)
_MOVE, _LINE, _CLOSE, _END = range(4)


def _two_decimals(values: np.ndarray) -> np.ndarray:
    """A row for each: the letters of `f"{value:.2f} "`, and zeros where it needs fewer."""
    scaled = np.abs(values) * 100
    rounded = np.rint(scaled)
    # Multiplying may have carried these across the half.
    doubtful = ~(np.abs(scaled - rounded) < 0.4999)
    rounded[doubtful] = [int(f"{each:.2f}".replace(".", "")) for each in np.abs(values[doubtful]).tolist()]
    rest = rounded.astype(np.min_scalar_type(int(rounded.max())))
    digits = max(3, len(str(rest.max())))
    letters = np.zeros((digits + 3, len(values)), np.uint8)
    letters[0], letters[-4], letters[-1] = np.signbit(values) * ord("-"), ord("."), ord(" ")
    for place in range(digits):
        higher = rest // 10
        letter = rest - higher * 10 + ord("0")
        letters[-2 - place - (place > 1)] = letter if place < 3 else letter * (rest > 0)
        rest = higher
    return letters.T


def _written(points: np.ndarray, lengths: np.ndarray, owners: np.ndarray, count: int, last: int) -> list[str]:
    """By owner, of `count`: its paths, which have these `lengths` and end with the operator `last`."""
    if not len(points):
        return [""] * count
    ends, operators = lengths.cumsum(), np.full(len(points), _LINE)
    operators[ends - 1], operators[ends - lengths] = last, _MOVE
    numbers = _two_decimals((points / POINT).ravel()).reshape(len(points), -1)
    text = np.hstack((numbers, _OPERATORS[operators])).tobytes().translate(None, b"\0")
    breaks = np.append(0, np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n")) + 1)
    firsts = breaks[np.searchsorted(owners, np.arange(count + 1))].tolist()
    return [text[first:end].decode() for first, end in pairwise(firsts)]


def _closed(polygons: np.ndarray, owners: np.ndarray, count: int) -> list[str]:
    """Holes run against their outlines, so the non-zero rule fills overlapping parts correctly."""
    rings, polygon = shapely.get_rings(polygons, return_index=True)
    is_outline = np.diff(polygon, prepend=-1) > 0
    # A ring's last point repeats its first, and is not written.
    lengths = shapely.get_num_coordinates(rings) - 1
    ring = np.repeat(np.arange(len(rings)), lengths)
    forwards = np.arange(len(ring)) + ring
    ends = (lengths + 1).cumsum() - 1
    backwards = (2 * ends - lengths)[ring] - forwards
    order = np.where((shapely.is_ccw(rings) == is_outline)[ring], forwards, backwards)
    return _written(shapely.get_coordinates(rings)[order], lengths, owners[polygon], count, _CLOSE)


def path_operators(geometries: Sequence[BaseGeometry]) -> list[tuple[str, str]]:
    """For each: its closed paths and its open ones."""
    parts, owners = parts_of_each(geometries)
    sides, count = shapely.get_dimensions(parts), len(geometries)
    lines = parts[sides == 1]
    points, lengths = shapely.get_coordinates(lines), shapely.get_num_coordinates(lines)
    closed = _closed(parts[sides == 2], owners[sides == 2], count)
    return list(zip(closed, _written(points, lengths, owners[sides == 1], count, _END), strict=True))
