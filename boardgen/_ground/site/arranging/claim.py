"""The ground that a game asks for, and the ground that it gets."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Geometry, Polygon
from shapely.affinity import affine_transform

from boardgen._ground.painting.layout import GroundLayout
from boardgen._ground.site.free_ground import rotation
from boardgen._ground.site.room import Transform
from boardgen._ground.site.site import Placing

#: Millimetres by which a queue may touch something: fixed places are rounded.
_TOUCH = 1.0


class Claim(NamedTuple):
    #: As the user is told it.
    name: str
    layout: GroundLayout
    placing: Placing = Placing()

    def freed(self) -> "Claim":
        return self._replace(placing=Placing(turn=self.placing.turn if self.layout.faces_north else None))

    def unpinned(self) -> "Claim":
        """Free to move, but turned as before."""
        return self._replace(placing=replace(self.placing, at=None, by_corner=False))


class Lie(NamedTuple):
    """A game is turned about its origin, which then moves to `origin`."""

    degrees: float
    origin: complex

    @property
    def transform(self) -> Transform:
        a, b, c, d = (float(each) + 0.0 for each in rotation(self.degrees).flat)
        return a, b, c, d, round(self.origin.real, 6) + 0.0, round(self.origin.imag, 6) + 0.0

    def __call__(self, shape: Geometry) -> Geometry:
        return affine_transform(shape, self.transform)


def as_points(shape: Geometry) -> np.ndarray:
    return shapely.get_coordinates(shape) @ (1, 1j)


def queue_room(layout: GroundLayout) -> Polygon:
    """In the game's own frame. Empty where nobody queues."""
    start, half = layout.start, 0.5j * layout.start.width
    corners = (
        start.front + start.out * each for each in (half, -half, layout.queue - half, layout.queue + half)
    )
    return Polygon([(each.real, each.imag) for each in corners] if layout.queue else None)


def queue_lack(layout: GroundLayout, lie: Lie, ground: Geometry, taken: Iterable[Geometry]) -> float:
    """By how much the queue is cut short, where it leaves `ground` or meets what is `taken`."""
    if not layout.queue:
        return 0.0
    room = lie(queue_room(layout))
    inner = room.buffer(-_TOUCH, join_style="mitre")
    blocked = [inner - ground, *(inner & each for each in taken)]
    front = shapely.LineString(room.exterior.coords[:2])
    return max((layout.queue - front.distance(each) for each in blocked if not each.is_empty), default=0.0)
