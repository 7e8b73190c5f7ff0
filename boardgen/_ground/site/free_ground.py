"""Where a shape can lie in a yard.

At one angle, the places where a convex piece would touch a convex keep-out form the hull of their corners'
differences. Taking these hulls from the free ground leaves every place that fits, with no grid to fall between.
"""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely import Geometry, Polygon

from boardgen._ground.site.site import Site

_ARC_STEPS = 6
#: GEOS may stretch one step of an arc by half. Chords must still lie outside the true clearance.
_OUTSIDE = 1 / math.cos(1.5 * math.pi / 4 / _ARC_STEPS)
_MOST_CUTS = 120
#: Lets a painting that fits exactly leave a region with some area.
_SLACK = 0.001


def edges(outline: Polygon) -> np.ndarray:
    corners = shapely.get_coordinates(outline.exterior)
    return np.stack([corners[:-1], corners[1:]], axis=1)


def turning(outline: Polygon) -> tuple[np.ndarray, np.ndarray]:
    """The corners, and how many degrees the outline turns at each: less than zero in a notch."""
    sides = edges(shapely.orient_polygons(outline))
    heading = np.degrees(np.arctan2(*(sides[:, 1] - sides[:, 0]).T[::-1]))
    return sides[:, 0], (heading - np.roll(heading, 1) + 180) % 360 - 180


def _grown(core: Geometry, distance: float) -> Geometry:
    """A convex core with at least `distance` round it, and exactly that along its straight sides."""
    if distance <= 0:
        return core
    if core.geom_type == "Point":
        return core.buffer(distance / math.cos(math.pi / 32), quad_segs=8)
    rounded = core.buffer(distance * _OUTSIDE, quad_segs=_ARC_STEPS)
    return rounded & core.buffer(distance, cap_style="square", join_style="mitre")


def _keep_outs(site: Site) -> Iterator[Geometry]:
    for wall in shapely.linestrings(edges(site.outline)):
        yield _grown(wall, site.clearance)
    for obstacle in site.obstacles:
        core = obstacle.core
        convex = core.convex_hull.area - core.area < 1
        for part in [core.convex_hull] if convex else shapely.linestrings(edges(core)):
            yield _grown(part, obstacle.radius + obstacle.clearance)


def _convex_pieces(shape: Polygon) -> Iterator[Geometry]:
    """Level cuts through notches and holes leave convex pieces. Past many cuts, hulls err on the safe side."""
    corners, turns = turning(shape)
    cuts = np.unique([*corners[turns < -1, 1], *shapely.get_coordinates(list(shape.interiors))[:, 1]])
    left, bottom, right, top = shape.bounds
    for low, high in pairwise([bottom, *cuts[:: len(cuts) // _MOST_CUTS + 1], top]):
        band = shape & shapely.box(left, low, right, high) if high > low else Polygon()
        yield from (part.convex_hull for part in shapely.get_parts(band) if part.area)


class Ground:
    """A site, prepared for many trials."""

    def __init__(self, site: Site) -> None:
        self.keep_outs = np.array(list(_keep_outs(site)))
        cores = [obstacle.core for obstacle in site.obstacles]
        self.free = site.outline - shapely.union_all([*self.keep_outs, *cores]).buffer(0)


class HubPlaces:
    """Where a footprint fits, given as the places of its `hub`: the middle of its widest part."""

    def __init__(self, ground: Ground, footprint: Geometry) -> None:
        solid = footprint.simplify(_SLACK / 10)
        parts = shapely.get_parts(solid.buffer(-_SLACK, join_style="mitre"))
        pieces = [piece for part in parts for piece in _convex_pieces(part)]
        pieces += [shapely.shortest_line(*pair) for pair in pairwise(parts)]  # No wall may run between them.
        pieces.sort(key=lambda piece: -piece.area)
        widest = pieces[0].centroid
        hub = widest if solid.contains(widest) else solid.representative_point()
        self.hub = np.array([hub.x, hub.y])
        self._pieces = [shapely.get_coordinates(piece) - self.hub for piece in pieces]

        # Whatever the angle, the circle inside the footprint must fit. That rules out most of a tight yard.
        self._possible = ground.free.buffer(-0.99 * hub.distance(solid.boundary), quad_segs=4)
        reach = max(np.hypot(*piece.T).max() for piece in self._pieces)
        near = ground.keep_outs[shapely.dwithin(ground.keep_outs, self._possible, reach)]
        self._corners, self._owners = shapely.get_coordinates(near, return_index=True)

    def places(self, degrees: float) -> Geometry:
        left = self._possible
        for piece in self._pieces:
            if left.is_empty or not len(self._corners):
                break
            touching = (self._corners[:, None] - piece @ rotation(degrees).T).reshape(-1, 2)
            lines = shapely.linestrings(touching, indices=np.repeat(self._owners, len(piece)))
            hulls = shapely.convex_hull(lines)
            for hull in hulls[shapely.intersects(hulls, left)]:
                left = left - hull
                if left.is_empty:
                    break
        # Rounding can leave slivers between hulls that only just meet.
        return left if left.is_empty else left.buffer(-_SLACK / 10)


def rotation(degrees: float) -> np.ndarray:
    cos, sin = round(math.cos(math.radians(degrees)), 15), round(math.sin(math.radians(degrees)), 15)
    return np.array([[cos, -sin], [sin, cos]])
