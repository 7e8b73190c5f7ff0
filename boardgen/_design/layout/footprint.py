"""A jump's room as bits, so that trying it anywhere on the board is a shift and an AND."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from boardgen._board.lines import Line
from boardgen._design.layout.envelope import envelope
from boardgen._design.layout.number_spots import spots_taken

PIXELS = 10
_JUMP_GAP = 0.04
#: With half a pixel's diagonal added, two jumps that come within the gap always share a pixel.
_GROWTH = _JUMP_GAP / 2 + math.sqrt(0.5) / PIXELS
_REACH = np.arange(-4, 5)
_STAMP = (_REACH[:, None] + 1j * _REACH).ravel()


def stride(columns: int) -> int:
    """The bits in one row of the board, which has a spare cell on every side."""
    return (columns + 2) * PIXELS


@dataclass(frozen=True, eq=False)
class Footprint:
    line: Line
    #: The columns, rows and taken spots of the cells that it comes near.
    cells: tuple[tuple[int, int, int], ...]
    left: int
    bottom: int
    right: int
    top: int
    #: Bit 0 is the corner of the cell to the left of `left` and below `bottom`.
    bits: int


@lru_cache(maxsize=8192)
def footprint(line: Line, columns: int) -> Footprint:
    discs = envelope(line)
    cells = tuple((*cell, mask) for cell, mask in spots_taken(discs).items())
    across, up, _ = zip(*cells, strict=True)
    centres = (discs.centres - complex(min(across) - 1, min(up) - 1)) * PIXELS
    pixels = (np.floor(centres.real) + 1j * np.floor(centres.imag))[:, None] + _STAMP
    inked = pixels[abs(pixels + (0.5 + 0.5j) - centres[:, None]) <= (discs.radii[:, None] + _GROWTH) * PIXELS]
    index = (inked.imag * stride(columns) + inked.real).astype(np.intp)
    flags = np.zeros(index.max() + 1, bool)
    flags[index] = True
    bits = int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
    return Footprint(line, cells, min(across), min(up), max(across), max(up), bits)
