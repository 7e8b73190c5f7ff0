"""Choosing the angle, the spot and the size."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from copy import copy
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from boardgen._yard.site.free_ground import FreeGround, Ground, edges, rotation
from boardgen._yard.site.site import Site

#: The painting's ground for a square's side: the grid from (0, 0) with y up, its outer lines and start pad.
Footprint = Callable[[float], Geometry]
#: In shapely's order: x' = a x + b y + dx, y' = c x + d y + dy.
Transform = tuple[float, float, float, float, float, float]

SIDE_STEP, FINE_STEP = 10, 5
_MOST_WALL_SLANTS = 8
_SWEEP_DEGREES = 3
#: More room than this is no reason to turn the board round.
_AMPLE = 1000.0


def _wall_slants(site: Site) -> list[float]:
    """The walls' directions, within 45 degrees of level, those with most wall first."""
    lengths: dict[float, float] = defaultdict(float)
    for start, end in edges(site.outline):
        x, y = end - start
        lengths[round((math.degrees(math.atan2(y, x)) + 45) % 90 - 45, 4)] += math.hypot(x, y)
    return sorted(lengths, key=lambda slant: (-round(lengths[slant]), abs(slant)))[:_MOST_WALL_SLANTS]


def _turns(slant: float) -> list[float]:
    return [slant, slant - 90, slant + 90, slant + 180]


def _roomiest(places: Geometry) -> tuple[float, np.ndarray]:
    """How far the painting could move from its best spot, and that spot."""
    circle = shapely.maximum_inscribed_circle(places, max(1.0, places.length / 2000))
    # In a long yard the best spots form a ridge. Take its middle.
    ridge = places.buffer(-0.95 * circle.length)
    if ridge.is_empty:
        return circle.length, shapely.get_coordinates(circle)[0]
    ridge = max(shapely.get_parts(ridge), key=lambda part: round(part.area))
    return circle.length, shapely.get_coordinates(shapely.shortest_line(ridge, ridge.centroid))[0]


class SiteSearch:
    """Every question tries the same angles, so a size found to fit is placed when asked for."""

    def __init__(self, site: Site) -> None:
        self.ground = Ground(site)
        self.wall_slants = _wall_slants(site)
        main = self.wall_slants[0]
        swept = [main + off for off in sorted(range(-42, 46, _SWEEP_DEGREES), key=abs)]
        self._slants = list(dict.fromkeys([*self.wall_slants, *swept]))
        #: The few that a track round obstacles is sought at.
        self.lattice_slants = list(
            dict.fromkeys([*self.wall_slants[:3], *(main + off for off in (45, 15, -15, 30, -30))])
        )

    @cached_property
    def _spans(self) -> tuple[float, float]:
        """No free circle is wider than the first, and no free line longer than the second."""
        free = self.ground.free
        if free.is_empty:
            return 0.0, 0.0
        return 2 * shapely.maximum_inscribed_circle(
            free, 10
        ).length + 20, 2 * shapely.minimum_bounding_radius(free)

    def side_bound(self, columns: int, rows: int) -> float:
        """No larger squares can fit, if the whole rectangle is to be free."""
        widest, longest = self._spans
        by_area = math.sqrt(self.ground.free.area / (columns * rows))
        return min(widest / min(columns, rows), longest / math.hypot(columns, rows), by_area)

    def narrowed(self) -> "SiteSearch":
        """The same search at `lattice_slants` alone, for asking about many tracks."""
        narrow = copy(self)
        narrow._slants = self.lattice_slants
        return narrow

    def fits_at(self, footprint: Geometry, slant: float) -> bool:
        room = FreeGround(self.ground, footprint)
        return any(not room.places(angle).is_empty for angle in _turns(slant))

    def place(self, footprint: Geometry) -> Transform | None:
        room = FreeGround(self.ground, footprint)
        for slant in self._slants:
            regions = [(angle, room.places(angle)) for angle in _turns(slant)]
            found = [(angle, places, *_roomiest(places)) for angle, places in regions if not places.is_empty]
            if not found:
                continue
            enough = min(_AMPLE, 0.8 * max(spare for _, _, spare, _ in found))
            angle, places, _, spot = next(choice for choice in found if choice[2] >= enough)
            turn = rotation(angle)
            origin = spot - turn @ room.hub
            if shapely.contains_xy(places, *(spot + origin.round(-1) - origin)):
                origin = origin.round(-1)  # Whole centimetres are kinder to a tape.
            a, b, c, d, dx, dy = (float(value) + 0.0 for value in (*turn.flat, *origin))
            return a, b, c, d, dx, dy
        return None

    def largest_side(
        self, footprint: Footprint, least: float, most: float, step: int = SIDE_STEP, has_gaps: bool = False
    ) -> float | None:
        """The largest side in whole steps, from `least` to `most`, that fits.

        A footprint that `has_gaps` for obstacles may fit at one size and not at a smaller, so each size is tried.
        """
        sides = range(math.ceil(least / step) * step, math.floor(most) + 1, step)
        rooms: dict[int, FreeGround] = {}

        def blocked(side: int, angle: float) -> bool:
            if side not in rooms:
                rooms[side] = FreeGround(self.ground, footprint(float(side)))
            return rooms[side].places(angle).is_empty

        best = None
        angles = [angle for slant in self.lattice_slants for angle in _turns(slant)]
        for side in reversed(sides) if has_gaps else ():
            if not all(blocked(side, angle) for angle in angles):
                return float(side)
        for angle in (angle for slant in self._slants for angle in _turns(slant)):
            # Most angles cannot beat the best so far, and cost one trial.
            if sides and not blocked(sides[0], angle):
                beyond = bisect_left(sides, True, lo=1, key=lambda side: blocked(side, angle))
                best, sides = float(sides[beyond - 1]), sides[beyond:]
        return best
