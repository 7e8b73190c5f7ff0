"""Where one painting may lie: on free ground, and as the site file asks."""

import cmath
import math
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry, Point, Polygon
from shapely.affinity import affine_transform

from boardgen._ground.painting.layout import GroundLayout
from boardgen._ground.pose import heading
from boardgen._ground.site.free_ground import Ground, HubPlaces, rotation
from boardgen._ground.site.site import Placing, Site

#: In shapely's order: x' = a x + b y + dx, y' = c x + d y + dy.
Transform = tuple[float, float, float, float, float, float]

#: Millimetres by which a fixed place may pass a clearance: its figures are rounded.
ROUNDING = 0.1
_FAR = 1e8


def allows(placing: Placing, degrees: float, out: complex = -1j) -> bool:
    """Whether a painting may be turned so. Its start looks along `out` when it is not turned."""
    if placing.start_way is not None:
        return abs(cmath.phase(out * heading(degrees) / placing.start_way)) <= math.pi / 4 + 1e-9
    return placing.has_start or placing.turn is None or abs(heading(degrees) - heading(placing.turn)) < 1e-6


class LayoutRoom:
    """The room that a site has for one layout. A spot is where its reference point, the `hub`, lies in the site."""

    def __init__(self, site: Site, ground: Ground, layout: GroundLayout) -> None:
        self.site, self.layout, self._ground = site, layout, ground

    @cached_property
    def _free(self) -> HubPlaces:
        return HubPlaces(self._ground, self.layout.footprint)

    @cached_property
    def hub(self) -> np.ndarray:
        if self.site.placing.at is None:
            return self._free.hub
        if self.site.placing.by_corner:
            return np.array([self.layout.corners[0].real, self.layout.corners[0].imag])
        return np.array([self.layout.width, self.layout.height]) / 2

    def transform(self, degrees: float, spot: np.ndarray) -> Transform:
        turn = rotation(degrees)
        a, b, c, d, dx, dy = (float(value) + 0.0 for value in (*turn.flat, *(spot - turn @ self.hub)))
        return a, b, c, d, dx, dy

    def laid(self, degrees: float, spot: np.ndarray) -> Geometry:
        return affine_transform(self.layout.footprint, self.transform(degrees, spot))

    def is_clear(self, degrees: float, spot: np.ndarray) -> bool:
        site, paint = self.site, self.laid(degrees, spot).buffer(-ROUNDING, join_style="mitre")
        return (
            site.outline.contains(paint)
            and paint.distance(site.outline.exterior) >= site.clearance
            and not any(
                shapely.dwithin(paint, each.core, each.radius + each.clearance) for each in site.obstacles
            )
        )

    def facing(self, degrees: float, spots: Geometry) -> Geometry:
        """Those of `spots` where the start is on the side that the site file asks for."""
        placing, out = self.site.placing, self.layout.start.out
        if not allows(placing, degrees, out):
            return Polygon()
        if placing.start_point is None or spots.is_empty:
            return spots
        # The ground before the start's side widens at 45 degrees, so the four sides share all that is round them.
        half = complex(self.layout.width, self.layout.height) / 2
        deep, wide = abs((half / out).real), abs((half / out).imag)
        before = [
            complex(deep + far, hand * (wide + far)) for far, hand in ((0, 1), (_FAR, 1), (_FAR, -1), (0, -1))
        ]
        target, hub = complex(*placing.start_point), complex(*self.hub)
        corners = [target - (half + out * each - hub) * heading(degrees) for each in before]
        return spots & Polygon([(each.real, each.imag) for each in corners]).buffer(
            ROUNDING, join_style="mitre"
        )

    def free_spots(self, degrees: float) -> Geometry:
        """Every spot that keeps the clearances, whatever the site file asks."""
        shift = rotation(degrees) @ (self.hub - self._free.hub)
        return shapely.transform(self._free.places(degrees), lambda spots: spots + shift)

    def spots(self, degrees: float) -> Geometry:
        placing = self.site.placing
        if not allows(placing, degrees, self.layout.start.out):
            return Polygon()
        if placing.at is None:
            return self.facing(degrees, self._free.places(degrees))
        spot = self.facing(degrees, Point(placing.at))
        return spot if spot.is_empty or self.is_clear(degrees, np.array(placing.at)) else Polygon()
