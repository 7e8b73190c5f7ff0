"""A font's glyph as filled geometry."""

import math

import numpy as np
import shapely
import uharfbuzz as hb
from shapely.geometry.base import BaseGeometry

Point = tuple[float, float]

#: How far a straight piece may stray from the true curve, as a share of the type size.
FLATNESS = 0.0006


class _ContourPen:
    """HarfBuzz calls these methods by name."""

    def __init__(self, tolerance: float) -> None:
        self.tolerance = tolerance
        self.contours: list[list[Point]] = []

    def moveTo(self, point: Point) -> None:
        self.contours.append([point])

    def lineTo(self, point: Point) -> None:
        self.contours[-1].append(point)

    def closePath(self) -> None:
        pass

    def qCurveTo(self, control: Point, end: Point) -> None:
        first, second = (
            (x + 2 / 3 * (control[0] - x), y + 2 / 3 * (control[1] - y))
            for x, y in (self.contours[-1][-1], end)
        )
        self.curveTo(first, second, end)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        a, b, c, d = (complex(*point) for point in (self.contours[-1][-1], first, second, end))
        bend = max(abs(a - 2 * b + c), abs(b - 2 * c + d))
        steps = max(1, math.ceil(math.sqrt(0.75 * bend / self.tolerance)))
        for step in range(1, steps):
            t = step / steps
            point = (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
            self.contours[-1].append((point.real, point.imag))
        self.contours[-1].append(end)


def _winding(rings: list[np.ndarray], x: float, y: float) -> int:
    turns = 0.0
    for ring in rings:
        rays = (ring[:, 0] - x) + 1j * (ring[:, 1] - y)
        turns += np.angle(rays[1:] / rays[:-1]).sum()
    return round(turns / math.tau)


def filled(contours: list[list[Point]]) -> BaseGeometry:
    """Contours may overlap, cross themselves or list a hole first, so faces are kept by their winding."""
    rings = [np.array([*contour, contour[0]], dtype=float) for contour in contours if len(contour) > 2]
    noded = shapely.union_all([shapely.linestrings(ring) for ring in rings])
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(noded)))
    inside = shapely.get_coordinates(shapely.point_on_surface(faces))
    return shapely.union_all([face for face, at in zip(faces, inside, strict=True) if _winding(rings, *at)])


def glyph_outline(font: hb.Font, glyph: int, units_per_em: int) -> BaseGeometry:
    """The glyph at a type size of 1."""
    pen = _ContourPen(FLATNESS * units_per_em)
    font.draw_glyph_with_pen(glyph, pen)
    return shapely.transform(filled(pen.contours), lambda points: points / units_per_em)
