"""What a spreadsheet shows of a stored cell: no white text, and text within its format."""

import re

from boardgen._tasks.readers.workbooks.excel_formats import hides_number, text_pieces
from boardgen._tasks.readers.workbooks.stored_sheets import WHITE, Colour, Lettering, LetterRun, StoredCell

#: Colours that differ by less than this in every channel cannot be told apart.
_FAINTEST = 16
_WHITE_FORMAT = re.compile(r"(?i)\[white\][^;]*(?:;\[white\][^;]*)*")


def _blends_in(lettering: Lettering, fill: Colour | None) -> bool:
    if lettering.colour is None or fill is None:
        return False
    return all(abs(ink - ground) < _FAINTEST for ink, ground in zip(lettering.colour, fill, strict=True))


def visible_cell(cell: StoredCell) -> tuple[StoredCell, bool]:
    """The cell as it is seen, and whether something in it is not."""
    if cell.fill == WHITE and _WHITE_FORMAT.fullmatch(cell.code or ""):
        return StoredCell(None), True
    if isinstance(cell.value, tuple):
        pieces = text_pieces(cell.code)
        runs = tuple(
            run for run in cell.value if run.text.isspace() or not _blends_in(run.lettering, cell.fill)
        )
        if not (runs and pieces):
            return StoredCell(None), any(run.text.strip() for run in cell.value)
        plain = Lettering()
        shown = (run for piece in pieces for run in (runs if piece is None else (LetterRun(piece, plain),)))
        return cell._replace(value=tuple(shown)), len(runs) < len(cell.value)
    if _blends_in(cell.lettering, cell.fill) or (
        isinstance(cell.value, int | float) and hides_number(cell.value, cell.code)
    ):
        return StoredCell(None), True
    return cell, False
