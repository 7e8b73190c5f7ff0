"""Where a flat thing lies: moved, turned and perhaps flipped, never scaled. A pose is a 3 × 3 matrix."""

import cmath
import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

Pose = np.ndarray


def heading(degrees: float) -> complex:
    """The unit step at this angle, anticlockwise from the x axis."""
    return cmath.rect(1, math.radians(degrees))


def pose(at: complex = 0, angle: float = 0, flipped: bool = False) -> Pose:
    """Flipped about the x axis, then turned about the origin, which then moves to `at`."""
    turn, up = heading(angle), -1 if flipped else 1
    return np.array([[turn.real, -turn.imag * up, at.real], [turn.imag, turn.real * up, at.imag], [0, 0, 1]])


def posed(geometry: BaseGeometry, where: Pose) -> BaseGeometry:
    return shapely.transform(geometry, lambda points: points @ where[:2, :2].T + where[:2, 2])


def posed_point(point: complex, where: Pose) -> complex:
    return complex(*(where @ (point.real, point.imag, 1))[:2])
