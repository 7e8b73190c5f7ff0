"""A game's ground as a few convex pieces, which make it quick to say where another game cannot be."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from shapely import Geometry, Polygon

from boardgen._drawing.box import Box
from boardgen._ground.painting.layout import GroundLayout
from boardgen._ground.pose import heading
from boardgen._ground.site.arranging.claim import as_points, queue_room

_MOST_BANDS = 6
#: Lets games that fit exactly leave a region with some area.
_SLACK = 0.002


def _box(points: np.ndarray) -> Box:
    return Box(*map(float, (points.real.min(), points.imag.min(), points.real.max(), points.imag.max())))


def _octagon(shape: Geometry) -> Polygon:
    """Holds the shape. A rectangle gives itself."""
    points, turn = as_points(shape), heading(45)
    slanted = as_points(_box(points / turn).inset(-_SLACK).polygon()) * turn
    return _box(points).polygon() & Polygon(np.c_[slanted.real, slanted.imag])


def is_blocky(footprint: Geometry) -> bool:
    """Whether all its edges are level or upright."""
    rings = shapely.get_rings(shapely.get_parts(footprint))
    steps = np.concatenate([np.diff(as_points(ring)) for ring in rings])
    return bool((np.minimum(abs(steps.real), abs(steps.imag)) < _SLACK).all())


@lru_cache(maxsize=64)
def pieces(footprint: Geometry) -> tuple[Polygon, ...]:
    """They cover it. A stepped outline gets a piece for each step, so that another game can lie in its notch."""
    if not is_blocky(footprint):
        return (_octagon(footprint),)
    left, bottom, right, top = footprint.bounds
    steps = np.unique(as_points(shapely.get_exterior_ring(shapely.get_parts(footprint))).imag.round(6))[1:-1]
    cuts = [bottom, *steps[:: len(steps) // _MOST_BANDS + 1], top]
    bands = [
        (low, high, shapely.box(left, low + _SLACK, right, high - _SLACK)) for low, high in pairwise(cuts)
    ]
    spans = [
        (low, high, (footprint & band).bounds) for low, high, band in bands if footprint.intersects(band)
    ]
    return tuple(shapely.box(span[0], low, span[2], high) for low, high, span in spans)


@dataclass(frozen=True, eq=False)
class Stance:
    """A game that is turned about its origin."""

    body: tuple[np.ndarray, ...]
    #: None or one.
    queue: tuple[np.ndarray, ...]
    apart: float
    #: Round the paint, and round the queue too.
    box: Box
    reach: Box


@lru_cache(maxsize=256)
def stance(layout: GroundLayout, degrees: float) -> Stance:
    turn = heading(degrees)
    body = tuple(as_points(each)[:-1] * turn for each in pieces(layout.footprint))
    queue = (as_points(queue_room(layout))[:-1] * turn,) if layout.queue else ()
    return Stance(body, queue, layout.apart, _box(np.concatenate(body)), _box(np.concatenate(body + queue)))


@lru_cache(maxsize=4096)
def keep_off(placed: Stance, other: Stance, extra: float) -> Geometry:
    """Where the other's origin cannot be, if the placed one's is at zero. Both are kept `extra` further apart."""
    apart = max(placed.apart, other.apart)
    pairs = [
        ((one[:, None] - two).ravel(), apart * (first < len(placed.body) and second < len(other.body)))
        for first, one in enumerate(placed.body + placed.queue)
        for second, two in enumerate(other.body + other.queue)
    ]
    points = np.concatenate([touching for touching, _ in pairs])
    owners = np.repeat(range(len(pairs)), [len(touching) for touching, _ in pairs])
    hulls = shapely.convex_hull(
        shapely.linestrings(points.real.round(6), points.imag.round(6), indices=owners)
    )
    return shapely.union_all(
        shapely.buffer(hulls, [gap + extra - _SLACK for _, gap in pairs], join_style="mitre")
    )
