"""The squares in their order, as cells of a square lattice. One unit is a square's side; (0, 0) is bottom left."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

FEWEST_SQUARES, USUAL_SQUARES, MOST_SQUARES = 12, 100, 1000
FEWEST_COLUMNS, MOST_COLUMNS = 2, 100
MOST_ROWS = 1000

Cell = tuple[int, int]
#: Steps to a neighbouring cell.
DOWN, LEFT, RIGHT, UP = STEPS = ((0, -1), (-1, 0), (1, 0), (0, 1))


def beside(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def to_and_fro(squares: int, columns: int) -> tuple[Cell, ...]:
    """The plain grid: the first row runs right, the next left, and so on."""
    places = (divmod(index, columns) for index in range(squares))
    return tuple((columns - 1 - along if row % 2 else along, row) for row, along in places)


@dataclass(frozen=True)
class Track:
    """`cells` are each square's column and row, which are also its bottom left corner.

    The other cells of the rectangle round them are open ground, which jumps may cross, unless they are `blocked`,
    as over a drain. A plain grid has no open ground.
    """

    cells: tuple[Cell, ...]
    blocked: frozenset[Cell] = frozenset()

    @staticmethod
    def of(cells: Iterable[Cell], blocked: Iterable[Cell] = ()) -> "Track":
        """Moved so that its rectangle starts at (0, 0). Only blocked cells that matter are kept."""
        cells = tuple(cells)
        back = -min(column for column, _ in cells), -min(row for _, row in cells)
        free = Track(tuple(beside(cell, back) for cell in cells))
        return Track(free.cells, frozenset(beside(cell, back) for cell in blocked) & free.open_ground)

    @property
    def squares(self) -> int:
        return len(self.cells)

    @property
    def numbers(self) -> range:
        return range(1, self.squares + 1)

    @cached_property
    def columns(self) -> int:
        return max(column for column, _ in self.cells) + 1

    @cached_property
    def rows(self) -> int:
        return max(row for _, row in self.cells) + 1

    @cached_property
    def is_plain(self) -> bool:
        """Whether it is the classic grid, whose rows run to and fro."""
        return self.rows > 1 and self.columns > 1 and self.cells == to_and_fro(self.squares, self.columns)

    @cached_property
    def square_at(self) -> dict[Cell, int]:
        return {cell: square for square, cell in enumerate(self.cells, 1)}

    @cached_property
    def open_ground(self) -> frozenset[Cell]:
        if self.is_plain:
            return frozenset()
        every = {(column, row) for column in range(self.columns) for row in range(self.rows)}
        return frozenset(every - self.square_at.keys() - self.blocked)

    @property
    def full_rows(self) -> int:
        """Without a plain grid's unfinished top row."""
        return self.squares // self.columns if self.is_plain else self.rows

    @cached_property
    def last_stretch(self) -> range:
        """The squares just before the finish. On a plain grid: the last row, or two if the last is only a stub."""
        length = max(5, self.squares // 10)
        if self.is_plain:
            in_last_row = self.squares - self.row(self.squares) * self.columns
            length = in_last_row if in_last_row > 2 else in_last_row + self.columns
        return range(self.squares - length + 1, self.squares)

    def cell(self, square: int) -> Cell:
        return self.cells[square - 1]

    def row(self, square: int) -> int:
        return self.cells[square - 1][1]

    def centre(self, square: int) -> tuple[float, float]:
        column, row = self.cells[square - 1]
        return column + 0.5, row + 0.5

    def step_after(self, square: int) -> Cell:
        """The way on from any square but the last."""
        (column, row), (next_column, next_row) = self.cells[square - 1 : square + 1]
        return next_column - column, next_row - row

    def free_sides(self, square: int) -> list[Cell]:
        """The steps that lead to no square and no blocked cell."""
        cells = ((step, beside(self.cell(square), step)) for step in STEPS)
        return [step for step, cell in cells if cell not in self.square_at and cell not in self.blocked]

    def walls(self) -> Iterator[tuple[Cell, Cell]]:
        """Each edge between two squares that do not follow each other, by its ends."""
        for square, (column, row) in enumerate(self.cells, 1):
            for step in (RIGHT, UP):
                other = self.square_at.get(corner := beside((column, row), step))
                if other and abs(other - square) > 1:
                    yield corner, (column + 1, row + 1)
