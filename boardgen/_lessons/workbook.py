"""Excel workbooks. Importing this module imports openpyxl."""

import datetime
import io
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, Literal

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from boardgen._base.errors import BoardgenError, shorten
from boardgen._base.files import File
from boardgen._base.messages import Listed, Message
from boardgen._base.wording import Wording
from boardgen._lessons.excel_formats import shown_moment, shown_number
from boardgen._lessons.file_kinds import DAMAGED, packed_sizes
from boardgen._lessons.headers import Vocabulary, find_header
from boardgen._lessons.table import HEAD_ROWS, Row, SheetCell, SheetCells, filled_rows, refusal, text_cell

_SHIFTED = {
    "superscript": dict(zip("0123456789+-−n ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ ", strict=True)),
    "subscript": dict(zip("0123456789+-− ", "₀₁₂₃₄₅₆₇₈₉₊₋₋ ", strict=True)),
}
_MOST_NAMED = 10


class _Parser(WorkSheetParser):
    """openpyxl's public readers pad every gap with cells, and give a formula or its result but not both."""

    def __init__(self, sheet: Any) -> None:
        book = sheet.parent
        super().__init__(
            sheet._get_source(),
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
            rich_text=True,
        )

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] != "str" and element.find("{*}f") is not None:
            cell.update(data_type="f", value=f"={element.findtext('{*}f')}")
        return cell


def _rich_cell(runs: CellRichText) -> SheetCell:
    """A raised 2 must stay raised: 5² is not 52."""
    text, doubt = "", None
    for run in runs:
        shifted = _SHIFTED.get(getattr(getattr(run, "font", None), "vertAlign", ""))
        if shifted and not shifted.keys() >= set(str(run)):
            doubt = Message("workbooks.raised_text", text=shorten(run))
            shifted = None
        text += "".join(shifted[letter] for letter in str(run)) if shifted else str(run)
    return text_cell(unescape(text), doubt)


def _cell(cell: ReadOnlyCell, wording: Wording) -> SheetCell:
    value = cell.value
    if cell.data_type == "f":
        return SheetCell(shorten(value), Message("workbooks.unsaved_formula", formula=shorten(value)))
    if cell.data_type == "e":
        return SheetCell(str(value), Message("workbooks.error", error=shorten(value)))
    if isinstance(value, CellRichText):
        return _rich_cell(value)
    if isinstance(value, str):
        return text_cell(unescape(value))
    if isinstance(value, bool):
        return text_cell(wording("task_sheet.true" if value else "task_sheet.false"))
    if isinstance(value, int | float):
        if (text := shown_number(value, cell.number_format, wording)) is not None:
            return text_cell(text)
        text = shown_number(value, "General", wording) or ""
        return text_cell(text, Message("workbooks.unknown_format", text=text))
    text = shown_moment(value, cell.number_format, wording)
    if isinstance(value, datetime.date):
        return text_cell(text, Message("workbooks.date", text=text))
    if isinstance(value, datetime.timedelta):
        return text_cell(text, Message("workbooks.time", text=text))
    return text_cell(text)


def _rows(sheet: Any, parser: _Parser, wording: Wording) -> Iterator[Row]:
    for number, found in parser.parse():
        filled = (ReadOnlyCell(sheet, **cell) for cell in found if cell["value"] is not None)
        cells = {cell.column - 1: _cell(cell, wording) for cell in filled}
        yield Row(number, {column: cell for column, cell in cells.items() if cell.text})


def _fill_merged(rows: list[Row], parser: _Parser) -> list[Row]:
    """A level written once beside several rows belongs to each of them."""
    merges = parser.merged_cells.mergeCell if parser.merged_cells else ()
    ends = {(merge.min_row, merge.min_col - 1): merge.max_row for merge in merges}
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


def _read(file: File, wording: Wording, words: Vocabulary) -> SheetCells:
    book = load_workbook(io.BytesIO(file.data), read_only=True, rich_text=True, keep_links=False)
    heads = {
        sheet: list(islice((row for row in _rows(sheet, _Parser(sheet), wording) if row.cells), HEAD_ROWS))
        for sheet in book.worksheets
    }
    used = [sheet for sheet, head in heads.items() if head]
    if not used:
        return SheetCells(file.name, [])
    sheet = min(used, key=lambda s: (s.sheet_state != "visible", find_header(heads[s], words) is None))
    parser = _Parser(sheet)
    rows = _fill_merged(filled_rows(_rows(sheet, parser, wording), file.name), parser)
    notes = []
    if others := [Message("workbooks.title", title=shorten(s.title)) for s in used if s is not sheet]:
        notes.append(
            Message("workbooks.one_read", read=shorten(sheet.title), others=_first_few(others, "or"))
        )
    shapes = parser.row_dimensions
    if hidden := [r.number for r in rows if shapes.get(str(r.number), {}).get("hidden") in ("1", "true")]:
        notes.append(Message("workbooks.hidden_rows", rows=_first_few(hidden, "and")))
    if any(part.startswith(("xl/media/", "xl/drawings/drawing")) for part in packed_sizes(file)):
        notes.append(Message("workbooks.pictures_left_out"))
    return SheetCells(file.name, rows, [note.at(file.name) for note in notes])


def read_workbook(file: File, wording: Wording, words: Vocabulary) -> SheetCells:
    """The first visible worksheet with a header, or else the first that holds anything."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _read(file, wording, words)
    except BoardgenError:
        raise
    except Exception as error:  # openpyxl raises many types on a damaged file.
        raise refusal(file.name, DAMAGED) from error
