"""A yard as surveyed, in millimetres with y up."""

from dataclasses import dataclass

from shapely import Point, Polygon

Spot = tuple[float, float]


@dataclass(frozen=True)
class Obstacle:
    """Either an outline, or a centre with a radius."""

    name: str
    core: Polygon | Point
    radius: float
    clearance: float

    @property
    def shape(self) -> Polygon:
        return self.core.buffer(self.radius) if self.radius else self.core


@dataclass(frozen=True)
class FixedPoint:
    """Somewhere to hook a tape. An unnamed one is a corner of the yard."""

    name: str
    at: Spot


@dataclass(frozen=True)
class Site:
    """`source` and `option` say where it came from, for errors. `name` is the user's, and may be empty."""

    outline: Polygon
    clearance: float
    obstacles: tuple[Obstacle, ...] = ()
    fixed_points: tuple[FixedPoint, ...] = ()
    name: str = ""
    source: str = ""
    option: str = "site"
