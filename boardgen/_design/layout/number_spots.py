"""The nine spots where a number may stand in its square, and which of them a jump takes away."""

import numpy as np

from boardgen._board.proportions import (
    GRID_LINE,
    NUMBER_GAP,
    NUMBER_HEIGHTS,
    NUMBER_INSET,
    NUMBER_SPOTS,
    NUMBER_WIDTHS,
)
from boardgen._board.track import Cell
from boardgen._design.layout.envelope import Discs, gaps

SPOTS = tuple(NUMBER_SPOTS.values())
ALL_TAKEN = (1 << len(SPOTS)) - 1
#: By the bits of the spots that are taken: the first that is free, or 9.
FIRST_FREE = [(~taken & taken + 1).bit_length() - 1 for taken in range(ALL_TAKEN + 1)]


def spot_box(digits: int, spot: int) -> tuple[float, float, float, float]:
    """Measured from the square's bottom left corner."""
    width, height = NUMBER_WIDTHS[digits - 1], NUMBER_HEIGHTS[digits - 1]
    across, up = SPOTS[spot]
    left = NUMBER_INSET + across * (1 - 2 * NUMBER_INSET - width)
    bottom = NUMBER_INSET + up * (1 - 2 * NUMBER_INSET - height)
    return left, bottom, left + width, bottom + height


_BOXES = np.array([spot_box(digits, spot) for digits in range(1, 5) for spot in range(len(SPOTS))])
_BITS = 1 << np.arange(len(_BOXES), dtype=np.int64)
_CELL = np.array([(0, 0, 1, 1)])
_CORNERS = np.array((0, 1, 1j, 1 + 1j))
_CLEAR_OF_EDGE = GRID_LINE / 2 + 0.01


def spots_taken(discs: Discs) -> dict[Cell, int]:
    """For each cell that the discs come near: nine bits for one-digit numbers, then for two, and so on."""
    nearest = np.floor(discs.centres.real - 0.5) + 1j * np.floor(discs.centres.imag - 0.5)
    cells = (nearest[:, None] + _CORNERS).ravel()
    within = Discs(discs.centres.repeat(4) - cells, discs.radii.repeat(4))
    near = gaps(within, _CELL)[:, 0] < _CLEAR_OF_EDGE
    masks = (gaps(Discs(within.centres[near], within.radii[near]), _BOXES) < NUMBER_GAP) @ _BITS
    taken: dict[complex, int] = {}
    for cell, mask in zip(cells[near].tolist(), masks.tolist(), strict=True):
        taken[cell] = taken.get(cell, 0) | mask
    return {(int(cell.real), int(cell.imag)): mask for cell, mask in taken.items()}


def shift_for(square: int) -> int:
    """Where the bits for this square's number begin."""
    return len(SPOTS) * (len(str(square)) - 1)
