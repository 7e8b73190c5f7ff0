"""A lesson's jump as a smooth line down its lane, and the room that it takes."""

from dataclasses import dataclass

import numpy as np

from boardgen._board.board import Jump
from boardgen._board.proportions import HEAD_RADIUS, TONGUE_REACH
from boardgen._board.track import Track
from boardgen._design.layout.envelope import Discs

LADDER_HALF_WIDTH = 0.074
#: How far a jump's end lies from its corner, across and up: in a square of its own, and in one with words.
_IN_THE_OPEN, _BESIDE_WORDS = 0.52, 0.26
#: The size of a snake's head against the plain board's, likewise.
_LARGE_HEAD, _SMALL_HEAD = 0.88, 0.52
_BODY, _TIP, _OUTLINE = 0.05, 0.008, 0.008
_WAVE, _WAVELENGTH = 0.034, 0.66
_STEP = 0.02


@dataclass(frozen=True, eq=False)
class SlimLine:
    """`half_widths` go with `points`, which are evenly spaced."""

    points: np.ndarray
    half_widths: np.ndarray
    length: float
    #: For a snake, the size of its head against the plain board's; 0 for a ladder.
    head: float

    @property
    def start(self) -> complex:
        return complex(self.points[0])

    @property
    def end(self) -> complex:
        return complex(self.points[-1])

    @property
    def heading(self) -> float:
        return float(np.angle(self.points[1] - self.points[0], deg=True))

    def _along(self, distances: np.ndarray, values: np.ndarray) -> np.ndarray:
        return np.interp(distances, np.linspace(0, self.length, len(self.points)), values)

    def at(self, distances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The points so far along the line, and the unit direction of travel at each."""
        travel = self._along(distances, np.gradient(self.points))
        return self._along(distances, self.points), travel / abs(travel)

    def half_width(self, distances: np.ndarray) -> np.ndarray:
        return self._along(distances, self.half_widths)

    def discs(self) -> Discs:
        radii = self.half_widths + _OUTLINE
        if not self.head:
            return Discs(self.points, radii)
        tongue = self.start - np.exp(1j * np.radians(self.heading)) * self.head * np.array(
            (0.27, TONGUE_REACH - 0.05)
        )
        face = np.array((HEAD_RADIUS, 0.08, 0.08)) * self.head
        return Discs(np.concatenate((self.points, [self.start], tongue)), np.concatenate((radii, face)))


def _evenly(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Points at equal steps along a line, and the distance to each."""
    gone = np.concatenate(([0], abs(np.diff(points)).cumsum()))
    along = np.linspace(0, gone[-1], round(gone[-1] / _STEP) + 1)
    return np.interp(along, gone, points), along


def _rounded(corners: np.ndarray, first_reach: float) -> np.ndarray:
    """Each bend becomes a curve. A sharper one starts later, so that it cuts less off the square inside it."""
    parts, share = [corners[:1]], np.linspace(0, 1, 12)
    for index, corner in enumerate(corners[1:-1], 1):
        back, on = corners[index - 1] - corner, corners[index + 1] - corner
        reach = 0.2 if abs(np.angle(-on / back)) > 1 else first_reach if index == 1 else 0.33
        ends = [corner + way * min(0.97, reach / abs(way)) for way in (back, on)]
        parts.append((1 - share) ** 2 * ends[0] + 2 * share * (1 - share) * corner + share**2 * ends[1])
    return np.concatenate([*parts, corners[-1:]])


def slim_line(track: Track, jump: Jump, is_labelled: bool) -> SlimLine:
    def inside(corner: complex, square: int, depth: float) -> complex:
        return corner + (complex(*track.centre(square)) - corner) * 2 * depth

    lane = [complex(*corner) for corner in jump.lane]
    depth = _BESIDE_WORDS if is_labelled else _IN_THE_OPEN
    first, last = inside(lane[0], jump.start, depth), inside(lane[-1], jump.end, _BESIDE_WORDS)
    if jump.kind == "ladder" and not is_labelled and len(lane) > 1 and lane[0].real == lane[1].real:
        # From low in its square and near the lane, a ladder hardly bends.
        away = first - lane[0]
        first = lane[0] + complex(away.real * 0.62, away.imag * 1.4)
    if jump.kind == "ladder" and len(lane) == 1 and (first.real < lane[0].real) == (last.real < lane[0].real):
        # Straight up into the next row, with no need to go round the corner.
        first, lane = (
            complex(last.real, first.imag + (first.imag - lane[0].imag) * 0.4 * (not is_labelled)),
            [],
        )
    points, along = _evenly(_rounded(np.array([first, *lane, last]), 0.33 if is_labelled else 0.45))
    if jump.kind == "ladder":
        return SlimLine(points, np.full(len(points), LADDER_HALF_WIDTH), float(along[-1]), 0)
    head, neck, travel = (
        _SMALL_HEAD if is_labelled else _LARGE_HEAD,
        abs(lane[0] - first),
        np.gradient(points),
    )
    swing = np.interp(along, (0, neck, along[-1] - 0.3, along[-1]), (0, 1, 1, 0.3)) * _WAVE
    wave = swing * np.sin(2 * np.pi * (along - neck) / _WAVELENGTH)
    points, along = _evenly(points + 1j * travel / abs(travel) * wave)
    widths = np.interp(along, (0, neck * 0.5, neck * 1.1), (0.1 * head, 0.11 * head, _BODY))
    widths *= np.interp(along[-1] - along, (0, 0.25, 0.55), (_TIP / _BODY, 0.72, 1))
    return SlimLine(points, widths, float(along[-1]), head)
