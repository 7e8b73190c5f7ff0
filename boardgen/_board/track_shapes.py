"""The ready-made tracks, and the columns that suit each."""

import math
from collections.abc import Callable
from itertools import count, islice
from typing import Literal

from boardgen._board.track import DOWN, LEFT, RIGHT, UP, Cell, Track, beside, to_and_fro
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message

ShapeName = Literal["grid", "trail", "spiral"]

#: A full rectangle is taken over a bitten corner while it is no longer than this many times its width.
_LONGEST_RECTANGLE = 2


def format_1_columns(squares: int) -> int:
    """Near to a square, with a full top row if that costs little, and in tens if that costs less.

    A file in format 1 that names no columns means these.
    """

    def ugliness(columns: int) -> float:
        rows = -(-squares // columns)
        missing = rows * columns - squares
        gap = 0.15 + 0.5 * missing / columns if missing else 0
        return round(abs(math.log(columns / rows)) + gap - 0.1 * (columns == 10) + 0.01 * (rows > columns), 6)

    return min(range(3, 2 * math.isqrt(squares)), key=ugliness)


def _grid_columns(squares: int) -> int:
    if squares % (columns := format_1_columns(squares)) == 0:
        return columns
    wide_enough = range(math.isqrt(squares - 1) + 1, math.isqrt(_LONGEST_RECTANGLE * squares) + 1)
    return next((full for full in wide_enough if squares % full == 0), columns)


def _trail(squares: int, columns: int) -> tuple[Cell, ...]:
    """Every other row is open ground, but for the square at its end that leads on."""

    def lap(number: int) -> list[Cell]:
        along = range(columns)[:: -1 if number % 2 else 1]
        return [*((column, 2 * number) for column in along), (along[-1], 2 * number + 1)]

    return tuple(islice((cell for number in count() for cell in lap(number)), squares))


def _trail_columns(squares: int) -> int:
    def ugliness(columns: int) -> float:
        track = Track(_trail(squares, columns))
        in_last_row = sum(row == track.rows - 1 for _, row in track.cells)
        return round(abs(math.log(track.rows / columns / 1.1)) + 0.5 * (1 - in_last_row / columns), 6)

    return min(range(4, 2 * math.isqrt(squares) + 3), key=ugliness)


def _spiral(squares: int, columns: int) -> tuple[Cell, ...]:
    """Anticlockwise. Cells that are not needed are left out at the start, so that it ends in the very middle."""
    rows, cells = -(-squares // columns), [(-1, 0)]
    for leg in range(2 * min(columns, rows)):
        step, length = (RIGHT, UP, LEFT, DOWN)[leg % 4], (columns, rows - 1)[leg % 2] - leg // 2
        for _ in range(length):
            cells.append(beside(cells[-1], step))
    return tuple(cells[1 : columns * rows + 1][-squares:])


def _spiral_columns(squares: int) -> int:
    def ugliness(columns: int) -> float:
        rows = -(-squares // columns)
        return round(
            0.3 * abs(columns - rows) + (rows * columns - squares) / columns + 0.01 * (rows > columns), 6
        )

    return min(range(3, 2 * math.isqrt(squares)), key=ugliness)


_SHAPES: dict[ShapeName, tuple[Callable[[int, int], tuple[Cell, ...]], Callable[[int], int]]] = {
    "grid": (to_and_fro, _grid_columns),
    "trail": (_trail, _trail_columns),
    "spiral": (_spiral, _spiral_columns),
}


def make_track(squares: int, columns: int | None = None, shape: ShapeName = "grid") -> Track:
    """`columns` must be fewer than the squares."""
    cells, usual_columns = _SHAPES[shape]
    return Track.of(cells(squares, columns or usual_columns(squares)))


def shape_of(track: Track) -> ShapeName | None:
    """None for a track that was written by hand or laid round an obstacle."""
    return next((name for name in _SHAPES if make_track(track.squares, track.columns, name) == track), None)


def require_two_rows(squares: int, columns: int | None, field: str, *place: object) -> None:
    """`place` names where the columns were given."""
    if columns is not None and columns >= squares:
        one_row = Message("design.one_row", squares=squares, columns=columns, most=squares // 2).at(*place)
        raise BoardgenError(one_row.advising(columns=squares // 2) if field == "columns" else one_row, field)
