"""Excel workbooks, ordinary and strict. Importing this module imports openpyxl."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.styles.cell_style import CellStyleList
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from boardgen._common.files import File
from boardgen._tasks.readers.table import MOST_COLUMNS
from boardgen._tasks.readers.workbooks.kinds import STRICT_NAMESPACE
from boardgen._tasks.readers.workbooks.stored_sheets import (
    Lettering,
    LetterRun,
    StoredCell,
    StoredGrid,
    StoredRow,
    StoredSheet,
    first_rows,
)
from boardgen._tasks.readers.workbooks.xlsx_colours import XlsxColours
from boardgen._tasks.readers.workbooks.xlsx_pictures import add_drawings, pictures_in_cells
from boardgen._tasks.readers.workbooks.zip_parts import Parts, is_markup, part_tree, unpacked_parts

_STRICT = re.compile(b"(?<=[\"'])" + re.escape(STRICT_NAMESPACE) + rb"(\w+)/")
_POINTS_IN_LETTER = 5.25
_YES = ("1", "true")

# openpyxl's own prints a line for a missing style, which would spoil `--json` and the server's events.
CellStyleList.__getitem__ = lambda styles, index: styles.xf[index]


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
        formula = element.findtext("{*}f")
        return {
            **super().parse_cell(element),
            "formula": None if formula is None else f"={formula}",
            "rich_value": element.get("vm"),
        }


def _lettering(font: Any, colours: XlsxColours) -> Lettering:
    return Lettering(font.u not in (None, "none"), bool(font.strike), font.vertAlign, colours.of(font.color))


def _stored(cell: ReadOnlyCell, formula: str | None, colours: XlsxColours) -> StoredCell:
    if cell.data_type == "e":
        return StoredCell(None, error=str(cell.value))
    value = cell.value
    lettering, fill, code = Lettering(), None, "General"
    with suppress(IndexError):  # Some programs write no fonts or fills at all.
        code = cell.number_format
        lettering = _lettering(cell.font, colours)
        fill = colours.of_fill(cell.fill)
    if isinstance(value, str | CellRichText):
        runs = tuple(
            LetterRun(
                unescape(str(run)), lettering if isinstance(run, str) else _lettering(run.font, colours)
            )
            for run in ([value] if isinstance(value, str) else value)
        )
        return StoredCell(runs, code, formula=formula, fill=fill)
    return StoredCell(value, code, lettering, formula, fill=fill)


def _rows(
    sheet: Any, parser: _Parser, pictures: dict[str, File], colours: XlsxColours
) -> Iterator[StoredRow]:
    for number, found in parser.parse():
        cells = {}
        for cell in found:
            formula, picture = cell.pop("formula"), pictures.get(cell.pop("rich_value"))
            if picture:
                cells[cell["column"] - 1] = StoredCell(None, picture=picture)
            elif cell["value"] is not None or (formula and cell["data_type"] != "str"):
                cells[cell["column"] - 1] = _stored(ReadOnlyCell(sheet, **cell), formula, colours)
        yield number, cells


def _measure(grid: StoredGrid, parser: _Parser) -> None:
    if usual := getattr(parser, "sheet_format", None):
        grid.heights.usual = usual.defaultRowHeight or grid.heights.usual
        grid.widths.usual = (usual.defaultColWidth or 0) * _POINTS_IN_LETTER or grid.widths.usual
    for number, row in parser.row_dimensions.items():
        if row.get("hidden") in _YES or float(row.get("ht", 1)) == 0:
            grid.hidden.add(int(number))
            grid.heights.sizes[int(number)] = 0
        elif "ht" in row:
            grid.heights.sizes[int(number)] = float(row["ht"])
    for span in parser.column_dimensions.values():
        columns = range(max(0, int(span["min"]) - 1), min(int(span.get("max", span["min"])), MOST_COLUMNS))
        if span.get("hidden") in _YES or float(span.get("width", 1)) == 0:
            grid.hidden_columns.update(columns)
            grid.widths.sizes.update(dict.fromkeys(columns, 0))
        elif "width" in span:
            grid.widths.sizes.update(dict.fromkeys(columns, float(span["width"]) * _POINTS_IN_LETTER))


def _links(grid: StoredGrid, parser: _Parser) -> Iterator[tuple[int, int]]:
    last = grid.rows[-1][0] if grid.rows else 0
    for link in parser.hyperlinks.hyperlink:
        left, top, _, bottom = (edge or 1 for edge in range_boundaries(link.ref))
        yield from ((row, left - 1) for row in range(top, min(bottom, last, top + 100) + 1))


def _grid(
    sheet: Any, parts: Parts, pictures: dict[str, File], colours: XlsxColours, uncalculated: bool, most: int
) -> StoredGrid:
    parser = _Parser(sheet)
    grid = StoredGrid(first_rows(_rows(sheet, parser, pictures, colours), most), uncalculated=uncalculated)
    merges = parser.merged_cells.mergeCell if parser.merged_cells else ()
    grid.merged = {(merge.min_row, merge.min_col - 1): merge.max_row for merge in merges}
    grid.links = set(_links(grid, parser))
    _measure(grid, parser)
    add_drawings(grid, parts, sheet._worksheet_path)
    return grid


def _ordinary(part: bytes) -> bytes:
    """Strict xlsx differs, in what is read here, only by the names of its namespaces."""
    return _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", part)


def xlsx_sheets(file: File) -> list[StoredSheet]:
    parts = {
        name: _ordinary(data) if is_markup(name) else data for name, data in unpacked_parts(file).items()
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    book = load_workbook(packed, read_only=True, rich_text=True, keep_links=False)
    settings = part_tree(parts, "xl/workbook.xml").iterfind("{*}calcPr")
    uncalculated = any(each.get("fullCalcOnLoad") in _YES for each in settings)
    pictures, colours = pictures_in_cells(parts), XlsxColours(parts)
    return [
        StoredSheet(
            sheet.title,
            sheet.sheet_state == "visible",
            partial(_grid, sheet, parts, pictures, colours, uncalculated),
            sheet is book.active,
        )
        for sheet in book.worksheets
    ]
