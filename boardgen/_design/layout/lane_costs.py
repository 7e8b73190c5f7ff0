"""How badly each opening suits a lesson, whose jumps should be plain and leave the tasks their room."""

from functools import lru_cache

import numpy as np

from boardgen._board.board import JumpKind
from boardgen._board.track import Track
from boardgen._design.layout.jump_candidates import openings

#: A ladder that leans further would need corners.
_MOST_LEAN = {"ladder": 1, "snake": 2}
#: A jump of one row is only a stub, a ladder that ends in its own column bends, and a snake that leans far turns.
_ONE_ROW, _BENT_LADDER, _TURNING_SNAKE = 7, 3, 16
#: For each square left between two jumps, and each stretch of a spiral's wall that a jump would hide.
_SQUEEZE, _ON_A_WALL = 5, 4


class LaneCosts:
    """Arrays of cells go by column and row, with one spare column that serves both edges."""

    def __init__(self, track: Track, kind: JumpKind) -> None:
        table = openings(track, kind)
        end, lean = table.at + table.course, abs(table.across)
        low = np.minimum(table.at.imag, end.imag).astype(int)
        high = np.maximum(low, low + table.span - 1)
        # The grid lines that a lane may run up: one towards its end, or either if the end is in the same column.
        lines = table.at.real.astype(int) + np.array((table.across > 0, table.across >= 0))
        self._low, self._high = lines * track.rows + low, lines * track.rows + high
        self._end = (end.real * track.rows + end.imag).astype(int)
        self._walls = np.zeros((track.columns + 1, track.rows), int)
        for (x, y), (other_x, _) in track.walls():
            if x == other_x:
                self._walls[x, y] = _ON_A_WALL
        shape = (
            _ONE_ROW * (table.span == 1) * (track.rows > 4)
            + _BENT_LADDER * (lean == 0) * (kind == "ladder")
            + _TURNING_SNAKE * (lean > 1)
        )
        self._shape = np.where((lean <= _MOST_LEAN[kind]) & ((table.span > 1) | (lean > 0)), shape, np.inf)

    def given(self, passed: np.ndarray) -> np.ndarray:
        """`passed` counts the jumps that run along each cell or end in it."""
        squeezes = _SQUEEZE * passed
        by_line = self._walls + squeezes
        by_line[1:] += squeezes[:-1]
        up_to = by_line.cumsum()
        along = (up_to[self._high] - up_to[self._low]).min(0)
        return np.asarray(self._shape + along + squeezes.ravel()[self._end])


lane_costs = lru_cache(maxsize=8)(LaneCosts)
