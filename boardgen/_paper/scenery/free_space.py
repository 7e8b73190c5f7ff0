"""Finding room for scenery: circles that touch nothing, spread evenly."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._design.layout.envelope import Discs, gaps
from boardgen._drawing.box import Box

_MOST_POINTS = 9000


@lru_cache(8)
def _room_round_points(
    area: Box, taken: tuple[BaseGeometry, ...], step: float
) -> tuple[np.ndarray, np.ndarray]:
    """The free points, and the room at each. A board's outline outlasts most changes to the board."""
    step = max(step, math.sqrt(max(0, area.width * area.height) / _MOST_POINTS))
    across = np.arange(area.left + step / 2, area.right, step)
    points = (across + 1j * np.arange(area.bottom + step / 2, area.top, step)[:, None]).ravel()
    x, y = points.real, points.imag
    room = np.min([x - area.left, area.right - x, y - area.bottom, area.top - y], axis=0)
    for geometry in taken:
        left, bottom, right, top = geometry.bounds
        near = np.flatnonzero((left <= x) & (x <= right) & (bottom <= y) & (y <= top) & (room > 0))
        shapely.prepare(geometry)
        room[near[shapely.contains_xy(geometry, x[near], y[near])]] = 0
    points, room = points[room > 0], room[room > 0]
    spots = shapely.points(points.real, points.imag)
    for geometry in (each for each in taken if not each.is_empty):
        left, bottom, right, top = geometry.bounds
        x, y = points.real, points.imag
        near = np.max([left - x, x - right, bottom - y, y - top], axis=0) < room
        room[near] = np.minimum(room[near], shapely.distance(spots[near], geometry))
    return points, room


class FreeSpace:
    def __init__(self, area: Box, taken: Sequence[BaseGeometry], step: float) -> None:
        """It is searched at points `step` apart, or further on a very large area."""
        self.middle = area.centre[0]
        self._points, self._room = _room_round_points(area, tuple(taken), step)
        #: From each point to the nearest thing that has been put down.
        self._loneliness = np.full(len(self._points), math.hypot(area.width, area.height))
        # The same on every run, and enough to keep things out of rows.
        self._whim = 1 + 0.25 * np.sin(np.arange(len(self._points)) ** 2 % 1009)

    @contextmanager
    def without(self, boxes: Sequence[Box]) -> Iterator[None]:
        """A context in which these boxes also count as taken."""
        whole = self._room
        if boxes:
            apart = gaps(Discs(self._points, np.zeros(len(whole))), np.array(boxes))
            self._room = np.minimum(whole, apart.min(1))
        yield
        self._room = whole

    def take(self, least: float, most: float, apart: float) -> tuple[complex, float] | None:
        """The middle and radius of a circle, at least `apart` from all the others; None when there is none."""
        radii = np.minimum(np.minimum(self._room, most), self._loneliness - apart)
        if not (radii >= least).any():
            return None
        worth = (radii >= least) * radii**3 * np.minimum(self._loneliness, 8 * most) * self._whim
        best = (worth / worth.max()).round(6).argmax()
        middle, radius = complex(self._points[best]), float(radii[best])
        self._loneliness = np.minimum(self._loneliness, abs(self._points - middle) - radius)
        return middle, radius
