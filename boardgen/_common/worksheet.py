"""A spreadsheet's content, before it has a file format."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

CellLook = Literal[
    "plain",
    "title",
    "heading",
    "header",
    "number_header",
    "note",
    "warning",
    "input",
    "entry",
    "text_entry",
    "money",
    "price",
    "total",
]


@dataclass(frozen=True)
class OutputCell:
    """Text is always text. A `formula` comes with its `value`, for viewers that do not calculate."""

    value: str | Decimal = ""
    formula: str | None = None
    look: CellLook = "plain"
    #: How many columns it takes up.
    span: int = 1


@dataclass(frozen=True)
class OutputPicture:
    """A PNG in the first cell of a row of its own, in its true shape."""

    data: bytes


OutputRow = Sequence[OutputCell] | OutputPicture


def column_letter(column: int) -> str:
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
