"""A spreadsheet's content, before it has a file format."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal


@dataclass(frozen=True)
class Cell:
    """Text is always text. A `formula` comes with its `value`, for viewers that do not calculate."""

    value: str | Decimal = ""
    formula: str | None = None
    look: Literal["plain", "title", "header", "input", "money", "price", "total"] = "plain"
