"""The cells of a price file that is a workbook or CSV."""

import re
import warnings
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from itertools import islice

from boardgen._common.decoding import decode
from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File
from boardgen._common.messages import Listed, Message
from boardgen._common.settings_files import refuse_pdf
from boardgen._common.wording import load_wording
from boardgen._ground.prices.price_names import setting_of
from boardgen._tasks.readers.file_kinds import DAMAGED
from boardgen._tasks.readers.table import Row, SheetCell, SheetCells, text_cell
from boardgen._tasks.readers.tables.csv_file import split_fields, with_plain_line_ends
from boardgen._tasks.readers.workbooks.cell_text import plain_result, shown_cell, unmarked
from boardgen._tasks.readers.workbooks.kinds import workbook_kind
from boardgen._tasks.readers.workbooks.stored_sheets import StoredCell, StoredSheet
from boardgen._tasks.readers.workbooks.workbook import MOST_WORKSHEETS, worksheets

MOST_PRICE_ROWS = 300


@dataclass(frozen=True)
class FigureCell(SheetCell):
    """A workbook's number or date. `figure` is the number itself, whatever its format hides; a date has none."""

    figure: str | None = None


def _figure(number: float, cell: StoredCell, shown: SheetCell) -> FigureCell:
    is_percent = "%" in (re.sub(r'"[^"]*"|\\.', "", cell.code) if cell.code else cell.shown or "")
    exact = Decimal(f"{number * (100 if is_percent else 1):.12g}")
    rounded = exact.quantize(Decimal("0.01"), ROUND_HALF_UP) if abs(exact) < 10**12 else exact
    sign = "%" * (is_percent or "%" in shown.text)
    doubt = Message("prices.rounded", value=f"{exact:f}", rounded=rounded) if rounded != exact else None
    if cell.formula and not number:
        doubt = shown.doubt
    return FigureCell(shown.text or str(rounded), doubt=doubt, figure=f"{rounded.normalize():f}{sign}")


def _cell(cell: StoredCell) -> SheetCell:
    shown = shown_cell(cell, load_wording(), linked=False, doubt_zero=True)
    shown = replace(shown, text=unmarked(shown.text))
    if shown.fault or isinstance(cell.value, tuple | bool | None):
        return shown
    if not isinstance(cell.value, int | float):
        return FigureCell(shown.text)
    unsaved = plain_result(cell.formula) if cell.formula and not cell.value else None
    return _figure(unsaved or cell.value, cell, shown)


def _filled(number: int, cells: dict[int, SheetCell]) -> Row:
    return Row(number, {column: cell for column, cell in cells.items() if cell.text})


def _worksheet_rows(sheet: StoredSheet) -> tuple[list[Row], list[int]]:
    """The filled rows, and the numbers of those among them that are hidden."""
    grid = sheet.read(MOST_PRICE_ROWS + 1)
    rows = (_filled(number, {at: _cell(cell) for at, cell in cells.items()}) for number, cells in grid.rows)
    filled = [row for row in rows if row.cells]
    return filled, [row.number for row in filled if row.number in grid.hidden]


def _settings(rows: list[Row]) -> int:
    """How many rows name a setting and give it something. A line of TOML does not count."""
    return sum(
        any("=" not in cell.text and setting_of(cell.text) for cell in row.cells.values())
        for row in rows
        if len(row.cells) > 1
    )


def _workbook(file: File) -> SheetCells:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            sheets = worksheets(file, workbook_kind(file))
            if len(sheets) > MOST_WORKSHEETS:
                raise BoardgenError(
                    Message("workbooks.too_many_worksheets", most=MOST_WORKSHEETS).at(file.name)
                )
            found = {sheet.title: _worksheet_rows(sheet) for sheet in sheets if sheet.visible}
    except BoardgenError:
        raise
    except Exception as error:  # The libraries raise many types on a damaged file.
        raise BoardgenError(DAMAGED.at(file.name)) from error
    used = [title for title, (rows, _) in found.items() if rows]
    title = next((title for title in used if _settings(found[title][0]) > 1), "")
    notes = [Message("prices.one_worksheet", title=shorten(title)).at(file.name)] * (len(used) > 1)
    rows, hidden = found.get(title, ([], []))
    if hidden:
        notes.append(Message("workbooks.hidden_prices", rows=Listed(hidden)).at(file.name))
    return SheetCells(file.name, rows, notes)


def _split(file: File, text: str, separator: str) -> SheetCells:
    lines = enumerate(split_fields(text, separator, csv=True), 1)
    filled = ((number, fields) for number, fields in lines if "".join(fields).strip())
    rows = [
        _filled(number, dict(enumerate(map(text_cell, fields))))
        for number, fields in islice(filled, MOST_PRICE_ROWS + 1)
    ]
    return SheetCells(file.name, [row for row in rows if row.cells], separator=separator)


def price_cells(file: File) -> SheetCells | None:
    """None for a file that is no table."""
    refuse_pdf(file, "prices")
    is_named = file.name.lower().endswith
    if workbook_kind(file) or (is_named((".xlsx", ".xls", ".ods")) and file.data.startswith(b"PK")):
        grid = _workbook(file)
    else:
        text = with_plain_line_ends(decode(file, None, "tasks").text)
        grid = max((_split(file, text, mark) for mark in "\t;,|"), key=lambda grid: _settings(grid.rows))
        if _settings(grid.rows) < 2 and not is_named((".csv", ".tsv")):
            return None
    if len(grid.rows) > MOST_PRICE_ROWS:
        raise BoardgenError(Message("prices.too_many_rows", most=MOST_PRICE_ROWS).at(file.name))
    if _settings(grid.rows) < 2:
        raise BoardgenError(Message("prices.no_settings").at(file.name))
    return grid
