"""A sketch in the job's paints and lettering."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.shapes import line, together
from boardgen._ground.painting.painting import Painting, Patch
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.pose import Pose, pose, posed
from boardgen._markings.lettering.digit_sets import DigitSet, middle_of
from boardgen._markings.lettering.numerals import merged_outline
from boardgen._markings.sketched.sketch import Arc, Lettering, Sketch, Straight
from boardgen._markings.sketched.stacking import Coat, coats_of, overlaps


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
    #: By owner: the stencils that each lettering is made with.
    sets: dict[str, DigitSet] = field(default_factory=dict)


def guide_line(guide: Straight | Arc) -> BaseGeometry:
    if isinstance(guide, Straight):
        return line(*((each.real, each.imag) for each in guide))
    turns = np.radians(np.linspace(guide.start, guide.start + guide.sweep, math.ceil(guide.sweep / 3) + 1))
    return line(
        *((at.real, at.imag) for at in (guide.centre + cmath.rect(guide.radius, each) for each in turns))
    )


def baseline_pose(text: Lettering, stencils: DigitSet) -> Pose:
    """Where the left end of its baseline lies."""
    return pose(text.at, text.turn) @ pose(-middle_of(stencils.numerals_for(text.text), text.text))


def text_shape(text: Lettering, stencils: DigitSet) -> BaseGeometry:
    return posed(merged_outline(stencils.numerals_for(text.text), text.text), baseline_pose(text, stencils))


def _patches(name: str, sketch: Sketch, coats: Sequence[Coat]) -> Iterator[Patch]:
    """Where lines of one colour cross, the first one has the paint."""
    levels: list[int] = []
    under_lines = {each.name for each in sketch.fields if each.is_under_lines}
    for (stage, part, shape, colour), below in zip(coats, overlaps(coats), strict=True):
        assert colour
        own = [at for at in below if coats[at].stage == stage in ("lines", "shapes")]
        levels.append(max((levels[at] + (coats[at].colour != colour) for at in own), default=0))
        if stage == "lines":
            same = [at for at in own if coats[at].colour == colour and levels[at] == levels[-1]]
            shape -= shapely.union_all([coats[at].shape for at in same])
        is_brushed = stage == "shapes" or (stage == "fills" and part not in under_lines)
        edge, width = shape.length * is_brushed, sketch.line_width * (stage == "lines")
        if not shape.is_empty:
            yield Patch(f"{name}-{part}", stage, colour, shape, edge, width, levels[-1])


def paint_sketch(
    name: str, sketch: Sketch, sets: Sequence[DigitSet], paints: tuple[PaintColour, ...], is_primed: bool
) -> SketchedPainting:
    """`sketch` is in the job's paints, and `sets` has one for each of its letterings."""
    layout, lettered = sketch.layout, list(zip(sketch.letterings, sets, strict=True))
    patches = list(_patches(name, sketch, coats_of(sketch, [text_shape(*each) for each in lettered])))
    return SketchedPainting(
        layout,
        Box(*layout.footprint.bounds),
        paints,
        layout.footprint.area,
        layout.footprint.area,
        patches,
        line_centres=together(guide_line(Straight(each.start, each.end)) for each in sketch.lines),
        guides=together(map(guide_line, sketch.guides)),
        line_width=sketch.line_width * bool(sketch.lines),
        is_on_top=True,
        is_primed=is_primed,
        silhouettes={each.owner: each.geometry for each in patches if each.stage == "shapes"},
        name=name,
        sketch=sketch,
        stencilled=[
            Stencilled(f"{name}-{text.name}", text, round(own.numerals_for(text.text).height, 3), text.colour)
            for text, own in lettered
            if text.colour
        ],
        sets={f"{name}-{text.name}": own for text, own in lettered},
    )
