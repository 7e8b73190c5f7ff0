"""Upright rectangles, for dividing up a page."""

from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def inset(self, across: float, up: float | None = None) -> "Box":
        up = across if up is None else up
        return Box(self.left + across, self.bottom + up, self.right - across, self.top - up)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.bottom + dy, self.right + dx, self.top + dy)

    def scaled(self, scale: float) -> "Box":
        return Box(*(edge * scale for edge in self))

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        step = (self.width + gap) / count
        lefts = (self.left + index * step for index in range(count))
        return [Box(left, self.bottom, left + step - gap, self.top) for left in lefts]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        """From the top down."""
        step = (self.height + gap) / count
        tops = (self.top - index * step for index in range(count))
        return [Box(self.left, top - step + gap, self.right, top) for top in tops]

    def polygon(self, corner_radius: float = 0) -> BaseGeometry:
        radius = min(corner_radius, self.width * 0.499, self.height * 0.499)
        return shapely.box(*self.inset(radius)).buffer(radius, 8) if radius > 0 else shapely.box(*self)
