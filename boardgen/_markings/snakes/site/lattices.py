"""Square lattices laid over a yard, and which of their cells are free."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry
from shapely.affinity import rotate

from boardgen._ground.pose import heading
from boardgen._ground.site.free_ground import Ground, HubPlaces
from boardgen._ground.site.room import allows
from boardgen._ground.site.site import Placing
from boardgen._markings.snakes.painting.start_pad import PAD_DEPTH, PAD_WIDTH

#: Millimetres kept in hand, so that a track which is found can also be placed.
_IN_HAND = 0.5
_EVEN_OFFSETS, _TIGHT_OFFSETS = 6, 4
_MOST_CELLS = 150_000
#: Cells to each side of the yard's roomiest spot. The rest of a vast yard is not searched.
_REACH = 60
_KEPT = 4


@dataclass(frozen=True)
class Lattice:
    """By row and column: the cells that may be painted, and those with room for the start pad below them.

    Its rows run `degrees` anticlockwise from the site's x axis.
    """

    free: np.ndarray
    starts: np.ndarray
    degrees: float


def _places(ground: Ground, width: float, height: float, degrees: float) -> Geometry:
    """Where the middle of such a box can be, seen with the lattice level."""
    box = shapely.box(0, 0, width + 2 * _IN_HAND, height + 2 * _IN_HAND)
    places = rotate(HubPlaces(ground, box).places(degrees), -degrees, origin=(0, 0))
    shapely.prepare(places)
    return places


def _lines(places: Geometry, axis: int, side: float, middle: float) -> list[np.ndarray]:
    """Ways to space the cells' middles along one axis: hard against the longest straight edges, and evenly."""
    rings = shapely.get_rings(shapely.get_parts(places.simplify(0.01)))
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    along = np.diff(corners, axis=0)
    lengths = abs(along[:, 1 - axis]) * (abs(along[:, axis]) < 1) * (np.diff(ring) == 0)
    longest = np.argsort(-lengths.round(), kind="stable")[:_TIGHT_OFFSETS]
    low, high = places.bounds[axis::2]
    offsets = [
        *((low + high) / 2 + side * step / _EVEN_OFFSETS for step in range(_EVEN_OFFSETS)),
        *(corners[edge, axis] + nudge for edge in longest if lengths[edge] for nudge in (0.1, -0.1)),
        low + PAD_DEPTH * side + 0.1,
        high - PAD_DEPTH * side - 0.1,
    ]
    low, high = max(low, middle - _REACH * side), min(high, middle + _REACH * side)
    lines = (np.arange(low + (offset - low) % side, high, side) for offset in offsets)
    return [line for line in lines if len(line)]


def _with_starts(
    free: np.ndarray, middles: np.ndarray, pads: Geometry, side: float, degrees: float, placing: Placing
) -> Lattice:
    """`middles` and `pads` are seen with the lattice level."""
    pad = middles + complex(PAD_WIDTH - 1, -1 - PAD_DEPTH) * side / 2
    starts = free & shapely.contains_xy(pads, pad.real, pad.imag)
    starts[:, :-1] &= free[:, 1:]
    starts[:, -1] = False
    if placing.start_point:
        starts &= middles.imag > (complex(*placing.start_point) / heading(degrees)).imag
    return Lattice(free, starts, degrees)


def _pad_places(ground: Ground, side: float, line: float, degrees: float) -> Geometry:
    return _places(ground, PAD_WIDTH * side + line, PAD_DEPTH * side + line, degrees)


def centred_lattices(
    ground: Ground, side: float, line: float, slant: float, count: int, widths: range, placing: Placing
) -> Iterator[Lattice]:
    """Rectangles round the fixed centre, each with `count` free cells and few to spare."""
    for degrees in (slant + 90 * turn for turn in range(4)):
        if not (placing.at and allows(placing, degrees)):
            continue
        places, pads = (
            _places(ground, side + line, side + line, degrees),
            _pad_places(ground, side, line, degrees),
        )
        centre = complex(*placing.at) / heading(degrees)
        for width in widths:
            for height in range(math.ceil(count / width), 2 * count // width + 2):
                across, up = (np.arange(cells) - (cells - 1) / 2 for cells in (width, height))
                middles = centre + side * (across + 1j * up[:, None])
                free = shapely.contains_xy(places, middles.real, middles.imag)
                if free.sum() > count + 2 * width or not free[0].any():
                    break
                if free.sum() >= count:
                    yield _with_starts(free, middles, pads, side, degrees, placing)


def lattices(
    ground: Ground, side: float, line: float, slant: float, count: int, placing: Placing
) -> Iterator[Lattice]:
    """The few lattices at this slant with the most free cells, at least `count`, each from its four sides."""
    places = _places(ground, side + line, side + line, slant)
    if places.is_empty:
        return
    middle = shapely.get_coordinates(shapely.maximum_inscribed_circle(places, side))[0]
    across, up = (_lines(places, axis, side, middle[axis]) for axis in (0, 1))
    pairs = [(xs, ys) for xs in across for ys in up]
    if not pairs:
        return
    found: dict[object, tuple[np.ndarray, np.ndarray]] = {}
    for xs, ys in pairs[:: len(pairs) * len(across[0]) * len(up[0]) // _MOST_CELLS + 1]:
        free = shapely.contains_xy(places, xs, ys[:, None])
        if free.sum() >= count:
            # Like lattices may differ in their room for the pad, so two of each are kept.
            found[free.shape, free.tobytes(), len(found) % 2] = free, xs + 1j * ys[:, None]
    best = sorted(found.values(), key=lambda each: -each[0].sum())[:_KEPT]
    for turn in range(4 if best else 0):
        if not allows(placing, degrees := slant + 90 * turn):
            continue
        pads = _pad_places(ground, side, line, degrees)
        for free, middles in best:
            level = np.rot90(middles, turn) * (-1j) ** turn
            yield _with_starts(np.rot90(free, turn), level, pads, side, degrees, placing)
