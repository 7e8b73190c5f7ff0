"""A stored cell as the text that its author saw."""

import ast
import datetime
import operator
import re
from collections.abc import Callable, Sequence
from itertools import groupby

from boardgen._common.errors import shorten
from boardgen._common.messages import Message
from boardgen._common.wording import Wording
from boardgen._drawing.text.line_breaks import graphemes
from boardgen._drawing.text.tidy_text import tidied
from boardgen._drawing.text.underlines import STRIKE, UNDERLINE
from boardgen._tasks.readers.table import SheetCell, text_cell
from boardgen._tasks.readers.workbooks.excel_formats import is_weekday, shown_moment, shown_number
from boardgen._tasks.readers.workbooks.stored_sheets import Lettering, LetterRun, StoredCell
from boardgen._tasks.task import LONGEST_TASK

_SHIFTED: dict[str | None, dict[str, str]] = {
    "superscript": dict(zip("0123456789+-−n ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ ", strict=True)),
    "subscript": dict(zip("0123456789+-− ", "₀₁₂₃₄₅₆₇₈₉₊₋₋ ", strict=True)),
}
#: These mean the same on the line.
_RAISED_FOR_LOOKS = ("st", "nd", "rd", "th", "er", "re", "ème", "®", "™", "°", "º", "ª", "*")
_OPERATIONS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}


def _worked_out(node: ast.expr) -> float:
    match node:
        case ast.Constant(int() | float() as number):
            return float(number)
        case ast.UnaryOp(sign, operand):
            return _OPERATIONS[type(sign)](_worked_out(operand))
        case ast.BinOp(left, sign, right):
            return _OPERATIONS[type(sign)](_worked_out(left), _worked_out(right))
    raise ValueError


def plain_result(formula: str) -> float | None:
    """The result of a formula with only numbers, brackets and the four operations."""
    if not re.fullmatch(r"=[0-9.+\-*/() ]{1,100}", formula):
        return None
    try:
        return round(_worked_out(ast.parse(formula[1:].strip(), mode="eval").body), 12)
    except (SyntaxError, ValueError, KeyError, ArithmeticError):
        return None


def _marked(text: str, lettering: Lettering) -> str:
    marks = UNDERLINE * lettering.underlined + STRIKE * lettering.struck
    if not marks:
        return text
    text = tidied(text)
    return "".join(letter if letter == "\n" else letter + marks for letter in graphemes(text))


def _lettered(runs: Sequence[LetterRun], doubt: Message | None = None) -> SheetCell:
    """A raised 2 must stay raised, since 5² is not 52, and an underlined digit must stay underlined."""
    if sum(len(run.text) for run in runs) > 4 * LONGEST_TASK:
        return text_cell("".join(run.text for run in runs))
    joined = [
        ("".join(run.text for run in alike), how)
        for how, alike in groupby(runs, lambda run: run.lettering._replace(colour=None))
    ]
    text = ""
    for piece, lettering in joined:
        if len(joined) == 1:
            piece = piece.strip()
        elif not text.strip() and (lettering.underlined or lettering.struck):
            # A gap to fill in, at the very start: spaces there would be trimmed.
            text += "_" * (len(piece) - len(piece.lstrip())) * lettering.underlined
            piece = piece.lstrip()
        if shifted := _SHIFTED.get(lettering.shift):
            if shifted.keys() >= set(piece):
                piece = "".join(shifted[letter] for letter in piece)
            elif piece.strip() not in _RAISED_FOR_LOOKS:
                doubt = Message("workbooks.raised_text", text=shorten(piece))
        text += _marked(piece, lettering)
    return text_cell(text, doubt)


def _digits(text: str) -> list[str]:
    return re.findall("[0-9]", text)


def _shown_value(cell: StoredCell, wording: Wording) -> tuple[str, Message | None]:
    value = cell.value
    if isinstance(value, bool):
        return wording("task_sheet.true" if value else "task_sheet.false"), None
    if isinstance(value, int | float):
        text = shown_number(value, cell.code, wording) if cell.code else None
        if text is not None and (cell.code == "General" or _digits(text) == _digits(cell.shown or text)):
            return text, None
        text = cell.shown or shown_number(value, "General", wording) or ""
        return text, Message("workbooks.unknown_format", text=shorten(text))
    assert isinstance(value, datetime.date | datetime.time | datetime.timedelta)
    text = shown_moment(value, cell.code, wording) if cell.code else cell.shown or str(value)
    if isinstance(value, datetime.date) and not is_weekday(cell.code):
        return text, Message("workbooks.date", text=text)
    if isinstance(value, datetime.timedelta):
        return text, Message("workbooks.time", text=text)
    return text, None


def shown_cell(cell: StoredCell, wording: Wording, linked: bool, doubt_zero: bool) -> SheetCell:
    """With `doubt_zero`, a formula's 0 may be what a program wrote in place of working it out."""
    formula = cell.formula or ""
    if cell.error is not None:
        return SheetCell(cell.error, Message("workbooks.error", error=shorten(cell.error)))
    if cell.value is None:
        if not formula:
            return SheetCell("")
        return SheetCell(shorten(formula), Message("workbooks.unsaved_formula", formula=shorten(formula)))
    runs, doubt = cell.value, None
    if not isinstance(runs, tuple):
        suspect = formula and doubt_zero and is_zero(cell)
        result = plain_result(formula) if suspect and isinstance(cell.value, int | float) else None
        text, doubt = _shown_value(cell._replace(value=result, shown=None) if result else cell, wording)
        if suspect and result is None:
            doubt = Message("workbooks.placeholder", text=text)
        runs = (LetterRun(text, cell.lettering._replace(shift=None)),)
    if linked or "HYPERLINK(" in formula.upper():
        runs = tuple(LetterRun(text, lettering._replace(underlined=False)) for text, lettering in runs)
    return _lettered(runs, doubt)


def is_zero(cell: StoredCell) -> bool:
    return cell.value is not False and cell.value in (0, datetime.time(), datetime.timedelta())


def unmarked(text: str) -> str:
    return text.replace(UNDERLINE, "").replace(STRIKE, "")


def wholly(text: str, mark: str) -> bool:
    """Whether every word of the text bears the mark from its first letter to its last."""
    if mark not in text:
        return False
    return all(mark in letter or letter[0].isspace() for letter in graphemes(text))
