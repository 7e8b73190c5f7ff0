"""A sheet as cells of text, whichever kind of file it came from."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from boardgen._base.errors import BoardgenError
from boardgen._base.spreadsheet import column_letter
from boardgen._board.task import LONGEST_TASK, MOST_TASKS

#: A header is looked for among this many rows that hold anything.
HEAD_ROWS = 30
MOST_ROWS = 50_000
MOST_COLUMNS = 50

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u200e\u200f\u202a\u202c"))
_SPACING = {**_INVISIBLE, ord("\t"): " ", **dict.fromkeys(map(ord, "\r\v\f\u2028\u2029"), "\n")}
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")


@dataclass(frozen=True)
class SheetCell:
    """If the cell is used, a `fault` stops the reading and a `doubt` becomes a warning."""

    text: str
    fault: str = ""
    doubt: str = ""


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
    warnings: list[str] = field(default_factory=list)
    separator: str | None = None

    def place(self, row: Row, column: int) -> str:
        if self.separator == "":
            return f"{self.name}, line {row.number}"
        letter = column_letter(column)
        if self.separator is None:
            return f"{self.name}, cell {letter}{row.number}"
        return f"{self.name}, row {row.number}, column {letter} (cell {letter}{row.number})"


def refusal(place: str, cause: str) -> BoardgenError:
    return BoardgenError(f"{place}: {cause}", "tasks")


def tidy(text: str) -> str:
    """Composed letters and plain line breaks, without the invisible marks that come with pasting."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").translate(_SPACING)).strip()


def text_cell(text: str, doubt: str = "") -> SheetCell:
    # Composing letters is slow on a very long text, so that is turned away first.
    text = text.strip()
    if len(text) > 4 * LONGEST_TASK or len(text := tidy(text)) > LONGEST_TASK:
        fault = f"it has {len(text)} characters; the most is {LONGEST_TASK}. Shorten it."
        return SheetCell(text[:LONGEST_TASK], fault)
    if found := _CONTROL.search(text):
        return SheetCell(
            text, f"it holds a damaged or unprintable character (U+{ord(found[0]):04X}). Retype it."
        )
    return SheetCell(text, doubt=doubt)


def too_many_tasks(name: str) -> BoardgenError:
    return refusal(name, f"it has more than {MOST_TASKS} tasks, the limit. Split it into smaller files.")


def filled_rows(rows: Iterable[Row], name: str) -> list[Row]:
    """The rows that hold anything. Reading stops as soon as a limit is passed."""
    filled = []
    for count, row in enumerate(rows, 1):
        if count > MOST_ROWS:
            raise refusal(
                name, f"it has more than {MOST_ROWS} rows, the limit. Copy the tasks into a new file."
            )
        if row.cells:
            filled.append(row)
        if len(filled) > MOST_TASKS + HEAD_ROWS:
            raise too_many_tasks(name)
        if max(row.cells, default=0) >= MOST_COLUMNS:
            raise refusal(
                f"{name}, row {row.number}",
                f"it has more than {MOST_COLUMNS} columns, the limit. Put each task in a row of its own.",
            )
    return filled
