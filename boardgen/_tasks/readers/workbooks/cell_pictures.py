"""The pictures of a worksheet, put into the cells that they belong to."""

from dataclasses import replace

from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._tasks.named_pictures import MOST_PICTURES, file_picture
from boardgen._tasks.readers.table import MOST_COLUMNS, Row, SheetCell, SheetCells, refusal
from boardgen._tasks.readers.workbooks.floating_pictures import cell_under
from boardgen._tasks.readers.workbooks.stored_sheets import StoredGrid

_MOST_NOTES = 10
#: The same picture may be shown many times.
_MOST_FLOATING = 1000


def with_pictures(
    name: str, rows: list[Row], grid: StoredGrid, header: int | None, withdrawn: set[int]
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
    found += [(*cell_under(picture, grid, filled), picture.file) for picture in grid.floating]
    if len({file.data for *_, file in found}) > MOST_PICTURES:
        raise refusal(name, Message("sheets.too_many_pictures", most=MOST_PICTURES))
    taken: dict[bytes, bytes | None] = {}
    notes = []
    for number, column, clear, file in found:
        if number in withdrawn and clear:
            continue
        cell, said = cells.get(number, {}).get(column, SheetCell("")), []
        if number < first:
            said = [Message("workbooks.picture_above")]
        elif not clear:
            said = [Message("workbooks.picture_across_rows")]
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
                said = [Message("workbooks.unreadable_picture")]
        notes += [note.at(SheetCells(name, []).place(Row(number, {}), column)) for note in said]
    if (more := len(notes) - _MOST_NOTES) > 1:
        notes[_MOST_NOTES:] = [Message("sheets.more_doubts", count=more).at(name)]
    return [Row(number, dict(sorted(cells[number].items()))) for number in sorted(cells)], notes
