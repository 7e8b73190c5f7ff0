"""The cell that a picture floats over. Its corner often lies in a neighbour, so all of it is weighed."""

from collections.abc import Container

from boardgen._tasks.readers.table import MOST_COLUMNS
from boardgen._tasks.readers.workbooks.stored_sheets import FloatingPicture, Reach, Ruler, StoredGrid

#: Of the part of a picture that lies over filled rows, this much must be over one of them.
_CLEAR_SHARE = 2 / 3
_FURTHEST_ROWS = 5000


def _covered(reach: Reach, ruler: Ruler, most: int) -> dict[int, float]:
    """How many points of each row or column."""
    covered, start = {}, -reach.offset
    for index in range(reach.first, reach.first + most):
        end = start + ruler.size(index)
        if (overlap := min(end, max(reach.length, 1)) - max(start, 0)) > 0:
            covered[index] = overlap
        if (start := end) >= max(reach.length, 1):
            break
    return covered or {reach.first: 1}


def cell_under(picture: FloatingPicture, grid: StoredGrid, filled: Container[int]) -> tuple[int, int, bool]:
    """The row, the column, and whether it is clear that the picture belongs to that row."""
    columns = _covered(picture.across, grid.widths, MOST_COLUMNS)
    rows = _covered(picture.down, grid.heights, _FURTHEST_ROWS)
    row = max(rows, key=rows.__getitem__)
    column = min(max(columns, key=columns.__getitem__), MOST_COLUMNS - 1)
    if rows[row] >= _CLEAR_SHARE * sum(rows.values()):
        return row, column, True
    over_filled = {number: points for number, points in rows.items() if number in filled}
    if not over_filled:
        return row, column, True
    row = max(over_filled, key=over_filled.__getitem__)
    # A picture that only grazes a row, as a logo may, is not that row's.
    fills_row = over_filled[row] >= grid.heights.size(row) / 2
    return row, column, fills_row and over_filled[row] >= _CLEAR_SHARE * sum(over_filled.values())
