"""A sketch in the job's paints and lettering."""

import cmath
import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.shapes import line, placed, polygons, together
from boardgen._drawing.text.fonts import Font
from boardgen._ground.painting.legibility import distance, lightness, ratio
from boardgen._ground.painting.painting import Painting, Patch
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.pose import pose, posed
from boardgen._markings.sketched.sketch import GAP, Arc, Lettering, Sketch, Straight


class Stencilled(NamedTuple):
    """A lettering as it is painted."""

    owner: str
    lettering: Lettering
    height: float
    colour: PaintColour


@dataclass(kw_only=True)
class SketchedPainting(Painting):
    """An owner is the game's name and the part's, as in `hopscotch-number-7`."""

    name: str
    #: With the job's paints in place of the wishes.
    sketch: Sketch
    stencilled: list[Stencilled] = field(default_factory=list)


def guide_line(guide: Straight | Arc) -> BaseGeometry:
    if isinstance(guide, Straight):
        return line(*((each.real, each.imag) for each in guide))
    turns = np.radians(np.linspace(guide.start, guide.start + guide.sweep, math.ceil(guide.sweep / 3) + 1))
    return line(
        *((at.real, at.imag) for at in (guide.centre + cmath.rect(guide.radius, each) for each in turns))
    )


def paint_sketch(
    name: str, sketch: Sketch, paints: tuple[PaintColour, ...], font: Font, is_primed: bool
) -> SketchedPainting:
    def paint(wish: PaintColour) -> PaintColour:
        return min(paints, key=lambda each: distance(each.hex, wish.hex))

    layout = sketch.layout
    painting = SketchedPainting(
        layout,
        Box(*layout.footprint.bounds),
        paints,
        layout.footprint.area,
        layout.footprint.area,
        line_centres=together(guide_line(Straight(each.start, each.end)) for each in sketch.lines),
        guides=together(map(guide_line, sketch.guides)),
        line_width=sketch.line_width * bool(sketch.lines),
        is_on_top=True,
        is_primed=is_primed,
        name=name,
        sketch=sketch,
    )
    patches = painting.patches
    for each in sketch.fields:
        shape = each.shape if each.is_under_lines else each.shape.buffer(-GAP / 2, join_style="mitre")
        edge = 0 if each.is_under_lines else shape.length
        patches.append(Patch(f"{name}-{each.name}", "fills", paint(each.colour), shape, edge))
    for number, (start, end, colour) in enumerate(sketch.lines, 1):
        strip = guide_line(Straight(start, end)).buffer(sketch.line_width / 2, cap_style="square")
        patches.append(Patch(f"{name}-line-{number}", "lines", paint(colour), strip, 0, sketch.line_width))
    for figure in sketch.figures:
        owner, shape = f"{name}-{figure.name}", posed(figure.shape, pose(figure.at, figure.turn))
        painting.silhouettes[owner] = shape
        patches.append(Patch(owner, "shapes", paint(figure.colour), shape, shape.length))
    for text in sketch.letterings:
        outline = shapely.union_all(polygons(font.outline(text.text)))
        outline = placed(outline, -outline.envelope.centroid.x, -font.cap_height / 2)
        shape = placed(outline, text.at.real, text.at.imag, text.turn, text.height / font.cap_height)
        point = shapely.Point(text.at.real, text.at.imag)
        under = next((each.colour for each in patches[::-1] if each.geometry.contains(point)), None)
        ink = max(paints, key=lambda each: ratio(each.hex, under.hex) if under else lightness(each.hex))
        ink = paint(text.colour) if text.colour and not under else ink
        patches.append(Patch(f"{name}-{text.name}", "numbers", ink, shape))
        painting.stencilled.append(Stencilled(f"{name}-{text.name}", text, text.height, ink))
    return painting
