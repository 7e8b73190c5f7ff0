"""A spreadsheet's content, before it has a file format."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal


@dataclass(frozen=True)
class OutputCell:
    """Text is always text. A `formula` comes with its `value`, for viewers that do not calculate."""

    value: str | Decimal = ""
    formula: str | None = None
    look: Literal["plain", "title", "header", "input", "money", "price", "total"] = "plain"


def column_letter(column: int) -> str:
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
