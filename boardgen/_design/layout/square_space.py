"""Where each number stands, and what room is left in a square beside it and the jumps."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations, count, repeat, takewhile

import numpy as np

from boardgen._board.board import GameBoard, Jump
from boardgen._board.lines import Line
from boardgen._board.proportions import NUMBER_GAP, NUMBER_INSET
from boardgen._board.track import Cell, Track
from boardgen._design.layout.envelope import Discs, envelope, gaps
from boardgen._design.layout.number_placement import calmest
from boardgen._design.layout.number_spots import (
    ALL_TAKEN,
    FIRST_FREE,
    SPOTS,
    shift_for,
    spot_box,
    spots_taken,
)
from boardgen._drawing.box import Box

#: The side of the smallest marker that can be seen on paper and stencilled on the ground.
LEAST_MARKER = 0.3
_EDGES = (NUMBER_INSET, 0.22, 0.35, 0.46, 0.54, 0.65, 0.78, 1 - NUMBER_INSET)
_STRETCHES = [(low, high) for low, high in combinations(_EDGES, 2) if high - low > 0.25]
_BOXES = np.array([(left, low, right, high) for left, right in _STRETCHES for low, high in _STRETCHES])
_SIDES = _BOXES[:, 2:] - _BOXES[:, :2]


@lru_cache(maxsize=512)
def _room_taken(line: Line) -> tuple[Discs, dict[Cell, int]]:
    """Each board is measured twice: before its numbers have their spots, and after."""
    discs = envelope(line)
    return discs, spots_taken(discs)


class SquareSpace:
    """The numbers and the free space in every square. Boxes are in squares, from the board's bottom left corner."""

    def __init__(self, track: Track, jumps: tuple[Jump, ...], spots: tuple[int, ...]) -> None:
        """With no `spots`, each number takes the first that is free."""
        self.track = track
        self.discs = {jump: _room_taken(jump.line)[0] for jump in jumps}
        #: By square: the jumps that come near it.
        self.visitors: dict[int, list[Jump]] = {square: [] for square in track.numbers}
        self.off_the_board: set[Jump] = set()
        self._taken = dict.fromkeys(track.numbers, 0)
        for jump in self.discs:
            for cell, mask in _room_taken(jump.line)[1].items():
                if square := track.square_at.get(cell):
                    self.visitors[square].append(jump)
                    self._taken[square] |= mask >> shift_for(square) & ALL_TAKEN
                elif cell not in track.open_ground:
                    self.off_the_board.add(jump)
        self.spots = spots or tuple(map(self._first_free, track.numbers))

    def _discs_in(self, square: int) -> Discs:
        """Measured from the square's own corner."""
        own = [self.discs[jump] for jump in self.visitors[square]]
        centres = np.concatenate([np.zeros(0), *(discs.centres for discs in own)])
        radii = np.concatenate([np.zeros(0), *(discs.radii for discs in own)])
        centres = centres - complex(*self.track.cell(square))
        near = abs(centres - (0.5 + 0.5j)) < 1
        return Discs(centres[near], radii[near])

    def is_touched(self, square: int) -> bool:
        """Whether a jump touches the square's number."""
        return bool(self._taken[square] >> self.spot(square) & 1)

    def spot(self, square: int) -> int:
        return self.spots[square - 1]

    def calm_spots(self) -> tuple[int, ...]:
        spots, square_at = list(self.spots), self.track.square_at
        for column, row in (cell for cell in self.track.cells if (cell[0] - 1, cell[1]) not in square_at):
            run = [
                square_at[cell] for cell in takewhile(square_at.__contains__, zip(count(column), repeat(row)))
            ]
            places = [(len(str(square)), self._taken[square]) for square in run]
            is_calm, chosen = calmest(places)
            chosen = chosen if is_calm else calmest(places, may_yield=True)[1]
            for square, spot in zip(run, chosen, strict=True):
                # A number that is touched anywhere stays where it is touched least.
                spots[square - 1] = spots[square - 1] if self._taken[square] == ALL_TAKEN else spot
        return tuple(spots)

    def _first_free(self, square: int) -> int:
        if self._taken[square] != ALL_TAKEN:
            return FIRST_FREE[self._taken[square]]
        boxes = np.array([spot_box(len(str(square)), spot) for spot in range(len(SPOTS))])
        return int(np.minimum(gaps(self._discs_in(square), boxes), 0).sum(0).round(6).argmax())

    def number_box(self, square: int) -> Box:
        return Box(*spot_box(len(str(square)), self.spot(square))).moved(*self.track.cell(square))

    def _free(self, square: int, boxes: np.ndarray, *taken: Box) -> tuple[np.ndarray, np.ndarray]:
        """By box: whether it is clear of the number and what is `taken`, and whether of the jumps too."""
        column, row = self.track.cell(square)
        apart = np.ones(len(boxes), bool)
        for other in (self.number_box(square), *taken):
            edges = other.moved(-column, -row).inset(-0.015)
            apart &= (boxes[:, :2] >= edges[2:]).any(1) | (boxes[:, 2:] <= edges[:2]).any(1)
        return apart, apart & (gaps(self._discs_in(square), boxes) >= NUMBER_GAP).all(0)

    def badge_spot(self, square: int, radius: float) -> Box | None:
        """A free corner for a small badge, level with the number if it can be."""
        level = SPOTS[self.spot(square)][1]
        near, far = NUMBER_INSET, 1 - NUMBER_INSET - 2 * radius
        corners = [(x, y) for y in ((far, near) if level else (near, far)) for x in (far, near)]
        boxes = np.array([(x, y, x + 2 * radius, y + 2 * radius) for x, y in corners])
        free = self._free(square, boxes)[1]
        return Box(*boxes[free.argmax()].tolist()).moved(*self.track.cell(square)) if free.any() else None

    def free_box(self, square: int, *taken: Box) -> Box | None:
        """The largest box that is clear of the number and the jumps, favouring width, as text does."""
        _, free = self._free(square, _BOXES, *taken)
        best = (free * _SIDES[:, 0] ** 1.5 * _SIDES[:, 1]).round(6).argmax()
        return Box(*_BOXES[best].tolist()).moved(*self.track.cell(square)) if free[best] else None

    def marker_box(self, square: int) -> tuple[Box, bool]:
        """The roomiest place for a marker, and whether it is clear of the jumps."""
        apart, free = self._free(square, _BOXES)
        least_side = _SIDES.min(1)
        clear = bool((free & (least_side >= LEAST_MARKER)).any())
        if clear:
            worth = free * (least_side + _SIDES.max(1) / 100)
        else:
            covered = np.minimum(gaps(self._discs_in(square), _BOXES), 0).sum(0)
            worth = np.where(apart & (least_side >= LEAST_MARKER), covered - _SIDES.sum(1), -np.inf)
        return Box(*_BOXES[worth.round(6).argmax()].tolist()).moved(*self.track.cell(square)), clear


_room = lru_cache(maxsize=16)(SquareSpace)


def room_on(board: GameBoard) -> SquareSpace:
    return _room(board.track, board.jumps, board.spots)


def numbered(board: GameBoard, as_format_1: bool = False) -> GameBoard:
    """With a spot chosen for every number. In format 1, each takes the first that is free."""
    room = _room(board.track, board.jumps, ())
    return replace(board, spots=room.spots if as_format_1 else room.calm_spots())
