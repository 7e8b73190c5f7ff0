"""A table as CSV that a spreadsheet opens right."""

import csv
import io
from collections.abc import Iterable, Sequence


def _as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running a user's text as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def write_csv(rows: Iterable[Sequence[str | float]], decimal: str = ".") -> bytes:
    """Where the decimal mark is a comma, Excel expects semicolons. It needs the BOM to see UTF-8."""
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=";" if decimal == "," else ",")
    for row in rows:
        writer.writerow(
            _as_text(cell) if isinstance(cell, str) else f"{cell:g}".replace(".", decimal) for cell in row
        )
    return stream.getvalue().encode("utf-8-sig")
