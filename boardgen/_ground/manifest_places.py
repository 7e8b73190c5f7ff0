"""Where things lie, as kit.json tells it: in board.svg, which counts y down, and on the site."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely

from boardgen._drawing.box import Box
from boardgen._ground.painting.ground_picture import picture_box
from boardgen._ground.plot import Plot
from boardgen._ground.pose import Pose, pose, posed_point
from boardgen._ground.project import Project

#: The sine of a turn that is only rounding.
_NO_TURN = 1e-7


def matrix(where: Pose) -> list[float]:
    """In SVG's order."""
    return [round(value, 7) + 0.0 for value in where[:2].T.ravel().tolist()]


def _points(points: Iterable[complex], where: Pose, digits: int = 1) -> list[list[float]]:
    moved = (posed_point(each, where) for each in points)
    return [[round(each.real, digits) + 0.0, round(each.imag, digits) + 0.0] for each in moved]


def _corners(box: Box) -> list[complex]:
    """Anticlockwise from the near left."""
    left, bottom, right, top = box
    return [complex(left, bottom), complex(right, bottom), complex(right, top), complex(left, top)]


def _outline(plot: Plot) -> list[complex]:
    """Anticlockwise. Ground in several pieces gets one outline round them all."""
    ground = plot.painting.layout.footprint
    ring = (ground if isinstance(ground, shapely.Polygon) else ground.convex_hull).exterior
    return [complex(*each) for each in (ring if ring.is_ccw else ring.reverse()).coords[:-1]]


def _start(plot: Plot) -> dict[str, Any]:
    layout, where = plot.painting.layout, plot.on_site
    if not layout.queue:
        return {}
    start = layout.start
    return {
        "start_mm": _points(_corners(start.area), where),
        "queue_mm": _points([start.front, start.front + start.out * layout.queue], where),
    }


class SvgFrame:
    def __init__(self, project: Project) -> None:
        self.plots, self.page = project.plots, picture_box(project.painting)
        #: From the first game's frame, and by name from each game's.
        self.to_svg = pose(complex(-self.page.left, self.page.top), flipped=True)
        self._from_own = {each.name: self.to_svg @ each.seen_from(self.plots[0]) for each in self.plots}

    def zone(self, zone: Box, plot: str) -> dict[str, Any]:
        """A box where the band is one in board.svg, and its corners where its game is turned."""
        where = self._from_own[plot]
        corners, (cos, sin) = _points(_corners(zone), where, 2), where[:2, 0]
        found: dict[str, Any] = {}
        if min(abs(cos), abs(sin)) < _NO_TURN:
            across, down = zip(*corners, strict=True)
            found["zone_mm"] = [min(across), min(down), max(across), max(down)]
        if abs(sin) >= _NO_TURN or cos < 0:
            found["zone_corners_mm"] = corners
        return found

    def marking(self, plot: Plot, is_grid: bool) -> dict[str, Any]:
        """In the site's coordinates, or with no site in the game's own. A grid's footprint is its four corners."""
        painting, outline = plot.painting, _points(_outline(plot), plot.on_site)
        corners = (
            [[round(x, 1), round(y, 1)] for x, y in plot.fit.corners]
            if plot.fit
            else _points(painting.layout.corners, pose())
        )
        return {
            "kind": plot.kind,
            "name": plot.name,
            "width_mm": round(painting.width, 1),
            "height_mm": round(painting.height, 1),
            "footprint_mm": corners if is_grid else outline,
            "ground_mm": outline,
            "corners_mm": corners,
            **_start(plot),
            "to_svg": matrix(self._from_own[plot.name]),
            "svg_to_site": matrix(self.plots[0].on_site @ np.linalg.inv(self.to_svg)),
        }
