"""The ready-made tracks. Each module in this folder is one, and its name is the value of `--shape`.

A module defines:

- `cells(squares, columns)`: each square's column and row, from the first square on. Each lies beside the one before.
- `usual_columns(squares)`: the columns that suit, for when the user names none.
- `ORDER`, if it likes: its place among the choices. Shapes without one come last.
"""

import math
import pkgutil
from importlib import import_module
from typing import TYPE_CHECKING, Literal

from boardgen._board.track import Track
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message

_SHAPES = {each.name: import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)}
SHAPE_NAMES = tuple(sorted(_SHAPES, key=lambda name: (getattr(_SHAPES[name], "ORDER", math.inf), name)))

# Requests are checked against the names that were found, which a type checker cannot know.
if TYPE_CHECKING:
    ShapeName = str
else:
    ShapeName = Literal[SHAPE_NAMES]


def make_track(squares: int, columns: int | None = None, shape: ShapeName = "grid") -> Track:
    """`columns` must be fewer than the squares."""
    module = _SHAPES[shape]
    return Track.of(module.cells(squares, columns or module.usual_columns(squares)))


def shape_of(track: Track) -> ShapeName | None:
    """None for a track that was written by hand or laid round an obstacle."""
    return next(
        (name for name in SHAPE_NAMES if make_track(track.squares, track.columns, name) == track), None
    )


def require_two_rows(squares: int, columns: int | None, field: str, *place: object) -> None:
    """`place` names where the columns were given."""
    if columns is not None and columns >= squares:
        one_row = Message("design.one_row", squares=squares, columns=columns, most=squares // 2).at(*place)
        raise BoardgenError(one_row.advising(columns=squares // 2) if field == "columns" else one_row, field)
