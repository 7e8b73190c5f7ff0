"""Two chalk lines from which all the games of a yard are measured."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike
from shapely import Geometry

from boardgen._ground.pose import heading
from boardgen._ground.site.arranging.claim import as_points
from boardgen._ground.site.fit import Fit, tapes_are_flat
from boardgen._ground.site.site import Spot, open_ground
from boardgen._ground.site.site_search import wall_slants
from boardgen._ground.site.tapes import Tape, choose_tapes

#: Lines pass the games this far off, run this far past them, and keep this clear of walls and obstacles.
_BESIDE, _PAST, _CLEAR = 400.0, 300.0, 150.0
_SHORTEST = 3000.0
#: Costs are millimetres of tape; these stand for trouble.
_BLOCKED, _HARD_TO_FIND, _THROUGH_GAME, _PARALLEL = 100_000.0, 30_000.0, 6000.0, 8000.0
_MOST_PAIRS = 12


class BaseLine(NamedTuple):
    """`tapes` find its two ends."""

    start: complex
    end: complex
    tapes: tuple[Tape, Tape]

    @property
    def ends(self) -> tuple[Spot, Spot]:
        return _spot(self.start), _spot(self.end)

    def measure(self, point: complex) -> complex:
        """Along it from its start, and off it to the left."""
        return (point - self.start) / (self.end - self.start) * abs(self.end - self.start)


class BaseLines(NamedTuple):
    lines: tuple[BaseLine, ...]
    #: For each game: the line that it is measured from, and whether a tape reaches all its corners from there.
    of_game: tuple[int, ...]
    is_clear: tuple[bool, ...]


class _Stretch(NamedTuple):
    start: complex
    end: complex
    #: For each game, and for itself.
    costs: np.ndarray
    own_cost: float


def _spot(point: complex) -> Spot:
    return float(point.real), float(point.imag)


def _segments(starts: ArrayLike, ends: ArrayLike) -> np.ndarray:
    points = np.stack([starts, ends], axis=-1)
    return shapely.linestrings(np.stack([points.real, points.imag], axis=-1))


def _stretches(fits: Sequence[Fit], way: complex, ground: Geometry) -> Iterator[_Stretch]:
    """Beside each game, as far as the open ground and the games go."""
    corners = np.array([[complex(*each) for each in fit.corners] for fit in fits]) / way
    levels = [
        *np.floor((corners.imag.min(1) - _BESIDE) / 100),
        *np.ceil((corners.imag.max(1) + _BESIDE) / 100),
    ]
    middle, inner = (corners.real.min() + corners.real.max()) / 2, ground.buffer(-_CLEAR)
    half = max(middle - corners.real.min() + _PAST, _SHORTEST / 2) + 100
    paints = [fit.footprint for fit in fits]
    for level in np.unique([*levels, round(corners.imag.mean() / 100)]) * 100:
        whole = _segments(complex(middle - half, level) * way, complex(middle + half, level) * way)
        for part in shapely.get_parts(whole & inner):
            if part.length < _SHORTEST / 6:
                continue
            along = (as_points(part) / way).real.round(3)
            first, last = math.ceil(along.min() / 100) * 100, math.floor(along.max() / 100) * 100
            feet = corners.real + 1j * level
            reached = (
                shapely.covers(ground, _segments(feet * way, corners * way))
                & (first <= feet.real)
                & (feet.real <= last)
            )
            costs = abs(corners.imag - level).max(1) + _BLOCKED * ~reached.all(1)
            own = _THROUGH_GAME * shapely.intersects(part, paints).sum() + 10 * max(
                _SHORTEST - last + first, 0
            )
            yield _Stretch(complex(first, level) * way, complex(last, level) * way, costs, own)


def tapes_are_good(tapes: tuple[Tape, Tape], points: tuple[Spot, ...]) -> bool:
    return all(tapes[0].clear + tapes[1].clear) and not tapes_are_flat(tapes, points)


def _taped(fits: Sequence[Fit], pair: Sequence[_Stretch]) -> tuple[BaseLine, ...]:
    """From the same two points, if they serve both lines."""
    site, ends = fits[0].site, tuple(_spot(end) for each in pair for end in (each.start, each.end))
    shared = choose_tapes(site, ends)
    lines = []
    for index, each in enumerate(pair):
        own = slice(2 * index, 2 * index + 2)
        first, second = (
            Tape(tape.name, tape.at, tape.on_obstacle, tape.distances[own], tape.clear[own])
            for tape in shared
        )
        tapes = (
            (first, second) if tapes_are_good((first, second), ends[own]) else choose_tapes(site, ends[own])
        )
        lines.append(BaseLine(each.start, each.end, tapes))
    return tuple(lines)


def base_lines(fits: Sequence[Fit]) -> BaseLines:
    """Squared to the games, on open ground, and so that the offsets are short. They cross where that serves."""
    site = fits[0].site
    slant = max(
        wall_slants(site),
        key=lambda each: sum(abs((fit.degrees - each + 45) % 90 - 45) < 0.01 for fit in fits),
    )
    # A strip that is too narrow for two lines gets them as if its edges were only drawn on the ground.
    for ground in (open_ground(site).buffer(1), site.outline.buffer(_SHORTEST)):
        shapely.prepare(ground)
        found = [(turn, each) for turn in (0, 90) for each in _stretches(fits, heading(slant + turn), ground)]
        if found[1:]:
            break
    pairs = [
        (
            round(
                np.minimum(one.costs, two.costs).sum()
                + one.own_cost
                + two.own_cost
                + _PARALLEL * (turn == other)
            ),
            (one, two),
        )
        for (turn, one), (other, two) in combinations(found, 2)
    ]
    best: tuple[float, Sequence[_Stretch], tuple[BaseLine, ...]] | None = None
    for cost, pair in sorted(pairs, key=lambda each: each[0])[:_MOST_PAIRS]:
        if best and best[0] <= cost:
            break
        lines = _taped(fits, pair)
        total = cost + _HARD_TO_FIND * sum(not tapes_are_good(each.tapes, each.ends) for each in lines)
        if not best or total < best[0]:
            best = total, pair, lines
    assert best
    costs = np.array([each.costs for each in best[1]])
    return BaseLines(best[2], tuple(costs.argmin(0).tolist()), tuple((costs.min(0) < _BLOCKED).tolist()))
