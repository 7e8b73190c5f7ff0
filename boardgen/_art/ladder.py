"""A ladder, in squares."""

import numpy as np
import shapely

from boardgen._art.look import Look
from boardgen._board.lines import LadderLine
from boardgen._board.proportions import LADDER_WIDTH, RUNG_PITCH
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import placed

_RAIL, _RUNG, _OUTLINE = 0.058, 0.05, 0.016
_LEAST_OVERHANG = 0.1


def rung_places(length: float) -> np.ndarray:
    """Distances from the foot. The pitch is the same on every ladder, and both ends stick out alike."""
    count = int((length - 2 * _LEAST_OVERHANG) / RUNG_PITCH) + 1
    return length / 2 + (np.arange(count) - (count - 1) / 2) * RUNG_PITCH


def ladder(line: LadderLine, colour: str, look: Look) -> list[Item]:
    out, tip = (LADDER_WIDTH - _RAIL - _OUTLINE) / 2, (_RAIL + _OUTLINE) / 2
    along = rung_places(line.length)
    rungs = shapely.multipolygons(shapely.box(along - _RUNG / 2, -out, along + _RUNG / 2, out))
    rails = shapely.multilinestrings([[(tip, y), (line.length - tip, y)] for y in (out, -out)]).buffer(
        _RAIL / 2, 5
    )
    rungs, rails = (placed(part, line.start.real, line.start.imag, line.heading) for part in (rungs, rails))
    edge = look.edge(colour)
    return [Shape(rungs, look.theme.rungs, edge, _OUTLINE), Shape(rails, colour, edge, _OUTLINE)]
