"""On a lesson's page: where each small number stands, and the space that is left for a square's content."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from boardgen._board.board import GameBoard, Jump
from boardgen._board.track import Track
from boardgen._design.layout.envelope import Discs, gaps
from boardgen._design.layout.lane_lines import lane_lines
from boardgen._drawing.box import Box

NUMBER_HEIGHT, _DIGIT_WIDTH = 0.11, 0.098
_NUMBER_LEFT, _NUMBER_TOP = 0.115, 0.905
#: Content keeps this far from a square's edge, where walls and arrows lie, and from anything drawn.
_MARGIN, _ROAD_MARGIN, _GAP = 0.06, 0.075, 0.022
#: The sign that says where a jump leads: its heights, best first, and its distance from the square's edge.
_SIGN_HEIGHTS, _SIGN_INSET = (0.28, 0.25, 0.22, 0.19, 0.16), 0.075
_SLICES = 45
#: Words that have the room keep this far from jumps and arrows.
_WIDE_GAP = 0.06
ARROW_LENGTH, ARROW_WIDTH = 0.11, 0.19
#: How far from the middle of its edge an arrow may lie, best first. Level with the numbers, it cannot be
#: read as a sign between two sums.
_ALONG_UPRIGHT_EDGE, _ALONG_LEVEL_EDGE = (0.33j, -0.33j, 0.24j, -0.24j), (0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3)
#: Where a jump runs down the whole edge, the arrow stands beside it, this far from the edge.
_OFF_EDGE = tuple(sign * step / 50 for step in range(4, 22) for sign in (-1, 1))
#: The last resort, where jumps end in both corners.
_BETWEEN_ENDS = (-0.08j, 0.08j)
_ARROW_GAP = 0.025


@dataclass(frozen=True, eq=False)
class Space:
    """The free part of a square as level slices from the top down, measured from the board's corner."""

    top: float
    step: float
    lefts: np.ndarray
    rights: np.ndarray
    #: How many of the top slices lie level with the number.
    band: int = 0

    @property
    def bottom(self) -> float:
        return self.top - self.step * len(self.lefts)

    @cached_property
    def _widths(self) -> np.ndarray:
        return np.maximum(self.rights - self.lefts, 0)

    @cached_property
    def area(self) -> float:
        return max(0.01, float(self._widths.sum() * self.step))

    @cached_property
    def width(self) -> float:
        """The width that a line of text can count on."""
        return max(0.01, float(np.percentile(self._widths, 65)))

    @cached_property
    def width_at_foot(self) -> float:
        return max(0.01, float(self._widths[-len(self.lefts) // 4 :].min()))

    def span(self, top: float, bottom: float) -> tuple[float, float]:
        """What is free all the way between two heights."""
        first = max(0, int((self.top - top) / self.step + 1e-6))
        last = max(first + 1, int(np.ceil((self.top - bottom) / self.step - 1e-6)))
        return float(self.lefts[first:last].max(initial=-np.inf)), float(
            self.rights[first:last].min(initial=np.inf)
        )

    def above(self, height: float) -> "Space":
        kept = max(1, int((self.top - height) / self.step + 1e-6))
        return Space(self.top, self.step, self.lefts[:kept], self.rights[:kept], self.band)

    def largest_box(self, aspect: float = 1) -> Box:
        """The largest of that width to height, as near to the middle as it can lie."""
        best, middle = (-1.0, Box(0, 0, 0, 0)), (self.lefts.min() + self.rights.max()) / 2
        for first in range(len(self.lefts)):
            lefts, rights = (
                np.maximum.accumulate(self.lefts[first:]),
                np.minimum.accumulate(self.rights[first:]),
            )
            heights = np.minimum(
                np.arange(1, len(lefts) + 1) * self.step, np.maximum(rights - lefts, 0) / aspect
            )
            last = int(heights.round(6).argmax())
            height, top = float(heights[last]), self.top - first * self.step
            left = min(max(middle - height * aspect / 2, lefts[last]), rights[last] - height * aspect)
            off = abs(top - height / 2 - (self.top + self.bottom) / 2) + abs(
                left + height * aspect / 2 - middle
            )
            if (worth := round(height - 0.25 * off, 6)) > best[0]:
                best = worth, Box(float(left), top - height, float(left + height * aspect), top)
        return best[1]


def _apart(boxes: np.ndarray, other: Box) -> np.ndarray:
    left, bottom, right, top = boxes.T
    return np.max((left - other.right, other.left - right, bottom - other.top, other.bottom - top), axis=0)


class LessonRoom:
    def __init__(self, track: Track, jumps: tuple[Jump, ...], labelled: frozenset[int]) -> None:
        self.track = track
        self.lines = lane_lines(track, jumps, labelled)
        self.discs = {jump: line.discs() for jump, line in self.lines.items()}
        self._centres = np.concatenate([np.zeros(0), *(discs.centres for discs in self.discs.values())])
        self._radii = np.concatenate([np.zeros(0), *(discs.radii for discs in self.discs.values())])
        self._spaces: dict[tuple[int, bool], Space] = {}
        self._arrows: dict[int, Box | None] = {}
        self._numbers: dict[int, Box] = {}
        self._labelled = labelled

    def near(self, square: int) -> Discs:
        off = self._centres - complex(*self.track.centre(square))
        near = np.maximum(abs(off.real), abs(off.imag)) < 0.5 + self._radii + 0.1
        return Discs(self._centres[near], self._radii[near])

    def number_box(self, square: int) -> Box:
        """In the top left corner, or as little to the right of it as the jumps allow."""
        if square not in self._numbers:
            (column, row), width = self.track.cell(square), _DIGIT_WIDTH * len(str(square))
            lefts = np.linspace(_NUMBER_LEFT, 1 - _NUMBER_LEFT - width - 0.1, 14)
            tops = (_NUMBER_TOP, 1 - _NUMBER_TOP + NUMBER_HEIGHT)
            boxes = [
                Box(x, top - NUMBER_HEIGHT, x + width, top).moved(column, row)
                for top in tops
                for x in lefts.tolist()
            ]
            clear = np.minimum(gaps(self.near(square), np.array(boxes)).min(0, initial=1), 0.012)
            self._numbers[square] = boxes[int(clear.round(6).argmax())]
        return self._numbers[square]

    def sign_box(self, jump: Jump) -> Box | None:
        """For an arrow and the end's number, in the starting square and far from that square's own number."""
        square, number = jump.start, self.number_box(jump.start)
        cell = Box(0, 0, 1, 1).moved(*self.track.cell(square)).inset(_SIGN_INSET)
        for height in _SIGN_HEIGHTS:
            width = height * (0.95 + 0.42 * len(str(jump.end)))
            boxes = [
                Box(x, y, x + width, y + height)
                for x in np.linspace(cell.left, cell.right - width, 7).tolist()
                for y in np.linspace(cell.bottom, cell.top - height, 7).tolist()
            ]
            from_number = _apart(np.array(boxes), number)
            from_jumps = gaps(self.near(square), np.array(boxes)).min(0, initial=1)
            worth = np.minimum(from_jumps, 0.08) + np.minimum(from_number, 0.25)
            worth[(from_jumps < _GAP) | (from_number < 0.05)] = 0
            if worth.any():
                return boxes[int(worth.round(6).argmax())]
        return None

    def arrow_box(self, square: int) -> Box | None:
        """For the arrow that leads on from the square: on their common edge, or as near as the jumps allow."""
        if square not in self._arrows:
            self._arrows[square] = self._arrow_box(square) if 0 < square < self.track.squares else None
        return self._arrows[square]

    def _arrow_box(self, square: int) -> Box | None:
        step, both = complex(*self.track.step_after(square)), (square, square + 1)
        edge = complex(*self.track.centre(square)) + step / 2
        if step.real:
            offsets = [
                *_ALONG_UPRIGHT_EDGE,
                *(off + up for up in _ALONG_UPRIGHT_EDGE[:2] for off in _OFF_EDGE),
            ]
            offsets += _BETWEEN_ENDS
            half = np.array((-ARROW_LENGTH, -ARROW_WIDTH, ARROW_LENGTH, ARROW_WIDTH)) / 2
        else:
            offsets = [*_ALONG_LEVEL_EDGE, *(1j * off + right for off in _OFF_EDGE for right in (0.3, -0.3))]
            half = np.array((-ARROW_WIDTH, -ARROW_LENGTH, ARROW_WIDTH, ARROW_LENGTH)) / 2
        places = edge + np.array(offsets)
        boxes = np.column_stack((places.real, places.imag) * 2) + half
        is_clear = np.all([gaps(self.near(each), boxes).min(0, initial=1) > _ARROW_GAP for each in both], 0)
        signs = (
            self.sign_box(jump)
            for jump in self.lines
            if jump.start in both and jump.start not in self._labelled
        )
        for other in (*map(self.number_box, both), *filter(None, (*signs, self.arrow_box(square - 1)))):
            is_clear &= _apart(boxes, other) > _ARROW_GAP / 2
        return Box(*boxes[is_clear.argmax()].tolist()) if is_clear.any() else None

    def space(self, square: int, airy: bool = False) -> Space:
        """`airy` leaves a wide gap round jumps and arrows."""
        if (square, airy) not in self._spaces:
            self._spaces[square, airy] = self._space(square, airy)
        return self._spaces[square, airy]

    def _space(self, square: int, airy: bool) -> Space:
        (column, row), (centres, radii) = self.track.cell(square), self.near(square)
        margin = _MARGIN if self.track.is_plain else _ROAD_MARGIN
        number = self.number_box(square).inset(-_GAP)
        step, top = (1 - 2 * margin) / _SLICES, row + 1 - margin
        middles = top - step * (np.arange(_SLICES) + 0.5)
        apart = np.maximum(abs(middles[:, None] - centres.imag) - step / 2, 0)
        reach = np.sqrt(np.maximum((radii + (_WIDE_GAP if airy else _GAP)) ** 2 - apart**2, 0))
        is_left = centres.real < column + 0.5
        lefts = np.where((reach > 0) & is_left, centres.real + reach, 0).max(1, initial=column + margin)
        rights = np.where((reach > 0) & ~is_left, centres.real - reach, np.inf).min(
            1, initial=column + 1 - margin
        )
        for arrow in filter(None, map(self.arrow_box, (square - 1, square))):
            left, low, right, high = arrow.inset(-_ARROW_GAP * (1.6 if airy else 0.15))
            level = (middles - step / 2 < high) & (middles + step / 2 > low)
            if arrow.centre[0] < column + 0.5:
                lefts = np.where(level, np.maximum(lefts, right), lefts)
            else:
                rights = np.where(level, np.minimum(rights, left), rights)
        beside = (middles - step / 2 < number.top + margin) & (middles + step / 2 > number.bottom)
        # Words right beside a number would read as one with it.
        lefts = np.where(beside, np.maximum(lefts, number.right + 0.05), lefts)
        return Space(top, step, lefts, rights, int(beside.sum()) * bool(beside[0]))


_room = lru_cache(maxsize=16)(LessonRoom)


def lesson_room(board: GameBoard) -> LessonRoom:
    return _room(board.track, board.jumps, frozenset(board.label_on))
