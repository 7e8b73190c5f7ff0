"""A worksheet as any kind of workbook stores it, before its cells are turned into text."""

import datetime
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from boardgen._common.files import File

Moment = datetime.date | datetime.time | datetime.timedelta
#: Red, green and blue, up to 255.
Colour = tuple[int, ...]
WHITE: Colour = (255, 255, 255)


def hex_colour(text: str | None) -> Colour | None:
    found = re.search("[0-9A-Fa-f]{6}$", text or "")
    return tuple(bytes.fromhex(found[0])) if found else None


class Lettering(NamedTuple):
    underlined: bool = False
    struck: bool = False
    #: "superscript", "subscript" or anything else for letters on the line.
    shift: str | None = None
    #: None for the automatic colour.
    colour: Colour | None = None


class LetterRun(NamedTuple):
    text: str
    lettering: Lettering


class StoredCell(NamedTuple):
    """`value` is None for a formula that has no saved result, and for a picture alone."""

    value: tuple[LetterRun, ...] | bool | float | Moment | None
    #: The number format, as Excel writes it.
    code: str = "General"
    lettering: Lettering = Lettering()
    #: From its `=` on. Only that sign, where the file does not tell more.
    formula: str | None = None
    error: str | None = None
    #: What the saving program showed, for a format that is not understood here.
    shown: str | None = None
    picture: File | None = None
    #: None if it is not one known colour.
    fill: Colour | None = WHITE


StoredRow = tuple[int, dict[int, StoredCell]]


class Reach(NamedTuple):
    """From `offset` points into the row or column `first`, for `length` points."""

    first: int
    offset: float
    length: float


class FloatingPicture(NamedTuple):
    file: File
    down: Reach
    across: Reach


@dataclass
class Ruler:
    """The heights of rows or the widths of columns, in points."""

    usual: float
    sizes: dict[int, float] = field(default_factory=dict)

    def size(self, index: int) -> float:
        return self.sizes.get(index, self.usual)


@dataclass
class StoredGrid:
    """Rows count from 1 and columns from 0."""

    rows: list[StoredRow] = field(default_factory=list)
    #: The last row of each merged block, by its first row and column.
    merged: dict[tuple[int, int], int] = field(default_factory=dict)
    hidden: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    links: set[tuple[int, int]] = field(default_factory=set)
    floating: list[FloatingPicture] = field(default_factory=list)
    heights: Ruler = field(default_factory=lambda: Ruler(15))
    widths: Ruler = field(default_factory=lambda: Ruler(48))
    #: There are shapes, charts or pictures that cannot be taken.
    has_drawings: bool = False
    #: The file itself says that its formulas are yet to be worked out.
    uncalculated: bool = False


@dataclass(frozen=True, eq=False)
class StoredSheet:
    title: str
    visible: bool
    #: Reads up to so many filled rows. Only `rows` is complete if that cuts the reading short.
    read: Callable[[int], StoredGrid]
    #: The workbook opens on it.
    active: bool


def first_rows(rows: Iterable[StoredRow], most: int) -> list[StoredRow]:
    """Up to `most` filled rows. Empty ones, which may only be coloured, count toward no limit."""
    return list(islice(filter(is_filled, rows), most))


def is_filled(row: StoredRow) -> bool:
    return any(map(_holds_anything, row[1].values()))


def _holds_anything(cell: StoredCell) -> bool:
    if isinstance(cell.value, tuple) and not cell.picture:
        return any(run.text and not run.text.isspace() for run in cell.value)
    return True
