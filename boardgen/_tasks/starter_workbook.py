"""A workbook for a teacher to fill with tasks."""

import io

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.datavalidation import DataValidation

from boardgen._common.wording import Wording

_WIDTHS = {"task": 56, "answer": 22, "square": 10, "kind": 14, "level": 12, "picture": 22, "effect": 20}
_RULED_ROWS = 60
_LAST_ROW = 5001
#: In a cell formatted as text, 1/2 stays a fraction and 12:3 a division.
_TEXT = "@"


def _hint(role: str, letter: str, wording: Wording) -> DataValidation:
    """Help that shows when a cell is chosen, so that no cell has to hold it."""
    hint = DataValidation(
        allow_blank=True, showInputMessage=True, prompt=wording(f"task_sheet.hints.{role}")[:255]
    )
    if role == "kind":
        kinds = ",".join(word for words in wording.raw("task_sheet.kinds").values() for word in words[:1])
        hint.type, hint.formula1 = "list", '"{}"'.format(kinds.replace('"', ""))
    hint.add(f"{letter}1:{letter}{_LAST_ROW}")
    return hint


def starter_workbook(wording: Wording) -> bytes:
    book = Workbook()
    book.properties.creator = "boardgen"
    sheet = book.worksheets[0]
    sheet.title = "".join(filter(str.isalnum, wording("task_sheet.name")))[:31] or "Tasks"
    examples = wording.raw("task_sheet.examples")
    line = Side(style="thin", color="C9D6CE")
    for letter, (role, width) in zip("ABCDEFG", _WIDTHS.items(), strict=True):
        texts = [
            (wording.raw(f"task_sheet.columns.{role}") or [role])[0].capitalize(),
            *examples.get(role, []),
        ]
        alignment = Alignment(horizontal="left", vertical="center", wrap_text=True, indent=1)
        column = sheet.column_dimensions[letter]
        column.width, column.number_format, column.alignment = width, _TEXT, alignment
        for row in range(1, _RULED_ROWS + 1):
            cell = sheet[f"{letter}{row}"]
            if row <= len(texts) and texts[row - 1]:
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", texts[row - 1])
                cell.data_type = "s"  # never a formula
            cell.number_format, cell.alignment = _TEXT, alignment
            cell.border = Border(left=line, right=line, bottom=line)
            cell.font = Font(name="Calibri", size=12, bold=row == 1, color="FFFFFF" if row == 1 else "1F2A24")
            if row % 2:
                cell.fill = PatternFill("solid", fgColor="2E6B4F" if row == 1 else "F1F7F3")
        sheet.add_data_validation(_hint(role, letter, wording))
    sheet.row_dimensions[1].height = 28
    sheet.freeze_panes = "A2"
    sheet.print_title_rows = "1:1"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
