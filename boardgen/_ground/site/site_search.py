"""Choosing the angle, the spot and the size."""

import cmath
import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Geometry

from boardgen._ground.painting.layout import GroundLayout
from boardgen._ground.pose import heading
from boardgen._ground.site.free_ground import Ground, edges, rotation
from boardgen._ground.site.queue import Queue, queue
from boardgen._ground.site.room import LayoutRoom, Transform
from boardgen._ground.site.site import Placing, Site, open_ground

SIDE_STEP, FINE_STEP = 10, 5
_MOST_WALL_SLANTS = 8
_SWEEP_DEGREES = 3
#: More room than this is no reason to turn the painting round.
_AMPLE = 1000.0
#: The openness that a start must gain for the painting to be turned round, and for it to leave the roomiest spot.
_WORTH_TURNING, _WORTH_MOVING = 0.02, 0.1
_MOVES = 12


class _Choice(NamedTuple):
    """The spots at one angle; the best of them, and how far the painting could move from it."""

    angle: float
    spots: Geometry
    spare: float
    spot: np.ndarray


def wall_slants(site: Site) -> list[float]:
    """The walls' directions, within 45 degrees of level, those with most wall first."""
    lengths: dict[float, float] = defaultdict(float)
    for start, end in edges(site.outline):
        x, y = end - start
        lengths[round((math.degrees(math.atan2(y, x)) + 45) % 90 - 45, 4)] += math.hypot(x, y)
    return sorted(lengths, key=lambda slant: (-round(lengths[slant]), abs(slant)))[:_MOST_WALL_SLANTS]


def quarter_turns(slant: float) -> list[float]:
    return [slant, slant - 90, slant + 90, slant + 180]


def roomiest(places: Geometry) -> tuple[float, np.ndarray]:
    """How far the painting could move from its best spot, and that spot."""
    if not places.area:
        return 0.0, shapely.get_coordinates(places)[0]
    circle = shapely.maximum_inscribed_circle(places, max(1.0, places.length / 2000))
    # In a long yard the best spots form a ridge. Take its middle.
    ridge = places.buffer(-0.95 * circle.length)
    if ridge.is_empty:
        return circle.length, shapely.get_coordinates(circle)[0]
    ridge = max(shapely.get_parts(ridge), key=lambda part: round(part.area))
    return circle.length, shapely.get_coordinates(shapely.shortest_line(ridge, ridge.centroid))[0]


def _by_room(choices: list[_Choice]) -> _Choice:
    enough = min(_AMPLE, 0.8 * max(each.spare for each in choices))
    return next(each for each in choices if each.spare >= enough)


def _moved(choice: _Choice) -> Iterator[_Choice]:
    """To spots round the edge of its room, with a little kept in hand."""
    rim = choice.spots.buffer(-min(choice.spare / 2, _AMPLE / 4))
    corners = shapely.get_coordinates(rim.simplify(choice.spare / 4))
    return (choice._replace(spot=spot) for spot in corners[:: len(corners) // _MOVES + 1])


def _settled(room: LayoutRoom, choice: _Choice) -> Transform:
    origin = choice.spot - rotation(choice.angle) @ room.hub
    tidy = choice.spot + origin.round(-1) - origin  # Whole centimetres are kinder to a tape.
    if room.site.placing.at is None and shapely.contains_xy(choice.spots, *tidy):
        *turn, dx, dy = room.transform(choice.angle, tidy)
        return turn[0], turn[1], turn[2], turn[3], round(dx, -1) + 0.0, round(dy, -1) + 0.0
    return room.transform(choice.angle, choice.spot)


def _aim(room: LayoutRoom, choice: _Choice, target: complex) -> float:
    """1 if the start looks straight at the target, and 0 if it looks past at a right angle."""
    turn = heading(choice.angle)
    door = complex(*choice.spot) + (room.layout.start.door - complex(*room.hub)) * turn
    return math.cos(cmath.phase((target - door) / (room.layout.start.out * turn)))


class SiteSearch:
    """Every question tries the same angles, so a size found to fit is placed when asked for."""

    def __init__(self, site: Site) -> None:
        self.site, self.ground = site, Ground(site)
        walls = wall_slants(site)
        main = walls[0]
        swept = [main + off for off in sorted(range(-42, 46, _SWEEP_DEGREES), key=abs)]
        self._slants = list(dict.fromkeys([*walls, *swept]))
        #: The few that are tried where trying all would take too long.
        self.main_slants = list(dict.fromkeys([*walls[:3], *(main + off for off in (45, 15, -15, 30, -30))]))
        if site.placing.turn is not None:
            self._slants = self.main_slants = [(site.placing.turn + 45) % 90 - 45]

    @cached_property
    def _open_ground(self) -> Geometry:
        return open_ground(self.site)

    @property
    def angles(self) -> list[float]:
        return [angle for slant in self._slants for angle in quarter_turns(slant)]

    def unfixed(self) -> "SiteSearch":
        """The search as if the site file fixed nothing."""
        return SiteSearch(replace(self.site, placing=Placing()))

    def room(self, layout: GroundLayout) -> LayoutRoom:
        return LayoutRoom(self.site, self.ground, layout)

    def queue(self, room: LayoutRoom, transform: Transform) -> Queue:
        return queue(room, transform, self._open_ground)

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
        """An upper bound on the side of the squares in a solid rectangle of so many."""
        widest, longest = self._spans
        by_area = math.sqrt(self.ground.free.area / (columns * rows))
        return min(widest / min(columns, rows), longest / math.hypot(columns, rows), by_area)

    def narrowed(self) -> "SiteSearch":
        """The same search at `main_slants` alone, for asking about many layouts."""
        narrow = copy(self)
        narrow._slants = self.main_slants
        return narrow

    def fits_at(self, room: LayoutRoom, slant: float) -> bool:
        return any(not room.spots(angle).is_empty for angle in quarter_turns(slant))

    def fits(self, room: LayoutRoom) -> bool:
        return any(self.fits_at(room, slant) for slant in self._slants)

    def _choices(self, room: LayoutRoom) -> list[_Choice]:
        """The quarter turns that fit, at the first slant where any does."""
        for slant in self._slants:
            regions = [(angle, room.spots(angle)) for angle in quarter_turns(slant)]
            if found := [
                _Choice(angle, spots, *roomiest(spots)) for angle, spots in regions if not spots.is_empty
            ]:
                return found
        return []

    def place_by_room(self, room: LayoutRoom) -> Transform | None:
        """The place with no thought for the start. Kits whose plan has no `[board]` lines were placed so."""
        choices = self._choices(room)
        return _settled(room, _by_room(choices)) if choices else None

    def place(self, room: LayoutRoom) -> Transform | None:
        """The start faces what the site file names, or else the most open ground."""
        if not (choices := self._choices(room)):
            return None
        if target := self.site.placing.start_point:
            return _settled(room, max(choices, key=lambda each: round(_aim(room, each, complex(*target)), 6)))
        costs = [
            (0.0, _by_room(choices)),
            *((_WORTH_TURNING, each) for each in choices),
            *((_WORTH_MOVING, moved) for each in choices for moved in _moved(each)),
        ]
        placed = [(cost, _settled(room, choice)) for cost, choice in costs]
        return max(placed, key=lambda each: round(self.queue(room, each[1]).openness - each[0], 4))[1]

    def largest_side(
        self,
        layout_for: Callable[[float], GroundLayout],
        least: float,
        most: float,
        step: int = SIDE_STEP,
        has_gaps: bool = False,
    ) -> float | None:
        """The largest side in whole steps, from `least` to `most`, that fits.

        A footprint that `has_gaps` for obstacles may fit at one size and not at a smaller, so each size is tried.
        """
        sides = range(math.ceil(least / step) * step, math.floor(most) + 1, step)
        rooms: dict[int, LayoutRoom] = {}

        def blocked(side: int, angle: float) -> bool:
            if side not in rooms:
                rooms[side] = self.room(layout_for(float(side)))
            return rooms[side].spots(angle).is_empty

        best = None
        angles = [angle for slant in self.main_slants for angle in quarter_turns(slant)]
        for side in reversed(sides) if has_gaps else ():
            if not all(blocked(side, angle) for angle in angles):
                return float(side)
        for angle in self.angles:
            # Most angles cannot beat the best so far, and cost one trial.
            if sides and not blocked(sides[0], angle):
                beyond = bisect_left(sides, True, lo=1, key=lambda side: blocked(side, angle))
                best, sides = float(sides[beyond - 1]), sides[beyond:]
        return best
