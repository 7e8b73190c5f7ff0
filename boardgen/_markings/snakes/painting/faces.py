"""Snakes' faces, in squares, in the head's frame: the snout points along x."""

from functools import cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.shapes import ellipse, placed, polygon, polygons
from boardgen._markings.snakes.editions import FIRST_EDITION

_EYE_X, _EYE_Y = -0.055, 0.102
#: The white that is left between a ringed pupil and the body.
RIM = 0.016


class Face(NamedTuple):
    """One template traces it all. Each pupil meets the rim of its eye, so that it needs no bridges."""

    eyes: BaseGeometry
    pupils: BaseGeometry
    mouth: BaseGeometry
    #: The open eyes, without the notches for their pupils.
    eyeballs: BaseGeometry

    def ringed(self) -> "Face":
        """With each eye closed round its pupil, which can then be wet while the body is."""
        pupils = _rounded(self.pupils & self.eyeballs.buffer(-RIM), 0.024, 6)
        return self._replace(eyes=(self.eyes | self.eyeballs) - pupils, pupils=pupils)


def _curve(x: float, y: float, radius: float, first: float, last: float) -> np.ndarray:
    return complex(x, y) + radius * np.exp(1j * np.radians(np.linspace(first, last, 13)))


def _stroke(points: np.ndarray, width: float) -> BaseGeometry:
    return shapely.linestrings(points.real, points.imag).buffer(width / 2, 3)


def _rounded(shape: BaseGeometry, radius: float = 0.004, steps: int = 2) -> BaseGeometry:
    return shape.buffer(-radius, steps).buffer(radius, steps)


def _open_eye(side: int, gaze: float, pupil: float = 0.05, length: float = 0.09) -> tuple[BaseGeometry, ...]:
    """Its white, its pupil and its ball. `gaze` is in degrees from the snout."""
    y, turn = side * _EYE_Y, np.radians(gaze)
    ball = placed(scale(ellipse(0, 0, 1, corners=32), length, 0.085), _EYE_X, y)
    at = (length - 0.8 * pupil) * np.cos(turn), (0.085 - 0.8 * pupil) * np.sin(turn)
    dot = ellipse(_EYE_X + at[0], y + at[1], pupil, corners=24)
    return _rounded(ball - dot), dot, ball


def _shut_eye(side: int, bow: int) -> tuple[BaseGeometry, ...]:
    """It bows towards the snout in sleep (1), and away from it in a wink (-1)."""
    middle = 90 - 90 * bow
    lid = _curve(_EYE_X - 0.035 * bow, side * _EYE_Y, 0.064, middle - 72, middle + 72)
    return _stroke(lid, 0.044), shapely.Polygon(), shapely.Polygon()


def _face(left: tuple[BaseGeometry, ...], right: tuple[BaseGeometry, ...], mouth: BaseGeometry) -> Face:
    return Face(left[0] | right[0], left[1] | right[1], mouth, left[2] | right[2])


def _first_face() -> Face:
    eye = _rounded(ellipse(0, 0, 0.078, corners=32) - ellipse(0.036, 0, 0.047, corners=24))
    eyes = placed(eye, -0.03, 0.093, -12) | placed(eye, -0.03, -0.093, 12)
    pupils = shapely.union_all([each.convex_hull - each for each in polygons(eyes)])
    return Face(eyes, pupils, _stroke(_curve(0.045, 0, 0.13, -48, 48), 0.028), eyes | pupils)


@cache
def faces(edition: int) -> dict[str, Face]:
    """By their templates' names. Snakes take them in turn."""
    if edition == FIRST_EDITION:
        return {"eyes": _first_face()}
    grin = _rounded(polygon(_curve(0.072, 0, 0.108, -90, 90)), 0.014)
    return {
        "face-smiling": _face(
            _open_eye(1, -15), _open_eye(-1, 15), _stroke(_curve(0.025, 0, 0.135, -56, 56), 0.034)
        ),
        "face-winking": _face(
            _open_eye(1, -35), _shut_eye(-1, -1), _stroke(_curve(0.04, -0.01, 0.12, -72, 38), 0.034)
        ),
        "face-laughing": _face(_open_eye(1, 35), _open_eye(-1, 35), grin),
        "face-sleepy": _face(
            _shut_eye(1, 1), _shut_eye(-1, 1), _stroke(_curve(0.055, 0, 0.085, -48, 48), 0.034)
        ),
        "face-surprised": _face(
            _open_eye(1, -50, 0.043, 0.1), _open_eye(-1, 50, 0.043, 0.1), ellipse(0.13, 0, 0.052, corners=24)
        ),
    }
