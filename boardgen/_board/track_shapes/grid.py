"""The classic board: full rows that run to and fro."""

import math

from boardgen._board.track import Cell, to_and_fro

ORDER = 1
#: A full rectangle is taken over a bitten corner while it is no longer than this many times its width.
_LONGEST_RECTANGLE = 2


def format_1_columns(squares: int) -> int:
    """The columns for a near-square grid, preferring a full top row, and then rows of ten.

    A file in format 1 that names no columns means these.
    """

    def ugliness(columns: int) -> float:
        rows = -(-squares // columns)
        missing = rows * columns - squares
        gap = 0.15 + 0.5 * missing / columns if missing else 0
        return round(abs(math.log(columns / rows)) + gap - 0.1 * (columns == 10) + 0.01 * (rows > columns), 6)

    return min(range(3, 2 * math.isqrt(squares)), key=ugliness)


def cells(squares: int, columns: int) -> tuple[Cell, ...]:
    return to_and_fro(squares, columns)


def usual_columns(squares: int) -> int:
    if squares % (columns := format_1_columns(squares)) == 0:
        return columns
    wide_enough = range(math.isqrt(squares - 1) + 1, math.isqrt(_LONGEST_RECTANGLE * squares) + 1)
    return next((full for full in wide_enough if squares % full == 0), columns)
