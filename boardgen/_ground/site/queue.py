"""The ground before the start pad, where a class waits."""

import math
from typing import NamedTuple

import shapely
from shapely import Geometry
from shapely.affinity import affine_transform

from boardgen._ground.site.room import LayoutRoom, Transform

#: A queue is this long, and takes this much more than the pad to each side.
_LENGTH, _ELBOW = 6000.0, 400.0
#: Those who do not queue stand within this reach of the pad.
_REACH = 4000.0


class Queue(NamedTuple):
    """`length` runs from the pad to the first thing in the way. `share` is how much of the ground round is open."""

    length: float
    share: float

    @property
    def openness(self) -> float:
        """From 0 to 1. The first metres count most."""
        return (math.sqrt(self.length / _LENGTH) + self.share) / 2


def queue(room: LayoutRoom, transform: Transform, open_ground: Geometry) -> Queue:
    start, side = room.layout.start, room.layout.side
    front, half = start.front, start.width / 2

    def on_site(shape: Geometry) -> Geometry:
        """From the middle of the pad's front, with x ahead."""
        out = start.out
        on_painting = affine_transform(
            shape, (out.real, -out.imag, out.imag, out.real, front.real, front.imag)
        )
        return affine_transform(on_painting, transform)

    # The pad's own line is not in the way.
    past_line = 0.1 * side
    free = open_ground - affine_transform(room.layout.footprint, transform)
    lane = shapely.box(past_line, -half - _ELBOW, _LENGTH, half + _ELBOW)
    # A wall that runs along the queue does not end it.
    in_the_way = (on_site(lane) & room.site.outline) - free | on_site(
        shapely.box(past_line, -half, _LENGTH, half)
    ) - free
    in_the_way = in_the_way.buffer(-1)
    edge = on_site(shapely.LineString([(0, -half - _ELBOW), (0, half + _ELBOW)]))
    fan = on_site(shapely.Point(0, 0).buffer(_REACH, 6) & shapely.box(0, -_REACH, _REACH, _REACH))
    return Queue(_LENGTH if in_the_way.is_empty else edge.distance(in_the_way), (fan & free).area / fan.area)
