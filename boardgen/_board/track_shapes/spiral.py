"""A spiral that ends in the middle."""

import math

from boardgen._board.track import DOWN, LEFT, RIGHT, UP, Cell, beside

ORDER = 3


def cells(squares: int, columns: int) -> tuple[Cell, ...]:
    """Anticlockwise. Cells that are not needed are left out at the start, so that it ends in the very middle."""
    rows, way = -(-squares // columns), [(-1, 0)]
    for leg in range(2 * min(columns, rows)):
        step, length = (RIGHT, UP, LEFT, DOWN)[leg % 4], (columns, rows - 1)[leg % 2] - leg // 2
        for _ in range(length):
            way.append(beside(way[-1], step))
    return tuple(way[1 : columns * rows + 1][-squares:])


def usual_columns(squares: int) -> int:
    def ugliness(columns: int) -> float:
        rows = -(-squares // columns)
        return round(
            0.3 * abs(columns - rows) + (rows * columns - squares) / columns + 0.01 * (rows > columns), 6
        )

    return min(range(3, 2 * math.isqrt(squares)), key=ugliness)
