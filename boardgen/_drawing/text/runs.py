"""What a line of text is made of once it is shaped. Measures are for a type size of 1."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from boardgen._drawing.pictures.openmoji import Layer
from boardgen._drawing.text.typeface import Typeface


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
    """A sign or a formula that is a drawing in the colour of its text."""

    text: str
    outline: BaseGeometry
    width: float
    #: The size of its smallest characters.
    smallest: float = 1


@dataclass(frozen=True, eq=False)
class EmojiRun:
    """A picture in colours of its own."""

    text: str
    layers: tuple[Layer, ...]
    width: float


Run = GlyphRun | DrawnRun | EmojiRun


def inked(runs: Iterable[Run]) -> Iterator[tuple[BaseGeometry, float, float]]:
    """Each outline that has the colour of the line, and where its origin goes."""
    start = 0.0
    for run in runs:
        if isinstance(run, DrawnRun):
            yield run.outline, start, 0
        elif isinstance(run, GlyphRun):
            for cluster in run.clusters:
                for glyph in cluster.glyphs:
                    yield run.face.outline(glyph.number), start + glyph.x, glyph.y
        start += run.width
