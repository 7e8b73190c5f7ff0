"""Where a painter can stand among wet paint.

The ground is a raster, held as the bits of one integer, so that a whole painting is tested in a few shifts. Every
rounding errs on the painter's side.
"""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box

#: In millimetres: the dry patch that a crouching painter needs; and how far one reaches, or steps, from its middle.
FOOTHOLD, REACH = 250.0, 750.0
#: Squares are filled with rollers on long handles.
ROLLER_REACH = 1250.0
_FINEST, _COARSEST = 25.0, 125.0
_MOST_KNOWN = 1000


def _doublings(count: int) -> list[int]:
    """Shifts which, one after another, smear a bit over `count` more."""
    shifts: list[int] = []
    while (done := sum(shifts)) < count:
        shifts.append(min(done + 1, count - done))
    return shifts


class _Spread:
    """Grows cells by an octagon that lies within a circle of `radius` cells."""

    def __init__(self, radius: int, row: int) -> None:
        slant = round(radius * 0.26)
        straight = max(far for far in range(radius + 1) if math.hypot(far + 2 * slant, far) <= radius - 0.7)
        spans = ((1, straight), (row, straight), (row + 1, slant), (row - 1, slant))
        self._shifts = [shift * way for way, far in spans for shift in _doublings(2 * far)]
        self._back = sum(way * far for way, far in spans)

    def __call__(self, cells: int) -> int:
        for shift in self._shifts:
            cells |= cells << shift
        return cells >> self._back


class Footing:
    def __init__(self, extent: Box, side: float) -> None:
        self._pitch = pitch = min(max(side / 8, _FINEST), _COARSEST)
        foot, reach = math.ceil(FOOTHOLD / pitch - 1e-9), int(ROLLER_REACH / pitch)
        # A way round the painting; and beside it a gutter, so that a shift never spills into the next row.
        way = extent.inset(-(foot + 1) * pitch)
        self._left, self._bottom = (math.floor(edge / pitch) for edge in way[:2])
        columns, rows = math.ceil(way.right / pitch) - self._left, math.ceil(way.top / pitch) - self._bottom
        self._row = row = columns + reach + foot
        self._ground = sum(((1 << columns) - 1) << row * each for each in range(rows))
        self._middle = (foot // 2) * (row + 1)
        self._foot = [shift * way for way in (1, row) for shift in _doublings(foot - 1)]
        self._arm, self._roller = _Spread(int(REACH / pitch), row), _Spread(reach, row)
        self._outside = self._footholds(self.cells(extent.polygon()))
        self._known: dict[int, tuple[int, int]] = {}

    def cells(self, shape: BaseGeometry) -> int:
        """All that it touches."""
        pitch, (left, bottom, right, top) = self._pitch, (edge / self._pitch for edge in shape.bounds)
        x, y = np.meshgrid(np.arange(left // 1, right), np.arange(bottom // 1, top))
        boxes = shapely.box(
            (x + 1e-6) * pitch, (y + 1e-6) * pitch, (x + 1 - 1e-6) * pitch, (y + 1 - 1e-6) * pitch
        )
        shapely.prepare(shape)
        touched = np.zeros((len(x), self._row), bool)
        touched[:, : x.shape[1]] = shapely.intersects(shape, boxes)
        bits = int.from_bytes(np.packbits(touched, bitorder="little").tobytes(), "little")
        return bits << (math.floor(bottom) - self._bottom) * self._row + math.floor(left) - self._left

    def _footholds(self, wet: int) -> int:
        corners = self._ground & ~wet
        for shift in self._foot:
            corners &= corners >> shift
        return corners << self._middle

    def within_reach(self, wet: int, by_roller: bool = False) -> int:
        """Of the footholds from which a painter can step, dry-shod, off the painting."""
        if wet not in self._known:
            footholds, reached = self._footholds(wet), self._outside
            while (further := (near := self._arm(reached)) & footholds) != reached:
                reached = further
            if len(self._known) > _MOST_KNOWN:
                self._known.clear()
            self._known[wet] = near, self._roller(reached)
        return self._known[wet][by_roller]
