"""Smooth outlines round the set pixels of a mask."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._drawing.shapes import polygons

#: Of one colour: its outlines, and their whole length in pixels.
MOST_OUTLINES, _MOST_STEPS = 400, 200_000
#: In pixels. Outlines stray this far at most, and those of fewer steps are dust from rounding.
_TOLERANCE, _LEAST_STEPS = 0.45, 9
_WEIGHTS = (1, 3, 4, 4, 4, 3, 1)
_MARGIN = len(_WEIGHTS) // 2 + 1


def too_busy() -> BoardgenError:
    return BoardgenError(Message("own_picture.too_busy", most=MOST_OUTLINES))


def _blurred(flat: np.ndarray, spots: np.ndarray, row: int) -> np.ndarray:
    taps = list(enumerate(_WEIGHTS, 1 - _MARGIN))
    total = np.zeros(len(spots))
    for down, first in taps:
        for across, second in taps:
            total += first * second * flat[spots + down * row + across]
    return total / sum(_WEIGHTS) ** 2


def _rings(mask: np.ndarray) -> list[np.ndarray]:
    """Each point lies between a set pixel and a clear one, so no two rings can cross."""
    padded = np.pad(mask, _MARGIN)
    flat, row = padded.ravel(), padded.shape[1]
    steps = np.array((1, row, -1, -row))
    # A crossing is a set pixel and the way to a clear neighbour.
    crossings = np.sort(
        np.concatenate(
            [4 * np.flatnonzero(flat > np.roll(flat, -step)) + way for way, step in enumerate(steps)]
        )
    )
    if len(crossings) > _MOST_STEPS:
        raise too_busy()
    inside, way = np.divmod(crossings, 4)
    outside, along = inside + steps[way], steps[(way + 1) % 4]
    following = np.where(
        flat[outside + along],
        4 * (outside + along) + (way - 1) % 4,
        np.where(flat[inside + along], 4 * (inside + along) + way, 4 * inside + (way + 1) % 4),
    )
    high, low = _blurred(flat, inside, row), _blurred(flat, outside, row)
    share = np.where(high - low > 0.05, (high - 0.5) / np.maximum(high - low, 0.05), 0.5).clip(0.05, 0.95)
    start, end = (np.column_stack((each % row, each // row)) for each in (inside, outside))
    points = start + (end - start) * share[:, None] + 0.5 - _MARGIN
    points[:, 1] = len(mask) - points[:, 1]
    successors, rings = np.searchsorted(crossings, following).tolist(), []
    for at in range(len(successors)):
        ring = []
        while successors[at] >= 0:
            ring.append(at)
            successors[at], at = -1, successors[at]
        if len(ring) >= _LEAST_STEPS:
            rings.append(points[ring])
    return rings


def traced(mask: np.ndarray) -> list[BaseGeometry]:
    """Its separate pieces, in pixels from the bottom left corner."""
    rings = _rings(mask)
    if len(rings) > MOST_OUTLINES:
        raise too_busy()
    lines = shapely.MultiLineString([np.vstack((ring, ring[:1])) for ring in rings])
    return polygons(shapely.make_valid(shapely.build_area(lines.simplify(_TOLERANCE)))) if rings else []
