"""Signs that lessons use and few fonts have. They are drawn, so that they print alike on every computer."""

from functools import cache

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.shapes import ellipse, line, star
from boardgen._drawing.text.runs import DrawnRun

#: The empty box of "3 + □ = 7".
BOX = "□"
_FILLED, _HOLLOW, _TICKS, _CROSSES = "★●■▲◆", "☆○□△◇", "✓✔", "✗✘"
SIGNS = frozenset(_FILLED + _HOLLOW + _TICKS + _CROSSES)


def _outline(sign: str) -> BaseGeometry:
    if sign == BOX:
        return shapely.box(0.07, -0.08, 0.93, 0.78).difference(shapely.box(0.13, -0.02, 0.87, 0.72))
    if sign in _TICKS:
        return line((0.17, 0.33), (0.39, 0.05), (0.84, 0.68)).buffer(0.08 if sign == "✔" else 0.05, 4)
    if sign in _CROSSES:
        strokes = line((0.22, 0.04), (0.78, 0.66)) | line((0.24, 0.66), (0.76, 0.04))
        return strokes.buffer(0.08 if sign == "✘" else 0.05, 4)
    if sign in _HOLLOW:
        filled = _outline(_FILLED[_HOLLOW.index(sign)])
        return filled.difference(filled.buffer(-0.055, join_style="mitre"))
    return {
        "★": star(0.5, 0.32, 0.48, 0.44),
        "●": ellipse(0.5, 0.35, 0.42),
        "■": shapely.box(0.07, -0.08, 0.93, 0.78),
        "▲": shapely.polygons([(0.05, -0.03), (0.95, -0.03), (0.5, 0.76)]),
        "◆": shapely.polygons([(0.06, 0.35), (0.5, -0.09), (0.94, 0.35), (0.5, 0.79)]),
    }[sign]


@cache
def sign_run(sign: str) -> DrawnRun:
    return DrawnRun(sign, _outline(sign), 1)
