"""A workbook for a teacher to fill with tasks."""

import io
from datetime import datetime
from typing import Any

from xlsxwriter import Workbook

from boardgen._common.wording import Wording

_WIDTHS = {"task": 56, "answer": 22, "square": 10, "kind": 14, "level": 12, "picture": 22, "effect": 20}
_RULED_ROWS = 60
_LAST_ROW = 5000
#: In a cell formatted as text, 1/2 stays a fraction and 12:3 a division.
_TEXT = {"num_format": "@", "align": "left", "valign": "vcenter", "text_wrap": True, "indent": 1}
_RULED = _TEXT | {"border": 1, "border_color": "#c9d6ce", "font_size": 12, "font_color": "#1f2a24"}
_HEADER = _RULED | {"bold": True, "font_color": "#ffffff", "bg_color": "#2e6b4f"}


def _hint(role: str, wording: Wording) -> dict[str, Any]:
    """Help that shows when a cell is chosen, so that no cell has to hold it."""
    hint = {"validate": "any", "input_message": wording(f"task_sheet.hints.{role}")[:255]}
    if role != "kind":
        return hint
    kinds = [
        word.replace('"', "") for words in wording.raw("task_sheet.kinds").values() for word in words[:1]
    ]
    return hint | {"validate": "list", "source": kinds, "show_error": False}


def starter_workbook(wording: Wording) -> bytes:
    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        # With no date of its own, a starter that is saved again is the same file.
        book.set_properties({"author": "boardgen", "created": datetime(2000, 1, 1)})
        sheet = book.add_worksheet("".join(filter(str.isalnum, wording("task_sheet.name")))[:31] or "Tasks")
        text, header = book.add_format(_TEXT), book.add_format(_HEADER)
        stripes = [book.add_format(_RULED | {"bg_color": "#f1f7f3"}), book.add_format(_RULED)]
        for column, (role, width) in enumerate(_WIDTHS.items()):
            heading = (wording.raw(f"task_sheet.columns.{role}") or [role])[0].capitalize()
            texts = dict(enumerate([heading, *wording.raw("task_sheet.examples").get(role, [])]))
            sheet.set_column(column, column, width, text)
            for row in range(_RULED_ROWS):
                write = sheet.write_string if texts.get(row) else sheet.write_blank
                write(row, column, texts.get(row), stripes[row % 2] if row else header)
            sheet.data_validation(0, column, _LAST_ROW, column, _hint(role, wording))
        sheet.set_row(0, 28)
        sheet.freeze_panes(1, 0)
        sheet.repeat_rows(0)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
    return stream.getvalue()
