"""Choosing the angle, the spot and the size."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable

import numpy as np
import shapely
from shapely import Geometry

from boardgen._yard.site.free_ground import FreeGround, Ground, edges, rotation
from boardgen._yard.site.site import Site

#: The painting's ground for a square's side: the grid from (0, 0) with y up, its outer lines and start pad.
Footprint = Callable[[float], Geometry]
#: In shapely's order: x' = a x + b y + dx, y' = c x + d y + dy.
Transform = tuple[float, float, float, float, float, float]

SIDE_STEP = 10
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
        self._ground = Ground(site)
        self.wall_slants = _wall_slants(site)
        main = self.wall_slants[0]
        swept = [main + off for off in sorted(range(-42, 46, _SWEEP_DEGREES), key=abs)]
        self._slants = list(dict.fromkeys([*self.wall_slants, *swept]))

    def place(self, footprint: Geometry) -> Transform | None:
        room = FreeGround(self._ground, footprint)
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

    def largest_side(self, footprint: Footprint, least: float, most: float) -> float | None:
        """The largest side in whole centimetres, from `least` to `most`, that fits."""
        sides = range(math.ceil(least / SIDE_STEP) * SIDE_STEP, math.floor(most) + 1, SIDE_STEP)
        rooms: dict[int, FreeGround] = {}

        def blocked(side: int, angle: float) -> bool:
            if side not in rooms:
                rooms[side] = FreeGround(self._ground, footprint(float(side)))
            return rooms[side].places(angle).is_empty

        best = None
        for angle in (angle for slant in self._slants for angle in _turns(slant)):
            # Most angles cannot beat the best so far, and cost one trial.
            if sides and not blocked(sides[0], angle):
                beyond = bisect_left(sides, True, lo=1, key=lambda side: blocked(side, angle))
                best, sides = float(sides[beyond - 1]), sides[beyond:]
        return best
