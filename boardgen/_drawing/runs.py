"""What a line of text is made of once it is shaped. Measures are for a type size of 1."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from boardgen._drawing.typeface import Typeface


class Glyph(NamedTuple):
    number: int
    #: From the start of its run.
    x: float
    y: float


class Cluster(NamedTuple):
    """Characters, as typed, and the glyphs that draw them together."""

    text: str
    glyphs: tuple[Glyph, ...]
    x: float
    width: float


@dataclass(frozen=True, eq=False)
class GlyphRun:
    """Text in one face and one direction, with its clusters from left to right."""

    face: Typeface
    clusters: tuple[Cluster, ...]
    width: float
    leftward: bool


@dataclass(frozen=True, eq=False)
class DrawnRun:
    """A character that is a drawing and comes from no font."""

    text: str
    outline: BaseGeometry
    width: float


Run = GlyphRun | DrawnRun


def inked(runs: Iterable[Run]) -> Iterator[tuple[BaseGeometry, float, float]]:
    """Each outline in a line, and where its origin goes."""
    start = 0.0
    for run in runs:
        if isinstance(run, DrawnRun):
            yield run.outline, start, 0
        else:
            for cluster in run.clusters:
                for glyph in cluster.glyphs:
                    yield run.face.outline(glyph.number), start + glyph.x, glyph.y
        start += run.width
