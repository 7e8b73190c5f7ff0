"""The squares and their serpentine numbering. One unit is one square's side; (0, 0) is the bottom left."""

import math
from dataclasses import dataclass
from functools import cached_property

from boardgen._base.errors import BoardgenError
from boardgen._base.messages import Message

FEWEST_SQUARES, USUAL_SQUARES, MOST_SQUARES = 12, 100, 1000
FEWEST_COLUMNS, MOST_COLUMNS = 2, 100

Cell = tuple[int, int]


@dataclass(frozen=True)
class Grid:
    squares: int
    columns: int

    @property
    def rows(self) -> int:
        return -(-self.squares // self.columns)

    @property
    def numbers(self) -> range:
        return range(1, self.squares + 1)

    def row(self, square: int) -> int:
        return (square - 1) // self.columns

    def cell(self, square: int) -> Cell:
        """The square's column and row, which are also its bottom left corner."""
        row, along = divmod(square - 1, self.columns)
        return (self.columns - 1 - along if row % 2 else along), row

    def centre(self, square: int) -> tuple[float, float]:
        column, row = self.cell(square)
        return column + 0.5, row + 0.5

    @cached_property
    def square_at(self) -> dict[Cell, int]:
        return {self.cell(square): square for square in self.numbers}


def sensible_columns(squares: int) -> int:
    """Near to a square, with a full top row if that costs little, and in tens if that costs less."""

    def ugliness(columns: int) -> float:
        rows = -(-squares // columns)
        missing = rows * columns - squares
        gap = 0.15 + 0.5 * missing / columns if missing else 0
        return round(abs(math.log(columns / rows)) + gap - 0.1 * (columns == 10) + 0.01 * (rows > columns), 6)

    return min(range(3, 2 * math.isqrt(squares)), key=ugliness)


def make_grid(squares: int, columns: int | None, field: str, *place: object) -> Grid:
    """`place` names where the columns were given."""
    if columns is not None and columns >= squares:
        one_row = Message("design.one_row", squares=squares, columns=columns, most=squares // 2).at(*place)
        raise BoardgenError(one_row.advising(columns=squares // 2) if field == "columns" else one_row, field)
    return Grid(squares, columns or sensible_columns(squares))
