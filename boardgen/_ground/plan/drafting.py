"""Technical drawings: a scale, and measures as a tape reads them."""

import cmath
import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from shapely.geometry.base import BaseGeometry

from boardgen._common.wording import Wording
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.outlines import frame
from boardgen._drawing.shapes import ellipse, line, placed
from boardgen._drawing.text.fitting import narrowed
from boardgen._drawing.text.typeset import label
from boardgen._themes.look import Look

ACCENT, FAINT = "#b3261e", "#9a9a9a"
_SCALES = (
    10,
    15,
    20,
    25,
    30,
    40,
    50,
    75,
    100,
    125,
    150,
    200,
    250,
    300,
    400,
    500,
    750,
    1000,
    2000,
    5000,
    10_000,
    50_000,
)


def metres(length: float, words: Wording, decimals: int = 2) -> str:
    return words.number(round(length / 1000, decimals) + 0.0, decimals).replace("-", "−")


def exact_metres(length: float, words: Wording) -> str:
    """To the millimetre, unless it is a whole number of centimetres."""
    return metres(length, words, 3 if round(length) % 10 else 2)


def dimensions(width: float, height: float, words: Wording) -> str:
    return f"{exact_metres(width, words)} × {exact_metres(height, words)} m"


def centimetres(length: float, words: Wording) -> str:
    return words.short(round(length / 10, 1))


def ranges(numbers: Iterable[int]) -> str:
    runs = (
        [each for _, each in run]
        for _, run in groupby(enumerate(sorted(set(numbers))), lambda at: at[1] - at[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def tolerance(diagonal: float) -> float:
    """How far a diagonal may be out, in millimetres."""
    return max(10, round(diagonal * 0.002 / 5) * 5)


@dataclass(frozen=True)
class View:
    """Takes the ground's millimetres to the page's, at 1:`scale`."""

    scale: float
    shift: complex

    @classmethod
    def of(cls, extent: Box, box: Box, round_scale: bool = False) -> "View":
        scale = max(extent.width / box.width, extent.height / box.height)
        if round_scale:
            scale = next((usual for usual in _SCALES if usual >= scale), scale)
        return cls(scale, complex(*box.centre) - complex(*extent.centre) / scale)

    def at(self, point: complex) -> complex:
        return point / self.scale + self.shift

    def xy(self, point: complex) -> tuple[float, float]:
        return self.at(point).real, self.at(point).imag

    def __call__(self, geometry: BaseGeometry) -> BaseGeometry:
        return placed(geometry, self.shift.real, self.shift.imag, scale=1 / self.scale)


def reading_angle(way: complex) -> float:
    """For text along a line, so that it is never upside down."""
    return (math.degrees(cmath.phase(way)) + 89) % 180 - 89


def tag(text: str, at: complex, look: Look, colour: str = ACCENT, radius: float = 2.6) -> list[Item]:
    """A point's name in a ring."""
    style = narrowed(text, look.bold(radius * 3.6, colour), radius * 1.6)
    radius = max(radius, style.width(text) / 1.6)
    return [
        Shape(ellipse(at.real, at.imag, radius, corners=24), WHITE, colour, 0.3),
        label(text, at.real, at.imag, style, "centre", middle=True),
    ]


def measure(
    text: str, start: complex, end: complex, look: Look, share: float = 0.5, dashed: bool = False
) -> list[Item]:
    """A line between two points of the page, with its length written on it."""
    angle, at = reading_angle(end - start), start + (end - start) * share
    words = label(text, at.real, at.imag, look.bold(9, ACCENT), "centre", angle, middle=True)
    drawn = Shape(line((start.real, start.imag), (end.real, end.imag)), None, ACCENT, 0.35, (2, 1.2) * dashed)
    return [drawn, Shape(frame(words).buffer(0.6, 2), WHITE), words]
