"""A board while its jumps are being laid: what is taken, and what one more jump would cost."""

from dataclasses import dataclass

import numpy as np

from boardgen._board.board import Jump, JumpKind, Pair
from boardgen._board.grid import Grid
from boardgen._layout.footprint import PIXELS, Footprint, stride
from boardgen._layout.spots import ALL_TAKEN, FIRST_FREE, shift_for

#: By a number's spot: how much it spoils the board. With no spot free, the number is touched.
_SPOT_COSTS = (0, 1, 1.4, 1.6, 2.6, 3, 3, 3, 4, 1000)
TOUCHES_NUMBER = 500
_NUMBER_COSTS = [_SPOT_COSTS[spot] for spot in FIRST_FREE]
_CROWD_REACH = 1.3
_OWN_KIND = 0.7


@dataclass(frozen=True, eq=False)
class Laid:
    """A footprint with its origin moved to the cell at (`column`, `row`)."""

    start: int
    end: int
    footprint: Footprint
    column: int
    row: int

    @property
    def kind(self) -> JumpKind:
        return "ladder" if self.end > self.start else "snake"


class Surface:
    def __init__(self, grid: Grid, keep_clear: frozenset[int] = frozenset()) -> None:
        self.grid, self.keep_clear = grid, keep_clear
        self.laid: list[Laid] = []
        self.ends: set[int] = set()
        self.heads: set[int] = set()
        self._ink = 0
        self._inks: dict[Laid, int] = {}
        self._shifts = [shift_for(square) for square in range(grid.squares + 1)]
        self._takers: list[dict[Laid, int]] = [{} for _ in self._shifts]
        self._taken = [0] * len(self._shifts)
        self._centres = np.array([0, *(complex(*grid.cell(square)) for square in grid.numbers)])
        self._crowd = {kind: np.zeros(len(self._centres)) for kind in ("ladder", "snake")}

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return tuple(sorted((laid.start, laid.end) for laid in self.laid))

    def jumps(self) -> tuple[Jump, ...]:
        return tuple(
            Jump(laid.start, laid.end, laid.footprint.line.moved(complex(laid.column, laid.row)))
            for laid in sorted(self.laid, key=lambda laid: laid.start)
        )

    def _bits(self, shape: Footprint, column: int, row: int) -> int:
        shift = (row + shape.bottom) * stride(self.grid.columns) + column + shape.left
        return shape.bits << shift * PIXELS if shift >= 0 else shape.bits >> -shift * PIXELS

    def overlap(self, shape: Footprint, column: int, row: int) -> int:
        """The pixels that it would share with the jumps already laid."""
        return self._bits(shape, column, row) & self._ink

    def squares_under(self, shape: Footprint, column: int, row: int) -> list[int]:
        """0 stands for a cell that is off the board."""
        square_at = self.grid.square_at
        return [square_at.get((column + across, row + up), 0) for across, up, _ in shape.cells]

    def number_cost(self, shape: Footprint, squares: list[int]) -> float:
        cost = 0.0
        for square, (_, _, mask) in zip(squares, shape.cells, strict=True):
            taken = self._taken[square]
            cost += _NUMBER_COSTS[taken | mask >> self._shifts[square] & ALL_TAKEN] - _NUMBER_COSTS[taken]
        return cost

    def crowding(self, kind: JumpKind) -> list[float]:
        """By square: how much is drawn nearby, with jumps of this kind counting for more."""
        return list((sum(self._crowd.values()) + _OWN_KIND * self._crowd[kind]).tolist())

    def _nearness(self, squares: list[int]) -> np.ndarray:
        nearest = abs(self._centres[:, None] - self._centres[squares]).min(1)
        # In 1024ths, so that adding and removing cancel exactly and every machine agrees.
        return np.round(np.exp(-((nearest / _CROWD_REACH) ** 2)) * 1024) / 1024

    def add(self, laid: Laid) -> None:
        squares = self.squares_under(laid.footprint, laid.column, laid.row)
        self.laid.append(laid)
        self.ends |= {laid.start, laid.end}
        if laid.kind == "snake":
            self.heads.add(laid.start)
        self._inks[laid] = self._bits(laid.footprint, laid.column, laid.row)
        self._ink |= self._inks[laid]
        self._crowd[laid.kind] += self._nearness(squares)
        for square, (_, _, mask) in zip(squares, laid.footprint.cells, strict=True):
            if square:
                self._takers[square][laid] = mask >> self._shifts[square] & ALL_TAKEN
                self._taken[square] |= self._takers[square][laid]

    def remove(self, laid: Laid) -> None:
        squares = self.squares_under(laid.footprint, laid.column, laid.row)
        self.laid.remove(laid)
        self.ends -= {laid.start, laid.end}
        self.heads.discard(laid.start)
        del self._inks[laid]
        self._ink = 0
        for bits in self._inks.values():
            self._ink |= bits
        self._crowd[laid.kind] -= self._nearness(squares)
        for square in filter(None, squares):
            del self._takers[square][laid]
            self._taken[square] = 0
            for mask in self._takers[square].values():
                self._taken[square] |= mask
