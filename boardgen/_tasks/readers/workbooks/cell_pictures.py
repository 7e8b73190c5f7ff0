"""The pictures of a worksheet, put into the cells that they belong to."""

from collections.abc import Container
from dataclasses import replace

from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._tasks.named_pictures import MOST_PICTURES, file_picture
from boardgen._tasks.readers.table import MOST_COLUMNS, Row, SheetCell, SheetCells, refusal
from boardgen._tasks.readers.workbooks.stored_sheets import FloatingPicture, Reach, Ruler, StoredGrid
from boardgen._tasks.readings import Readings, refuse_all

_MOST_NOTES = 10
#: The same picture may be shown many times.
_MOST_FLOATING = 1000
#: Of the part of a picture that lies over filled rows, this much must be over one of them.
_CLEAR_SHARE = 2 / 3
_FURTHEST_ROWS = 5000


def _covered(reach: Reach, ruler: Ruler, most: int) -> dict[int, float]:
    """How many points of each row or column the picture covers."""
    covered, start = {}, -reach.offset
    for index in range(reach.first, reach.first + most):
        end = start + ruler.size(index)
        if (overlap := min(end, max(reach.length, 1)) - max(start, 0)) > 0:
            covered[index] = overlap
        if (start := end) >= max(reach.length, 1):
            break
    return covered or {reach.first: 1}


def _cell_under(picture: FloatingPicture, grid: StoredGrid, filled: Container[int]) -> tuple[int, int, bool]:
    """The row and column under a floating picture, and whether the picture clearly belongs to that row.

    Its corner often lies in a neighbouring cell, so its whole area counts.
    """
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


def _is_shown(picture: FloatingPicture, grid: StoredGrid) -> bool:
    """A picture shrinks to nothing when its row or column is hidden."""
    reaches = ((picture.down, grid.hidden), (picture.across, grid.hidden_columns))
    return not any(reach.first in hidden and reach.length < 1 for reach, hidden in reaches)


def _belongs(place: Message, row: int, readings: Readings) -> bool:
    ways = {
        "nearest-row": Message("workbooks.nearest_row", row=row),
        "no-picture": Message("workbooks.no_picture"),
    }
    return readings.choose(place, Message("workbooks.picture_across_rows"), ways) == "nearest-row"


def with_pictures(
    name: str, rows: list[Row], grid: StoredGrid, header: int | None, withdrawn: set[int], readings: Readings
) -> tuple[list[Row], list[Message]]:
    """The rows, and notes of what was left out. `header` is the number of the header's row."""
    if len(grid.floating) > _MOST_FLOATING:
        raise refusal(name, Message("sheets.too_many_pictures", most=MOST_PICTURES))
    cells = {row.number: dict(row.cells) for row in rows}
    filled = {*cells, *withdrawn}
    found: list[tuple[int, int, bool, File]] = [
        (number, column, True, cell.picture)
        for number, stored in grid.rows
        for column, cell in stored.items()
        if cell.picture and column < MOST_COLUMNS
    ]
    first = header + 1 if header else min([*filled, *(place[0] for place in found)], default=1)
    found += [
        (*_cell_under(picture, grid, filled), picture.file)
        for picture in grid.floating
        if _is_shown(picture, grid)
    ]
    if len({file.data for *_, file in found}) > MOST_PICTURES:
        raise refusal(name, Message("sheets.too_many_pictures", most=MOST_PICTURES))
    taken: dict[bytes, bytes | None] = {}
    notes, faults = [], []
    for number, column, clear, file in found:
        if number in withdrawn and clear:
            continue
        cell, said = cells.get(number, {}).get(column, SheetCell("")), []
        place = SheetCells(name, []).place(Row(number, {}), column)
        if number < first:
            said = [Message("workbooks.picture_above")]
        elif not clear and not _belongs(place, number, readings):
            continue
        elif cell.picture:
            said = [Message("workbooks.second_picture")]
        else:
            if file.data not in taken:
                try:
                    taken[file.data], said = file_picture(file)
                except BoardgenError:
                    taken[file.data] = None
            if taken[file.data]:
                cells.setdefault(number, {})[column] = replace(cell, picture=taken[file.data])
            else:
                faults.append(Message("workbooks.unreadable_picture").at(place))
        notes += [note.at(place) for note in said]
    refuse_all(faults)
    if (more := len(notes) - _MOST_NOTES) > 1:
        notes[_MOST_NOTES:] = [Message("sheets.more_doubts", count=more).at(name)]
    return [Row(number, dict(sorted(cells[number].items()))) for number in sorted(cells)], notes
