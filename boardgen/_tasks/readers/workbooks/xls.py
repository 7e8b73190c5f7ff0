"""Workbooks of Excel 97 to 2003. Importing this module imports xlrd and openpyxl."""

import io
import struct
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

import xlrd
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from xlrd.compdoc import CompDoc, CompDocError

from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._tasks.readers.table import refusal
from boardgen._tasks.readers.workbooks.stored_sheets import (
    WHITE,
    Lettering,
    LetterRun,
    StoredCell,
    StoredGrid,
    StoredRow,
    StoredSheet,
    first_rows,
)

_FORMULA, _END, _PASSWORD, _OBJECT, _SHEET, _WINDOW = 0x06, 0x0A, 0x2F, 0x5D, 0x85, 0x3D
#: Kinds of object that are no drawing: the arrow of a list, and a comment.
_NOT_DRAWN = (0x14, 0x19)
#: The date and time formats that a file gives by number alone.
_NUMBERED_FORMATS = (*range(14, 23), 45, 46, 47)


def _records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """xlrd does not tell which cells hold formulas, nor whether there are pictures."""
    kind = None
    while kind != _END and at + 4 <= len(stream):
        kind, length = struct.unpack_from("<HH", stream, at)
        yield kind, stream[at + 4 : at + 4 + length]
        at += 4 + length


def _lettering(book: Any, index: int) -> Lettering:
    font = book.font_list[index]
    shift = {1: "superscript", 2: "subscript"}.get(font.escapement)
    return Lettering(
        bool(font.underline_type), bool(font.struck_out), shift, book.colour_map.get(font.colour_index)
    )


def _stored(sheet: Any, row: int, column: int, formula: str | None) -> StoredCell:
    book, cell = sheet.book, sheet.cell(row, column)
    style = book.xf_list[cell.xf_index]
    ground = style.background
    fill = {0: WHITE, 1: book.colour_map.get(ground.pattern_colour_index)}.get(ground.fill_pattern)
    key, value = style.format_key, cell.value
    known = book.format_map.get(key)
    code = BUILTIN_FORMATS[key] if key in _NUMBERED_FORMATS else (known and known.format_str) or "General"
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return StoredCell(None, error=xlrd.error_text_from_code.get(cell.value, "#N/A"))
    if cell.ctype == xlrd.XL_CELL_TEXT:
        # Runs are counted in UTF-16 units, of which an emoji takes two.
        units = cell.value.encode("utf-16-le")
        starts = [(0, style.font_index), *sheet.rich_text_runlist_map.get((row, column), ()), (len(units), 0)]
        return StoredCell(
            tuple(
                LetterRun(units[2 * start : 2 * end].decode("utf-16-le"), _lettering(book, font))
                for (start, font), (end, _) in pairwise(starts)
                if 2 * start < len(units)
            ),
            code,
            formula=formula,
            fill=fill,
        )
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    elif is_date_format(code):
        try:
            value = from_excel(
                value, MAC_EPOCH if book.datemode else WINDOWS_EPOCH, is_timedelta_format(code)
            )
        except (OverflowError, ValueError):
            return StoredCell(None, error="#VALUE!")
    return StoredCell(value, code, _lettering(book, style.font_index), formula, fill=fill)


def _rows(sheet: Any, formulas: set[tuple[int, ...]]) -> Iterator[StoredRow]:
    for row in range(sheet.nrows):
        cells = {
            column: _stored(sheet, row, column, "=" if (row, column) in formulas else None)
            for column, kind in enumerate(sheet.row_types(row))
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)
        }
        if cells:
            yield row + 1, cells


def _grid(book: Any, index: int, stream: bytes, start: int, most: int) -> StoredGrid:
    sheet = book.sheet_by_index(index)
    book.unload_sheet(index)
    records = [(kind, data) for kind, data in _records(stream, start) if kind in (_FORMULA, _OBJECT)]
    formulas = {struct.unpack_from("<HH", data) for kind, data in records if kind == _FORMULA}
    return StoredGrid(
        first_rows(_rows(sheet, formulas), most),
        merged={(top + 1, left): bottom for top, bottom, left, _ in sheet.merged_cells},
        hidden={row + 1 for row, shape in sheet.rowinfo_map.items() if shape.hidden},
        hidden_columns={
            column for column, shape in sheet.colinfo_map.items() if shape.hidden or not shape.width
        },
        links={(row + 1, column) for row, column in sheet.hyperlink_map},
        has_drawings=any(kind == _OBJECT and data[4] not in _NOT_DRAWN for kind, data in records),
    )


def _workbook_stream(container: CompDoc) -> bytes:
    """In a damaged file the chain of sectors may run in a circle, which xlrd would follow for ever."""
    for entry in container.dirlist:
        if entry.name.lower() in ("workbook", "book"):
            following = container.SAT if entry.tot_size >= container.min_size_std_stream else container.SSAT
            sector = entry.first_SID
            for _ in following:
                sector = following[sector] if sector >= 0 else sector
            if sector >= 0:
                raise CompDocError
    return container.get_named_stream("Workbook") or container.get_named_stream("Book")


def xls_sheets(file: File) -> list[StoredSheet]:
    log = io.StringIO()
    stream = _workbook_stream(CompDoc(file.data, logfile=log))
    records = list(_records(stream, 0))
    if any(kind == _PASSWORD for kind, _ in records):
        raise refusal(file.name, Message("workbooks.password"))
    book = xlrd.open_workbook(
        file_contents=stream, logfile=log, formatting_info=True, on_demand=True, ragged_rows=True
    )
    listed = [struct.unpack_from("<iBB", data) for kind, data in records if kind == _SHEET]
    active = next((struct.unpack_from("<H", data, 10)[0] for kind, data in records if kind == _WINDOW), 0)
    worksheets = [
        (start, hidden, tab == active) for tab, (start, hidden, kind) in enumerate(listed) if kind == 0
    ]
    return [
        StoredSheet(title, not hidden, partial(_grid, book, index, stream, start), is_active)
        for index, (title, (start, hidden, is_active)) in enumerate(
            zip(book.sheet_names(), worksheets, strict=True)
        )
    ]
