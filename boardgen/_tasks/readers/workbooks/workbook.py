"""The worksheet that holds the tasks, from a workbook of any kind."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import Wording
from boardgen._common.worksheet import column_letter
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
from boardgen._tasks.readers.workbooks.stored_sheets import StoredGrid, StoredSheet
from boardgen._tasks.readers.workbooks.visible_cells import visible_cell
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
    if cell.doubt and cell.doubt.key == "workbooks.raised_text":
        return replace(cell, fault=cell.doubt, doubt=None)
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


def _header_number(grid: StoredGrid, wording: Wording, words: Vocabulary) -> int | None:
    head = [row for row in _rows(replace(grid, rows=grid.rows[:HEAD_ROWS]), wording) if row.cells]
    for rows in ([row for row in head if row.number not in grid.hidden], head):
        if (index := _header(rows, words)) is not None:
            return rows[index].number
    return None


def _chosen(
    name: str, sheets: list[StoredSheet], wording: Wording, words: Vocabulary, readings: Readings
) -> StoredSheet:
    """The one that the workbook opens on. That may be a page of instructions, if only another has a header."""
    shown = sorted([sheet for sheet in sheets if sheet.visible] or sheets, key=lambda sheet: not sheet.active)
    if len(shown) == 1:
        return shown[0]
    headed = next(
        (sheet for sheet in shown if _header_number(sheet.read(HEAD_ROWS), wording, words)), shown[0]
    )
    if headed is shown[0] or not shown[0].active:
        return headed
    ways = {
        "open-sheet": Message("workbooks.this_worksheet", title=shorten(shown[0].title)),
        "headed-sheet": Message("workbooks.this_worksheet", title=shorten(headed.title)),
    }
    doubt = Message("workbooks.which_worksheet", active=shorten(shown[0].title), headed=shorten(headed.title))
    return shown[0] if readings.choose(name, doubt, ways) == "open-sheet" else headed


def _as_seen(grid: StoredGrid, header: int | None) -> tuple[StoredGrid, list[Message]]:
    """Without hidden columns and white text, and notes of them. Hidden rows stay, for the cells merged with them.

    A header is kept whole: it is never printed, and its white letters may stand on a table's own colour.
    """
    rows, columns, unseen = [], set[int](), []
    for number, stored in grid.rows:
        columns |= stored.keys() & grid.hidden_columns
        cells = {column: cell for column, cell in stored.items() if column not in grid.hidden_columns}
        for column in cells if number != header else ():
            cells[column], is_unseen = visible_cell(cells[column])
            if is_unseen and number not in grid.hidden:
                unseen.append(f"{column_letter(column)}{number}")
        rows.append((number, cells))
    notes = []
    if columns:
        letters = [*map(column_letter, sorted(columns))]
        notes.append(Message("workbooks.hidden_columns", columns=_first_few(letters, "and")))
    if unseen:
        notes.append(Message("workbooks.unseen_text", cells=_first_few(unseen, "and")))
    return replace(grid, rows=rows, hidden=grid.hidden - {header}), notes


def _zeros_settled(name: str, row: Row, roles: dict[int, str], readings: Readings) -> Row:
    """A formula that was never worked out would put a wrong 0 in the task or the key."""
    cells = dict(row.cells)
    for column, cell in row.cells.items():
        if cell.doubt and cell.doubt.key == "workbooks.placeholder" and roles.get(column, "aside") != "aside":
            ways = {
                "saved-zero": Message("workbooks.saved_zero", text=cell.text),
                "empty-cell": Message("workbooks.empty_cell"),
            }
            place = SheetCells(name, []).place(row, column)
            cells[column] = replace(cell, doubt=None)
            if (
                readings.choose(place, Message("workbooks.zero_in_doubt", text=cell.text), ways)
                == "empty-cell"
            ):
                del cells[column]
    return replace(row, cells=cells)


def _worksheet(
    name: str, stored: StoredGrid, wording: Wording, words: Vocabulary, readings: Readings
) -> tuple[list[Row], list[Message]]:
    header_number = _header_number(stored, wording, words)
    grid, notes = _as_seen(stored, header_number)
    rows = filled_rows(_rows(grid, wording), name)
    head = [_plain(row) for row in rows if row.number <= (header_number or 0)]
    # Without a header, the second of many columns may be a choice.
    narrow = all(len(row.cells) <= 3 for row in rows)
    roles = words.roles(head[-1]) if head else {0: "task", 1: "answer"} if narrow else {0: "task"}
    struck = {
        row.number
        for row in rows[len(head) :]
        if row.number not in grid.hidden and all(wholly(cell.text, STRIKE) for cell in row.cells.values())
    }
    body = [
        replace(row, cells={at: _marks_weighed(cell, roles.get(at)) for at, cell in row.cells.items()})
        for row in rows[len(head) :]
    ]
    hidden = [row.number for row in rows if row.number in grid.hidden]
    left_out = struck | grid.hidden
    rows, pictures = with_pictures(name, head + body, grid, header_number, left_out, readings)
    rows = [
        _zeros_settled(name, row, roles, readings)
        for row in _fill_merged(rows, grid.merged)
        if row.number not in left_out
    ]
    rows = [row for row in rows if row.cells]
    if hidden:
        notes.append(Message("workbooks.hidden_rows", rows=_first_few(hidden, "and")))
    if struck:
        notes.append(Message("workbooks.struck_rows", rows=_first_few(sorted(struck), "and")))
    if grid.has_drawings:
        notes.append(Message("workbooks.pictures_left_out"))
    return rows, [*(note.at(name) for note in notes), *pictures]


def _is_used(sheet: StoredSheet) -> bool:
    return bool(sheet.read(1).rows)


def _read(
    file: File, kind: WorkbookKind | None, wording: Wording, words: Vocabulary, readings: Readings
) -> SheetCells:
    sheets = worksheets(file, kind)
    if len(sheets) > MOST_WORKSHEETS:
        raise refusal(file.name, Message("workbooks.too_many_worksheets", most=MOST_WORKSHEETS))
    if not (used := list(filter(_is_used, sheets)) or sheets[:1]):
        return SheetCells(file.name, [])
    by_reading = {f"worksheet-{number}": each for number, each in enumerate(used, 1) if each.visible}
    asked = next((by_reading[name] for name in readings.chosen if name in by_reading), None)
    sheet = asked or _chosen(file.name, used, wording, words, readings)
    # One row more than is allowed, so that a longer sheet is refused and never cut short.
    grid = sheet.read(MOST_TASKS + HEAD_ROWS + 1)
    if len(grid.rows) > MOST_TASKS + HEAD_ROWS:
        raise too_many_tasks(file.name)
    rows, notes = _worksheet(file.name, grid, wording, words, readings)
    if others := [
        Message("workbooks.title", title=shorten(s.title)) for s in used if s is not sheet and not asked
    ]:
        unread = Message("workbooks.one_read", read=shorten(sheet.title), others=_first_few(others, "or"))
        for name in by_reading if len(by_reading) > 1 else ():
            unread = unread.advising(read_as=",".join([*readings.chosen, name]))
        notes.insert(0, unread.at(file.name))
    return SheetCells(file.name, rows, notes)


def read_workbook(file: File, wording: Wording, words: Vocabulary, readings: Readings) -> SheetCells:
    """What a spreadsheet program shows on opening the file."""
    kind = workbook_kind(file)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _read(file, kind, wording, words, readings)
    except BoardgenError:
        raise
    except Exception as error:  # The libraries raise many types on a damaged file.
        cause = Message("workbooks.damaged", kind=f".{kind.lower()}") if kind in ("ODS", "xls") else DAMAGED
        raise refusal(file.name, cause) from error
