"""The room that a jump takes, as a row of overlapping discs. A drawing leaves them only where there is room."""

import math
from typing import NamedTuple

import numpy as np

from boardgen._board.lines import LadderLine, Line, direction
from boardgen._board.proportions import HEAD_RADIUS, LADDER_WIDTH, SNAKE_HALF_WIDTH, TONGUE_REACH

_SPACING = 0.07
#: Discs that start this far inside a ladder's ends still cover the rails' tips.
_LADDER_INSET = 0.05
_TIP_RADIUS, _TIP_LENGTH = 0.045, 0.3
_TONGUE_RADIUS = 0.08


class Discs(NamedTuple):
    centres: np.ndarray
    radii: np.ndarray


def _evenly(first: float, last: float) -> np.ndarray:
    count = math.ceil((last - first) / _SPACING)
    return first + np.arange(count + 1) * ((last - first) / count)


def snake_radii(from_tip: np.ndarray) -> np.ndarray:
    return np.interp(from_tip, (0, _TIP_LENGTH), (_TIP_RADIUS, SNAKE_HALF_WIDTH))


def envelope(line: Line) -> Discs:
    if isinstance(line, LadderLine):
        centres, _ = line.at(_evenly(_LADDER_INSET, line.length - _LADDER_INSET))
        return Discs(centres, np.full(len(centres), math.hypot(LADDER_WIDTH / 2, _LADDER_INSET)))
    along = _evenly(0, line.length)
    radii = snake_radii(line.length - along)
    radii[0] = HEAD_RADIUS
    tongue = line.start - direction(line.heading) * np.array((HEAD_RADIUS + 0.02, TONGUE_REACH - 0.05))
    return Discs(np.append(line.at(along)[0], tongue), np.append(radii, (_TONGUE_RADIUS,) * 2))


def gaps(discs: Discs, boxes: np.ndarray) -> np.ndarray:
    """By disc and box: the gap between them, negative if they overlap. A box is left, bottom, right, top."""
    x, y = discs.centres.real[:, None], discs.centres.imag[:, None]
    across = np.maximum(np.maximum(boxes[:, 0] - x, x - boxes[:, 2]), 0)
    up = np.maximum(np.maximum(boxes[:, 1] - y, y - boxes[:, 3]), 0)
    return np.sqrt(across * across + up * up) - discs.radii[:, None]
