"""The worksheet that holds the tasks, from a workbook of any kind."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import Wording
from boardgen._drawing.text.underlines import STRIKE, UNDERLINE
from boardgen._tasks.readers.file_kinds import DAMAGED
from boardgen._tasks.readers.headers import Vocabulary, find_header
from boardgen._tasks.readers.table import (
    HEAD_ROWS,
    Row,
    SheetCell,
    SheetCells,
    filled_rows,
    refusal,
    too_many_tasks,
)
from boardgen._tasks.readers.workbooks.cell_pictures import with_pictures
from boardgen._tasks.readers.workbooks.cell_text import is_zero, shown_cell, unmarked, wholly
from boardgen._tasks.readers.workbooks.kinds import WorkbookKind, workbook_kind
from boardgen._tasks.readers.workbooks.stored_sheets import StoredGrid, StoredSheet, is_filled
from boardgen._tasks.readings import Readings
from boardgen._tasks.task import MOST_TASKS

MOST_WORKSHEETS = 200
_MOST_NAMED = 10
#: Columns that are understood and not printed as they stand, so that an underline means nothing there.
_SETTINGS = ("square", "kind", "level", "picture", "effect")


def worksheets(file: File, kind: WorkbookKind | None) -> list[StoredSheet]:
    if kind == "ODS":
        from boardgen._tasks.readers.workbooks.ods import ods_sheets

        return ods_sheets(file)
    if kind == "xls":
        from boardgen._tasks.readers.workbooks.xls import xls_sheets

        return xls_sheets(file)
    from boardgen._tasks.readers.workbooks.xlsx import xlsx_sheets

    return xlsx_sheets(file)


def _rows(grid: StoredGrid, wording: Wording) -> Iterator[Row]:
    formulas = (cell for _, cells in grid.rows for cell in cells.values() if cell.formula)
    doubt_zero = grid.uncalculated or all(is_zero(cell) or cell.value is None for cell in formulas)
    for number, stored in grid.rows:
        cells = {
            column: shown_cell(cell, wording, (number, column) in grid.links, doubt_zero)
            for column, cell in stored.items()
        }
        yield Row(number, {column: cell for column, cell in cells.items() if cell.text})


def _plain(row: Row) -> Row:
    return replace(row, cells={at: replace(cell, text=unmarked(cell.text)) for at, cell in row.cells.items()})


def _header(rows: list[Row], words: Vocabulary) -> int | None:
    return find_header([_plain(row) for row in rows[:HEAD_ROWS]], words)


def _marks_weighed(cell: SheetCell, role: str | None) -> SheetCell:
    """A whole cell that is marked among others may be a teacher's note of which choice is right."""
    if wholly(cell.text, STRIKE):
        cell = replace(cell, doubt=cell.doubt or Message("workbooks.struck_cell"))
        return replace(cell, text=unmarked(cell.text)) if role in _SETTINGS else cell
    if role in _SETTINGS:
        return replace(cell, text=unmarked(cell.text))
    if role not in ("task", "answer") and wholly(cell.text, UNDERLINE):
        return replace(
            cell, text=unmarked(cell.text), doubt=cell.doubt or Message("workbooks.underlined_cell")
        )
    return cell


def _fill_merged(rows: list[Row], ends: dict[tuple[int, int], int]) -> list[Row]:
    """A level written once beside several rows belongs to each of them."""
    running: dict[int, tuple[int, SheetCell]] = {}
    filled = []
    for row in rows:
        carried = {column: cell for column, (end, cell) in running.items() if row.number <= end}
        for column, cell in row.cells.items():
            running[column] = (ends.get((row.number, column), 0), cell)
        filled.append(replace(row, cells=dict(sorted({**carried, **row.cells}.items()))))
    return filled


def _first_few(items: Sequence[object], last: Literal["and", "or"]) -> Listed:
    return Listed(items, last) if len(items) <= _MOST_NAMED else Listed((*items[:_MOST_NAMED], "…"), None)


def _chosen(sheets: list[StoredSheet], wording: Wording, words: Vocabulary) -> StoredSheet:
    shown = [sheet for sheet in sheets if sheet.visible] or sheets
    for sheet in shown if len(shown) > 1 else ():
        if _header([row for row in _rows(sheet.read(HEAD_ROWS), wording) if row.cells], words) is not None:
            return sheet
    return shown[0]


def _worksheet(
    name: str, grid: StoredGrid, wording: Wording, words: Vocabulary
) -> tuple[list[Row], list[Message]]:
    rows = filled_rows(_rows(grid, wording), name)
    header = _header(rows, words)
    head = [] if header is None else [_plain(row) for row in rows[: header + 1]]
    # Without a header, the second of many columns may be a choice.
    narrow = all(len(row.cells) <= 3 for row in rows)
    roles = words.roles(head[-1]) if head else {0: "task", 1: "answer"} if narrow else {0: "task"}
    struck = {
        row.number
        for row in rows[len(head) :]
        if all(wholly(cell.text, STRIKE) for cell in row.cells.values())
    }
    body = [
        replace(row, cells={at: _marks_weighed(cell, roles.get(at)) for at, cell in row.cells.items()})
        for row in rows[len(head) :]
    ]
    rows, pictures = with_pictures(name, head + body, grid, head[-1].number if head else None, struck)
    rows = [row for row in _fill_merged(rows, grid.merged) if row.number not in struck]
    notes = []
    if hidden := [row.number for row in rows if row.number in grid.hidden]:
        notes.append(Message("workbooks.hidden_rows", rows=_first_few(hidden, "and")))
    if struck:
        notes.append(Message("workbooks.struck_rows", rows=_first_few(sorted(struck), "and")))
    if grid.has_drawings:
        notes.append(Message("workbooks.pictures_left_out"))
    return rows, [*(note.at(name) for note in notes), *pictures]


def _is_used(sheet: StoredSheet) -> bool:
    return any(map(is_filled, sheet.read(1).rows))


def _read(file: File, kind: WorkbookKind | None, wording: Wording, words: Vocabulary) -> SheetCells:
    sheets = worksheets(file, kind)
    if len(sheets) > MOST_WORKSHEETS:
        raise refusal(file.name, Message("workbooks.too_many_worksheets", most=MOST_WORKSHEETS))
    if not (used := list(filter(_is_used, sheets)) or sheets[:1]):
        return SheetCells(file.name, [])
    sheet = _chosen(used, wording, words)
    # One row more than is allowed, so that a longer sheet is refused and never cut short.
    grid = sheet.read(MOST_TASKS + HEAD_ROWS + 1)
    if sum(map(is_filled, grid.rows)) > MOST_TASKS + HEAD_ROWS:
        raise too_many_tasks(file.name)
    rows, notes = _worksheet(file.name, grid, wording, words)
    if others := [Message("workbooks.title", title=shorten(s.title)) for s in used if s is not sheet]:
        unread = Message("workbooks.one_read", read=shorten(sheet.title), others=_first_few(others, "or"))
        notes.insert(0, unread.at(file.name))
    return SheetCells(file.name, rows, notes)


def read_workbook(file: File, wording: Wording, words: Vocabulary, readings: Readings) -> SheetCells:
    """The first visible worksheet with a header, or else the first that holds anything."""
    kind = workbook_kind(file)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _read(file, kind, wording, words)
    except BoardgenError:
        raise
    except Exception as error:  # The libraries raise many types on a damaged file.
        cause = Message("workbooks.damaged", kind=f".{kind.lower()}") if kind in ("ODS", "xls") else DAMAGED
        raise refusal(file.name, cause) from error
