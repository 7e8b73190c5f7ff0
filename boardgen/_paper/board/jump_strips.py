"""A theme's strips, bent along a jump."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
import shapely

from boardgen._board.lines import LadderLine, SnakeLine
from boardgen._design.layout.lane_lines import LaneLine
from boardgen._drawing.items import Item
from boardgen._themes.drawings import Copies, Drawing, drawing, tints
from boardgen._themes.look import Look

AnyLine = LadderLine | SnakeLine | LaneLine
#: The two ends together take at most this share of a jump.
_MOST_ENDS = 0.92


@lru_cache(64)
def bendable(strip: Drawing) -> Drawing:
    """The picture with extra points along its edges, so that it can follow a bend."""
    shapes = (replace(s, geometry=shapely.segmentize(s.geometry, strip.height / 5)) for s in strip.shapes)
    return replace(strip, shapes=tuple(shapes))


def along(line: AnyLine, strip: Drawing, start: float, end: float, count: int, half_width: Copies) -> Copies:
    """`count` copies fill the line between two distances."""

    def copies(points: np.ndarray) -> np.ndarray:
        distances = start + (np.arange(count)[:, None] + points.real / strip.width) * (end - start) / count
        inside = distances.clip(0, line.length)
        centres, travel = line.at(inside)
        aside = (points.imag / strip.height * 2 - 1) * half_width(inside)
        return centres + travel * (distances - inside + 1j * aside)

    return copies


def way_up(line: LadderLine | LaneLine, half_width: float, colour: str, look: Look) -> list[Item]:
    """A jump upwards, built from the theme's pictures; nothing if the theme has none for it."""
    if not (middle := drawing(look, "up/middle")):
        return []
    foot, top = drawing(look, "up/foot"), drawing(look, "up/top")
    below, pitch, above = (2 * half_width * s.width / s.height if s else 0 for s in (foot, middle, top))
    squeeze = min(1, _MOST_ENDS * line.length / (below + above + 1e-9))
    first, last = below * squeeze, line.length - above * squeeze
    parts = (
        (middle, first, last, max(1, round((last - first) / pitch))),
        (foot, 0, first, 1),
        (top, last, line.length, 1),
    )
    items: list[Item] = []
    for strip, start, end, count in parts:
        if strip:
            strip = bendable(strip) if isinstance(line, LaneLine) else strip
            copies = along(line, strip, start, end, count, lambda at: np.full_like(at, half_width))
            items += strip.tinted(tints(look, colour, look.theme.rungs)).copied(
                copies, 2 * half_width / strip.height
            )
    return items
