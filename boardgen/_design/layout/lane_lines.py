"""A lesson's jump as a smooth line down its lane, and the room that it takes."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from boardgen._board.board import Jump
from boardgen._board.proportions import HEAD_RADIUS
from boardgen._board.track import Track
from boardgen._design.layout.envelope import Discs
from boardgen._design.layout.lanes import cells_beside

_LADDER, _BODY, _TIP, _OUTLINE = 0.135, 0.105, 0.012, 0.01
#: How far an end lies from its lane's corner, across and up. A start with a label leaves the square to that.
_FOOT, _LABELLED_FOOT, _TOP = 0.31 + 0.84j, 0.23 + 0.4j, 0.21 + 0.33j
_HEAD, _LABELLED_HEAD, _TAIL = 0.39 + 0.37j, 0.25 + 0.25j, 0.31 + 0.31j
#: For a ladder that passes one corner alone, and so leans far.
_SHORT_FOOT, _SHORT_TOP = 0.52 + 0.76j, 0.25 + 0.33j
#: An end in a square that another jump passes keeps to its corner, to leave the task room.
_CORNERED_END = 0.22 + 0.24j
#: The size of a snake's head against the plain board's.
_LARGE_HEAD, _SMALL_HEAD = 1.24, 0.72
#: Jumps on both sides of one square are this much narrower, to leave its task room.
_SQUEEZED = 0.8
#: A snake keeps this far from other jumps, and thins to this share of its width for that.
_GAP, _THINNEST = 0.03, 0.5
_WAVE, _WAVELENGTH = 0.04, 1.0
#: How far along a line a bend is spread.
_GENTLE, _TIGHT = 0.3, 0.14
#: Discs that start this far inside a ladder's ends still cover the rails' tips.
_LADDER_INSET = 0.06
_STEP = 0.02
#: The spot at a jump's end: its size, and how many steps before the tip its middle lies.
SPOT_RADIUS, _SPOT_BACK = 0.125, 5


@dataclass(frozen=True, eq=False)
class LaneLine:
    """`half_widths` go with `points`, which are evenly spaced."""

    points: np.ndarray
    half_widths: np.ndarray
    length: float
    #: For a snake, the size of its head against the plain board's; 0 for a ladder.
    head: float

    @property
    def start(self) -> complex:
        return complex(self.points[0])

    @property
    def end(self) -> complex:
        return complex(self.points[-1])

    @property
    def heading(self) -> float:
        return float(np.angle(self.points[1] - self.points[0], deg=True))

    @property
    def distances(self) -> np.ndarray:
        return np.linspace(0, self.length, len(self.points))

    def _along(self, distances: np.ndarray, values: np.ndarray) -> np.ndarray:
        return np.interp(distances, self.distances, values)

    def at(self, distances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The points so far along the line, and the unit direction of travel at each."""
        travel = self._along(distances, np.gradient(self.points))
        return self._along(distances, self.points), travel / abs(travel)

    def half_width(self, distances: np.ndarray) -> np.ndarray:
        return self._along(distances, self.half_widths)

    @property
    def spot(self) -> complex:
        """The middle of the spot that marks where a pawn arrives."""
        return complex(self.points[-_SPOT_BACK])

    def discs(self) -> Discs:
        points, radii = self.points, self.half_widths + _OUTLINE
        if self.head:
            radii[0] = HEAD_RADIUS * self.head
        else:
            inset = round(_LADDER_INSET / _STEP)
            points, radii = points[inset:-inset], radii[inset:-inset]
            radii[[0, -1]] = np.hypot(radii[0], _LADDER_INSET)
        return Discs(np.append(points, self.spot), np.append(radii, SPOT_RADIUS))


def _evenly(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Points at equal steps along a line, and the distance to each."""
    gone = np.concatenate(([0], abs(np.diff(points)).cumsum()))
    along = np.linspace(0, gone[-1], round(gone[-1] / _STEP) + 1)
    return np.interp(along, gone, points), along


def _smoothed(corners: Sequence[complex], spread: float) -> tuple[np.ndarray, np.ndarray]:
    """The line through the corners, with its bends rounded and its ends in place."""
    points, _ = _evenly(np.array(corners))
    reach = round(2.5 * spread / _STEP)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) * _STEP / spread) ** 2)
    padded = np.pad(points, reach, "reflect", reflect_type="odd")
    return _evenly(np.convolve(padded, weights / weights.sum(), "valid"))


def _inside(track: Track, square: int, corner: complex, depth: complex) -> complex:
    inwards = (complex(*track.centre(square)) - corner) * 2
    return corner + complex(inwards.real * depth.real, inwards.imag * depth.imag)


def _ladder(track: Track, jump: Jump, is_labelled: bool, is_cornered: bool, scale: float) -> LaneLine:
    lane = [complex(*corner) for corner in jump.lane]
    (column, row), (end_column, end_row) = track.cell(jump.start), track.cell(jump.end)
    foot, top = (_SHORT_FOOT, _SHORT_TOP) if len(lane) == 1 and column != end_column else (_FOOT, _TOP)
    first = _inside(track, jump.start, lane[0], _LABELLED_FOOT if is_labelled else foot)
    last = _inside(track, jump.end, lane[-1], _CORNERED_END if is_cornered else top)
    is_upright = len({corner.real for corner in lane}) == 1
    # A longer ladder, if it were straight, would lie across the tasks that it passes.
    is_straight = len(lane) == 1 or (
        is_upright and len(lane) == 2 and column != end_column and row != end_row
    )
    points, along = _smoothed(
        [first, *([] if is_straight else lane), last], _GENTLE if is_upright else _TIGHT
    )
    return LaneLine(points, np.full(len(points), _LADDER * scale), float(along[-1]), 0)


def _snake(track: Track, jump: Jump, is_labelled: bool, is_cornered: bool, scale: float) -> LaneLine:
    lane = [complex(*corner) for corner in jump.lane]
    first = _inside(track, jump.start, lane[0], _LABELLED_HEAD if is_labelled else _HEAD)
    last = _inside(track, jump.end, lane[-1], _CORNERED_END if is_cornered else _TAIL)
    points, along = _smoothed([first, *lane, last], _TIGHT)
    neck, length, travel = abs(lane[0] - first), along[-1], np.gradient(points)
    swing = _WAVE * scale * np.clip(np.minimum(along, length - along) / 0.5, 0, 1)
    # The first wave carries on the neck's own swing.
    side = np.sign((travel[0] / travel[len(travel) // 2]).imag) or 1
    wave = side * swing * np.sin(2 * np.pi * (along - neck) / _WAVELENGTH)
    points, along = _evenly(points + 1j * travel / abs(travel) * wave)
    widths = _BODY * scale * np.interp(along[-1] - along, (0, 0.2, 0.6), (_TIP / _BODY, 0.62, 1))
    return LaneLine(points, widths, float(along[-1]), _SMALL_HEAD if is_labelled else _LARGE_HEAD)


def _clear_of(snake: LaneLine, others: Sequence[Discs]) -> LaneLine:
    """The snake, thinner or with a smaller head where another jump comes close."""
    centres, radii = (np.concatenate(each) for each in zip(*others, strict=True))
    free = (abs(snake.points[:, None] - centres) - radii).min(1) - _GAP
    widths = np.clip(free, snake.half_widths * _THINNEST, snake.half_widths)
    head = np.clip(free[0] / HEAD_RADIUS, snake.head * _THINNEST, snake.head)
    return replace(snake, half_widths=widths, head=float(head))


def lane_lines(track: Track, jumps: Sequence[Jump], labelled: Collection[int]) -> dict[Jump, LaneLine]:
    """`labelled` are the starting squares that hold words or a picture."""
    passed = Counter(cell for jump in jumps for cell in cells_beside(jump.lane))
    open_cells = {track.cell(jump.start) for jump in jumps if jump.start not in labelled} | track.open_ground
    squeezed = {cell for cell, count in passed.items() if count > 1} - open_cells
    lines = {
        jump: (_ladder if jump.kind == "ladder" else _snake)(
            track,
            jump,
            jump.start in labelled,
            any(track.cell(jump.end) in cells_beside(other.lane) for other in jumps if other is not jump),
            1 if squeezed.isdisjoint(cells_beside(jump.lane)) else _SQUEEZED,
        )
        for jump in jumps
    }
    discs = {jump: line.discs() for jump, line in lines.items()}
    around = {
        jump: {(x - across, y - up) for x, y in jump.lane for across in (0, 1) for up in (0, 1)}
        for jump in jumps
    }
    for snake in (jump for jump in jumps if jump.kind == "snake"):
        if near := [discs[jump] for jump in jumps if jump is not snake and around[jump] & around[snake]]:
            lines[snake] = _clear_of(lines[snake], near)
            discs[snake] = lines[snake].discs()
    return lines
