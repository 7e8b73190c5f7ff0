"""A ladder, in squares."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.lines import LadderLine
from boardgen._board.proportions import LADDER_WIDTH, RUNG_PITCH
from boardgen._design.layout.lane_lines import LaneLine
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import placed, polygon, together
from boardgen._paper.board.jump_strips import way_up
from boardgen._themes.look import Look

_RAIL, _RUNG, _OUTLINE = 0.058, 0.05, 0.016
_LEAST_OVERHANG = 0.1
#: The rails stop this far before the top, to let the arrow stand out.
_RAILS_SHORT = 0.17
_HALF_ARROW = np.array([(-0.075, 0.158), (-0.075, 0.042), (-0.3, 0.042)])
_ARROW = shapely.Polygon([(0.11, 0), *_HALF_ARROW, *(_HALF_ARROW[::-1] * (1, -1))])
_FOOT = Box(0, -0.054, 0.07, 0.054)


def rung_places(length: float) -> np.ndarray:
    """Distances from the foot. The pitch is the same on every ladder, and both ends stick out alike."""
    count = int((length - 2 * _LEAST_OVERHANG) / RUNG_PITCH) + 1
    return length / 2 + (np.arange(count) - (count - 1) / 2) * RUNG_PITCH


def ladder(line: LadderLine, colour: str, look: Look) -> list[Item]:
    """A full-size ladder, with feet at the bottom and an arrow at the top."""
    if themed := way_up(line, LADDER_WIDTH / 2, colour, look):
        return themed
    out, tip = (LADDER_WIDTH - _RAIL - _OUTLINE) / 2, (_RAIL + _OUTLINE) / 2
    along, top = rung_places(line.length), line.length
    along = along[along < top - _RAILS_SHORT - _RUNG]
    rungs = shapely.multipolygons(shapely.box(along - _RUNG / 2, -out, along + _RUNG / 2, out))
    ends = [[(tip, y), (top - _RAILS_SHORT, y)] for y in (out, -out)]
    rails = shapely.multilinestrings(ends).buffer(_RAIL / 2, 5)
    feet = shapely.multipolygons([_FOOT.moved(0, y).polygon() for y in (0.115, -0.115)])
    arrow = placed(_ARROW, top, 0)
    rungs, rails, feet, arrow = (
        placed(part, line.start.real, line.start.imag, line.heading) for part in (rungs, rails, feet, arrow)
    )
    edge = look.edge(colour)
    return [
        Shape(rungs, look.theme.rungs, edge, _OUTLINE),
        Shape(rails, colour, edge, _OUTLINE),
        Shape(feet, edge),
        Shape(arrow, edge if look.mono else look.theme.finish, edge, _OUTLINE),
    ]


def lane_ladder(line: LaneLine, colour: str, look: Look) -> list[Item]:
    """A lesson's ladder, which may bend with its lane."""
    half_width = float(line.half_widths[0])
    # The built-in pictures of ladders have close rails and fine lines, which fade among the tasks.
    is_pictured = look.theme.up != "ladder" or "up/middle" in look.theme.own_pictures
    if is_pictured and (themed := way_up(line, half_width, colour, look)):
        return themed
    # In mono both are solid, and so need less width.
    (rail, rung), arrow_length = (0.026, 0.018) if look.mono else (0.046, 0.042), 0.19
    out, top = half_width - rail / 2, line.length - arrow_length

    def strip(along: np.ndarray, low: float, high: float) -> BaseGeometry:
        centres, travel = line.at(along)
        return polygon(np.concatenate((centres + 1j * travel * low, (centres + 1j * travel * high)[::-1])))

    along = np.linspace(0, top + 0.01, int(top / 0.04) + 2)
    rails = together(strip(along, side - rail / 2, side + rail / 2) for side in (out, -out))
    places = np.linspace(0.12, top - 0.15, max(2, round(top / RUNG_PITCH)))
    rungs = together(strip(np.array((at - rung / 2, at + rung / 2)), -out, out) for at in places)
    (base, tip), (travel, _) = line.at(np.array((top, line.length)))
    wide = 1j * travel * half_width
    arrow, edge = polygon(np.array((base + wide, tip + travel * 0.02, base - wide))), look.edge(colour)
    return [
        Shape(rungs, edge if look.mono else look.theme.rungs, edge, _OUTLINE),
        Shape(rails, edge if look.mono else colour, edge, _OUTLINE),
        Shape(arrow, look.theme.finish, edge, _OUTLINE),
    ]
