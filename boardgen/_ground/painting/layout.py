"""The little that must be known of a painting to place it, in its own millimetres with y up."""

from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box


class Start(NamedTuple):
    """Where players come in. They queue from `front`, along the unit step `out`."""

    #: What the site drawing marks as the start.
    area: Box
    #: The middle of the edge where they step into the game, and of the edge where the queue ends.
    door: complex
    front: complex
    out: complex
    width: float


class GroundLayout(NamedTuple):
    #: The ground that must be free.
    footprint: BaseGeometry
    #: The size that users are told, measured from the origin. The footprint may reach outside it.
    width: float
    height: float
    #: The setting-out points A, B, C and D: a rectangle, anticlockwise, with A to B along x.
    corners: tuple[complex, ...]
    start: Start
    #: Of one square or other field that a player stands on. Margins, bridges and rows of work scale with it.
    side: float
    #: The clear ground that it needs to any other game; and before its start, where 0 means that nobody queues.
    apart: float = 1000.0
    queue: float = 1500.0
    #: Whether its y axis must point to the site's north.
    faces_north: bool = False
