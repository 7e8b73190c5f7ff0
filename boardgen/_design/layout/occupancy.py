"""A board while its jumps are being laid: what is taken, and what one more jump would cost."""

from collections.abc import Iterable
from dataclasses import dataclass

from boardgen._board.board import Jump, JumpKind, Lane, Pair
from boardgen._board.track import Track
from boardgen._design.layout.footprint import PIXELS, Footprint, stride
from boardgen._design.layout.number_placement import CALM_COSTS, calmest
from boardgen._design.layout.number_spots import ALL_TAKEN, FIRST_FREE, shift_for

#: What lies under a cell that is no square.
OPEN_GROUND, OFF_THE_BOARD = 0, -1
TOUCHES_NUMBER = 500
#: By the bits of a number's spots that are taken: how much it spoils the board.
_CALM = [
    min((cost for spot, cost in enumerate(CALM_COSTS) if not taken >> spot & 1), default=1000)
    for taken in range(ALL_TAKEN + 1)
]
_FORMAT_1 = [(0, 1, 1.4, 1.6, 2.6, 3, 3, 3, 4, 1000)[spot] for spot in FIRST_FREE]


@dataclass(frozen=True, eq=False)
class Laid:
    """A footprint with its origin moved to the cell at (`column`, `row`)."""

    start: int
    end: int
    footprint: Footprint
    column: int
    row: int
    lane: Lane = ()

    @property
    def kind(self) -> JumpKind:
        return "ladder" if self.end > self.start else "snake"


def jumps_of(laid: Iterable[Laid]) -> tuple[Jump, ...]:
    return tuple(
        Jump(each.start, each.end, each.footprint.line.moved(complex(each.column, each.row)), each.lane)
        for each in sorted(laid, key=lambda each: each.start)
    )


class Occupancy:
    def __init__(
        self, track: Track, keep_clear: frozenset[int] = frozenset(), as_format_1: bool = False
    ) -> None:
        self.track, self.keep_clear = track, keep_clear
        self.laid: list[Laid] = []
        self.heads: set[int] = set()
        # Where square 1 is not on the bottom row, the start pad may lie on the open ground round it.
        column, row = track.cell(1)
        pad = {(column + across, row + up) for across in (-1, 0, 1) for up in (-1, 0, 1) if row}
        self._under = dict.fromkeys(track.open_ground - pad, OPEN_GROUND) | track.square_at
        self._costs = _FORMAT_1 if as_format_1 else _CALM
        self._ink = 0
        self._inks: dict[Laid, int] = {}
        self._shifts = [shift_for(square) for square in range(track.squares + 1)]
        self._takers: list[dict[Laid, int]] = [{} for _ in self._shifts]
        self._taken = [0] * len(self._shifts)

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return tuple(sorted((laid.start, laid.end) for laid in self.laid))

    def _bits(self, shape: Footprint, column: int, row: int) -> int:
        shift = (row + shape.bottom) * stride(self.track.columns) + column + shape.left
        return shape.bits << shift * PIXELS if shift >= 0 else shape.bits >> -shift * PIXELS

    def overlap(self, shape: Footprint, column: int, row: int) -> int:
        """The pixels that it would share with the jumps already laid."""
        return self._bits(shape, column, row) & self._ink

    def squares_under(self, shape: Footprint, column: int, row: int) -> list[int]:
        under = self._under
        return [under.get((column + across, row + up), OFF_THE_BOARD) for across, up, _ in shape.cells]

    def _spots_taken(self, shape: Footprint, squares: list[int]) -> dict[int, int]:
        """By square: the bit mask of the number spots that the jump covers."""
        return {
            square: mask >> self._shifts[square] & ALL_TAKEN
            for square, (_, _, mask) in zip(squares, shape.cells, strict=True)
            if square > OPEN_GROUND
        }

    def number_cost(self, shape: Footprint, squares: list[int]) -> float:
        cost, costs = 0.0, self._costs
        for square, (_, _, mask) in zip(squares, shape.cells, strict=True):
            if square > OPEN_GROUND or costs is _FORMAT_1:
                taken = self._taken[square] if square > OPEN_GROUND else 0
                cost += costs[taken | mask >> self._shifts[max(square, 0)] & ALL_TAKEN] - costs[taken]
        return cost

    def keeps_numbers_apart(self, shape: Footprint, squares: list[int]) -> bool:
        """Whether each number that it moves can still stand well clear of its neighbours."""
        more, square_at = self._spots_taken(shape, squares), self.track.square_at

        def taken(square: int) -> int:
            return self._taken[square] | more.get(square, 0)

        for square in (square for square, mask in more.items() if mask and taken(square) & 1):
            (column, row), run = self.track.cell(square), [square]
            for step in (-1, 1):
                at = column + step
                while other := square_at.get((at, row)):
                    run.insert(0 if step < 0 else len(run), other)
                    if not taken(other) & 1:
                        break
                    at += step
            if not calmest([(len(str(each)), taken(each)) for each in run])[0]:
                return False
        return True

    def add(self, laid: Laid) -> None:
        self.laid.append(laid)
        if laid.kind == "snake":
            self.heads.add(laid.start)
        self._inks[laid] = self._bits(laid.footprint, laid.column, laid.row)
        self._ink |= self._inks[laid]
        squares = self.squares_under(laid.footprint, laid.column, laid.row)
        for square, mask in self._spots_taken(laid.footprint, squares).items():
            self._takers[square][laid] = mask
            self._taken[square] |= mask

    def remove(self, laid: Laid) -> None:
        self.laid.remove(laid)
        self.heads.discard(laid.start)
        del self._inks[laid]
        self._ink = 0
        for bits in self._inks.values():
            self._ink |= bits
        for square in self.squares_under(laid.footprint, laid.column, laid.row):
            if square > OPEN_GROUND:
                del self._takers[square][laid]
                self._taken[square] = 0
                for mask in self._takers[square].values():
                    self._taken[square] |= mask
