"""A winding trail: rows with open ground between them."""

import math
from itertools import count, islice

from boardgen._board.track import Cell, Track

ORDER = 2


def cells(squares: int, columns: int) -> tuple[Cell, ...]:
    """Every other row is open ground, but for the square at its end that leads on."""

    def lap(number: int) -> list[Cell]:
        along = range(columns)[:: -1 if number % 2 else 1]
        return [*((column, 2 * number) for column in along), (along[-1], 2 * number + 1)]

    return tuple(islice((cell for number in count() for cell in lap(number)), squares))


def usual_columns(squares: int) -> int:
    def ugliness(columns: int) -> float:
        track = Track(cells(squares, columns))
        in_last_row = sum(row == track.rows - 1 for _, row in track.cells)
        return round(abs(math.log(track.rows / columns / 1.1)) + 0.5 * (1 - in_last_row / columns), 6)

    return min(range(4, 2 * math.isqrt(squares) + 3), key=ugliness)
