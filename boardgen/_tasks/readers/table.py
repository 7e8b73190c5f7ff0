"""A sheet as cells of text, whichever kind of file it came from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._common.worksheet import column_letter
from boardgen._drawing.text.tidy_text import tidied
from boardgen._tasks.maths_markup import with_stored_formulas
from boardgen._tasks.task import LONGEST_TASK, MOST_TASKS

#: A header is looked for among this many rows that hold anything.
HEAD_ROWS = 30
MOST_ROWS = 50_000
MOST_COLUMNS = 50

#: Spreadsheets put these round numbers and dates.
_DIRECTION_MARKS = dict.fromkeys(map(ord, "\u200e\u200f\u202a\u202c"))
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")


@dataclass(frozen=True)
class SheetCell:
    """If the cell is used, a `fault` stops the reading and a `doubt` becomes a warning."""

    text: str
    fault: Message | None = None
    doubt: Message | None = None
    #: A picture that is placed in the cell, as a task keeps it. The cell's text may then be empty.
    picture: bytes | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Row:
    """`cells` holds only the filled ones, by column from 0. `width` counts empty ones too."""

    number: int
    cells: dict[int, SheetCell]
    width: int = 0

    def text(self, column: int | None) -> str:
        return self.cells[column].text if column in self.cells else ""


@dataclass(frozen=True)
class SheetCells:
    """`separator` is None for a workbook, and empty for text with one task a line."""

    name: str
    rows: list[Row]
    warnings: list[Message] = field(default_factory=list)
    separator: str | None = None
    #: The kind of file, for `TaskList.read_as`.
    read_as: Message | None = None

    def place(self, row: Row, column: int) -> Message:
        letter = column_letter(column)
        if self.separator == "":
            return within(self.name, Message("files.line", number=row.number))
        if self.separator is None:
            return within(self.name, Message("sheets.cell", column=letter, row=row.number))
        return within(self.name, Message("sheets.text_cell", column=letter, row=row.number))


def within(file: str, spot: str) -> Message:
    """A place such as `sheet.xlsx, cell B6`."""
    return Message("sheets.place", file=file, spot=spot)


def row_place(file: str, row: Row) -> Message:
    return within(file, Message("sheets.row", number=row.number))


def refusal(place: str, cause: Message) -> BoardgenError:
    return BoardgenError(cause.at(place), "tasks")


def text_cell(text: str, doubt: Message | None = None) -> SheetCell:
    # Composing letters is slow on a very long text, so that is turned away first.
    text = text.strip()
    if (
        len(text) > 4 * LONGEST_TASK
        or len(text := with_stored_formulas(tidied(text.translate(_DIRECTION_MARKS))).strip()) > LONGEST_TASK
    ):
        fault = Message("sheets.long_text", count=len(text), most=LONGEST_TASK)
        return SheetCell(text[:LONGEST_TASK], fault)
    if found := _CONTROL.search(text):
        return SheetCell(text, Message("sheets.unprintable", code=f"U+{ord(found[0]):04X}"))
    return SheetCell(text, doubt=doubt)


def too_many_tasks(name: str) -> BoardgenError:
    return refusal(name, Message("sheets.too_many_tasks", most=MOST_TASKS))


def filled_rows(rows: Iterable[Row], name: str) -> list[Row]:
    """The rows that hold anything. Reading stops as soon as a limit is passed."""
    filled = []
    for count, row in enumerate(rows, 1):
        if count > MOST_ROWS:
            raise refusal(name, Message("sheets.too_many_rows", most=MOST_ROWS))
        if row.cells:
            filled.append(row)
        if len(filled) > MOST_TASKS + HEAD_ROWS:
            raise too_many_tasks(name)
        if max(row.cells, default=0) >= MOST_COLUMNS:
            raise refusal(row_place(name, row), Message("sheets.too_many_columns", most=MOST_COLUMNS))
    return filled
