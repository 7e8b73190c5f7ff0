"""Cells as an xlsx workbook."""

import io
from collections.abc import Sequence
from datetime import datetime

from xlsxwriter import Workbook

from boardgen._base.spreadsheet import OutputCell

_MONEY, _EDITABLE = {"num_format": "#,##0.00"}, {"font_color": "#0050a0"}
_LOOKS: dict[str, dict[str, object]] = {
    "plain": {},
    "title": {"bold": True, "font_size": 15},
    "header": {"bold": True, "bg_color": "#eaf2df", "bottom": 1, "text_wrap": True, "align": "center"},
    "input": {**_EDITABLE},
    "price": {**_MONEY, **_EDITABLE},
    "money": {**_MONEY},
    "total": {**_MONEY, "bold": True, "top": 1},
}


def write_workbook(
    rows: Sequence[Sequence[OutputCell]], widths: Sequence[float], name: str, picture: bytes | None = None
) -> bytes:
    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # The same cells give the same bytes.
        sheet = book.add_worksheet("".join(letter for letter in name if letter.isalnum())[:31] or "Sheet1")
        looks = {look: book.add_format(options) for look, options in _LOOKS.items()}
        for column, width in enumerate(widths):
            sheet.set_column(column, column, width)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if cell.formula:
                    sheet.write_formula(row, column, cell.formula, looks[cell.look], float(cell.value))
                elif isinstance(cell.value, str):
                    write = sheet.write_string if cell.value else sheet.write_blank
                    write(row, column, cell.value, looks[cell.look])
                else:
                    sheet.write_number(row, column, float(cell.value), looks[cell.look])
        if picture:
            sheet.insert_image(len(rows) + 1, 0, "picture", {"image_data": io.BytesIO(picture)})
        sheet.set_landscape()
        sheet.fit_to_pages(1, 1)
    return stream.getvalue()
