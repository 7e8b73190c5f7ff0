"""A sketch's chalk as a crew makes it: each line and arc once and in one piece, between numbered points."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.pose import heading
from boardgen._markings.sketched.sketch import Arc, Sketch

#: In millimetres: places nearer than this are one to a tape.
SAME = 1.0


class Snap(NamedTuple):
    """One that runs along an axis starts at its lower end."""

    start: complex
    end: complex
    #: None for a line that is only chalked.
    colour: PaintColour | None

    @property
    def axis(self) -> int | None:
        """0 if it runs along x, and 1 if along y."""
        step = self.end - self.start
        return 0 if abs(step.imag) < SAME / 2 else 1 if abs(step.real) < SAME / 2 else None

    def span_of(self, other: "Snap") -> tuple[float, float] | None:
        """From where to where the other lies along it, if both are on one straight line."""
        way = (self.end - self.start) / abs(self.end - self.start)
        first, last = ((each - self.start) / way for each in (other.start, other.end))
        if max(abs(first.imag), abs(last.imag)) > SAME / 2:
            return None
        return min(first.real, last.real), max(first.real, last.real)


def _united(spans: Iterable[tuple[float, float]], slack: float) -> list[tuple[float, float]]:
    united: list[tuple[float, float]] = []
    for first, last in sorted(spans):
        if united and first <= united[-1][1] + slack:
            united[-1] = united[-1][0], max(last, united[-1][1])
        else:
            united.append((first, last))
    return united


def _joined_lines(pieces: Iterable[Snap]) -> Iterator[Snap]:
    spans: dict[Snap, list[tuple[float, float]]] = {}
    for piece in pieces:
        if abs(piece.end - piece.start) < SAME:
            continue
        if piece.axis is not None and (step := piece.end - piece.start).real + step.imag < 0:
            piece = Snap(piece.end, piece.start, piece.colour)
        line = next((each for each in spans if each.colour == piece.colour and each.span_of(piece)), piece)
        if span := line.span_of(piece):
            spans.setdefault(line, []).append(span)
    for (start, end, colour), own in spans.items():
        way = (end - start) / abs(end - start)
        yield from (
            Snap(start + first * way, start + last * way, colour) for first, last in _united(own, SAME)
        )


def _covers(line: Snap, other: Snap) -> bool:
    span = line.span_of(other)
    return span is not None and span[0] > -SAME and span[1] < abs(line.end - line.start) + SAME


def _joined_arcs(arcs: Iterable[Arc]) -> Iterator[Arc]:
    circles: dict[tuple[int, int, int], list[Arc]] = defaultdict(list)
    for arc in arcs:
        circles[round(arc.centre.real), round(arc.centre.imag), round(arc.radius)].append(arc)
    for own in circles.values():
        slack = math.degrees(SAME / own[0].radius)
        starts = (min(each.start, each.start + each.sweep) % 360 for each in own)
        spans = _united(((at, at + abs(each.sweep)) for at, each in zip(starts, own, strict=True)), slack)
        while len(spans) > 1 and spans[-1][1] + slack >= spans[0][0] + 360:
            spans = [*spans[1:-1], (spans[-1][0], max(spans[-1][1], spans[0][1] + 360))]
        for first, last in spans:
            yield own[0]._replace(start=first, sweep=360 if last - first > 360 - slack else last - first)


def arc_ends(arc: Arc) -> tuple[complex, ...]:
    """A whole circle has none."""
    turns = (arc.start, arc.start + arc.sweep) if arc.sweep < 360 else ()
    return tuple(arc.centre + arc.radius * heading(each) for each in turns)


@dataclass(frozen=True)
class Chalk:
    lines: list[Snap]
    arcs: list[Arc]
    #: By name: the corners, and then by number what arcs and slanting lines need.
    points: dict[str, complex]

    @classmethod
    def of(cls, sketch: Sketch) -> "Chalk":
        taped = list(_joined_lines(Snap(each.start, each.end, each.colour) for each in sketch.lines))
        guides = _joined_lines(
            Snap(each.start, each.end, None) for each in sketch.guides if not isinstance(each, Arc)
        )
        lines = [each for each in guides if not any(_covers(line, each) for line in taped)] + taped
        arcs = list(_joined_arcs(each for each in sketch.guides if isinstance(each, Arc)))
        points = dict(zip("ABCD", sketch.layout.corners, strict=True))
        for point in (
            *(each.centre for each in arcs),
            *(end for each in arcs for end in arc_ends(each)),
            *(end for each in lines if each.axis is None for end in (each.start, each.end)),
        ):
            if not any(cmath.isclose(point, each, abs_tol=SAME) for each in points.values()):
                points[str(len(points) - 3)] = point
        return cls(lines, arcs, points)

    def name_of(self, point: complex) -> str:
        return min(self.points, key=lambda name: abs(self.points[name] - point))

    @property
    def numbered(self) -> dict[str, complex]:
        return {name: at for name, at in self.points.items() if name.isdecimal()}
