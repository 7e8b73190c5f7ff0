"""A track that leaves out cells, to pass obstacles and follow the yard's shape."""

import math
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from boardgen._board.track import MOST_COLUMNS, STEPS, Cell, Track, beside
from boardgen._ground.site.room import LayoutRoom
from boardgen._ground.site.site_search import FINE_STEP, SiteSearch
from boardgen._markings.snakes.painting.board_layout import board_layout, footprint
from boardgen._markings.snakes.site.cell_path import Window, paths_in, promising_boxes
from boardgen._markings.snakes.site.lattices import Lattice, centred_lattices, lattices
from boardgen._markings.snakes.site.size_limits import (
    LEAST_SOUGHT_SIDE,
    LEAST_WIDTH,
    MOST_WIDTH,
    USUAL_SIDE,
    is_allowed,
)

_STRIDE = 30
#: Cells walked for each kind of window: when asking whether a size is possible, and when seeking its best track.
_GLANCE, _STUDY = 600, 6000
#: Windows hold this share of spare cells. Tight ones give tidy tracks, and loose ones give a track at all.
_SPARE = (0, 0.06, 0.25)
_MOST_CHECKS = 6
#: A board that is askew to the walls must have squares this much larger.
_ASKEW = 1.1
#: Squares may be this many millimetres smaller than the largest, for a track that is much tidier.
_GIVEN_UP = (0, 10, 25)
#: A track may be this much untidier if its start is more open by that much.
_UNTIDIER, _MORE_OPEN = 1.2, 0.1


class _Found(NamedTuple):
    untidiness: float
    track: Track
    side: float
    degrees: float


def _track(path: list[Cell], free: np.ndarray) -> Track:
    """Free cells that the track cannot reach within its rectangle are blocked too."""
    columns, rows = (range(min(each), max(each) + 1) for each in zip(*path, strict=True))
    blocked = {(column, row) for column in columns for row in rows} - {*path}
    reached = list(path)
    for cell in reached:
        for near in (beside(cell, step) for step in STEPS):
            if near in blocked and free[near[1], near[0]]:
                blocked.remove(near)
                reached.append(near)
    return Track.of(path, blocked)


def _boxed(laid: list[Lattice], count: int, widths: range, most: int) -> Iterator[tuple[Window, Lattice]]:
    boxes = [
        (box, lattice)
        for lattice in laid
        for box in promising_boxes(lattice.free, lattice.starts, count, widths, most).tolist()
    ]
    for box, lattice in sorted(boxes, key=lambda each: each[0][0]):
        left, bottom, width, height, start = map(int, box[1:])
        cut = lattice.free[bottom : bottom + height, left : left + width]
        yield Window.of(cut, (left, bottom), (start, bottom)), lattice


def _whole(laid: list[Lattice]) -> Iterator[tuple[Window, Lattice]]:
    """For a yard that winds, where the track may have to run below its start."""
    for choice in range(3):
        for lattice in laid:
            rows, columns = np.nonzero(lattice.starts)
            if len(rows):
                first = (0, np.argmin(columns), np.argmax(columns - rows))[choice]
                row, column, free = int(rows[first]), int(columns[first]), lattice.free.copy()
                free[max(row - 1, 0) : row, column : column + 2] = False
                yield Window.of(free, (0, 0), (column, row)), lattice


def _centred(laid: list[Lattice]) -> Iterator[tuple[Window, Lattice]]:
    for lattice in sorted(laid, key=lambda each: sum(each.free.shape)):
        if lattice.starts[0].any():
            yield Window.of(lattice.free, (0, 0), (int(lattice.starts[0].argmax()), 0)), lattice


def _spans(path: list[Cell], lattice: Lattice) -> bool:
    columns, rows = zip(*path, strict=True)
    return (len({*rows}), len({*columns})) == lattice.free.shape


class Detour:
    """The search for one count of squares. With `columns`, the track is exactly that wide."""

    def __init__(
        self, search: SiteSearch, squares: int, columns: int | None, line_width: Callable[[float], float]
    ) -> None:
        self._search, self._squares, self._columns, self._line_width = search, squares, columns, line_width

    def _paths(self, side: float, slant: float, effort: int) -> Iterator[tuple[float, list[Cell], Lattice]]:
        count, most = self._squares, max(3, effort // self._squares)
        ground, placing, line = self._search.ground, self._search.site.placing, self._line_width(side)
        widths = range(
            self._columns or max(2, math.ceil(LEAST_WIDTH / side)),
            (self._columns or min(MOST_COLUMNS, int(MOST_WIDTH / side))) + 1,
        )
        if placing.at:
            laid = list(centred_lattices(ground, side, line, slant, count, widths, placing))
            for window, lattice in islice(_centred(laid), 4 * most):
                yield from ((*path, lattice) for path in paths_in(window, count) if _spans(path[1], lattice))
            return
        laid, seen = list(lattices(ground, side, line, slant, count, placing)), set()

        def is_new(window: Window) -> bool:
            key = window.bits, window.stride, window.start
            fresh = key not in seen and window.bits.bit_count() >= count
            seen.add(key)
            return fresh

        kinds = [*(_boxed(laid, round(count * (1 + spare)), widths, 60) for spare in _SPARE), _whole(laid)]
        for windows in kinds:
            for window, lattice in islice((each for each in windows if is_new(each[0])), most):
                yield from ((*path, lattice) for path in paths_in(window, count))

    def _room(self, found: _Found) -> LayoutRoom:
        track, side = found.track, found.side
        return self._search.room(board_layout(footprint(track, side, self._line_width(side)), track, side))

    def _tracks(self, side: float, slant: float, effort: int) -> Iterator[_Found]:
        """The tidiest first."""
        for untidiness, path, each in sorted(
            self._paths(side, slant, effort), key=lambda each: round(each[0], 6)
        ):
            track = _track(path, each.free)
            if is_allowed(track, side) and self._columns in (None, track.columns):
                yield _Found(untidiness, track, side, each.degrees)

    def _found(self, side: float, slant: float, effort: int) -> _Found | None:
        if self._squares * side**2 > self._search.ground.free.area:
            return None
        # Lattices know only roughly where a start would face a point.
        checks = _MOST_CHECKS * (5 if self._search.site.placing.start_point else 1)
        tracks = islice(self._tracks(side, slant, effort), checks)
        return next((each for each in tracks if self._search.fits_at(self._room(each), slant)), None)

    def _openness(self, found: _Found) -> float:
        room = self._room(found)
        transform = self._search.place(room)
        return self._search.queue(room, transform).openness if transform else 0.0

    def _opened(self, tidiest: _Found, slant: float) -> Track:
        """A track is shaped to its place and cannot be turned round, so those from the other sides are tried."""
        if self._search.site.placing.has_start:
            return tidiest.track
        by_side = {tidiest.degrees: tidiest}
        for each in self._tracks(tidiest.side, slant, _STUDY):
            if each.untidiness > _UNTIDIER * tidiest.untidiness:
                break
            if each.degrees not in by_side and self._search.fits_at(self._room(each), slant):
                by_side[each.degrees] = each
        return max(
            by_side.values(), key=lambda each: self._openness(each) + _MORE_OPEN * (each is tidiest)
        ).track

    def _best(self, side: float, slant: float) -> _Found | None:
        return self._found(side, slant, _STUDY) or self._found(side, slant, _GLANCE)

    def _largest_at(self, slant: float, least: int) -> int | None:
        """Down in strides to a size that works, and then up again in small steps."""
        strides = [*range(int(USUAL_SIDE), least, -_STRIDE), least] if least <= USUAL_SIDE else []
        # Small squares fit where any do, so most slants cost one trial.
        if not strides or not any(self._found(side, slant, _GLANCE) for side in strides[:-3:-1]):
            return None
        rough = next(side for side in strides if self._found(side, slant, _GLANCE))
        finer = range(min(rough + _STRIDE - FINE_STEP, int(USUAL_SIDE)), rough, -FINE_STEP)
        return next((side for side in finer if self._found(side, slant, _GLANCE)), rough)

    def with_side(self, side: float) -> Track | None:
        for slant in self._search.main_slants:
            if self._found(side, slant, _GLANCE) and (found := self._best(side, slant)):
                return self._opened(found, slant)
        return None

    def largest(self, beyond: float) -> tuple[Track, float] | None:
        """The track with the largest squares, if they are larger than `beyond`."""
        floor = max(LEAST_SOUGHT_SIDE, int(beyond // FINE_STEP + 1) * FINE_STEP)
        least, best = floor, None
        for slant in self._search.main_slants:
            if side := self._largest_at(slant, least):
                best, least = (side, slant), math.ceil(side * _ASKEW / FINE_STEP) * FINE_STEP
        if best is None:
            return None
        side, slant = best
        sides = [side] if side == USUAL_SIDE else [side - less for less in _GIVEN_UP if side - less >= floor]
        found = filter(None, (self._best(float(each), slant) for each in sides))
        chosen = min(found, key=lambda each: each.untidiness / each.side**2)
        return self._opened(chosen, slant), chosen.side
