"""Jumps' centre lines, in squares. Points are complex numbers, x + yj; angles are degrees, anticlockwise."""

import cmath
import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

_DECIMALS = 4


def rounded(point: complex) -> complex:
    """The point at the precision of a board file, so that a saved board is exactly the one that was designed."""
    return complex(round(point.real, _DECIMALS) + 0.0, round(point.imag, _DECIMALS) + 0.0)


def direction(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


class Arc(NamedTuple):
    """`sweep` is positive for a turn to the left."""

    start: complex
    heading: float
    radius: float
    sweep: float

    @property
    def centre(self) -> complex:
        return self.start + direction(self.heading + math.copysign(90, self.sweep)) * self.radius

    @property
    def length(self) -> float:
        return self.radius * math.radians(abs(self.sweep))

    @property
    def end(self) -> complex:
        return self.after(abs(self.sweep)).start

    def after(self, degrees: float) -> "Arc":
        """What is left of the arc once so much of it is passed."""
        turn, centre = math.copysign(degrees, self.sweep), self.centre
        start = centre + (self.start - centre) * direction(turn)
        return Arc(start, self.heading + turn, self.radius, self.sweep - turn)


@dataclass(frozen=True)
class SnakeLine:
    """From the middle of the head to the tip of the tail: tangent arcs, each a radius and a sweep."""

    start: complex
    heading: float
    bends: tuple[tuple[float, float], ...]

    @cached_property
    def arcs(self) -> tuple[Arc, ...]:
        arcs, at, heading = [], self.start, self.heading
        for radius, sweep in self.bends:
            arcs.append(Arc(at, heading, radius, sweep))
            at, heading = arcs[-1].end, heading + sweep
        return tuple(arcs)

    @property
    def end(self) -> complex:
        return self.arcs[-1].end

    @property
    def length(self) -> float:
        return sum(arc.length for arc in self.arcs)

    def at(self, distances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The points so far along the line, and the unit direction of travel at each."""
        begins = np.cumsum([0, *(arc.length for arc in self.arcs[:-1])])
        index = np.maximum(np.searchsorted(begins, distances, side="right") - 1, 0)
        centres = np.array([arc.centre for arc in self.arcs])[index]
        radii = np.array([math.copysign(arc.radius, arc.sweep) for arc in self.arcs])[index]
        headings = np.radians([arc.heading for arc in self.arcs])[index]
        travel = np.exp(1j * (headings + (distances - begins[index]) / radii))
        return centres - 1j * radii * travel, travel

    def moved(self, by: complex) -> "SnakeLine":
        return SnakeLine(rounded(self.start + by), self.heading, self.bends)


@dataclass(frozen=True)
class LadderLine:
    """From the foot to the top."""

    start: complex
    end: complex

    @property
    def length(self) -> float:
        return abs(self.end - self.start)

    @property
    def heading(self) -> float:
        return math.degrees(cmath.phase(self.end - self.start))

    def at(self, distances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        travel = np.full(np.shape(distances), (self.end - self.start) / self.length)
        return self.start + travel * distances, travel

    def moved(self, by: complex) -> "LadderLine":
        return LadderLine(rounded(self.start + by), rounded(self.end + by))


Line = SnakeLine | LadderLine
