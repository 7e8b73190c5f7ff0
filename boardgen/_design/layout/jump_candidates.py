"""Every jump that a track could have, as arrays, so that thousands can be weighed at once."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from boardgen._board.board import JumpKind
from boardgen._board.track import Track
from boardgen._design.layout.jump_shapes import Way, ways

#: A jump moves a pawn at least so far, and at most this share of the track.
_LEAST_MOVE, _LARGEST_SHARE = 3, 0.78
#: On a large board, so many are choice enough.
_MOST = 7000
_MARGIN = 10


@dataclass(frozen=True, eq=False)
class Openings:
    ways: list[Way]
    way: np.ndarray
    start: np.ndarray
    end: np.ndarray
    across: np.ndarray
    span: np.ndarray
    moves: np.ndarray
    #: The start's cell, and the way from there to the end's.
    at: np.ndarray
    course: np.ndarray
    #: Five cells along each, counted row by row.
    passes: np.ndarray
    #: From 0 to 1, and the same on every machine.
    noise: np.ndarray

    def crossed_by(self, start: complex, end: complex) -> np.ndarray:
        """For each opening: whether it would cross a jump between these two cells."""

        def side(
            origin: np.ndarray | complex, course: np.ndarray | complex, point: np.ndarray | complex
        ) -> np.ndarray:
            return np.imag((point - origin) * np.conj(course))

        crosses = side(start, end - start, self.at) * side(start, end - start, self.at + self.course) < 0
        at, course = self.at[crosses], self.course[crosses]
        crosses[crosses] = side(at, course, start) * side(at, course, end) < 0
        return np.asarray(crosses)


@lru_cache(maxsize=8)
def openings(track: Track, kind: JumpKind) -> Openings:
    own = [way for way in ways().values() if way.kind == kind]
    columns, rows = np.array(track.cells).T
    square_at = np.zeros((track.columns + 2 * _MARGIN, track.rows + 2 * _MARGIN), np.intp)
    square_at[columns + _MARGIN, rows + _MARGIN] = track.numbers
    across, up, moves = np.array([(way.across, way.up, way.moves) for way in own]).T
    ends = square_at[columns[:, None] + _MARGIN + across, rows[:, None] + _MARGIN + up]
    starts = np.arange(1, track.squares + 1)[:, None]
    gain = (ends - starts) * (1 if kind == "ladder" else -1)
    # A jump along one straight stretch of the track would only lie on top of it.
    along_the_track = (across == 0) & (gain == abs(up))
    possible = (gain >= _LEAST_MOVE) & (gain <= _LARGEST_SHARE * track.squares) & ~along_the_track
    possible &= (starts > 1) & (starts < track.squares) & (ends > 1) & (ends < track.squares)
    index, way = np.nonzero(possible)
    noise = (index * 7919 + way * 104_729) ** 2 % 1009 / 1009
    if len(way) > _MOST:
        index, way, noise = (each[noise < _MOST / len(noise)] for each in (index, way, noise))
        noise = noise / noise.max()
    at, course = columns[index] + 1j * rows[index], across[way] + 1j * up[way]
    points = at[:, None] + course[:, None] * np.linspace(0, 1, 5) + (0.5 + 0.5j)
    passes = points.imag.astype(np.intp) * track.columns + points.real.astype(np.intp)
    return Openings(
        own,
        way,
        index + 1,
        ends[index, way],
        across[way],
        abs(up[way]),
        moves[way],
        at,
        course,
        passes,
        noise,
    )
