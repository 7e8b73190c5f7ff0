"""Cells as an xlsx workbook."""

import io
import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from PIL import Image
from xlsxwriter import Workbook
from xlsxwriter.utility import xl_pixel_width

from boardgen._common.worksheet import CellLook, OutputCell, OutputPicture, OutputRow

#: Every system has Arial or a font of the same widths. At this size it is about as wide as Calibri at 11.
_FONT, _POINTS = "Arial", 10
_A4, _PICTURE_PIXELS = 9, 300
#: The sheet's height over its width, up to which it is printed on one page.
_ONE_PAGE = 1.9
#: The tallest row that Excel allows, in points.
_TALLEST = 409
#: Programs and their fonts differ, so text is measured as this much wider than in Calibri.
_SLACK = 1.08
_MONEY, _EDITABLE = {"num_format": "#,##0.00"}, {"font_color": "#0050a0"}
_HEADER = {"bold": True, "bg_color": "#eaf2df", "bottom": 1}
_ENTRY = {**_EDITABLE, "align": "left", "border": 1, "border_color": "#c9d6ce"}
_LOOKS: dict[CellLook, dict[str, Any]] = {
    "plain": {},
    "title": {"bold": True, "font_size": 18, "font_color": "#2e6b4f"},
    "heading": {"bold": True, "font_size": 13, "font_color": "#2e6b4f"},
    "header": {**_HEADER},
    "number_header": {**_HEADER, "align": "right"},
    "note": {"font_color": "#5a635e"},
    "warning": {"bold": True, "font_color": "#b3261e"},
    "input": {**_EDITABLE},
    "entry": {**_ENTRY},
    # In a cell formatted as text, 12/2026 does not turn into a date.
    "text_entry": {**_ENTRY, "num_format": "@"},
    "price": {**_MONEY, **_EDITABLE},
    "money": {**_MONEY},
    "total": {**_MONEY, "bold": True, "top": 1},
}


def _placed(cells: Sequence[OutputCell]) -> Iterator[tuple[int, OutputCell]]:
    column = 0
    for cell in cells:
        yield column, cell
        column += cell.span


def _line_count(text: str, room: float) -> int:
    count = 0
    for line in text.split("\n"):
        count, used = count + 1, 0.0
        for word in line.split(" "):
            width = xl_pixel_width(word)
            if used and used + width > room:
                count, used = count + 1, 0
            breaks = max(0, math.ceil(width / room) - 1)
            count, used = count + breaks, used + width - breaks * room + xl_pixel_width(" ")
    return count


def _height(cell: OutputCell, width: float) -> float:
    """In points. A program does not fit a row to merged cells by itself."""
    look = _LOOKS[cell.look]
    points: float = look.get("font_size", _POINTS)
    room = 7 * width * _POINTS / points / _SLACK / (1.08 if look.get("bold") else 1)
    return 4 + 1.25 * points * (_line_count(cell.value, room) if isinstance(cell.value, str) else 1)


def _write_cell(sheet: Any, row: int, column: int, cell: OutputCell, looks: Mapping[CellLook, Any]) -> None:
    look, value = looks[cell.look], cell.value if isinstance(cell.value, str) else float(cell.value)
    if cell.span > 1:
        sheet.merge_range(row, column, row, column + cell.span - 1, "", look)
    if cell.formula:
        sheet.write_formula(row, column, cell.formula, look, value)
    elif isinstance(value, str):
        (sheet.write_string if value else sheet.write_blank)(row, column, value, look)
    else:
        sheet.write_number(row, column, value, look)


def _write_picture(sheet: Any, row: int, picture: OutputPicture, room: float) -> float:
    """Returns the row's height. Programs stretch a picture that spans cells, so it stays well inside one."""
    width, height = Image.open(io.BytesIO(picture.data)).size
    scale = min(0.88 * 7 * room / width, _PICTURE_PIXELS / height)
    points = math.ceil(0.75 * height * scale) + 15
    sheet.set_row(row, points)
    place = {"x_scale": scale, "y_scale": scale, "x_offset": 2, "y_offset": 8, "object_position": 2}
    sheet.insert_image(row, 0, "picture", {"image_data": io.BytesIO(picture.data), **place})
    return points


def _write_row(
    sheet: Any, row: int, cells: OutputRow, widths: Sequence[float], looks: Mapping[CellLook, Any]
) -> float:
    """Returns its height."""
    if isinstance(cells, OutputPicture):
        return _write_picture(sheet, row, cells, widths[0])
    heights = [_height(cell, sum(widths[at : at + cell.span])) for at, cell in _placed(cells)]
    points = min(max(heights, default=9), _TALLEST)
    sheet.set_row(row, points)
    for column, cell in _placed(cells):
        _write_cell(sheet, row, column, cell, looks)
    return points


def write_workbook(rows: Sequence[OutputRow], widths: Sequence[float], name: str) -> bytes:
    """`widths` are in characters. Text wraps, and the sheet prints one A4 page wide."""
    stream = io.BytesIO()
    font = {"font_name": _FONT, "font_size": _POINTS}
    with Workbook(stream, {"in_memory": True, "default_format_properties": font}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # The same cells give the same bytes.
        sheet = book.add_worksheet("".join(letter for letter in name if letter.isalnum())[:31] or "Sheet1")
        looks = {
            look: book.add_format({"text_wrap": True, "valign": "top", **options})
            for look, options in _LOOKS.items()
        }
        for column, width in enumerate(widths):
            sheet.set_column(column, column, width)
        height = sum(_write_row(sheet, row, cells, widths, looks) for row, cells in enumerate(rows))
        sheet.hide_gridlines(2)
        sheet.set_paper(_A4)
        sheet.fit_to_pages(1, 1 if height <= _ONE_PAGE * 0.75 * 7 * sum(widths) else 0)
    return stream.getvalue()
