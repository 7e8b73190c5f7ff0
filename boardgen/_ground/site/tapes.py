"""Finding the painting's corners with two tapes."""

import math
from dataclasses import dataclass
from itertools import combinations

import shapely

from boardgen._ground.site.free_ground import turning
from boardgen._ground.site.site import FixedPoint, Site, Spot

#: A gentler bend in a wall is not a point that anyone could find.
_LEAST_BEND = 20
_MOST_CANDIDATES = 40
#: Costs are millimetres of likely error; these stand for trouble.
_THROUGH_WALL, _BOTH_SIDES, _OVER_OBSTACLE, _MOVABLE = 1000, 200, 30, 20


@dataclass(frozen=True)
class Tape:
    """Distances from one fixed point to the setting-out points, in the order of `Fit.corners`.

    `name` is the user's name for the point, or for the obstacle whose corner it is (`on_obstacle`);
    it is empty for a corner of the yard. `clear` is false where a wall or an obstacle is in the way.
    """

    name: str
    at: Spot
    on_obstacle: bool
    distances: tuple[float, ...]
    clear: tuple[bool, ...]


def _corners(outline: shapely.Polygon, least_bend: float = _LEAST_BEND) -> list[Spot]:
    corners, turns = turning(outline)
    return [(float(x), float(y)) for x, y in corners[abs(turns) >= least_bend]]


def _candidates(site: Site, middle: Spot) -> list[tuple[FixedPoint, bool]]:
    if site.fixed_points:
        return [(point, False) for point in site.fixed_points]
    corners = _corners(site.outline)
    walls = [(FixedPoint("", at), False) for at in (corners if corners[2:] else _corners(site.outline, 0))]
    others = [
        (FixedPoint(obstacle.name, at), True)
        for obstacle in site.obstacles
        if not obstacle.radius
        for at in _corners(obstacle.core)
    ]
    return [
        candidate
        for group in (walls, others)
        for candidate in sorted(group, key=lambda item: math.dist(item[0].at, middle))[:_MOST_CANDIDATES]
    ]


def crossing_sines(first: Spot, second: Spot, corners: tuple[Spot, ...]) -> list[float]:
    """How squarely the two tapes meet at each corner. The sign tells the side of the line between them."""
    return [
        math.sin(math.atan2(second[1] - y, second[0] - x) - math.atan2(first[1] - y, first[0] - x))
        for x, y in corners
    ]


def _error(first: Tape, second: Tape, corners: tuple[Spot, ...]) -> float:
    """The worst corner's likely error, when a tape is good to 5 mm and a thousandth of its length."""
    sines = crossing_sines(first.at, second.at, corners)
    worst = max(
        math.hypot(5 + one / 1000, 5 + other / 1000) / max(abs(sine), 1e-6)
        for one, other, sine in zip(first.distances, second.distances, sines, strict=True)
    )
    # Two distances give two points. There is no doubt if all four corners are on one side.
    return worst + _BOTH_SIDES * (min(sines) < 0 < max(sines))


def choose_tapes(site: Site, corners: tuple[Spot, ...]) -> tuple[Tape, Tape]:
    yard = site.outline.buffer(10)
    solid = shapely.union_all([obstacle.shape.buffer(-10) for obstacle in site.obstacles])
    trouble: dict[Tape, float] = {}
    for point, on_obstacle in _candidates(site, shapely.MultiPoint(corners).centroid.coords[0]):
        lines = shapely.linestrings([(point.at, corner) for corner in corners])
        walled, hindered = ~shapely.covers(yard, lines), shapely.intersects(solid, lines)
        distances = tuple(math.dist(point.at, corner) for corner in corners)
        tape = Tape(point.name, point.at, on_obstacle, distances, tuple((~(walled | hindered)).tolist()))
        trouble[tape] = (
            _THROUGH_WALL * walled.sum() + _OVER_OBSTACLE * hindered.sum() + _MOVABLE * on_obstacle
        )
    return min(
        combinations(trouble, 2),
        key=lambda pair: round(trouble[pair[0]] + trouble[pair[1]] + _error(pair[0], pair[1], corners), 3),
    )
