"""A regular path through the free cells of a lattice.

A window is cut from the lattice and walked in rows, never parting the cells that are left. Many windows and a few
habits of walking give many paths, and the tidiest wins. Sets of cells are the bits of an integer, row after row.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from boardgen._board.track import Cell

#: What makes a path hard to follow or to set out: a turn, an edge of its outline, a step that is not along a row,
#: a free cell that it closes in, and a cell of its rectangle that it does not use.
_TURN, _EDGE, _CLIMB, _HOLE, _UNUSED = 1.0, 1.0, 0.3, 2.0, 0.1
#: And a start that is not in the bottom row, so that the path curls round its own pad.
_LATE_START = 15.0
#: How many cells a step may cut off. A stray cell at the edge is not worth a detour.
_SPARED = (0, 2)


@dataclass(frozen=True)
class Window:
    """`bits` are the cells that may be used, from `corner`. A margin of empty cells keeps rows apart."""

    bits: int
    stride: int
    start: int
    corner: Cell

    @staticmethod
    def of(free: np.ndarray, corner: Cell, start: Cell) -> "Window":
        stride = free.shape[1] + 2
        rimmed = np.zeros((free.shape[0] + 2, stride), bool)
        rimmed[1:-1, 1:-1] = free
        bits = int.from_bytes(np.packbits(rimmed, bitorder="little").tobytes(), "little")
        first = (start[1] - corner[1] + 1) * stride + start[0] - corner[0] + 1
        return Window(flood(1 << first, bits, stride), stride, first, corner)

    def cell(self, index: int) -> Cell:
        row, column = divmod(index, self.stride)
        return column - 1 + self.corner[0], row - 1 + self.corner[1]


def flood(seed: int, bits: int, stride: int) -> int:
    while (grown := (seed | seed << 1 | seed >> 1 | seed << stride | seed >> stride) & bits) != seed:
        seed = grown
    return seed


def _may_part(around: int) -> bool:
    """Whether taking the middle of these three rows of three may part its neighbours."""
    ring = [around >> bit & 1 for bit in (1, 2, 5, 8, 7, 6, 3, 0, 1)]
    return sum(ring[at] and not (ring[at + 1] and ring[at + 2]) for at in range(0, 8, 2)) > 1


_MAY_PART = [_may_part(around) for around in range(512)]


def _ahead(left: int, at: int, stride: int) -> int:
    """The most cells that can still be reached after a step to `at`."""
    left ^= 1 << at
    near = left >> (at - stride - 1)
    if not _MAY_PART[near & 7 | (near >> stride & 7) << 3 | (near >> 2 * stride & 7) << 6]:
        return left
    parts = []
    for beside in (at - stride, at - 1, at + 1, at + stride):
        if left >> beside & 1:
            parts.append(flood(1 << beside, left, stride))
            left ^= parts[-1]
    return max(parts, key=int.bit_count)


def _walk(window: Window, count: int, habit: tuple[int, ...], spared: int) -> list[int] | None:
    """Takes the first step of `habit` that cuts off no more than `spared` cells, or else the least wasteful."""
    path, left = [window.start], window.bits ^ 1 << window.start
    while len(path) < count:
        needed, best, most = count - len(path) - 1, None, -1
        enough = max(needed, left.bit_count() - 1 - spared)
        # The start pad's arrow points to the right.
        for step in habit if len(path) > 1 else (1,):
            if left >> (at := path[-1] + step) & 1:
                ahead = _ahead(left, at, window.stride)
                if (size := ahead.bit_count()) > most:
                    best, most = (at, ahead), size
                if size >= enough:
                    break
        if best is None or most < needed:
            return None
        path.append(best[0])
        left = best[1]
    return path


def _untidiness(path: list[int], window: Window) -> float:
    stride, used = window.stride, sum(1 << at for at in path)
    steps = [after - before for before, after in pairwise(path)]
    edges = (used ^ used << 1).bit_count() + (used ^ used << stride).bit_count()
    rows, columns = zip(*(divmod(at, stride) for at in path), strict=True)
    unused = (1 << stride * (max(rows) + 2)) - 1 ^ used
    closed_in = unused & window.bits & ~flood(1, unused, stride)
    rectangle = (max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1)
    return (
        _TURN * sum(before != after for before, after in pairwise(steps))
        + _EDGE * edges
        + _CLIMB * sum(abs(step) > 1 for step in steps)
        + _LATE_START * (rows[0] > min(rows))
        + _HOLE * closed_in.bit_count()
        + _UNUSED * (rectangle - len(path))
    )


def paths_in(window: Window, count: int) -> Iterator[tuple[float, list[Cell]]]:
    """Paths of `count` cells, each with its untidiness."""
    up = window.stride
    habits = (1, -1, -up, up), (-up, 1, -1, up), (1, -1, up, -up)
    for habit, spared in product(habits, _SPARED):
        if path := _walk(window, count, habit, spared):
            yield _untidiness(path, window), [window.cell(at) for at in path]


def promising_boxes(free: np.ndarray, starts: np.ndarray, count: int, widths: range, most: int) -> np.ndarray:
    """Boxes that hold `count` free cells and have a start in their bottom row, the most compact first.

    Both arrays go by row and then column. Each box is its looseness, left, bottom, width, height and start column.
    """
    rows, columns = free.shape
    sums = np.zeros((columns + 1, rows + 1), int)
    sums[1:, 1:] = free.T.cumsum(0).cumsum(1)
    next_start = np.minimum.accumulate(np.where(starts, np.arange(columns), columns)[:, ::-1], 1)[:, ::-1].T
    boxes = [np.empty((0, 6))]
    for width in range(widths.start, min(widths.stop, columns + 1)):
        left, bottom = np.indices((columns - width + 1, rows))
        # Each strip's running count is raised above the last one's, so that one search serves them all.
        below = sums[width:] - sums[:-width] + left[:, :1] * (free.size + count)
        top = np.searchsorted(below.ravel(), below[:, :-1] + count) - left * (rows + 1)
        start, height = next_start[: len(left)], top - bottom
        looseness = 2 * width + 3 * height + 0.25 * width * height + (start - left)
        found = np.stack([looseness, left, bottom, np.full_like(left, width), height, start], -1)
        found = found[(top <= rows) & (start < left + width - 1)]
        boxes.append(found[np.argsort(found[:, 0], kind="stable")[: most // 3]])
    every = np.concatenate(boxes)
    return every[np.argsort(every[:, 0], kind="stable")[:most]]
