"""Straight stretches of line, and the order in which a crew can snap them without entering a blocked cell."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.track import Track
from boardgen._markings.snakes.painting.setting_out_corners import setting_out_corners

Point = tuple[float, float]


class Run(NamedTuple):
    """In squares. A row's line has `axis` 0: it runs along x, and lies at y = `at`. A column's has 1."""

    axis: int
    at: float
    first: float
    last: float

    def point(self, along: float) -> Point:
        return (self.at, along) if self.axis else (along, self.at)


class Snap(NamedTuple):
    run: Run
    #: Along it: two marks that earlier lines have left.
    through: tuple[int, int]


def _joined(pieces: Iterable[Run]) -> list[Run]:
    runs: list[Run] = []
    for piece in sorted(pieces):
        if runs and runs[-1][:2] == piece[:2] and piece.first <= runs[-1].last:
            runs[-1] = runs[-1]._replace(last=max(piece.last, runs[-1].last))
        else:
            runs.append(piece)
    return runs


def runs_in(lines: BaseGeometry) -> list[Run]:
    """Rows from the bottom, then columns from the left."""
    return _joined(
        Run(1, x, *sorted((y, far_y))) if x == far_x else Run(0, y, *sorted((x, far_x)))
        for part in shapely.get_parts(lines)
        for (x, y), (far_x, far_y) in pairwise(shapely.get_coordinates(part).round(6).tolist())
    )


def _lattice(track: Track) -> list[Run]:
    return _joined(
        piece
        for x, y in (*track.cells, *track.open_ground)
        for far in (0, 1)
        for piece in (Run(0, y + far, x, x + 1), Run(1, x + far, y, y + 1))
    )


def _along(run: Run) -> range:
    return range(int(run.first), int(run.last) + 1)


@lru_cache(maxsize=16)
def chalking(track: Track) -> list[Snap]:
    """The sides of A, B, C and D first. Then those that reach least past their marks, since that adds error."""
    marks: set[Point] = set(setting_out_corners(track))
    waiting, snaps = _lattice(track), list[Snap]()

    def held_share(snap: Snap) -> float:
        return (snap.through[1] - snap.through[0]) / (snap.run.last - snap.run.first)

    while True:
        known = ((run, [along for along in _along(run) if run.point(along) in marks]) for run in waiting)
        ready = [Snap(run, (found[0], found[-1])) for run, found in known if len(found) > 1]
        if not ready:
            return snaps
        best = max(map(held_share, ready)) if snaps else 0
        ready = [snap for snap in ready if held_share(snap) >= best]
        snaps += ready
        marks |= {snap.run.point(along) for snap in ready for along in _along(snap.run)}
        waiting = sorted(set(waiting) - {snap.run for snap in ready})


def chalk_lines(track: Track) -> BaseGeometry:
    return shapely.MultiLineString(
        [(run.point(run.first), run.point(run.last)) for run, _ in chalking(track)]
    )
