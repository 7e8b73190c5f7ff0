"""Simple geometry that drawings use again and again."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

# As plain numbers, since numpy is many times slower to compare an array with an enum.
_POLYGON, _FIRST_COLLECTION = int(shapely.GeometryType.POLYGON), int(shapely.GeometryType.MULTIPOINT)


def as_complex(pairs: np.ndarray) -> np.ndarray:
    """Points as x + yj. numpy is several times quicker with these than with rows of two."""
    return pairs.ravel().view(complex)


def as_pairs(points: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray(points, complex).view(float).reshape(-1, 2)


def ellipse(x: float, y: float, across: float, up: float | None = None, corners: int = 40) -> BaseGeometry:
    """`across` and `up` are radii; one radius gives a circle."""
    turns = np.linspace(0, math.tau, corners, endpoint=False)
    return shapely.polygons(np.column_stack((x + across * np.cos(turns), y + (up or across) * np.sin(turns))))


def star(x: float, y: float, radius: float, waist: float = 0.5, points: int = 5) -> BaseGeometry:
    turns = np.arange(2 * points) * math.pi / points
    radii = np.tile((radius, radius * waist), points)
    return shapely.polygons(np.column_stack((x + radii * np.sin(turns), y + radii * np.cos(turns))))


def arrow_head(x: float, y: float, angle: float, length: float, width: float | None = None) -> BaseGeometry:
    """A triangle with its tip at (x, y), pointing along `angle`."""
    half = (width or length * 0.7) / 2
    return placed(shapely.polygons([(0, 0), (-length, half), (-length, -half)]), x, y, angle)


def area_of(cells: Iterable[tuple[int, int]]) -> BaseGeometry:
    """Unit squares, each by its bottom left corner, merged."""
    return _merged(tuple(sorted(cells)))


@lru_cache(16)
def _merged(cells: tuple[tuple[int, int], ...]) -> BaseGeometry:
    corners = np.array(cells).reshape(-1, 2)
    return shapely.union_all(shapely.box(*corners.T, *(corners + 1).T)).simplify(0)


def together(parts: Iterable[BaseGeometry]) -> BaseGeometry:
    """Parts to draw as one shape, without the cost of merging them."""
    return shapely.GeometryCollection(list(parts))


def placed(geometry: BaseGeometry, x: float, y: float, angle: float = 0, scale: float = 1) -> BaseGeometry:
    """Scaled and turned about the origin, which then moves to (x, y). An array of them is placed at once."""
    cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
    matrix = np.array(((cos, sin), (-sin, cos)))
    return shapely.transform(geometry, lambda points: as_pairs(as_complex(points @ matrix) + complex(x, y)))


def repeated(geometry: BaseGeometry, places: np.ndarray) -> np.ndarray:
    """A copy with its origin at each x + yj."""
    points = as_complex(shapely.get_coordinates(geometry)) + places[:, None]
    return np.asarray(shapely.set_coordinates(np.full(len(places), geometry), as_pairs(points)))


def simple_parts(geometry: BaseGeometry) -> np.ndarray:
    """Every polygon, line and point inside, however deeply collected."""
    parts = np.empty(1, object)
    parts[0] = geometry
    if isinstance(geometry, BaseMultipartGeometry):
        parts = shapely.get_parts(parts)
    if isinstance(geometry, shapely.GeometryCollection):
        while max(shapely.get_type_id(parts).tolist(), default=0) >= _FIRST_COLLECTION:
            parts = shapely.get_parts(parts)
    return parts[~shapely.is_empty(parts)]


def parts_of_each(geometries: Sequence[BaseGeometry]) -> tuple[np.ndarray, np.ndarray]:
    """The `simple_parts` of all, in order, and for each the index of the geometry that it is from."""
    parts, owners = np.fromiter(geometries, object), np.arange(len(geometries))
    while (shapely.get_type_id(parts) >= _FIRST_COLLECTION).any():
        parts, whole = shapely.get_parts(parts, return_index=True)
        owners = owners[whole]
    is_there = ~shapely.is_empty(parts)
    return parts[is_there], owners[is_there]


def polygons(geometry: BaseGeometry) -> list[BaseGeometry]:
    """Only the parts with an area. Clipping can leave lines and points beside them."""
    if isinstance(geometry, shapely.Polygon):
        return [] if geometry.is_empty else [geometry]
    parts = simple_parts(geometry)
    return list(parts[shapely.get_type_id(parts) == _POLYGON])


def polygon(points: np.ndarray) -> BaseGeometry:
    """From complex numbers, x + yj."""
    return shapely.polygons(as_pairs(points))


def line(*points: tuple[float, float]) -> BaseGeometry:
    return shapely.linestrings(points)
