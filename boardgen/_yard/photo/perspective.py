"""Four points in a photo, and the perspective that they fix."""

import re
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from boardgen._base.errors import BoardgenError, bad_option, shorten
from boardgen._base.messages import Message

#: Pixels from the left and from the top of the upright photo.
Pixel = tuple[float, float]

OPTION = "photo_points"
_NUMBER = r"-?[0-9]{1,6}(?:\.[0-9]{1,20})?"
#: The sine of the least turn that counts as a corner.
_LEAST_TURN = 0.005
#: Ground is cut off at this share of the nearest corner's depth, before it passes behind the camera.
_NEAREST = 0.05


def points_error(cause: Message) -> BoardgenError:
    return bad_option(OPTION, cause)


def parse_points(text: str) -> tuple[Pixel, ...]:
    """Four corners of a rectangle on the ground, in order round it. The first two mark its width."""
    words = re.split(r"[\s,;()\[\]]+", text[:1000].strip(" \t\r\n\"'()[];,"))
    if len(words) != 8 or not all(re.fullmatch(_NUMBER, word) for word in words):
        raise points_error(Message("photo.not_four_points", text=shorten(text)))
    numbers = [float(word) for word in words]
    points = tuple(zip(numbers[::2], numbers[1::2], strict=True))
    _anticlockwise(np.array(points))
    return points


def _anticlockwise(points: np.ndarray) -> np.ndarray:
    """The points as seen going anticlockwise, so that the painting is never mirrored."""
    sides = np.roll(points, -1, axis=0) - points
    following = np.roll(sides, -1, axis=0)
    turns = sides[:, 1] * following[:, 0] - sides[:, 0] * following[:, 1]
    least = np.maximum(1, _LEAST_TURN * np.hypot(*sides.T) * np.hypot(*following.T))
    if (turns > least).all():
        return points
    if not (turns < -least).all():
        raise points_error(Message("photo.not_convex"))
    # Either of the two sides that mark the width could be the board's bottom. Take the nearer.
    return points[[1, 0, 3, 2]] if points[:2, 1].sum() > points[2:, 1].sum() else points[::-1]


@dataclass(frozen=True, eq=False)
class Perspective:
    """From millimetres on the ground, y away from the viewer, to pixels."""

    matrix: np.ndarray
    size: tuple[float, float]

    @classmethod
    def through(cls, points: tuple[Pixel, ...], size: tuple[float, float]) -> "Perspective":
        pixels = _anticlockwise(np.array(points, dtype=float))
        rows = []
        for (x, y), (u, v) in zip([(0, 0), (1, 0), (1, 1), (0, 1)], pixels, strict=True):
            rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        from_unit_square = np.append(np.linalg.solve(rows, pixels.ravel()), 1).reshape(3, 3)
        return cls(from_unit_square / [*size, 1], size)

    def pixels(self, ground: np.ndarray) -> np.ndarray:
        seen = ground @ self.matrix[:, :2].T + self.matrix[:, 2]
        return seen[:, :2] / seen[:, 2:]

    def project(self, shape: Geometry) -> Geometry:
        """Straight lines stay straight, so moving the corners is exact."""
        slope = self.matrix[2, :2]
        width, depth = self.size
        nearest = _NEAREST * (np.array([(0, 0), (width, 0), (width, depth), (0, depth)]) @ slope + 1).min()
        corners = shapely.get_coordinates(shape)
        if (corners @ slope + 1 < nearest).any():
            edge = slope * (nearest - 1) / (slope @ slope)
            away = slope / np.hypot(*slope) * 2 * (np.abs(corners).max() + np.hypot(*edge))
            along = away[::-1] * [1, -1]
            shape &= shapely.Polygon([edge - along, edge + along, edge + along + away, edge - along + away])
        return shapely.transform(shape, self.pixels)
