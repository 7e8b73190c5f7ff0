"""Four points in a photo, and the perspective that they fix."""

import re
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.messages import Message
from boardgen._ground.site.site import Spot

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


def four_pairs(text: str) -> tuple[tuple[float, float], ...] | None:
    words = re.split(r"[\s,;()\[\]]+", text[:1000].strip(" \t\r\n\"'()[];,"))
    if len(words) != 8 or not all(re.fullmatch(_NUMBER, word) for word in words):
        return None
    numbers = [float(word) for word in words]
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def winding(corners: np.ndarray) -> int:
    """1 if they go anticlockwise round a convex shape when y is up, -1 if clockwise, and otherwise 0."""
    sides = np.roll(corners, -1, axis=0) - corners
    following = np.roll(sides, -1, axis=0)
    turns = sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]
    least = np.maximum(1, _LEAST_TURN * np.hypot(*sides.T) * np.hypot(*following.T))
    return int((turns > least).all()) - int((turns < -least).all())


def parse_points(text: str) -> tuple[Pixel, ...]:
    """Four points on the ground, in order round the shape that they make."""
    if not (points := four_pairs(text)):
        raise points_error(Message("photo.not_four_points", text=shorten(text)))
    if not winding(np.array(points)):
        raise points_error(Message("photo.not_convex"))
    return points


def anticlockwise(points: tuple[Pixel, ...]) -> tuple[Pixel, ...]:
    """A rectangle's corners as seen going anticlockwise, so that the painting is never mirrored."""
    if winding(np.array(points)) < 0:
        return points
    # Either of the two sides that mark the width could be the painting's bottom. Take the nearer.
    first, second, third, fourth = points
    return (second, first, fourth, third) if first[1] + second[1] > third[1] + fourth[1] else points[::-1]


def _from_unit_square(corners: np.ndarray) -> np.ndarray:
    rows = []
    for (x, y), (u, v) in zip([(0, 0), (1, 0), (1, 1), (0, 1)], corners, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.append(np.linalg.solve(rows, corners.ravel()), 1).reshape(3, 3)


@dataclass(frozen=True, eq=False)
class Perspective:
    """From millimetres on the ground to pixels."""

    matrix: np.ndarray
    places: np.ndarray

    @classmethod
    def through(cls, points: tuple[Pixel, ...], places: tuple[Spot, ...]) -> "Perspective":
        """Each point shows the place that has the same index in `places`."""
        pixels, ground = np.array(points, dtype=float), np.array(places, dtype=float)
        return cls(_from_unit_square(pixels) @ np.linalg.inv(_from_unit_square(ground)), ground)

    def pixels(self, ground: np.ndarray) -> np.ndarray:
        seen = ground @ self.matrix[:, :2].T + self.matrix[:, 2]
        return seen[:, :2] / seen[:, 2:]

    def project(self, shape: Geometry) -> Geometry:
        """Straight lines stay straight, so moving the corners is exact."""
        slope, at_origin = self.matrix[2, :2], self.matrix[2, 2]
        nearest = _NEAREST * (self.places @ slope + at_origin).min()
        corners = shapely.get_coordinates(shape)
        if (corners @ slope + at_origin < nearest).any():
            edge = slope * (nearest - at_origin) / (slope @ slope)
            away = slope / np.hypot(*slope) * 2 * (np.abs(corners).max() + np.hypot(*edge))
            along = away[::-1] * [1, -1]
            shape &= shapely.Polygon([edge - along, edge + along, edge + along + away, edge - along + away])
        return shapely.transform(shape, self.pixels)
